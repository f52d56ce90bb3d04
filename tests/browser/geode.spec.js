import { blueprintText } from '../support/project.js';
import {
  answer,
  button,
  chooseExample,
  dropFiles,
  expect,
  fact,
  narration,
  pixelsOf,
  seek,
  test,
} from './page.js';

const node = (page) => page.getByRole('region', { name: 'Selected node' });

test('shows both answers, and the plan minute by minute', async ({ page }) => {
  await page.goto('#/geode');
  await expect(answer(page).locator('strong')).toHaveText(['33', '3472']);
  await button(page, 'Blueprint 2').click();
  await seek(page, 865);
  const rows = page.getByRole('table', { name: 'Best plan: 12 geodes' }).locator('tbody tr');
  await expect(rows).toHaveCount(24);
  await expect(rows.last().locator('td').last()).toHaveText(/^12 /);
});

test('the tree grows, with its cuts marked', async ({ page }) => {
  await page.goto('#/geode');
  await seek(page, 1);
  expect(await pixelsOf(page, 'bad')).toBe(0);
  await seek(page, 80);
  await expect(narration(page)).toContainText('is cut: it could lead to at most 6 geodes');
  await expect(fact(page, 'Cut by the bound')).toHaveText('53');
  await expect.poll(() => pixelsOf(page, 'bad')).toBeGreaterThan(50);
});

test('a node opens by its path, and by a click', async ({ page }) => {
  await page.goto('#/geode');
  await seek(page, 103);
  await button(page, 'Walk the tree from its root').click();
  await button(page, 'clay').click();
  await expect(node(page)).toContainText('A clay robot in minute 3');
  await expect(page).toHaveURL(/view.node=c&/);
  await page.locator('canvas').click({ position: { x: 52, y: 30 } });
  await expect(node(page)).toContainText('The root');
});

test('a dropped .txt finds its puzzle, and two workers share it', async ({ page }) => {
  await page.goto('#/maze');
  const text = blueprintText(3, [4, 2, 3, 14, 2, 7]) + blueprintText(5, [2, 3, 3, 8, 3, 12]);
  await dropFiles(page, [{ name: 'input.txt', text }]);
  await expect(answer(page).locator('strong')).toHaveText([String(3 * 9 + 5 * 12), '3472']);
  await page.getByText('More options').click();
  await page.getByLabel('Threads').fill('2');
  await page.getByLabel('Minutes').fill('32');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Blueprints' })).toContainText(
    /Blueprint 356.*Blueprint 562/,
  );
});

test('cancelling an endless search keeps a plan and a bound', async ({ page }) => {
  await page.goto('#/geode');
  await chooseExample(page, 'What the bound is worth');
  await page.getByLabel('Minutes').fill('60');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^Searching: \d+,\d+,\d+ nodes/)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Blueprints' })).toContainText(
    /Blueprint 1\d+ to \d+/,
  );
  await button(page, 'To the end').click();
  await expect(fact(page, 'Best plan')).toHaveText(/^[1-9]\d+$/);
});

test('a part that was cancelled is solved on Run again', async ({ page }) => {
  const text = Array.from({ length: 40_000 }, (_, i) =>
    blueprintText(i + 1, [2, 3, 3, 8, 3, 12]),
  ).join('');
  await page.goto('#/geode/solve?minutes=1');
  await dropFiles(page, [{ name: 'many.txt', text }]);
  await expect(page.getByText('The first 300 of 40,000')).toBeVisible();
  await button(page, 'Cancel').click();
  const partOne = answer(page).locator('strong').first();
  await expect(partOne).toContainText('≥');
  await button(page, 'Run again').click();
  await expect(partOne).toHaveText(String((12 * 40_000 * 40_001) / 2));
});
