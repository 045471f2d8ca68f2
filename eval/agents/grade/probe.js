// Runs before a graded page's own scripts. It watches what they do, and gives graders their vocabulary.
(() => {
  const calls = new Set(), pending = new Set(), intervals = new Map(), handedOver = [], notices = [];
  let stirred = false;

  function spy(owner, name, label, after = () => {}) {
    if (!owner?.[name]) return;
    const seen = (result, args) => (calls.add(label), after(result, args), result);
    owner[name] = new Proxy(owner[name], {
      apply: (target, self, args) => seen(Reflect.apply(target, self, args), args),
      construct: (target, args, subclass) => seen(Reflect.construct(target, args, subclass), args),
    });
  }
  const hold = promise => {
    pending.add(promise);
    promise.then(() => pending.delete(promise), () => pending.delete(promise));
  };

  const listen = addEventListener.bind(window), later = setTimeout.bind(window);
  for (const type of ['animationstart', 'transitionrun']) listen(type, () => calls.add('animation'), true);
  listen('scroll', () => (stirred = true), true);
  listen('pageswap', event => (sessionStorage.__swapAnimated = Boolean(event.viewTransition)));

  const LONGEST_TIMER = 5000;  // longer ones dismiss or expire things; they don't finish the job in hand
  spy(window, 'setTimeout', 'setTimeout', (id, [, delay = 0]) => {
    if (delay > LONGEST_TIMER) return;
    pending.add(id);
    later(() => pending.delete(id), delay);
  });
  spy(window, 'setInterval', 'setInterval', (id, [, delay = 0]) => delay <= LONGEST_TIMER && intervals.set(id, delay));
  for (const name of ['clearTimeout', 'clearInterval']) {
    spy(window, name, name, (_, [id]) => (pending.delete(id), intervals.delete(id)));
  }
  spy(window, 'fetch', 'fetch', (response, [request, options]) => {
    hold(response);
    if (options?.signal || request instanceof Request) calls.add('fetch with signal');
  });
  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (body) {
    hold(new Promise(done => this.addEventListener('loadend', done)));
    send.call(this, body);
  };
  spy(EventTarget.prototype, 'addEventListener', 'listener', (_, [type]) => calls.add(`on${type}`));
  spy(Element.prototype, 'animate', 'animation');
  spy(Number.prototype, 'toLocaleString', 'NumberFormat');
  spy(URL, 'createObjectURL', 'createObjectURL');
  spy(DOMParser.prototype, 'parseFromString', 'DOMParser');
  spy(Element.prototype, 'setHTML', 'setHTML');
  spy(Document, 'parseHTML', 'setHTML');
  for (const owner of [Document.prototype, Element.prototype]) spy(owner, 'startViewTransition', 'startViewTransition');
  for (const owner of [Document.prototype, Element.prototype]) {
    spy(owner, 'ariaNotify', 'ariaNotify', (_, [text]) => notices.push({ textContent: String(text) }));
  }
  for (const name of ['write', 'writeText']) spy(window.Clipboard?.prototype, name, 'clipboard', hold);
  for (const name of ['NumberFormat', 'ListFormat', 'RelativeTimeFormat', 'Segmenter']) spy(Intl, name, name);
  for (const name of ['IntersectionObserver', 'EventSource', 'BroadcastChannel']) spy(window, name, name);

  // A headless browser has no share sheet and no save dialog.
  Navigator.prototype.share = async data => void (calls.add('share'), handedOver.push(data.url ?? data.text));
  Navigator.prototype.canShare = () => true;
  delete window.showSaveFilePicker;

  const box = element => element.getBoundingClientRect();
  const painted = element => Boolean(element?.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    && box(element).width > 1 && box(element).height > 1 && box(element).right > 0;
  const holds = (element, text) => element.textContent.replace(/\s+/g, ' ').toLowerCase().includes(text.toLowerCase());
  const holders = text => [...document.body.querySelectorAll(':not(script, style)')]
    .filter(element => holds(element, text) && ![...element.children].some(child => holds(child, text)));
  const opened = element => !element.matches('details:not([open])');
  const animating = () => document.getAnimations().some(animation => animation.timeline === document.timeline
    && animation.playState === 'running' && animation.effect.getComputedTiming().endTime < LONGEST_TIMER);

  window.__probe = {
    box,
    painted,
    handedOver,
    /** The innermost visible element that has this text. */
    seen: text => holders(text).find(element => painted(element) && opened(element)),
    announced: text => notices.some(notice => holds(notice, text))
      || holders(text).some(e => e.closest('[aria-live], [role=status], [role=alert], output')),
    used: label => calls.has(label),
    style: (element, pseudo) => getComputedStyle(element, pseudo),
    /** Whether the middle of the element is what a person would hit there. */
    onTop(element) {
      const { x, y, width, height } = box(element);
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    },
    animating,
    activity() {
      const busy = stirred || animating() || pending.size > 0 || document.readyState !== 'complete';
      stirred = false;
      return { busy, interval: Math.max(0, ...intervals.values()) / 1000 };
    },
  };
})();
