# Every target does its own set-up, and does it again only when its inputs have changed.
# Needs make, Python 3.11+ and Node 20.19 or 22.12+. ARGS goes to the program: make play ARGS=--lan

PYTHON ?= $(firstword $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done))
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The tests' packages are many, and uv installs them ten times as fast as pip.
UV_VERSION := 0.14.0
NPM := npm --prefix web
MODULES := web/node_modules/.installed
API_TYPES := web/src/shared/api/schema.d.ts
PYTHON_SOURCES := $(shell find src -name "*.py" -o -name "*.toml")
# Folders are listed too, so that deleting a file counts as a change.
PAGE_SOURCES := $(shell find web/src $(wildcard web/public) web/app web/file web/plugins art locales licences ! -name schema.d.ts) LICENSE \
	$(PYTHON_SOURCES) $(wildcard web/*.html web/*.ts web/*.js web/*.json)

# The tests start hundreds of processes, and each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE
# A browser test often waits for a frame or an answer, so it takes three workers to keep two cores busy.
# They take the tests one by one, since the longest come first.
PYTEST := $(BIN)/python -m pytest -n 3 --dist load --maxschedchunk 1
# `make check` runs only these, which need no server, so no new folder can slow it. `make test` finds every test itself.
QUICK_TESTS := $(addprefix tests/,engine bots coach table links voyage lab workshop device \
	test_art.py test_docs.py test_new_language.py test_rebuses.py test_texts.py)
# A zip or an editor may have given the script CRLF, which no shell can run.
WITH_PROGRAMS := sh -c "$$(tr -d '\r' < tools/test-programs.sh)" test-programs
# The longest come first, so that none is left running alone at the end.
LINTS := lint-svelte lint-eslint lint-python lint-prettier
# Runs targets two at a time and all to their end. Each one's output comes in one piece, where make can do that.
SIDE_BY_SIDE := --no-print-directory --jobs 2 --keep-going $(if $(filter output-sync,$(.FEATURES)),--output-sync)

.PHONY: play page app check test lint $(LINTS) test-quick test-page soak bench pictures wheel locks clean
.DELETE_ON_ERROR:
# Two pips must not fill one environment at once.
ifeq ($(filter test-quick $(LINTS),$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

play: .venv/.play page
	$(BIN)/ulov $(ARGS)

page: web/dist/index.html

check:
	@$(MAKE) $(SIDE_BY_SIDE) test-quick $(LINTS) test-page

test:
	@$(MAKE) $(SIDE_BY_SIDE) $(LINTS) page test-page
	$(WITH_PROGRAMS) $(PYTEST) --durations 10 $(ARGS)

# The tests that hunt for rare faults, at their full length.
soak: .venv/.test page
	$(WITH_PROGRAMS) $(PYTEST) --soak -m soak --timeout 5400 --durations 10 $(ARGS)

lint:
	@$(MAKE) $(SIDE_BY_SIDE) $(LINTS)

lint-python: .venv/.test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy

# Not --incremental, which lets an import of a deleted component pass.
lint-svelte: $(API_TYPES)
	$(NPM) run --silent check

lint-eslint lint-prettier: lint-%: $(MODULES)
	$(NPM) run --silent lint:$*

# In one process, since the lint has the other core.
test-quick: .venv/.test $(MODULES)
	$(BIN)/python -m pytest --quiet $(QUICK_TESTS) $(ARGS)

# One test starts a real server.
test-page: .venv/.test $(MODULES)
	$(NPM) run --silent test

bench: .venv/.bench
	$(BIN)/python benchmarks/speed.py $(ARGS)

pictures: .venv/.test page
	$(WITH_PROGRAMS) --no-postgres $(BIN)/python -m tests.browser.pictures $(ARGS)

app: .venv/.app page
	$(BIN)/python tools/build_app.py

wheel: .venv/.test
	$(BIN)/python -m build

# Needs uv. Versions stay as they are unless ARGS=--upgrade.
locks:
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 $(ARGS) \
		pyproject.toml --all-extras -o requirements/test.txt
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 $(ARGS) \
		pyproject.toml --constraint requirements/test.txt -o requirements/play.txt
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 $(ARGS) \
		pyproject.toml --extra app --constraint requirements/test.txt -o requirements/app.txt
	uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11 --resolution lowest-direct \
		pyproject.toml -o requirements/lowest.txt

clean:
	rm -rf .venv web/node_modules web/dist dist

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Ulov needs Python 3.11 or newer, and none was found." >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.ulov: pyproject.toml | $(BIN)/pip
	$(PIP) --no-deps --editable .
	@touch $@

.venv/.play .venv/.app .venv/.bench: .venv/.%: requirements/%.txt .venv/.ulov
	$(PIP) --requirement $<
	@touch $@

.venv/.test: requirements/test.txt pyproject.toml | $(BIN)/pip
	$(PIP) uv==$(UV_VERSION)
	$(BIN)/uv pip install --quiet --system-certs --python .venv --requirement $< --editable .
	@touch $@

.venv/.bench: .venv/.test

$(MODULES): web/package.json web/package-lock.json
	@node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a === 20 ? +(b < 19) : +(a * 100 + b < 2212))' \
		2>/dev/null || { echo "Building Ulov's page needs Node 22.12 or newer, or 20.19, and none was found." >&2; exit 1; }
	$(NPM) ci --include=dev --no-audit --no-fund
	@touch $@

$(API_TYPES): .venv/.test $(MODULES) $(PYTHON_SOURCES) locales
	PATH="$(CURDIR)/$(BIN):$$PATH" $(NPM) run --silent types

web/dist/index.html: $(MODULES) $(PAGE_SOURCES)
	$(NPM) run build
