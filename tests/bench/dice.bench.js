// Martian Dice: the time of each command, natively, in WebAssembly and in the page.
import { chromium } from '@playwright/test';
import { loadWasm, spelunk } from '../support/project.js';
import { launchOptions, serveSite } from '../support/site.js';

const wasm = await loadWasm();

async function fastest(repeats, action) {
  let best = Infinity;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const started = performance.now();
    await action();
    best = Math.min(best, performance.now() - started);
  }
  return best;
}

const rounded = (value) => Number(value.toPrecision(3));

async function timeCommands() {
  // A process takes longer to start than a turn does to solve.
  const startUp = await fastest(300, () => spelunk(['dice', 'solve', '--dice=1', '--json']));
  const rows = {};
  for (const [repeats, name, options] of [
    [300, 'solve', {}],
    [20, 'solve', { dice: 20 }],
    [20, 'solve', { cache: 'merged' }],
    [10, 'solve', { cache: 'six' }],
    [1, 'solve', { cache: 'six-bug' }],
    [50, 'advise', { rolled: 'TTRRRRHHHCCKK' }],
    [10, 'advise', { rolled: 'TTRRRRHHHCCKK', scores: '0,0' }],
    [5, 'duel', {}],
    [5, 'duel', { ending: 'sudden-death' }],
  ]) {
    const words = [
      'dice',
      name,
      ...Object.entries(options).map(([key, value]) => `--${key}=${value}`),
    ];
    const native = await fastest(repeats, () => spelunk([...words, '--json']));
    const web = await fastest(repeats, () => wasm.solve({ command: `dice ${name}`, options }));
    rows[words.join(' ')] = { 'native ms': rounded(native - startUp), 'wasm ms': rounded(web) };
  }
  console.log(
    `\nWhole commands with their checks, at their fastest; native is less ${rounded(startUp)} ms of start-up`,
  );
  console.table(rows);
}

async function timePage() {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  const times = [];
  for (let repeat = 0; repeat < 3; repeat++) {
    const page = await browser.newPage();
    await page.goto(`${site.url}#/dice/advise`);
    await page.getByRole('region', { name: 'Answer' }).waitFor();
    const duel = page.getByRole('button', { name: 'Duel' });
    const solved = () => document.querySelector('.verdict')?.textContent.includes('First player');
    times.push(await fastest(1, () => duel.click().then(() => page.waitForFunction(solved))));
    await page.close();
  }
  await browser.close();
  site.close();
  console.log(
    `\nFrom a click on Duel to its answer, in a new Chromium page: ${times.map(Math.round).join(', ')} ms`,
  );
}

await timeCommands();
await timePage();
