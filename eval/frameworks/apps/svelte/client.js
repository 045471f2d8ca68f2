import { hydrate } from 'svelte';
import Host from './Host.svelte';
import { loadExample } from './load.js';

loadExample(import.meta.glob('./cases/*/Example.svelte')).then((Example) => {
  hydrate(Host, { target: document.querySelector('#root'), props: { Example } });
});
