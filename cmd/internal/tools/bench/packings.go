//go:build unix

package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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

func packings(file string) error {
	if _, err := exec.LookPath(*cadical); err != nil {
		return fmt.Errorf("%s is not installed; install CaDiCaL, or name it with -cadical", *cadical)
	}
	fmt.Println("| Question | Value | Rule | Bytes | Prove and verify | Verify | CaDiCaL | Ratio |\n|---|--:|---|--:|--:|--:|--:|--:|")
	for instance := range strings.FieldsSeq(*list) {
		if err := packing(file, instance); err != nil {
			return err
		}
	}
	return nil
}

func packing(file, instance string) error {
	fields := strings.Split(instance, ":")
	if len(fields) != 3 {
		return fmt.Errorf("%q is not quantity:piece:side", instance)
	}
	quantity, piece, board := fields[0], fields[1], fields[2]+"x"+fields[2]
	method := "auto"
	if slices.Contains(strings.Fields(byFormula), instance) {
		method = "windows"
	}
	prove, err := run(filepath.Join(*bin, "cramcert"), "prove", quantity, "--piece", piece, "--board", board, "--method", method, "--jobs", "1", "--json", "-o", file)
	if err != nil {
		return err
	}
	report, err := prove.report()
	if err != nil {
		return err
	}
	verify, err := run(filepath.Join(*bin, "cramverify"), "--jobs", "1", file)
	if err != nil {
		return err
	}
	info, err := os.Stat(file)
	if err != nil {
		return err
	}
	seconds, relation, err := refute(file, quantity)
	if err != nil {
		return err
	}
	row("%s %s %s | %v | %s | %d | %.2f | %.2f | %s%.2f | %s%.1f", quantity, piece, board, report.Value, report.Rules[len(report.Rules)-1],
		info.Size(), prove.cpuSeconds, verify.cpuSeconds, relation, seconds, relation, seconds/prove.cpuSeconds)
	return nil
}

// refute returns CaDiCaL's time for a certificate's bound under the better of
// two counters. If it finishes under neither, the relation is "> ".
func refute(certificate, quantity string) (best float64, relation string, err error) {
	const unsatisfiable = 20
	cnf := certificate + ".cnf"
	best, relation = math.Inf(1), "> "
	for _, counter := range []string{map[string]string{"packing": "empty-halves", "clumsy": "covered-halves"}[quantity], "placements"} {
		if _, err := run(filepath.Join(*bin, "cramcert"), "export", "dimacs", certificate, "--counter", counter, "-o", cnf); err != nil {
			return 0, "", err
		}
		c, err := run(*cadical, "-q", "-t", fmt.Sprint(*limit), cnf)
		switch exit, ok := errors.AsType[*exec.ExitError](err); {
		case ok && exit.ExitCode() == unsatisfiable:
			if relation != "" || c.cpuSeconds < best {
				best, relation = c.cpuSeconds, ""
			}
		case err != nil:
			return 0, "", err
		case relation != "":
			best = min(best, c.cpuSeconds)
		}
	}
	return best, relation, nil
}
