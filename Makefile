PYTHON ?= python3
TOP_LEVEL := exporters scenarios service workers
LINKS := $(addprefix riotact/,$(TOP_LEVEL))
SOURCES := $(shell find riotact $(TOP_LEVEL) \
	-type f -not -path '*/__pycache__/*') docs/rules.md docs/riot-rules.md pyproject.toml setup.py

.PHONY: serve test lint wheel

# The server runs from a real install, so that its engine is compiled. Options go in ARGS.
serve: .venv-serve/installed
	@exec .venv-serve/bin/riotact serve $(ARGS)

test: .venv/installed | $(LINKS)
	.venv/bin/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/installed | $(LINKS)
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy --strict
	.venv/bin/lint-imports

# For those who simulate much: it takes twice as long to build, needs GCC, and plays faster.
wheel:
	RIOTACT_COMPILE=tuned $(PYTHON) -m pip wheel --no-deps --wheel-dir dist .

define make-venv
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("riotact needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@test -x $(@D)/bin/pip || $(PYTHON) -m venv $(@D)
endef

.venv-serve/installed: $(SOURCES) constraints.txt
	$(make-venv)
	@echo "Installing riotact. With a C compiler this compiles the engine, which takes two or three minutes."
	@$(@D)/bin/pip install --quiet --disable-pip-version-check -c constraints.txt .
	@touch $@

# mypy and import-linter skip a folder that is only mapped into the package.
$(LINKS):
	ln -s ../$(@F) $@

.venv/installed: setup.py pyproject.toml constraints.txt
	$(make-venv)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@
