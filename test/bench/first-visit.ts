import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { median, PHONE, repeat, runOnLoad } from './figures.ts';
import type { Row } from './table.ts';
import { addWatchers, BARE_PAGE } from './waiting.ts';

const RUNS = 5;
const SLOW_NETWORK = { latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };

const firstPaint = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        new PerformanceObserver((paints) => {
          const [paint] = paints.getEntriesByName('first-contentful-paint');
          if (paint) resolve(paint.startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
  );

/** Sends text gzipped, as a static host does. */
const compressing = (site) => (file, response) => {
  if (!/(\/|\.html|\.js)$/.test(file)) return false;
  const body =
    file === '/bare.html'
      ? BARE_PAGE
      : readFileSync(join(site.folder, file === '/' ? 'index.html' : file));
  const type = file.endsWith('.js') ? 'text/javascript' : 'text/html';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
  return Boolean(response.end(gzipSync(body)));
};

async function visitSlowly(browser, url, measure) {
  const page = await browser.newPage(PHONE);
  await runOnLoad(page, addWatchers);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...SLOW_NETWORK });
  await page.goto(url);
  const measured = await measure(page);
  await page.close();
  return measured;
}

/** The first paint holds the tiles, which are links from then on. An end-to-end test shows that. */
export async function benchFirstVisit(browser, site): Promise<Row[]> {
  site.intercept = compressing(site);
  const runs = await repeat(RUNS, async () => ({
    bare: await visitSlowly(browser, `${site.url}bare.html`, firstPaint),
    ...(await visitSlowly(browser, site.url, async (page) => ({
      tiles: await firstPaint(page),
      live: await page.evaluate(() => window.live),
    }))),
  }));
  const [bare, tiles, live] = ['bare', 'tiles', 'live'].map((name) =>
    Math.round(median(runs.map((run) => run[name]))),
  );
  return [
    {
      measure: 'First visit on a slow network, to tiles that take a tap',
      target: '1.5 times a bare 10 kB page',
      result: `${(tiles / bare).toFixed(2)} times: ${tiles} ms, bare ${bare} ms`,
      met: tiles <= 1.5 * bare,
    },
    {
      measure: 'The same, until the script has taken over',
      target: '2.5 times a bare 10 kB page',
      result: `${(live / bare).toFixed(2)} times: ${live} ms`,
      met: live <= 2.5 * bare,
    },
  ];
}
