#!/usr/bin/env bash
# The programs work outside the checkout: from a release archive, from a wheel, and installed
# by the go tool from a git URL.
set -euo pipefail

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
commit=$(git rev-parse HEAD)
module=$(go list -m)

works() (
	cd "$(mktemp -d "$scratch/user.XXXXXX")"
	"$1/cramcert" --version | grep "commit ${commit:0:12}.*format 1"
	"$1/cramcert" prove nimber --piece domino --board 4x5 --expect 2
	"$1/cramcert" prove outcome --piece square3 --board 1000001x1000001 --expect N
	"$1/cramverify" .
)

platform=$(go env GOOS)-$(go env GOARCH)
make dist DIST="$scratch/dist" PLATFORMS="$platform"
(cd "$scratch/dist" && sha256sum -c SHA256SUMS && tar xzf "cramcert-$platform.tar.gz")
works "$scratch/dist/cramcert-$platform"
grep -rqi 'SIL Open Font License' "$scratch/dist/cramcert-$platform/licences"
for linked in go $(go version -m "$scratch/dist/cramcert-$platform/cramcert" | awk '$1 == "dep" { print $2 }'); do
	ls "$scratch/dist/cramcert-$platform/licences/$linked"/LICEN* >/dev/null
done

# A fresh environment of the oldest Python installs the wheel, and tests it with no other copy of the programs in reach.
micromamba create -q -y -p "$scratch/python" -c conda-forge python=3.10 pip >/dev/null
"$scratch/python/bin/pip" install -q --no-index --find-links "$scratch/dist" cramcert
works "$scratch/python/bin"
PATH=/nonexistent "$scratch/python/bin/python" -I -c 'import runpy, unittest, types
unittest.main(types.SimpleNamespace(**runpy.run_path("python/test_cramcert.py")), argv=["test"])'

# The go tool fetches the module itself from a copy of this repository, and its
# dependencies from the module cache.
go mod download
git init -q --bare "$scratch/source.git"
git -C "$scratch/source.git" fetch -q --update-shallow "$PWD" "+HEAD:$(git -C "$scratch/source.git" symbolic-ref HEAD)"
(
	cd "$scratch"
	export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$scratch/source.git.insteadOf" GIT_CONFIG_VALUE_0="https://$module"
	GOPROXY=file://$(go env GOMODCACHE)/cache/download
	export GOPROXY GOSUMDB=off GOPRIVATE=$module GIT_ALLOW_PROTOCOL=file GOBIN=$scratch/installed CGO_ENABLED=0
	go install -trimpath "$module/cmd/cram...@$commit"
)
works "$scratch/installed"

# A module outside the checkout uses the library as docs/reference/go.md says, with
# no way to fetch this module.
mkdir "$scratch/outside" && ln -s "$PWD" "$scratch/cramcert"
setup=$(grep -A1 '^go mod edit' docs/reference/go.md)
(
	cd "$scratch/outside"
	export GONOPROXY=$module GONOSUMDB=$module GOVCS='*:off'
	go mod init example.org/user
	sed 's/^package cramcert_test/package user/' ../cramcert/example_test.go >example_test.go
	bash -ec "$setup"
	go test .
)
