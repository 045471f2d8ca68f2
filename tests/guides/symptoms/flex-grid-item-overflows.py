NATIVE = "CSS.supports('overflow-wrap', 'anywhere')"
BREAK = {" min-inline-size: 0;": ""}
ADDITIONS = """
<img src="/wide.png" alt="" width="800" height="400">
<div style="display: flex">
  <div>Posted by somebody with a long name on a long day in March of last year</div>
  <div id="report"><span>Report</span></div>
</div>
"""


def check(page):
    assert page.js("$('.comment').scrollWidth <= $('.comment').clientWidth")
    assert page.js("$('pre').scrollWidth > $('pre').clientWidth")
    assert page.rect(".comment-avatar")["width"] == 32
    page.run("$('.comment-body').insertAdjacentHTML('beforeend', args[0])", ADDITIONS)
    assert page.js("$('.comment').scrollWidth <= $('.comment').clientWidth")
    assert page.js("$('#report span').getClientRects().length") == 1, "a short word was split"
    page.run("document.body.style = 'display: grid; width: 300px'")
    assert page.style("body", "grid-template-columns") == "300px", "the comment widens a grid around it"
