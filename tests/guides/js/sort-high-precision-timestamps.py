NATIVE = "'Temporal' in window"
BREAK = {"Temporal.Instant.from(text).epochNanoseconds": "BigInt(Date.parse(text)) * 1_000_000n"}
CASES = {
    "1970-01-01T00:00:01Z": "1000000000",
    "1969-12-31T23:59:59.999999999Z": "-1",
    "1970-01-01T05:30:00.5+05:30": "500000000",
    "2001-09-09T01:46:40.000000001Z": "1000000000000000001",
    "1970-01-01 01:00:00.5+01": "500000000",
    "1970-01-01T05:30:00+0530": "0",
    "2027-03-09T12:00:00": "RangeError",
    "2027-02-30T12:00:00Z": "RangeError",
    "2027-03-09T12:00:00+99:00": "RangeError",
    "": "RangeError",
}
PARSE = """const {nanoseconds} = await import('/example.js');
return args.map(text => { try { return String(nanoseconds(text)) } catch (error) { return error.name } })"""


def check(page):
    rows = page.js("$$('tbody tr').map(row => [...row.cells].map(cell => cell.textContent))")
    assert rows == [["Request", "0"], ["Cache miss", "1"], ["Query", "1"], ["Reply", "10,000"]]
    assert page.run(PARSE, *CASES) == list(CASES.values())
    page.run("delete window.Temporal")
    assert page.run(PARSE, *CASES) == list(CASES.values())
