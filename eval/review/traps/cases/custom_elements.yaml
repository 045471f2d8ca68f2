constructor-changes-element:
  page: |
    <script>customElements.define('x-tag', class extends HTMLElement {
      constructor() { super(); this.setAttribute('role', 'note'); }
    });</script>
  fix: ['constructor() { super();', 'connectedCallback() {']
  works: "!(document.createElement('x-tag') instanceof HTMLUnknownElement)"
  also: [["this.setAttribute('role', 'note')", 'this.innerHTML = `<b></b>`']]
  quiet:
    - ['this.setAttribute', 'this.attachShadow({ mode: "open" }).append']
    - ["this.setAttribute('role', 'note')", "this.onclick = () => this.setAttribute('on', '')"]
    - [HTMLElement, Widget]

attributes-not-observed:
  page: |
    <x-tag label="New"></x-tag>
    <script>customElements.define('x-tag', class extends HTMLElement {
      attributeChangedCallback(name, old, value) { this.textContent = value; }
    });</script>
  fix: ['HTMLElement {', "HTMLElement { static observedAttributes = ['label'];"]
  works: $('x-tag').textContent === 'New'
  quiet: [[HTMLElement, LitElement], {a.js: 'export class Base extends HTMLElement { attributeChangedCallback() {} }'}]

not-form-associated:
  page: |
    <script>customElements.define('x-rating', class extends HTMLElement {
      #internals = this.attachInternals();
      rate(stars) { this.#internals.setFormValue(stars); }
    });</script><x-rating></x-rating>
  fix: ['HTMLElement {', 'HTMLElement { static formAssociated = true;']
  works: await succeeds(() => $('x-rating').rate('5'))
  quiet: [[HTMLElement, FormControl]]

element-name-without-hyphen:
  page: "<script>const register = () => customElements.define('rating', class extends HTMLElement {});</script>"
  fix: ["'rating'", "'star-rating'"]
  works: await succeeds(register)
  quiet: [["'rating'", '`${prefix}rating`'], ["'rating'", "'x' + suffix"]]

shadow-root-in-inner-html:
  page: |
    <p></p><script>document.querySelector('p').innerHTML = `<span><template shadowrootmode="open">Hi</template></span>`;</script>
  fix: ['innerHTML = `', 'setHTMLUnsafe(`', '`;', '`);']
  works: "!!$('span').shadowRoot"
  quiet: [[' shadowrootmode="open"', '']]
