"""Runs inside Pyodide when the app is built, and packs the one archive that its Python starts from.

Compiling source is most of Pyodide's start, so every module that the app imports is packed as bytecode.
"""

import ast
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append("/source")

import ulov.device.engine  # noqa: E402, F401
from ulov.core.plain import dumps  # noqa: E402
from ulov.registry import KINDS  # noqa: E402
from ulov.service.catalog import catalog  # noqa: E402

# Of the library's source, only what is imported on demand by the parts of it that the app uses.
ON_DEMAND = (
    *("_ast_unparse", "_pylong", "_strptime", "calendar", "difflib", "queue"),
    *("_pyodide/", "pyodide/", "asyncio/", "collections/", "concurrent/", "importlib/", "json/", "re/"),
    *("encodings/utf_", "encodings/ascii", "encodings/latin_1", "encodings/cp437", "encodings/unicode_"),
)
UNCHECKED = b"\x01\0\0\0" + bytes(8)
"""The header of bytecode that is trusted without a look at its source."""


def pack(archive: zipfile.ZipFile, name: str, data: bytes, as_bytecode: bool) -> None:
    if as_bytecode and name.endswith(".py"):
        code = compile(data, name, "exec", dont_inherit=True, optimize=2)
        name, data = f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
    archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)


Path("/modules.txt").write_text(str(len(sys.modules)), "utf-8")

# A game imports these only when they are used, but the app will use them.
for kind in KINDS.values():
    kind.part("bots")
    kind.part("coach")

Path("/catalog.json").write_text(dumps(catalog()), "utf-8")

# Whatever of the library any module names, even inside a function, must come along.
for source in Path("/source").rglob("*.py"):
    for node in ast.walk(ast.parse(source.read_bytes())):
        names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            if name.partition(".")[0] in sys.stdlib_module_names:
                import_module(name)

library = next(path for path in sys.path if path.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
with zipfile.ZipFile(library) as standard, zipfile.ZipFile("/engine.zip", "w") as packed:
    for name in standard.namelist():
        is_imported = f"{library}/{name}" in imported
        if is_imported or name.startswith(ON_DEMAND):
            pack(packed, name, standard.read(name), is_imported)
    for path in sorted(Path("/source").rglob("*.*")):
        pack(packed, path.relative_to("/source").as_posix(), path.read_bytes(), as_bytecode=True)
