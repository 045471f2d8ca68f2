"""The WebNN function was checked against the specification's IDL only; the rest runs in browsers."""

import pytest
from aiohttp import web

NATIVE = "await navigator.ml?.createContext().catch(() => null)"
BREAK = {"context.dispatch(graph, { x }, { y });": "", "bias[i]": "0"}
# In a build with no backend the flag exposes the API and `createContext()` rejects, which must also fall back.
CHROMIUM_FLAGS = ["--enable-features=WebMachineLearningNeuralNetwork"]
BEHIND_FLAG = ["chromium"]
ASK_WORKER = """
const worker = new Worker('/classifier.js', {type: 'module'});
worker.postMessage(new Float32Array([4.5, 1.5]));
const {data} = await new Promise(resolve => { worker.onmessage = resolve; });
return {...data, scores: [...data.scores]};
"""


async def unavailable(request):
    return web.Response(status=503)


ROUTES = [web.get("/unavailable.js", unavailable)]


def check(page, server):
    def downloads():
        return [request.path for request in server.requests].count("/model-v1.json")

    assert downloads() == 0
    page.run("""const Real = Worker;
        window.Worker = function () { window.Worker = Real; return new Real('/unavailable.js'); };
        document.body.insertAdjacentHTML('afterbegin', '<input type="search" aria-label="Search">');""")
    page.click("button")
    page.until("$('output').value.includes('load the model')")
    page.click("button")
    page.until("$('output').value === 'Small'")
    page.run("$('#length').value = 6; $('#width').value = 2.2;")
    page.click("button")
    page.until("$('output').value === 'Large'")
    assert downloads() == 1
    answer = page.run(ASK_WORKER)
    assert answer["backend"] == ("webnn" if page.native else "cpu")
    assert answer["scores"] == pytest.approx([-4.5, 0, -1.5], abs=1e-3)
