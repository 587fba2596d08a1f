"""A core's two files of preferences: the one from the web, and this computer's own."""

from ..protocol.codec import build, tag_of
from ..protocol.markup import Element
from ..protocol.prefs import Prefs
from ._editing import EMPTY, root_of
from .client import Client
from .errors import Refused

ROOT = tag_of(Prefs)


def web_prefs(client: Client) -> Prefs | None:
    try:
        root = client.call("get_global_prefs_file").find(ROOT)
    except Refused:
        return None
    return build(Prefs, root, []) if root else None


def local_prefs(client: Client) -> Element:
    try:
        reply = client.call("get_global_prefs_override")
    except Refused as error:
        if str(error).startswith("no prefs override file"):
            return EMPTY
        raise
    return root_of(reply, ROOT)


def save_local_prefs(client: Client, content: str) -> None:
    # A stock client needs an end tag to find even an empty content, hence the blank line.
    client.call("set_global_prefs_override", f"<{ROOT}>\n{content}</{ROOT}>\n" if content else "\n")
    client.call("read_global_prefs_override")
