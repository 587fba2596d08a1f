"""The core's side of pairing without a core, for tests that speak to it directly."""

from boinc_desktop.core.remote.pairing import Code, PairingSession
from boinc_desktop.protocol.codec import emit_fields

CORE_KEY = "c" * 64


class Owner:
    name = "attic"

    def __init__(self):
        self.now = 0.0
        self.code = Code(lambda: self.now)
        self.devices = {}

    def is_paired(self, key):
        return key in self.devices

    def add_device(self, key, certificate, name, address):
        self.devices[key] = name

    def session(self):
        return PairingSession(self, CORE_KEY, "192.0.2.1")


def request(operation, message):
    body = f"<{operation}>\n{emit_fields(message)}</{operation}>"
    return f"<boinc_gui_rpc_request>\n{body}\n</boinc_gui_rpc_request>\n".encode()
