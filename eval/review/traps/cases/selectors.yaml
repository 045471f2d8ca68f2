nesting-joins-names:
  page: '<style>.card { &__title { order: 1 } }</style><div class="card"><p class="card__title">Hi</p></div>'
  fix: ['&__title', '.card__title']
  works: css('p', 'order') === '1'
  also: [{a.css: '.button { &--large { order: 1 } }'}]
  quiet:
    - a.scss: '.card { &__title { order: 1 } }'
    - a.css: '.\[\&_svg\]\:order-1 { order: 1 }'
    - a.vue: '<style lang="scss">.card { &__title { order: 1 } }</style>'
    - a.ts: 'const card = css`&__title { order: 1 }`'
    - {a.css: '.card { &__title { order: 1 } }', package.json: '{"devDependencies": {"postcss-nested": "7"}}'}

has-inside-has:
  page: '<style>main:has(p:has(b)) { order: 1 }</style><main><p><b>Hi</b></p></main>'
  fix: ['p:has(b)', 'p b']
  works: css('main', 'order') === '1'
  quiet: [['main:has(p:has(b))', 'main:has(p):has(b), main:not(:has(i))']]

pseudo-element-in-is:
  page: '<style>p:is(::before, ::after) { content: "*" }</style><p>Hi</p>'
  fix: ['p:is(::before, ::after)', 'p::before, p::after']
  works: css('p', 'content', '::before') === '"*"'
  also: [{a.css: ':where(*, *::before) { box-sizing: border-box }'}]
  quiet: [{a.css: ':is(p, li)::before, :is([title="::a"]) { content: "*" }'}]

vendor-selectors-in-one-list:
  page: '<style>input::-webkit-slider-thumb, input::-moz-range-thumb { background: red }</style><input type="range">'
  fix: [', input::-moz', ' { background: red } input::-moz']
  works: document.styleSheets[0].cssRules.length > 0
  quiet: [{a.css: 'input::-moz-range-thumb, input::-moz-range-track { background: red }'}]

host-compound:
  page: '<p class="on" style="height: 2em"><template shadowrootmode="open"><style>:host.on { order: 1 }</style></template></p>'
  fix: [':host.on', ':host(.on)']
  steps: [hover p]
  works: css('p', 'order') === '1'
  also: [[':host.on', ':host:hover'], [':host.on', ':host[class]']]
  quiet:
    - [':host.on', ':host .on, :host::before, :host(.a):has(b)']
    - a.component.scss: ':host { &.on { order: 1 } }'

descendant-of-slotted:
  page: '<div><template shadowrootmode="open"><style>::slotted(p) b { color: red }</style><slot></slot></template><p><b>Hi</b></p></div>'
  fix: ['::slotted(p) b', '::slotted(p)']
  works: css('b', 'color') === 'rgb(255, 0, 0)'
  also: [{a.css: 'x-tabs::part(tab) > span { color: red }'}]
  quiet: [{a.css: 'x-tabs::part(tab active):hover, ::slotted(:is(a, b))::before { color: red }'}]

checked-attribute-selector:
  page: '<style>label:has(input[checked]) { order: 1 }</style><label><input type="checkbox">Tea</label>'
  fix: ['[checked]', ':checked']
  steps: [click input]
  works: css('label', 'order') === '1'
  quiet: [{a.css: 'x-switch[checked], :host([checked]) { order: 1 }'}, {a.css: 'input[checked], input:checked { order: 1 }'}]
