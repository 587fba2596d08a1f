"""The manual's links, paths and names lead to things that exist."""

import re
from urllib.parse import unquote

from tests.support.folders import ROOT

USERS_PAGES = [*ROOT.glob("docs/*.md")]
DEVELOPERS_PAGES = [*ROOT.glob("docs/dev/*.md"), ROOT / "CONTRIBUTING.md"]
PAGES = {*USERS_PAGES, *DEVELOPERS_PAGES, *ROOT.glob("*.md"), *ROOT.glob("tests/*/README.md")}


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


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


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links(ROOT / "README.md")}

    assert {*USERS_PAGES, *DEVELOPERS_PAGES} - linked == set()


def test_the_users_pages_link_only_to_what_ships_with_them():
    shipped = {*USERS_PAGES, *ROOT.glob("docs/images/*")}
    found = [(page.name, target) for page in USERS_PAGES for target, _ in links(page)]

    assert found and [link for link in found if link[1] not in shipped] == []


def quoted_words(pages, *skipped_sections):
    """Each word in backticks in `pages`, outside the sections with these headings."""
    for page in pages:
        for section in prose(page).split("\n## "):
            if section.partition("\n")[0] not in skipped_sections:
                for quoted in re.findall("`([^`]+)`", section):
                    yield from quoted.split()


def test_every_path_in_the_developers_pages_exists():
    words = {*quoted_words(DEVELOPERS_PAGES, "The data directory")}
    is_path = re.compile(r"[\w.*-]+/[\w.*/-]*|[\w*-]+\.(py|toml|md)").fullmatch
    paths = {word for word in words if is_path(word)}
    missing = [
        path
        for path in sorted(paths)
        if not any(any(top.glob(path)) for top in (ROOT, ROOT / "boinc_desktop"))
    ]

    assert paths and missing == []


def test_every_name_in_the_developers_pages_is_in_the_code():
    folders = ("boinc_desktop", "server_reference", "tools", "tests", "packaging")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    known = {word for file in files for word in re.findall(r"\w+", file.read_text("utf-8"))}
    is_name = re.compile(r"@?[A-Za-z]\w*(\.\w+)*(\(\))?").fullmatch
    # The benchmarks put their figures' names together, and two sections name others' things.
    pages = [page for page in DEVELOPERS_PAGES if page.name != "benchmarks.md"]
    words = filter(is_name, quoted_words(pages, "Glossary", "Packages and other systems"))
    names = {name for word in words for name in re.findall(r"\w+", word)}

    assert names and names - known == set()
