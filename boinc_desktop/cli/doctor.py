"""The command `doctor`, which prints the findings of `control/doctor.py`."""

import click
from msgspec.structs import asdict

from .session import CliSession, with_session
from .terminal import counted, paragraph, print_json, say


@click.command("doctor")
@with_session
def doctor(session: CliSession) -> None:
    """Check the sandbox, probes, projects' needs, ports and config files.

    It needs no running core, changes nothing, and fails if it finds a problem.
    """
    from ..control.doctor import check_local, check_running

    local = session.host is None
    findings = list(check_local(session.data_dir) if local else check_running(session.connect()))
    problems = sum(finding.verdict == "problem" for finding in findings)
    if session.as_json:
        print_json([asdict(finding) for finding in findings])
    else:
        width = max(len(finding.subject) for finding in findings) + 2
        for finding in findings:
            lead = f"{finding.verdict:<9}{finding.subject:<{width}}"
            paragraph(finding.text, lead)
            if finding.fix:
                paragraph(finding.fix, "-> ".rjust(len(lead) + 3))
        say()
        say(f"Found {counted(problems, 'problem')}." if problems else "Found no problem.")
    if problems:
        click.get_current_context().exit(1)
