"""This system's probes of what changes."""

import sys
from pathlib import Path

from .sensing import Sensors

if sys.platform == "win32":
    from .windows.sensors import WindowsSensors as _Sensors
elif sys.platform == "darwin":
    from .macos.sensors import MacSensors as _Sensors
else:
    from .linux.sensors import LinuxSensors as _Sensors

ROOT = Path("/")


def open_sensors(root: Path = ROOT) -> Sensors:
    return _Sensors(root)
