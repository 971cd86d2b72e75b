#!/usr/bin/env bash
# Runs a command beside a Slurm of one node, which is reached only on a loopback of their own.
# It needs root, and is started by: unshare --net --pid --fork --mount-proc --kill-child slurm.sh FOLDER COMMAND...
set -euo pipefail
state=$1
shift
PATH=$PATH:/usr/sbin

ip link set lo up
# Slurm looks an address up only for a machine that has another than 127.0.0.1.
ip address add 127.0.0.2/8 dev lo

mkdir -p "$state"/{saved,spool}
head -c 1024 /dev/urandom >"$state/munge.key"
chmod 600 "$state/munge.key"
node=$(hostname -s)
export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=$node(127.0.0.1)
AuthInfo=socket=$state/munge.socket
SlurmUser=root
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0
KillWait=1
StateSaveLocation=$state/saved
SlurmdSpoolDir=$state/spool
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
SlurmctldLogFile=$state/slurmctld.log
SlurmdLogFile=$state/slurmd.log
NodeName=$node NodeAddr=127.0.0.1 CPUs=2 RealMemory=16384
PartitionName=all Nodes=ALL Default=YES State=UP
END

munged --force --key-file="$state/munge.key" --socket="$state/munge.socket" --pid-file="$state/munge.pid" \
  --log-file="$state/munge.log" --seed-file="$state/munge.seed" 2>/dev/null
slurmctld
slurmd
"$@"
