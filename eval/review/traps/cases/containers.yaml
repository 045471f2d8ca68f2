container-query-without-container:
  page: '<style>@container (width > 10px) { p { order: 1 } }</style><main><p>Card</p></main>'
  fix: ['<style>', '<style>main { container-type: inline-size } ']
  works: css('p', 'order') === '1'
  also: [['<style>', '<style>main { container-name: card } ']]
  quiet:
    - ['<main>', '<main class="@container">']
    - ['<style>', '<style>main { container: card / inline-size } ']
    - ['(width > 10px)', 'style(--width: 1)']
    - {a.css: '@container (width > 10px) { p { order: 1 } }', package.json: '{"exports": "./a.css"}'}

container-queries-itself:
  page: '<style>.card { container-type: inline-size } @container (width > 10px) { .card { order: 1 } }</style><main><p class="card">Card</p></main>'
  fix: ['.card { container-type', 'main { container-type']
  works: css('p', 'order') === '1'
  also: [{a.scss: '.card { container: card / inline-size; @container card (width > 9em) { display: flex } }'}]
  quiet:
    - ['{ .card { order', '{ .card b { order']
    - ['</style>', 'main { container-type: inline-size }</style>']
    - ['<main>', '<main class="card">']

container-shorthand-without-name:
  page: '<style>main { container: inline-size }</style><main></main>'
  fix: ['container:', 'container-type:']
  works: css('main', 'container-type') === 'inline-size'
  quiet: [['inline-size', 'card / inline-size']]

container-collapses:
  page: '<style>p { container-type: inline-size; width: fit-content }</style><p>Badge</p>'
  fix: ['fit-content', '10em']
  works: box('p').width > 0
  quiet: [['fit-content', 'fit-content; min-width: 10em'], [inline-size, scroll-state]]

subgrid-on-container:
  page: |
    <style>main { display: grid; grid-template-columns: 50px 1fr }
    div { display: grid; grid-column: span 2; grid-template-columns: subgrid; container-type: inline-size }</style>
    <main><div><p>A</p><p>B</p></div></main>
  fix: ['; container-type: inline-size', '']
  works: box('p').width === 50
  quiet: [[inline-size, normal]]

variable-in-query:
  page: '<style>:root { --wide: 10px } @media (min-width: var(--wide)) { p { order: 1 } }</style><p>Hi</p>'
  fix: ['var(--wide)', 10px]
  works: css('p', 'order') === '1'
  quiet:
    - a.css: '@container style(--a: var(--b)) { p { order: 1 } } @supports (color: var(--a)) { p { order: 1 } }'
    - {a.css: '@media (width > var(--wide)) {}', package.json: '{"devDependencies": {"postcss-media-variables": "2"}}'}

style-query-on-property:
  page: '<style>main { display: grid; --layout: grid } @container style(display: grid) { p { order: 1 } }</style><main><p>Hi</p></main>'
  fix: ['style(display', 'style(--layout']
  works: css('p', 'order') === '1'
  quiet: [['style(display: grid)', 'style(--layout)']]
