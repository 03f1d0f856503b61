"""What a process has used, from Linux's /proc."""

import os
import re
from pathlib import Path


def cpu_seconds(pid: int) -> float:
    """In all its threads, in user and system time."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    """Resident now."""
    return _status(pid, "VmRSS")


def peak_megabytes(pid: int) -> float:
    return _status(pid, "VmHWM")


def _status(pid: int, name: str) -> float:
    return int(re.findall(rf"{name}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6
