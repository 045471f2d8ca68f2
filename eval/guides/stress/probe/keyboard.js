// Watches real key presses: where focus lands, and whether it can be seen there.
const reached = new Set(), keyboardFaults = [];
const resting = new Map();
const isTabStop = (element) => element.tabIndex >= 0 && !element.disabled && !element.closest('[inert]');
const surroundings = (element) => [element, element.parentElement, element.parentElement?.parentElement,
  element.nextElementSibling, element.firstElementChild].filter(Boolean).map(paintOf).join();

addEventListener('keyup', () => {
  let focused = document.activeElement;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  reached.add(focused);
  if (!resting.has(focused) || !focused.matches(':focus-visible')) return;
  skipAnimations();
  const hasCaret = focused.matches(':read-write, video, audio, iframe');
  if (!hasCaret && resting.get(focused) === surroundings(focused)) keyboardFaults.push(`${labelOf(focused)} doesn't show its focus`);
}, true);

// Returns how many presses of Tab should pass every stop.
probe.startTabbing = () => {
  const stops = elements().filter((element) => isShown(element) && isTabStop(element));
  for (const element of stops) if (element !== document.activeElement) resting.set(element, surroundings(element));
  return stops.length;
};

const menuButtons = () => shownControls().filter((control) => control.popoverTargetElement?.role === 'menu');
const menuItems = (menu) => [...menu.querySelectorAll('[role^=menuitem]')].filter(isShown);
let openMenuItems = [];

// Opens the first menu as a user's copy would be, with a separator. Returns how many arrow presses pass every item.
probe.openMenu = async () => {
  const [button] = menuButtons();
  if (!button) return 0;
  button.focus();
  button.click();
  await settle();
  openMenuItems = menuItems(button.popoverTargetElement);
  return openMenuItems.length + 1;
};

probe.keyboardFaults = () => {
  const hasKeyboardWay = (element) => element.closest('label, dialog, [popover], [tabindex], [aria-hidden=true], [role=listbox]')
    || [element, ...descendants(element)].some((part) => isTabStop(part) || part.matches(CONTROLS));
  const pointerOnly = [...probe.pointerTargets].filter((element) => element.isConnected && isShown(element) && !hasKeyboardWay(element));
  return [
    ...keyboardFaults,
    ...pointerOnly.map((element) => `${nameOf(element)} listens to the pointer, but can't take focus`),
    ...openMenuItems.filter((item) => !reached.has(item)).map((item) => `the arrow keys never reach ${labelOf(item)}`),
  ];
};
