#!/usr/bin/env bash
# Lean builds the proofs of soundness, and checks the built-in theorems and a sample of
# each rule. Audit.lean is the gate, and is tested on spoiled exports.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
micromamba create -q -y -p "$scratch/lean" -c conda-forge "lean4=$(sed 's/.*:v//' checker/lean/lean-toolchain)" >/dev/null

PATH=$scratch/lean/bin:$PATH make check-lean test-lean LEAN_FOLDER="$scratch/project" LEAN_CERTIFICATES=certificates/theorems LEAN_FLAGS=-short
