import socket
import threading
from contextlib import contextmanager

import pytest

from boinc_desktop.control.connection import Connection, Endpoint, elements
from boinc_desktop.control.errors import Refused, Unreachable
from boinc_desktop.protocol.xml_reader import read


def reply(body):
    return f"<boinc_gui_rpc_reply>\n{body}\n</boinc_gui_rpc_reply>\n\x03".encode()


HANDSHAKE = (reply("<nonce>1</nonce>"), reply("<authorized/>"))


@contextmanager
def fake_core(*answers):
    """A server that gives each answer to one request, and then says nothing."""

    def serve():
        with listener.accept()[0] as accepted:
            for answer in answers:
                accepted.recv(4096)
                accepted.sendall(answer)
            while accepted.recv(4096):
                pass

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield Endpoint(port=listener.getsockname()[1])
        thread.join()


def test_a_silent_peer_is_given_up_on():
    with fake_core() as endpoint, pytest.raises(Unreachable, match="does not answer"):
        Connection(endpoint, timeout=0.1)


def test_another_program_on_the_port_is_not_taken_for_a_core():
    with fake_core(b"SSH-2.0\x03") as endpoint, pytest.raises(Unreachable, match="not GUI RPC"):
        Connection(endpoint)


def test_an_oversized_request_is_refused_and_the_connection_stays_good():
    with fake_core(*HANDSHAKE, reply("<success/>")) as endpoint:
        connection = Connection(endpoint)
        with pytest.raises(Refused, match="longer than"):
            connection.call("set_cc_config", "x" * 100_000)
        assert connection.call("quit").find("success")
        connection.close()


def test_another_thread_can_end_a_long_poll():
    with fake_core(*HANDSHAKE) as endpoint:
        connection = Connection(endpoint)
        threading.Timer(0.05, connection.interrupt).start()
        with pytest.raises(Unreachable):
            connection.call("bd_get_changes", extra_time=3600)


def test_arguments_stay_text():
    name = "</name><quit/> & \n€"
    request = read(elements(name=name))
    assert [(child.tag, child.text) for child in request.children] == [("name", name)]
