"""Lists of hosts, as people, spreadsheets and BoincTasks write them."""

import pytest

from boinc_desktop.control.errors import ControlError
from boinc_desktop.control.host_lists import parse_host_list, read_host_list


def hosts(text, encoding="utf-8"):
    entries = parse_host_list(text.encode(encoding))
    return [each.fault or (each.host, each.port, each.name, each.password) for each in entries]


def boinctasks(**items):
    lines = "".join(f"    <{tag}>{value}</{tag}>\r\n" for tag, value in items.items())
    return f"<computers>\r\n<computer>\r\n{lines}</computer>\r\n</computers>"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_plain_list_may_have_comments_and_ports(encoding):
    text = "# host\r\n; für später\r\n\r\nattic  # upstairs\r\n192.0.2.1:31417\r\n[::1]:2\r\n"

    assert [each[:2] for each in hosts(text, encoding)] == [
        *[("attic", None), ("192.0.2.1", 31417), ("::1", 2)]
    ]


@pytest.mark.parametrize(
    "text",
    [
        'host,port,name,password\n192.0.2.1,31417,Büro,"a,b;#c"\n',
        'sep=;\nFarm;;;\n\nPassword;IP address;Hostname;Port\n"a,b;#c";192.0.2.1;Büro;31.417\n;;',
        "Computer\tIP\tPort\tPasswd\tNotes\nBüro\t192.0.2.1\t31417.0\ta,b;#c\tnew\n# gone\tx\n",
        '# Host, Name, Password\n192.0.2.1:31417, Büro, "a,b;#c"\nHost, Name, Password\n',
    ],
)
def test_a_table_is_read_by_its_headings(text):
    assert hosts(text) == [("192.0.2.1", 31417, "Büro", "a,b;#c")]


def test_columns_without_headings_are_not_guessed_at_or_quoted():
    (fault,) = hosts("attic,secret\n")

    assert "host,port,name,password" in fault and "secret" not in fault


def test_boinctasks_escapes_four_characters_and_writes_no_port_as_minus_one():
    text = boinctasks(
        id_name="Mein%20Büro", ip="attic", mac="", port=-1, password="a%2F%41&amp;%3C"
    )

    assert hosts(text, "cp1252") == [("attic", None, "Mein Büro", "a/%41&amp;<")]


def test_boinctasks_js_escapes_as_in_a_url():
    text = boinctasks(id_name="B%C3%BCro", ip="attic", cpid="", port=31417, password="5%25")

    assert hosts(text) == [("attic", 31417, "Büro", "5%")]


def test_a_password_that_boinctasks_encrypted_is_not_sent():
    (entry,) = parse_host_list(boinctasks(ip="a", password="%12%-7", encryption="yes").encode())

    assert entry.password == "" and "expert settings" in entry.no_password


@pytest.mark.parametrize(
    "data", [b"", b"PK\x03\x04\0\0\0\x08\0", b"<cc_config/>", b"a\n" * 10**6], ids=len
)
def test_what_is_no_list_is_refused_by_name(tmp_path, data):
    (tmp_path / "farm").write_bytes(data)

    with pytest.raises(ControlError, match="farm: it names no host"):
        read_host_list(tmp_path / "farm")
