//go:build unix

package main

import (
	"context"
	"flag"
	"fmt"
	"math"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
)

var (
	peer      = flag.String("peer", "", "a shell `command` that finds the nimber of dominoes on {rows} x {columns}; for counts, one that counts {of} by {piece} there")
	peerLimit = flag.Duration("peer-limit", 4*time.Minute, "stop the peer for dominoes after this `time`, and count that as its time")
	runs      = flag.Int("runs", 5, "take the fastest of this `many` runs")
	patience  = flag.Duration("patience", 20*time.Second, "but start no further round of runs on a board after this `time`")
)

// A runner is a command or a rival.
type runner interface{ run() (cost, error) }

// measure returns the least time of several runs of each runner, and the most memory.
// They take turns, so that a busy spell of the machine falls on all alike.
func measure[R runner](runners ...R) []cost {
	best := make([]cost, len(runners))
	for n, first := 0, time.Now(); n < *runs && time.Since(first) < *patience; n++ {
		for i, r := range runners {
			c := mistake.Must(r.run())
			if n > 0 {
				c.seconds, c.mebibytes = min(c.seconds, best[i].seconds), max(c.mebibytes, best[i].mebibytes)
			}
			best[i] = c
		}
	}
	return best
}

// A rival is the peer on one board of dominoes. It may take several times as long with the
// board turned, so it gets it both ways round. A run is stopped once it cannot be the fastest.
type rival struct {
	lines []string // shell commands; none if there is no peer
	least time.Duration
}

func rivalOn(board string) *rival {
	if *peer == "" {
		return &rival{}
	}
	line := func(rows, columns string) string {
		return strings.NewReplacer("{rows}", rows, "{columns}", columns).Replace(*peer)
	}
	width, height, _ := strings.Cut(board, "x")
	return &rival{[]string{line(height, width), line(width, height)}, *peerLimit}
}

// run returns the least time so far, or the limit.
func (r *rival) run() (cost, error) {
	if len(r.lines) == 0 {
		return cost{seconds: math.NaN()}, nil
	}
	for _, line := range r.lines {
		if err := r.race(line); err != nil {
			return cost{}, fmt.Errorf("%s: %w", line, err)
		}
	}
	return cost{seconds: r.least.Seconds()}, nil
}

// race runs a shell command against the least time.
func (r *rival) race(line string) error {
	ctx, cancel := context.WithTimeout(context.Background(), r.least)
	defer cancel()
	cmd, start := exec.CommandContext(ctx, "sh", "-c", line), time.Now()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Run(); err != nil && ctx.Err() == nil {
		return err
	}
	r.least = min(r.least, time.Since(start))
	return nil
}
