package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/testenv"
)

// TestTutorial saves the tutorial's files and runs its commands. A text block is
// what the commands above it print, with ... for anything.
func TestTutorial(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	shell, dir := testenv.Program(t, "sh"), t.TempDir()
	page, err := os.ReadFile("../../docs/guides/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)(?:as `([^`]+)`:\n\n)?```(\\w+)\n(.*?)```")
	printed := ""
	for _, block := range blocks.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r", ""), -1) {
		switch name, kind, text := block[1], block[2], block[3]; kind {
		case "sh":
			printed = ""
			for line := range strings.Lines(text) {
				cmd := exec.CommandContext(t.Context(), shell, "-c", line)
				cmd.Dir = dir
				out, _ := cmd.CombinedOutput() // the exit code tells
				_, want, _ := strings.Cut(line, "# exits ")
				if got := fmt.Sprintln(cmd.ProcessState.ExitCode()); got != max(want, "0\n") {
					t.Fatalf("%sexits %s%s", line, got, out)
				}
				printed += string(out)
			}
		case "text":
			pattern := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(text), `\.\.\.`, ".*") + "$"
			if !regexp.MustCompile(pattern).MatchString(printed) {
				t.Errorf("the tutorial shows\n%s\nbut the commands print\n%s", text, printed)
			}
		default:
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, name := range []string{"table.tex", "packing.tex", "packing.svg", "terms.png", "nine.html", "results.tar.gz"} {
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.Size() == 0 {
			t.Errorf("the tutorial did not make %s", name)
		}
	}
}

// TestFiguresAreCurrent draws what make figures draws.
func TestFiguresAreCurrent(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	recipes, err := os.ReadFile("../../Makefile")
	if err != nil {
		t.Fatal(err)
	}
	commands := regexp.MustCompile(`bin/cramcert (draw .*) -o (\S+)`).FindAllStringSubmatch(string(recipes), -1)
	if figures, _ := filepath.Glob("../../docs/figures/*.svg"); len(figures) == 0 || len(figures) != len(commands) {
		t.Fatalf("%d figures, and %d recipes", len(figures), len(commands))
	}
	for _, command := range commands {
		cmd := exec.CommandContext(t.Context(), "cramcert", append(strings.Fields(command[1]), "--format", "svg")...)
		cmd.Dir = "../.."
		drawn, err := cmd.Output()
		kept, _ := os.ReadFile(filepath.Join(cmd.Dir, command[2])) // a missing file differs too
		if err != nil || string(drawn) != strings.ReplaceAll(string(kept), "\r", "") {
			t.Errorf("%s is out of date (error: %v); run make figures", command[2], err)
		}
	}
}
