# Go and make are all that build and test need. `make help` lists the targets.

GO ?= go
PACKAGES ?= ./...
PROGRAMS := ./cmd/cram...
GOLANGCI_LINT_VERSION := 2.12.2
GOLANGCI_LINT_MODULE := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(GOLANGCI_LINT_VERSION)
GOLANGCI_LINT ?= $(GO) run $(GOLANGCI_LINT_MODULE)
CHECK_SUMTYPE ?= $(GO) run github.com/alecthomas/go-check-sumtype/cmd/go-check-sumtype@v0.4.0

# A copy inside another repository has no .git, and that repository's commit is not ours.
COMMIT := $(shell test -e .git && git describe --always --abbrev=12 --dirty --exclude '*' 2>/dev/null)
LDFLAGS := -X github.com/cramcert/cramcert/internal/release.commit=$(COMMIT)

# No target is a file.
.PHONY: $(shell sed -n 's/^\([a-z][a-z-]*\):.*/\1/p' Makefile)

# Without cgo the programs are static, as those of a release are, and start sooner.
build: ## bin/cramcert and bin/cramverify
	CGO_ENABLED=0 $(GO) build -trimpath -ldflags '$(LDFLAGS)' -o bin/ $(PROGRAMS)

help: ## this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-19s %s\n", $$1, $$2 }' Makefile

install: ## both programs, into Go's bin folder
	CGO_ENABLED=0 $(GO) install -ldflags '$(LDFLAGS)' $(PROGRAMS)

# With -trimpath here too, one set of compiled packages serves the build, the tests and the bundle that a test builds.
# From an empty cache most of the time is the compiler's, and GOGC spares it some collections.
test: ## the tests, but for the slowest; one that needs a missing program skips
	GOGC=300 $(GO) test -trimpath -vet=off -short $(PACKAGES)

test-all: ## the slowest too
	$(GO) test -trimpath -vet=off -tags generator $(PACKAGES)

BROWSER_PACKAGES ?= $(sort $(dir $(shell grep -rl --include '*_test.go' '^//go:build browsers' cmd | sed 's|^|./|')))

# These have a build tag, since compiling what drives a browser takes longer than most tests.
test-browsers: ## the web pages; needs chromium and firefox-esr
	$(GO) test -tags browsers -p 1 -timeout 20m $(BROWSER_PACKAGES)

# The race detector cannot see into assembly, so this tests the plain Go code too.
test-race: ## the parallel search and counts under the race detector; needs a C compiler
	$(GO) test -race -tags purego -run 'Parallel|ProofsVerify|Stopped|OnAnyCores' ./certify/internal/game ./test

test-arm64: ## the search and its kernels for arm64, and that all assembly is up to date; needs qemu-user
	$(GO) test -vet=off -tags generator ./certify/internal/game/kernel/gen
	GOARCH=arm64 $(GO) vet ./certify/internal/game/kernel
	GOARCH=arm64 $(GO) test -vet=off -exec qemu-aarch64 -skip 'Split|Using|Resume|Strips' ./certify/internal/game ./certify/internal/game/kernel

lint: lint-rules ## go vet and golangci-lint, on tests too
	$(GO) vet -tags browsers,generator,lean $(PACKAGES)
	GOOS=js GOARCH=wasm $(GO) vet -trimpath ./cmd/checkpage/worker
	$(GOLANGCI_LINT) run $(PACKAGES)

# golangci-lint has this check too, but there it sees no sum type of another package.
lint-rules: ## fail on a switch over proofs that does not name every rule
	$(CHECK_SUMTYPE) -default-signifies-exhaustive=false ./...

lint-version:
	@echo $(GOLANGCI_LINT_VERSION)

install-lint: ## the pinned golangci-lint, into Go's bin folder
	$(GO) install $(GOLANGCI_LINT_MODULE)

clean: ## remove bin/, dist/ and site/
	rm -rf bin dist site

APIDIFF ?= $(GO) run golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5

