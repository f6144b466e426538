#!/usr/bin/env bash
# Proves the nimber of dominoes on a board through a private Slurm of one node,
# and compares the work with that of one process.
#
#     cmd/internal/tools/slurm-test.sh BOARD TASKS [SUBCLAIMS]
#
# SUBCLAIMS is TASKS unless given. One task is cancelled before it has done
# anything; CANCEL=0 leaves it alone. It needs cramcert and cramverify on PATH,
# Debian's slurmctld, slurmd, slurm-client and munge, and root, as slurmd does.
# No existing Slurm or munge is read, contacted or changed.
set -euo pipefail
if (($# < 2 || $# > 3)) || (($2 < 2 || ${3:-$2} < $2)); then
	echo "usage: $0 BOARD TASKS [SUBCLAIMS], with 2 <= TASKS <= SUBCLAIMS" >&2
	exit 2
fi
board=$1 tasks=$2 subclaims=${3:-$2} victim=$((${CANCEL:-1} ? 2 : 0))
PATH=$PATH:/usr/sbin
unset "${!SLURM_@}" "${!SBATCH_@}" "${!SQUEUE_@}" "${!SCANCEL_@}"

root=$(mktemp -d)
daemons=()
export SLURM_CONF=$root/slurm.conf

queue_is_empty() {
	local jobs
	jobs=$(squeue --noheader) && [[ -z $jobs ]]
}

# await SECONDS COMMAND... waits until the command succeeds.
await() {
	local deadline=$((SECONDS + $1))
	until "${@:2}"; do
		((SECONDS < deadline)) || { echo "gave up waiting for: ${*:2}" >&2; return 1; }
		sleep 0.2
	done
}

stop() {
	local status=$?
	if ((${#daemons[@]} == 3)); then
		scancel --partition=main && await 20 queue_is_empty || true
	fi
	((status == 0)) || tail -n 15 "$root"/*.log "$root"/*/logs/*.log >&2 || true
	for ((i = ${#daemons[@]} - 1; i >= 0; i--)); do
		kill "${daemons[i]}" 2>/dev/null && wait "${daemons[i]}" || true
	done
	rm -rf "$root"
}
trap stop EXIT

free_port() {
	local port
	while port=$((20000 + RANDOM % 5000 * 2 + $1)); grep -qsi ":$(printf %04x "$port") " /proc/net/tcp /proc/net/tcp6; do :; done
	echo "$port"
}

node_is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }

start_slurm() {
	chmod 755 "$root"
	mkdir "$root/state" "$root/spool"
	(umask 077 && head -c 1024 /dev/urandom >"$root/munge.key")
	munged --foreground --force --socket="$root/munge.socket" --key-file="$root/munge.key" \
		--pid-file="$root/munge.pid" --seed-file="$root/munge.seed" >"$root/munge.log" 2>&1 &
	daemons+=($!)
	await 20 test -S "$root/munge.socket"
	cat >"$SLURM_CONF" <<-END
		ClusterName=cramcert
		SlurmctldHost=$(hostname -s)(127.0.0.1)
		SlurmctldPort=$(free_port 0)
		SlurmdPort=$(free_port 1)
		CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
		AuthType=auth/munge
		AuthInfo=socket=$root/munge.socket
		SlurmUser=root
		StateSaveLocation=$root/state
		SlurmdSpoolDir=$root/spool
		SlurmctldPidFile=$root/slurmctld.pid
		SlurmdPidFile=$root/slurmd.pid
		ProctrackType=proctrack/linuxproc
		TaskPlugin=task/none
		MpiDefault=none
		MailProg=/bin/true
		SelectType=select/cons_tres
		SelectTypeParameters=CR_CPU_Memory
		SchedulerParameters=batch_sched_delay=0,sched_min_interval=0,sched_interval=1
		SlurmdParameters=config_overrides
		MinJobAge=604800
		NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=$((4096 * $(nproc)))
		PartitionName=main Nodes=node Default=YES MaxTime=INFINITE State=UP
	END
	slurmctld -D >"$root/slurmctld.log" 2>&1 &
	daemons+=($!)
	slurmd -D -N node >"$root/slurmd.log" 2>&1 &
	daemons+=($!)
	await 60 node_is_idle
}

# The jobs run cramcert through this, which notes its arguments and its CPU time.
export CRAMCERT=$root/timed TIMES=$root/times VICTIM=$victim TIMEFORMAT='%U %S'
mkdir "$TIMES"
cat >"$CRAMCERT" <<-'END'
	#!/usr/bin/env bash
	name=${SLURM_ARRAY_TASK_ID:+task-$SLURM_ARRAY_TASK_ID}
	echo "cramcert $*"
	if [[ $name == "task-$VICTIM" ]]; then
		touch "$TIMES/../waiting"
		exec sleep 3600
	fi
	{ time cramcert "$@" 2>&3; } 3>&2 2>"$TIMES/${name:-${STEP:-assemble}}"
END
chmod +x "$CRAMCERT"
seconds() { cat "$@" | awk '{ sum += $1 + $2 } END { printf "%.2f", sum }'; }

victim_waits() { [[ -e $root/waiting ]] || queue_is_empty; }

# submit DIR [ARGUMENT...] runs a job's scripts, and fails unless the assembling job succeeds.
submit() {
	local array assemble
	{ read -r _ array && read -r _ assemble; } < <("$1/submit.sh" "${@:2}")
	if ((VICTIM)); then
		await 86400 victim_waits
		scancel "${array}_$VICTIM"
	fi
	await 86400 queue_is_empty
	((VICTIM == 0)) || scontrol show job "${array}_$VICTIM" | grep -o JobState=CANCELLED
	scontrol show job "$assemble" | grep -o JobState=COMPLETED
	rm -f "$root/waiting"
}

cd "$root"
start_slurm
claim=(nimber --piece domino --board "$board")

echo "== one process"
STEP=alone "$CRAMCERT" prove "${claim[@]}" --jobs 1 --memory 3686MiB --json -o alone.yaml.gz >alone.log
nimber=$(sed -n 's/.*"value":\([0-9]*\).*/\1/p' alone.log)

echo "== $subclaims subclaims in $tasks tasks"
job="$root/it's a \"job\" 100%j \$HOME"
STEP=split "$CRAMCERT" split "${claim[@]}" --expect "$nimber" --count "$subclaims" -o "a list.claims.yaml" >/dev/null
cramcert slurm -f "a list.claims.yaml" -o "$job" --tasks "$tasks" --memory 4GiB
submit "$job"
grep -q -- "--shard 1/$tasks .* --jobs 1 --memory 3686MiB" "$job/logs/task-1.log"
cramverify "$job/nimber-domino-$board.yaml.gz" | grep "has nimber $nimber "

total=$(seconds "$TIMES"/{split,task-*,assemble}) alone=$(seconds "$TIMES/alone")
longest=$(for task in "$TIMES"/task-*; do seconds "$task" && echo; done | sort -g | tail -n 1)
cat <<-END
	CPU seconds (user and system):
	one process   $alone
	through Slurm $total, $(awk "BEGIN { printf \"%.2f\", $total / ($alone + 0.001) }") times as much, of which
	  split       $(seconds "$TIMES/split")
	  tasks       $(seconds "$TIMES"/task-*), the longest $longest
	  assembling  $(seconds "$TIMES/assemble")
END

echo "== a list of packings"
echo '{piece: L3, board: n x n, for: n=3..5, clumsy: [2, 3, 4]}' >claims.yaml
cramcert slurm -f claims.yaml -o packings --tasks 2 --memory 1GiB
# As from within a job, with another way to ask for memory, and a throttled array.
SLURM_MEM_PER_NODE=100 submit packings --mem-per-cpu=500M --array=1-2%1
grep -q -- "--memory 450MiB" packings/logs/task-1.log
[[ $(grep -c '^cramcert prove' packings/logs/assemble.log) == 1 ]]
cramcert verify --claims claims.yaml packings/certificates
