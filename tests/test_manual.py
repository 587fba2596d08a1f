import re
from urllib.parse import unquote

from tests.support.folders import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("tests/*/README.md")]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """The file and heading of each link within the project."""
    for target in re.findall(r"\]\(([^)\s:]+)\)", re.sub("`[^`\n]*`", "", prose(page))):
        path, _, heading = unquote(target).partition("#")
        yield (page.parent / path).resolve() if path else page, heading


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    found = [(page.name, *link) for page in PAGES for link in links(page)]
    broken = [
        (source, target.name, heading)
        for source, target, heading in found
        if not target.exists() or (heading and heading not in anchors(target))
    ]

    assert found and not broken
