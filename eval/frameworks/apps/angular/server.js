import '@angular/compiler';
import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { provideServerRendering, renderApplication } from '@angular/platform-server';
import { EXAMPLE, Host } from './compiled/host.js';

const examples = import.meta.glob('./compiled/cases/*/example.js');

export async function render(name) {
  const { default: example } = await examples[`./compiled/cases/${name}/example.js`]();
  const providers = [provideServerRendering(), provideClientHydration(), { provide: EXAMPLE, useValue: example }];
  const page = await renderApplication((context) => bootstrapApplication(Host, { providers }, context), {
    document: '<html><head></head><body><app-root></app-root></body></html>',
  });
  const [, head, body] = page.match(/<head>(.*)<\/head><body>(.*)<\/body>/s);
  return { head, body };
}
