#!/usr/bin/env bash
# The second checker and the Python package are formatted, linted and typed, and the checker agrees with cramverify.
set -euo pipefail

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
micromamba create -q -y -p "$tools/env" -c conda-forge \
  python=3.11 pyyaml types-pyyaml ruff=0.16.9 mypy=2.3.0 >/dev/null

PATH=$tools/env/bin:$PATH make lint-checker lint-python test-checker
