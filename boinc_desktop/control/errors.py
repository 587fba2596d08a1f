"""What can go wrong between a user interface and a core. Each message is fit to show."""


class ControlError(Exception):
    """The base of all errors of this package. `wording.error_text` gives its message and id."""


class Unreachable(ControlError):
    """There is no core, or it closed the connection or stopped answering. Connect anew."""


class WrongPassword(ControlError):
    """The core refused the GUI RPC password."""


class WrongCode(ControlError):
    """The pairing code is not the one that the other computer shows."""


class KeyChanged(ControlError):
    """The computer at that address has another key than the one that was paired."""


class NotPaired(ControlError):
    """The computer does not know this device's key: it was revoked, or the key has changed."""


class NotAdmitted(ControlError):
    """This user is not one of those who may control the system service."""


class CannotStart(ControlError):
    """A local core was started but never answered."""


class Refused(ControlError):
    """The core understood the request and declined it. The connection is still good."""


class Unsupported(Refused):
    """This client does not know the operation or setting: it is a stock one, or older."""


class AccountError(Refused):
    """A project or account manager refused, or was not reached. `number` is a `codes.Error`."""

    def __init__(self, number: int, message: str) -> None:
        super().__init__(message)
        self.number = number
