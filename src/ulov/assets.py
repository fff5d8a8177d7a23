"""Where the files that are not Python lie: inside an installed wheel, or around `src/` in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_CARRIED = _PACKAGE / "_assets"
_CHECKOUT = _PACKAGE.parents[1]


def _find(in_wheel: str, in_checkout: str) -> Path:
    return _CARRIED / in_wheel if _CARRIED.is_dir() else _CHECKOUT / in_checkout


PAGE = _find("page", "web/dist")
"""The built page. A checkout has none until `make page` has run."""
ART = _find("art", "art")
LOCALES = _find("locales", "locales")
TOKENS = _find("tokens.css", "web/src/shared/tokens.css")
FONTS = _find("fonts", "web/node_modules/@fontsource-variable/nunito/files")
