//go:build unix

// Command bench times proofs beside other solvers. With the arguments games, domineering and misere it
// prints the tables of docs/results/performance.md, with packings and squares those of docs/results/packings.md,
// with counts that of docs/guides/counts.md, and with clusters that of docs/guides/clusters.md.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/verdict"
)

var bin = flag.String("bin", "bin", "the `folder` of cramcert and cramverify")

func main() {
	flag.Parse()
	tables := map[string]func(file string){
		"games": games, "domineering": domineering, "misere": misere, "packings": packings, "squares": squares, "counts": counts, "clusters": clusters,
	}[flag.Arg(0)]
	if tables == nil || flag.NArg() != 1 {
		log.Fatal("usage: bench [flags] games|domineering|misere|packings|squares|counts|clusters")
	}
	script.Run(func(temporary string) { tables(filepath.Join(temporary, "proof.yaml")) })
}

// A command is a program with its arguments.
type command []string

// ours returns a command of cramcert or cramverify.
func ours(program string, args ...string) command {
	return append(command{filepath.Join(*bin, program)}, args...)
}

// proving returns the command that writes the certificate of a claim to a file.
func proving(quantity, piece, board, file string, flags ...string) command {
	return append(ours("cramcert", "prove", quantity, "--piece", piece, "--board", board, "--json", "-o", file), flags...)
}

// fields cuts an entry of a flag's list, which must be of a form such as piece:side.
func fields(entry, form string) []string {
	if strings.Count(entry, ":") != strings.Count(form, ":") {
		mistake.Fail("%q is not %s", entry, form)
	}
	return strings.Split(entry, ":")
}

// A cost is what a command took, and what it printed.
type cost struct {
	seconds, cpuSeconds float64
	mebibytes           int64
	output              []byte
}

// run returns the cost of a command, even if that fails.
func (words command) run() (c cost, err error) {
	cmd, start := exec.Command(words[0], words[1:]...), time.Now()
	if c.output, err = cmd.Output(); err != nil {
		err = fmt.Errorf("%s: %w", cmd, err)
	}
	c.seconds = time.Since(start).Seconds()
	if state := cmd.ProcessState; state != nil {
		c.cpuSeconds = (state.UserTime() + state.SystemTime()).Seconds()
		if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
			c.mebibytes = usage.Maxrss >> 10
		}
	}
	if runtime.GOOS == "darwin" { // which counts bytes, not kibibytes
		c.mebibytes >>= 10
	}
	return c, err
}

// report reads the output of a command that was given --json.
func (c cost) report() (r verdict.Report, err error) {
	err = json.Unmarshal(c.output, &r)
	return r, err
}
