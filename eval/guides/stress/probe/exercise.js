// Uses the copy's controls in turn, knowing nothing about the example, and reports what each one did.
const MAX_STEPS = 7, MAX_ALIKE = 2;
const MEASURES = {
  lopsided, unmarked, blankIcons, clashingNames, collapsed, crowded, sideways,
  widenedByWords, escapingLabels, coveredLinks, unhideable,
  faintText, faintInheritedText, faintLinks, faintRings,
};
const VALUES = {
  email: 'ada@example.com', url: 'https://example.com/', tel: '5550100', number: '3', range: '3', password: 'correct horse 42',
  date: '2030-01-15', time: '10:30', 'datetime-local': '2030-01-15T10:30', month: '2030-01', color: '#336699',
};

function commonestWord() {
  const words = shownText().join(' ').toLowerCase().match(/[a-z]{4,}/g) ?? ['word'];
  return Object.values(Object.groupBy(words, (word) => `_${word}`)).sort((a, b) => b.length - a.length)[0][0];
}

async function enter(field, value) {
  field.value = value;
  field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true, inputType: 'insertText', data: value }));
  await settle();
}

async function activate(control) {
  const { x, y } = control.getBoundingClientRect();
  control.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const now = control.getBoundingClientRect();
  if (now.x !== x || now.y !== y) await settle(); // or the scroll event would come after the click
  control.focus({ focusVisible: true });
  if (control.matches('select, textarea, input:not([type=checkbox], [type=radio], [type=submit], [type=button])')) {
    const word = commonestWord();
    const values = control.options ? [[...control.options].at(-1)?.value] : VALUES[control.type] ? [VALUES[control.type]] : ['an', word];
    for (const value of values) await enter(control, value);
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (!control.matches('[interestfor], [xinterestfor]')) {
    control.click();
    if (settings.impatient && control.matches('button:not(:disabled)')) control.click();
  }
  await settle();
}

function nextControl(used, shownBefore) {
  const kind = (control) => [control.localName, control.type, control.role, control.parentElement?.localName].join();
  const isUsable = (control) => !used.includes(control) && !control.disabled && !control.closest('[inert]')
    && (control.matches('button, input') || used.filter((other) => kind(other) === kind(control)).length < MAX_ALIKE);
  const modal = document.querySelector('dialog:modal');
  const usable = shownControls().filter(isUsable);
  if (modal && !usable.some((control) => modal.contains(control))) modal.close();
  // What the last step revealed comes first, before it can be hidden again.
  const reachable = usable.filter((control) => modal?.open ? modal.contains(control) : isShown(control));
  return reachable.find((control) => !shownBefore.includes(control)) ?? reachable[0];
}

function step(name, control, shownBefore = []) {
  const popups = elements().filter((element) => element.matches(':popover-open, dialog[open]') && !shownBefore.includes(element));
  return {
    control: name,
    text: shownText(),
    requests: probe.requests.map((request) => request.name),
    unsafe_requests: probe.requests.splice(0).filter((request) => !request.isRepeatable).map((request) => request.name),
    controls: shownControls().map(labelOf),
    hidden_controls: elements().filter((element) => element.matches(CONTROLS) && !isShown(element)).map(labelOf),
    popups: control ? popups.map((popup) => describePopup(popup, control)) : [],
  };
}

// What people add to an example without expecting it to matter.
function makeAdditions() {
  const add = (selector, where, markup) => {
    for (const element of document.querySelectorAll(selector)) element.insertAdjacentHTML(where, markup(element));
  };
  add('form', 'beforeend', () => '<input type="hidden" name="action" value="save">');
  add('[role=menu] > :first-child:not(:last-child)', 'afterend', () => '<hr>');
  add('p:not([id], [role], [class], :empty)', 'beforeend', (paragraph) => `<span hidden>${paragraph.textContent.replaceAll('<', '')}</span>`);
}
if (settings.additions) document.addEventListener('readystatechange', makeAdditions, { once: true });

async function addSecondCopy() {
  await settle();
  probe.requests.length = 0;
  copy().setHTMLUnsafe(settings.late);
  copy().previousElementSibling.scrollIntoView({ behavior: 'instant' }); // some examples wait until they are in view
  await import('/copy2.js').catch((error) => probe.errors.push(String(error)));
}

probe.exercise = async () => {
  if (settings.late) await addSecondCopy();
  stayOnPage();
  await settle();
  const found = Object.fromEntries(Object.keys(MEASURES).map((name) => [name, []]));
  const measure = () => settings.measures.forEach((name) => found[name].push(...MEASURES[name]()));
  const steps = [step('loading')], used = [];
  measure();
  probe.holding = Boolean(settings.release);
  let shown = elements().filter(isShown);
  for (let control; settings.exercise && used.length < MAX_STEPS && (control = nextControl(used, shown));) {
    for (const open of document.querySelectorAll(':popover-open:not([popover=manual])')) if (!open.contains(control)) open.hidePopover();
    used.push(control);
    shown = elements().filter(isShown);
    const name = labelOf(control);
    await activate(control);
    steps.push(step(name, control, shown));
    measure();
  }
  probe.holding = false;
  for (const release of settings.release === 'reversed' ? probe.held.reverse() : probe.held) {
    release();
    await settle();
  }
  if (settings.additions) {
    history.replaceState({ ...history.state, savedByAnotherScript: true }, '');
    await settle();
  }
  steps.push(step(settings.additions ? 'history.replaceState()' : 'the last reply'));
  return { steps, errors: probe.errors, found: { ...found, moving: [...probe.moving].map((name) => `${name} still moves`) } };
};
