popovertarget-no-popover:
  page: '<button popovertarget="menu">Menu</button><div id="menu">Items</div>'
  fix: ['id="menu"', 'id="menu" popover']
  steps: [click button]
  works: $('div').matches(':popover-open')
  also:
    - ['<div id="menu">', '<div id="nav" popover>']
    - a.tsx: 'const A = () => <><button popoverTarget="menu" /><ul id="user-menu" role="menu" popover="auto" /></>'
    - a.tsx: 'const A = () => <><button popoverTarget={id} /><div id={id} /></>'
    - a.component.html: '<button [attr.popovertarget]="id"></button><div [id]="id"></div>'
  quiet:
    - ['</div>', '</div><script>menu.popover = "auto"</script>']
    - ['<div id="menu">Items</div>', '{% include "menu.html" %}']
    - a.tsx: 'const A = () => <button popoverTarget="menu" />'
    - {a.tsx: 'const A = () => <><button popoverTarget="m" /><p id="tip" popover="" /></>', b.tsx: 'const B = () => <Menu id="m" />'}
    - a.tsx: 'const A = () => <><button popoverTarget="m" /><div id="m" {...props} /></>'
    - a.vue: '<template><button popovertarget="m" /><Menu id="m" /></template>'

target-id-repeated:
  page: |
    <p><button popovertarget="menu">A</button><span id="menu" popover>Edit A</span></p>
    <p><button class="b" popovertarget="menu">B</button><span class="b" id="menu" popover>Edit B</span></p>
  fix: ['"b" popovertarget="menu', '"b" popovertarget="other', '"b" id="menu', '"b" id="other']
  steps: [click button.b]
  works: $('span.b').matches(':popover-open')
  also:
    - a.tsx: 'const A = () => rows.map(row => <li><button popoverTarget="menu" /><p id="menu" popover="auto" /></li>)'
    - a.svelte: '{#each rows as row}<button commandfor="ask" command="show-modal">A</button><dialog id="ask"></dialog>{/each}'
  quiet:
    - a.tsx: 'const A = () => rows.map(row => <li><button popoverTarget={row.id} /><p id={row.id} popover="auto" /></li>)'
    - a.tsx: 'const A = () => <>{rows.map(row => <button popoverTarget="menu" />)}<p id="menu" popover="auto" /></>'
    - a.svelte: '{#each rows as row}<button popovertarget="m-{row.id}">A</button><p id="m-{row.id}" popover></p>{/each}'

commandfor-no-target:
  page: '<button commandfor="confirm" command="show-modal">Delete</button><dialog id="ask">Sure?</dialog>'
  fix: [confirm, ask]
  steps: [click button]
  works: $('dialog').open
  quiet: [['</dialog>', '</dialog><script>ask.id = "confirm"</script>'], ['"confirm"', '"{{ id }}"']]

id-reference-with-hash:
  page: '<button popovertarget="#menu">Menu</button><div id="menu" popover>Items</div>'
  fix: ['#menu', menu]
  steps: [click button]
  works: shown('#menu')
  also: [{a.svelte: '<button commandfor="#ask" command="show-modal">Ask</button>'}]
  quiet: [{a.vue: '<template><Trigger popovertarget="#menu" /></template>'}]

invoker-not-a-button:
  page: '<a href="#" popovertarget="menu">Menu</a><div id="menu" popover>Items</div>'
  fix: ['<a href="#"', '<button', '</a>', '</button>']
  steps: ['click [popovertarget]']
  works: shown('#menu')
  also:
    - ['<a href="#"', '<div role="button"', '</a>', '</div>']
    - a.html: '<input type="button" commandfor="ask" command="show-modal">'
    - a.html: '<span interestfor="tip">?</span>'
  quiet:
    - a.html: '<input type="button" popovertarget="m"><a href="/" interestfor="m">?</a><x-button popovertarget="m"></x-button>'
    - a.tsx: 'const A = () => <Button popoverTarget="m" />'

invoker-submits-form:
  page: '<form onsubmit="return false"><button popovertarget="tip">Help</button></form><p id="tip" popover>Tip</p>'
  fix: ['<button', '<button type="button"']
  steps: [click button]
  works: shown('#tip')
  also: [{a.tsx: 'const A = () => <form><p><button commandfor="ask" command="close" /></p></form>'}]
  quiet:
    - ['<button', '<button type="submit"']
    - a.tsx: 'const A = () => <form><button popoverTarget="m" {...props} /></form>'

command-not-built-in:
  page: '<button commandfor="ask" command="open">Delete</button><dialog id="ask">Sure?</dialog>'
  fix: ['"open"', '"show-modal"']
  steps: [click button]
  works: $('dialog').open
  also: [['"open"', '"showModal"'], [' command="open"', '']]
  quiet:
    - ['"open"', '"--open"']
    - a.tsx: 'const A = () => <><button commandfor="a" command={name} /><button command="bold" /></>'

command-for-other-element:
  page: '<button commandfor="ask" command="toggle-popover">Delete</button><dialog id="ask">Sure?</dialog>'
  fix: [toggle-popover, show-modal]
  steps: [click button]
  works: shown('dialog')
  also: [{a.html: '<button commandfor="m" command="close">Close</button><div id="m" popover></div>'}]
  quiet: [['id="ask"', 'id="ask" popover'], [toggle-popover, --toggle]]

popover-toggled-twice:
  page: '<button popovertarget="tip" onclick="tip.togglePopover()">Help</button><p id="tip" popover>Tip</p>'
  fix: [' onclick="tip.togglePopover()"', '']
  steps: [click button]
  works: shown('#tip')
  also: [{a.tsx: 'const A = () => <button popoverTarget="m" onClick={() => ref.current?.showPopover()} />'}]
  quiet:
    - ['tip.togglePopover()', 'event.preventDefault(); tip.togglePopover()']
    - ['tip.togglePopover()', 'track()']

event-does-not-bubble:
  page: |
    <button commandfor="photo" command="--flip">Flip</button><p id="photo">Photo</p>
    <script>document.addEventListener('command', event => { event.target.hidden = true; });</script>
  fix: ['true; })', 'true; }, { capture: true })']
  steps: [click button]
  works: $('#photo').hidden
  quiet:
    - ['true; })', 'true; }, true)']
    - ['document.', 'photo.']
    - ['</script>', 'dispatchEvent(new CustomEvent("command"))</script>']
