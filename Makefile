PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint check benchmark pango clean

build: pango
	$(BIN)/rulebinder build

test: pango .venv/.dev
	$(BIN)/pytest -q -n auto --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator

check: .venv/.installed
	$(BIN)/rulebinder check --strict

benchmark: pango
	$(BIN)/python -m tests.benchmarks.battle
	$(BIN)/python -m tests.benchmarks.cards
	$(BIN)/python -m tests.benchmarks.builds

pango: .venv/.installed
	@$(BIN)/python -m generator.press.pango

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulebinder needs Python 3.11 or newer: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/.dev: .venv/.installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@

clean:
	rm -rf .venv build/*
