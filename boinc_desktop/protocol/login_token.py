"""The token that a project's download page puts in an installer's name, and what it is good for."""

import re
from typing import NamedTuple

from msgspec import Struct

from .accounts import ProjectRefusal
from .codec import build, record
from .codes import Error
from .markup import ProtocolError, read

_NAME = re.compile(r"__([0-9]{1,9})_([0-9]{1,18})_([\w-]{1,200})", re.ASCII)


class LoginToken(NamedTuple):
    listed_id: int  # of a project or an account manager, in BOINC's list
    user_id: int
    secret: str


@record("login_token_reply")
class TokenAccount(Struct, frozen=True):
    authenticator: str = ""
    user_name: str = ""


def token_in(installer: str) -> LoginToken | None:
    """From a name such as "setup__16_7_c0ffee (1).exe"."""
    found = _NAME.search(installer)
    return LoginToken(int(found[1]), int(found[2]), found[3]) if found else None


def parse_token_reply(body: bytes) -> TokenAccount:
    document = read(body)
    for element in document.descend("login_token_reply"):
        if (account := build(TokenAccount, element, [])).authenticator:
            return account
    for element in document.descend("error"):
        raise ProjectRefusal(Error.AUTHENTICATOR, element.text_of("error_msg") or "it refused")
    raise ProtocolError("it holds no account")
