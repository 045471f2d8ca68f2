import { createElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import Host from './Host.jsx';
import { loadExample } from './load.js';

loadExample(import.meta.glob('./cases/*/Example.tsx')).then((Example) => {
  hydrateRoot(document.querySelector('#root'), createElement(Host, { Example }));
});
