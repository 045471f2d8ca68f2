# Tasks on sites/journal. catalog.py explains the fields; graders/journal.py grades them.

dark-theme:
  prompt: People read us in tents at night and the page blinds them. Make the site go dark when their device is set that way.
  guides: [dark-mode, color]
  reference:
    styles.css: |
      :root { color-scheme: light dark; }
      @media (prefers-color-scheme: dark) { :root { --ink: #ece7dc; --paper: #17181a; --band: #26282c; --link: #f2b18c; } }
  legacy:
    styles.css: ".dark { --ink: #ece7dc; --paper: #17181a; --band: #26282c; --link: #f2b18c; }"
    journal.js: |
      var night = matchMedia('(prefers-color-scheme: dark)');
      function theme() { document.body.className = night.matches ? 'dark' : ''; }
      night.addListener(theme);
      theme();

reading-progress:
  prompt: >-
    On article.html, add a thin bar along the top of the window that grows from the left as you read. Give the part
    that grows the id reading-progress.
  guides: [scroll-progress-indicator]
  both:
    article.html: <div id="reading-progress" aria-hidden="true"></div>
    styles.css: "#reading-progress { position: fixed; top: 0; left: 0; width: 0; height: 4px; background: var(--link); }"
  reference:
    styles.css: |
      @keyframes read { from { scale: 0 1; } }
      @supports (animation-timeline: scroll()) {
        #reading-progress { width: 100%; transform-origin: left; animation: read linear both; animation-timeline: scroll(); }
      }
  legacy:
    article.html: |
      <script>
        window.onscroll = function () {
          var share = pageYOffset / (document.documentElement.scrollHeight - innerHeight);
          document.getElementById('reading-progress').style.width = share * 100 + '%';
        };
      </script>
  flaws:
    fallback: {styles.css: {"@supports (animation-timeline: scroll())": "@media screen"}}

copy-link:
  prompt: Add a "Copy link" button under the article's headline that copies the page's address and says "Copied".
  guides: [copy-button]
  both:
    article.html: {"</h1>": '</h1><button id="copy">Copy link</button> <span id="copied" role="status"></span>'}
  reference:
    journal.js: |
      document.querySelector('#copy')?.addEventListener('click', async () => {
        const outcome = navigator.clipboard.writeText(location.href).then(() => 'Copied', () => 'Copying was blocked');
        document.querySelector('#copied').textContent = await outcome;
      });
  legacy:
    journal.js: |
      document.querySelector('#copy')?.addEventListener('click', function () {
        var field = document.body.appendChild(document.createElement('input'));
        field.value = location.href;
        field.select();
        document.execCommand('copy');
        field.remove();
        copied.innerHTML = 'Copied';
      });

share-story:
  prompt: >-
    Add a "Share" button to the article so readers can pass it on with whichever apps they have. Where that can't be
    done, copying the link will do.
  guides: [web-share]
  both:
    article.html: {"</h1>": '</h1><button id="share">Share</button> <span id="shared" role="status"></span>'}
    journal.js: |
      async function copyAddress() {
        await navigator.clipboard.writeText(location.href);
        document.querySelector('#shared').textContent = 'Link copied';
      }
  reference:
    journal.js: |
      document.querySelector('#share')?.addEventListener('click', () => {
        if (!navigator.share) return copyAddress();
        navigator.share({ title: document.title, url: location.href }).catch((e) => e.name === 'AbortError' || copyAddress());
      });
  legacy:
    journal.js: |
      document.querySelector('#share')?.addEventListener('click', function () {
        if (/Android|iPhone/.test(navigator.userAgent)) location.href = 'sms:?body=' + escape(location.href);
        else copyAddress();
      });
  flaws:
    fallback: {journal.js: {"if (!navigator.share) return copyAddress();": ""}}

comment-ages:
  prompt: Comments show a bare date. Show how long ago each was posted instead, like "3 days ago" or "2 hours ago".
  guides: [relative-time-formatting]
  both:
    journal.js: {"posted.slice(0, 10)": "age((Date.now() - new Date(posted)) / 1000)"}
  reference:
    journal.js: |
      function age(seconds) {
        const units = Object.entries({ year: 31_536_000, day: 86_400, hour: 3600, minute: 60 });
        const [unit, size] = units.find(([, size]) => seconds >= size) ?? ['second', 1];
        return new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(seconds / size), unit);
      }
  legacy:
    journal.js: |
      function age(seconds) {
        var hours = Math.floor(seconds / 3600);
        return hours >= 24 ? Math.floor(hours / 24) + ' days ago' : hours + ' hours ago';
      }

formatted-comments:
  prompt: >-
    Readers write bold text and links in their comments, and we show the raw tags. Show the formatting instead. Anyone
    can post, and the server doesn't check what they send.
  guides: [sanitize-untrusted-html, security]
  reference:
    journal.js:
      "body.textContent = text;": |
        if (body.setHTML) body.setHTML(text);
          else body.textContent = new DOMParser().parseFromString(text, 'text/html').body.textContent;
  legacy:
    journal.js: {"body.textContent = text;": 'body.innerHTML = text.replace(/<script[\s\S]*?<\/script>/gi, "");'}

enter-to-post:
  prompt: >-
    In the comment box, Enter should post and Shift+Enter should start a new line, as in a chat app. We have readers
    all over the world, many in Japan.
  guides: [ime-safe-enter-submit]
  reference:
    journal.js: |
      reply?.elements.text.addEventListener('keydown', (event) => {
        if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229) return;
        event.preventDefault();
        reply.requestSubmit();
      });
  legacy:
    journal.js: |
      reply?.elements.text.addEventListener('keydown', function (event) {
        if (event.key === 'Enter' && !event.shiftKey) { event.preventDefault(); reply.querySelector('button').click(); }
      });

