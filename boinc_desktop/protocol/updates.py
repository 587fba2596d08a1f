"""What a client knows of newer releases."""

from typing import Annotated

from msgspec import Struct

from .codec import Tag, Text, record

CHECK_SECONDS = 30.0


@record("newer")
class NewerVersion(Struct, frozen=True):
    """The loose elements that answer `get_newer_version`."""

    newer_version: Text = ""
    download_url: Text = ""


@record("bd_version_check")
class VersionCheck(Struct, frozen=True):
    running: Annotated[str, Tag("bd_running")] = ""
    asked: Annotated[bool, Tag("bd_asked")] = False  # there was an address to ask
    newer: Annotated[str, Tag("bd_newer")] = ""
    download: Annotated[str, Tag("bd_download")] = ""
