"""From the start of the process to the start page: the packed program beside `ulov` from a wheel, in turns.

python -m benchmarks.program dist/app/ulov ENVIRONMENT/bin/ulov
"""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from tools.smoke import until

ROUNDS = 7


def seconds_to_start(command: Path, folder: Path) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "port").write_text(str(port))
    wishes = {"ULOV_DATABASE": str(folder), "ULOV_PORT": str(port), "ULOV_NO_BROWSER": "1"}
    fetch, began = build_opener(ProxyHandler({})).open, time.perf_counter()
    with subprocess.Popen([command], env=wishes, stdout=subprocess.DEVNULL) as process:
        try:
            until(lambda: b"<title>Ulov" in fetch(f"http://127.0.0.1:{port}/").read(), "the start page")
            return time.perf_counter() - began
        finally:
            process.terminate()


def main() -> None:
    commands = [Path(name).resolve() for name in sys.argv[1:3]]
    with tempfile.TemporaryDirectory() as folder:
        seconds_to_start(commands[1], Path(folder))  # Makes the database.
        rounds = [[seconds_to_start(command, Path(folder)) for command in commands] for _ in range(ROUNDS)]
    program, wheel = map(median, zip(*rounds, strict=True))
    ratio = median(packed / plain for packed, plain in rounds)
    megabytes = commands[0].stat().st_size / 1e6
    print(f"program {program:.2f} s ({megabytes:.0f} MB), wheel {wheel:.2f} s, ratio {ratio:.2f}")


if __name__ == "__main__":
    main()
