# A GitHub workflow for the repository of a paper: save it as .github/workflows/claims.yml.
# It expects claims.yaml, the folder certificates, and cramcert's source in the
# folder cramcert, as a submodule or a copy, which also pins the verifier's version.
name: Claims

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: cramcert/go.mod
          cache-dependency-path: cramcert/go.sum
      - name: Build cramcert
        run: make -C cramcert build
      - name: Check that every claim follows from a valid certificate
        run: cramcert/bin/cramcert verify --claims claims.yaml certificates --format github
