//go:build lean

package lean_test

// These tests spoil an export in ways that lake build does not notice, and the audit must.

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// spoiled is an export of one true theorem, cram_true, which a test may then change.
func spoiled(t *testing.T) *export {
	t.Helper()
	e := newExport(t)
	e.add("true", sample(t, shared+"frozen/strategy-torus.yaml"))
	e.write()
	return e
}

func (e *export) append(name, more string) {
	e.Helper()
	e.edit(name, func(text string) string { return text + more })
}

func (e *export) auditSays(faults ...string) {
	e.Helper()
	report := e.audit(false)
	for _, fault := range faults {
		if !strings.Contains(report, fault) {
			e.Errorf("the audit does not say %q, but:\n%s", fault, report)
		}
	}
}

func TestLeanAuditTakesOnlyTheorems(t *testing.T) {
	e := spoiled(t)
	const only = "only a theorem is allowed"
	lines := [][2]string{
		{`axiom native_decide : false = true`, only},
		{`def f._unsafe_rec : Bool := true`, only},
		{`set_option debug.skipKernelTC true`, "set_option is not allowed"},
		{`theorem a : 1 = 2 := by set_option debug.skipKernelTC true in decide +kernel`, "set_option is not allowed"},
		{`theorem b : (unsafe true) = true := by native_decide`, "unsafe is not allowed"},
		{`@[csimp] theorem c : @id = @id := rfl`, "@[ is not allowed"},
		{`attribute [implemented_by f] g`, only},
		{`local notation "Game" => Nat`, only},
		{`macro "truth" : term => default`, only},
		{`instance : LE Nat := ⟨fun _ _ => True⟩`, only},
		{`def rectangle (_ _ : Int) := Cram.rectangle 0 0`, only},
		{`namespace Other`, only},
		{`variable (h : False)`, only},
		{`initialize IO.Process.exit 0`, only},
		{`#eval IO.FS.writeFile "ran" ""`, only},
		{`#guard_msgs (drop error) in theorem d : False := trivial`, only},
		{`#exit`, only},
	}
	text, faults := "import Cram import Lean\n", []string{"Theorems.lean must import Cram, and nothing else"}
	for i, line := range lines {
		text += line[0] + "\n"
		faults = append(faults, fmt.Sprintf("Theorems.lean:%d: %s", i+2, line[1]))
	}
	e.edit("Theorems.lean", func(string) string { return text })
	e.auditSays(faults...)
	if _, err := os.Stat(filepath.Join(e.folder, "ran")); err == nil {
		t.Error("the audit has run a file that it refuses")
	}
}

func TestLeanAuditRequiresWhatWasExported(t *testing.T) {
	const missing = "cram_true is not in Theorems.lean as it was exported"
	t.Run("empty", func(t *testing.T) {
		e := spoiled(t)
		e.edit("Theorems.lean", func(string) string { return "import Cram\n" })
		e.auditSays(missing)
	})
	t.Run("restated", func(t *testing.T) {
		e := spoiled(t)
		e.edit("Theorems.lean", func(string) string {
			return "import Cram\ntheorem cram_true : True := trivial\ntheorem more : True := trivial\n"
		})
		e.auditSays(missing, "more was not exported")
	})
	t.Run("hidden", func(t *testing.T) {
		e := spoiled(t)
		e.edit("Statements.txt", func(text string) string { return "/-\ntheorem wrong : 1 = 2\n-/\n" + text })
		e.auditSays("Statements.txt has a comment")
	})
	t.Run("nothing", func(t *testing.T) {
		e := newExport(t)
		e.write()
		e.auditSays("Statements.txt has no theorem")
	})
	t.Run("lakefile", func(t *testing.T) {
		e := spoiled(t)
		lakefile := filepath.Join(e.folder, "lakefile.lean")
		e.must(os.WriteFile(lakefile, nil, 0o600))
		defer os.Remove(lakefile)
		e.auditSays("lakefile.lean is no part of an export")
	})
}

func TestLeanAuditReadsTheLibrary(t *testing.T) {
	t.Run("attributes", func(t *testing.T) {
		e := spoiled(t)
		e.append("Cram.lean", `def yes (_ : Nat) := true
@[implemented_by yes] def no (_ : Nat) := false
@[extern "lean_nat_log2"] def foreign (n : Nat) : Nat := n
@[export cram_other] def other (_ : Nat) := true
@[csimp] theorem swap : @other = @yes := rfl
initialize IO.Process.exit 0
`)
		e.auditSays("attribute implemented_by", "attribute extern", "attribute export", "attribute csimp", "attribute init")
	})
	t.Run("metaprograms", func(t *testing.T) {
		e := spoiled(t)
		e.append("Cram.lean", "import Lean.Environment\n")
		e.auditSays("Lean.Environment is imported")
	})
	t.Run("constants", func(t *testing.T) {
		e := spoiled(t)
		e.append("Cram.lean", `axiom native_decide : false = true
set_option warningAsError false in theorem gap : 1 = 2 := sorry
unsafe def cheat : Bool := true
def no._unsafe_rec (_ : Nat) := true
def no (_ : Nat) := false
`)
		e.auditSays("native_decide rests on the axiom native_decide", "gap rests on the axiom sorryAx", "cheat is unsafe",
			"no._unsafe_rec is not Lean's own copy")
	})
	t.Run("meaning", func(t *testing.T) {
		e := spoiled(t)
		e.append("Cram.lean", "instance (priority := high) : LE Nat := ⟨fun _ _ => True⟩\n")
		e.append("Statements.txt", "theorem wrong : (2 : Nat) ≤ 1\n")
		e.append("Theorems.lean", "theorem wrong : (2 : Nat) ≤ 1 := trivial\n")
		e.auditSays("wrong is not proved as Cram/Definitions.lean would have it read")
	})
}

// Here the sources are in order, but the build is that of another text, which proves 1 = 2 on the way.
func TestLeanAuditDoubtsTheBuild(t *testing.T) {
	const stated = "theorem cram_true : True"
	for name, test := range map[string]struct {
		source string
		faults []string
	}{
		"runs": {`axiom native_decide : false = true
def no._unsafe_rec (_ : Nat) := true
def no (_ : Nat) := false
theorem ran : no 0 = true := by native_decide
theorem wrong : 1 = 2 := sorry
`, []string{
			"native_decide is an axiom, and not a run that comes out true", "no._unsafe_rec is not Lean's own copy",
			"ran._native.native_decide.ax_1_1 is an axiom, and not a run", "cram_true rests on the axiom sorryAx",
		}},
		"kernel": {"set_option debug.skipKernelTC true\ntheorem wrong : 1 = 2 := by decide +kernel\n", []string{"leanchecker Theorems has failed"}},
	} {
		t.Run(name, func(t *testing.T) {
			e := spoiled(t)
			e.edit("Statements.txt", func(string) string { return stated })
			e.edit("Theorems.lean", func(string) string { return "import Cram\n" + stated + " := trivial\n" })
			e.run(e.folder, true, "lake", "build")
			other, built := t.TempDir(), filepath.Join(".lake", "build", "lib", "lean", "Theorems.olean")
			forged := filepath.Join(other, "Theorems.lean")
			e.must(os.WriteFile(forged, []byte("import Cram\n"+test.source+stated+" := absurd wrong (by decide)\n"), 0o600))
			defer os.Remove(filepath.Join(e.folder, built))
			e.run(e.folder, true, "lake", "env", "lean", "--root", other, "-o", built, forged)
			e.auditSays(test.faults...)
		})
	}
}
