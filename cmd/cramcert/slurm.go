package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/cmd/internal/batch/slurm"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/schema"
)

func newSlurm() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "slurm -f LIST -o DIR",
		Short: "Write the Slurm jobs that prove a claim list",
		Long: `Write a job array that proves a claim list, a job that assembles the result, and
DIR/submit.sh, which submits both and passes its arguments to sbatch.

Each job asks for --jobs CPUs (default: 1) and --memory (default: the cluster's),
and uses what it is given. The other flags of the provers go to every job.`,
		Example: `  cramcert split nimber --piece domino --board 5x9 --count 64 -o parts.claims.yaml
  cramcert slurm -f parts.claims.yaml -o job --memory 4GiB
  job/submit.sh --time=2:00:00`,
		Args: cobra.NoArgs,
	}
	var tasks int
	file, dir := addListFlag(cmd, "the claim `list`"), cmd.Flags().StringP("output", "o", "", "the `folder` for scripts, logs, checkpoints and results")
	must(cmd.MarkFlagDirname("output"))
	save, prover := addSaveFlag(cmd, "certificates in the folder of -o"), addProverFlags(cmd)
	addParsedFlag(cmd, &tasks, "tasks", "the `number` of tasks (default: one for each claim, up to 1000)", parsePositive)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		refuseIf(*file == "" || *dir == "" || outfile.IsStdout(*dir), "give a claim list and a folder for the jobs, as in -f claims.yaml -o job")
		list := readList(*file)
		program := mistake.Must(os.Executable())
		job := slurm.Job{
			Dir: *dir, WorkDir: ".", Program: program, List: *file,
			Certificates: cmp.Or(*save, filepath.Join(*dir, "certificates")),
			Checkpoints:  cmp.Or(prover.chosen.Checkpoint, filepath.Join(*dir, "checkpoints")),
			Tasks:        max(1, min(cmp.Or(tasks, slurm.MostTasks), slurm.MostTasks, batch.Count(list.Claims))),
			CPUs:         max(1, prover.Jobs), MemoryMiB: prover.Memory >> 20, Flags: forwarded(cmd.Flags()),
		}
		for _, path := range []*string{&job.Dir, &job.WorkDir, &job.List, &job.Certificates, &job.Checkpoints} {
			*path = mistake.Must(filepath.Abs(*path))
		}
		result := job.Certificates
		if list.Goal != nil {
			result = filepath.Join(job.Dir, list.Goal.Name+".yaml.gz")
			job.Goal = append(slurm.Arguments(*list.Goal), "-o", result)
			mistake.Check(batch.MakeRoom(cmd.Context(), result, schema.Claim{Game: list.Goal.Game, Quantity: list.Goal.Quantity}, certify.Options{}))
		}
		submit := mistake.Must(job.Write())
		advise("%s for %s; the result will be %s", counted(job.Tasks, "task"), counted(len(list.Claims), "claim"), result)
		advise("to submit, run %s", submit)
		return nil
	}
	return cmd
}

// forwarded returns the flags that were given for the provers of every job.
func forwarded(flags *pflag.FlagSet) []string {
	var arguments []string
	flags.Visit(func(f *pflag.Flag) {
		if slices.Contains([]string{"file", "output", "save", "tasks", "jobs", "memory", "checkpoint"}, f.Name) {
			return
		}
		for _, value := range flagTexts(f) {
			arguments = append(arguments, "--"+f.Name+"="+value)
		}
	})
	return arguments
}
