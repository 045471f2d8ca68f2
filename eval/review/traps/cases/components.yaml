vue-global-drops-rest:
  uses: [vue]
  files:
    App.vue: '<template><p class="card">Text</p></template><style scoped>:global(.dark) .card { order: 1 }</style>'
  fix: [':global(.dark)', .dark]
  works: "$('html').className = 'dark'; return css('.card', 'order') === '1'"
  also: [[') .card', ') > body .card']]
  quiet:
    - [':global(.dark) .card', ':global(.dark .card)']
    - [' scoped', ' module']
    - a.svelte: '<p class="card"></p><style>:global(.dark) .card { order: 1 }</style>'

vue-unknown-element:
  uses: [vue]
  files:
    App.vue: '<template><search><input></search></template><style>input { margin: 0 }</style>'
  fix: ['<search>', '<div role="search">', '</search>', '</div>']
  steps: [find input]
  works: |
    const app = $('#app').__vue_app__, warnings = [];
    app.config.warnHandler = warning => warnings.push(warning);
    app._instance.proxy.$forceUpdate(); await frames(2);
    return !warnings.length
  also: [{a.vue: '<template><select><button><selectedcontent /></button></select></template>'}]
  quiet:
    - a.vue: '<template><search /></template>'
    - a.vue: '<script setup>import Search from "./Search.vue"</script><template><search><input></search></template>'
    - a.svelte: '<search><input></search>'

bound-details-drifts:
  uses: [svelte]
  files:
    App.svelte: |
      <script>let open = $state(true);</script>
      <button onclick={() => (open = true)}>Expand</button><details {open}><summary>More</summary>Text</details>
  fix: ['{open}', 'bind:open']
  steps: [click summary]
  works: "await frames(5); $('button').click(); await frames(5); return $('details').open"
  also:
    - a.vue: '<script setup>const shown = ref(true)</script><template><details :open="shown"><summary /></details></template>'
  quiet:
    - ['{open}', 'open={index === 0}']
    - ['{open}', '{open} ontoggle={copy}']
    - a.vue: '<script setup>const shown = ref(true)</script><template><details :open="shown" @toggle="copy" /></template>'
    - a.vue: '<script setup>defineProps(["shown"])</script><template><details :open="shown" /></template>'

angular-handler-returns-false:
  uses: ['@angular/core']
  files:
    app.ts: |
      import { Component } from '@angular/core';
      @Component({ selector: '#app', template: `<input (keydown)="$event.key === 'Escape' && close()">` })
      class App { close() {} }
  fix: ['close()"', 'close(); null"']
  steps: [click input, press a]
  works: $('input').value === 'a'
  also:
    - a.component.html: '<div popover (beforetoggle)="$event.newState === ''closed'' && save()"></div>'
    - a.html: '<input (keydown)="$event.key === ''Enter'' && save()">'
  quiet:
    - ['(keydown)', '(keydown.escape)']
    - ['(keydown)', '(keyup)']
    - ['&& close()', '&& $event.preventDefault()']
    - a.vue: '<template><input @keydown="$event.key === ''Escape'' && close()"></template>'

angular-scoped-view-transition:
  uses: ['@angular/core']
  files:
    app.ts: |
      import { Component, ViewEncapsulation } from '@angular/core';
      @Component({ selector: '#app', template: `<p>Page</p>`, styles: `::view-transition-old(root) { animation-duration: 9s }` })
      class App {}
  fix: ['styles:', 'encapsulation: ViewEncapsulation.None, styles:']
  steps: [find p]
  works: "await document.startViewTransition().ready; return css('html', 'animation-duration', '::view-transition-old(root)') === '9s'"
  also:
    - a.component.css: '::view-transition-new(root) { animation: none }'
    - {a.css: '::view-transition-new(root) { animation: none }', a.ts: "@Component({ styleUrl: './a.css' }) class A {}"}
  quiet:
    - {a.component.css: '::view-transition-new(root) { animation: none }', package.json: '{}'}
    - styles.css: '::view-transition-new(root) { animation: none }'
    - a.component.css: '::ng-deep ::view-transition-new(root) { animation: none }'

clone-of-proxy:
  uses: [svelte]
  files:
    App.svelte: |
      <script>let form = $state({ name: 'A' }); function save() { try { window.saved = structuredClone(form) } catch {} }</script>
      <button onclick={save}>Save</button>
  fix: ['(form)', '($state.snapshot(form))']
  steps: [click button]
  works: window.saved?.name === 'A'
  also:
    - a.vue: '<script setup lang="ts">const rows = ref<Row[]>([]); save(structuredClone(rows.value))</script>'
    - a.vue: '<script setup>const form = reactive({}); save(structuredClone(form))</script>'
  quiet:
    - ['$state(', '$state.raw(']
    - ["{ name: 'A' }", "'A'"]
    - a.vue: '<script setup>const form = shallowRef({}); save(structuredClone(form.value))</script>'
