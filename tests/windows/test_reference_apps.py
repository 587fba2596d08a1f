"""The reference server's plain and Python apps, from `add-app` to their outputs, under our core."""

import re

from tests.server_reference import test_own_apps
from tests.server_reference.support import serving

command = test_own_apps.command

SCRIPT = "#!/usr/bin/env python3\nimport sys\nprint(open('in').read().upper(), *sys.argv[1:])\n"
APP = """
def main(task):
    task.resolve("out").write_bytes(task.resolve("in").read_bytes()[::-1])
"""


def test_a_program_a_script_and_a_python_app_run(lab, command, native_app, tmp_path):
    (tmp_path / "native.exe").write_bytes(native_app.read_bytes())
    (tmp_path / "shout.py").write_text(SCRIPT)
    (tmp_path / "mirror").mkdir()
    (tmp_path / "mirror/app.py").write_text(APP)
    (tmp_path / "mirror/__init__.py").touch()
    (tmp_path / "word").write_text("hello")
    alone = "--min-quorum 1 --report-immediately"
    for app, options, line in [
        ("native", "native.exe --kind plain --stdout out", "line"),
        ("shout", "shout.py --kind plain --stdout out", "$NTHREADS"),
        ("mirror", "mirror --kind python", ""),
    ]:
        assert "windows_x86_64" in command(f"add-app {app} {options}")
        command(f"submit {app} {app} word --command-line={line} {alone}")

    with serving(tmp_path / "lab", sample=False) as server:
        client = lab.client(flags=["--no_priority_change"])
        key = server.account("ada@example.org")
        client.rpc("project_attach", project_url=server.url, authenticator=key)
        client.wait(
            lambda: len(server.validated()) == 3, "the jobs to be validated", 280, interval=1
        )
        outputs = {job["app"]: job["outputs"]["out"]["text"] for job in server.validated()}

    assert outputs == {"native": "", "shout": "HELLO 1\r\n", "mirror": "olleh"}
    assert re.search(r"\\native.exe\W* line$", command("job native_word"), re.MULTILINE)
