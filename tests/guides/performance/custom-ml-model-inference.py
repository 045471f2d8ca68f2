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
# The example's worker, with a model that takes a while and refuses a second caller, as a runtime's session may.
ASK_TWICE = """
const source = (await (await fetch('/classifier.js')).text()).replace('await run(', 'await slowRun(')
  .replace('/model-v1.json', origin + '/model-v1.json') + `
  let busy;
  async function slowRun(features) {
    if (busy) throw new Error('Already running');
    busy = true;
    await new Promise(resolve => setTimeout(resolve, 20));
    busy = false;
    return features;
  }`;
const worker = new Worker(URL.createObjectURL(new Blob([source], {type: 'text/javascript'})));
worker.postMessage([1, 0, 0]);
worker.postMessage([0, 0, 1]);
const labels = [];
return new Promise(resolve => { worker.onmessage = ({data}) => labels.push(data.label) === 2 && resolve(labels); });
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
    page.run("$('#length').parentElement.before($('#width').parentElement);")
    page.run("$('#length').value = 4.5; $('#width').value = 1.5;")
    page.click("button")
    page.until("$('output').value === 'Medium'")
    assert downloads() == 1
    answer = page.run(ASK_WORKER)
    assert answer["backend"] == ("webnn" if page.native else "cpu")
    assert answer["scores"] == pytest.approx([-4.5, 0, -1.5], abs=1e-3)
    assert page.run(ASK_TWICE) == ["Small", "Large"]
    page.run("$('#length').value = '';")
    page.click("button")
    assert page.text("output") == "Enter a number in each field."

    page.goto()
    page.run("""const Real = Worker;
        window.Worker = function (...settings) { return (window.made = new Real(...settings)); };
        $('button').click();
        $('#length').value = '';
        $('button').click();
        await new Promise(resolve => made.addEventListener('message', resolve));""")
    assert page.text("output") == "Enter a number in each field.", "a late answer replaced the prompt"
