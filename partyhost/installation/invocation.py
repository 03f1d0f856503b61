"""What to type to run a command, given how this process was started."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


def command(arguments: str, *, private: bool = True) -> str:
    """For a page that anyone can open, `private=False` leaves out this computer's folders."""
    if private:
        return f"{program()} {arguments}"
    words = [word.strip("'\"") for word in shlex.split(program(), posix=False)]
    return " ".join([*(Path(word).name if Path(word).is_absolute() else word for word in words), arguments])


def program() -> str:
    # `./run` and the compose file say so themselves, since this process cannot see them.
    if told := os.environ.get("PARTYHOST_COMMAND"):
        return told
    script = sys.argv[0]
    if Path(script).name == "manage.py":
        words = [_shortest(sys.executable), script]
    elif Path(script).stem == "partyhost":
        words = [_shortest(script)]
    else:
        words = ["partyhost"]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _shortest(path: str) -> str:
    """The bare name if PATH finds it in the same folder. A symlink elsewhere may miss the virtualenv."""
    found = shutil.which(Path(path).name)
    return Path(path).name if found and Path(found).parent == Path(path).parent else path
