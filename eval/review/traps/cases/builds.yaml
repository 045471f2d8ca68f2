light-dark-compiled:
  uses: [vite]
  page: '<meta name="color-scheme" content="light dark"><link rel="stylesheet" href="/app.css"><p>Hi</p>'
  files: {app.css: 'p { color: light-dark(green, lime) }'}
  fix: ['p {', ':root { color-scheme: light dark } p {']
  steps: [prefer dark]
  works: css('p', 'color') === 'rgb(0, 255, 0)'
  quiet: [['"vite"', '"serve"']]

astro-script-runs-once:
  uses: [astro]
  files:
    src/pages/index.astro: |
      ---
      import { ClientRouter } from 'astro:transitions';
      ---
      <html lang="en"><head><title>Trap</title><ClientRouter /></head><body>
      <a href="/?page=2">Next</a><button>Menu</button>
      <script>document.querySelector('button').addEventListener('click', () => { document.title = 'Open'; });</script>
      </body></html>
  fix: ['<script>', "<script>document.addEventListener('astro:page-load', () => { ", '</script>', ' });</script>']
  works: |
    await new Promise(done => { document.addEventListener('astro:page-load', done); $('a').click(); });
    $('button').click(); return document.title === 'Open'
  quiet:
    - ['<ClientRouter />', '']
    - ["document.querySelector('button').add", 'document.add']
    - ['<script>', '<script data-astro-rerun>']

astro-scoped-view-transition:
  uses: [astro]
  files:
    src/pages/index.astro: |
      ---
      import Slide from '../Slide.astro';
      ---
      <html lang="en"><head><title>Trap</title></head><body><Slide /></body></html>
    src/Slide.astro: '<p>Page</p><style>::view-transition-old(root) { animation-duration: 9s }</style>'
  fix: ['<style>', '<style is:global>']
  works: "await document.startViewTransition().ready; return css('html', 'animation-duration', '::view-transition-old(root)') === '9s'"
  quiet: [['::view-transition-old(root)', ':root::view-transition-old(root)']]

transition-behavior-compiled:
  uses: [vite]
  page: '<link rel="stylesheet" href="/app.css"><p>Hi</p>'
  files: {app.css: 'p { transition: opacity 9s, display 9s, overlay 9s; transition-behavior: allow-discrete }'}
  fix: ['display 9s, overlay 9s; transition-behavior: allow-discrete', 'display 9s allow-discrete, overlay 9s allow-discrete']
  works: "$('p').hidden = true; return shown('p')"
  quiet: [['"vite"', '"serve"'], [', overlay 9s', '']]

animation-timeline-compiled:
  uses: [astro]
  files:
    astro.config.mjs: 'export default { vite: {} }'
    src/pages/index.astro: |
      <html lang="en"><head><title>Trap</title></head><body><p>Progress</p>
      <style>body { height: 300vh } @keyframes grow { from { scale: 0 1 } }
      p { animation: grow linear both; animation-timeline: scroll() }</style>
      </body></html>
  fix: ['animation: grow linear both', 'animation-name: grow; animation-timing-function: linear; animation-fill-mode: both']
  works: css('p', 'scale') === '0 1'
  also:
    - ['{ vite: {} }', '{ vite: { build: { cssTarget: "chrome120" } } }']
    - ['scroll()', 'scroll(root block); animation-range: 0 var(--far, 50%)']
    - ['scroll()', '--page', '300vh }', '300vh } html { scroll-timeline: --page }']
    - {package.json: '{"dependencies": {"vite": "8.4.6"}}', vite.config.js: 'export default { build: { target: "esnext" } }',
       a.css: 'p { ANIMATION: a linear, b linear; Animation-Timeline: VIEW(), --far }'}
  quiet:
    - ['"astro": "', '"astro": "6.4.8", "other": "']
    - ['{ vite: {} }', '{ vite: { build: { cssTarget: "safari16" } } }']
    - ['{ vite: {} }', '{ vite: { build: { cssTarget: targets } } }']
    - ['{ vite: {} }', '{ vite: { build: { cssMinify: false } } }']
    - ['<style>', '<style is:inline>']
    - ['grow linear both', 'grow var(--ease) both']
    - ['grow linear both', 'grow linear both, fade linear']
    - ['scroll()', 'scroll() !important']
    - ['scroll()', 'auto']
    - {package.json: '{"dependencies": {"vite": "8.4.6"}}', a.css: 'p { animation: a linear; animation-timeline: view() }'}
    - {public/a.css: 'p { animation: a linear; animation-timeline: view() }'}

dir-selector-compiled:
  uses: [vite]
  page: '<link rel="stylesheet" href="/app.css"><main dir="rtl"><p>→</p></main>'
  files: {app.css: 'p:dir(rtl) { scale: -1 1 }', vite.config.js: 'export default {}'}
  fix: ['dir="rtl"', 'dir="rtl" lang="ar"']
  works: css('p', 'scale') === '-1 1'
  also:
    - ['<main dir="rtl">', '<script>document.documentElement.dir = "rtl"</script><main>']
    - ['dir="rtl"><p>', 'dir="auto"><p>שלום']
  quiet:
    - ['"vite"', '"serve"']
    - [' dir="rtl"', '']
    - ['lang="en"', 'lang="fa-IR"']
    - ['<main', '<script>document.documentElement.lang = locale</script><main']
    - ['default {}', 'default { build: { target: "esnext" } }']
    - ['default {}', 'default { css: { lightningcss: { exclude: Features.DirSelector } } }']
