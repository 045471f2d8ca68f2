dialog-display:
  page: '<style>.confirm { display: flex }</style><dialog class="confirm">Delete?</dialog>'
  fix: ['.confirm {', '.confirm[open] {']
  works: "!shown('dialog')"
  also:
    - a.css: 'dialog { display: grid }'
    - a.css: 'dialog.sheet { display: grid }'
    - a.css: ':where(dialog) { display: grid }'
    - a.svelte: '<style>:global(dialog.sheet) { display: grid }</style>'
    - a.tsx: 'function A({ open }) { useEffect(() => { if (open) ref.current.showModal() }, [open]); return <dialog style={{ display: "flex" }} /> }'
    - ['flex', 'flex; position: relative']
    - a.scss: '.confirm { display: flex; &::backdrop { opacity: .5 } }'
    - a.vue: '<template><dialog id="d" /></template><style scoped>#d { display: flex }</style>'
    - a.svelte: '<dialog bind:this={dialog} style="display: flex">Hi</dialog>'
    - a.tsx: 'const A = () => <dialog style={{ display: "flex" }} />'
    - a.tsx: 'const Modal = styled.dialog`display: flex;`'
    - {a.tsx: 'import s from "./a.module.css"; const A = () => <dialog className={s.root} />', a.module.css: '.root { display: flex }'}
    - {a.tsx: 'import s from "./a.module.css"; const A = () => <dialog className={`${wide ? s.wide : ""} ${s.root} ${more}`} />', a.module.css: '.root { display: flex }'}
    - {a.component.html: '<dialog #d class="box"></dialog>', a.component.scss: '.box { display: flex }'}
    - {a.astro: '<dialog class="box"></dialog>', styles/site.css: '.box { display: flex }'}
  quiet:
    - ['</style>', '.confirm:not([open]) { display: none }</style>']
    - ['</style>', 'dialog:not([open]) { display: none }</style>']
    - ['flex', 'flex; visibility: hidden']
    - ['flex', 'none']
    - ['<dialog', '<dialog open']
    - ['dialog', 'div']
    - a.css: 'dialog form, dialog[open], dialog:modal, dialog::backdrop, dialog.is-open { display: flex }'
    - a.css: 'dialog { &[open] { display: flex } @media print { display: block } }'
    - a.css: 'article, aside, dialog, figure { display: block }'
    - a.tsx: 'const A = () => <div>{open && <dialog style={{ display: "flex" }} />}</div>'
    - a.tsx: 'function A({ open }) { if (!open) return null; return <dialog style={{ display: "flex" }} /> }'
    - {a.tsx: 'import s from "./a.module.css"; const A = () => <dialog className={`${open ? s.root : ""} root${size}`} />', a.module.css: '.root { display: flex }'}
    - a.tsx: 'function A() { useEffect(() => { ref.current.showModal() }, []); return <dialog style={{ display: "flex" }} /> }'
    - a.svelte: '<script>onMount(() => dialog.showModal())</script><dialog style="display: flex">Hi</dialog>'
    - a.svelte: '{#if open}<dialog style="display: flex">Hi</dialog>{/if}'
    - a.vue: '<template><dialog v-if="open" /></template><style>dialog { display: flex }</style>'
    - {a.tsx: 'import s from "./a.module.css"; const A = () => <dialog className={s.root} />', b.module.css: '.root { display: flex }'}
    - {a.vue: '<template><dialog class="modal" /></template>', b.vue: '<style scoped>.modal { display: flex }</style>'}

popover-display:
  page: '<style>#menu { display: grid }</style><div id="menu" popover>Menu</div>'
  fix: ['#menu {', '#menu:popover-open {']
  works: "!shown('#menu')"
  also:
    - a.css: '[popover] { display: flex }'
    - a.css: '.actions[popover] { display: flex }'
    - {a.scss: '.nav { &__menu { display: flex } }', a.tsx: 'const A = () => <ul className="nav__menu" popover="auto" />'}
    - a.css: '.tip { display: flex } .tip:popover-open { opacity: 1 }'
  quiet:
    - ['</style>', '[popover]:not(:popover-open) { display: none }</style>']
    - ['#menu { display: grid }', '@media (width > 40em) { #menu { display: grid } }']
    - ['grid', 'grid; position: static']
    - [' popover>', '>']

picker-display:
  page: |
    <style>select, ::picker(select) { appearance: base-select } ::picker(select) { display: flex }</style>
    <select><option>Tea</option></select>
  fix: ['} ::picker', '} select:open::picker']
  works: "css('select', 'display', '::picker(select)') === 'none'"
  quiet: [['::picker(select) { display', '::picker(select):popover-open { display']]

