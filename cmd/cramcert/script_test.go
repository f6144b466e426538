package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cramcert/cramcert/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"cramcert": main})
}

// scriptCommands are what scripts may use beside testscript's own commands. A
// test file may add to them from an init function.
var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){
	"exits":   exits,
	"refuses": refuses,
	"sha256":  setSHA256,
}

// scriptParams is how every script is run. In a script, `[missing:z3] skip 'z3
// is not installed'` skips, or fails under CRAMCERT_NO_SKIP=1.
func scriptParams() testscript.Params {
	return testscript.Params{Cmds: scriptCommands, Condition: scriptCondition}
}

func TestScript(t *testing.T) {
	params := scriptParams()
	params.Dir = "testdata/script"
	testscript.Run(t, params)
}

func scriptCondition(condition string) (bool, error) {
	if condition == "quick" {
		return testenv.Quick(), nil
	}
	name, ok := strings.CutPrefix(condition, "missing:")
	if !ok {
		return false, errors.New("unknown condition")
	}
	_, err := exec.LookPath(name)
	if err != nil && testenv.NoSkip() {
		return false, err
	}
	return err != nil, nil
}

// exits is the script command `exits CODE PROGRAM ARG...`.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM ARG...")
	}
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit status %d, want %s", code, args[0])
	}
}

// refuses is `refuses TEXT ARG...`: cramcert exits 2, and prints just one line,
// on standard error, that holds the text.
func refuses(ts *testscript.TestScript, negated bool, args []string) {
	exits(ts, negated, append([]string{"2", "cramcert"}, args[1:]...))
	if line := ts.ReadFile("stderr"); !strings.Contains(line, args[0]) || strings.Count(line, "\n") != 1 || ts.ReadFile("stdout") != "" {
		ts.Fatalf("want one line on standard error with %q", args[0])
	}
}

// setSHA256 is `sha256 VARIABLE FILE`.
func setSHA256(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], fmt.Sprintf("%x", sha256.Sum256([]byte(ts.ReadFile(args[1])))))
}
