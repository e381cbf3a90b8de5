# Needs Python 3.11+, Node 20+ and make. Everything else is installed into this folder.
PYTHON ?= python3
FROM ?= tests/examples
PORT ?= 8000
OUT ?= dist
JOBS ?= auto

BIN := .venv/bin
VENV := .venv/installed
NODE := node_modules/.package-lock.json
export PYTHONPATH := py

.PHONY: serve site check test test-engines lint examples bench wheel chromium

serve: site
	@$(BIN)/python -m wayworn.cli --site "$(OUT)" serve --port $(PORT)

site: $(VENV) $(NODE)
	$(BIN)/python -m tools.site "$(OUT)"

check: lint
	$(BIN)/pytest -n $(JOBS) -m "not slow" --ignore=tests/browser --ignore=tests/packaging

test: $(VENV) $(NODE)
	$(MAKE) --jobs=2 lint site chromium
	WAYWORN_SITE="$(OUT)" $(BIN)/pytest -n $(JOBS)

test-engines: $(VENV) $(NODE)
	$(BIN)/python -m tests.engines.install
	xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" $(BIN)/pytest tests/engines

lint: $(VENV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

examples: $(VENV)
	$(BIN)/python -m tests.examples $(FROM)

bench: $(NODE) chromium
	$(BIN)/python -m tests.bench

wheel: $(VENV) $(NODE)
	$(BIN)/python -m build --wheel --no-isolation --outdir wheels

chromium: $(VENV)
	$(BIN)/python -m tools.chromium

$(VENV): requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

$(NODE): package-lock.json
	npm ci --ignore-scripts
