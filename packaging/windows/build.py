"""Builds dist/boinc-desktop-VERSION-windows-x64.exe, on Windows or through Wine."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "bundle"))

import dressing  # noqa: E402
import licences  # noqa: E402
from recipe import CONTENTS, NAME, ROOT, VERSION  # noqa: E402

NATIVE = sys.platform == "win32"
WORK = ROOT / "build/windows"


def freeze(work: Path, refresh: bool) -> Path:
    def named(path: Path) -> str:
        return str(path) if NATIVE else f"Z:{path}"

    bundle = work / NAME
    licences_first = work / "licence-texts"
    shutil.copytree(
        licences.shared_texts(ROOT / "build/licence-texts"), licences_first, dirs_exist_ok=True
    )
    python = [sys.executable] if NATIVE else [str(HERE / "wine.sh"), "python"]
    places = (
        ["--refresh", named(bundle)] if refresh else ["--dist", named(work), "--work", named(work)]
    )
    subprocess.run([*python, named(ROOT / "packaging/bundle/build.py"), *places], check=True)
    return bundle


def add_benchmark(bundle: Path) -> None:
    """Few volunteers have a compiler. The system's mathematics is the one that apps use."""
    folder = bundle / CONTENTS / "boinc_desktop/host/benchmark"
    compiler = _program("x86_64-w64-mingw32-gcc", "MinGW-w64")
    apart = ["-fno-builtin-sin", "-fno-builtin-cos"]  # else both go to a slow sincos of MinGW's
    options = ["-O2", *apart, "-s", "-shared", "-static-libgcc", "-lucrtbase"]
    subprocess.run([compiler, "kernels.c", *options, "-o", "kernels.dll"], cwd=folder, check=True)


def pack(bundle: Path, work: Path, installer: Path, quick: bool, version: str = VERSION) -> None:
    dressing.write_ico(work / "installer.ico")
    # At twice their size, for dense screens.
    (work / "side.bmp").write_bytes(dressing.picture(328, 628, 220, "BMP", "#e6f4f2"))
    settings = {
        "BUNDLE": bundle,
        "WORK": work,
        "OUTPUT": installer,
        "VERSION": version,
        "NUMBERS": ".".join(map(str, dressing.NUMBERS)),
        "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*")) // 1024,
        "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
        # The makers' own NSIS builds only 32-bit installers, and Wine may lack 32-bit support.
        "TARGET": "x86-unicode" if NATIVE else "amd64-unicode",
    }
    installer.parent.mkdir(parents=True, exist_ok=True)
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in settings.items())]
    subprocess.run([_program("makensis", "NSIS"), *options, HERE / "installer.nsi"], check=True)


def _program(name: str, package: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH. It comes with {package}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where the installer goes")
    parser.add_argument("--work", type=Path, default=WORK, help="where drafts go")
    parser.add_argument("--quick", action="store_true", help="compress lightly")
    parser.add_argument(
        "--refresh", action="store_true", help="renew only our code in the last bundle"
    )
    options = parser.parse_args()
    if not NATIVE and not (shutil.which("makensis") and shutil.which("wine")):
        subprocess.run([ROOT / "packaging/set-up.sh", "packages", "nsis"], check=True)
    _program("makensis", "NSIS")
    work = options.work.resolve()
    installer = options.dist.resolve() / f"{NAME}-{VERSION}-windows-x64.exe"
    try:
        bundle = freeze(work, options.refresh)
        add_benchmark(bundle)
        pack(bundle, work, installer, options.quick)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{Path(error.cmd[0]).name} ended with status {error.returncode}.")
    print(f"Built {installer}")


if __name__ == "__main__":
    main()
