//go:build lean

package lean_test

// These tests hold what keeps the memory of an audit small.

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// remembered prints how many windows a sum over the whole board leaves in the memory of a sweep with early weights.
const remembered = `import Cram
open Cram
#eval show IO Unit from do
  let boards : Bounds.Proof := unpack (← IO.FS.readFile "data/cram_mixed.cpAtLeast.txt")
  for b in boards do
    if let .early proof := b.method () then
      let c : Windows.Setting := ⟨proof.sweep, b.graph, true⟩
      if valid : c.Valid then
        if let some (_, memory) := c.sum c.graph.all c.graph.all (c.allSpans valid.2.1) ∅ then
          IO.println s!"remembered: {memory.keys.countP (·.subject % 3 == 2)} of {c.windows.size}."
`

func TestLeanRemembersNoLoneWindow(t *testing.T) {
	e, c := newExport(t), sample(t, shared+"../certificates/packings/clumsy-I3-10x10.yaml")
	var windows []schema.Window
	if bounds, ok := c.Proof.(*schema.Bounds); ok {
		if sweep, ok := bounds.Bound.(*schema.Sweep); ok {
			windows = sweep.Windows.Windows
		}
	}
	larger := 0
	for _, w := range windows {
		if len(grid.AreaCells(w.Cells)) > len(grid.Cells(c.Claim.Piece)) {
			larger++
		}
	}
	if larger == 0 || larger == len(windows) {
		t.Fatal("the sample must have windows of one placement, and larger ones")
	}
	e.add("mixed", c)
	e.write()
	file := filepath.Join(t.TempDir(), "Remembered.lean")
	e.must(os.WriteFile(file, []byte(remembered), 0o600))
	want := fmt.Sprintf("remembered: %d of %d.", larger, len(windows))
	if got := e.run(e.folder, true, "lake", "lean", file); !strings.Contains(got, want) {
		t.Errorf("want %q, and Lean says: %s", want, got)
	}
}

func TestLeanTakesTwoThreadsOnAnyMachine(t *testing.T) {
	e := spoiled(t)
	if log := e.run(e.folder, true, "lake", "build", "--verbose"); !strings.Contains(log, " -j2 ") {
		t.Errorf("Theorems.lean is not built with two threads: %.2000s", log)
	}
	tools := t.TempDir()
	e.must(os.WriteFile(filepath.Join(tools, "lake"), []byte("#!/bin/sh\necho \"threads: $LEAN_NUM_THREADS.\"\nexit 1\n"), 0o700))
	t.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv("LEAN_NUM_THREADS", "") // so that it is put back
	e.must(os.Unsetenv("LEAN_NUM_THREADS"))
	e.auditSays("threads: 2.")
}
