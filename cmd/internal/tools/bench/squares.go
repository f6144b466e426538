//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/internal/verdict"
)

const squarePieces = "I4:24 L4:24 O4:24 S4:24 T4:24 F5:20 I5:20 L5:20 N5:20 P5:20 T5:20 U5:20 V5:20 W5:20 X5:20 Y5:20 Z5:20"

var (
	pieceList = flag.String("pieces", squarePieces, "for squares: the `pieces`, as piece:largest side")
	boardTime = flag.String("timeout", "60s", "for squares: the `time` for each board")
)

// squares proves p on every square up to some side, with all cores.
func squares(file string) error {
	fmt.Println("| Piece | Sides | Seconds in all | Slowest side | Its seconds | Verifying, at most | Left open |\n|---|---|--:|--:|--:|--:|---|")
	for entry := range strings.FieldsSeq(*pieceList) {
		piece, largest, _ := strings.Cut(entry, ":")
		var sides int
		if _, err := fmt.Sscan(largest, &sides); err != nil {
			return fmt.Errorf("%q is not piece:side", entry)
		}
		var total, slowest, verifying float64
		var slowestSide int
		var open []string
		for n := 1; n <= sides; n++ {
			prove, verify, err := square(file, piece, n)
			report, _ := prove.report() // a run that printed none has failed
			if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == int(report.Code()) && report.Verdict == verdict.Undecided {
				open = append(open, fmt.Sprint(n))
				continue
			} else if err != nil {
				return err
			}
			if total += prove.seconds; prove.seconds > slowest {
				slowest, slowestSide = prove.seconds, n
			}
			// The command verifies what it has found, so the finding took the rest.
			if verifying = max(verifying, verify.seconds); verify.seconds > prove.seconds-verify.seconds+1 {
				open = append(open, fmt.Sprint(n, " (slower to verify than to find)"))
			}
		}
		row("%s | 1 to %d | %.1f | %d | %.1f | %.1f | %s", piece, sides, total, slowestSide, slowest, verifying, strings.Join(open, ", "))
	}
	return nil
}

func square(file, piece string, side int) (prove, verify cost, err error) {
	if err := os.RemoveAll(file); err != nil {
		return prove, verify, err
	}
	prove, err = run(filepath.Join(*bin, "cramcert"), "prove", "packing", "--piece", piece, "--board", fmt.Sprintf("%dx%[1]d", side),
		"--timeout", *boardTime, "--json", "-o", file)
	if err == nil {
		verify, err = run(filepath.Join(*bin, "cramverify"), file)
	}
	return prove, verify, err
}
