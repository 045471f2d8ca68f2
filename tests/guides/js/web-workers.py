NATIVE = "'Worker' in window"
BREAK = {"worker?.terminate();": ""}
CHOOSE = """const files = new DataTransfer();
files.items.add(new File([args[0].repeat(args[1])], 'numbers.txt'));
$('input').files = files.files;
$('input').dispatchEvent(new Event('change'));"""


def says(page, message):
    page.until("$('[role=status]').textContent === args[0]", message)


def check(page):
    # The main thread can't read the file, so an answer can only come from the worker.
    page.run("Blob.prototype.text = null")
    page.run(CHOOSE, "\ufeff10\r\n9\r\n\r\n100\r\n1\r\n", 1)
    says(page, "Median: 9.5")
    assert page.js("$('progress').value") == 1
    page.run(CHOOSE, "1\nten\n", 1)
    says(page, "Not a number: ten")

    page.run("""const {terminate} = Worker.prototype;
        Worker.prototype.terminate = function () { window.stopped = true; terminate.call(this) }""")
    page.run(CHOOSE + "$('button').click()", "1\n", 200_000)
    says(page, "Cancelled.")
    assert page.js("window.stopped")
    page.run(CHOOSE, "7\n", 3)
    says(page, "Median: 7")

    page.run("window.Worker = class extends Worker { constructor(url, options) { super('/photo.png', options) } }")
    page.run(CHOOSE, "1\n", 1)
    says(page, "The calculation couldn't run.")

    page.goto()
    page.run(CHOOSE.replace("[args[0].repeat(args[1])]", "Array(101).fill(new Blob(['1'.repeat(1e6)]))"))
    says(page, "The file is over 100 MB.")
