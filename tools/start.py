"""Starts Ulov from a checkout where there is no make, as on Windows: `py tools/start.py [OPTIONS]`.

`py tools/start.py app` builds the program. It needs Python 3.11+ and Node, and sets up the rest each time.
"""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(*line: object) -> None:
    if status := subprocess.run(list(map(str, line))).returncode:
        sys.exit(status)


def main(arguments: list[str]) -> None:
    npm = shutil.which("npm")
    if sys.version_info < (3, 11) or not npm:
        sys.exit("Ulov needs Python 3.11 or newer, and Node 22.12 or newer with npm.")
    is_app = arguments == ["app"]
    if not PYTHON.exists():
        venv.create(ROOT / ".venv", with_pip=True)
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*pip, "--requirement", ROOT / f"requirements/{'app' if is_app else 'play'}.txt")
    run(*pip, "--no-deps", "--editable", ROOT)
    run(npm, "--prefix", ROOT / "web", "ci", "--include=dev", "--prefer-offline", "--no-audit", "--no-fund")
    run(npm, "--prefix", ROOT / "web", "run", "build")
    run(PYTHON, *([ROOT / "tools/build_app.py"] if is_app else ["-m", "ulov", *arguments]))


if __name__ == "__main__":
    main(sys.argv[1:])
