/** The value that this share of the values do not exceed. */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export { median } from '../support/measure-audio.ts';

/** The results of so many runs, one after the other. */
export async function repeat(runs, run) {
  const results = [];
  while (results.length < runs) results.push(await run(results.length));
  return results;
}

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
};

/** Runs a function in every page that loads. tsx wraps named functions in a helper that a page lacks. */
export const runOnLoad = (pageOrContext, script) =>
  pageOrContext.addInitScript(`window.__name = (named) => named; (${script})()`);
