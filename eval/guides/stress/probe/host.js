// Measures the example against what a host page brings: its own words, links and colours.
const LONG_WORD = ' https://example.com/reports/quarterly_results_for_the_northern_region_final';
const LABEL_HOLDERS = 'a, button, label, li, td, th, p, h1, h2, h3, h4, figcaption';
const LINK_HOLDERS = 'p, li, td, th, div, h1, h2, h3, h4, figcaption, blockquote';
const VISUALLY_HIDDEN = 'position: absolute; width: 1px; height: 1px; margin: -1px; overflow: hidden; clip-path: inset(50%)';
const LINKS_ON_PAGE = 30;
const LEAST_CONTRAST = 2.5; // well under WCAG's 4.5, so that only text that is hard to make out counts

const hasOwnText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

// Paragraphs and headings in which one long word makes the page scroll sideways, though words may break.
function widenedByWords() {
  if (sideways().length) return [];
  return elements().filter((element) => element.matches('p, h1, h2, h3, h4') && isShown(element)).filter((element) => {
    const word = element.appendChild(new Text(LONG_WORD));
    const isTooWide = sideways().length > 0;
    word.remove();
    return isTooWide;
  }).map((element) => `a long word in ${nameOf(element)} widens the page`);
}

function isPinned(element) {
  return Boolean(element) && (['fixed', 'sticky'].includes(getComputedStyle(element).position) || isPinned(element.parentElement));
}

// Walks through a column of the page's own links, down and then up. Each must show once it has focus.
function coveredLinks() {
  const column = (document.querySelector('main') ?? copy()).appendChild(document.createElement('div'));
  column.innerHTML = '<a href="/more" style="display: block">A link of the page</a>'.repeat(LINKS_ON_PAGE);
  document.documentElement.style.scrollBehavior = 'auto';
  const faults = [...column.children, ...[...column.children].reverse()].flatMap((link) => {
    link.focus();
    const box = link.getBoundingClientRect();
    const onTop = [box.top + 1, box.bottom - 1].map((y) => document.elementFromPoint(box.left + 20, y));
    if (onTop.every((element) => !element)) return ['a focused link is out of view'];
    return onTop.every((element) => element !== link && isPinned(element)) ? [`${nameOf(onTop[0])} covers a focused link`] : [];
  });
  column.remove();
  return faults;
}

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

// The canvas blends the layers, and turns any colour space into sRGB.
function luminance(layers) {
  for (const colour of layers) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
  }
  const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

// The colours behind an element, from the page's own upwards. There are none to give if a picture is among them.
function coloursBehind(element) {
  if (!element) {
    const allowsDark = getComputedStyle(document.documentElement).colorScheme.includes('dark');
    return [allowsDark && matchMedia('(prefers-color-scheme: dark)').matches ? '#121212' : 'white'];
  }
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const behind = coloursBehind(element.parentElement ?? element.getRootNode().host);
  return behind && backgroundImage === 'none' ? [...behind, backgroundColor] : null;
}

function isFaint(colour, behind) {
  if (!behind) return false;
  const [ground, ink] = [behind, [...behind, colour]].map((layers) => luminance(layers) + 0.05);
  return Math.max(ground / ink, ink / ground) < LEAST_CONTRAST;
}

function faintText(candidates = elements()) {
  const isText = (element) => element instanceof HTMLElement && hasOwnText(element) && !element.matches(':disabled');
  return candidates.filter((element) => isText(element) && isShown(element))
    .filter((element) => isFaint(getComputedStyle(element).color, coloursBehind(element)))
    .map((element) => `the text of ${nameOf(element)} is too faint to read`);
}

// A colour that the example chose is the user's to change. One that it takes from the page must suit its background.
function faintInheritedText() {
  return faintText(elements().filter((element) => getComputedStyle(element).color === getComputedStyle(document.body).color));
}

// A link has the page's colour scheme, not the colour of the text around it.
function faintLinks() {
  const mayHoldLink = (element) => hasOwnText(element) && element.matches(LINK_HOLDERS) && !element.closest('a, button, [role=option]');
  return elements().filter((element) => mayHoldLink(element) && isShown(element)).filter((holder) => {
    const link = holder.appendChild(Object.assign(document.createElement('a'), { href: '/more', textContent: 'More' }));
    const isLost = faintText([link]).length > 0;
    link.remove();
    return isLost;
  }).map((holder) => `a link in ${nameOf(holder)} is too faint to read`);
}

// A ring outside a control is seen against the page. The browser's own ring has two colours, as has one with a shadow.
function faintRings() {
  return shownControls().filter((control) => {
    control.focus({ focusVisible: true });
    const { outlineStyle, outlineOffset, outlineColor, boxShadow } = getComputedStyle(control);
    const isPlainRing = !['none', 'auto'].includes(outlineStyle) && parseFloat(outlineOffset) >= 0 && boxShadow === 'none';
    return isPlainRing && isFaint(outlineColor, coloursBehind(control.parentElement));
  }).map((control) => `the focus ring of ${labelOf(control)} is too faint to see`);
}

// A label for screen readers is positioned absolutely, so it escapes a scroller or a clip that isn't positioned itself.
function escapingLabels() {
  const pageSize = () => `${document.documentElement.scrollWidth} ${document.documentElement.scrollHeight}`;
  const isClipped = (element) => element !== document.body
    && (getComputedStyle(element).overflow !== 'visible' || isClipped(element.parentElement ?? element.getRootNode().host));
  const holders = elements().filter((element) => element.matches(LABEL_HOLDERS) && isShown(element) && isClipped(element));
  return holders.filter((holder) => {
    const before = pageSize(), label = holder.appendChild(document.createElement('span'));
    label.style.cssText = VISUALLY_HIDDEN;
    const grows = pageSize() !== before;
    label.remove();
    return grows;
  }).map((holder) => `a visually hidden label in ${nameOf(holder)} makes the page bigger`);
}

// `hidden` works by a rule of the browser's, which any `display` of the example's beats. A dialog or popover is closed instead.
function unhideable() {
  const isTheHosts = (element) => element instanceof HTMLElement && element.getRootNode() === document
    && !element.matches('[hidden], dialog, [popover], [data-copy]');
  return elements().filter(isTheHosts).filter(isShown).filter((element) => {
    const { transition } = element.style;
    element.style.transition = 'none'; // or an exit transition would still show it
    element.hidden = true;
    const stays = getComputedStyle(element).display !== 'none';
    element.hidden = false;
    element.style.transition = transition;
    return stays;
  }).map((element) => `${nameOf(element)} still shows when it has hidden`);
}
