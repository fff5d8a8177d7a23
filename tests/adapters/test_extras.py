import subprocess
import sys
from pathlib import Path

import pytest

import ulov


@pytest.mark.parametrize("extra", ["pettingzoo", "openspiel"])
def test_without_its_extra_an_import_says_what_to_install(extra):
    source = str(Path(ulov.__file__).parent.parent)
    program = f"import sys; sys.path.insert(0, {source!r}); import ulov.adapters.{extra}"
    result = subprocess.run([sys.executable, "-I", "-S", "-c", program], capture_output=True, text=True)
    assert result.stderr.splitlines()[-1].startswith("ModuleNotFoundError")
    assert result.stderr.splitlines()[-1].endswith(f"pip install 'ulov[{extra}]'")
