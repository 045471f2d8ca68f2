// Runs before the example. It records what the example does, and makes time and the network repeatable.
const probe = window.__probe = { errors: [], requests: [], moving: new Set(), pointerTargets: new Set(), held: [] };
const realTimeout = setTimeout.bind(window), realClear = clearTimeout.bind(window), realFetch = fetch.bind(window);
const realNavigation = window.navigation;
const shortTimers = new Set(), openRequests = new Set();
let lastActivity = 0;
const noteActivity = () => { lastActivity = performance.now(); };

addEventListener('error', ({ message }) => probe.errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => probe.errors.push(String(reason)));
new MutationObserver(noteActivity).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

Math.random = () => 0.5;
window.alert = window.print = window.open = () => null;
window.confirm = () => true;

// A debounce passes at once. A long timer never fires, since it would land in a different step on each run.
window.setTimeout = (callback, delay = 0, ...rest) => {
  if (delay > 1000) return realTimeout(() => {});
  const id = realTimeout(() => { shortTimers.delete(id); noteActivity(); callback(...rest); }, delay / 20);
  shortTimers.add(id);
  return id;
};
window.clearTimeout = (id) => { shortTimers.delete(id); realClear(id); };

const listen = EventTarget.prototype.addEventListener;
EventTarget.prototype.addEventListener = function (type, ...rest) {
  if (this instanceof Element && ['click', 'pointerdown', 'mousedown'].includes(type)) probe.pointerTargets.add(this);
  return listen.call(this ?? window, type, ...rest);
};

const intercepted = new WeakSet(), intercept = NavigateEvent.prototype.intercept;
NavigateEvent.prototype.intercept = function (options) { intercepted.add(this); intercept.call(this, options); };

// Call this after the example has added its own listeners, so that it hears each event first.
function stayOnPage() {
  realNavigation.addEventListener('navigate', (event) => {
    if (!intercepted.has(event) && !event.destination.sameDocument) event.preventDefault();
  });
  addEventListener('submit', (event) => {
    if ((event.submitter?.formMethod || event.target.getAttribute('method')) !== 'dialog') event.preventDefault();
  });
}

const emptied = (value) => Array.isArray(value) ? []
  : value && typeof value === 'object' ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, emptied(item)]))
  : value;

async function reply(method, send) {
  if (settings.replies === 'offline') throw new TypeError('Failed to fetch');
  if (settings.replies === 'error') return new Response('<h1>Proxy error page</h1>', { status: 500 });
  const response = await send();
  if (!response.ok) return response;
  if (settings.replies === 'no content' && ['PUT', 'PATCH', 'DELETE'].includes(method)) return new Response(null, { status: 204 });
  const isJson = response.headers.get('Content-Type')?.startsWith('application/json');
  if (settings.replies === 'no rows' && method === 'GET' && isJson) return Response.json(emptied(await response.json()));
  return response;
}

window.fetch = async (resource, options = {}) => {
  const request = resource instanceof Request ? resource : { url: resource, method: 'GET' };
  const method = (options.method ?? request.method).toUpperCase(), signal = options.signal ?? request.signal;
  const isRepeatable = method !== 'POST' || new Headers(options.headers).has('Idempotency-Key');
  const record = { name: `${method} ${new URL(request.url, location).pathname}`, isRepeatable, start: performance.now() };
  probe.requests.push(record);
  openRequests.add(record);
  let response;
  try {
    response = await reply(method, () => realFetch(resource, options));
  } finally {
    openRequests.delete(record);
    noteActivity();
  }
  if (probe.holding) {
    await new Promise((resolve, reject) => {
      probe.held.push(resolve);
      signal?.addEventListener('abort', () => reject(signal.reason));
    });
  }
  signal?.throwIfAborted();
  return response;
};

// A page is still while its service worker starts, but the rest of its script may be waiting for that.
const WORKER_START_MS = 3000;
let workerStarted;
const register = ServiceWorkerContainer.prototype.register;
ServiceWorkerContainer.prototype.register = function (...options) {
  workerStarted = Promise.race([this.ready, new Promise((resolve) => realTimeout(resolve, WORKER_START_MS))]);
  return register.apply(this, options);
};

const MOVEMENT = ['transform', 'translate', 'scale', 'rotate', 'top', 'left', 'height', 'width', 'offsetDistance'];

function skipAnimations() {
  for (const animation of document.getAnimations()) {
    const { effect, timeline } = animation, { endTime } = effect.getComputedTiming();
    const keyframes = effect.getKeyframes(), isTimed = timeline === document.timeline;
    const moves = MOVEMENT.some((name) => new Set(keyframes.map((frame) => frame[name]).filter(Boolean)).size > 1);
    if (moves && !(endTime < 50)) probe.moving.add(nameOf(effect.target) + (effect.pseudoElement ?? ''));
    if (isTimed && endTime < Infinity && animation.playState === 'running') {
      animation.finish();
      noteActivity();
    }
  }
}

// Wait until the page has been still for `settings.quiet` ms. A page that is never still gets ten times that.
async function settle() {
  await workerStarted;
  noteActivity();
  const limit = lastActivity + 10 * settings.quiet;
  for (let frames = 0; frames < 2 || performance.now() < limit; frames++) {
    await new Promise(requestAnimationFrame);
    skipAnimations();
    const isWaiting = shortTimers.size || [...openRequests].some(({ start }) => performance.now() < start + 10 * settings.quiet);
    if (frames && !isWaiting && performance.now() - lastActivity >= settings.quiet) return;
  }
}
