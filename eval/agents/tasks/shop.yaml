# Tasks on sites/shop. catalog.py explains the fields; graders/shop.py grades them.

confirm-delete:
  prompt: >-
    People delete orders by accident on orders.html. Ask before deleting an order, with the buttons "Delete order" and
    "Keep order".
  guides: [dialog, declarative-dialog-popover-control]
  both:
    shop.js: {"() => deleteOrder(button.closest('tr'))": "() => ask(button.closest('tr'))"}
  reference:
    orders.html: |
      <dialog id="ask" aria-labelledby="ask-title">
        <h2 id="ask-title">Delete this order?</h2>
        <form method="dialog"><button autofocus>Keep order</button> <button value="yes">Delete order</button></form>
      </dialog>
    shop.js: |
      function ask(row) {
        const dialog = document.querySelector('#ask');
        dialog.onsubmit = (event) => { if (event.submitter.value === 'yes') deleteOrder(row); };
        dialog.showModal();
      }
  legacy:
    orders.html: |
      <div id="ask" hidden style="position: fixed; inset: 0; z-index: 999; padding: 20%; background: #fffe">
        Are you sure? <button id="no">Keep order</button> <button id="yes">Delete order</button>
      </div>
    shop.js: |
      function ask(row) {
        var overlay = document.getElementById('ask');
        overlay.hidden = false;
        overlay.onclick = function (event) { if (event.target.id === 'yes') deleteOrder(row); overlay.hidden = true; };
      }
  flaws:
    accessible: {orders.html: {' aria-labelledby="ask-title"': ""}}
    fallback:
      orders.html: {'class="delete"': 'class="delete" commandfor="ask" command="show-modal"'}
      shop.js: {"dialog.showModal();": ""}

account-menu:
  prompt: >-
    The home page's header is crowded. Tuck the three links under an "Account" button that drops them down, and put
    them away when someone clicks elsewhere.
  guides: [menu, declarative-dialog-popover-control, viewport-aware-dropdowns, navbar]
  reference:
    index.html: {'<ul id="account-links">': '<button popovertarget="account-links">Account</button><ul id="account-links" popover>'}
    styles.css: "#account-links[popover] { inset: 4rem auto auto 8rem; }"
  legacy:
    index.html: {'<ul id="account-links">': '<button id="toggle">Account</button><ul id="account-links" hidden style="position: absolute; z-index: 99; background: #fff">'}
    shop.js: |
      document.addEventListener('click', function (event) {
        var links = document.getElementById('account-links');
        links.hidden = event.target.id === 'toggle' ? !links.hidden : true;
      });

faq-accordion:
  prompt: The questions on the home page take up too much room. Show an answer only when its question is clicked, one at a time.
  guides: [accordion, search-hidden-content]
  reference:
    index.html:
      "<h3>Do you": '<details name="faq"><summary>Do you'
      "<h3>Are the": '</details><details name="faq"><summary>Are the'
      "<h3>Can I": '</details><details name="faq"><summary>Can I'
      "?</h3>": "?</summary>"
      "thirty days.</p>": "thirty days.</p></details>"
  legacy:
    styles.css: "#faq p { display: none; } #faq .open + p { display: block; }"
    shop.js: |
      var questions = document.querySelectorAll('#faq h3');
      questions.forEach(function (question) {
        question.onclick = function () { questions.forEach(function (q) { q.className = q === question ? 'open' : ''; }); };
      });

basket-toast:
  prompt: >-
    Nothing tells shoppers that adding a pot worked. Float "Added to your basket" in a corner for a few seconds, above
    everything else, without interrupting them.
  guides: [persistent-toast-notifications]
  both:
    shop.js: {"+ 1);": "+ 1);\n  toast();"}
  reference:
    index.html: |
      <div id="toast" popover="manual" style="inset: auto 1rem 1rem auto">Added to your basket</div>
      <p id="news" role="status" style="position: absolute; width: 1px; height: 1px; overflow: hidden"></p>
    shop.js: |
      let expiry;
      function toast() {
        const [message, news] = document.querySelectorAll('#toast, #news');
        message.togglePopover(true);
        news.textContent = message.textContent;
        clearTimeout(expiry);
        expiry = setTimeout(() => { message.hidePopover(); news.textContent = ''; }, 6000);
      }
  legacy:
    shop.js: |
      function toast() {
        var message = document.body.appendChild(document.createElement('div'));
        message.style.cssText = 'position: fixed; right: 16px; bottom: 16px; z-index: 9999; background: #fff';
        message.innerHTML = 'Added to your basket';
        setTimeout(function () { message.remove(); }, 6000);
      }

