# Every target does its own set-up, and does it again only when its inputs have changed.
# Needs make, Python 3.11+ and Node 20.19+. ARGS goes to the program: make play ARGS=--lan

PYTHON ?= $(firstword $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done))
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPM := npm --prefix web
MODULES := web/node_modules/.installed
# Folders are listed too, so that deleting a file counts as a change.
PAGE_SOURCES := $(shell find web/src $(wildcard web/public) web/app web/plugins art locales ! -name schema.d.ts) \
	$(shell find src -name "*.py" -o -name "*.toml") \
	$(wildcard web/*.html web/*.ts web/*.js web/*.json)

.PHONY: play page test lint bench pictures wheel locks clean
.DELETE_ON_ERROR:
.NOTPARALLEL:

play: .venv/.play page
	$(BIN)/ulov $(ARGS)

page: web/dist/index.html

test: lint page
	$(NPM) test
	tools/test-programs.sh $(BIN)/python -m pytest -n 2 --dist worksteal --durations 10 $(ARGS)

lint: .venv/.test $(MODULES)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/$(BIN):$$PATH" $(NPM) run --if-present types
	$(NPM) run check
	$(NPM) run lint

bench: .venv/.bench
	$(BIN)/python benchmarks/speed.py $(ARGS)

pictures: .venv/.test page
	tools/test-programs.sh --no-postgres $(BIN)/python -m tests.browser.pictures $(ARGS)

wheel: .venv/.test
	$(BIN)/python -m build

# Needs uv. Versions stay as they are unless ARGS=--upgrade.
locks:
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 $(ARGS) \
		pyproject.toml --all-extras -o requirements/test.txt
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 $(ARGS) \
		pyproject.toml --constraint requirements/test.txt -o requirements/play.txt

clean:
	rm -rf .venv web/node_modules web/dist dist

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Ulov needs Python 3.11 or newer, and none was found." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.ulov: pyproject.toml | $(BIN)/pip
	$(PIP) --no-deps --editable .
	@touch $@

.venv/.play .venv/.test .venv/.bench: .venv/.%: requirements/%.txt .venv/.ulov
	$(PIP) --requirement $<
	@touch $@

.venv/.bench: .venv/.test

$(MODULES): web/package.json web/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a * 100 + b < 2019 ? 1 : 0)' \
		2>/dev/null || { echo "Building Ulov's page needs Node 20.19 or newer, and none was found." >&2; exit 1; }
	$(NPM) ci --include=dev --no-audit --no-fund
	@touch $@

web/dist/index.html: $(MODULES) $(PAGE_SOURCES)
	$(NPM) run build