# apidiff exits 0 whatever it finds, so any output is the failure.
check-api: ## compare the public packages with the export data of each release
	@status=0; for old in test/frozen/*/api/*.export; do \
		name=$$(basename $$old .export); [ $$name != cramcert ] || name=; \
		broken=$$($(APIDIFF) -incompatible $$old ./$$name) || exit; \
		[ -z "$$broken" ] || { echo "$$old:"; echo "$$broken"; status=1; }; \
	done; exit $$status

FUZZTIME ?= 5m

mutants: ## disable each check of the verifier in turn; some test must fail each time. FILES='parts.go ...' for fewer
	$(GO) run ./cmd/internal/tools/mutants $(FILES)

fuzz-verifier: ## fuzz the verifier's parsers, and that what it accepts is true
	$(GO) test ./schema -run '^$$' -fuzz FuzzPlainBlock -fuzztime $(FUZZTIME)
	$(GO) test ./verify -run '^$$' -fuzz FuzzCheck -fuzztime $(FUZZTIME) -fuzzminimizetime 2s

# The second checker, checker/cramcheck.py. It needs Python 3.10 and PyYAML.

PYTHON ?= python3

test-checker: build ## compare cramcheck.py with cramverify; MUTANTS=N SEED=N for a longer run
	PATH="$(CURDIR)/bin:$$PATH" $(PYTHON) -m unittest discover -s checker

lint-checker: ## ruff and mypy --strict
	cd checker && ruff format --no-cache --diff && ruff check --no-cache && mypy --cache-dir /dev/null .

# The package for Python, in python/.

test-python: build ## the package, with the programs in bin/
	PATH="$(CURDIR)/bin:$$PATH" $(PYTHON) -m unittest discover -s python

lint-python: ## ruff, and mypy --strict on the package
	cd python && ruff format --no-cache --diff && ruff check --no-cache && mypy --cache-dir /dev/null cramcert

# The checker in Lean, checker/lean. It needs lake, of the version in lean-toolchain there.
# Every export goes to one folder, so that the library is built once.

LEAN_FOLDER ?= bin/lean
LEAN_CERTIFICATES ?= $(wildcard certificates/*)

test-lean: ## Lean accepts a sample of each rule, and refuses changed ones; LEAN_FLAGS=-short for fewer
	$(GO) test -tags lean ./cmd/internal/publish/lean -run Lean -count 1 -timeout 0 -lean.folder '$(abspath $(LEAN_FOLDER))' $(LEAN_FLAGS)

check-lean: build ## export LEAN_CERTIFICATES, by default all, and run Lean's audit on them
	@for path in $(LEAN_CERTIFICATES); do \
		echo "== $$path"; \
		bin/cramcert export lean --skip-unknown --keep-build $$path -o $(LEAN_FOLDER) >/dev/null && \
		(cd $(LEAN_FOLDER) && lean --run Audit.lean) || exit; \
	done

# Each claim list under certificates/ is proved into its own folder. Certificates
# that are there and verify are kept, so delete those that should be proved anew.

CLAIM_LISTS = $(sort $(shell find certificates -name '*claims.yaml'))

certificates: paper ## prove what the lists under certificates/ claim
	@status=0; for list in $(CLAIM_LISTS); do \
		bin/cramcert prove -f $$list -o $$(dirname $$list) $(PROVE_FLAGS) >/dev/null || status=1; \
	done; exit $$status

CERTIFICATE_FOLDERS = $(sort $(dir $(shell find certificates -name '*.yaml*')))

check-certificates: build ## verify every certificate, and each of those lists against its folder
	bin/cramverify $(filter-out $(dir $(CLAIM_LISTS)),$(CERTIFICATE_FOLDERS)) >bin/verdicts.txt || { cat bin/verdicts.txt; exit 1; }
	@status=0; for folder in $(sort $(dir $(CLAIM_LISTS))); do \
		bin/cramcert verify $$(printf -- '--claims %s ' $$folder*claims.yaml) $$folder >bin/verdicts.txt || status=1; \
		grep -v ^VERIFIED bin/verdicts.txt; \
	done; exit $$status

check-quick: build ## prove and verify the lists in certificates/results/quick, whose certificates are not kept, into bin/quick
	rm -rf bin/quick
	for list in certificates/results/quick/*.list; do bin/cramcert prove -f $$list -o bin/quick/$$(basename $$list .list) >/dev/null || exit; done

theorems: build ## certificates/theorems, from the family files there
	for family in certificates/theorems/*.family; do \
		certificate=$${family%.family}.yaml; [ ! -e $$certificate.gz ] || certificate=$$certificate.gz; \
		bin/cramcert prove family $$family --jobs 1 -o $$certificate || exit; \
	done
	$(MAKE) index

index: ## builtin_index.go, the claims of the built-in theorems, densities and formulas
	$(GO) test -trimpath -vet=off . -run TheIndexHas -write-index

RECURRENCE = bin/cramcert prove recurrence --jobs 1 -o certificates/recurrences/$(1).yaml

recurrences: build ## certificates/recurrences, each held against the conjecture of its entry in the OEIS, if that has one
	$(call RECURRENCE,A197049) --of maximal --piece X5 --board .x/xx/.x/xx/.x/xx/.x --repeat across --tail ./x/./x/./x/. --cell x --offset 1 --expect 'a(n) = a(n-1) + a(n-2) + 3*a(n-3) - a(n-4) - a(n-5) for n > 6'
	$(call RECURRENCE,A220864) --piece domino --board 'n x 4' --topology torus
	$(call RECURRENCE,A232622) --piece domino --board '2n x 3' --up-to symmetry --expect 'G.f.: (-1+3*x+4*x^2-10*x^3+4*x^5-x^6)/((x-1)*(x^2-4*x+1)*(x^4-4*x^2+1))'
	$(call RECURRENCE,A284703) --of maximal --piece domino --board 'n x 2' --topology cylinder
	$(call RECURRENCE,A288028) --of maximal --piece domino --board 'n x 3' --offset 1 --expect '1,5,11,5,14,8,3,0,-5,-11,-1,2,0,0,1'
	$(call RECURRENCE,A321614) --of largest --piece square2 --board '(2n+1) x 5' --up-to rectangle --expect '12,-54,98,17,-346,505,-210,-120,126,-27'

formulas: build ## find each formula under certificates/results/formulas anew, from its own claim; takes about 20 CPU minutes
	for certificate in certificates/results/formulas/*.yaml.gz; do \
		gzip -dc $$certificate | sed -E '/^  (packing|clumsy):/{s/:.*/: ?/;q;}' | bin/cramcert prove family /dev/stdin --jobs 1 -o $$certificate || exit; \
	done
	$(MAKE) index

