//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

const instances = "clumsy:domino:10 clumsy:domino:13 clumsy:domino:18 clumsy:L3:12 clumsy:I3:10 clumsy:square2:31 " +
	"packing:I4:30 packing:T4:17 packing:S4:16 packing:X5:18"

// byFormula lists those that auto would take from a built-in formula, and not search.
const byFormula = "clumsy:domino:18 clumsy:square2:31 packing:I4:30"

var (
	cadical = flag.String("cadical", "cadical", "the CaDiCaL `program`")
	limit   = flag.Int("limit", 10, "give CaDiCaL so many `seconds` of wall time for each counter")
	list    = flag.String("instances", instances, "the square `boards`, as quantity:piece:side")
)

func packings(file string) {
	if _, err := exec.LookPath(*cadical); err != nil {
		mistake.Fail("%s is not installed; install CaDiCaL, or name it with -cadical", *cadical)
	}
	fmt.Println("| Question | Value | Rule | Bytes | Prove and verify | Verify | CaDiCaL | Ratio |\n|---|--:|---|--:|--:|--:|--:|--:|")
	for instance := range strings.FieldsSeq(*list) {
		words, method := fields(instance, "quantity:piece:side"), "auto"
		if slices.Contains(strings.Fields(byFormula), instance) {
			method = "windows"
		}
		quantity, piece, board := words[0], words[1], words[2]+"x"+words[2]
		prove := mistake.Must(proving(quantity, piece, board, file, "--method", method, "--jobs", "1").run())
		report, verify := mistake.Must(prove.report()), mistake.Must(ours("cramverify", "--jobs", "1", file).run())
		seconds, relation := refute(file, quantity)
		row("%s %s %s | %v | %s | %d | %.2f | %.2f | %s%.2f | %s%.1f", quantity, piece, board, report.Value, report.Rules[len(report.Rules)-1],
			mistake.Must(os.Stat(file)).Size(), prove.cpuSeconds, verify.cpuSeconds, relation, seconds, relation, seconds/prove.cpuSeconds)
	}
}

// refute returns CaDiCaL's time for a certificate's bound under the better of
// two counters. If it finishes under neither, the relation is "> ".
func refute(certificate, quantity string) (best float64, relation string) {
	const unsatisfiable = 20
	cnf := certificate + ".cnf"
	best, relation = math.Inf(1), "> "
	for _, counter := range []string{map[string]string{"packing": "empty-halves", "clumsy": "covered-halves"}[quantity], "placements"} {
		mistake.Must(ours("cramcert", "export", "dimacs", certificate, "--counter", counter, "-o", cnf).run())
		c, err := command{*cadical, "-q", "-t", fmt.Sprint(*limit), cnf}.run()
		switch exit, ok := errors.AsType[*exec.ExitError](err); {
		case ok && exit.ExitCode() == unsatisfiable:
			if relation != "" || c.cpuSeconds < best {
				best, relation = c.cpuSeconds, ""
			}
		case err != nil:
			mistake.Check(err)
		case relation != "":
			best = min(best, c.cpuSeconds)
		}
	}
	return best, relation
}
