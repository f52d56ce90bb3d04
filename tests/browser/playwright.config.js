import { defineConfig } from '@playwright/test';
import { launchOptions, SUB_PATH } from '../support/site.js';

const port = Number(process.env.SPELUNK_TEST_PORT ?? 4719);
const baseURL = `http://127.0.0.1:${port}${SUB_PATH}`;

export default defineConfig({
  outputDir: '../../build/test-results',
  reporter: 'list',
  workers: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { baseURL, serviceWorkers: 'block', launchOptions, viewport: { width: 1400, height: 860 } },
  webServer: { command: `node ../support/site.js ${port}`, url: baseURL },
});
