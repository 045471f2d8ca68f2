NATIVE = "'Segmenter' in Intl"
BREAK = {"Array.from(graphemes.segment(text), ({ segment }) => segment)": "[...text]"}
WITHOUT = ["javascript.builtins.Intl.Segmenter"]
FAMILY = "👨\u200d👩\u200d👧"


def enter(page, text):
    page.run("$('textarea').value = args[0]; $('textarea').dispatchEvent(new Event('input'))", text)
    return page.text("#count")


def counts_and_truncates(page):
    assert enter(page, f"{FAMILY}🇯🇵👍🏽 cafe\u0301, ok!") == "Characters: 13 of 20. Words: 2."
    assert enter(page, "नमस्ते मेरी दुनिया 3.5").endswith("Words: 4.")
    enter(page, FAMILY * 21)
    assert page.text("#preview") == FAMILY * 19 + "…"
    assert "fewer" in page.text("#warning") and not page.js("$('textarea').validity.valid")
    enter(page, FAMILY * 20)
    assert page.text("#warning") == "" and page.js("$('textarea').validity.valid")
    assert enter(page, "") == "Characters: 0 of 20. Words: 0."


def check(page):
    assert page.style("#preview", "overflow-wrap") == "anywhere", "a long link would overflow"
    counts_and_truncates(page)
    assert enter(page, "私は猫が好き。") == "Characters: 7 of 20. Words: 5."
    page.run("""const form = document.body.appendChild(document.createElement('form'));
        form.append($('label')); $('textarea').value = 'Saved text'; await import('/example.js?again')""")
    assert page.text("#count") == "Characters: 10 of 20. Words: 2."
    page.run("$('form').reset()")
    page.until("$('#count').textContent.startsWith('Characters: 0')")
    page.run("document.documentElement.lang = 'en_US'; $('textarea').value = 'Hi'; await import('/example.js?lang')")
    assert page.text("#count") == "Characters: 2 of 20. Words: 1.", "a malformed lang stops the script"
    page.run("document.documentElement.lang = 'en'")


def fallback(page):
    counts_and_truncates(page)
    assert enter(page, "नमस्ते") == "Characters: 3 of 20. Words: 1."
    assert enter(page, "ｶﾞｷﾞນ້ຳ").startswith("Characters: 3 ")
    for sentence in ("私は猫が好き。", "我们喜欢喝绿茶", "ฉันชอบดื่มชาเขียว"):
        assert 4 <= int(enter(page, sentence).split()[-1].rstrip(".")) <= 6
