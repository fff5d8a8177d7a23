"""A worker process: it answers pickled calls on its standard input, and ends when that closes.

The pipe closes however the server dies, so no worker outlives it, even in the middle of a call.
"""

import logging
import os
import pickle
import signal
import struct
import sys
import threading
import traceback
from queue import SimpleQueue
from typing import BinaryIO

from ulov.core.errors import UlovError

FLAG = "--as-worker"
LENGTH = struct.Struct("!Q")


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def _read_calls(pipe: BinaryIO, calls: SimpleQueue[bytes]) -> None:
    while len(head := pipe.read(LENGTH.size)) == LENGTH.size:
        calls.put(pipe.read(LENGTH.unpack(head)[0]))
    os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return framed((function(*arguments), None))
    except UlovError as error:
        return framed((None, error))
    except Exception:
        return framed((None, RuntimeError(traceback.format_exc())))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[-1]))
    logging.basicConfig(format="%(levelname)s %(name)s: %(message)s")
    # A stray `print` or `input` must not touch the pipes.
    pipe, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2 if sys.stderr else os.open(os.devnull, os.O_WRONLY), 1)
    calls: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_calls, args=(pipe, calls), daemon=True).start()
    try:
        while True:
            answers.write(_answer(calls.get()))
            answers.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main()
