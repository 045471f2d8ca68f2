// Reads what the copy under test shows.
const CONTROLS = 'a[href], button, summary, select, textarea, input:not([type=hidden], [type=file]), '
  + '[role=tab], [role=option], [role=treeitem], [role=switch]';
const STATES = ['aria-expanded', 'aria-pressed', 'aria-selected', 'aria-checked', 'aria-current', 'aria-busy', 'aria-invalid'];
const MAX_ELEMENTS = 400;

const copy = () => document.querySelector(`[data-copy="${settings.copy}"]`) ?? document.body;
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
const unnumbered = (text) => text.replaceAll('copy2-', '');
const nameOf = (element) => unnumbered(
  element.localName + (element.id ? `#${element.id}` : element.classList[0] ? `.${element.classList[0]}` : ''));
const labelOf = (element) =>
  `${element.localName} "${(element.textContent.trim() || element.ariaLabel || element.name || element.type || '').replace(/\s+/g, ' ').slice(0, 30)}"`;

// Everything but the other copy, since an example may move its own parts to the body.
function* descendants(parent) {
  for (const child of [...parent.shadowRoot?.children ?? [], ...parent.children]) {
    if (child.matches('[data-copy], [data-spacer]') && child !== copy()) continue;
    yield child;
    yield* descendants(child);
  }
}
const elements = () => descendants(document.body).take(MAX_ELEMENTS).toArray();
const shownControls = () => elements().filter((element) => element.matches(CONTROLS) && isShown(element));

function shownText() {
  return elements().filter(isShown).flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data.trim()),
    ...STATES.filter((name) => element.getAttribute(name) === 'true').map((name) => `[${name}]`),
    element.matches('input:checked') ? '[checked]' : '',
  ]).filter(Boolean).map((text) => unnumbered(text).replaceAll(location.port, '').replace(/\s+/g, ' ').slice(0, 80));
}

function describePopup(popup, control) {
  const box = popup.getBoundingClientRect(), from = control.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const gap = Math.max(box.left - from.right, from.left - box.right, box.top - from.bottom, from.top - box.bottom);
  const isCentred = Math.abs(box.left + box.right - clientWidth) < 20 && Math.abs(box.top + box.bottom - clientHeight) < 20;
  return {
    name: nameOf(popup),
    centred: isCentred,
    attached: !isCentred && !popup.matches(':modal') && gap > -8 && gap < 24,
    on_screen: box.left > -2 && box.top > -2 && box.right < innerWidth + 2 && box.bottom < innerHeight + 2,
  };
}

// Boxes whose left and right differ. In right-to-left text the two should trade places.
function lopsided() {
  const found = {};
  elements().forEach((element, index) => {
    const style = getComputedStyle(element), computed = element.computedStyleMap();
    if (style.direction !== getComputedStyle(document.body).direction) return;
    for (const property of ['margin-*', 'padding-*', 'border-*-width']) {
      const [left, right] = ['left', 'right'].map((side) => String(computed.get(property.replace('*', side))));
      const isSlight = Math.abs(parseFloat(left) - parseFloat(right)) <= 2; // as in the browser's own radio buttons
      if (left !== right && !isSlight) found[index + property] = `${nameOf(element)} keeps ${property} at ${left} and ${right}`;
    }
    if (['left', 'right'].includes(style.textAlign)) found[`${index}align`] = `${nameOf(element)} keeps text-align: ${style.textAlign}`;
  });
  return Object.values(found);
}

const PAINT = ['color', 'backgroundColor', 'backgroundImage', 'boxShadow', 'outline', 'borderTop', 'borderBottom', 'borderLeft',
  'fontWeight', 'textDecorationLine', 'content', 'opacity', 'translate', 'transform', 'rotate', 'display', 'stroke', 'fill'];

function paintOf(element) {
  return [null, '::before', '::after'].map((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    // Forced colours keep a background's alpha, so the page's own colour can come in two forms.
    return PAINT.map((name) => style[name]).join().replace(/rgba\(\d+, \d+, \d+, 0\)|rgb\(255, 255, 255\)/g, 'blank');
  }).join();
}

