"""Plays the client for one app: a slot, init_data.xml and the shared memory, byte by byte."""

import mmap
import os
import re
import subprocess
import sys

from tests.support import processes
from tests.support.waiting import wait_until

# Apps get the system's Python, with no way to our package but what they carry.
PLAIN_ENVIRONMENT = {"PATH": "/usr/bin:/bin:" + os.environ["PATH"]}
# Windows has none, so there a client lends its own.
WINDOWS = sys.platform == "win32"
PYTHON = [sys.executable, "-E", "-S", "-X", "utf8"] if WINDOWS else []
if WINDOWS:
    PLAIN_ENVIRONMENT = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT")}

CONTROL, HEARTBEAT, STATUS, TRICKLE_UP, TRICKLE_DOWN = 0, 4096, 5120, 6144, 7168


class Host:
    def __init__(self, directory, program, **init_data):
        self.slot = directory / "slots" / "0"
        self.project = directory / "projects" / "a project"
        self.slot.mkdir(parents=True)
        self.project.mkdir(parents=True)
        self.program = self.project / "app"
        self.program.write_bytes(program)
        self.program.chmod(0o755)
        self.process = None
        self._name = f"boinc_{os.urandom(4).hex()}"
        self._mapping = mmap.mmap(-1, 8192, f"shm_{self._name}") if WINDOWS else None
        self.describe(**init_data)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()
        print(self.stderr)

    def describe(self, **fields):
        usual = {"shm_key": -1, "client_pid": os.getpid(), "project_dir": self.project}
        usual["comm_obj_name"] = self._name
        lines = [f"<{tag}>{value}</{tag}>" for tag, value in (usual | fields).items()]
        text = "\n".join(["<app_init_data>", *lines, "</app_init_data>\n"])
        (self.slot / "init_data.xml").write_text(text)

    def link(self, name):
        """Return the file in the project's directory that the app knows as `name`."""
        target = f"../../projects/{self.project.name}/real_{name}"
        (self.slot / name).write_text(f"<soft_link>{target}</soft_link>\n")
        return self.project / f"real_{name}"

    def start(self, *arguments):
        (self.slot / "boinc_mmap_file").write_bytes(bytes(8192))
        self.poke(0, bytes(8192))
        with (self.slot / "stderr.txt").open("ab") as stderr:
            command = [*PYTHON, self.program, *arguments]
            self.process = subprocess.Popen(
                command,
                cwd=self.slot,
                env=PLAIN_ENVIRONMENT,
                stdout=subprocess.DEVNULL,
                stderr=stderr,
            )

    def wait(self):
        """Read status messages, as a client does, until the app exits."""
        self.last_status = {}

        def exited():
            over = self.process.poll() is not None
            self.last_status = self.status() or self.last_status
            return over

        wait_until(exited, "the app to exit", 120, 0.02)
        return self.process.returncode

    def kill(self):
        if self.process and self.process.poll() is None:
            descendants = [] if WINDOWS else processes.descendants(self.process.pid)
            self.process.kill()
            self.process.wait()
            for process in descendants:
                processes.kill(process)

    @property
    def stderr(self):
        return self.read("stderr.txt") or ""

    def read(self, name):
        path = self.slot / name
        return path.read_text(errors="replace") if path.exists() else None

    def wait_for(self, name):
        wait_until((self.slot / name).exists, f"{name} to appear", interval=0.02)

    def _peek(self, offset):
        if WINDOWS:
            return self._mapping[offset : offset + 1024]
        with (self.slot / "boinc_mmap_file").open("rb") as segment:
            return os.pread(segment.fileno(), 1024, offset)

    def poke(self, offset, content):
        if WINDOWS:
            self._mapping[offset : offset + len(content)] = content
            return
        with (self.slot / "boinc_mmap_file").open("r+b") as segment:
            os.pwrite(segment.fileno(), content, offset)

    def send(self, message, channel=CONTROL):
        """Return once the app has read it."""
        self.poke(channel + 1, message.encode() + b"\0")
        self.poke(channel, b"\1")
        wait_until(lambda: not self._peek(channel)[0], f"the app to read {message}", interval=0.02)

    def receive(self, channel):
        if not self._peek(channel)[0]:
            return ""
        message = self._peek(channel)[1:].partition(b"\0")[0].decode()
        self.poke(channel, b"\0")
        return message

    def status(self):
        return {tag: float(x) for tag, x in re.findall(r"<(\w+)>([^<]+)</", self.receive(STATUS))}

    def wait_status(self, condition):
        def matching():
            status = self.status()
            return status and condition(status) and status

        return wait_until(matching, "a status message", interval=0.02)

    def beats(self, name="beats"):
        """Test apps add a byte to this file for each bit of work."""
        return len(self.read(name) or "")

    def wait_working(self, name="beats"):
        before = self.beats(name)
        wait_until(lambda: self.beats(name) > before + 2, "the app to work", interval=0.02)

    def wait_still(self, name="beats"):
        seen = []

        def still():
            seen.append(self.beats(name))
            return len(seen) >= 8 and seen[-8] == seen[-1]

        wait_until(still, "the app to stop working")
