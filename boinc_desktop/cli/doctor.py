"""The command `doctor`, which prints the findings of `control/doctor.py`."""

import click
from msgspec.structs import asdict

from .session import CliSession, with_session
from .terminal import counted, paragraph, print_json, say


@click.command("doctor")
@click.option("--report", is_flag=True, help="Print a report for a forum, without private details.")
@with_session
def doctor(session: CliSession, report: bool) -> None:
    """Check the sandbox, probes, projects' needs, ports and config files.

    It needs no running client, changes nothing, and fails if it finds a problem.
    """
    from ..control.diagnostics import diagnostics
    from ..control.doctor import check_local, check_running

    if report:
        text = diagnostics(session.connect())
        if session.as_json:
            print_json({"report": text})
        else:
            for line in text.splitlines():
                say(line)
        return
    local = session.host is None
    findings = list(check_local(session.data_dir) if local else check_running(session.connect()))
    problems = sum(finding.verdict == "problem" for finding in findings)
    if session.as_json:
        print_json([asdict(finding) for finding in findings])
    else:
        # Scripts know the client's subject as "core".
        subjects = ["client" if each.subject == "core" else each.subject for each in findings]
        width = max(map(len, subjects)) + 2
        for finding, subject in zip(findings, subjects, strict=True):
            lead = f"{finding.verdict:<9}{subject:<{width}}"
            paragraph(finding.text, lead)
            if finding.fix:
                paragraph(finding.fix, "-> ".rjust(len(lead) + 3))
        say()
        say(f"Found {counted(problems, 'problem')}." if problems else "Found no problem.")
    if problems:
        raise click.exceptions.Exit(1)
