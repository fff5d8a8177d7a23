"""Babel has a thousand languages' tables, and the program would unpack them all at each start."""

from PyInstaller.utils.hooks import collect_data_files

from ulov.wording import LANGUAGES

datas = collect_data_files(
    "babel", includes=["global.dat", *(f"locale-data/{name}.dat" for name in ("root", "en_US", *LANGUAGES))]
)
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]
