//go:build unix

// Command bench times proofs beside other solvers. With the argument games it
// prints the tables of docs/results/performance.md, and with packings and squares those of docs/results/packings.md.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/cramcert/cramcert/internal/verdict"
)

var bin = flag.String("bin", "bin", "the `folder` of cramcert and cramverify")

func main() {
	log.SetFlags(0)
	flag.Parse()
	tables := map[string]func(file string) error{"games": games, "packings": packings, "squares": squares}[flag.Arg(0)]
	if tables == nil || flag.NArg() != 1 {
		log.Fatal("usage: bench [flags] games|packings|squares")
	}
	folder, err := os.MkdirTemp("", "bench")
	if err != nil {
		log.Fatal(err)
	}
	err = tables(filepath.Join(folder, "proof.yaml"))
	_ = os.RemoveAll(folder) // it is temporary
	if err != nil {
		log.Fatal(err)
	}
}

// A cost is what a command took, and what it printed.
type cost struct {
	seconds, cpuSeconds float64
	mebibytes           int64
	output              []byte
}

// run returns the cost of a command, even if that fails.
func run(program string, args ...string) (c cost, err error) {
	cmd, start := exec.Command(program, args...), time.Now()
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
