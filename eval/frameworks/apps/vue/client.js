import { createHost } from './host.js';
import { loadExample } from './load.js';

loadExample(import.meta.glob('./cases/*/Example.vue')).then((Example) => createHost(Example).mount('#root'));