picker-without-base-select:
  page: '<style>select { appearance: base-select } ::picker(select) { color: red }</style><select><option>Tea</option></select>'
  fix: ['color: red', 'appearance: base-select; color: red']
  steps: [click select]
  works: "box('option').height > 0"
  quiet:
    - {a.css: '::picker(select) { color: red }', b.css: 'select, ::picker(select) { appearance: base-select }'}
    - a.css: '::picker(select) { color: red }'

hidden-top-layer:
  page: '<button popovertarget="tip">Help</button><p id="tip" popover hidden>Tip</p>'
  fix: [' hidden', '']
  steps: [click button]
  works: shown('#tip')
  quiet:
    - ['</p>', '</p><script>tip.hidden = false</script>']
    - a.tsx: 'const A = () => <p popover="auto" hidden={empty} />'

dialog-open-not-modal:
  page: '<style>dialog::backdrop { background: #0008 }</style><dialog open aria-modal="true">Delete?</dialog>'
  fix: [' open aria-modal="true">Delete?</dialog>', ' id="ask">Delete?</dialog><script>ask.showModal()</script>']
  works: $('dialog').matches(':modal')
  also:
    - a.tsx: 'const A = ({ open }) => <dialog open={open} className="backdrop:bg-black/50" />'
    - a.tsx: 'const A = ({ open }) => <dialog open={open} />'
    - a.vue: '<template><dialog :open="shown" /></template><style>dialog::backdrop { opacity: .5 }</style>'
  quiet:
    - a.html: '<dialog open>A note</dialog>'
    - a.tsx: 'const A = ({ open }) => <div className="overlay"><dialog open={open} aria-modal="true" /></div>'

show-modal-on-open-dialog:
  page: '<dialog id="ask" open>Delete?</dialog><script>ask.showModal()</script>'
  fix: [' open>', '>']
  works: $('dialog').matches(':modal')
  also:
    - a.tsx: 'function A({ open }) { useEffect(() => { if (open) ref.current.showModal() }); return <dialog ref={ref} open={open} /> }'
  quiet:
    - ['ask.showModal', 'ask.close(); ask.showModal']
    - ['</dialog>', '</dialog><dialog id="other"></dialog>']

popover-open-attribute:
  page: |
    <style>.tip { opacity: 0 } .tip[open] { opacity: 1 }</style>
    <button popovertarget="tip">Help</button><p id="tip" class="tip" popover>Tip</p>
  fix: ['[open]', ':popover-open']
  steps: [click button]
  works: css('#tip', 'opacity') === '1'
  also: [['.tip[open]', '[popover]:open'], {a.css: '[popover][open] { opacity: 1 }'}]
  quiet:
    - a.css: '[popover]:popover-open, [popover]:open { opacity: 1 }'
    - a.css: 'dialog[popover][open], .panel[open] { opacity: 1 }'

popover-value:
  page: '<button popovertarget="tip">Help</button><p id="tip" popover="true">Tip</p>'
  fix: ['"true"', '"auto"']
  steps: [click button, press escape]
  works: "!shown('#tip')"
  quiet:
    - ['"true"', '"MANUAL"']
    - a.vue: '<template><Picker popover="true" /><x-tip popover="top" /><p :popover="kind" /></template>'
    - a.html: '<a popover="Some help text" popover-trigger="mouseenter">?</a>'

dialog-method-outside-dialog:
  page: '<form method="dialog"><dialog id="ask"><button>Close</button></dialog></form><script>ask.showModal()</script>'
  fix: ['<form method="dialog"><dialog id="ask">', '<dialog id="ask"><form method="dialog">', '</dialog></form>', '</form></dialog>']
  steps: [click button]
  works: "!$('dialog').open"
  quiet: [{a.tsx: 'const A = () => <form method="dialog"><button>Close</button></form>'}]

cancel-is-validated:
  page: |
    <dialog id="ask"><form method="dialog"><input required><button>Save</button><button value="cancel">Cancel</button></form></dialog>
    <script>ask.showModal()</script>
  fix: ['value="cancel"', 'value="cancel" formnovalidate']
  steps: ['click [value=cancel]']
  works: "!$('dialog').open"
  also:
    - a.tsx: 'const A = () => <form><input required /><button value="cancel" formMethod="dialog">Cancel</button></form>'
  quiet:
    - [' required', '']
    - ['<form', '<form novalidate']
    - ['value="cancel"', 'value="cancel" type="button"']
    - ['value="cancel"', 'value="draft"']
