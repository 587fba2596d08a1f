"""Reading why a child process failed from the end of its output."""

import io

import pytest

from boinc_desktop.host.spawning import last_line, read_tail


@pytest.mark.parametrize(
    ("output", "line"),
    [
        (b"", ""),
        (b"Traceback:\n  here\nOSError: no space\n\n", "OSError: no space"),
        (b"first\r\nlast\r\n", "last"),
        ("first\nGröße".encode(), "Größe"),
        (b"\x9fe is cut, \xff is no text", "\ufffde is cut, \ufffd is no text"),
    ],
)
def test_the_last_line_is_text_whatever_a_child_wrote(output, line):
    assert last_line(output) == line


def test_only_the_end_of_a_long_log_is_read():
    tail = read_tail(io.BytesIO(b"noise\n" * 100_000 + b"the cause\n"))
    assert len(tail) < 10_000 and tail.endswith(b"the cause\n")
    assert read_tail(io.BytesIO(b"short")) == b"short"
