"""What the macOS package would install. Only a Mac can build and try the package itself."""

import plistlib
import subprocess
import sys
from pathlib import Path

import pytest

from boinc_desktop.host.macos import launchd

PACKAGING = Path(__file__).parents[2] / "packaging/macos"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_the_app_starts_our_program_and_launchd_is_given_the_places_that_it_uses(tmp_path):
    bundle, root = tmp_path / "bundle", tmp_path / "root"
    bundle.mkdir()
    (bundle / "boinc-desktop-core").touch()
    (bundle / "boinc-desktop").write_text('#!/bin/sh\necho "$2"\n')
    (bundle / "boinc-desktop").chmod(0o755)
    lay_out = "import build, pathlib, sys; build.lay_out(*map(pathlib.Path, sys.argv[1:]))"
    subprocess.run([sys.executable, "-B", "-c", lay_out, bundle, root], cwd=PACKAGING, check=True)

    def installed(path):
        return root / Path(path).relative_to("/")

    contents = installed(launchd.APP) / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    launcher = contents / "MacOS" / about["CFBundleExecutable"]
    assert subprocess.check_output([launcher, "--dir", "two words"]) == b"two words\n"
    assert (contents / "Resources" / about["CFBundleIconFile"]).read_bytes()[:4] == b"icns"
    job = plistlib.loads(installed(launchd.JOB).read_bytes())
    assert installed(job["ProgramArguments"][0]).is_file()
    assert job["ProgramArguments"][1:3] == ["--dir", str(launchd.HOME / "data")]
    assert job["WatchPaths"] == [str(launchd.HOME / "start")]
    assert f"NAME={job['UserName']}\n" in (PACKAGING / "scripts/postinstall").read_text()
