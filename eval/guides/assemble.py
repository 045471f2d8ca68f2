"""Turn a guide's code blocks into the site under test, so that the test can't drift from the text."""

from build.corpus.markdown import CodeBlock
from eval.browser.server import Site

SHELL = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Example</title>
{viewport}{head}<style>{css}</style></head>
<body>{body}{script}</body></html>"""
VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">'


def assemble(blocks: list[CodeBlock]) -> Site:
    """Unnamed `html`, `css` and `js` blocks make `/`; `html head` and `http` add to every page; others are files."""

    def joined(language: str, name: str = "") -> str:
        return "\n".join(block.text for block in blocks if (block.language, block.name) == (language, name))

    def document(body: str, script: str = "") -> str:
        if body.lstrip().lower().startswith("<!doctype"):
            style = f"<style>{joined('css')}</style>" if joined("css") else ""
            return body.replace("</head>", f"{style}</head>", 1).replace("</body>", f"{script}</body>", 1)
        head = joined("html", "head")
        viewport = "" if 'name="viewport"' in head else VIEWPORT
        return SHELL.format(viewport=viewport, head=head, css=joined("css"), body=body, script=script)

    files = {"/": document(joined("html"), '<script type="module" src="/example.js"></script>' if joined("js") else "")}
    files["/example.js"] = joined("js")
    for block in blocks:
        if block.name and block.name != "head":
            text = joined(block.language, block.name)
            files["/" + block.name.lstrip("/")] = document(text) if block.language == "html" else text
    header_lines = (line.partition(":") for line in joined("http").replace("\n  ", " ").splitlines() if line.strip())
    return Site(files, {name.strip(): value.strip() for name, _, value in header_lines})
