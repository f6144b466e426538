package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// eachRelease runs a test in a copy of what each release left in test/frozen.
func eachRelease(t *testing.T, test func(t *testing.T, dir string)) {
	lists, _ := filepath.Glob("../../test/frozen/*/commands.txt")
	if len(lists) == 0 {
		t.Fatal("no release is frozen")
	}
	for _, list := range lists {
		t.Run(filepath.Base(filepath.Dir(list)), func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(filepath.Dir(list))); err != nil {
				t.Fatal(err)
			}
			test(t, dir)
		})
	}
}

// keeps fails for each line of a frozen file that is not offered. A line "$ ARGUMENTS"
// says which offer the lines after it belong to.
func keeps(t *testing.T, path string, offered func(arguments []string) []string) {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var command string
	var offer []string
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if arguments, ok := strings.CutPrefix(line, "$"); ok {
			command, offer = line, offered(strings.Fields(arguments))
		} else if !slices.Contains(offer, line) {
			t.Errorf("%s has lost %q", command, line)
		}
	}
}

func TestReleasedCommandsAndFlags(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string) {
		keeps(t, filepath.Join(dir, "commands.txt"), func([]string) (lines []string) {
			eachCommand(newRoot(), func(cmd *cobra.Command) {
				cmd.InitDefaultHelpFlag()
				cmd.InitDefaultVersionFlag()
				cmd.Flags().VisitAll(func(f *pflag.Flag) {
					value := ""
					if f.NoOptDefVal == "" {
						value = " VALUE"
					}
					lines = append(lines, cmd.CommandPath()+" --"+f.Name+value)
					if f.Shorthand != "" {
						lines = append(lines, cmd.CommandPath()+" -"+f.Shorthand+value)
					}
				})
			})
			return lines
		})
	})
}

// printed runs cramcert, and returns its exit status and the objects that it printed.
func printed(t *testing.T, dir string, arguments []string) (status string, objects []map[string]any) {
	cmd := exec.CommandContext(t.Context(), "cramcert", arguments...)
	cmd.Dir = dir
	out, err := cmd.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatalf("%v printed %q", arguments, line)
		}
		objects = append(objects, object)
	}
	return fmt.Sprint("exit ", cmd.ProcessState.ExitCode()), objects
}

// fieldsOf lists the paths in a JSON value, each with its type.
func fieldsOf(path string, value any) (lines []string) {
	switch v := value.(type) {
	case map[string]any:
		for key, inner := range v {
			lines = append(lines, fieldsOf(path+"."+key, inner)...)
		}
		return lines
	case []any:
		for _, inner := range v {
			lines = append(lines, fieldsOf(path+"[]", inner)...)
		}
		return append(lines, path+" list")
	}
	return []string{fmt.Sprintf("%s %T", path, value)}
}

func TestReleasedJSONFields(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string) {
		keeps(t, filepath.Join(dir, "json.txt"), func(arguments []string) (lines []string) {
			status, objects := printed(t, dir, arguments)
			for _, object := range objects {
				lines = append(lines, fieldsOf("", object)...)
			}
			return append(lines, status)
		})
	})
}

func TestReleasedFiles(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string) {
		keeps(t, filepath.Join(dir, "values.txt"), func(arguments []string) (lines []string) {
			status, objects := printed(t, dir, arguments)
			for _, object := range objects {
				lines = append(lines, fmt.Sprint(strings.TrimSuffix(filepath.ToSlash(fmt.Sprint(object["file"])), ".gz"), " ", object["value"]))
			}
			return append(lines, status)
		})
	})
}

func TestReleasedCheckpoints(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir string) {
		commands, err := os.ReadFile(filepath.Join(dir, "resume.txt"))
		if err != nil {
			t.Fatal(err)
		}
		for command := range strings.Lines(string(commands)) {
			resume := exec.CommandContext(t.Context(), "cramcert", strings.Fields(command)...)
			resume.Dir = dir
			if out, err := resume.CombinedOutput(); err != nil || !strings.Contains(string(out), "resuming from") || strings.Contains(string(out), "is not used") {
				t.Errorf("%s does not resume: %v: %s", command, err, out)
			}
		}
	})
}
