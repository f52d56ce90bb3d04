// How the page behaves in Chromium while it solves and plays a large mine.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { corpus, hasCorpus, pillaredMine } from '../support/project.js';
import { dropFiles, launchOptions, serveSite } from '../support/site.js';

const ROUNDS = 5;
const SEEKS = 40;
const task = hasCorpus
  ? { name: 'prob-300.desc', text: readFileSync(join(corpus, 'mine/tasks/prob-300.desc'), 'utf8') }
  : { name: 'pillars-400.desc', text: pillaredMine(400) };

/** Runs in the page, and leaves `probe` there. */
function installProbe() {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const until = (holds) =>
    new Promise((done) => {
      const check = () => holds() && (observer.disconnect() || done());
      const observer = new MutationObserver(check);
      observer.observe(document, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      check();
    });
  const shown = () => Number(document.querySelector('.position')?.dataset.shown);
  const status = () => document.querySelector('.status')?.textContent ?? '';
  let [longestGap, lastBeat] = [0, performance.now()];
  // The gap between beats bounds any task, however short; the long-task API sees only those over 50 ms.
  setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - lastBeat);
    lastBeat = performance.now();
  }, 1);
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
    type: 'longtask',
  });
  addEventListener('drop', () => Object.assign(window.probe, { dropped: performance.now() }), true);

  window.probe = {
    async playing() {
      await until(() => shown() > 0);
      return performance.now() - this.dropped;
    },
    blocks: () => ({ longestGap, longTasks: longTasks.length }),
    async seek(share) {
      const scrubber = document.querySelector('.scrubber');
      const step = Math.round(share * scrubber.max);
      const started = performance.now();
      scrubber.value = step;
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
      await until(() => shown() === step);
      await painted();
      return performance.now() - started;
    },
    async cancel() {
      await until(() => status().startsWith('Searching'));
      const started = performance.now();
      document.querySelector('.status button').click();
      await until(() => !status().includes('Cancel') || status().startsWith('Cancelled'));
      const cancelled = status().startsWith('Cancelled');
      await painted();
      return cancelled ? performance.now() - started : undefined;
    },
  };
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);

async function freshPage() {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(site.url);
  await page.waitForTimeout(500);
  await page.evaluate(installProbe);
  return page;
}

async function timeCancel(file) {
  const page = await freshPage();
  const cancelling = page.evaluate(() => window.probe.cancel());
  await dropFiles(page, [file]);
  const time = await cancelling;
  await page.close();
  return time ?? [];
}

const samples = { start: [], gap: [], longTasks: [], seek: [], cancel: [], cancelLargest: [] };
for (let round = 0; round < ROUNDS; round++) {
  const page = await freshPage();
  await dropFiles(page, [task]);
  samples.start.push(await page.evaluate(() => window.probe.playing()));
  await page.waitForTimeout(3000);
  for (let seek = 1; seek <= SEEKS; seek++) {
    const share = ((round * SEEKS + seek) * 0.618034) % 1;
    samples.seek.push(await page.evaluate((share) => window.probe.seek(share), share));
  }
  const { longestGap, longTasks } = await page.evaluate(() => window.probe.blocks());
  samples.gap.push(longestGap);
  samples.longTasks.push(longTasks);
  await page.close();
  samples.cancel.push(await timeCancel(task));
  samples.cancelLargest.push(await timeCancel({ name: 'largest.desc', text: pillaredMine(2000) }));
}
await browser.close();
site.close();

function row(values, limit) {
  const sorted = values.flat().sort((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted.at(-1)].map(Math.round);
  return {
    samples: sorted.length,
    median,
    worst,
    ...(limit && { 'worst / limit': Number((worst / limit).toFixed(2)) }),
  };
}

console.log(`\nThe page, with ${task.name}, in milliseconds`);
console.table({
  'drop to playing': row(samples.start),
  'longest block (limit 50)': row(samples.gap, 50),
  'long tasks (a count)': row(samples.longTasks),
  'seek (limit 100)': row(samples.seek, 100),
  'cancel (limit 100)': row(samples.cancel, 100),
  'cancel, 2,000 x 2,000': row(samples.cancelLargest, 100),
});
