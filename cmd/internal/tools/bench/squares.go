//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/verdict"
)

const squarePieces = "I4:24 L4:24 O4:24 S4:24 T4:24 F5:20 I5:20 L5:20 N5:20 P5:20 T5:20 U5:20 V5:20 W5:20 X5:20 Y5:20 Z5:20"

var (
	pieceList = flag.String("pieces", squarePieces, "for squares: the `pieces`, as piece:largest side")
	boardTime = flag.String("timeout", "60s", "for squares: the `time` for each board")
)

// squares proves p on every square up to some side, with all cores.
func squares(file string) {
	fmt.Println("| Piece | Sides | Seconds in all | Slowest side | Its seconds | Verifying, at most | Left open |\n|---|---|--:|--:|--:|--:|---|")
	for entry := range strings.FieldsSeq(*pieceList) {
		words := fields(entry, "piece:side")
		piece, sides := words[0], mistake.Must(strconv.Atoi(words[1]))
		var total, slowest, verifying float64
		var slowestSide int
		var open []string
		for n := 1; n <= sides; n++ {
			mistake.Check(os.RemoveAll(file))
			prove, err := proving("packing", piece, fmt.Sprintf("%dx%[1]d", n), file, "--timeout", *boardTime).run()
			report, _ := prove.report() // a run that printed none has failed
			if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == int(report.Code()) && report.Verdict == verdict.Undecided {
				open = append(open, fmt.Sprint(n))
				continue
			}
			mistake.Check(err)
			verify := mistake.Must(ours("cramverify", file).run())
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
}
