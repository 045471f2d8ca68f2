multipart-content-type:
  page: |
    <script>const body = new FormData(); body.set('name', 'Ada');
    const send = () => fetch('/echo', { method: 'POST', headers: { 'Content-Type': 'multipart/form-data' }, body });</script>
  fix: [" headers: { 'Content-Type': 'multipart/form-data' },", '']
  works: (await send()).ok
  quiet: [['fetch(', 'axios('], ['form-data', 'form-data; boundary=x'], ['Content-Type', 'Accept']]

form-data-as-json:
  page: |
    <form><input name="name" value="Ada"></form>
    <script>function payload() { const data = new FormData(document.forms[0]); return JSON.stringify(data); }</script>
  fix: ['stringify(data)', 'stringify(Object.fromEntries(data))']
  works: payload().includes('Ada')
  also: [{a.ts: 'JSON.stringify(new FormData(form))'}]
  quiet:
    - a.ts: 'function a() { const data = new FormData(form) } function b(data) { JSON.stringify(data) }'
    - a.ts: 'const data = new FormData(form); function b(data) { JSON.stringify(data) }'
    - a.ts: 'JSON.stringify(new FormData(form).getAll("tag"))'

object-as-body:
  page: "<script>const send = () => fetch('/echo', { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: { name: 'Ada' } });</script>"
  fix: ["{ name: 'Ada' }", "JSON.stringify({ name: 'Ada' })"]
  works: (await send()).ok
  quiet:
    - ['fetch(', '$fetch(']
    - ['fetch(', 'api.fetch(']
    - a.ts: 'import fetch from "./api"; fetch(url, { body: { a: 1 } })'
    - a.ts: 'fetch(url, { body: JSON.stringify({ body: { a: 1 } }) })'

no-cors-response-read:
  page: |
    <script>async function load() {
      const response = await fetch('https://other.example/echo', { mode: 'no-cors' });
      return response.json();
    }</script>
  fix: [", { mode: 'no-cors' }", '']
  works: await succeeds(load)
  also: [{a.js: 'fetch(url, { mode: "no-cors" }).then(r => r.json())'}]
  quiet: [['response.json()', 'cache.put(url, response)'], ['https://other.example', '']]

cors-header-in-request:
  page: "<script>const load = () => fetch('https://other.example/echo', { headers: { 'Access-Control-Allow-Origin': '*' } });</script>"
  fix: [", { headers: { 'Access-Control-Allow-Origin': '*' } }", '']
  works: await succeeds(load)
  quiet: [{a.ts: 'new Response(body, { headers: { "Access-Control-Allow-Origin": "*" } })'}]

fetch-timeout-option:
  page: "<script>const load = () => fetch('/never', { timeout: 1 });</script>"
  fix: ['timeout: 1', 'signal: AbortSignal.timeout(1)']
  works: await Promise.race([load().catch(() => true), frames(30).then(() => false)])
  quiet: [{a.js: 'const fetch = require("node-fetch"); fetch(url, { timeout: 1 })'}]

timeout-is-not-abort-error:
  page: |
    <script>async function load() {
      try { await fetch('/never', { signal: AbortSignal.timeout(1) }); }
      catch (error) { return error.name === 'AbortError' ? 'Too slow' : 'Failed'; }
    }</script>
  fix: [AbortError, TimeoutError]
  works: await load() === 'Too slow'
  quiet: [['AbortSignal.timeout(1)', 'AbortSignal.any([signal, AbortSignal.timeout(1)])'], ["=== 'AbortError'", "=== 'AbortError' || error.name === 'TimeoutError'"]]

body-read-twice:
  page: |
    <script>async function reason(response) {
      try { return (await response.json()).message; } catch { return await response.text(); }
    }</script>
  fix: ['response.json()', 'response.clone().json()']
  works: await succeeds(() => reason(new Response('Bad gateway')))
  quiet: [['response.text()', 'other.text()'], ['try { return', 'try { check(response); return']]

chunk-decoded-alone:
  page: |
    <script>async function read(stream) {
      const reader = stream.getReader(), decoder = new TextDecoder();
      for (let text = ''; ;) {
        const { done, value } = await reader.read();
        if (done) return text;
        text += decoder.decode(value);
      }
    }</script>
  fix: ['decode(value)', 'decode(value, { stream: true })']
  works: "await read(new ReadableStream({ start(c) { c.enqueue(Uint8Array.of(0xc3)); c.enqueue(Uint8Array.of(0xa9)); c.close(); } })) === 'é'"
  quiet: [['decode(value)', 'decode(whole)'], {a.js: 'const { value } = await reader.read(); new TextDecoder().decode(value)'}]

search-param-encoded-twice:
  page: "<script>function link(query) { const url = new URL(location); url.searchParams.set('q', encodeURIComponent(query)); return url; }</script>"
  fix: ['encodeURIComponent(query)', query]
  works: link('a b').searchParams.get('q') === 'a b'
  quiet: [['url.searchParams', 'headers'], ['</script>', 'decodeURIComponent(params.get("q"))</script>']]
