// A thousand runs in one tab: the memory after them over the memory after the first two hundred.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions, serveSite } from '../support/site.js';

const ROUTES = [
  'maze/solve?',
  'mine/check?',
  'geode/solve?minutes=16&',
  'salta/best?allowance=500&',
  'dice/solve?dice=4&',
];
const site = await serveSite();
const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, '--js-flags=--expose-gc'],
});
const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
const devtools = await page.context().newCDPSession(page);
await page.goto(site.url);

/** Each is a whole new session, of each puzzle in turn. */
const run = (from, to) =>
  page.evaluate(
    async ([routes, from, to]) => {
      const shown = () => document.querySelector('.position');
      for (let index = from; index < to; index++) {
        const before = shown();
        location.replace(`#/${routes[index % routes.length]}step=${1 + (index % 7)}`);
        while (!shown() || shown() === before || !(Number(shown().dataset.shown) > 0)) {
          await new Promise(requestAnimationFrame);
        }
      }
    },
    [ROUTES, from, to],
  );

async function memory() {
  await page.waitForTimeout(1000);
  for (let round = 0; round < 3; round++) {
    await Promise.allSettled(page.workers().map((worker) => worker.evaluate('gc()')));
    await devtools.send('HeapProfiler.collectGarbage');
  }
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  );
  const kilobytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]),
    );
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return {
    'tab MB': Math.round(Math.max(...kilobytes) / 1024),
    'JavaScript kB': Math.round((await devtools.send('Runtime.getHeapUsage')).usedSize / 1024),
    nodes,
    listeners: jsEventListeners,
    workers: page.workers().length,
  };
}

await run(0, 200);
const before = await memory();
await run(200, 1200);
const after = await memory();
const ratio = Object.fromEntries(
  Object.keys(before).map((key) => [key, Number((after[key] / before[key]).toFixed(2))]),
);
console.log('\nMemory of one tab, after collecting garbage');
console.table({ 'after 200 runs': before, 'after 1,200': after, ratio });
await browser.close();
site.close();
