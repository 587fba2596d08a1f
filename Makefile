# Each target does its own set-up. PYTHON chooses the interpreter; ARGS goes to what a target runs.

BIN := .venv/bin
SET_UP := packaging/set-up.sh

# Tests that use the conformance kit mostly wait, so far more run at once than there are cores.
AT_ONCE ?= 12
WORKERS ?= auto
QUICK_TESTS := $(addprefix tests/,protocol policy engine emulator) $(wildcard tests/test_*.py)

# The tests start hundreds of Python processes, and each would compile its imports afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: $(shell sed -n 's/^\([a-z-]*\):.*/\1/p' Makefile)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-21s %s\n", $$1, $$2 }'

demo: ## compute for a sample project on this computer, start to finish
	@$(SET_UP) app
	@$(BIN)/boinc-desktop demo $(ARGS)

run: ## open BOINC Desktop
	@$(SET_UP) app
	@$(BIN)/boinc-desktop $(ARGS)

test: ## run the tests
	@$(SET_UP) test
	@WORKERS=$(WORKERS) AT_ONCE=$(AT_ONCE) tests/run $(BIN)/pytest

check: lint ## lint, and the quick tests that start no core
	@$(SET_UP) test
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal -m 'not lab and not long' $(QUICK_TESTS)

MYPY_FOR := $(BIN)/mypy --follow-imports silent --platform

lint: ## check style, types and layers
	@$(SET_UP) lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@$(MAKE) --no-print-directory --jobs 3 types-linux types-windows types-macos
	$(BIN)/lint-imports

types-linux:
	$(BIN)/mypy

types-windows:
	$(MYPY_FOR) win32 --cache-dir .mypy_cache/win32 --exclude '/(linux|macos|posix)(/|\.py)'

types-macos:
	$(MYPY_FOR) darwin --cache-dir .mypy_cache/darwin --exclude '/(linux|windows)(/|\.py)'

package: ## build the .deb and the portable tarball into dist/
	@$(SET_UP) build
	$(BIN)/python packaging/bundle/build.py
	$(BIN)/python packaging/linux/tarball.py
	$(BIN)/python packaging/linux/deb.py

package-windows: ## build the Windows installer, through Wine; ARGS=--help lists more
	@$(SET_UP) lint
	@$(BIN)/python packaging/windows/build.py $(ARGS)

package-macos: ## build the macOS package, on a Mac (untested)
	@$(SET_UP) lint
	@$(BIN)/python packaging/macos/build.py

test-faults: ## crashes, 200 kills, full disks and misbehaving peers; some need root
	@$(SET_UP) test
	$(BIN)/pytest tests/faults -m long --at-once 4 $(ARGS)

test-gpu: ## a real CUDA and a real OpenCL kernel on this computer's GPU, in the sandbox
	@$(SET_UP) test
	$(BIN)/pytest tests/gpu -m long $(ARGS)

test-package: package ## install, use, upgrade and purge the packages in a clean Debian, as root
	@$(SET_UP) test
	tests/package/run $(BIN) tests/package --ignore tests/package/test_systemd.py

test-systemd: package ## run the .deb under systemd, in QEMU
	@$(SET_UP) test
	tests/package/run $(BIN) tests/package/test_systemd.py

test-package-windows: package-windows ## install, run, upgrade and uninstall it under Wine
	@packaging/windows/test.sh "$$(ls -t dist/*-windows-x64.exe | head -1)"

test-windows: ## run the tests on Windows Python under Wine
	@QT_QPA_PLATFORM=offscreen packaging/windows/wine.sh python -m pytest -m 'not long' $(ARGS)

fuzz: ## fuzz every parser for 5 CPU minutes; ARGS=--help lists more
	@$(SET_UP) test
	@$(BIN)/python -m pip install -qq --disable-pip-version-check 'atheris>=3,<4'
	@$(BIN)/python -m tests.fuzz $(ARGS)

soak: ## 10,000 short tasks with the manager open; SOAK_TASKS sets another number
	@$(SET_UP) test
	$(BIN)/pytest tests/faults/soak.py -rP $(ARGS)

bench: ## measure the core beside the stock client, as root; ARGS=--help lists more
	@$(SET_UP) test
	@$(BIN)/python -m tools.benchmarks.core $(ARGS)

bench-manager: ## measure the manager: start, memory, idle CPU and stalls
	@$(SET_UP) app
	@$(BIN)/python -m tools.benchmarks.manager

bench-server: ## measure the reference server
	@$(SET_UP) lint
	@$(BIN)/python -m tools.benchmarks.server $(ARGS)

PIN := $(BIN)/uv pip compile --quiet --universal --no-header --no-annotate --python-version 3.11

pins: ## pin the dependencies again after changing pyproject.toml
	@$(SET_UP) lint
	$(PIN) pyproject.toml --extra dev -o packaging/requirements-dev.txt
	$(PIN) pyproject.toml -c packaging/requirements-dev.txt -o packaging/requirements.txt

translations: ## update and compile the translations after changing text
	@$(SET_UP) app
	$(BIN)/python packaging/translations.py

pictures: ## remake the pictures in docs/; ARGS=--help lists more
	@$(SET_UP) app
	@$(BIN)/python -m tools.pictures $(ARGS)
