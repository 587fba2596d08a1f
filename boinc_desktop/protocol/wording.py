"""Sends, stores and combines the messages of `templates` without losing their ids.

A message's wording is its id and arguments as a JSON object, in which a further message is another
object: `{"id":"local_fault","cause":{"id":"enospc"}}`. It always goes beside the English, whether
in a `bd_` element, a stored row or a line from the runner. Plain text has an empty wording.

The Linux runner and service launcher import this, so it uses only the standard library.
"""

import json
from collections.abc import Iterable
from typing import Any

from . import templates
from .templates import Template, Translatable

_MOST_NESTED = 200  # messages in one wording, so that none from a peer exhausts the stack
_ERRNO_TEXTS = {
    template.english: template
    for template in (
        templates.ECONNREFUSED,
        templates.ECONNRESET,
        templates.ENETUNREACH,
        templates.EHOSTUNREACH,
        templates.EACCES,
        templates.ENOENT,
        templates.ENOSPC,
        templates.EROFS,
        templates.EDQUOT,
        templates.EIO,
    )
}
_to_json = json.JSONEncoder(separators=(",", ":")).encode


def wording_of(text: str) -> str:
    """The id and arguments of `text`, to be sent or stored beside it."""
    return _to_json(_flattened(text)) if isinstance(text, Translatable) else ""


def _flattened(value: str | float) -> object:
    if not isinstance(value, Translatable):
        return value
    return {"id": value.template.id} | {k: _flattened(v) for k, v in value.arguments.items()}


def with_wording(text: str, wording: str) -> str:
    """`text` with the id and arguments that came beside it.

    It stays plain if the wording is empty or damaged, or has an id that this release does not know.
    """
    if not wording or wording.count("{") > _MOST_NESTED:
        return text
    try:
        return respelt(json.loads(wording, object_hook=_filled_in), text)
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return text


def _filled_in(fields: dict[str, Any]) -> Translatable:
    return templates.BY_ID[fields.pop("id")](**fields)


def respelt(text: str, english: str) -> str:
    """The same message in other English, such as with a small first letter."""
    if isinstance(text, Translatable):
        return Translatable(english, text.template, text.arguments)
    return english


def shortened(text: str, length: int) -> str:
    """At most `length` characters of `text`. If any are cut off, it becomes plain text."""
    return text if len(text) <= length else text[:length]


def joined_by(template: Template, parts: Iterable[str]) -> str:
    """The parts that are not empty, joined by a template with a `{first}` and a `{second}`."""
    texts = [part for part in parts if part]
    if len(texts) < 2:
        return texts[0] if texts else ""
    half = len(texts) // 2  # so that even a long list is not nested deeply
    first, second = joined_by(template, texts[:half]), joined_by(template, texts[half:])
    return template(first=first, second=second)


def sentences(*parts: str) -> str:
    """Whole sentences, one after the other."""
    return joined_by(templates.SENTENCES, parts)


def mentions(text: str | float, template: Template) -> bool:
    """Whether `text`, or a message nested in it, was made from `template`."""
    return isinstance(text, Translatable) and (
        text.template == template or any(mentions(v, template) for v in text.arguments.values())
    )


def error_text(error: BaseException) -> str:
    """Like `str(error)`, but a message that the error was raised with keeps its id."""
    given = error.args[0] if len(error.args) == 1 else None
    return given if isinstance(given, Translatable) else str(error)


def os_error_text(error: BaseException) -> str:
    """The error's `strerror`, with an id if it is a common one. Without any, `error_text`."""
    text: str | None = getattr(error, "strerror", None)
    if not text:
        return error_text(error)
    return _ERRNO_TEXTS[text]() if text in _ERRNO_TEXTS else text
