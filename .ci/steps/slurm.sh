#!/usr/bin/env bash
# A split claim and a list of packings go through a real Slurm, each with a
# cancelled task. A test runs shards under GNU parallel.
set -euo pipefail
if ! PATH=$PATH:/usr/sbin type slurmctld slurmd sbatch munged parallel >/dev/null 2>&1; then
	apt-get -o DPkg::Lock::Timeout=300 install -qq -y --no-install-recommends \
		slurmctld slurmd slurm-client munge parallel >/dev/null
fi
timeout 600 cmd/internal/tools/slurm-test.sh 5x6 4 12
