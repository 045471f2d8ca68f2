// Builds the app in the working folder with Vite, renders each case on the server, and writes dist/CASE.html.
// Scripts are development builds, since only those warn. CSS is minified as for production, since that rewrites it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format } from 'node:util';
import { build } from 'vite';

process.env.NODE_ENV = 'development';
const common = { mode: 'development', logLevel: 'error' };
const output = { entryFileNames: 'client.js', chunkFileNames: '[hash].js', assetFileNames: '[hash][extname]' };
await build({
  ...common,
  build: { minify: false, cssMinify: true, reportCompressedSize: false, rolldownOptions: { input: 'client.js', output } },
});
await build({ ...common, build: { ssr: 'server.js', outDir: 'dist-server' } });
const { render } = await import('./dist-server/server.js');

const warnings = {};
for (const name of readdirSync('cases')) {
  const said = (warnings[name] = []);
  console.warn = console.error = (...args) => said.push(format(...args));
  const headFile = `cases/${name}/head.html`;
  const ownHead = existsSync(headFile) ? readFileSync(headFile, 'utf8') : '';
  try {
    const { head = '', body } = await render(name);
    writeFileSync(
      `dist/${name}.html`,
      `<!doctype html><html lang="en" data-case="${name}"><head><meta charset="utf-8"><title>Example</title>` +
        `${ownHead}${head}<script type="module" src="/client.js"></script></head><body>${body}</body></html>`,
    );
  } catch (error) {
    said.push(String(error));
  }
}
writeFileSync('server-warnings.json', JSON.stringify(warnings));
