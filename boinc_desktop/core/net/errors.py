"""Network failures, translated once into words that a volunteer can act on."""

from __future__ import annotations

import enum
import re
import socket
import ssl
from collections.abc import Iterator
from http import HTTPStatus

from ...protocol.codes import Error

_WORTH_RETRYING = {403, 407, 408, 425, 429}  # set-up or load, which people can mend


class Answer(enum.Enum):
    """The kind of a wrong answer. Some kinds are more likely to pass than others."""

    PAGE = enum.auto()  # a web page in place of what was asked for
    UNFRAMED = enum.auto()  # a body that may have been cut short without a sign of it
    OTHER = enum.auto()


class NetError(Exception):
    """The message never holds a URL, whose query may be a secret."""

    def __init__(
        self, code: int, message: str, permanent: bool = False, answer: Answer = Answer.OTHER
    ) -> None:
        super().__init__(message)
        self.code = code
        self.permanent = permanent
        self.answer = answer
        self.from_server = False  # whether the project could be reached meanwhile


def status_error(status: int, host: str) -> NetError:
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return NetError(Error.HTTP_TRANSIENT, "the proxy refused the user name or password")
    if status == HTTPStatus.UNAUTHORIZED:  # which some proxies say in place of the above
        return NetError(
            Error.HTTP_TRANSIENT, f"{host} or a proxy wants another user name or password"
        )
    permanent = 200 <= status < 500 and status not in _WORTH_RETRYING
    code = Error.HTTP_PERMANENT if permanent else Error.HTTP_TRANSIENT
    return NetError(code, f"{host} answered with HTTP {_named(status)}", permanent)


def page_error(host: str, permanent: bool, code: int = Error.HTTP_TRANSIENT) -> NetError:
    text = f"a web page came in place of the answer of {host}; does this network need a login?"
    return NetError(code, text, permanent, Answer.PAGE)


def translate(error: Exception, host: str, proxied: bool) -> NetError:
    peer = f"{host} (through the proxy)" if proxied else host
    causes = list(_causes(error))
    for cause in causes:
        if isinstance(cause, ssl.SSLCertVerificationError):
            text = f"the certificate of {host} is not trusted: {cause.verify_message}"
            return NetError(Error.HTTP_TRANSIENT, text)
    for cause in reversed(causes):
        if refusal := _proxy_refusal(cause, host):
            return refusal
        if isinstance(cause, ssl.SSLError):
            reason = cause.reason or "the connection was closed"
            return NetError(Error.HTTP_TRANSIENT, f"no secure connection to {peer}: {reason}")
        if isinstance(cause, socket.gaierror):
            return NetError(Error.HOST_NAME, f"the name {peer} was not found; are you online?")
        if isinstance(cause, TimeoutError):
            return NetError(Error.HTTP_TRANSIENT, f"{peer} did not answer in time")
        if isinstance(cause, OSError) and cause.strerror:
            return NetError(Error.CONNECT, f"no connection to {peer}: {cause.strerror.lower()}")
    if any("Decod" in type(cause).__name__ for cause in causes):
        return NetError(Error.HTTP_TRANSIENT, f"{peer} sent damaged compressed data")
    return NetError(Error.HTTP_TRANSIENT, f"the connection to {peer} broke off")


def _proxy_refusal(cause: BaseException, host: str) -> NetError | None:
    """Never permanent: it says nothing of the file, and the proxy's rules can be changed."""
    kind, tunnel = type(cause).__name__, re.match(r"Tunnel connection failed: (\d+)", str(cause))
    if kind == "SOCKS5AuthError" or (tunnel and tunnel[1] in ("401", "407")):
        return status_error(HTTPStatus.PROXY_AUTHENTICATION_REQUIRED, host)
    if tunnel:
        answer = f"HTTP {_named(int(tunnel[1]))}"
    elif kind == "SOCKS5Error":
        answer = str(cause).rpartition(": ")[2].lower()  # the library's words for a code
    else:
        return None
    return NetError(Error.HTTP_TRANSIENT, f"the proxy did not connect us to {host}: {answer}")


def _named(status: int) -> str:
    return next((f"{status} ({each.phrase})" for each in HTTPStatus if each == status), str(status))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__
