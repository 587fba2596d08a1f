"""Stand-ins for what the public projects' apps do, made of the system's own programs."""

import functools
import http.server
import io
import os
import subprocess
import tempfile
import threading
import zipfile

import pytest

from boinc_desktop.engine.messages.host import SetThrottle
from boinc_desktop.model.launch import Control, Grant, Level, OutputFile, ProcessExit, Sealed
from tests.runtime.rig import compiled, content_of, output, python
from tests.support.waiting import wait_until

PRELUDE = """set -e; exec >&2
resolve() { sed 's/<[^>]*>//g' "$1"; }
project=$(sed -n 's/.*<project_dir>\\(.*\\)<.*/\\1/p' init_data.xml)
"""

MODEL = """
#include <stdio.h>
#include <sys/shm.h>
#include <sys/wait.h>
#include <unistd.h>
int main(void) {
    int segment = shmget(ftok(".", 1), 4096, IPC_CREAT | 0600), *shared = shmat(segment, 0, 0);
    if (!fork()) return *shared = 42, 0;
    wait(0);
    printf("%d\\n", *shared);
    return shmctl(segment, IPC_RMID, 0);
}
"""


def test_a_model_is_unzipped_into_the_projects_directory_and_runs_there(confined, tmp_path):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr("bin/model", compiled(tmp_path, MODEL))
    script = f"""{PRELUDE}mkdir -p $project/run/1/data; unzip -q $(resolve in) -d $project/run/1
        result=$PWD/$(resolve out); cd $project/run/1/data; chmod +x ../bin/model
        flock $project/lock ../bin/model > $result.part; mv $result.part $result"""
    files = [confined.add_file("model.zip", packed.getvalue(), slot_name="in"), output("result")]
    launch = confined.shell(script, files=files)
    assert confined.said(launch) == []
    sealed = confined.collect(launch, OutputFile("result", "out")).outputs
    assert sealed == (Sealed("result", content_of(b"42\n")),)


def test_directories_are_made_step_by_step_wherever_an_app_may_write(confined):
    script = f"""{PRELUDE}for top in $PWD $project $HOME $TMPDIR /tmp /var/tmp /dev/shm //tmp; do
            mkdir -p $top/a/b; echo > $top/a/b/file; rm -r $top/a
        done
        cd /tmp; echo relative > note; cat /tmp/note; ls; cd /; cat tmp/note"""
    assert confined.said(confined.shell(script)) == ["relative", "note", "relative"]


@pytest.fixture
def repository(tmp_path):
    """The URL of a Git repository that holds one file."""
    (folder := tmp_path / "programs").mkdir()
    (folder / "first").write_text("mov $0,1\n")
    script = """git init -q; git add .; git -c user.name=a -c user.email=a@b commit -qm first
        git update-server-info"""
    subprocess.run(["sh", "-ec", script], cwd=folder, check=True)
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/.git"
        server.shutdown()


def test_a_repository_is_cloned_into_the_projects_directory(confined, repository):
    script = f"{PRELUDE}git clone -q $1 $project/programs; cat $project/programs/first"
    launch = confined.shell(script, repository, grants=frozenset({Grant.NETWORK}))
    assert confined.said(launch) == ["mov $0,1"]


def test_a_system_setting_that_cannot_be_read_seems_absent(confined):
    """Git, pip and Python's mimetypes fail on one that exists."""
    code = """
for name in "passwd", "shadow", "shells", "fstab", "profile", "mime.types", "gitconfig":
    if os.path.exists(f"/etc/{name}"):
        print(name, bool(open(f"/etc/{name}").read()), file=sys.stderr)"""
    assert confined.said(confined.start(python(code))) == ["passwd True"]


def test_the_home_in_the_password_file_is_the_apps_own(confined):
    """Java finds its home there."""
    code = """
import pwd
os.makedirs(cache := pwd.getpwuid(os.getuid()).pw_dir + "/.boinc-test/native")
print(os.path.samefile(cache, os.path.expanduser("~/.boinc-test/native")), file=sys.stderr)"""
    assert confined.said(confined.start(python(code))) == ["True"]


