"""Babel has a thousand languages' tables, and the program would unpack them all at each start."""

from PyInstaller.utils.hooks import collect_data_files

from ulov.wording import LANGUAGES
from ulov.wording.languages import conventions_of

TABLES = {name for code in LANGUAGES for name in (conventions_of(code), code.partition("-")[0])}

datas = collect_data_files(
    "babel", includes=["global.dat", *(f"locale-data/{name}.dat" for name in ("root", "en_US", *TABLES))]
)
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
