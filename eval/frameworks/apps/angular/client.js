import '@angular/compiler'; // links Angular's own packages as they load, which the CLI would do in its build
import { provideBrowserGlobalErrorListeners } from '@angular/core';
import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { EXAMPLE, Host } from './compiled/host.js';
import { loadExample } from './load.js';

loadExample(import.meta.glob('./compiled/cases/*/example.js')).then((example) =>
  bootstrapApplication(Host, {
    providers: [provideBrowserGlobalErrorListeners(), provideClientHydration(), { provide: EXAMPLE, useValue: example }],
  }),
);
