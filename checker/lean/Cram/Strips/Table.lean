import Std.Data.HashSet.Basic
import Cram.Strips.Line

/-! From cases to matrices, one for each point of a line. Unproved code numbers the cases that can be reached, and each number is checked where it is used. -/

namespace Cram.Strips

/-- Each case once, in the order in which they first come. -/
def distinct (cases : Array Case) : Array Case :=
  (cases.foldl (init := ((#[] : Array Case), ({} : Std.HashSet Case))) fun (all, seen) s => if s ∈ seen then (all, seen) else (all.push s, seen.insert s)).1

/-- The places of some cases in a table. -/
def locate (table : Array Case) (rows : Array (List Case)) : Option Matrix :=
  let number := Std.HashMap.ofList table.toList.zipIdx
  let M := rows.map (·.map (number.getD · 0))
  if M.map (·.map (table[·]?)) = rows.map (·.map some) then some M else none

theorem locate_sound {table : Array Case} {rows : Array (List Case)} {M : Matrix} (h : locate table rows = some M) (φ : Case → Nat) :
    M.apply (table.map (φ ·)) = rows.map fun row => Int.ofNat (row.map φ).sum := by
  obtain ⟨same, e⟩ := Option.ite_none_right_eq_some.1 h
  rw [Option.some.inj e] at same
  have := congrArg (·.map fun row : List (Option Case) => Int.ofNat (row.map fun s => (s.map φ).getD 0).sum) same
  simp only [Array.map_map] at this
  rw [M.apply_eq]
  refine .trans (Array.map_congr_left fun row _ => ?_) (this.trans (by simp [Function.comp_def]))
  clear same this ‹row ∈ M›
  induction row with
  | nil => rfl
  | cons j row ih => rw [List.map_cons, eval_cons, ih]; cases found : table[j]? <;> simp [found]

/-- The cases after a line, and the matrices that lead back from their ways to those of the cases before it. -/
def Rules.table (R : Rules) : Line → Array Case → Option (Array Case × List Matrix)
  | [], cases => some (cases, [])
  | slot :: p, cases =>
    let rows := cases.map (R.step slot)
    let next := distinct (rows.flatMap (·.toArray))
    (locate next rows).bind fun M => (R.table p next).map fun (last, rest) => (last, M :: rest)

theorem Rules.table_sound {R : Rules} {p : Line} {cases : Array Case} {found : Array Case × List Matrix} (h : R.table p cases = some found) (q : Line) (x : Int) :
    product found.2 (found.1.map (R.ways q x ·)) = cases.map (R.ways (p ++ q) x · : Case → Int) := by
  induction p generalizing cases found with
  | nil => cases h; rfl
  | cons slot p ih =>
    obtain ⟨M, located, h⟩ := Option.bind_eq_some_iff.1 h
    obtain ⟨later, rest, rfl⟩ := Option.map_eq_some_iff.1 h
    exact (congrArg M.apply (ih rest)).trans ((locate_sound located _).trans (by simp only [Array.map_map, Function.comp_def, List.cons_append, ways_step, Int.ofNat_eq_natCast]))

end Cram.Strips
