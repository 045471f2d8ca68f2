import time

NATIVE = "PerformanceObserver.supportedEntryTypes.includes('visibility-state')"
BREAK = {"name === 'visible' ? total + end - startTime : total": "total + end - startTime"}
# Firefox's driver has a module map of its own, so the page must do the importing.
EXPOSE = """
const text = `import * as module from '${args[0]}'; window.${args[1]} = module;`;
document.head.append(Object.assign(document.createElement('script'), {type: 'module', text}));
"""
READ = "[window[args[0]].foregroundTime(), performance.now()]"
# The browser's list stops at 50 entries, and a full one ends with `hidden`.
GROWS_WITH_A_FULL_LIST = """
let now = 100;
const entries = Array.from({length: 50}, (_, index) => ({name: index % 2 ? 'hidden' : 'visible', startTime: index}));
const source = (await (await fetch('/example.js')).text()).replaceAll('export ', '');
const total = new Function('performance', source + ';return foregroundTime;')(
  {now: () => now, getEntriesByType: () => [...entries]});
const before = total();
now += 7;
return total() - before;
"""
ABSENCE = 0.5  # seconds


def look_away(page):
    if page.engine == "webkit":  # its driver's tabs all stay visible; a page in the back/forward cache doesn't
        page.run("setTimeout(() => { location.href = '/elsewhere'; }, 50);")
        page.until("location.pathname === '/elsewhere'")
        time.sleep(ABSENCE)
        page.run("setTimeout(() => history.back(), 50);")
    else:
        reading = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        time.sleep(ABSENCE)
        page.driver.close()
        page.driver.switch_to.window(reading)


def check(page):
    page.run(EXPOSE, "/example.js", "example")
    page.until("Boolean(window.example)")
    page.run("""
      window.flips = [];
      document.addEventListener('visibilitychange', () => window.flips.push(performance.now()));
    """)
    total_before, clock_before = page.js(READ, "example")
    look_away(page)
    hidden_at, shown_at = page.until("window.flips.length === 2 && window.flips")
    away = shown_at - hidden_at
    total, clock = page.js(READ, "example")
    assert abs((clock - clock_before) - (total - total_before) - away) < away / 2

    page.run(EXPOSE, "/example.js?late", "late")
    late_total, late_clock = page.until(READ, "late")
    started_hidden = page.js("window.late.startedHidden")
    if page.native:
        assert abs((late_total - total) - (late_clock - clock)) < away / 2
        assert started_hidden is False
    else:
        assert late_total < total
        assert started_hidden is None

    page.run("document.body.insertAdjacentHTML('afterbegin', '<p role=status>Saved</p>');")
    page.click("#show-time")
    assert page.text("[role=status]") == "Saved"
    assert page.text("#reading-time").endswith(" seconds")
    assert page.run(GROWS_WITH_A_FULL_LIST) == 7
