"""The package as a programmer meets it: what it imports, and the examples in its docstrings and manual."""

import ast
import doctest
import importlib
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import ulov
from ulov.classroom.lessons.own import open_file
from ulov.records import decode_record
from ulov.registry import decode_edition

ROOT = Path(__file__).parent.parent.parent
PACKAGE = Path(ulov.__file__).parent
LOWER_LAYERS = (
    "device",
    "service",
    "classroom",
    "voyage",
    "links",
    "table",
    "coach",
    "bots",
    "games",
    "core",
)
UPPER_PARTS = {"terminal", "print", "encoding"}
LOWER_FILES = [
    path
    for layer in LOWER_LAYERS
    for path in sorted((PACKAGE / layer).rglob("*.py"))
    if not (layer == "games" and UPPER_PARTS & set(path.relative_to(PACKAGE).with_suffix("").parts))
] + [PACKAGE / "registry.py", PACKAGE / "records.py"]


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


def test_from_service_down_everything_imports_with_no_package_installed():
    program = f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); import "
    program += ", ".join(map(module_name, LOWER_FILES))
    result = subprocess.run([sys.executable, "-I", "-S", "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_from_service_down_even_a_late_import_is_of_the_standard_library():
    imported = set()
    for path in LOWER_FILES:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"ulov"}


def test_no_modules_import_each_other_in_a_circle():
    """Imports for types alone, and those inside functions, count too."""
    graph = grimp.build_graph("ulov", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # It raises an error that lists any circle.
    assert order.index("ulov.games.ice.rules.view") < order.index("ulov.games.ice.rules.state")


def test_importing_ulov_brings_the_rules_and_no_other_part_of_a_game():
    program = "import sys, ulov; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    parts = {name.split(".")[3] for name in loaded if name.startswith("ulov.games.") and name.count(".") > 2}
    assert parts == {"rules"}


@pytest.mark.parametrize(
    "name", [module_name(path) for path in sorted(PACKAGE.rglob("*.py")) if b">>> " in path.read_bytes()]
)
def test_the_examples_in_docstrings(name):
    failed, tried = doctest.testmod(importlib.import_module(name))
    assert (failed, tried > 0) == (0, True)


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", ["python.md", "adapters.md"])
def test_the_python_examples_in_the_manual(page):
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 0, blocks(page, "python")) == (0, True, [])


def test_the_files_in_the_manual_are_read():
    *editions, lesson = (text.encode() for text in blocks("formats.md", "toml"))
    assert [decode_edition(data).game for data in editions] == ["ice", "jelly"]
    assert [step.kind for step in open_file(lesson).steps()] == ["vote", "vote", "throw"]
    assert [decode_record(text.encode()).replay().scores for text in blocks("formats.md", "json")] == [[4, 0]]


def test_the_manual_names_all_that_is_public():
    text = (ROOT / "docs" / "python.md").read_text("utf-8")
    assert [name for name in ulov.__all__ if f"`ulov.{name}" not in text] == []


@pytest.mark.parametrize("rule", [f"{game}{number}" for game in "IJ" for number in range(1, 17)])
def test_every_rule_is_in_the_rulebook_and_has_a_test(rule):
    assert f"**{rule}.**" in (ROOT / "docs" / "rules.md").read_text("utf-8")
    assert any(
        f"def test_{rule.lower()}_" in path.read_text("utf-8") for path in ROOT.glob("tests/engine/*.py")
    )
