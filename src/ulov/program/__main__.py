"""With no arguments it opens the table. With some it is the `ulov` command, or one of its own workers."""

import sys

from ulov.server import worker


def main() -> None:
    if sys.argv[1:2] == [worker.FLAG]:
        worker.main()
    elif sys.argv[1:]:
        from ulov import cli

        cli.main()
    else:
        from ulov.program.launch import launch

        sys.exit(launch())


if __name__ == "__main__":
    main()