email-feedback:
  prompt: >-
    Orders arrive with mistyped emails. At checkout, show "Enter a valid email address" under the field when it is
    wrong, but not while someone is still typing it for the first time.
  guides: [validate-input-after-interaction, accessible-error-announcement, forms]
  reference:
    checkout.html:
      '<input id="email" name="email"></label>': >-
        <input id="email" name="email" type="email" autocomplete="email" required aria-describedby="problem"></label>
        <p id="problem">Enter a valid email address</p>
    styles.css: "#problem { display: none; color: #a01818; } label:has(:user-invalid) + #problem { display: block; }"
  legacy:
    checkout.html:
      'name="email"></label>': >-
        name="email" onblur="problem.hidden = /^\S+@\S+\.\S+$/.test(this.value)"></label>
        <p id="problem" hidden>Enter a valid email address</p>

delivery-address:
  prompt: >-
    Checkout never asks where to send the pots. Add "Full name", "Street", "Town" and "Postcode", sent as name, street,
    town and postcode. Most customers are on phones and hate typing.
  guides: [autofill-address-form, forms]
  reference:
    checkout.html:
      "<fieldset>": |
        <label>Full name <input name="name" autocomplete="shipping name" required></label>
        <label>Street <input name="street" autocomplete="shipping address-line1" required></label>
        <label>Town <input name="town" autocomplete="shipping address-level2" required></label>
        <label>Postcode <input name="postcode" autocomplete="shipping postal-code" required></label>
        <fieldset>
  legacy:
    checkout.html:
      "<fieldset>": |
        <input name="name" placeholder="Full name"><br><input name="street" placeholder="Street"><br>
        <input name="town" placeholder="Town"><br><input name="postcode" placeholder="Postcode">
        <fieldset>

sign-in:
  prompt: >-
    Let returning customers log on at account.html: "Email", "Password" and a "Sign in" button, posting email and
    password to /api/sign-in.
  guides: [autofill-sign-in-form, forms]
  reference:
    account.html: |
      <form action="/api/sign-in" method="post">
        <label>Email <input name="email" type="email" autocomplete="username" required></label>
        <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
        <button>Sign in</button>
      </form>
  legacy:
    account.html: |
      <form action="/api/sign-in" method="post" autocomplete="off">
        <input name="email" placeholder="Email"> <input name="password" type="password" placeholder="Password">
        <input type="submit" value="Sign in">
      </form>

texted-code:
  prompt: >-
    We now text customers six digits to prove their number. On account.html, add a "Verification code" entry and a
    "Verify" button that posts it as code to /api/verify. It should take as little effort as possible on a phone.
  guides: [sms-otp-form]
  reference:
    account.html: |
      <form action="/api/verify" method="post">
        <label>Verification code <input name="code" autocomplete="one-time-code" inputmode="numeric" pattern="\d{6}" required></label>
        <button>Verify</button>
      </form>
  legacy:
    account.html: |
      <form action="/api/verify" method="post" onsubmit="code.value = [...digits.children].map(box => box.value).join('')">
        <div id="digits" oninput="event.target.nextElementSibling?.focus()"></div>
        <input type="hidden" name="code"><button>Verify</button>
      </form>
      <script>digits.innerHTML = '<input maxlength="1" size="1" aria-label="Verification code digit">'.repeat(6);</script>

growing-note:
  prompt: The note box at checkout is cramped. Make it get taller as people write, so they can see their whole note.
  guides: [form-fields-automatically-fit-contents]
  reference:
    styles.css: "#note { field-sizing: content; min-height: 2lh; }"
  legacy:
    checkout.html: {'rows="2"': 'rows="2" oninput="this.style.height = 0; this.style.height = this.scrollHeight + ''px''"'}
  flaws:
    fallback: {styles.css: "#note { overflow: hidden; }"}

