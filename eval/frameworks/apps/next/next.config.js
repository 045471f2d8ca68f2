import { resolve } from 'node:path';

export default {
  output: 'export',
  distDir: 'dist',
  turbopack: { root: resolve('..') }, // where node_modules is
  typescript: { ignoreBuildErrors: true }, // the type check is a step of its own
  experimental: { allowDevelopmentBuild: true }, // only React's development build warns
};
