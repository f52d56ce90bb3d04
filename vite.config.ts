import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: 'web',
  // Relative addresses, so that the site works from any sub-path.
  base: './',
  build: { outDir: '../build/site', emptyOutDir: true, assetsInlineLimit: 0 },
  plugins: [
    // web/shell/state/offline.ts registers the service worker.
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: { globPatterns: ['**/*'], clientsClaim: true, inlineWorkboxRuntime: true },
    }),
  ],
  worker: { format: 'es' },
  preview: { host: '127.0.0.1', port: 5173 },
  test: { root: '.', include: ['tests/{parity,install}/*.test.{js,ts}'], testTimeout: 600_000 },
});
