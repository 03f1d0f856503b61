"""./run, in a copy with nothing to download."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import CHECKOUT


@pytest.fixture
def run(tmp_path):
    shutil.copy(CHECKOUT / "run", tmp_path)
    (tmp_path / "requirements.txt").write_text("pip\n")
    (tmp_path / "manage.py").write_text("import sys; print(*sys.argv[1:]); sys.exit(7)")

    def launch(*arguments, **env):
        command = [sys.executable, tmp_path / "run", *arguments]
        return subprocess.run(
            command, env={**os.environ, "PIP_NO_INDEX": "1", **env}, capture_output=True, text=True
        )

    return launch


def test_installs_only_when_the_requirements_change(run, tmp_path):
    first, second = run(), run("--lan")
    (tmp_path / "requirements.txt").write_text("pip>1\n")
    changed = run("export", "1")
    (tmp_path / "requirements.txt").write_text("./not-there.whl\n")
    broken = run()

    assert [
        (done.stdout, "Installing" in done.stderr, done.returncode) for done in (first, second, changed)
    ] == [
        ("serve\n", True, 7),
        ("serve --lan\n", False, 7),
        ("export 1\n", True, 7),
    ]
    assert (broken.stdout, broken.returncode) == ("", 1)
    assert "Could not install requirements.txt" in broken.stderr


def test_python_without_venv_is_told_what_to_install(run, tmp_path):
    (tmp_path / "venv.py").write_text("raise SystemExit('ensurepip is not available')")
    done = run(PYTHONPATH=str(tmp_path))
    assert done.returncode == 1
    assert "apt install python3-venv" in done.stderr


def test_old_python_is_told_which_is_needed():
    pretend = f"import sys; sys.version_info = (3, 10); exec(open({str(CHECKOUT / 'run')!r}).read())"
    done = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("partyhost needs Python 3.11 or newer")
