PYTHON ?= python3
BIN := .venv/bin
# The version that the figures in docs/benchmarks.md were measured with.
TORCH ?= torch==2.13.0

.PHONY: install demo test lint weights

install: .venv/.installed

demo: install
	$(BIN)/slotwise chat examples/dining

test: install
	$(BIN)/pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# DATA holds the corpora `sgd` and `multiwoz`: see the cards in slotwise/weights.
weights: install
	$(BIN)/python -m slotwise.bench.shipping "$(or $(DATA),$(error give DATA=DIR))" $(PARTS)

.venv/.installed: pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "$(TORCH)" --editable ".[dev]"
	touch $@
