PYTHON ?= python3
BIN := .venv/bin
INSTALL := --editable '.[dev]' --constraint constraints.txt

.PHONY: run ui test test-slow lint install

# For example: make run ARGS="studies/paper.toml --waves 1,2"
run: install
	@$(BIN)/cognipair run $(ARGS)

ui: install
	@$(BIN)/cognipair ui $(ARGS)

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

test-slow: install
	$(BIN)/pytest -m slow --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

install: .venv/installed

# uv is several times faster than pip, but does not read pip's settings, so pip is the fallback.
.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 14) or sys.exit("cognipair needs Python 3.11 to 3.13. Name one: make PYTHON=python3.12")'
	@echo "Setting up .venv, which takes a minute or two."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check uv --constraint constraints.txt
	@$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode $(INSTALL) || $(BIN)/pip install $(INSTALL)
	@touch $@
