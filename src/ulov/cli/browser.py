"""Showing a page in this computer's browser."""

import os
import sys
from urllib.parse import quote


def owner_link(url: str, secret: str) -> str:
    return f"{url}#owner={quote(secret)}"


def open_browser(url: str) -> bool:
    import webbrowser

    if sys.platform != "linux":
        return webbrowser.open(url)
    if getattr(sys, "frozen", False):  # The browser must not load the libraries that the program carries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    # With no desktop, `webbrowser` would start a text browser on top of this terminal.
    return bool({"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys()) and webbrowser.open(url)
