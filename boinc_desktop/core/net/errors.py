"""Network failures, translated once into words that a volunteer can act on."""

from __future__ import annotations

import re
import socket
import ssl
from collections.abc import Iterator
from http import HTTPStatus

from ...protocol.codes import Error

_WORTH_RETRYING = {403, 407, 408, 425, 429}  # set-up or load, which people can mend


class NetError(Exception):
    """The message never holds a URL, whose query may be a secret."""

    def __init__(self, code: int, message: str, permanent: bool = False) -> None:
        super().__init__(message)
        self.code = code
        self.permanent = permanent


def status_error(status: int, host: str) -> NetError:
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return NetError(Error.HTTP_TRANSIENT, "the proxy refused the user name or password")
    phrase = next((f" ({known.phrase})" for known in HTTPStatus if known == status), "")
    if status == HTTPStatus.UNAUTHORIZED:  # which some proxies say in place of the above
        return NetError(
            Error.HTTP_TRANSIENT, f"{host} or a proxy wants another user name or password"
        )
    permanent = 200 <= status < 500 and status not in _WORTH_RETRYING
    code = Error.HTTP_PERMANENT if permanent else Error.HTTP_TRANSIENT
    return NetError(code, f"{host} answered with HTTP {status}{phrase}", permanent)


def translate(error: Exception, host: str, proxied: bool) -> NetError:
    peer = f"{host} (through the proxy)" if proxied else host
    causes = list(_causes(error))
    for cause in causes:
        if isinstance(cause, ssl.SSLCertVerificationError):
            text = f"the certificate of {host} is not trusted: {cause.verify_message}"
            return NetError(Error.HTTP_TRANSIENT, text)
    for cause in reversed(causes):
        if (
            re.search("Tunnel connection failed: 40[17]", str(cause))
            or type(cause).__name__ == "SOCKS5AuthError"
        ):
            return status_error(HTTPStatus.PROXY_AUTHENTICATION_REQUIRED, host)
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


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(20):
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__
