"""The README and the pages under docs/ lead where they say."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.support.machine import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"(?ms)^ *```.*?^ *```")


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def relative_links(page):
    links = map(urlsplit, re.findall(r"\]\(([^)\s]+)\)", prose(page)))
    return [
        ((page.parent / unquote(link.path)).resolve() if link.path else page, link.fragment)
        for link in links
        if not link.scheme
    ]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_every_anchor_to_a_heading(page):
    broken = [
        f"{target.name}#{anchor}"
        for target, anchor in relative_links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_every_page_can_be_reached_from_the_readme():
    reached = [PAGES[0]]
    for page in reached:
        reached += {target for target, _ in relative_links(page) if target in PAGES} - {*reached}
    assert {*reached} == {*PAGES}
