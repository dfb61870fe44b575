PYTHON ?= python3
BIN := .venv/bin
# Passed through the environment, so that any file name is safe.
export SOURCE SETS OPTIONS

.PHONY: demo bench reproduce test lint wheel chromium

demo: .venv/.run
	$(BIN)/skysift demo $${SOURCE:+"$$SOURCE"}

# SETS and OPTIONS are split at spaces, and may hold wildcards. SOURCE is one set, whatever its name.
bench: .venv/.bench
	$(BIN)/skysift bench $$OPTIONS -- $$SETS $${SOURCE:+"$$SOURCE"}

reproduce: .venv/.dev
	$(BIN)/skysift reproduce $$OPTIONS -- $$SETS $${SOURCE:+"$$SOURCE"}

test: lint .venv/.peers chromium
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# For the ground station's tests, which say so and are skipped where it cannot be installed.
chromium:
	@if ! command -v chromium >/dev/null && [ "$$(id -u)" = 0 ] && grep -qsx ID=debian /etc/os-release; then \
		apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core; \
	fi

wheel: .venv/.dev
	$(BIN)/python -m build --wheel

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[ground]'
	touch $@

.venv/.bench: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[bench,ground,openvino]'
	touch $@ .venv/.run

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev,train]'
	touch $@ .venv/.run .venv/.bench

# Real ground software for tests/test_peers.py. It borrows the environment's pymavlink, and needs no map libraries.
.venv/.peers: Makefile | $(BIN)/pip
	$(BIN)/pip install --quiet --upgrade --no-deps --target .venv/peers MAVProxy==1.8.75 mavsdk==4.1.0 defusedxml pynmeagps
	touch $@
