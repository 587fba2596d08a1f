import re

import pytest

from boinc_desktop.appkit.wrapper.errors import JobError
from boinc_desktop.appkit.wrapper.job_file import JobDescription, Program, read_job
from boinc_desktop.protocol.text_files import decode_file

CLEAN = """\
<?xml version="1.0"?>
<job_desc>
    <!-- <task><application>retired</application></task> -->
    <task>
        <application>würfel</application>
        <command_line>
            -c "sort <in >out && echo a &amp; b"
            'two words' ""
        </command_line>
        <setenv>A=1</setenv>
        <setenv>B=x=y</setenv>
        <weight> 2.5 </weight>
        <multi_process />
        <daemon>0</daemon>
    </task>
    <task><application>watch</application><daemon/></task>
    <unzip_input><zipfilename>in.zip</zipfilename></unzip_input>
    <zip_output><zipfilename>out.zip</zipfilename><filename>\\.dat$</filename></zip_output>
</job_desc>
"""
MEANING = JobDescription(
    tasks=(
        Program(
            4,
            "würfel",
            ("-c", "sort <in >out && echo a & b", "two words", ""),
            setenv=("A=1", "B=x=y"),
            weight=2.5,
            multi_process=True,
        ),
    ),
    daemons=(Program(16, "watch", daemon=True),),
    unzip=("in.zip",),
    zip_name="out.zip",
    zip_patterns=(re.compile(r"\.dat$"),),
    graphics=False,
)


@pytest.fixture
def read(tmp_path):
    def read(content, warn=pytest.fail):
        (tmp_path / "job.xml").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return read_job(tmp_path / "job.xml", warn)

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "cp1252"), *(("\ufeff", e) for e in ("utf-8", "utf-16-le", "utf-16-be"))],
)
def test_a_file_means_the_same_however_an_editor_saved_it(read, mark, encoding, newline):
    assert read((mark + CLEAN.replace("\n", newline)).encode(encoding)) == MEANING


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
def test_it_is_decoded_and_spelt_as_the_clients_settings_files_are(read, encoding):
    typed = CLEAN.replace(" 2.5 ", "2,5").replace(">0<", ">False<").replace(" <", "\xa0<")
    typed = typed.replace("<multi_process />", "<multi_process>yes</multi_process>")
    assert read((typed.replace("\n", "\r\r\n") + "\x1a").encode(encoding)) == MEANING
    data = CLEAN.replace("würfel", "€œ\xa0x").encode(encoding)
    assert f">{read(data).tasks[0].application}<" in decode_file(data)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            " 2.5 ",
            "two",
            "line 12: <weight> should be a number of 0 or more, such as 1.5, not 'two'",
        ),
        (" 2.5 ", "2,500", "line 12: <weight> should be 2500 or 2.500, not '2,500'"),
        (" 2.5 ", "-1", "line 12: <weight> should be"),
        (" 2.5 ", "nan", "line 12: <weight> should be"),
        ("</weight>", "</wieght>", "line 12: <weight> has no end tag"),
        ("<multi_process />", "<multi_process>", "line 13: <multi_process> has no end tag"),
        ("<multi_process />", "<priority>9</priority>", "line 13: <priority> should be 1"),
        (">0<", ">maybe<", "line 14: <daemon> should be 1 (yes) or 0 (no), not 'maybe'"),
        (">0<", ">1<", "line 2: <job_desc> has no <task> but daemons"),
        ("A=1", "A", "line 10: <setenv> should be NAME=value"),
        ("A=1", "A=<weight>2</weight>", "line 10: <weight> does not belong in <setenv>"),
        ("'two words'", "boinc_resolve(in", "line 6: 'boinc_resolve(' has no ')'"),
        ("    </task>\n", "\n", "line 4: <task> has no end tag"),
        ("    <task>\n", "\n", "line 5: <application> does not belong directly in <job_desc>"),
        ("<application>watch</application>", "", "line 16: <task> has no <application>"),
        (">watch<", "><", "line 16: <application> is empty"),
        ("\\.dat$", "*.dat", "line 18: <filename> should be a regular expression"),
        ("<zipfilename>out.zip</zipfilename>", "", "line 18: <zip_output> has no <zipfilename>"),
        ("</job_desc>", "", "line 2: <job_desc> has no end tag"),
        ("job_desc", "job", "has no <job_desc>"),
        ("watch", "wa\0tch", "is not text"),
        pytest.param("watch", "w" * (1 << 20), "larger than 1 MB", id="too large"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, right, wrong, message):
    with pytest.raises(JobError, match=re.escape(message)):
        read(CLEAN.replace(right, wrong))


def test_what_is_passed_over_is_pointed_out(read):
    warnings = []
    extra = "<stdout_file>out</stdout_file><weight>1</weight><weight>"
    assert read(CLEAN.replace("<weight>", extra) + "<task></task>", warnings.append) == MEANING
    assert warnings == [
        "job.xml, line 20: <task> is outside <job_desc> and is ignored",
        "job.xml, line 12: <stdout_file> is unknown and is ignored; "
        "did you mean <stdout_filename>?",
        "job.xml, line 12: <weight> is repeated; the last one counts",
    ]
