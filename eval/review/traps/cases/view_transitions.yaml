view-transition-descendant:
  page: '<style>html.back ::view-transition-old(root) { animation-duration: 9s }</style>'
  fix: ['back ::', 'back::']
  works: |
    $('html').className = 'back'; await document.startViewTransition().ready;
    return css('html', 'animation-duration', '::view-transition-old(root)') === '9s'
  also: [{a.scss: 'html:active-view-transition-type(back) { ::view-transition-old(root) { animation: none } }'}]
  quiet:
    - a.scss: 'html.back { &::view-transition-old(root) { animation: none } }'
    - a.css: '.list ::view-transition-old(item) { animation: none }'

view-transition-name-repeated:
  page: '<style>.card { view-transition-name: card }</style><p class="card">A</p><p class="card">B</p>'
  fix: ['name: card', 'name: match-element']
  works: await succeeds(() => document.startViewTransition().ready)
  also:
    - a.tsx: 'const A = () => items.map(item => <li style={{ viewTransitionName: "card" }} />)'
    - a.svelte: '{#each items as item}<li class="card"></li>{/each}<style>.card { view-transition-name: card }</style>'
    - a.vue: '<template><li v-for="i in items" style="view-transition-name: card" /></template>'
  quiet:
    - ['">B', '" hidden>B']
    - ['.card {', '.card:hover {']
    - ['">A', '" style="view-transition-name: first">A']
    - a.tsx: 'const A = () => items.map(item => <li style={{ viewTransitionName: `card-${item.id}` }} />)'
    - a.tsx: 'const A = () => tabs.map(tab => <li>{tab.active && <b style={{ viewTransitionName: "line" }} />}</li>)'
    - a.svelte: '{#each tabs as tab}{#if tab.active}<b style="view-transition-name: line"></b>{/if}{/each}'

view-transition-not-a-promise:
  page: '<script>function save() { return document.startViewTransition(() => {}).then(() => {}); }</script>'
  fix: [').then', ').finished.then']
  works: await succeeds(save)
  quiet: [{a.js: 'startViewTransition(update).then(done)'}]

scoped-view-transition:
  uses: [vue]
  files:
    App.vue: '<template><p>Page</p></template><style scoped>::view-transition-old(root) { animation-duration: 9s }</style>'
  fix: [' scoped', '']
  works: "await document.startViewTransition().ready; return css('html', 'animation-duration', '::view-transition-old(root)') === '9s'"
  quiet: [['::view-transition-old(root)', ':global(::view-transition-old(root))']]

svelte-scoped-view-transition:
  uses: [svelte]
  files:
    App.svelte: '<p>Page</p><style>html.back::view-transition-old(root) { animation-duration: 9s }</style>'
  fix: ['html.back::view-transition-old(root)', ':global(html.back::view-transition-old(root))']
  works: |
    $('html').className = 'back'; await document.startViewTransition().ready;
    return css('html', 'animation-duration', '::view-transition-old(root)') === '9s'
  also: [['html.back::', '[class=back]::']]
  quiet:
    - ['html.back::', ':root::']
    - ['html.back::', '::']
    - ['html.back::', ':global(html.back)::']
    - ['<style>', '<style>:global { ', '</style>', '}</style>']
