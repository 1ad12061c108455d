#!/usr/bin/env bash
# An evaluation as a Slurm array, with one shard for each task. The folder must be on a disk that all nodes share.
#
#   job=$(CHEMWORLD_KEY="$KEY" sbatch --parsable evaluate.sbatch --suite core --count 32 --out results)
#   sbatch --dependency="afterany:$job" --cpus-per-task=8 --wrap 'chemworld report results --jobs 8'
#
# Submit it again to finish what a time limit or a lost node left undone.
#SBATCH --job-name=chemworld
#SBATCH --array=1-16
#SBATCH --cpus-per-task=4
#SBATCH --mem-per-cpu=1G
#SBATCH --time=01:00:00
#SBATCH --requeue
set -euo pipefail

exec chemworld evaluate "$@" --shard "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT" --jobs "$SLURM_CPUS_PER_TASK"
