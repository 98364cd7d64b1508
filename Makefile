# Needs only Python 3.11 or later. Everything Python goes into .venv/.
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$p -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$p && break; done)
BIN := .venv/bin

.PHONY: demo test lint rules clean

demo: .venv/installed
	$(BIN)/extractor demo
	@echo "To use the command in this shell: . $(BIN)/activate"

test: .venv/installed-dev
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Learns the example's rules again, as the demo does.
rules: .venv/installed
	$(BIN)/extractor demo -o build/demo
	cp build/demo/rules.yaml rules/larkfield.yaml

clean:
	rm -rf .venv build extractor-demo

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed: make PYTHON=/path/to/python" >&2; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh scripts/system-packages.sh venv
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	@sh scripts/system-packages.sh libtidy || echo "Going on without libtidy: lxml alone will clean pages."
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	@sh scripts/system-packages.sh libtidy xsltproc || echo "Going on: the tests that need it are skipped."
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/installed
