# Each target does its own set-up. PYTHON chooses the interpreter; ARGS goes to demo, run and pictures.

BIN := .venv/bin
SET_UP := packaging/set-up.sh

# Tests that use the conformance kit mostly wait, so far more run at once than there are cores.
AT_ONCE ?= 16
WORKERS ?= auto

.PHONY: help demo run test lint pins bench-server translations bench-manager pictures

help:
	@echo 'make demo   compute for a sample project on this computer, start to finish'
	@echo 'make run    open BOINC Desktop'
	@echo 'make test   run the tests'
	@echo 'make lint   check style, types and layers'
	@echo 'make bench-server   measure the reference server'
	@echo 'make pins   pin the dependencies again after changing pyproject.toml'
	@echo 'make translations    update and compile the translations after changing text'
	@echo 'make bench-manager   measure the manager: start, memory, idle CPU and stalls'
	@echo 'make pictures        remake the pictures in docs/; ARGS=--help lists more'

demo:
	@$(SET_UP) app
	@$(BIN)/boinc-desktop demo $(ARGS)

run:
	@$(SET_UP) app
	@$(BIN)/boinc-desktop $(ARGS)

# The tests start hundreds of Python processes, and each would compile its imports afresh.
unexport PYTHONDONTWRITEBYTECODE

test:
	@$(SET_UP) test
	@WORKERS=$(WORKERS) AT_ONCE=$(AT_ONCE) tests/run $(BIN)/pytest

lint:
	@$(SET_UP) lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench-server:
	@$(SET_UP) lint
	@$(BIN)/python -m tests.server_reference.benchmark $(ARGS)

PIN := $(BIN)/uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11

pins:
	@$(SET_UP) lint
	$(PIN) pyproject.toml --extra dev -o packaging/requirements-dev.txt
	$(PIN) pyproject.toml -c packaging/requirements-dev.txt -o packaging/requirements.txt

translations:
	@$(SET_UP) app
	$(BIN)/python packaging/translations.py

bench-manager:
	@$(SET_UP) app
	@$(BIN)/python -m tests.benchmarks.manager

pictures:
	@$(SET_UP) app
	@$(BIN)/python -m tests.pictures $(ARGS)
