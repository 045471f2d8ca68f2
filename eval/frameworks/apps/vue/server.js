import { renderToString } from 'vue/server-renderer';
import { createHost } from './host.js';

const examples = import.meta.glob('./cases/*/Example.vue');

export async function render(name) {
  const { default: Example } = await examples[`./cases/${name}/Example.vue`]();
  return { body: `<div id="root">${await renderToString(createHost(Example))}</div>` };
}
