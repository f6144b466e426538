// Command mutants disables each check of the packages schema and verify in
// turn, and fails if their tests still pass. Run it from the repository's root;
// an argument keeps only the checks whose place, such as "verify/parts.go:40",
// matches that regular expression.
//
// A check is a call that can refuse a certificate, or one alternative of the
// condition under which such a call is made. All get a switch in one build.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
)

// switches is added to each package. Without its limits, a verifier may take
// all the memory there is, so this also ends a run that takes too much.
const switches = `package %s

import (
	"os"
	"runtime/metrics"
	"time"
)

var disabled = os.Getenv("CRAMCERT_DISABLED_CHECK")

func init() {
	go func() {
		used := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
		for range time.Tick(50 * time.Millisecond) {
			if metrics.Read(used); used[0].Value.Uint64() > 1<<30 {
				os.Exit(1)
			}
		}
	}()
}
`

var packages = []string{"schema", "verify"}

func main() { script.Run(run) }

func run(dir string) {
	wanted, checks := mistake.Must(regexp.Compile(strings.Join(os.Args[1:], "|"))), build(dir)
	if err := test(dir, ""); err != nil {
		mistake.Fail("with every check in place: %w", err)
	}
	checks = slices.DeleteFunc(checks, func(c check) bool { return !wanted.MatchString(c.place) })
	tried, unnoticed := len(checks), 0
	for _, c := range checks {
		switch err := test(dir, c.place); {
		case err == nil:
			unnoticed++
			fmt.Printf("%s: no test fails without %s\n", c.place, c.text)
		case errors.Is(err, context.DeadlineExceeded):
			fmt.Printf("%s: the tests do not end without %s\n", c.place, c.text)
		}
	}
	if unnoticed > 0 || tried == 0 {
		mistake.Fail("%d of %d checks can be disabled unnoticed", unnoticed, tried)
	}
	fmt.Printf("each of %d checks is needed by a test\n", tried)
}

// build compiles the tests into a folder, with a switch on each check.
func build(dir string) (checks []check) {
	overlay, replace := filepath.Join(dir, "overlay.json"), map[string]string{}
	put := func(path, source string) {
		replace[path] = filepath.Join(dir, fmt.Sprint(len(replace), ".go"))
		mistake.Check(os.WriteFile(replace[path], []byte(source), 0o600))
	}
	for _, name := range packages {
		put(filepath.Join(name, "switches.go"), fmt.Sprintf(switches, name))
		for _, path := range mistake.Must(filepath.Glob(filepath.Join(name, "*.go"))) {
			if !strings.HasSuffix(path, "_test.go") {
				source, found := addSwitches(path)
				put(path, source)
				checks = append(checks, found...)
			}
		}
	}
	mistake.Check(os.WriteFile(overlay, mistake.Must(json.Marshal(map[string]map[string]string{"Replace": replace})), 0o600))
	for _, name := range packages {
		compile := exec.Command("go", "test", "-c", "-vet=off", "-overlay", overlay, "-o", filepath.Join(dir, name+".exe"), "./"+name)
		compile.Stderr = os.Stderr
		mistake.Check(compile.Run())
	}
	return checks
}

// test runs the tests without one check, those first that are likeliest to fail.
func test(dir, place string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	for _, run := range [][2]string{{"verify", "Forgeries"}, {"schema", "."}, {"verify", "Limit|Reject|Names"}, {"verify", "."}} {
		tests := exec.CommandContext(ctx, filepath.Join(dir, run[0]+".exe"), "-test.failfast", "-test.run", run[1])
		tests.Dir, tests.Env = run[0], append(os.Environ(), "CRAMCERT_DISABLED_CHECK="+place)
		if out, err := tests.CombinedOutput(); err != nil {
			return errors.Join(ctx.Err(), fmt.Errorf("%w\n%s", err, out))
		}
	}
	return nil
}
