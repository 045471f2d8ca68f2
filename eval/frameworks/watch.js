// Runs before the app in each page under test. It notes warnings, the server's nodes, and the listeners left on the page.
{
  // Session storage keeps the warnings of a page that the check has since reloaded.
  for (const level of ['warn', 'error']) {
    console[level] = (...args) => {
      sessionStorage.__warnings = `${sessionStorage.__warnings ?? ''}${args.map(String).join(' ')}\n`;
    };
  }

  // The document turns interactive before any module runs, so this is the page as the server sent it.
  document.addEventListener(
    'readystatechange',
    () => {
      window.serverNodes = [...document.querySelectorAll('#first > *, #second > *')];
      window.rootBeforeScripts = document.documentElement.cloneNode().outerHTML;
    },
    { once: true },
  );

  // Only the harness's scripts have been parsed so far. An app that hydrates <head> would take them for its own.
  for (const script of [...document.scripts]) script.remove();

  let listeners = [];
  const captures = (options) => Boolean(options?.capture ?? options === true);
  const forget = (target, type, listener, options) => {
    listeners = listeners.filter(
      (known) =>
        known.target !== target ||
        known.type !== type ||
        known.listener !== listener ||
        captures(known.options) !== captures(options),
    );
  };
  for (const target of [window, document]) {
    target.addEventListener = (type, listener, options) => {
      forget(target, type, listener, options);
      listeners.push({ target, type, listener, options });
      EventTarget.prototype.addEventListener.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      forget(target, type, listener, options);
      EventTarget.prototype.removeEventListener.call(target, type, listener, options);
    };
  }
  window.pageListeners = () =>
    listeners.filter(({ options }) => !options?.signal?.aborted && !options?.once).map(({ type }) => type);
}
