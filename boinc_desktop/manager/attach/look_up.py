"""Looks an address up, and tells a computer that is offline from an address that is wrong."""

from msgspec import Struct
from PySide6.QtNetwork import QNetworkInterface

from ...control import joining
from ...control.client import Client
from ...control.errors import AccountError, ControlError
from ...host.catalogue import Catalogue, listed_at
from ...protocol import templates
from ...protocol.codes import Error
from ...protocol.web_rpc import ProjectConfig
from ...protocol.wording import error_text, mentions
from ..connection.link import CoreLink
from ..text.format import tr
from ..text.translation import translated


class Site(Struct, frozen=True):
    """A project or account manager that answered, at the URL that it gives for itself."""

    url: str
    config: ProjectConfig


class Unreached(Struct, frozen=True):
    """No server was found, as none would be if the computer were offline."""

    text: str  # what to say if it is not offline
    listed: bool  # the address is the catalogue's, so nobody misspelt it


Answer = Site | Unreached


def look_up(core: Client, address: str, known: Catalogue, refuse_joined: bool) -> Answer:
    """It blocks. Any other failure is a `ControlError`."""

    def refuse_if_joined(url: str) -> None:
        if refuse_joined and joining.attached(core, url):
            raise ControlError(tr("This computer already works for that project."))

    refuse_if_joined(address)  # even if its server is down, or has no https
    try:
        url, config = joining.look_up_project(core, address)
    except AccountError as error:
        listed = listed_at((*known.projects, *known.managers), address) is not None
        text = tr("Its server could not be reached. Try again later.")
        if error.number == Error.HOST_NAME or mentions(error_text(error), templates.OFFLINE):
            return Unreached(text if listed else translated(error_text(error)), listed)
        if listed and error.number == Error.CONNECT:
            raise ControlError(text) from None
        raise
    refuse_if_joined(url)
    return Site(url, config)


def has_no_network(link: CoreLink) -> bool:
    """Whether the computer certainly has no network. That is known only of this one."""
    flag = QNetworkInterface.InterfaceFlag
    return link.data_dir is not None and not any(
        entry.ip().isGlobal()  # which a private address is too, but not a link-local one
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & flag.IsRunning
        for entry in interface.addressEntries()
    )
