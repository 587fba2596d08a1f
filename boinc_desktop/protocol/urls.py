"""Master URLs: their canonical spelling, and the project id made from one (`lib/url.cpp`).

An `@` is refused because it can disguise the host.
"""

import re
from collections.abc import Collection
from urllib.parse import urlsplit

from . import templates
from .xml_reader import ProtocolError, decode_text, unescape

MAX_URL_BYTES = 230  # stock tools keep URLs, and file names made from them, in 256 bytes

_SCHEME = re.compile(r"([A-Za-z][A-Za-z0-9+.-]*)://")
_HOST_FIRST = re.compile(r"[\w-]++(?:(?:\.[\w-]++)++(?::\d+)?|:\d+)/")
_SCHEDULER = re.compile(
    r"<scheduler>([^<]*)</scheduler>|<link\s+rel=\"boinc_scheduler\"\s+href=\"([^\"<]*)\""
)


def canonical_url(typed: str) -> str:
    """The spelling under which a project is known. An address without a scheme gets http."""
    rest = typed.strip()
    scheme = "http"
    if found := _SCHEME.match(rest):
        scheme, rest = found[1].lower(), rest[found.end() :]
    if scheme not in ("http", "https"):
        raise ProtocolError(f"a project's address starts with http:// or https://, not {scheme}://")
    host, _, path = re.sub("/+", "/", rest + "/").partition("/")
    url = f"{scheme}://{host.lower()}/{path}"
    if len(url.encode(errors="replace")) > MAX_URL_BYTES:
        raise ProtocolError(f"the address is longer than {MAX_URL_BYTES} bytes")
    if not is_web_url(url) or not host.strip(".") or re.search(r"[\s<>\"\\?#@]", url):
        raise ProtocolError(templates.NOT_A_WEB_ADDRESS(text=repr(typed.strip())))
    return url


def is_web_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.port != 0
    except ValueError:
        return False
    return usable and bool(parts.hostname) and url.isprintable()


def project_id(url: str) -> str:
    """The name of a project's directory. The http and https forms of a URL share it."""
    rest = canonical_url(url).partition("://")[2]
    return re.sub(rb"[^A-Za-z0-9._-]", b"_", rest.encode()).decode().removesuffix("_")


def site_of(project: str) -> str:
    """A project's id in lower case and without "www.", which is how stock tools match projects."""
    return project.lower().removeprefix("www.")


def find_project(url: str, attached: Collection[str]) -> str | None:
    """The id of the attached project that an address means, in any spelling."""
    named = project_id(url)
    if named in attached:
        return named
    return next((each for each in attached if site_of(each) == site_of(named)), None)


def with_scheme(url: str) -> str:
    """A server's address as curl reads it: the scheme in any case, and http if it has none."""
    if found := _SCHEME.match(url):
        return found[0].lower() + url[found.end() :]
    return f"http://{url}" if _HOST_FIRST.match(url) else url


def scheduler_urls(master_page: bytes) -> tuple[str, ...]:
    """The schedulers that a master page names, in comments too."""
    found = _SCHEDULER.findall(decode_text(master_page))
    urls = (with_scheme(unescape(element or link).strip()) for element, link in found)
    return tuple(dict.fromkeys(filter(is_web_url, urls)))


def typed_host(typed: str) -> str:
    """The host name in what a volunteer typed. People paste whole URLs, ports and wildcards."""
    name = typed.strip().rpartition("://")[2].partition("/")[0].lstrip("*.").lower()
    return re.sub(r":\d+$", "", name) if name.count(":") == 1 else name.strip("[]")