@pytest.mark.parametrize("level", [Level.NAMESPACES, Level.LANDLOCK], ids=lambda level: level.value)
def test_slots_may_lie_in_memory(make_rig, tmp_path, level):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as memory:
        os.chmod(memory, 0o755)
        (tmp_path / "data").mkdir()
        os.mkdir(f"{memory}/slots")
        os.symlink(f"{memory}/slots", tmp_path / "data/slots")
        os.symlink(tmp_path / "data/projects", f"{memory}/projects")  # for ../../projects
        rig = make_rig(level)
        assert rig.said(rig.shell("echo here > note; cat $(pwd -P)/note >&2")) == ["here"]


def test_a_listener_may_close_as_soon_as_it_has_accepted(confined):
    code = """
for _ in range(30):
    server = socket.create_server(("127.0.0.1", 0))
    address = server.getsockname()
    if not os.fork():
        server.accept()[0].send(b"!")
        os._exit(0)
    server.close()
    with socket.socket() as client:
        client.connect(address)
        assert client.recv(1) == b"!"
    os.wait()"""
    assert confined.said(confined.start(python(code))) == []


def test_a_pair_of_datagram_sockets_keeps_messages_apart(confined):
    code = """
one, other = socket.socketpair(type=socket.SOCK_DGRAM)
one.send(b"a"), one.send(b"b")
print(other.recv(9), other.recv(9), file=sys.stderr)"""
    assert confined.said(confined.start(python(code))) == ["b'a' b'b'"]


THREADS = """
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
static void *look(void *unused) {
    for (;;) if (access("/tmp/echo", X_OK)) exit(1);
}
static void *replace(void *unused) {
    execl("/tmp/echo", "echo", "replaced", (char *)0);
    exit(2);
}
int main(void) {
    pthread_t thread;
    if (system("cp /bin/echo /tmp") || dup2(2, 1) < 0) return 3;
    for (int i = 0; i < 8; i++) pthread_create(&thread, 0, look, 0);
    while (access("enough", F_OK)) {
        int ticks = open("ticks", O_WRONLY | O_CREAT | O_APPEND, 0644);
        if (write(ticks, ".", 1) != 1 || close(ticks)) return 4;
    }
    pthread_create(&thread, 0, replace, 0);
    return pause();
}
"""


def test_busy_threads_starve_no_other_are_throttled_and_paused_and_may_exec(confined, tmp_path):
    rig = confined
    launch = rig.start(compiled(tmp_path, THREADS, "-pthread"))
    rig.wait_for_file(launch, "ticks")
    ticks = rig.in_slot(launch, "ticks")
    for duty in 1.0, 0.5, 0.5:
        rig.perform(SetThrottle(duty, 1.0))
        enough = ticks.stat().st_size + 200
        wait_until(lambda: ticks.stat().st_size > enough, "more ticks")  # noqa: B023
        rig.steer(launch, Control.FREEZE)
        rig.steer(launch, Control.RESUME)
    rig.in_slot(launch, "enough").touch()
    assert (rig.said(launch), rig.ending(launch)) == (["replaced"], ProcessExit())


def test_a_slot_whose_output_links_lead_into_it_resumes(confined):
    """Release 0.1.0 set slots up so under Landlock."""
    rig, files = confined, [output("result")]
    script = f"""{PRELUDE}if [ ! -e .outputs ]; then
            mkdir .outputs; echo '<soft_link>../../slots/0/.outputs/result</soft_link>' > out
        fi
        echo half >> $(resolve out)"""
    assert rig.ending(rig.shell(script, files=files)) == ProcessExit()
    launch = rig.shell(script, files=files, fresh=False)
    assert rig.ending(launch) == ProcessExit()
    sealed = rig.collect(launch, OutputFile("result", "out")).outputs
    assert sealed == (Sealed("result", content_of(b"half\nhalf\n")),)
