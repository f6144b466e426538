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

# bundles FOLDER has the program there make a bundle in the folder FOLDER.bundle, with no other program and no cache in reach.
bundles() (
	mkdir "$1.bundle"
	env -i PATH= "$1/cramcert" bundle test/frozen/parity.yaml certificates/theorems/theorem-4.5.yaml -o "$1.bundle/results.tar.gz"
	env -i PATH= "$1/cramcert" export check -o "$1.bundle/empty.html"
	cd "$1.bundle" && tar xzf results.tar.gz && cd cramcert-bundle
	sha256sum --quiet -c SHA256SUMS
	cmp -n "$(wc -c <../empty.html)" ../empty.html check.html
	tail -n 1 check.html | grep -q '"certificates/parity.yaml"'
)

platform=$(go env GOOS)-$(go env GOARCH)
make dist DIST="$scratch/dist" PLATFORMS="$platform"
(cd "$scratch/dist" && sha256sum -c SHA256SUMS && tar xzf "cramcert-$platform.tar.gz")
works "$scratch/dist/cramcert-$platform"
grep -rqi 'SIL Open Font License' "$scratch/dist/cramcert-$platform/licences"
for linked in go $(go version -m "$scratch/dist/cramcert-$platform/cramcert" | awk '$1 == "dep" { print $2 }'); do
	ls "$scratch/dist/cramcert-$platform/licences/$linked"/LICEN* >/dev/null
done

# The page has the same bytes from the release, from the checkout, and from the source in a bundle.
bundles "$scratch/dist/cramcert-$platform"
released=$scratch/dist/cramcert-$platform.bundle
bin/cramcert export check | cmp - "$released/empty.html"
GOFLAGS=-trimpath GOPROXY=off GOMODCACHE=$scratch/none go run -C "$released/cramcert-bundle/verifier" ./cmd/checkpage ../mine.html
cmp "$released/cramcert-bundle/mine.html" "$released/empty.html"

# A fresh environment of the oldest Python installs the wheel, and tests it with no other copy of the programs in reach.
micromamba create -q -y -p "$scratch/python" -c conda-forge python=3.10 pip >/dev/null
"$scratch/python/bin/pip" install -q --no-index --find-links "$scratch/dist" cramcert
works "$scratch/python/bin"
bundles "$scratch/python/bin"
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
"$scratch/installed/cramcert" export check | cmp - "$released/empty.html"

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