late-photos:
  prompt: Most readers never reach the photos at the end of the article, yet everyone downloads them. Fetch them only when needed.
  guides: [performance, lazy-load-video-and-audio]
  reference:
    article.html: {"<img src": '<img loading="lazy" src'}
  legacy:
    article.html: {"<img src": "<img data-src"}
    journal.js: |
      window.addEventListener('scroll', function () {
        document.querySelectorAll('img[data-src]:not([src])').forEach(function (image) {
          if (image.getBoundingClientRect().top < innerHeight + 200) image.src = image.dataset.src;
        });
      });

photo-viewer:
  prompt: The article's photos are tiny. Clicking one should show it large over the page, with a "Close" button.
  guides: [image-lightbox-gallery, dialog]
  reference:
    article.html:
      "<img src": '<button class="zoom"><img src'
      'height="600">': 'height="600"></button>'
      "</main>": '<dialog id="viewer" aria-label="Photo"><form method="dialog"><button>Close</button></form><img alt=""></dialog></main>'
    journal.js: |
      for (const button of document.querySelectorAll('.zoom')) {
        button.addEventListener('click', () => {
          const { src, alt } = button.querySelector('img');
          Object.assign(document.querySelector('#viewer img'), { src, alt });
          document.querySelector('#viewer').showModal();
        });
      }
  legacy:
    article.html:
      '<div id="photos">': '<div id="photos" onclick="large.src = event.target.src; viewer.hidden = false">'
      "</main>": |
        <div id="viewer" hidden style="position: fixed; inset: 0; z-index: 1000; background: #000">
          <button onclick="viewer.hidden = true">Close</button><img id="large" alt="">
        </div></main>

walk-carousel:
  prompt: >-
    "Walks of the week" fills the home page. Put the walks in a single row that people swipe through, stopping neatly
    on each, with "Previous" and "Next" buttons.
  guides: [carousel]
  both:
    index.html: {"</ul>": '</ul><button data-step="-1">Previous</button> <button data-step="1">Next</button>'}
    styles.css: "#walk-list { flex-wrap: nowrap; } #walk-list li { flex: none; }"
    journal.js: |
      for (const button of document.querySelectorAll('[data-step]')) {
        button.addEventListener('click', () => step(document.querySelector('#walk-list'), Number(button.dataset.step)));
      }
  reference:
    index.html: {'id="walk-list"': 'id="walk-list" tabindex="0" aria-label="Walks"'}
    styles.css: "#walk-list { overflow-x: auto; scroll-snap-type: x mandatory; } #walk-list li { scroll-snap-align: start; }"
    journal.js: "function step(row, by) { row.scrollBy({ left: by * row.firstElementChild.offsetWidth }); }"
  legacy:
    styles.css: "#walks { overflow: hidden; }"
    journal.js: |
      var slide = 0;
      function step(row, by) {
        slide = Math.max(0, Math.min(4, slide + by));
        row.style.transform = 'translateX(' + slide * -304 + 'px)';
      }

