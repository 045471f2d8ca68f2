// What checks ask of a page: what a person can see and reach, and what a screen reader would say.
(() => {
  const LIVE = "[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log], output";
  const box = (element) => element.getBoundingClientRect();
  const isTiny = (element) => box(element).width <= 2 || box(element).height <= 2;

  function shown(element, { opaque = true } = {}) {
    if (!element.checkVisibility({ opacityProperty: opaque, visibilityProperty: true })) return false;
    if (isTiny(element) || box(element).right < -2000) return false;
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflow, position } = getComputedStyle(outer);
      if (overflow !== "visible" && isTiny(outer)) return false;
      if (position !== "fixed") continue;
      const { left, right, top, bottom } = box(outer);
      return right > 1 && bottom > 1 && left < innerWidth - 1 && top < innerHeight - 1;
    }
    return true;
  }

  /** What is drawn for a control: a restyled input is often hidden, and its label stands for it. */
  const face = (element) => (shown(element) ? element : ([...(element.labels ?? [])].find(shown) ?? element));

  /** The match that a person would use. A control that appears only under the pointer will do. */
  const pick = (elements) =>
    elements.find((element) => shown(face(element))) ?? elements.find((element) => shown(element, { opaque: false }));

  function isOnTop(element, x, y) {
    const hit = document.elementFromPoint(x, y);
    return element.contains(hit) || [...(element.labels ?? [])].some((label) => label.contains(hit));
  }

  /** Whether all of it is on screen, and neither clipped nor covered. */
  function inFullView(element) {
    const { pointerEvents } = element.style;
    element.style.pointerEvents = "auto";
    const whole = [...element.getClientRects()].every(({ left, right, top, bottom, width, height }) => {
      const [x, y] = [left + width / 2, top + height / 2];
      const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2], [x, y]];
      return edges.every((point) => isOnTop(element, ...point));
    });
    element.style.pointerEvents = pointerEvents;
    return whole && shown(element);
  }

  /** Where to click it, after scrolling to it if need be. */
  function point(control) {
    const element = face(control);
    const centre = () => {
      const { left, top, width, height } = element.getClientRects()[0];
      return [left + width / 2, top + height / 2];
    };
    if (!isOnTop(element, ...centre())) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    // A disabled control often lets the pointer through, and a person can still try it.
    return isOnTop(element, ...centre()) || getComputedStyle(element).pointerEvents === "none" ? centre() : null;
  }

  /** The box of the first `text` inside an element, however the markup divides it from its neighbours. */
  function textBox(element, text) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const start = walker.currentNode.data.indexOf(text);
      if (start < 0 || !shown(walker.currentNode.parentElement)) continue;
      const range = new Range();
      range.setStart(walker.currentNode, start);
      range.setEnd(walker.currentNode, start + text.length);
      return range.getBoundingClientRect().toJSON();
    }
    return null;
  }

  /** What a screen reader says of a control, besides its role and state. */
  function spoken(element) {
    const ids = ["labelledby", "describedby", "errormessage", "details"].flatMap(
      (name) => element.getAttribute(`aria-${name}`)?.split(/\s+/) ?? [],
    );
    const sources = [element, ...(element.labels ?? []), ...ids.map((id) => document.getElementById(id))];
    const attributes = ["aria-label", "aria-description", "title"].map((name) => element.getAttribute(name));
    return [...sources.map((source) => source?.textContent), ...attributes].join(" ");
  }

  const announcements = [];
  // Screen readers follow a live region only if it was there before its text. An alert is the exception.
  let followed = new Set();
  new MutationObserver((changes) => {
    const regions = [...document.querySelectorAll(LIVE)].filter((region) => !region.closest("[hidden]"));
    for (const region of regions) {
      const isNewAlert = !followed.has(region) && region.getAttribute("role") === "alert";
      const changed = followed.has(region) && changes.filter(({ target }) => region.contains(target));
      if (isNewAlert || (changed.length && region.getAttribute("role") !== "log")) announcements.push(region.textContent);
      else if (changed) announcements.push(...changed.flatMap((change) => [...change.addedNodes].map((node) => node.textContent)));
    }
    followed = new Set(regions);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: ["hidden"] });
  addEventListener("focusin", ({ target }) => {
    const dialog = target.closest?.("dialog, [role=alertdialog]");
    if (target instanceof Element) announcements.push(spoken(target), dialog ? spoken(dialog) : "");
  });
  Document.prototype.ariaNotify = Element.prototype.ariaNotify = (text) => void announcements.push(text);

  window.alert = (text) => (window.alerted = announcements.push(text));

  /** The element that a screen reader treats as focused. */
  function focused() {
    const active = document.activeElement;
    if (active === document.body || active.disabled) return null;
    return document.getElementById(active.getAttribute("aria-activedescendant")) ?? active;
  }

  const isMoving = () =>
    document.getAnimations().some(
      (animation) =>
        animation.playState === "running" &&
        animation.timeline === document.timeline &&
        animation.effect.getComputedTiming().endTime < 2000,
    );
  let scrolls = 0;
  addEventListener("scroll", () => scrolls++, true);

  window.probe = { shown, face, pick, inFullView, point, textBox, spoken, announcements, focused, isMoving, scrolls: () => scrolls };
})();
