import { createRequire } from 'node:module';
import { examples } from '../support/project.js';
import { answer, button, chooseExample, expect, expectStep, narration, test } from './page.js';

const axe = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const puzzles = [...new Set(examples.map(({ puzzle }) => puzzle))];

async function violations(page) {
  await page.addScriptTag({ path: axe });
  const found = await page.evaluate(async () => (await window.axe.run()).violations);
  return found.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

for (const [colorScheme, width] of [
  ['light', 1400],
  ['dark', 390],
]) {
  test(`no axe violation and no sideways scroll, ${colorScheme} at ${width} px`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height: 860 });
    for (const route of ['', ...puzzles]) {
      await page.goto(`#/${route}`);
      await expect(route ? narration(page) : page.getByRole('heading', { level: 1 })).toHaveText(
        /\w/,
      );
      if (route) await expect(answer(page)).toBeVisible();
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test('with reduced motion a run opens at its end, paused', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('#/maze');
  await expectStep(page, 139);
  await expect(button(page, 'Play')).toBeVisible();
});

for (const puzzle of puzzles) {
  test(`every ${puzzle} example runs, with no axe violation`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`#/${puzzle}`);
    for (const { title, lesson } of examples.filter((example) => example.puzzle === puzzle)) {
      await chooseExample(page, title);
      await expect(page.getByText(lesson)).toBeVisible();
      await expect(page.locator('.status.busy')).toHaveCount(0);
      await expect(answer(page)).toBeVisible();
      await expect(page.getByRole('alert')).toHaveCount(0);
      expect(await violations(page), title).toEqual([]);
    }
  });
}
