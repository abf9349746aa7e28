# make sheets  prints a table of pregens and a blank for each game into output/
# make test    runs the tests
# make lint    checks style, types and the direction of imports
# Each installs what it needs: Python packages into .venv/, system packages through apt or Homebrew.

PYTHON ?= python3
VENV ?= .venv
PREGENS ?= 6

# macOS drops this variable on the way into a shell, so each command sets it afresh.
LIBRARIES := $(if $(filter Darwin,$(shell uname)),DYLD_FALLBACK_LIBRARY_PATH="$$(brew --prefix)/lib")
RUN := $(LIBRARIES) $(VENV)/bin/python -m

.PHONY: sheets test lint

sheets: $(VENV)/has-sheetpress
	@sh scripts/system-packages.sh print
	@games=$$($(RUN) sheetpress games) && for game in $$(echo "$$games" | cut -d ' ' -f 1); do \
		$(RUN) sheetpress roll $$game -n $(PREGENS) && $(RUN) sheetpress blank $$game || exit; \
	done

test: $(VENV)/has-tools
	@sh scripts/system-packages.sh print test
	$(RUN) pytest -n auto

lint: $(VENV)/has-tools
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports

$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Sheetpress needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh scripts/system-packages.sh venv
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-sheetpress: pyproject.toml | $(VENV)/bin/pip
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/has-tools: pyproject.toml examples/night_ferry/pyproject.toml | $(VENV)/bin/pip
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --editable '.[dev]' --editable examples/night_ferry
	@touch $@ $(VENV)/has-sheetpress
