PYTHON ?= python3
TEACHER ?= local
VENV := .venv
RUN := $(VENV)/bin/python
TOOLS := $(VENV)/.tools node_modules/.tools
MODEL := $(VENV)/.model
LOCK := $(RUN) -m uv pip compile -q --native-tls --universal --no-annotate --custom-compile-command "make lock"

# Without cached bytecode, every test process would compile its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: test lint bake test-guides test-frameworks test-slow eval bench bench-scan check-harness compat dist lock

test: $(TOOLS)
	$(RUN) -m pytest -q -n 2

lint: $(TOOLS)
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy

bake: $(VENV)/.tools $(if $(filter local%,$(TEACHER)),$(MODEL))
	$(RUN) -m build --teacher "$(TEACHER)" $(if $(GUIDES),--guides "$(GUIDES)") $(if $(OUT),--out "$(OUT)") \
		$(if $(RETRAIN),--retrain) $(ARGS)

compat: $(TOOLS)
	$(RUN) -m build.compat --latest
	$(RUN) -m build.grammar
	$(RUN) -m build

test-guides: $(TOOLS)
	$(RUN) -m eval guides $(GUIDE) $(ARGS)

test-frameworks: $(TOOLS)
	$(RUN) -m eval frameworks $(GUIDE) $(ARGS)

# What needs a real model, a browser or a package install.
test-slow: $(TOOLS) $(MODEL)
	$(RUN) -m pytest -q -m slow

eval: $(TOOLS)
	$(RUN) -m eval search --out out/search.json $(ARGS)
	$(RUN) -m eval dashboard

bench: $(TOOLS) $(MODEL)
	$(RUN) -m eval bench $(ARGS)

bench-scan: $(TOOLS)
	$(RUN) -m eval.scan_bench speed

check-harness: $(TOOLS)
	$(RUN) -m eval check-harness

dist:
	$(PYTHON) -m build.dist

# Each lock keeps the pins that it has, unless ARGS says otherwise: ARGS="--upgrade-package ruff".
lock: $(VENV)/.tools
	$(LOCK) --python-version 3.11 requirements/dev.in -o requirements/dev.txt $(ARGS)
	$(LOCK) --python-version 3.11 requirements/teacher.in -o requirements/teacher.txt $(ARGS)
	$(LOCK) --python-version 3.9 requirements/runtime-tests.in -o requirements/runtime-tests.txt $(ARGS)
	npm install --silent --ignore-scripts --package-lock-only

$(VENV)/.tools: requirements/dev.txt
	$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Development needs Python 3.11+: set PYTHON.")'
	$(PYTHON) -m venv $(VENV)
	$(RUN) -m pip install -q -c requirements/dev.txt uv
	$(RUN) -m uv pip install -q --native-tls -r requirements/dev.txt
	touch $@

# The lock only constrains here, so that a CPU build of torch doesn't bring the CUDA libraries that it lists.
$(MODEL): $(VENV)/.tools requirements/teacher.txt
	$(RUN) -m pip install -q -c requirements/teacher.txt -r requirements/teacher.in
	touch $@

node_modules/.tools: package.json package-lock.json
	npm ci --loglevel=error --no-audit --no-fund --ignore-scripts
	touch $@
