current-target-after-await:
  page: |
    <form><input value=""><button>Send</button></form>
    <script>document.forms[0].addEventListener('submit', async event => {
      event.preventDefault();
      window.sent = fetch('/echo');
      await sent;
      event.currentTarget.reset();
    });</script>
  fix: ['window.sent', 'const form = event.currentTarget; window.sent', 'event.currentTarget.reset', 'form.reset']
  steps: [click input, press a, press enter]
  works: "await sent; await frames(); return $('input').value === ''"
  also: [{a.tsx: 'async function submit(e: FormEvent): Promise<void> { try { await save(); e.currentTarget.reset() } finally {} }'}]
  quiet:
    - a.js: 'async function submit(e) { await save(new FormData(e.currentTarget)) }'
    - a.js: 'async function start() { await ready; form.onsubmit = e => { e.currentTarget.reset() } }'
    - a.js: 'async function submit(e) { if (busy) { await idle; return } e.currentTarget.reset() }'
    - a.js: 'async function submit(e) { const go = async () => await save(); e.currentTarget.reset() }'

prevent-default-after-await:
  page: |
    <input type="checkbox">
    <script>document.querySelector('input').addEventListener('click', async event => {
      await fetch('/echo');
      event.preventDefault();
    });</script>
  fix: ['event.preventDefault();', '', 'await fetch', 'event.preventDefault(); await fetch']
  steps: [click input]
  works: "!$('input').checked"
  quiet: [['await fetch', 'event.preventDefault(); await fetch']]

passive-listener-prevents:
  page: "<p>Map</p><script>document.addEventListener('wheel', event => { event.preventDefault(); });</script>"
  fix: ['; })', '; }, { passive: false })']
  works: "!$('p').dispatchEvent(new WheelEvent('wheel', { bubbles: true, cancelable: true }))"
  also: [{a.js: 'function drag(e) { e.preventDefault() } map.addEventListener("touchmove", drag, { passive: true })'}]
  quiet: [['document.add', 'map.add'], ['; })', '; }, options)'], ["'wheel'", "'keydown'"]]

awaited-for-each:
  page: '<script>async function saveAll(items) { let saved = 0; await items.forEach(async item => { await fetch(item); saved++; }); return saved; }</script>'
  fix: ['items.forEach(async item => { await fetch(item); saved++; })', 'Promise.all(items.map(async item => { await fetch(item); saved++; }))']
  works: await saveAll(['/echo']) === 1
  quiet: [['await items', 'items']]

copy-discarded:
  page: '<script>function ranked(scores) { scores.toSorted(); return scores; }</script>'
  fix: ['scores.toSorted(); return scores', 'return scores.toSorted()']
  works: ranked([2, 1])[0] === 1
  quiet: [{a.js: 'const sorted =\n  scores.toSorted(); const f = () => scores.toSorted(); scores.toSorted().forEach(show);'}]

date-style-with-fields:
  page: "<script>const label = date => date.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short', timeZoneName: 'short' });</script>"
  fix: ["timeStyle: 'short', timeZoneName: 'short'", "timeStyle: 'long'"]
  works: await succeeds(() => label(new Date()))
  quiet: [["timeZoneName: 'short'", "timeZone: 'UTC', hour12: false"], ['date.toLocaleString', 'describe']]

temporal-compared-with-operator:
  page: "<script>function overdue(text) { const due = Temporal.PlainDate.from(text); return due < Temporal.Now.plainDateISO(); }</script>"
  fix: ['due < Temporal.Now.plainDateISO()', 'Temporal.PlainDate.compare(due, Temporal.Now.plainDateISO()) < 0']
  works: await succeeds(() => overdue('2020-01-01'))
  quiet: [['due < Temporal.Now.plainDateISO()', 'due.year < Temporal.Now.plainDateISO().year']]

instant-plus-days:
  page: '<script>const tomorrow = () => Temporal.Now.instant().add({ days: 1 });</script>'
  fix: [instant, zonedDateTimeISO]
  works: await succeeds(tomorrow)
  also: [{a.ts: 'const now = Temporal.Instant.from(text); now.subtract({ months: 1 })'}]
  quiet: [[days, hours]]

plain-date-from-utc:
  page: '<script>const day = date => Temporal.PlainDate.from(date.toISOString());</script>'
  fix: ['Temporal.PlainDate.from(date.toISOString())', 'date.toTemporalInstant().toZonedDateTimeISO(Temporal.Now.timeZoneId()).toPlainDate()']
  works: await succeeds(() => day(new Date()))
  quiet: [[PlainDate, Instant], ['toISOString()', 'toISOString().slice(0, 10)']]
