PYTHON ?= python3
TEACHER ?= local
VENV := .venv
RUN := $(VENV)/bin/python
TOOLS := $(VENV)/.tools node_modules/.tools
MODEL := $(VENV)/.model

.PHONY: test lint bake check-tables test-guides test-slow eval eval-floor bench bench-scan check-harness compat dist

test: $(TOOLS)
	$(RUN) -m pytest -q -n 2

lint: $(TOOLS)
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy

bake: $(VENV)/.tools $(if $(filter local%,$(TEACHER)),$(MODEL))
	$(RUN) -m build --teacher "$(TEACHER)" $(if $(GUIDES),--guides "$(GUIDES)") $(if $(OUT),--out "$(OUT)") \
		$(if $(RETRAIN),--retrain) $(ARGS)

check-tables: $(VENV)/.tools
	$(RUN) -m build --check

test-guides: $(TOOLS)
	$(RUN) -m eval guides $(GUIDE) $(ARGS)

# What needs a real model, a browser or a package install.
test-slow: $(TOOLS) $(MODEL)
	$(RUN) -m pytest -q -m slow

eval: $(TOOLS)
	$(RUN) -m eval search --out out/search.json $(ARGS)
	$(RUN) -m eval dashboard

eval-floor: $(VENV)/.tools
	$(RUN) -m eval search --split test --misses 0 --floor eval/queries/floor.json

bench: $(TOOLS) $(MODEL)
	$(RUN) -m eval bench $(ARGS)

check-harness: $(TOOLS)
	$(RUN) -m eval check-harness

dist:
	$(PYTHON) -m build.dist

$(VENV)/.tools: requirements-dev.txt
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Development needs Python 3.11+: set PYTHON.")'
	$(PYTHON) -m venv $(VENV)
	$(RUN) -m pip install -q uv
	$(RUN) -m uv pip install -q --native-tls -r requirements-dev.txt
	touch $@

$(MODEL): $(VENV)/.tools
	$(RUN) -m pip install -q torch==2.13.0 'sentence-transformers>=5'
	touch $@

node_modules/.tools: package.json
	npm install --silent --ignore-scripts
	touch $@
