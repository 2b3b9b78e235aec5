PYTHON ?= python3
BIN := .venv/bin

.PHONY: kits test lint package windows wine

kits: .venv/.installed
	$(BIN)/kitpress build all

test: .venv/.installed-test
	$(BIN)/python -m pytest -q -n auto

lint: .venv/.installed-test .venv/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

package: .venv/.installed-package
	$(BIN)/python -m scripts.check_install

windows: .venv/.installed-package
	$(BIN)/python -m scripts.windows.pack

wine: windows
	$(BIN)/python -m scripts.windows.under_wine

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-%: .venv/.installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
