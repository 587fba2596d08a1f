"""The GUI RPC password and remote_hosts.cfg."""

import pytest

from boinc_desktop.control.local import local_endpoint
from boinc_desktop.core.rpc.access import HOSTS_FILE, PASSWORD_FILE, Password, listed_hosts
from boinc_desktop.protocol.signing import md5_hex


def admits(directory, password):
    return Password(directory).proves("1.5", md5_hex(b"1.5" + password))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("text", ["plain", "\r\n sésame \r\nmore", "two\xa0words", "a\u200bb\x0cc"])
def test_the_core_admits_its_own_manager_however_the_password_was_saved(tmp_path, text, encoding):
    (tmp_path / PASSWORD_FILE).write_bytes(text.encode(encoding))
    (tmp_path / "gui_rpc_port").write_text("1")

    assert admits(tmp_path, local_endpoint(tmp_path).password.encode())
    assert not admits(tmp_path, b"")
    assert (tmp_path / PASSWORD_FILE).read_bytes() == text.encode(encoding)


@pytest.mark.parametrize("line", [b"s\xe9same", b"\xef\xbb\xbfmarked", "two\xa0words".encode()])
def test_stock_tools_are_admitted_with_the_bytes_of_the_first_line(tmp_path, line):
    (tmp_path / PASSWORD_FILE).write_bytes(line + b"\r\n")

    assert admits(tmp_path, line)


def test_a_password_saved_as_windows_1252_works_here_and_typed_elsewhere(tmp_path):
    (tmp_path / PASSWORD_FILE).write_bytes("sésame".encode("cp1252"))
    (tmp_path / "gui_rpc_port").write_text("1")

    assert admits(tmp_path, local_endpoint(tmp_path).password.encode())
    assert admits(tmp_path, "sésame".encode())
    assert not admits(tmp_path, "sèsame".encode())


@pytest.mark.parametrize("blank", [b" \0", "\u200b".encode(), b"\xff\xfe"])
def test_no_way_of_saving_nothing_admits_an_empty_password(tmp_path, blank):
    (tmp_path / PASSWORD_FILE).write_bytes(blank)

    assert not admits(tmp_path, b"")


def test_a_password_file_that_cannot_be_read_admits_nobody(tmp_path):
    (tmp_path / PASSWORD_FILE).mkdir()

    assert Password(tmp_path).fault
    assert not admits(tmp_path, b"")


def test_a_senseless_line_among_the_hosts_costs_only_itself(tmp_path):
    (tmp_path / HOSTS_FILE).write_text("192.0.2.0/24\n192.0.2.300\n\n192.0.2.2 # den\nlaptop.lan\n")
    hosts = listed_hosts(tmp_path)

    assert (hosts.addresses, hosts.names) == (["192.0.2.2"], ["laptop.lan"])
    assert [fault[:6] for fault in hosts.faults] == ["line 1", "line 2"]
