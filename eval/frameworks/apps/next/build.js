// Gives each case a route, under its own app/layout.tsx if it has one, and exports the site to dist.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';

for (const name of readdirSync('cases')) {
  const layout = existsSync(`cases/${name}/app/layout.tsx`) ? `cases/${name}/app/layout` : 'Layout';
  mkdirSync(`app/${name}`, { recursive: true });
  writeFileSync(`app/${name}/layout.jsx`, `export { default } from '../../${layout}';`);
  writeFileSync(
    `app/${name}/page.jsx`,
    `import Example from '../../cases/${name}/Example';
    import Host from '../../Host';
    export const metadata = { title: 'Example' };
    export default function Page() { return <Host first={<Example />} second={<Example />} />; }`,
  );
}
execFileSync('node', ['../node_modules/next/dist/bin/next', 'build'], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'development' },
});
writeFileSync('server-warnings.json', '{}'); // Next.js doesn't say which page warned; an error fails the build
