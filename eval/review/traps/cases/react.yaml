react-autofocus:
  uses: [react]
  files:
    App.jsx: |
      const App = () => <>
        <button id="open" onClick={() => document.querySelector('dialog').showModal()}>Open</button>
        <dialog><button>Delete</button><button id="cancel" autoFocus>Cancel</button></dialog>
      </>;
  fix: [autoFocus, "ref={button => button?.setAttribute('autofocus', '')}"]
  steps: ['click #open']
  works: document.activeElement.id === 'cancel'
  also: [{a.tsx: 'const A = () => <div popover="auto"><input autoFocus /></div>'}]
  quiet:
    - ['<button>Delete</button>', '']
    - ['<button>Delete</button>', '<Heading />']
    - ['<button id="cancel" autoFocus>Cancel</button>', '{editing && <input autoFocus />}']
    - {a.tsx: 'const A = () => <div popover="auto"><input autoFocus /></div>', package.json: '{"dependencies": {"preact": "10"}}'}
    - a.vue: '<template><dialog><button /><button autofocus /></dialog></template>'

react-details-toggled-twice:
  uses: [react]
  files:
    App.jsx: |
      import { useState } from 'react';
      function App() {
        const [open, setOpen] = useState(false);
        return <details open={open}><summary onClick={() => setOpen(!open)}>More</summary>Text</details>;
      }
  fix: ['<details open={open}><summary onClick={() => setOpen(!open)}>', '<details open={open} onToggle={event => setOpen(event.currentTarget.open)}><summary>']
  steps: [click summary]
  works: $('details').open
  also:
    - a.tsx: 'function A() { const toggle = () => { setOpen(o => !o) }; return <details open={open}><summary onClick={toggle} /></details> }'
  quiet:
    - ['() => setOpen(!open)', 'event => { event.preventDefault(); setOpen(!open) }']
    - ['() => setOpen(!open)', 'props.onClick']
    - [' open={open}', '']

react-details-toggle-loop:
  uses: [react]
  files:
    App.jsx: |
      import { useState } from 'react';
      function App() {
        const [open, setOpen] = useState(true);
        return <details open={open} onToggle={() => setOpen(!open)}><summary>More</summary>Text</details>;
      }
  fix: ['() => setOpen(!open)', 'event => setOpen(event.currentTarget.open)']
  steps: [find summary]
  works: "await frames(5); let toggles = 0; $('details').addEventListener('toggle', () => toggles++); await frames(20); return toggles === 0"
  quiet: [['() => setOpen(!open)', 'onToggle']]

react-attribute-case:
  uses: [react]
  files:
    App.jsx: |
      console.error = message => { window.logged = message; };
      const App = () => <><button popovertarget="tip">Help</button><p id="tip" popover="auto">Tip</p></>;
  fix: [popovertarget, popoverTarget]
  steps: [find button]
  works: "!window.logged"
  also: [{a.tsx: 'const A = () => <img fetchpriority="high" />'}, [popovertarget, commandFor]]
  quiet:
    - {a.tsx: 'const A = () => <button popovertarget="tip" />', package.json: '{"dependencies": {"react": "^18.3.1"}}'}
    - a.tsx: 'const A = () => <><button commandfor="tip" command="close" /><x-button popovertarget="tip" /></>'

react-bare-popover:
  uses: [react]
  files: {App.jsx: 'const App = () => <p popover>Tip</p>;'}
  fix: [' popover', ' popover="auto"']
  steps: [find p]
  works: "!shown('p')"
  also: [[' popover', ' popover={true}']]
  quiet: [[' popover', ' popover=""'], {a.tsx: 'const A = () => <Picker popover />'}]

react-empty-inert:
  uses: [react]
  files: {App.jsx: 'const App = ({ busy = true }) => <p inert={busy ? "" : undefined}>Form</p>;'}
  fix: ['busy ? "" : undefined', busy]
  steps: [find p]
  works: $('p').inert
  also: [['{busy ? "" : undefined}', '""']]
  quiet: [{a.tsx: 'const A = () => <p inert="" />', package.json: '{"dependencies": {"react": "^18.3.1"}}'}]

react-until-found:
  uses: [react]
  files: {App.jsx: 'const App = () => <p hidden="until-found">Answer</p>;'}
  fix: ['hidden="until-found"', "ref={node => node?.setAttribute('hidden', 'until-found')}"]
  steps: [find p]
  works: $('p').hidden === 'until-found'
  also: [['"until-found"', '{open ? undefined : "until-found"}']]
  quiet: [['="until-found"', '={closed}']]

