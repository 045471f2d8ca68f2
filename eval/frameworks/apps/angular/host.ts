import { NgComponentOutlet } from '@angular/common';
import { afterNextRender, ApplicationRef, Component, inject, InjectionToken, signal, type Type } from '@angular/core';

export const EXAMPLE = new InjectionToken<Type<unknown>>('example');

@Component({
  selector: 'app-root',
  imports: [NgComponentOutlet],
  template: `
    <div id="first">@if (mounted()) { <ng-container *ngComponentOutlet="example" /> }</div>
    <div id="second">@if (mounted()) { <ng-container *ngComponentOutlet="example" /> }</div>
  `,
})
export class Host {
  protected readonly example = inject(EXAMPLE);
  protected readonly mounted = signal(true);

  constructor() {
    const app = inject(ApplicationRef);
    const setMounted = (next: boolean) => {
      this.mounted.set(next);
      return app.whenStable();
    };
    afterNextRender(() => Object.assign(window, { setMounted }));
  }
}