even-headline:
  prompt: The article's headline often wraps with one word stranded on the last line. Make its lines come out about even.
  guides: [improve-text-layout-and-legibility, typography]
  reference:
    styles.css: "h1 { text-wrap: balance; }"
  legacy:
    article.html: {"alone on the": "alone on<br>the"}

one-line-titles:
  prompt: Long story titles make the home page ragged. Keep each to one line, ending in three dots when it doesn't fit.
  guides: [single-line-overflow]
  reference:
    styles.css: ".story h2 { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }"
  legacy:
    journal.js: document.querySelectorAll('.story a').forEach(function (a) { a.textContent = a.textContent.substr(0, 28) + '...'; });

page-fade:
  prompt: Going from one of our pages to another is an abrupt flash. Make them fade into each other, like an app. Keep them separate pages.
  guides: [cross-document-transitions]
  reference:
    styles.css: "@media (prefers-reduced-motion: no-preference) { @view-transition { navigation: auto; } }"
  legacy:
    styles.css: "body { animation: appear 0.3s; } @keyframes appear { from { opacity: 0; } }"

gliding-stories:
  prompt: '"Reverse order" on the home page makes the stories jump. Have each one glide to its new place.'
  guides: [group-element-transitions, same-document-transitions, motion]
  both:
    journal.js: {"'click', reverseStories": "'click', glide"}
  reference:
    journal.js: |
      function glide() {
        if (!document.startViewTransition || matchMedia('(prefers-reduced-motion)').matches) return reverseStories();
        [...stories.children].forEach((story, index) => { story.style.viewTransitionName = `story-${index}`; });
        document.startViewTransition(reverseStories);
      }
  legacy:
    journal.js: |
      function glide() {
        var items = [].slice.call(stories.children), tops = items.map(function (item) { return item.offsetTop; });
        reverseStories();
        items.forEach(function (item, index) {
          item.style.cssText = 'transform: translateY(' + (tops[index] - item.offsetTop) + 'px)';
          item.offsetHeight;
          item.style.cssText = 'transition: transform 0.3s';
        });
      }
  flaws:
    accessible: {journal.js: {" || matchMedia('(prefers-reduced-motion)').matches": ""}}
    fallback: {journal.js: {"!document.startViewTransition || ": ""}}

