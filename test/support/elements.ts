import { descendants } from '../../src/ui/descendants.ts';

export const buttonsIn = (root) => descendants(root).filter((element) => element.matches('button'));

/** Markup as anyone with the browser's tools could read it, shadow roots included. */
export const deepMarkup = (root) =>
  [root, ...descendants(root)]
    .map((element) => element.cloneNode().outerHTML.replaceAll(' style=""', ''))
    .join('');

/** Waits until every Lit element under this one has rendered. */
export async function settled(root) {
  const pending = () => [root, ...descendants(root)].filter((element) => element.isUpdatePending);
  while (pending().length > 0)
    await Promise.all(pending().map((element) => element.updateComplete));
}

export async function animationsFinished(root) {
  await Promise.allSettled(
    descendants(root).flatMap((element) => element.getAnimations().map(({ finished }) => finished)),
  );
  await new Promise((resolve) => setTimeout(resolve));
  await settled(root);
}

/** Puts a game's element alone on the page with the design tokens, and wires it to its rules. */
export async function mountGame(tag, rules, state) {
  const tokens = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: '/src/ui/tokens.css',
  });
  document.body.replaceChildren(tokens);
  await new Promise((resolve) => (tokens.onload = resolve));

  const element = Object.assign(document.createElement(tag), { state });
  const cues = [];
  element.style.cssText = 'width: 600px; height: 500px';
  element.addEventListener('action', ({ detail }) => {
    const step = rules.step(element.state, detail);
    element.state = step.state;
    cues.push(...step.cues);
  });
  document.body.append(element);
  await settled(element);
  return { element, cues };
}
