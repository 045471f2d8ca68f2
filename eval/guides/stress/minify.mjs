// Minifies the CSS on standard input as Vite's production build does. The arguments name features to leave alone.
import { readFileSync } from 'node:fs';
import { Features, transform } from 'lightningcss';

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const VITE_8_TARGETS = {
  chrome: version(111), edge: version(111), firefox: version(114), safari: version(16, 4), ios_saf: version(16, 4),
};

function feature(name) {
  if (!Object.hasOwn(Features, name)) throw new Error(`Lightning CSS has no Features.${name}`);
  return Features[name];
}

try {
  const exclude = process.argv.slice(2).reduce((all, name) => all | feature(name), 0);
  const { code } = transform({ filename: 'example.css', code: readFileSync(0), minify: true, targets: VITE_8_TARGETS, exclude });
  process.stdout.write(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
