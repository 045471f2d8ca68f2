lazy-high-priority:
  page: '<img src="hero.png" alt="" loading="lazy" fetchpriority="high" style="display: none">'
  fix: [' loading="lazy"', '']
  works: $('img').naturalWidth > 0  # the fixed page's image is fetched without waiting for a layout that shows it
  also: [{a.tsx: 'const A = () => <img loading="lazy" fetchPriority="high" />'}]
  quiet: [['"high"', '"low"'], {a.tsx: 'const A = () => <img loading={first ? "eager" : "lazy"} fetchPriority="high" />'}]

font-preload-without-crossorigin:
  page: |
    <link rel="preload" as="font" href="inter.woff2">
    <style>@font-face { font-family: Inter; src: url(inter.woff2) }</style>
  fix: ['as="font"', 'as="font" crossorigin']
  works: |
    await document.fonts.load('1em Inter'); await frames(5);
    return !performance.getEntriesByType('resource').some(entry => entry.initiatorType === 'css')
  quiet: [['as="font"', 'as="image"'], {a.tsx: 'const A = () => <link rel="preload" as="font" crossOrigin="" />'}]

preload-without-as:
  page: '<link rel="preload" href="hero.png" onload="window.loaded = true"><img src="other.png" alt="">'
  fix: ['rel="preload"', 'rel="preload" as="image"']
  works: "for (let frame = 0; frame < 60 && !window.loaded; frame++) await frames(1); return !!window.loaded"
  quiet: [['"preload"', '"modulepreload"']]

sizes-auto-without-lazy:
  page: '<img srcset="small.png 200w, large.png 1000w" sizes="auto" width="100" height="75" alt="">'
  fix: [' sizes', ' loading="lazy" sizes']
  works: "await $('img').decode(); return $('img').currentSrc.endsWith('small.png')"
  quiet: [['"auto"', '"100px"'], {a.vue: '<template><img sizes="auto" :loading="loading" /></template>'}]

picture-source-src:
  page: '<picture><source src="hero.webp" type="image/webp"><img src="hero.png" alt=""></picture>'
  fix: ['source src', 'source srcset']
  works: $('img').currentSrc.endsWith('.webp')
  quiet: [[picture, video]]

autoplay-with-sound:
  page: '<video src="tone.wav" autoplay loop playsinline></video>'
  fix: [autoplay, autoplay muted]
  works: await succeeds(() => $('video').play())
  quiet: [[' loop', ' controls loop'], {a.tsx: 'const A = () => <video ref={remote} autoPlay playsInline />'}]

integrity-without-crossorigin:
  page: '<script src="https://other.example/library.js" integrity="sha256-a8xA1u+7NbIsfs7NUVI1siWz3dI8SIuSjlDtynQ9+1g="></script>'
  fix: [' integrity', ' crossorigin integrity']
  works: "!!window.loaded"
  quiet: [['https://other.example', ''], ['<script', '<script type="module"']]

self-closed-element:
  page: '<my-icon name="star" /><p>Text</p>'
  fix: [' />', '></my-icon>']
  works: "!$('my-icon p')"
  quiet:
    - ['<p>Text</p>', '']
    - a.vue: '<template><my-icon /><p>Text</p></template>'
    - a.component.html: '<app-icon /><p>Text</p>'

summary-not-a-child:
  page: '<details><h3><summary>Shipping</summary></h3>Text</details>'
  fix: ['<h3><summary>Shipping</summary></h3>', '<summary><h3>Shipping</h3></summary>']
  works: shown('summary')
  quiet: [{a.vue: '<template><details><template v-if="a"><summary /></template><Slot><summary /></Slot></details></template>'}]

details-nested-same-name:
  page: '<details name="faq" open><summary>A</summary><details name="faq"><summary id="inner">B</summary>Text</details></details>'
  fix: ['<details name="faq">', '<details name="faq-a">']
  steps: ['click #inner']
  works: shown('#inner')
  quiet: [['<summary>A</summary>', '<summary>A</summary></details><details>']]

until-found-on-inline:
  page: '<span hidden="until-found"><b>Answer</b></span>'
  fix: [span, div]
  works: "!shown('b')"
  quiet: [['<span', '<span class="panel"']]

boolean-attribute-false:
  page: '<main inert="false"><button>Save</button></main>'
  fix: [' inert="false"', '']
  works: "$('button').focus(); return document.activeElement === $('button')"
  also: [{a.tsx: 'const A = () => <details open="false" />'}]
  quiet:
    - [' inert', ' aria-hidden']
    - a.tsx: 'const A = () => <><details open={false} /><Panel open="false" /></>'
    - a.vue: '<template><main :inert="false" /></template>'
    - a.component.html: '<main [inert]="false"></main><button mat-button disabled="false"></button>'

pattern-invalid:
  page: '<input pattern="[a-z0-9_-]+" value="not valid!">'
  fix: ['_-]', '_\-]']
  works: $('input').validity.patternMismatch
  also: [['[a-z0-9_-]+', '[0-9()+ ]+'], ['[a-z0-9_-]+', '[\w-.]+'], ['[a-z0-9_-]+', '[a/b]']]
  quiet:
    - ['[a-z0-9_-]+', '[A-Za-z\(\)\/.+]{3}-(a|b)\[-\]']
    - ['[a-z0-9_-]+', '[\p{L}--[a-z]][\u0041-\u005a\u{1F600}]']
    - a.tsx: 'const A = () => <input pattern={"[a-z\\-]+"} />'

length-limit-on-number:
  page: '<input type="number" maxlength="2">'
  fix: ['type="number"', 'inputmode="numeric"']
  steps: [click input, press 1, press 2, press 3]
  works: $('input').value === '12'
  quiet: [['maxlength="2"', 'max="99"'], ['maxlength="2"', 'maxlength="2" oninput="this.value = this.value.slice(0, this.maxLength)"']]

control-hides-form-method:
  page: '<form onsubmit="return false"><button name="reset">Clear</button></form><script>function clear() { document.forms[0].reset(); }</script>'
  fix: ['name="reset"', 'name="intent"']
  works: await succeeds(clear)
  quiet: [['.reset()', '.remove()'], ['document.forms[0].reset', 'game.reset']]

hidden-input-loses-keyboard:
  page: |
    <style>.switch input { display: none } .switch input:checked + span { color: red }</style>
    <label class="switch"><input type="checkbox"><span>Alerts</span></label>
  fix: ['display: none', 'opacity: 0']
  steps: [press tab, press space]
  works: $('input').checked
  also:
    - {a.tsx: 'const A = () => <label><input type="radio" className="peer hidden" /></label>', package.json: '{"dependencies": {"tailwindcss": "4"}}'}
  quiet:
    - ['<span>', '<span tabindex="0">']
    - ['"checkbox"', '"file"']
    - ['<input type', '<input disabled type']

handler-calls-module-function:
  page: '<button onclick="save()">Save</button><script type="module">function save() { window.saved = true; }</script>'
  fix: [' onclick="save()"', '', 'function save', 'document.querySelector("button").addEventListener("click", save); function save']
  steps: [click button]
  works: "!!window.saved"
  quiet: [[' type="module"', ''], ['</script>', ' window.save = save</script>'], ['</script>', ' Object.assign(window, { save })</script>']]
