#!/usr/bin/env bash
# The whole site is built: each theorem verifies and has a figure, and each link of the manual leads somewhere.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
type node npm >/dev/null 2>&1 || {
	micromamba create -q -y -p "$scratch/node" -c conda-forge nodejs >/dev/null
	PATH=$scratch/node/bin:$PATH
}
make site SITE="$scratch/site"
