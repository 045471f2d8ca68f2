light-dark-without-color-scheme:
  page: '<style>p { color: light-dark(black, white) }</style><p>Hi</p>'
  fix: ['<style>', '<style>:root { color-scheme: light dark } ']
  steps: [prefer dark]
  works: css('p', 'color') === 'rgb(255, 255, 255)'
  also:
    - ['</style>', '@media (prefers-color-scheme: dark) { p { opacity: .9 } }</style>']
    - {a.scss: 'p { color: light-dark(#000, #fff) }', package.json: '{"dependencies": {"esbuild": "0.28", "uuid": "13"}}'}
    - {a.css: ':root { --ink: light-dark(#000, #fff) }', package.json: '{"private": true, "dependencies": {"next": "16"}}'}
  quiet:
    - ['<p>', '<meta name="color-scheme" content="light dark"><p>']
    - ['<p>', '<p class="scheme-light-dark">']
    - {a.css: 'p { color: light-dark(#000, #fff) }', Gemfile: 'gem "rails"'}
    - ['<p>', '<link rel="stylesheet" href="https://cdn.example/theme.css"><p>']
    - {a.css: 'p { color: light-dark(#000, #fff) }', b.ts: 'root.style.colorScheme = theme', index.html: '<html><body></body></html>'}
    - {a.css: 'p { color: light-dark(#000, #fff) }', package.json: '{"private": true, "dependencies": {"@mantine/core": "8"}}'}
    - {a.css: 'p { color: light-dark(#000, #fff) }', package.json: '{"name": "widgets", "exports": "./a.css"}'}

light-dark-not-a-color:
  page: '<style>:root { color-scheme: light dark } p { box-shadow: light-dark(0 1px 2px gray, 0 1px 2px black) }</style><p>Hi</p>'
  fix: ['light-dark(0 1px 2px gray, 0 1px 2px black)', '0 1px 2px light-dark(gray, black)']
  works: css('p', 'box-shadow') !== 'none'
  also: [{a.css: ':root { --fade: light-dark(.5, .8) }'}]
  quiet: [{a.css: 'p { color: light-dark(rgb(0 0 0 / 50%), #123) }'}]

relative-color-units:
  page: '<style>p { background: oklch(from teal calc(l + 10%) c h) }</style><p>Hi</p>'
  fix: [10%, '0.1']
  works: css('p', 'background-color').startsWith('oklch')
  also: [['calc(l + 10%) c h', 'l c calc(h + 180deg)'], {a.scss: 'p { --b: hsl(from var(--a) h s calc(l - 10%)) }'}]
  quiet:
    - ['l + 10%', 'l * 90%']
    - ['teal calc(l + 10%) c h', 'teal 90% c 30deg / 50%']
    - a.css: '@supports (color: hsl(from red h s calc(l - 20%))) { p { color: hsl(from red h s calc(l - 20%)) } }'

color-function-commas:
  page: '<style>p { background: oklch(70%, 0.1, 200) }</style><p>Hi</p>'
  fix: ['70%, 0.1, 200', '70% 0.1 200']
  works: css('p', 'background-color').startsWith('oklch')
  quiet: [{a.css: 'p { color: oklch(var(--l, 70%) clamp(0, .1, 1) 200); background: rgb(1, 2, 3) }'}]

color-inside-color:
  page: '<style>:root { --primary: oklch(70% 0.1 200) } p { background: hsl(var(--primary)) }</style><p>Hi</p>'
  fix: ['hsl(var(--primary))', 'var(--primary)']
  works: css('p', 'background-color').startsWith('oklch')
  also:
    - ['hsl(var(--primary))', 'rgba(var(--primary), .5)']
    - {a.css: ':root { --a: #09f }', a.tsx: 'const A = () => <p style={{ color: "hsl(var(--a))" }} />'}
  quiet:
    - ['oklch(70% 0.1 200)', '200 50% 50%']
    - ['</style>', '.old { --primary: 200 50% 50% }</style>']
    - ['hsl(var(--primary))', 'hsl(from var(--primary) h s l / 50%)']
    - ['hsl(var(--primary))', 'hsl(var(--other))']

math-without-spaces:
  page: '<style>p { font-size: clamp(2rem, 1rem+2vw, 3rem) }</style><p>Hi</p>'
  fix: ['1rem+2vw', '1rem + 2vw']
  works: css('p', 'font-size') !== '16px'
  also: [['1rem+2vw', 'calc(300%-1rem)'], ['1rem+2vw', '3rem -1vw']]
  quiet:
    - a.css: 'p { width: calc(-1 * var(--space-2x-4) * -2 + 1e-3px); margin: calc(1px) -2px; top: max(1px, -2px) }'
    - a.css: "p { width: calc((1px) +\n 2px) }"
    - a.scss: 'p { width: calc(1px+2px) }'

scrollbar-value:
  page: '<style>p { scrollbar-color: gray }</style><p>Hi</p>'
  fix: [gray, gray transparent]
  works: document.styleSheets[0].cssRules[0].style.length > 0
  also: [['color: gray', 'width: 8px']]
  quiet: [{a.css: 'p { scrollbar-color: var(--pair); scrollbar-color: auto; scrollbar-color: rgb(0 0 0) #fff; scrollbar-width: thin }'}]

line-clamp-display:
  page: '<style>p { width: 1em; line-height: 20px; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; display: block }</style><p>a b c d</p>'
  fix: [block, -webkit-box]
  works: box('p').height === 40
  quiet: [['display: block', 'display: block; display: -webkit-box'], ['clamp: 2', 'clamp: unset'], ['; display: block', '']]

field-sizing-fixed-height:
  page: '<style>textarea { field-sizing: content; height: 3lh }</style><textarea></textarea>'
  fix: [' height', ' min-height']
  works: "const before = box('textarea').height; $('textarea').value = 'a\\n'.repeat(9); return box('textarea').height > before"
  quiet: [['textarea {', 'input {'], [3lh, auto]]

highlight-property:
  page: '<style>::highlight(match) { font-weight: bold }</style><p>Hi</p>'
  fix: ['font-weight: bold', 'color: red']
  works: "css('p', 'font-weight', '::highlight(match)') !== '400' || css('p', 'color', '::highlight(match)') !== css('p', 'color')"
  quiet: [['font-weight: bold', 'background: yellow; text-decoration: underline']]

font-resets-size-adjust:
  page: '<style>p { font-size-adjust: 0.9; font: 1rem serif }</style><p>Hi</p>'
  fix: ['font-size-adjust: 0.9; font: 1rem serif', 'font: 1rem serif; font-size-adjust: 0.9']
  works: css('p', 'font-size-adjust') === '0.9'
  quiet: [['font: 1rem serif', 'font-size: 1rem'], ['0.9', 'none']]
