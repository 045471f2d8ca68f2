import json

import pytest

from eval import results
from eval.__main__ import main
from eval.browser.engines import launch
from eval.browser.page import Page

MARKUP = "</script><img src=x onerror=alert(1)> refund invoice"


@pytest.mark.slow
def test_the_dashboard_stands_alone_and_filters_its_misses(baked, tmp_path):
    rows = [{"query": query, "expectedGuide": "tokens"} for query in (MARKUP, "pager alerts", "access token")]
    (tmp_path / "set.jsonl").write_text("\n".join(map(json.dumps, rows)))
    corpus = ["--data", str(baked), "--queries", str(tmp_path / "set.jsonl")]
    assert main(["search", *corpus, "--rankers", "ours", "bm25", "--out", str(tmp_path / "search.json")]) == 0
    speed = {"machine": "test", "rows": {"ours": {"cold_ms": 20, "peak_mb": 12, "size_mb": 9}}}
    results.save(tmp_path / "speed.json", "speed", speed)
    assert main(["dashboard", "--results", str(tmp_path)]) == 0
    with launch("chromium") as driver:
        page = Page(driver, "chromium", tmp_path.as_uri())
        page.goto("/dashboard.html")
        assert page.js("$$('img').map(image => image.naturalWidth > 0)") == [True, True]
        assert page.js("performance.getEntriesByType('resource')") == []
        assert page.text("#count") == "2 of 2"
        page.type("#filter", "REFUND")
        assert (page.text("#count"), page.text("#misses td")) == ("1 of 2", MARKUP)
        page.axe()
