import { readFileSync } from 'node:fs';

// The theme section's script, without its tags.
const innerHTML = readFileSync('app/dark-mode-toggle/head.html', 'utf8').replace(/<\/?script>/g, '');

export default defineNuxtConfig({
  compatibilityDate: '2026-12-01',
  app: { head: { title: 'Example', htmlAttrs: { lang: 'en' }, script: [{ innerHTML }] } },
  experimental: { viewTransition: true },
  nitro: { output: { publicDir: 'dist' }, prerender: { autoSubfolderIndex: false } },
});
