"""Where every program of the bundle starts. Its file name, or a hidden flag, says which it is."""

import os
import runpy
import sys

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")

PROGRAMS = {
    "boinc-desktop-core": "boinc_desktop.core",
    "boinc-reference-server": "server_reference",
    "boinc desktop.scr": "boinc_desktop.manager.graphics.screensaver_main",
}
# Spelled out, since importing the modules that use them would slow and swell every start.
HELPERS = {
    "--be-the-runner": f"boinc_desktop.runtime.{_SYSTEM}.runner_main",
    "--be-the-service": (
        "boinc_desktop.core.windows.service"
        if sys.platform == "win32"
        else "boinc_desktop.core.linux_service"
    ),
    "--for-the-installer": "boinc_desktop.core.windows.setup",
    "--host-probe": "boinc_desktop.host.probe_process",
    "--clean-up-the-demo": "boinc_desktop.demo.cleanup",
}


def restore_environment() -> None:
    """Undo the boot loader's changes, so that no program that we start loads our libraries.

    This process still finds them: the dynamic linker read its path when the process began.
    """
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
            os.environ["LD_LIBRARY_PATH"] = original
    elif sys.platform == "win32":
        import ctypes

        # Children inherit the boot loader's folder for DLLs, but not one added like this.
        os.add_dll_directory(sys._MEIPASS)
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        # It has added pywin32's folder in both ways, and children would inherit the PATH.
        pywin32 = os.path.join(sys._MEIPASS, "pywin32_system32")
        os.environ["PATH"] = os.environ.get("PATH", "").removeprefix(pywin32).lstrip(os.pathsep)
        for stream in ("stdout", "stderr"):  # a program without a console has none
            if getattr(sys, stream) is None:
                setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]


def main() -> None:
    restore_environment()
    if "multiprocessing" in sys.modules:  # PyInstaller's hook for it has run
        # On Windows and macOS, py-cpuinfo starts this program again as a worker.
        sys.modules["multiprocessing"].freeze_support()
    if sys.argv[1:] and sys.argv[1] in HELPERS:
        module = HELPERS[sys.argv.pop(1)]
    else:
        name = os.path.basename(sys.executable).lower().removesuffix(".exe")
        module = PROGRAMS.get(name, "boinc_desktop.cli")
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    main()
