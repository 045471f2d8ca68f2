starting-style-order:
  page: |
    <style>
    @starting-style { dialog[open] { opacity: 0 } }
    dialog[open] { opacity: 1; transition: opacity 9s }
    </style><dialog>Hi</dialog>
  fix: ['@starting-style { dialog[open] { opacity: 0 } }', '', '9s }', '9s } @starting-style { dialog[open] { opacity: 0 } }']
  works: "$('dialog').showModal(); return $('dialog').getAnimations().length > 0"
  also:
    - a.css: '.toast { @starting-style { opacity: 0 } opacity: 1; transition: opacity 1s }'
    - a.scss: '.toast { @starting-style { &.on { opacity: 0 } } &.on { opacity: 1 } }'
  quiet:
    - ['opacity: 1;', 'color: red;']
    - ['opacity: 0', 'opacity: 0 !important']
    - ['dialog[open] { opacity: 1;', 'dialog { opacity: 1;']
    - a.css: '.a { @starting-style { opacity: 0 } } @media (prefers-reduced-motion) { .a { opacity: 1 } }'

starting-style-specificity:
  page: |
    <style>
    dialog[open] { opacity: 1; transition: opacity 9s }
    @starting-style { dialog { opacity: 0 } }
    </style><dialog>Hi</dialog>
  fix: ['{ dialog {', '{ dialog[open] {']
  works: "$('dialog').showModal(); return $('dialog').getAnimations().length > 0"
  also: [{a.css: '.menu { &:popover-open { scale: 1 } @starting-style { scale: .9 } }'}]
  quiet:
    - ['dialog[open] {', 'dialog:where([open]) {']
    - ['dialog[open] {', 'dialog:hover {']
    - ['{ dialog {', '{ dialog, dialog[open] {']

display-transition-not-discrete:
  page: '<style>p { transition: opacity 9s, display 9s } p[hidden] { opacity: 0 }</style><p>Hi</p>'
  fix: ['display 9s', 'display 9s allow-discrete']
  works: "$('p').hidden = true; return shown('p')"
  quiet:
    - ['display 9s', 'display 9s; transition-behavior: allow-discrete']
    - ['display 9s', 'display var(--exit)']
    - ['display 9s', '--display 0s']
    - {a.css: '.a { transition: display 1s }', b.css: '* { transition-behavior: allow-discrete !important }'}

transition-resets-behavior:
  page: '<style>p { transition-behavior: allow-discrete; transition: all 9s } p[hidden] { opacity: 0 }</style><p>Hi</p>'
  fix: ['transition-behavior: allow-discrete; transition: all 9s', 'transition: all 9s; transition-behavior: allow-discrete']
  works: "$('p').hidden = true; return shown('p')"
  quiet: [['all 9s', 'all 9s allow-discrete'], ['allow-discrete;', 'allow-discrete !important;']]

animation-resets-timeline:
  page: |
    <style>body { height: 300vh } @keyframes grow { from { scale: 0 1 } }
    p { animation-timeline: scroll(); animation: grow linear both }</style><p>Progress</p>
  fix: ['animation-timeline: scroll(); animation: grow linear both', 'animation: grow linear both; animation-timeline: scroll()']
  works: css('p', 'scale') === '0 1'
  also:
    - a.tsx: 'const A = () => <p style={{ animationTimeline: "view()", animation: "fade linear" }} />'
    - a.scss: '.a { animation-range: entry; animation: fade linear; animation-timeline: view() }'
  quiet: [['animation: grow linear both', 'animation-name: grow'], ['scroll();', 'scroll() } b {']]

timeline-in-hidden-overflow:
  page: |
    <style>body { padding-block: 150vh } @keyframes fade { from { opacity: 0 } }
    .hero { overflow: hidden } .photo { height: 100px; animation: fade linear both; animation-timeline: view() }</style>
    <section class="hero"><div class="photo"></div></section>
  fix: [hidden, clip]
  works: "const before = css('.photo', 'opacity'); $('.hero').scrollIntoView({ block: 'center' }); await frames(); return css('.photo', 'opacity') !== before"
  also: [{a.scss: '.hero { overflow: hidden; .photo { animation-timeline: view() } }'}]
  quiet:
    - ['overflow: hidden', 'overflow: hidden; overflow: clip']
    - ['overflow: hidden', 'overflow-x: auto; overflow-y: hidden']
    - ['view()', 'scroll(root)']
    - ['<div class="photo"></div>', '<ul style="overflow: auto"><li class="photo"></li></ul>']
    - ['.hero {', 'body {']
    - a.scss: '.hero { overflow: hidden; .photo { animation-timeline: view() } } .sheet .hero { overflow-y: auto }'

transition-misses-individual-transform:
  page: '<style>p { transition: transform 9s } p:hover { scale: 1.1 }</style><p>Card</p>'
  fix: [transform, scale]
  steps: [hover p]
  works: $('p').getAnimations().length > 0
  also: [{a.scss: '.card { transition: transform .2s; &:hover { translate: 0 -2px } }'}]
  quiet:
    - ['transform 9s', 'transform 9s, all 1s']
    - ['scale: 1.1', 'scale: 1.1; transition: scale 1s']
    - ['scale: 1.1', 'scale: 1.1; transform: rotate(1deg)']
    - ['p:hover', 'p b']
    - ['p:hover', 'p:nth-child(2n)']

transition-to-auto:
  page: '<style>p { height: 0; overflow: clip; transition: height 9s } p.open { height: auto }</style><p>Panel</p>'
  fix: ['<style>', '<style>:root { interpolate-size: allow-keywords } ']
  works: "$('p').className = 'open'; return $('p').getAnimations().length > 0"
  also: [['</p>', '</p><script>window.tall = document.body.scrollHeight > 9</script>']]
  quiet:
    - ['</p>', '</p><script>panel.style.height = panel.scrollHeight + "px"</script>']
    - ['height: auto', 'height: auto; height: calc-size(auto, size)']
    - ['height 9s', 'max-height 9s']

unregistered-property-transition:
  page: '<style>p { --angle: 0deg; transition: --angle 9s } p.on { --angle: 90deg }</style><p>Ring</p>'
  fix: ['<style>', '<style>@property --angle { syntax: "<angle>"; inherits: false; initial-value: 0deg } ']
  works: "$('p').className = 'on'; return css('p', '--angle') !== '90deg'"
  quiet:
    - ['</p>', '</p><script>CSS.registerProperty({ name: "--angle", inherits: false })</script>']
    - ['transition: --angle 9s', 'transition: color var(--angle)']
    - ['--angle 9s', '--angle 9s allow-discrete']

property-rule-incomplete:
  page: |
    <style>@property --gap { syntax: "<length>"; inherits: false; initial-value: 1rem }
    p { margin-left: var(--gap) }</style><p>Hi</p>
  fix: [1rem, 16px]
  works: css('p', 'margin-left') === '16px'
  also: [['1rem', '16px', '"<length>"', '<length>'], ['1rem', 'var(--x)']]
  quiet: [['"<length>"', '"*"'], [1rem, 10vw]]