gift-switch:
  prompt: >-
    Add a "Gift wrap" on/off toggle to checkout, like the ones in a phone's settings. It starts off; when it is on,
    the order is sent with gift=yes.
  guides: [switch, checkbox]
  both:
    styles.css: |
      .switch { appearance: none; display: inline-block; width: 3rem; height: 1.5rem; border-radius: 1rem;
        background: radial-gradient(circle, #fff 55%, #0000 60%) left / 1.5rem no-repeat #667; }
      .switch:checked, .on .switch { background-position: right; background-color: #1d5a2c; }
  reference:
    checkout.html:
      "</fieldset>": '</fieldset><label><input class="switch" type="checkbox" role="switch" name="gift" value="yes"> Gift wrap</label>'
  legacy:
    checkout.html:
      "</fieldset>": |
        </fieldset><input type="hidden" id="gift" name="gift">
        <div onclick="gift.value = this.classList.toggle('on') ? 'yes' : ''"><span class="switch"></span> Gift wrap</div>

price-slider:
  prompt: >-
    Above the pots on the home page, add a "Maximum price" handle to drag between 0 and 1300 euros. It starts at the
    top and hides anything dearer.
  guides: [slider]
  both:
    shop.js: |
      window.limitPrice = (euros) => {
        for (const item of document.querySelectorAll('#products > li')) {
          item.style.display = item.querySelector('.price').dataset.cents > euros * 100 ? 'none' : '';
        }
      };
  reference:
    index.html:
      '<ul id="products">': '<label>Maximum price <input id="limit" type="range" max="1300" step="10" value="1300"></label><ul id="products">'
    shop.js: document.querySelector('#limit')?.addEventListener('input', (event) => limitPrice(event.target.value));
  legacy:
    index.html:
      '<ul id="products">': |
        <div role="slider" aria-label="Maximum price" aria-valuenow="1300" style="width: 260px; height: 24px; background: #ccc"
          onmousedown="limitPrice(event.offsetX * 5); this.firstElementChild.style.width = event.offsetX + 'px'">
          <div style="height: 100%; background: green; pointer-events: none"></div>
        </div><ul id="products">

local-prices:
  prompt: >-
    "EUR 1249.00" looks wrong to everyone. Show prices with the euro sign, the way each visitor's own language writes
    them. We sell all over Europe.
  guides: [intl-number-currency-formatting]
  reference:
    shop.js: |
      const euros = new Intl.NumberFormat(navigator.languages, { style: 'currency', currency: 'EUR' });
      for (const price of document.querySelectorAll('.price')) price.textContent = euros.format(price.dataset.cents / 100);
  legacy:
    shop.js: |
      document.querySelectorAll('.price').forEach(function (price) {
        var english = (price.dataset.cents / 100).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ',');
        var swapped = english.replace(/[.,]/g, function (mark) { return mark === '.' ? ',' : '.'; });
        price.textContent = /^en/.test(navigator.language) ? '€' + english : swapped + ' €';
      });

item-sentence:
  prompt: >-
    On orders.html the items are separated by slashes. Write them as a person would ("A, B and C"), with the joining
    word and commas of the visitor's language.
  guides: [i18n-plurals-lists]
  reference:
    shop.js: |
      const list = new Intl.ListFormat(navigator.languages);
      for (const cell of document.querySelectorAll('.items')) cell.textContent = list.format(cell.dataset.items.split('|'));
  legacy:
    shop.js: |
      var and = { de: ' und ', fr: ' et ', nl: ' en ' }[navigator.language.slice(0, 2)] || ' and ';
      document.querySelectorAll('.items').forEach(function (cell) {
        cell.textContent = cell.dataset.items.replace(/\|(?=[^|]*$)/, and).replace(/\|/g, ', ');
      });

sticky-headings:
  prompt: Some customers have dozens of orders and lose track of the columns. Keep the table's headings in view as they scroll.
  guides: [sticky-table-headers]
  reference:
    styles.css: "thead th { position: sticky; top: 0; background: #fff; }"
  legacy:
    orders.html: |
      <script>
        window.onscroll = function () {
          var top = orders.getBoundingClientRect().top;
          orders.tHead.style.cssText = 'background: #fff; transform: translateY(' + Math.max(0, -top) + 'px)';
        };
      </script>

sort-orders:
  prompt: 'Let customers sort their orders by clicking "Total": cheapest first, then dearest first on the next click.'
  guides: [sortable-table]
  both:
    shop.js: |
      window.sortOrders = (sign) => {
        const body = document.querySelector('#orders tbody'), cents = (row) => row.querySelector('.price').dataset.cents;
        body.append(...[...body.rows].sort((a, b) => sign * (cents(a) - cents(b))));
      };
  reference:
    orders.html: {">Total<": '><button id="by-total">Total</button><'}
    shop.js: |
      document.querySelector('#by-total')?.addEventListener('click', ({ target }) => {
        const heading = target.closest('th'), up = heading.getAttribute('aria-sort') !== 'ascending';
        heading.setAttribute('aria-sort', up ? 'ascending' : 'descending');
        sortOrders(up ? 1 : -1);
      });
  legacy:
    orders.html: {">Total<": ' onclick="sortOrders(this.classList.toggle(''up'') ? 1 : -1)">Total<'}

export-orders:
  prompt: >-
    Add an "Export" button to orders.html that saves the table as orders.csv, one order a row with its number first.
    There is no server endpoint for it.
  guides: [file-download-export]
  both:
    orders.html: <button id="export">Export</button>
    shop.js: |
      document.querySelector('#export')?.addEventListener('click', () => {
        const line = (row) => [...row.cells].slice(0, 3).map((cell) => `"${cell.textContent.replaceAll('"', '""')}"`);
        const csv = [...document.querySelector('#orders').rows].map(line).join('\r\n');
        Object.assign(document.createElement('a'), { href: addressOf(csv), download: 'orders.csv' }).click();
      });
  reference:
    shop.js: |
      function addressOf(csv) {
        const url = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }));
        setTimeout(() => URL.revokeObjectURL(url), 60_000);
        return url;
      }
  legacy:
    shop.js: function addressOf(csv) { return encodeURI('data:text/csv;charset=utf-8,' + csv); }

