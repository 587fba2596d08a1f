"""project_init.xml, in which an installer names a project for this computer to join."""

import contextlib

from msgspec import Struct

from ...engine.messages import Refusal
from ...engine.messages.life import NoticeCleared, NoticeRaised
from ...engine.messages.projects import Attach
from ...protocol.codec import parse, record
from ...protocol.handwritten import MAX_FILE_BYTES
from ...protocol.markup import ProtocolError
from ...protocol.text_files import decode_file
from ...protocol.urls import project_id
from ..context import Context, Driver
from . import login_token

FILE = "project_init.xml"


@record("project_init")
class ProjectInit(Struct, frozen=True):
    url: str = ""
    name: str = ""
    account_key: str = ""
    embedded: bool = False


def pending(context: Context) -> ProjectInit:
    """What the file asks for; blank if nothing. It is removed once its project is attached."""
    path = context.layout.root / FILE
    try:
        with path.open("rb") as file:
            wish = parse(ProjectInit, decode_file(file.read(MAX_FILE_BYTES)), [])
        if project_id(wish.url) not in context.state.projects:
            return wish
    except FileNotFoundError:
        return ProjectInit()
    except (OSError, ProtocolError) as error:
        raise Refusal(f"{FILE} cannot be used: {error}") from None
    with contextlib.suppress(OSError):
        path.unlink()
    return ProjectInit()


class ProjectInitDriver(Driver):
    """Attaches at start if the file has a key. Without one, a manager asks for the login.

    It also redeems the other thing that an installer may leave, a login token.
    """

    async def start(self) -> None:
        self.spawn(self._attach())
        self.spawn(login_token.redeem(self.context))

    async def _attach(self) -> None:
        try:
            wish = pending(self.context)
            if wish.account_key:
                await self.loop.ask(Attach(wish.url, wish.account_key, wish.name))
                pending(self.context)
        except Refusal as refusal:
            self.loop.post(NoticeRaised(FILE, str(refusal)))
        else:
            self.loop.post(NoticeCleared(FILE))
