tailwind-display:
  uses: [tailwindcss]
  page: '<link rel="stylesheet" href="app.css"><dialog class="m-auto flex gap-2">Delete?</dialog>'
  files: {app.css: '@import "tailwindcss";'}
  fix: [' flex', ' open:flex']
  works: "!shown('dialog')"
  also:
    - a.tsx: 'const A = () => <div popover="auto" className={cn("grid p-2", className)} />'
    - [' flex', ' sm:flex']
    - a.vue: '<template><dialog class="flex" :class="size" /></template>'
  quiet:
    - [' flex', ' flex not-open:hidden']
    - [' flex', ' flex invisible open:visible']
    - [' flex', ' flex-col']
    - ['"tailwindcss";', '"tailwindcss"; dialog:not([open]) { display: none }']
    - a.tsx: 'const A = () => <dialog className={`p-2 ${open ? "flex" : ""}`} />'
    - a.tsx: 'const A = () => <nav popover="auto" className="md:flex md:static" />'
    - {a.html: '<dialog class="flex"></dialog>', package.json: '{}'}

tailwind-dialog-margin:
  uses: [tailwindcss]
  page: '<link rel="stylesheet" href="app.css"><dialog class="rounded p-4">Delete?</dialog>'
  files: {app.css: '@import "tailwindcss";'}
  fix: [rounded, m-auto rounded]
  works: "$('dialog').showModal(); return box('dialog').left > 100"
  quiet:
    - [rounded, 'top-1/2 left-1/2']
    - [rounded, 'size-full']
    - [rounded, 'modal']
    - [rounded, 'dialog']
    - ['"tailwindcss";', '"tailwindcss"; @layer base { dialog { margin: auto } }']
    - ['"tailwindcss";', '"tailwindcss/utilities.css";']
    - {a.tsx: 'const A = () => <dialog className={cn("p-4", className)} />', app.css: '@import "tailwindcss";'}
    - {a.tsx: 'const A = () => <dialog className={className} />', app.css: '@import "tailwindcss";'}
  also:
    - {a.tsx: 'const A = () => <dialog className={cn("p-4", wide && "w-full")} />', app.css: '@import "tailwindcss";'}

tailwind-unlayered-reset:
  uses: [tailwindcss]
  page: '<link rel="stylesheet" href="app.css"><p class="p-4">Hi</p>'
  files: {app.css: '@import "tailwindcss"; * { margin: 0; padding: 0 }'}
  fix: ['* { margin: 0; padding: 0 }', '@layer base { * { margin: 0; padding: 0 } }']
  works: css('p', 'padding-top') === '16px'
  quiet: [['margin: 0; padding: 0', 'box-sizing: border-box'], ['@import "tailwindcss";', '@tailwind utilities;']]

reset-uncentres-dialog:
  page: '<style>* { margin: 0 } dialog { padding: 1em }</style><dialog id="ask">Delete?</dialog><script>ask.showModal()</script>'
  fix: ['padding: 1em', 'padding: 1em; margin: auto']
  also: [['dialog {', '.modal {', '<dialog', '<dialog class="modal"']]
  works: box('dialog').left > 100
  quiet:
    - ['* {', '*:not(dialog) {']
    - ['padding: 1em', 'top: 50%; left: 50%; translate: -50% -50%']
    - ['padding: 1em', 'width: 100%; height: 100%']
    - ['showModal', 'show']

tailwind-hidden:
  uses: [tailwindcss]
  page: '<link rel="stylesheet" href="app.css"><dialog class="m-auto hidden">Delete?</dialog>'
  files: {app.css: '@import "tailwindcss";'}
  fix: [' hidden', '']
  works: "$('dialog').showModal(); return shown('dialog')"
  quiet: [[' hidden', ' hidden open:flex'], [' hidden', ' overflow-hidden']]

tailwind-line-clamp-display:
  uses: [tailwindcss]
  page: '<link rel="stylesheet" href="app.css"><p class="block line-clamp-2 w-2">a b c d</p>'
  files: {app.css: '@import "tailwindcss";'}
  fix: ['block ', '']
  works: box('p').height === 48
  quiet: [['block ', 'md:block '], [line-clamp-2, line-clamp-none], [line-clamp-2, line-clamp-1 truncate]]
