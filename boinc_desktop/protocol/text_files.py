"""Files that a person may have saved with any editor."""

import json
import re

from .markup import decode_text

_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")


def decode_file(data: bytes) -> str:
    """The text, with plain line ends, in whichever encoding an editor saved it."""
    encoding = json.detect_encoding(data)  # which works for any text that starts in ASCII
    text = decode_text(data) if encoding.startswith("utf-8") else data.decode(encoding, "replace")
    text = text.replace("\xa0", " ")  # as pasted from a forum
    return re.sub("\r\r?\n|\r", "\n", _INVISIBLE.sub("", text))
