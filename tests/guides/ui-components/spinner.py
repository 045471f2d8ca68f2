import asyncio
import threading

from aiohttp import web

from eval.browser.styles import emulate

NATIVE = "CSS.supports('rotate: 1turn')"
BREAK = {"to { rotate: 1turn; }": "to { rotate: 0turn; }"}
release = threading.Event()
statuses = [200, 500]


async def orders(request):
    while not release.is_set():
        await asyncio.sleep(0.02)
    return web.json_response([1, 2], status=statuses.pop(0))


ROUTES = [web.get("/api/orders", orders)]


def check(page, server):
    page.press("tab", "enter", "enter")
    assert page.text("[role=status]") == "Loading orders…"
    page.until("getComputedStyle($('.spinner')).opacity === '1'")
    assert page.js("$('.spinner').offsetWidth === $('.spinner').offsetHeight")
    page.run("for (const a of $('.spinner').getAnimations()) { a.pause(); a.currentTime = 450; }")
    assert page.style(".spinner", "rotate") in ("180deg", "0.5turn")
    if page.engine == "chromium":
        emulate(page, "prefers-reduced-motion", "reduce")
        page.until("$('.spinner').getAnimations().some(a => a.animationName === 'pulse')")
        assert page.style(".spinner", "rotate") == "none"
    release.set()
    page.until("$('[role=status]').textContent === 'Orders loaded: 2'")
    assert sum(request.path == "/api/orders" for request in server.requests) == 1
    assert page.focused("#load") and not page.js("document.getAnimations().length")
    page.press("enter")
    page.until("$('[role=status]').textContent.includes('Try again')")
    assert not page.visible(".spinner")

    page.run("$('.spinner').hidden = false; $('.spinner').parentElement.style = 'display: flex; width: 10px'")
    assert page.js("$('.spinner').offsetWidth") == 20, "a flex row doesn't squash it"
    assert page.js("$('#load').type") == "button", "it would submit a form around it"

    page.goto()
    page.run("""
      $('#load').replaceWith($('#load').cloneNode(true));  // without its listener
      $('.loading').insertAdjacentHTML('afterbegin', '<b>Orders:</b>');
      await import('/example.js?again');
      window.fetch = async () => Response.json([]);
    """)
    page.click("#load")
    page.until("$('[role=status]').textContent === 'Orders loaded: 0' && $('b').checkVisibility()")

    page.run("$('[role=status]').textContent = ''; window.fetch = async () => new Response(null, { status: 204 })")
    page.click("#load")
    page.until("$('[role=status]').textContent === 'Orders loaded: 0'")

    page.run("""
      $('.loading').style = 'margin: 0; overflow: auto; line-height: 1';
      $('.spinner').style = 'animation: none; rotate: 45deg';
      $('.spinner').hidden = false;
    """)
    assert page.js("$('.loading').scrollHeight === $('.loading').clientHeight"), "its corners add no scrollbar"