// Chosen items that look just like one that isn't chosen.
function unmarked() {
  const all = elements().filter(isShown);
  return ['aria-selected', 'aria-pressed', 'aria-checked', 'aria-current'].flatMap((state) => {
    const isOn = (element) => (element.getAttribute(state) ?? 'false') !== 'false';
    const looks = (element) => [element, ...element.children].map(paintOf).join() + paintOf(element.parentElement);
    return all.filter(isOn).filter((chosen) => {
      const peer = all.find((other) => !isOn(other) && other.localName === chosen.localName && other.role === chosen.role
        && (other.hasAttribute(state) || other.parentElement.parentElement === chosen.parentElement.parentElement));
      return peer && looks(peer) === looks(chosen);
    }).map((chosen) => `${nameOf(chosen)} doesn't show its ${state}`);
  });
}

// Icons that are a mask over a background of the page's own colour.
function blankIcons() {
  return elements().filter(isShown).flatMap((element) => ['', '::before', '::after'].filter((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    const isIcon = style.maskImage !== 'none' && (pseudo ? style.content === '""' : !element.hasChildNodes() && !element.src);
    return isIcon && style.backgroundImage === 'none' && style.backgroundColor === 'rgb(255, 255, 255)';
  }).map((pseudo) => `${nameOf(element)}${pseudo} is painted in the page's colour`));
}

// Names that must be unique, but that two elements hold in one scope.
function clashingNames() {
  const seen = [], clashes = [];
  for (const element of document.body.querySelectorAll('*')) {
    const style = getComputedStyle(element);
    for (const [property, scoping] of [['anchor-name', 'anchor-scope'], ['view-transition-name', 'view-transition-scope']]) {
      const name = style.getPropertyValue(property);
      if (['none', 'match-element', 'auto'].includes(name) || !isShown(element)) continue;
      let scope = element;
      while (scope && ['none', ''].includes(getComputedStyle(scope).getPropertyValue(scoping))) scope = scope.parentElement;
      if (seen.some((other) => other.name === name && other.scope === scope)) clashes.push(`two elements share ${property}: ${name}`);
      seen.push({ name, scope });
    }
  }
  return clashes;
}

function collapsed() {
  return [...copy().children].filter((element) => isShown(element) && element.textContent.trim() && element.offsetWidth < 2)
    .map((element) => `${nameOf(element)} has no width`);
}

function sideways() {
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth + 1 ? ['the page scrolls sideways'] : [];
}

// How far the contents of a box reach out of its sides.
function spill(element) {
  if (getComputedStyle(element).overflowX !== 'visible') return 0;
  const box = element.getBoundingClientRect();
  const inner = descendants(element).take(MAX_ELEMENTS).filter(isShown).map((each) => each.getBoundingClientRect());
  return inner.reduce((most, each) => Math.max(most, box.left - each.left, each.right - box.right), 0);
}

// Measures one part of the example while it shares a flex row with nothing but a neighbour that has these styles.
function beside(neighbour, part, measure) {
  const sheet = new CSSStyleSheet(), position = [...copy().children].indexOf(part) + 1;
  sheet.replaceSync(`[data-copy] { display: flex; } [data-copy]::before { ${neighbour} }
    [data-copy] > :not(:nth-child(${position})) { display: none !important; }`);
  document.adoptedStyleSheets.push(sheet);
  const result = measure(part);
  document.adoptedStyleSheets.pop();
  return result;
}

function crowded() {
  const isInFlow = (element) => isShown(element) && !['absolute', 'fixed'].includes(getComputedStyle(element).position);
  const sidebar = "content: ''; flex: 0 0 240px;", text = `content: '${'Some words. '.repeat(60)}';`;
  return (copy() === document.body ? [] : [...copy().children].filter(isInFlow)).flatMap((part) => [
    ...beside(sidebar, part, sideways).map(() => `${nameOf(part)} overflows beside a sidebar`),
    ...beside(text, part, spill) > spill(part) + 8 ? [`${nameOf(part)} is squeezed beside text`] : [],
  ]);
}
