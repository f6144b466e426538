#!/usr/bin/env bash
# The sample workflow for a paper's repository is valid.
set -euo pipefail
go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.7 docs/guides/workflow.yml