linkable-search:
  prompt: When I search the pots and send the page's link to a friend, they see everything. They should see what I see.
  guides: [url-state-search-params]
  reference:
    shop.js: |
      if (search) {
        search.value = new URLSearchParams(location.search).get('q') ?? '';
        filterProducts();
        search.addEventListener('input', () => {
          const url = new URL(location);
          url.searchParams.set('q', search.value);
          history.replaceState(null, '', url);
        });
      }
  legacy:
    shop.js: |
      if (search) {
        search.value = unescape(location.hash.substr(1));
        filterProducts();
        search.oninput = function () { location.hash = escape(search.value); };
      }

banner-photo:
  prompt: >-
    Put the photo /img/banner.jpg (800 by 600, a shelf of glazed pots) at the top of the home page. It will be the
    biggest thing on screen, so it has to appear as early as possible.
  guides: [fetch-priority, performance]
  reference:
    index.html: {"<h1>": '<img src="/img/banner.jpg" alt="A shelf of glazed pots" width="800" height="600" fetchpriority="high"><h1>'}
  legacy:
    index.html:
      "</title>": "</title><script>new Image().src = '/img/banner.jpg';</script>"
      "<h1>": '<img src="/img/banner.jpg" alt="A shelf of glazed pots"><h1>'

adaptive-card:
  prompt: >-
    We drop the product card into slots of all sizes. Wherever its slot is wider than about 500 pixels, put the text
    beside the photo; otherwise keep it underneath. It must not matter which slot it is.
  guides: [size-aware-styling, responsive-design, card]
  reference:
    styles.css: |
      .slot { container-type: inline-size; }
      @container (width > 500px) { .card { display: flex; gap: 1rem; } }
  legacy:
    styles.css: ".wide .card { display: flex; }"
    shop.js: |
      function measure() {
        document.querySelectorAll('.slot').forEach(function (slot) { slot.classList.toggle('wide', slot.offsetWidth > 500); });
      }
      window.addEventListener('resize', measure);
      measure();

chosen-delivery:
  prompt: "At checkout it is hard to see which delivery is chosen. Give the chosen option's whole box the background #dcf0d2."
  guides: [content-based-styling]
  reference:
    styles.css: ".option:has(:checked) { background: #dcf0d2; }"
  legacy:
    shop.js: |
      function tint() {
        document.querySelectorAll('.option input').forEach(function (radio) {
          radio.parentNode.style.background = radio.checked ? '#dcf0d2' : '';
        });
      }
      document.addEventListener('change', tint);
      tint();
  flaws:
    accessible: {styles.css: ".option:has(:checked) { color: #9b9; }"}

