import { render as renderComponent } from 'svelte/server';
import Host from './Host.svelte';

const examples = import.meta.glob('./cases/*/Example.svelte');

export async function render(name) {
  const { default: Example } = await examples[`./cases/${name}/Example.svelte`]();
  const { head, body } = await renderComponent(Host, { props: { Example } });
  return { head, body: `<div id="root">${body}</div>` };
}
