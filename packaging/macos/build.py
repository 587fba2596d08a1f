"""Builds dist/boinc-desktop-VERSION-macos-ARCH.pkg. It needs a Mac, and has never run on one."""

import platform
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "bundle"))

import dressing  # noqa: E402
from recipe import NAME, ROOT, VERSION  # noqa: E402

IDENTIFIER = "org.boinc-desktop"
APP = f"Applications/{dressing.APP_NAME}.app"

# The bundle keeps its own layout inside the app, since science apps borrow its interpreter.
_LAUNCHER = f'#!/bin/sh\nexec "$(dirname "$0")/../Resources/{NAME}/{NAME}" "$@"\n'


def lay_out(bundle: Path, root: Path) -> None:
    """Fill `root` with what the package installs."""
    contents = root / APP / "Contents"
    resources = contents / "Resources"
    shutil.copytree(bundle, resources / NAME, symlinks=True)
    shutil.copy(HERE / "uninstall", resources)
    shutil.copy(HERE / "scripts/preinstall", resources / "stop")
    dressing.write_icns(resources / "app.icns")
    (launcher := contents / "MacOS" / NAME).parent.mkdir()
    launcher.write_text(_LAUNCHER)
    launcher.chmod(0o755)
    about = {
        "CFBundleName": dressing.APP_NAME,
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleExecutable": NAME,
        "CFBundleIconFile": "app.icns",
        "CFBundleAllowMixedLocalizations": True,  # or the system's dialogs stay English
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSArchitecturePriority": [platform.machine()],  # else a script would ask for Rosetta
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "It finds and controls your other computers.",
        "NSBonjourServices": ["_boinc-desktop._tcp"],
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(about))
    (daemons := root / "Library/LaunchDaemons").mkdir(parents=True)
    shutil.copy(HERE / f"{IDENTIFIER}.core.plist", daemons)


def main() -> None:
    if sys.platform != "darwin":
        sys.exit("The macOS package can only be built on a Mac.")
    subprocess.run([sys.executable, ROOT / "packaging/bundle/build.py"], check=True)
    root, parts = ROOT / "build/macos", ROOT / "build/components.plist"
    shutil.rmtree(root, ignore_errors=True)
    lay_out(ROOT / "dist" / NAME, root)
    # The daemon names the app's place, so the installer must not follow a copy elsewhere.
    app = {"RootRelativeBundlePath": APP, "BundleIsRelocatable": False}
    parts.write_bytes(plistlib.dumps([app | {"BundleOverwriteAction": "upgrade"}]))
    package = ROOT / f"dist/{NAME}-{VERSION}-macos-{platform.machine()}.pkg"
    sources = ["--root", root, "--component-plist", parts, "--scripts", HERE / "scripts"]
    names = ["--identifier", IDENTIFIER, "--version", VERSION, "--install-location", "/"]
    subprocess.run(["pkgbuild", *sources, *names, package], check=True)
    print(f"Built {package}")


if __name__ == "__main__":
    main()
