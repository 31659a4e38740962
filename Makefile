PYTHON ?= python3
BIN := .venv/bin
# The version that the figures in docs/benchmarks.md were measured with.
TORCH ?= torch==2.13.0

.PHONY: install demo test lint schema weights serving-wheels

install: .venv/.installed

demo: .venv/.serving
	$(BIN)/slotwise chat examples/dining

# One thread a worker, since threads that wait for a busy core lose more than they gain.
test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Run this after changing slotwise/config/botfile.py.
schema: install
	$(BIN)/python -c 'import json; from slotwise.config.botfile import BotFile; print(json.dumps(BotFile.model_json_schema(), indent=2))' > docs/bot.schema.json

# DATA holds the corpora `sgd` and `multiwoz`: see the cards in slotwise/weights.
weights: install
	$(BIN)/python -m weights.scripts.rebuild "$(or $(DATA),$(error give DATA=DIR))" $(PARTS)

# Every dependency but those that only training and reports import, at the versions in .venv: see docs/deploying.md.
serving-wheels: install
	rm -rf dist/serving
	$(BIN)/pip wheel --quiet --wheel-dir dist/serving --no-deps .
	$(BIN)/python serving_requirements.py postgres mariadb > dist/serving.txt
	$(BIN)/pip list --format freeze > dist/versions.txt
	$(BIN)/pip wheel --wheel-dir dist/serving -r dist/serving.txt --constraint dist/versions.txt

# Enough to talk and to serve, which takes no torch.
.venv/.serving: pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python serving_requirements.py > .venv/serving.txt
	$(BIN)/pip install --quiet --requirement .venv/serving.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

.venv/.installed: pyproject.toml
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet "$(TORCH)" --editable ".[dev]"
	touch $@