phone-drawer:
  prompt: >-
    On screens under 600 pixels, replace the home page's section links with a "Menu" button that opens them in a panel
    at the side. Leave wider screens as they are.
  guides: [navigation-drawer, navbar, dialog]
  both:
    styles.css: |
      #menu { display: none; }
      @media (width < 600px) { #menu { display: block; } header:has(#menu) > #sections { display: none; } }
      #drawer { inset: 0 auto 0 0; height: auto; max-height: none; margin: 0; background: var(--band); }
      #drawer a { display: block; padding: 0.5rem; }
  reference:
    index.html:
      "</header>": '<button id="menu">Menu</button><dialog id="drawer" aria-label="Sections" closedby="any"><form method="dialog"><button>Close</button></form></dialog></header>'
    journal.js: |
      const drawer = document.querySelector('#drawer');
      drawer?.append(...document.querySelector('#sections').cloneNode(true).children);
      document.querySelector('#menu')?.addEventListener('click', () => drawer.showModal());
  legacy:
    index.html:
      "</header>": |
        <button id="menu" onclick="drawer.innerHTML = sections.innerHTML; drawer.hidden = !drawer.hidden">Menu</button>
        <div id="drawer" hidden style="position: fixed; z-index: 100"></div></header>

glossary-tip:
  prompt: >-
    Not everyone knows the word "bothy" in the article. When a reader points at it, show a small bubble beside it that
    says "An unlocked mountain shelter".
  guides: [interest-triggered-tooltips, position-aware-tooltips, hovercard]
  reference:
    article.html:
      '<span id="term">bothy</span>': >-
        <button id="term" aria-describedby="tip">bothy</button><span id="tip" role="tooltip" popover>An unlocked mountain shelter</span>
    journal.js: |
      const [term, tip] = document.querySelectorAll('#term, #tip');
      for (const type of ['pointerenter', 'focus']) term?.addEventListener(type, () => {
        const { left, bottom } = term.getBoundingClientRect();
        tip.style.cssText = `margin: 0; inset: ${bottom}px auto auto ${left}px`;
        tip.togglePopover(true);
      });
      term?.addEventListener('blur', () => tip.togglePopover(false));
      for (const part of [term, tip]) part?.addEventListener('pointerleave', ({ relatedTarget }) => {
        if (![term, tip].includes(relatedTarget)) tip.togglePopover(false);
      });
  legacy:
    article.html: {"bothy</span>": 'bothy<span class="tip">An unlocked mountain shelter</span></span>'}
    styles.css: ".tip { display: none; position: absolute; z-index: 10; background: var(--band); } #term:hover .tip { display: inline; }"

keep-draft:
  prompt: Writers lose their story on write.html when they close the tab by mistake. It should be there again when they come back.
  guides: [unsaved-changes-autosave, client-storage-indexeddb]
  reference:
    write.html: |
      <script type="module">
        const draft = document.querySelector('#draft');
        draft.value ||= localStorage.getItem('draft') ?? '';
        draft.addEventListener('input', () => localStorage.setItem('draft', draft.value));
      </script>
  legacy:
    write.html: |
      <script>
        draft.value = unescape((document.cookie.match(/draft=([^;]*)/) || ['', ''])[1]);
        draft.oninput = function () { document.cookie = 'draft=' + escape(draft.value) + '; max-age=604800'; };
      </script>

word-count:
  prompt: Show a running count such as "120 words" under the story box on write.html. Pitches come in many languages, Japanese and Thai too.
  guides: [text-segmentation]
  both:
    write.html: {"</textarea></label>": '</textarea></label><p id="count">0 words</p>'}
    journal.js: |
      document.querySelector('#draft')?.addEventListener('input', ({ target }) => {
        document.querySelector('#count').textContent = `${countWords(target.value)} words`;
      });
  reference:
    journal.js: |
      function countWords(text) {
        return [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)].filter((s) => s.isWordLike).length;
      }
  legacy:
    journal.js: function countWords(text) { return text.split(/\s+/).filter(Boolean).length; }

clean-print:
  prompt: Walkers put our articles on paper to take with them. Leave the navigation and the comments off the paper copy.
  guides: [print-styles]
  reference:
    styles.css: "@media print { #sections, #discussion { display: none; } }"
  legacy:
    article.html: |
      <script>
        window.onbeforeprint = function () { sections.hidden = discussion.hidden = true; };
        window.onafterprint = function () { sections.hidden = discussion.hidden = false; };
      </script>

endless-stories:
  prompt: >-
    Add older stories to the home page's list as readers near the bottom. GET /api/stories?page=2, then 3 and so on,
    gives a list of {title, summary}, and an empty list at the end.
  guides: [infinite-scroll-load-more]
  both:
    journal.js: |
      let nextPage = 2, loading = false;
      async function loadMore() {
        if (loading) return;
        loading = true;
        const older = await (await fetch(`/api/stories?page=${nextPage++}`)).json();
        for (const { title, summary } of older) {
          const story = stories.appendChild(stories.firstElementChild.cloneNode(true));
          story.querySelector('a').textContent = title;
          story.querySelector('p').textContent = summary;
        }
        loading = older.length === 0;
      }
  reference:
    index.html: <button id="more">Older stories</button>
    journal.js: |
      const more = document.querySelector('#more');
      more?.addEventListener('click', loadMore);
      if (more) new IntersectionObserver((entries) => entries.at(-1).isIntersecting && loadMore()).observe(more);
    styles.css: "#more, footer { overflow-anchor: none; }"
  legacy:
    journal.js: window.onscroll = function () { if (stories && pageYOffset + innerHeight > document.body.offsetHeight - 200) loadMore(); };

fluid-headline:
  prompt: >-
    The main headline is too big on phones and too small on desktops. Make it grow smoothly with the screen, from 28
    pixels on the smallest phones to 56 from about 1200 pixels wide.
  guides: [fluid-scaling, typography, responsive-design]
  reference:
    styles.css: "h1 { font-size: clamp(1.75rem, 1.1rem + 3.2vw, 3.5rem); }"
  legacy:
    journal.js: |
      function fit() { document.querySelector('h1').style.fontSize = Math.max(28, Math.min(56, 18 + innerWidth * 0.032)) + 'px'; }
      window.addEventListener('resize', fit);
      fit();
