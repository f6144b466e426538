#!/usr/bin/env bash
# A bundle's verifier and its page build offline with the oldest Go that it promises.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
micromamba create -q -y -p "$scratch/go" -c conda-forge go-nocgo=1.24 >/dev/null
cramcert bundle --no-lean --no-page certificates/theorems | tar xz -C "$scratch"

cd "$scratch/cramcert-bundle"
unset GOROOT
export GOFLAGS= GOTOOLCHAIN=local GOPROXY=off GOMODCACHE=$scratch/modules CGO_ENABLED=0
"$scratch/go/bin/go" build -C verifier -o ../ ./cmd/cramverify
"$scratch/go/bin/go" version cramverify | grep go1.24
./cramverify certificates | diff - STATEMENTS.txt
PATH=$scratch/go/bin:$PATH go run -C verifier ./cmd/checkpage ../mine.html
grep -q 'built with <b>go1.24' mine.html
