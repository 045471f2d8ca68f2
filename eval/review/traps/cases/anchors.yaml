name-without-dashes:
  page: |
    <style>button { anchor-name: help; margin: 99px } p { position: absolute; position-anchor: help; top: anchor(bottom); margin: 0 }</style>
    <button>Help</button><p>Tip</p>
  fix: [': help', ': --help']
  works: box('p').top === box('button').bottom
  also: [{a.css: '.a { view-timeline-name: reveal }'}, {a.tsx: 'const A = () => <p style={{ anchorName: "help" }} />'}]
  quiet:
    - a.scss: '.a { anchor-name: none; position-anchor: auto; anchor-name: $name; anchor-name: var(--n); anchor-scope: all }'
    - a.tsx: 'const A = () => <p style={{ anchorName: name }} />'

anchored-but-not-positioned:
  page: |
    <style>button { anchor-name: --help; margin: 99px } .tip { position-anchor: --help; position-area: bottom; margin: 0 }</style>
    <button>Help</button><p class="tip">Tip</p>
  fix: ['.tip {', '.tip { position: absolute;']
  works: box('p').top === box('button').bottom
  also: [{a.css: '.tip { position: relative; top: anchor(bottom) }'}]
  quiet:
    - ['<p class', '<p popover class']
    - ['</style>', 'p { position: fixed }</style>']
    - ['class="tip"', 'class="tip absolute"']
    - a.css: '.tip { position-anchor: --help; position-area: bottom }'

anchor-outside-inset:
  page: |
    <style>button { anchor-name: --help; margin: 99px } p { position: absolute; margin: 0; margin-top: anchor(--help bottom) }</style>
    <button>Help</button><p>Tip</p>
  fix: [margin-top, top]
  works: box('p').top === box('button').bottom
  quiet: [{a.css: '.a { width: anchor-size(width); --edge: anchor(top); inset-block-start: anchor(end) }'}]

anchor-wrong-axis:
  page: |
    <style>button { anchor-name: --help; margin: 99px } p { position: absolute; margin: 0; top: anchor(--help right) }</style>
    <button>Help</button><p>Tip</p>
  fix: [right, bottom]
  works: box('p').top === box('button').bottom
  quiet: [{a.css: '.a { left: anchor(--top-bar right); top: anchor(center); inset: anchor(top) anchor(left) }'}]

anchored-popover-centred:
  page: |
    <style>button { anchor-name: --help } .tip { position-anchor: --help; top: anchor(bottom); left: anchor(left) }</style>
    <button popovertarget="tip">Help</button><p id="tip" class="tip" popover>Tip</p>
  fix: ['.tip {', '.tip { inset: auto;']
  steps: [click button]
  works: box('p').top === box('button').bottom
  quiet:
    - ['</style>', '* { margin: 0 }</style>']
    - ['.tip {', '.tip { margin: 4px 0;']
    - ['</style>', '[popover] { inset: unset }</style>']
    - [' popover>', '>']

anchor-name-repeated:
  page: |
    <style>.more { anchor-name: --more } [popover] { position-anchor: --more; position-area: bottom; margin: 0 }</style>
    <p><button class="more" popovertarget="a">A</button><span id="a" popover>Edit A</span></p>
    <p><button class="more" popovertarget="b">B</button><span id="b" popover>Edit B</span></p>
  fix: ['<style>', '<style>p { anchor-scope: --more } ']
  steps: [click button]
  works: box('#a').top === box('button').bottom
  also:
    - a.tsx: 'const A = () => rows.map(row => <li><button style={{ anchorName: "--more" }} /><p popover="auto" style={{ positionAnchor: "--more" }} /></li>)'
  quiet:
    - ['.more {', '.more:hover {']
    - [' popover>', '>']

position-try-property:
  page: |
    <style>button { anchor-name: --help } p { position: fixed; position-anchor: --help; position-area: top; position-try-fallbacks: --below; margin: 0 }
    @position-try --below { position-area: bottom; translate: 0 8px }</style><button>Help</button><p>Tip</p>
  fix: ['translate: 0 8px', 'margin-top: 8px']
  works: box('p').top === box('button').bottom + 8
  quiet: [['translate: 0 8px', 'inset-block-start: 0; max-height: 9em; justify-self: start']]
