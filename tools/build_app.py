"""Packs Ulov, its page and a Python into a program for this system, in `dist/app`. Build the page first."""

import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__
from build_hook import carried

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src/ulov"

# Optional parts of our libraries, which only the tests' environment would bring in.
LEFT_OUT = (
    *(
        "_tkinter",
        "tkinter",
        "readline",
        "numpy",
        "scipy",
        "matplotlib",
        "psycopg",
        "psycopg_binary",
        "pydantic",
    ),
    *(
        "pytest",
        "hypothesis",
        "mypy",
        "setuptools",
        "yaml",
        "lxml",
        "cryptography",
        "greenlet",
        "psutil",
        "uvloop",
    ),
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk"),
)


def own_modules() -> list[str]:
    """A game's parts are imported by name, where the packer cannot see it."""
    paths = (path.relative_to(PACKAGE.parent).with_suffix("") for path in PACKAGE.rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    unwanted = ("__main__", "migrations", "adapters", "encoding", "openapi")
    return sorted(name for name in names if not any(word in name for word in unwanted))


def data() -> dict[Path, str]:
    """Each file or folder, and the folder that takes it or its contents."""
    kept = [*PACKAGE.rglob("*.toml"), *PACKAGE.glob("server/store/migrations/**/*.py")]
    places = {path: path.relative_to(PACKAGE.parent) for path in kept}
    places |= {path: Path(place) for path, place in carried(ROOT).items()}
    return {path: str(place if path.is_dir() else place.parent) for path, place in places.items()}


def build(folder: Path) -> None:
    # macOS wants a bundle, which is one icon already.
    shape = {"darwin": ["--onedir", "--windowed"], "win32": ["--onefile", "--windowed"]}
    with tempfile.TemporaryDirectory() as scratch:
        PyInstaller.__main__.run(
            [
                str(PACKAGE / "program/__main__.py"),
                *shape.get(sys.platform, ["--onefile"]),
                *("--name", "ulov" if sys.platform == "linux" else "Ulov"),
                *(["--icon", str(ROOT / "web/dist/app/icon-512.png")] if sys.platform in shape else []),
                *("--distpath", str(folder), "--workpath", scratch, "--specpath", scratch),
                *("--paths", str(PACKAGE.parent), "--additional-hooks-dir", str(ROOT / "tools/packing")),
                *("--noconfirm", "--noupx", "--log-level", "WARN"),
                *(f"--hidden-import={name}" for name in own_modules()),
                *(f"--exclude-module={name}" for name in LEFT_OUT),
                *(f"--add-data={path}:{place}" for path, place in data().items()),
            ]
        )


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist/app")
