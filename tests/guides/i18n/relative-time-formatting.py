NATIVE = "'RelativeTimeFormat' in Intl"
BREAK = {"dayNumber(date) - dayNumber(now)": "Math.trunc(hours / 24)"}
NOW = "2027-03-15T01:00:00"  # the day after New York's clocks go forward
CASES = {
    "2027-03-15T00:59:01": "now",
    "2027-03-15T01:00:20": "now",
    "2027-03-15T00:58:59": "1 minute ago",
    "2027-03-14T22:00:00": "3 hours ago",
    "2027-03-14T00:00:00": "yesterday",
    "2027-03-13T23:00:00": "2 days ago",
    "2027-03-15T01:05:00": "in 5 minutes",
    "2027-03-16T23:00:00": "tomorrow",
    "2027-03-08T12:00:00": "Mar 8, 2027",
}


def check(page):
    assert page.text("time").startswith("Mar ")
    if page.engine == "chromium":
        page.cdp("Emulation.setTimezoneOverride", timezoneId="America/New_York")
        page.goto()
    labels = """const {timeAgo} = await import('/example.js');
        return args[1].map(text => timeAgo(new Date(text), new Date(args[0])))"""
    assert page.run(labels, NOW, list(CASES)) == list(CASES.values())

    page.run("""$('p').insertAdjacentHTML('beforebegin', '<time data-relative datetime="never">Kept</time>');
        $('p time').dateTime = new Date(Date.now() - 2.5 * 36e5).toISOString();
        document.dispatchEvent(new Event('visibilitychange'))""")
    assert page.js("$$('time').map(time => time.textContent)") == ["Kept", "2 hours ago"]

    page.run("document.documentElement.lang = 'de'; await import('/example.js?german')")
    assert page.text("p time") == "vor 2 Stunden"

    page.run("$('p time').innerHTML = '<mark>vor</mark> 2 Stunden'")
    assert page.visible("mark"), "other new elements don't rewrite the labels"
    page.run("const row = $('p').cloneNode(true); row.lastChild.textContent = 'Old'; document.body.append(row)")
    assert page.js("$$('time').at(-1).textContent") == "vor 2 Stunden"

    page.run("""const body = document.body.cloneNode(true);
        body.querySelector('p time').textContent = 'Old';
        document.body = body""")
    assert page.text("p time") == "vor 2 Stunden", "a router can replace the body"
