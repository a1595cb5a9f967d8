PYTHON ?= python3
PORT ?= 8000
ADDRESS ?= 127.0.0.1
BIN := .venv/bin
NODE_BIN := node_modules/.bin
SOURCES := index.html seat.html pyscript.toml $(shell find engine ui static table_stakes -name __pycache__ -prune -o -print)

.PHONY: setup run site test test-fast test-browsers test-mosquitto lint bench screenshots

setup: .venv/installed node_modules/installed
	@$(BIN)/python -m tests.chromium

run: setup site
	$(BIN)/python -m table_stakes serve --port $(PORT) --host $(ADDRESS)

site: dist/index.html

# A browser test spends much of its time waiting, so even two cores have room for three.
test: setup site
	$(BIN)/pytest -n 3 --dist worksteal --ignore tests/other_browsers -m "not mosquitto"

test-fast: site
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal --ignore tests/browser --ignore tests/other_browsers

test-browsers: setup site
	$(BIN)/pytest tests/other_browsers

test-mosquitto: setup site
	$(BIN)/pytest tests/browser/seats -m mosquitto

lint: .venv/installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc --project tsconfig.worker.json

bench: setup site
	$(BIN)/python -m bench

screenshots: setup site
	$(BIN)/python -m tests.browser.screenshots build/screenshots

.venv/installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.txt
	touch $@

node_modules/installed: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@

dist/index.html: .venv/installed node_modules/installed $(SOURCES)
	$(BIN)/python -m table_stakes.builder dist
	touch $@