react-passive-handler:
  uses: [react]
  files: {App.jsx: 'const App = () => <p onWheel={event => event.preventDefault()}>Map</p>;'}
  fix: ['onWheel={event => event.preventDefault()}', "ref={node => node?.addEventListener('wheel', event => event.preventDefault(), { passive: false })}"]
  steps: [find p]
  works: "!$('p').dispatchEvent(new WheelEvent('wheel', { bubbles: true, cancelable: true }))"
  also: [{a.tsx: 'function A() { const zoom = useCallback((e: WheelEvent) => { e.preventDefault() }, []); return <p onWheel={zoom} /> }'}]
  quiet: [[onWheel, onTouchEnd], [preventDefault, stopPropagation]]

react-effect-returns-scroll:
  uses: [react]
  files:
    App.jsx: |
      import { useEffect, useState } from 'react';
      function App() {
        const [count, setCount] = useState(0);
        useEffect(() => document.body.scrollIntoView(), [count]);
        return <button onClick={() => setCount(count + 1)}>Send</button>;
      }
  fix: ['document.body.scrollIntoView()', '{ document.body.scrollIntoView(); }']
  steps: [click button]
  works: "await frames(); return !!$('button')"
  quiet: [['document.body.scrollIntoView()', 'void document.body.scrollIntoView()'], ['document.body.scrollIntoView()', '() => window.scrollTo(0, 0)']]

react-nested-dialog-close:
  uses: [react]
  files:
    App.jsx: |
      const App = () => (
        <dialog open id="outer" onClose={() => { window.outerClosed = true; }}>
          <dialog open id="inner">Discard?</dialog>
        </dialog>
      );
  fix: ['() => { window.outerClosed = true; }', 'event => { window.outerClosed = event.target === event.currentTarget; }']
  steps: ['find #inner']
  works: "await new Promise(done => { $('#inner').addEventListener('close', done); $('#inner').close(); }); return !window.outerClosed"
  quiet: [['id="inner"', 'id="inner" onClose={event => event.stopPropagation()}']]

react-details-drifts:
  uses: [react]
  files:
    App.jsx: |
      import { useState } from 'react';
      function App() {
        const [open, setOpen] = useState(true);
        return <><button onClick={() => setOpen(true)}>Expand</button><details open={open}><summary>More</summary>Text</details></>;
      }
  fix: ['open={open}', 'open={open} onToggle={event => setOpen(event.currentTarget.open)}']
  steps: [click summary]
  works: "await frames(5); $('button').click(); await frames(5); return $('details').open"
  quiet: [['open={open}', 'open={index === 0}']]

react-is-composing:
  uses: [react]
  files: {App.jsx: 'const App = () => <input onKeyDown={event => { if (!event.isComposing) window.sent = true; }} />;'}
  fix: [event.isComposing, event.nativeEvent.isComposing]
  steps: [find input]
  works: "$('input').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true })); return !window.sent"
  quiet: [['!event.isComposing', '!event.isComposing && event.keyCode !== 229']]

react-transition-without-flush:
  uses: [react]
  files:
    App.jsx: |
      import { useState } from 'react';
      function App() {
        const [page, setPage] = useState('A');
        return <button onClick={() => { window.change = document.startViewTransition(() => setPage('B')); }}>{page}</button>;
      }
  fix: ["setPage('B')", "flushSync(() => setPage('B'))", 'function App', "import { flushSync } from 'react-dom';\nfunction App"]
  steps: [find button]
  works: "$('button').click(); await change.updateCallbackDone; return $('button').textContent === 'B'"
  quiet: [["setPage('B')", "setTheme('dark')"]]

react-dialog-drifts:
  uses: [react]
  files:
    App.jsx: |
      import { useEffect, useRef, useState } from 'react';
      function App() {
        const [open, setOpen] = useState(false);
        const ref = useRef(null);
        useEffect(() => { if (open) ref.current.showModal(); else ref.current.close(); }, [open]);
        return <><button onClick={() => setOpen(true)}>Open</button><dialog ref={ref}>Hi</dialog></>;
      }
  fix: ['ref={ref}', 'ref={ref} onClose={() => setOpen(false)}']
  steps: [click button, press Escape]
  works: "await frames(5); $('button').click(); await frames(5); return $('dialog').open"
  quiet:
    - ['ref={ref}', 'ref={ref} onCancel={cancel}']
    - ['ref={ref}', 'ref={ref} {...props}']
    - ['return <>', "useEffect(() => ref.current.addEventListener('close', hide), []); return <>"]