paper: theorems ## certificates/paper, and the ledger in docs/results/paper.md
	$(GO) run ./cmd/internal/tools/ledger

results: build ## prove what is missing under certificates/results, and rewrite the tables in docs/results.md
	for list in certificates/results/*/*claims.yaml; do \
		bin/cramcert prove -f $$list -o $$(dirname $$list) --jobs 1 >/dev/null || exit; \
	done
	$(GO) run ./cmd/internal/tools/results

figures: build ## the figures in docs/figures, from their certificates
	bin/cramcert draw certificates/figures/nine.yaml.gz --show tree -o docs/figures/nine.svg
	bin/cramcert draw test/frozen/refutation-klein.yaml -o docs/figures/klein.svg
	bin/cramcert draw certificates/theorems/theorem-4.5.yaml --for u=2,k=0,n=6 -o docs/figures/half-turn.svg
	bin/cramcert draw certificates/packings/packing-T4-3x3.yaml certificates/packings/packing-T4-4x4.yaml certificates/packings/packing-T4-5x5.yaml certificates/packings/packing-T4-6x6.yaml certificates/packings/packing-T4-7x7.yaml -o docs/figures/terms.svg
	bin/cramcert draw certificates/packings/packing-L3-5x5.yaml certificates/packings/clumsy-L3-5x5.yaml -o docs/figures/packings.svg
	bin/cramcert draw certificates/figures/thirteen.yaml -o docs/figures/thirteen.svg
	bin/cramcert draw certificates/figures/cylinder.yaml certificates/figures/mobius.yaml certificates/figures/torus.yaml certificates/figures/klein.yaml -o docs/figures/surfaces.svg
	bin/cramcert draw certificates/figures/domineering.yaml --show tree --boards 4 -o docs/figures/domineering.svg
	bin/cramcert draw certificates/figures/row.yaml --show tree -o docs/figures/regions.svg
	bin/cramcert draw certificates/densities/L3-clumsy.yaml -o docs/figures/two-elevenths.svg
	bin/cramcert draw certificates/densities/monomino-clumsy.yaml certificates/densities/domino-clumsy.yaml certificates/densities/L3-clumsy.yaml certificates/densities/L4-clumsy.yaml certificates/densities/O4-clumsy.yaml certificates/densities/S4-clumsy.yaml certificates/densities/T4-clumsy.yaml certificates/densities/F5-clumsy.yaml certificates/densities/P5-clumsy.yaml certificates/densities/T5-clumsy.yaml certificates/densities/U5-clumsy.yaml certificates/densities/V5-clumsy.yaml certificates/densities/X5-clumsy.yaml -o docs/figures/clumsy-densities.svg
	bin/cramcert draw certificates/densities/heptomino-hole-packing.yaml certificates/densities/heptomino-cross-packing.yaml certificates/densities/heptomino-fork-packing.yaml certificates/densities/heptomino-bridge-packing.yaml -o docs/figures/heptominoes.svg

workbench-picture: ## docs/figures/workbench.png; needs chromium
	mkdir -p bin/pictures
	CRAMCERT_SCREENSHOTS='$(CURDIR)/bin/pictures' $(GO) test -tags browsers -count 1 ./cmd/internal/publish/workbench -run Workbench/chromium/nine
	cp bin/pictures/nine-1200-chromium.png docs/figures/workbench.png

# PEER is a shell command that finds the nimber of dominoes on a board, with
# {rows} and {columns} for its sides. DOMINEERING_PEER is one that finds who wins
# Domineering there when {first}, V or H, starts. RELEASED is the cramcert of a release.
# BENCH_FLAGS: see `go run ./cmd/internal/tools/bench -h`.

bench: bench-games bench-packings bench-counts bench-clusters ## every benchmark

bench-games: build ## the tables of docs/results/performance.md; TABLES=domineering or misere for one alone
	for table in $(or $(TABLES),games domineering misere); do \
		$(GO) run ./cmd/internal/tools/bench -peer '$(PEER)' -domineering-peer '$(DOMINEERING_PEER)' -released '$(RELEASED)' $(BENCH_FLAGS) $$table || exit; \
	done

bench-packings: build ## the tables of docs/results/packings.md; needs cadical. TABLES=packings for the quick one alone
	for table in $(or $(TABLES),packings squares); do $(GO) run ./cmd/internal/tools/bench $(BENCH_FLAGS) $$table || exit; done

# COUNT_PEER is a shell command that prints a count, with {of}, {piece}, {rows} and {columns} for the question.

bench-counts: build ## the first table of docs/guides/counts.md#speed
	$(GO) run ./cmd/internal/tools/bench -peer '$(COUNT_PEER)' $(BENCH_FLAGS) counts

bench-clusters: build ## the figures of docs/guides/clusters.md#what-splitting-gains
	$(GO) run ./cmd/internal/tools/bench $(BENCH_FLAGS) clusters

SITE ?= site

site: ## the web site, in SITE; needs Node.js and npm
	$(GO) run -ldflags '$(LDFLAGS)' ./cmd/internal/tools/site -o '$(SITE)'

# Release archives of static binaries, with their checksums, in dist/.

DIST ?= dist
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

dist: ## an archive and a wheel for each of PLATFORMS, and SHA256SUMS
	$(GO) run ./cmd/internal/tools/dist -o '$(DIST)' -go '$(GO)' -commit '$(COMMIT)' -ldflags '-s -w $(LDFLAGS)' $(PLATFORMS)
