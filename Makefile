# make serve HOST=0.0.0.0 PORT=8080 serves a classroom.
HOST = 127.0.0.1
PORT = 8000
PYTHON = python3
UV_VERSION = 0.14.0

BIN = .venv/bin
INSTALLED = .venv/.installed node_modules/.installed
RUNTIME = build/assets/folders.json
WIDGETS = build/course/.widgets
# One thread for NumPy in each worker, as the workers already use every core.
PYTEST = OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist worksteal
sources = $(shell find $(1) -type f ! -name '*.pyc')

.PHONY: site serve check test-web test test-all lint format bench pdf sync pictures wheel runtime course-data clean

site: course-data
	$(BIN)/python -m course

serve: course-data
	$(BIN)/python -m course --serve $(HOST) $(PORT)

# The tests that need no browser and no built course. tests/requirements.py tells which those are.
check: $(RUNTIME) test-web
	$(PYTEST) -m "not (browser or course or long or matrix)"

test-web: node_modules/.installed
	rm -rf build/test-web
	npx esbuild tests/web/*.test.ts --bundle --platform=node --format=esm --sourcemap \
		--outdir=build/test-web --out-extension:.js=.mjs --log-level=warning
	node --enable-source-maps --test --test-reporter=dot build/test-web/*.test.mjs

test: site wheel test-web
	sh tests/install-browsers.sh chromium
	$(PYTEST) -m "not matrix"

test-all: site wheel test-web
	sh tests/install-browsers.sh all
	$(PYTEST)

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	npx biome ci --error-on-warnings
	npx tsc

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

# make bench ROWS="start lab" runs only those groups.
bench: site
	sh tests/install-browsers.sh chromium
	$(BIN)/python -m bench $(ROWS)

pdf: site
	sh tests/install-browsers.sh chromium
	$(BIN)/bowdrill pdf build/site -o build/pdf

# Brings the translated lessons' code up to date. docs/languages.md explains KEEP= and LESSONS=.
sync: $(INSTALLED)
	@$(BIN)/python -m course.sync $(if $(KEEP),--keep $(KEEP)) $(LESSONS)

# Takes the manual's screenshots again.
pictures: site
	sh tests/install-browsers.sh chromium
	$(BIN)/python docs/take_pictures.py

wheel: $(RUNTIME)
	build/uv/bin/uv build --wheel --out-dir build/wheel

runtime: $(RUNTIME)

# These two keep their own caches, and return at once when nothing changed.
course-data: $(RUNTIME) $(WIDGETS)
	$(BIN)/python -m course.mnist
	$(BIN)/python -m course.lab_data

clean:
	rm -rf build

$(RUNTIME): $(INSTALLED) $(call sources,site/web $(addprefix site/bowdrill/,kernel languages show runtime))
	$(BIN)/python -m bowdrill.runtime

$(WIDGETS): node_modules/.installed site/web/dom.ts $(call sources,site/course/web)
	node site/course/web/build.mjs
	touch $@

.venv/.installed: pyproject.toml uv.lock build/uv/bin/uv
	build/uv/bin/uv sync --locked --python $(PYTHON)
	touch $@

build/uv/bin/uv:
	$(PYTHON) -m venv build/uv
	build/uv/bin/pip install --quiet uv==$(UV_VERSION)

node_modules/.installed: package.json package-lock.json
	npm ci --ignore-scripts --loglevel=error
	touch $@
