// Builds the traps' pages with their frameworks. Reads {rule: [files, ...]} and prints the same, ready to serve.
import { execFileSync } from 'node:child_process';
import { glob, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { build, transformSync } from 'esbuild';
import * as svelte from 'svelte/compiler';
import * as tailwind from 'tailwindcss';
import * as vue from 'vue/compiler-sfc';

// Each gives a module that mounts the component.
const ENTRIES = {
  'App.jsx': source => `${source}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('#app')).render(<App />);`,

  'App.svelte': source => `${svelte.compile(source, { filename: 'App.svelte', css: 'injected' }).js.code}
    import { mount } from 'svelte';
    mount(App, { target: document.querySelector('#app') });`,

  'app.ts': source => `import '@angular/compiler';
    ${transformSync(source, { loader: 'ts', tsconfigRaw: { compilerOptions: { experimentalDecorators: true } } }).code}
    import { bootstrapApplication } from '@angular/platform-browser';
    bootstrapApplication(App);`,

  'App.vue': source => {
    const { template, styles: [style] } = vue.parse(source).descriptor;
    const options = { filename: 'App.vue', id: 'data-v-app' };
    const sheet = vue.compileStyle({ ...options, source: style.content, scoped: style.scoped }).code;
    return `${vue.compileTemplate({ ...options, source: template.content }).code}
      import { createApp } from 'vue';
      document.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(sheet)};
      createApp({ render, __scopeId: '${options.id}' }).mount('#app');`;
  },
};

async function bundle(contents) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'jsx', resolveDir: import.meta.dirname },
    bundle: true, format: 'esm', jsx: 'automatic', write: false,
  });
  return outputFiles[0].text;
}

async function withTailwind(sheet, page) {
  const content = await readFile(fileURLToPath(import.meta.resolve('tailwindcss/index.css')), 'utf8');
  const compiler = await tailwind.compile(sheet, { loadStylesheet: async () => ({ content, base: '', path: '' }) });
  return compiler.build(page.split(/[\s"]+/));
}

// A build tool's own command, on a project beside node_modules.
async function withTool(tool, files) {
  const root = await mkdtemp(join(import.meta.dirname, 'building-'));
  try {
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(root, path)), { recursive: true });
      await writeFile(join(root, path), text);
    }
    execFileSync(tool, ['build'], { cwd: root, env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' } });
    const site = {}, cwd = join(root, 'dist');
    for await (const path of glob('**/*.{html,css,js}', { cwd })) site[path] = await readFile(join(cwd, path), 'utf8');
    return site;
  } finally {
    await rm(root, { recursive: true });
  }
}

async function buildSite(files) {
  const tool = ['astro', 'vite'].find(name => name in JSON.parse(files['package.json']).dependencies);
  if (tool) return withTool(tool, files);
  const component = Object.keys(ENTRIES).find(name => name in files);
  if (component) return { 'bundle.js': await bundle(ENTRIES[component](files[component])) };
  return { ...files, 'app.css': await withTailwind(files['app.css'], files['index.html']) };
}

const built = {};
for (const [rule, sites] of Object.entries(await json(process.stdin))) built[rule] = await Promise.all(sites.map(buildSite));
console.log(JSON.stringify(built));