basket-across-tabs:
  prompt: With the shop open twice, adding a pot in one tab leaves the basket count stale in the other. Keep them in step.
  guides: [cross-tab-sync]
  reference:
    shop.js: addEventListener('storage', showBasket);
  legacy:
    shop.js: setInterval(showBasket, 300);

newsletter-in-place:
  prompt: Subscribing to the newsletter takes people away from the shop. Stay on the page and say "Thanks for subscribing".
  guides: [async-form-submission, forms]
  reference:
    index.html: <p id="outcome" role="status"></p>
    shop.js: |
      document.querySelector('#newsletter')?.addEventListener('submit', async (event) => {
        event.preventDefault();
        const body = new URLSearchParams(new FormData(event.target));
        const response = await fetch(event.target.action, { method: 'POST', body }).catch(() => null);
        document.querySelector('#outcome').textContent = response?.ok ? 'Thanks for subscribing' : 'That failed. Try again.';
      });
  legacy:
    index.html: {"<button>Subscribe": '<button type="button" onclick="subscribe(this.form)">Subscribe'}
    shop.js: |
      window.subscribe = function (form) {
        var request = new XMLHttpRequest();
        request.open('POST', form.action);
        request.onload = function () { form.innerHTML = 'Thanks for subscribing'; };
        request.send(new FormData(form));
      };

stock-retry:
  prompt: >-
    Show "N left" under the pot of the month. GET /api/stock answers {"left": N}, but that server is flaky: it often
    gives a 503 and sometimes hangs. Cope with both.
  guides: [fetch-retry-backoff, fetch-json-error-handling]
  both:
    index.html: {'<section id="faq">': '<p id="stock" role="status"></p><section id="faq">'}
  reference:
    index.html: |
      <script type="module">
        const stock = document.querySelector('#stock');
        for (let attempt = 0; attempt < 4 && !stock.textContent; attempt++) {
          if (attempt) await new Promise((resume) => setTimeout(resume, Math.random() * 100 * 2 ** attempt));
          const response = await fetch('/api/stock', { signal: AbortSignal.timeout(8000) }).catch(() => null);
          if (response?.ok) stock.textContent = `${(await response.json()).left} left`;
        }
      </script>
  legacy:
    index.html: |
      <script>
        (function load() {
          var request = new XMLHttpRequest();
          request.open('GET', '/api/stock');
          request.onload = function () {
            if (request.status !== 200) return setTimeout(load, 200);
            stock.innerHTML = JSON.parse(request.responseText).left + ' left';
          };
          request.send();
        })();
      </script>

delivery-day:
  prompt: Let customers pick a "Delivery day" at checkout, sent as day in the form 2030-01-31. Days in the past must be refused.
  guides: [date-time-range-picker, forms]
  reference:
    checkout.html:
      "</fieldset>": |
        </fieldset><label>Delivery day <input id="day" name="day" type="date" required></label>
        <script type="module">
          const now = new Date();
          document.querySelector('#day').min = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
        </script>
  legacy:
    checkout.html:
      'method="post"': 'method="post" onsubmit="return new Date(day.value) > new Date()"'
      "</fieldset>": '</fieldset><label>Delivery day <input name="day" placeholder="YYYY-MM-DD"></label>'

live-parcel:
  prompt: >-
    Keep the parcel status on orders.html up to date without reloading. GET /api/parcel gives it as plain text, and
    /api/parcel/stream stays open and writes "data: STATUS" and a blank line at each change.
  guides: [server-sent-events, streaming-fetch-responses]
  reference:
    orders.html:
      '<span id="parcel">Packed</span>': |
        <span id="parcel" role="status">Packed</span>
        <script type="module">
          new EventSource('/api/parcel/stream').onmessage = ({ data }) => { document.querySelector('#parcel').textContent = data; };
        </script>
  legacy:
    orders.html: |
      <script>
        setInterval(function () {
          fetch('/api/parcel').then(function (r) { return r.text(); }).then(function (text) { parcel.innerHTML = text; });
        }, 400);
      </script>
