"""Requests that are sent wrong, and responses that are read wrong."""

from __future__ import annotations

from collections.abc import Iterator

from ....syntax.patterns import lazy
from ....syntax.tokens import Script
from ...context import File
from ..project import project_has
from ..scripts import (
    block_of,
    calls_of,
    is_statement_block,
    positions,
    properties,
    receiver,
    rest_of_block,
    string_in,
    text_of,
    uses_after,
    variable_for,
)
from ..trap import Places, trap

READS_RESPONSE = lazy(r"\s*\.then\(\s*\(?(\w+)\)?\s*=>\s*\1\.(?:json|text|blob)\(")
BODY_READERS = ("json", "text", "blob", "arrayBuffer")


def fetches(script: Script) -> Iterator[tuple[int, dict[str, range]]]:
    """Each call of the browser's own `fetch`, with its options. A wrapper of that name can take anything."""
    uses = positions(script, "fetch")
    if any(script.at(use + 1).text != "(" or script.at(use - 1).text == "function" for use in uses):
        return
    for call, arguments in calls_of(script, "fetch"):
        if len(arguments) == 2 and receiver(script, call) in ("", "window", "globalThis"):
            yield call, properties(script, arguments[1])


def headers_sent(script: Script) -> Iterator[tuple[str, range]]:
    for _, options in fetches(script):
        yield from properties(script, options.get("headers", range(0))).items()


@trap(
    "This Content-Type lacks the boundary, so the server can't read the form.",
    "Remove the header: the browser sets it.",
    "file-upload#do-not",
)
def multipart_content_type(file: File) -> Places:
    script = file.source.script
    for name, value in headers_sent(script):
        if name == "content-type" and string_in(script, value) == "multipart/form-data":
            yield script.at(value.start)


@trap(
    "Access-Control-Allow-Origin is a response header. In a request it forces a preflight, which then fails.",
    "Remove it, and set it on the server.",
    "cors-credentials#do-not",
)
def cors_header_in_request(file: File) -> Places:
    script = file.source.script
    return (script.at(value.start) for name, value in headers_sent(script) if name == "access-control-allow-origin")


@trap('fetch() sends an object as "[object Object]".', "Wrap it in JSON.stringify().", "fetch-json-error-handling#do")
def object_as_body(file: File) -> Places:
    script = file.source.script
    for _, options in fetches(script):
        if (body := options.get("body")) and script.at(body.start).text == "{":
            yield script.at(body.start)


@trap("fetch() has no timeout option.", "Pass signal: AbortSignal.timeout(ms).", "fetch-json-error-handling#do")
def fetch_timeout_option(file: File) -> Places:
    script = file.source.script
    for _, options in fetches(script):
        if "timeout" in options and "signal" not in options:
            yield script.at(options["timeout"].start)


@trap(
    "mode: 'no-cors' makes another origin's response empty, and this code reads it.",
    "Remove the mode, and allow the origin on the server.",
    "cors-credentials#do-not",
)
def no_cors_response_read(file: File) -> Places:
    script = file.source.script
    for call, options in fetches(script):
        is_own_origin = script.at(call + 2).kind == "string" and not script.at(call + 2).value.startswith(
            ("http", "//")
        )
        if string_in(script, options.get("mode", range(0))) != "no-cors" or is_own_origin:
            continue
        uses = uses_after(script, variable_for(script, call), call)
        is_read = any(script.at(use + 2).text in (*BODY_READERS, "ok") for use in uses)
        if is_read or READS_RESPONSE.match(script.code, script.at(script.partner(call + 1)).end):
            yield script.at(options["mode"].start)


@trap(
    "JSON.stringify() turns FormData into an empty object.",
    "Send the FormData itself, or use Object.fromEntries() first.",
    "async-form-submission#do",
)
def form_data_as_json(file: File) -> Places:
    script = file.source.script
    for call, _ in calls_of(script, "FormData"):
        new, after = call - 1, script.partner(call + 1) + 1
        if script.at(new).text != "new" or script.at(after).text in (".", "?."):
            continue
        later = [(use, use + 1) for use in uses_after(script, variable_for(script, new), new)]
        for start, end in [(new, after), *later]:
            if (
                script.at(start - 2).text == "stringify"
                and script.at(end).text == ")"
                and receiver(script, start - 2) == "JSON"
            ):
                yield script.at(start - 2)


@trap(
    "AbortSignal.timeout() rejects with TimeoutError, so this test misses it.",
    "Test for 'TimeoutError'.",
    "fetch-json-error-handling#do",
)
def timeout_is_not_abort_error(file: File) -> Places:
    script = file.source.script
    has_other_cause = {"timeouterror", "abortcontroller", "abort"} & file.source.words or "AbortSignal.any" in file.text
    # With one signal for each timeout, none comes from a caller.
    if not has_other_cause and len(positions(script, "signal")) == script.code.count("AbortSignal.timeout") > 0:
        yield from (token for token in script.tokens if token.kind == "string" and token.value == "AbortError")


@trap(
    "json() has used up the body even though it failed, so this read throws too.",
    "Read text() once, then try JSON.parse().",
    "fetch-json-error-handling#do",
)
def body_read_twice(file: File) -> Places:
    script = file.source.script
    for call, _ in calls_of(script, "json"):
        block, response = block_of(script, call), receiver(script, call)
        end = script.partner(block)
        if script.at(block - 1).text != "try" or script.at(end + 1).text != "catch" or not response.isidentifier():
            continue
        before = text_of(script, range(block, call - 2))
        # If something else can throw first, the body may still be unread.
        if ";" in before or "if" in before or before.count("\n") > 1 or "await" not in before:
            continue
        handler = end + 2 if script.at(end + 2).text == "{" else script.partner(end + 2) + 1
        for use in uses_after(script, response, handler + 1):
            if script.at(use + 2).text in BODY_READERS:
                yield script.at(use)


@trap(
    "A character split between two chunks is decoded as garbage.",
    "Pass { stream: true } to one TextDecoder, or pipe through TextDecoderStream.",
    "streaming-fetch-responses#do-not",
)
def chunk_decoded_alone(file: File) -> Places:
    script = file.source.script
    for read, _ in calls_of(script, "read"):
        block = block_of(script, read)
        is_loop = is_statement_block(script, block) and script.at(script.partner(block - 1) - 1).text in (
            "while",
            "for",
        )
        for at in rest_of_block(script, read)[:2000] if is_loop else ():
            if (
                script.at(at).text == "decode"
                and text_of(script, range(at, at + 4)).replace(" ", "") == "decode(value)"
            ):
                yield script.at(at)


@trap(
    "URLSearchParams encodes values itself, so this one is encoded twice.",
    "Remove encodeURIComponent().",
    "url-state-search-params#do-not",
)
def search_param_encoded_twice(file: File) -> Places:
    script = file.source.script
    for call, arguments in calls_of(script, "set", "append"):
        is_encoded = len(arguments) == 2 and script.at(arguments[1].start).text == "encodeURIComponent"
        # Where the reader decodes twice as well, the value survives.
        if (
            is_encoded
            and receiver(script, call).lower().endswith("params")
            and not project_has(file, "decodeURIComponent")
        ):
            yield script.at(arguments[1].start)
