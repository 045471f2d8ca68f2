// The three linters that `check` is measured against. BASELINE is their target: widely, or a year.
// ORACLES names the ones to load, so that a timed run pays only for those that its files need.

const COMPONENTS = ["**/*.{html,vue,svelte,astro}"];
const available = Number(process.env.BASELINE) || process.env.BASELINE;
const setting = ["error", { available }];

// These linters read whole files of one language, so each <style> and <script> becomes a file, on its own lines.
const embeddedCode = (wanted) => ({
  preprocess(text, filename) {
    const blocks = [...text.matchAll(/(<(style|script)\b(?:"[^"]*"|[^>"])*>)([^]*?)<\/\2>/g)].map((match) => ({
      language: match[2] === "style" ? "css" : "js",
      text: text.slice(0, match.index + match[1].length).replace(/[^\n]/g, " ") + match[3],
      filename: match[2] === "style" ? "style.css" : "script.ts",
    }));
    const markup = { language: "html", text, filename: `${filename.split(/[\\/]/).pop()}.markup` };
    return [markup, ...blocks].filter((block) => wanted.includes(block.language));
  },
  postprocess: (messages) => messages.flat(),
});

const oracles = {
  css: async () => ({
    files: ["**/*.{css,scss,less}"],
    plugins: { css: (await import("@eslint/css")).default },
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: { "css/use-baseline": setting },
  }),
  html: async () => ({
    files: ["**/*.markup"],
    plugins: { html: (await import("@html-eslint/eslint-plugin")).default },
    language: "html/html",
    rules: { "html/use-baseline": setting },
  }),
  js: async () => {
    const plugin = (await import("eslint-plugin-baseline-js")).default;
    return {
      files: ["**/*.{js,mjs,cjs,jsx,ts,tsx,mts,cts}"],
      plugins: { "baseline-js": plugin },
      languageOptions: { parser: (await import("@typescript-eslint/parser")).default },
      rules: plugin.configs.recommended({ available, level: "error" }).rules,
    };
  },
};

const wanted = process.env.ORACLES.split(",");

export default [
  { linterOptions: { noInlineConfig: true } },
  { files: COMPONENTS, processor: embeddedCode(wanted) },
  ...(await Promise.all(wanted.map((name) => oracles[name]()))),
];
