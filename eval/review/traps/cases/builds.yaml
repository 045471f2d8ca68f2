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
