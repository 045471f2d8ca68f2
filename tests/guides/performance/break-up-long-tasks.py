NATIVE = "globalThis.scheduler?.yield"
BREAK = {"n / limit;\n      await scheduler.yield();": "n / limit;\n      await Promise.resolve();"}


def check(page):
    page.run("""
      window.painted = [];
      const note = () => { window.painted.push($('progress').value); requestAnimationFrame(note); };
      note();
    """)
    page.click("#start")
    page.until("window.painted.some(value => value > 0 && value < 1)")

    page.run("$('input').value = 1e10;")
    page.click("#start")
    page.until("$('progress').value < 0.01")
    page.click("#stop")
    page.until("$('[role=status]').textContent === 'Stopped'")

    page.run("$('input').value = 100000;")
    page.click("#start")
    page.until("$('[role=status]').textContent === '9592 primes'")

    # Without the API, an element whose id is "scheduler" takes its name.
    page.run("window.scheduler = document.body; delete window.TaskController; $('input').value = 10;")
    page.run("$('#start').replaceWith($('#start').cloneNode(true)); await import('/example.js?again');")
    page.click("#start")
    page.until("$('[role=status]').textContent === '4 primes'")

    page.run("document.body.insertAdjacentHTML('afterbegin', '<input aria-label=Search>'); $('#limit').value = 20;")
    page.click("#start")
    page.until("$('[role=status]').textContent === '8 primes'")
