// Makes Chromium act as if it lacked the features in `lacking` (see lacking.py). A browser drops CSS that it can't
// parse, so giving a name the prefix "x-" has the same effect as not knowing it, in feature tests too.
(lacking) => {
  const anyOf = (names) => `(?:${names.join("|") || "(?!)"})`;
  const lacks = (syntax) => lacking.syntax.includes(syntax);
  const properties = new Set(lacking.properties);
  const SELECTOR = new RegExp(`(?<!\\\\):(${anyOf(lacking.selectors)})(?![\\w-])`, "g");
  const FUNCTION = new RegExp(`(?<![\\w-])${anyOf(lacking.functions)}\\(`, "g");
  const UNIT = new RegExp(`(?<=(?<![\\w#])\\d+)${anyOf(lacking.units)}\\b`, "g");
  // Comments, strings, escapes and URLs, which may hold braces; then the three marks that give CSS its structure.
  const PIECE = /\/\*[^]*?\*\/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\\.|url\([^)"']*\)|[{};]|[^{};"'\\/u]+|[^]/g;

  const selector = (text) => text.replace(SELECTOR, ":x-$1");

  function declaration(text) {
    return text.replace(/([\w-]+)(\s*:)([^]*)/, (_, name, colon, value) => {
      const keywords = lacking.values[name] ?? [];
      value = value.replace(/[\w-]+/g, (word) => (keywords.includes(word) ? `x-${word}` : word));
      value = value.replace(FUNCTION, "x-$&").replace(UNIT, "x$&");
      if (lacks("relativeColours")) value = value.replace(/(?<!gradient)\(\s*from\s/g, "(x-from ");
      return (properties.has(name) ? "x-" : "") + name + colon + value;
    });
  }

  function condition(text) {
    return text.replace(/selector\((?:[^()]|\([^()]*\))*\)|\([\w-]+\s*:(?:[^()]|\([^()]*\))*/g, (test) => {
      if (!test.startsWith("selector")) return declaration(test);
      return lacks("nesting") && test.includes("&") ? "selector(:x-nested)" : selector(test);
    });
  }

  function prelude(text, nested) {
    const atRule = /^\s*@([\w-]+)/.exec(text)?.[1];
    if (nested && lacks("nesting")) return "@x-nested";
    if (!atRule) return selector(text);
    if (atRule === "supports") return condition(text);
    const unknown =
      lacking.atRules.includes(atRule) ||
      (atRule === "media" && lacks("mediaRanges") && /[<>]/.test(text)) ||
      (atRule === "container" && lacks("styleQueries") && text.includes("style(")) ||
      (atRule === "container" && lacks("scrollStateQueries") && text.includes("scroll-state("));
    return unknown ? text.replace("@", "@x-") : text;
  }

  function stylesheet(css) {
    const openBlocks = []; // true for a style rule, and false for an at-rule
    let done = "";
    let pending = "";
    for (const piece of css.match(PIECE) ?? []) {
      if (piece === "{") {
        done += prelude(pending, openBlocks.includes(true)) + piece;
        openBlocks.push(!pending.trim().startsWith("@"));
        pending = "";
      } else if (piece === ";" || piece === "}") {
        done += (pending.trim().startsWith("@") ? pending : declaration(pending)) + piece;
        if (piece === "}") openBlocks.pop();
        pending = "";
      } else if (!piece.startsWith("/*")) {
        pending += piece;
      }
    }
    return done + declaration(pending);
  }

  function wrap(owner, name, change) {
    const original = owner[name];
    owner[name] = function (...args) {
      return original.apply(this, change(...args));
    };
  }

  function switchOffInScripts() {
    wrap(CSS, "supports", (...args) => [condition(`(${args.join(":")})`)]);
    wrap(CSSStyleSheet.prototype, "replaceSync", (css) => [stylesheet(css)]);
    wrap(window, "matchMedia", (query) => [lacks("mediaRanges") && /[<>]/.test(query) ? "not all" : query]);
    for (const name of ["querySelector", "querySelectorAll", "matches", "closest"]) {
      for (const owner of [Element.prototype, Document.prototype].filter((owner) => name in owner)) {
        wrap(owner, name, (text) => [selector(String(text))]);
      }
    }
    for (const name of lacking.events) {
      addEventListener(name, (event) => event.isTrusted && event.stopImmediatePropagation(), true);
      for (const owner of [window, Document.prototype, HTMLElement.prototype]) delete owner[`on${name}`];
    }
    for (const path of lacking.scripts) {
      const names = path.replace("_static", "").split(".");
      const member = names.pop();
      const owner = names.reduce((parent, name) => parent?.[name], window);
      if (!owner) continue;
      if (owner === Window) delete window[member];
      // The data marks a static member only in web APIs, and not in the language's own objects.
      if (!path.endsWith("_static") && owner.prototype) Reflect.deleteProperty(owner.prototype, member);
      if (member !== "name" && member !== "length") Reflect.deleteProperty(owner, member);
    }
  }

  function switchOffInInlineStyles() {
    function rewrite(element) {
      const before = element.getAttribute("style");
      if (before && stylesheet(before) !== before) element.setAttribute("style", stylesheet(before));
      if (element.localName !== "style" || rewritten.get(element) === element.textContent) return;
      element.textContent = stylesheet(element.textContent);
      rewritten.set(element, element.textContent);
    }
    const rewritten = new WeakMap();
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target instanceof Element) rewrite(target);
        for (const node of addedNodes) {
          if (node instanceof Element) [node, ...node.querySelectorAll("style, [style]")].forEach(rewrite);
        }
      }
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["style"] });
  }

  return { stylesheet, switchOff: () => [switchOffInScripts(), switchOffInInlineStyles()] };
}
