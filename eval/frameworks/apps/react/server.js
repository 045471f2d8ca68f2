import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import Host from './Host.jsx';

const examples = import.meta.glob('./cases/*/Example.tsx');

export async function render(name) {
  const { default: Example } = await examples[`./cases/${name}/Example.tsx`]();
  return { body: `<div id="root">${renderToString(createElement(Host, { Example }))}</div>` };
}
