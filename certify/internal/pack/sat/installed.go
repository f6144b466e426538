package sat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/cramcert/cramcert/certify/internal/pack/drat"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// Answer is what a solver found. Both fields are nil while it is undecided.
type Answer struct {
	Packing []int32        // the placements of a solution, counted from 0
	Steps   []schema.Block // LRAT steps
}

// The exit codes of the SAT competitions.
const (
	exitUnknown       = 0
	exitSatisfiable   = 10
	exitUnsatisfiable = 20
)

const (
	firstConflicts = 1 << 14
	mostConflicts  = 1 << 30
)

// Installed runs an installed CaDiCaL or kissat, afresh with a higher limit each time.
type Installed struct {
	program   string
	cnf       *encode.CNF
	memory    int64
	conflicts int64
	help      string // what the program says of itself; empty until it is asked
}

// Find returns the path of a solver that the user named.
func Find(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", fmt.Errorf("the solver %q is not installed: install CaDiCaL or kissat, and give its name or its path, or use gini", name)
	}
	return filepath.Abs(path)
}

// NewInstalled prepares to run a program. Trimming may take so many bytes.
func NewInstalled(program string, cnf *encode.CNF, memory int64) *Installed {
	return &Installed{program: program, cnf: cnf, memory: memory, conflicts: firstConflicts}
}

// Run makes a further effort, and returns it in microseconds. It must not be
// called after an answer or an error.
func (c *Installed) Run(ctx context.Context) (_ Answer, _ int64, err error) {
	defer mistake.Catch(&err)
	folder := mistake.Must(os.MkdirTemp("", "cramcert-"))
	defer func() { _ = os.RemoveAll(folder) }()
	start := time.Now()
	answer, err := c.solve(ctx, filepath.Join(folder, "question.cnf"), filepath.Join(folder, "proof.drat"))
	c.conflicts *= 4
	return answer, time.Since(start).Microseconds(), err
}

func (c *Installed) solve(ctx context.Context, question, proof string) (Answer, error) {
	file := mistake.Must(os.Create(question))
	mistake.Check(errors.Join(c.cnf.WriteDIMACS(file), file.Close()))
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(ctx, c.program, append(c.options(ctx, filepath.Dir(proof)), question, proof)...)
	// Added variables need RAT steps. A CaDiCaL that has no such option ignores this, and would refuse a flag.
	command.Env = append(os.Environ(), "CADICAL_FACTOR=0")
	command.Stdout, command.Stderr, command.WaitDelay = &stdout, &stderr, 100*time.Millisecond
	err := command.Run()
	code := command.ProcessState.ExitCode()
	switch {
	case ctx.Err() != nil:
		return Answer{}, context.Cause(ctx)
	case code == exitSatisfiable:
		return Answer{Packing: c.model(stdout.String())}, nil
	case code == exitUnsatisfiable:
		return c.refutation(ctx, proof)
	case code == exitUnknown && c.conflicts <= mostConflicts:
		return Answer{}, nil
	case code == exitUnknown:
		err = errors.New("it gave no answer")
	}
	if said, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n"); said != "" {
		err = fmt.Errorf("%w: %.200s", err, said)
	}
	return Answer{}, fmt.Errorf("the solver %s failed (%w): check that it is a working CaDiCaL or kissat, or use gini", c.program, err)
}

// options returns the flags for the next run. kissat is told by its own word, as it may have any name.
func (c *Installed) options(ctx context.Context, folder string) []string {
	if c.help == "" {
		ask := exec.CommandContext(ctx, c.program, "--help")
		ask.Dir, ask.WaitDelay = folder, 100*time.Millisecond
		said, _ := ask.Output() // a program that fails does so again on the question
		c.help = string(said) + "\n"
	}
	options, limit := []string{"-q"}, []string{"-c", strconv.FormatInt(c.conflicts, 10)}
	if strings.Contains(c.help, "usage: kissat") {
		limit = []string{"--conflicts=" + limit[1]}
		if strings.Contains(c.help, "--factor") { // from version 4 on
			options = append(options, "--factor=0")
		}
	}
	if c.conflicts > mostConflicts {
		return options
	}
	return append(options, limit...)
}

// model reads the "v" lines of the SAT competitions' output format.
func (c *Installed) model(output string) []int32 {
	literals := map[string]bool{}
	for line := range strings.Lines(output) {
		if values, ok := strings.CutPrefix(line, "v "); ok {
			for literal := range strings.FieldsSeq(values) {
				literals[literal] = true
			}
		}
	}
	return used(c.cnf, func(variable int32) bool { return literals[strconv.Itoa(int(variable))] })
}

func (c *Installed) refutation(ctx context.Context, path string) (answer Answer, err error) {
	file, err := os.Open(path)
	if err != nil {
		return answer, fmt.Errorf("the solver %s answered UNSAT but wrote no proof: check that it is a working CaDiCaL or kissat, or use gini", c.program)
	}
	defer file.Close()
	if answer.Steps, err = drat.Trim(ctx, c.cnf, file, c.memory); err != nil {
		err = fmt.Errorf("the solver %s: %w", c.program, err)
	}
	return answer, err
}
