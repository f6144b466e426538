import Cram.Check.Bits
import Cram.Check.Packed
import Cram.Stretch.Sums
import Std.Data.HashMap.Lemmas

/-! The search for the cheapest filling of a window. It takes one step for each cell. Sets of cells are
bits, counted from the cell at hand: onwards for traces, and backwards for gaps. -/

namespace Cram.Traces
open Bits

/-- The traces that start at a cell, with their costs, and the targets that do. -/
structure Step where
  traces : List (Nat × Int) := []
  targets : List Nat := []
  /-- The gaps that end at the cell, with their costs. -/
  gaps : List (Nat × Int) := []
  /-- The cells that later gaps ask about. -/
  keep : Nat := 0

instance : Packed Step :=
  let weighed : Reader (List (Nat × Int)) := List.map (Prod.map ofList id) <$> take
  ⟨return ⟨← weighed, ← List.map ofList <$> take, ← weighed, ← ofList <$> take⟩⟩

namespace Step
variable (s : Step)

abbrev Plain : Prop := s.gaps = [] ∧ s.keep = 0

/-- It keeps what the next step asks about, or keeps in turn. -/
def feeds (next : Step) : Bool := (next.keep :: next.gaps.map (·.1)).all fun asked => subset (asked >>> 1) s.keep

def idle (empty : Nat) : Int := Stretch.sum s.gaps fun gap => if subset gap.1 empty then gap.2 else 0

end Step

structure Case where
  covered : Nat := 0
  /-- What is left of some targets that have started, and that no trace has met yet. -/
  unmet : List Nat := []
  /-- Those of the cells kept that are empty, from the last one passed. -/
  empty : Nat := 0
  deriving DecidableEq, Hashable

/-- Adds a set to a rising list of sets, of which none contains another. -/
def insertLeast (r : Nat) : List Nat → List Nat
  | [] => [r]
  | s :: l => if r < s then r :: (s :: l).filter (!subset r ·) else if subset s r then s :: l else s :: insertLeast r l

theorem mem_insertLeast {r s : Nat} {l : List Nat} (h : s ∈ insertLeast r l) : s = r ∨ s ∈ l := by
  fun_induction insertLeast r l <;> grind

namespace Case

def put (c : Case) (trace empty : Nat) : Case :=
  ⟨(c.covered ||| trace) >>> 1, c.unmet.filterMap fun r => if meets r trace then none else some (r >>> 1), empty⟩

def leave (c : Case) (targets : List Nat) (empty : Nat) : Case :=
  ⟨c.covered >>> 1, if c.covered % 2 = 1 then c.unmet.map (· >>> 1)
    else (c.unmet ++ targets.filter (!meets · c.covered)).foldl (fun l r => insertLeast (r >>> 1) l) [], empty⟩

theorem mem_leave {c : Case} {targets : List Nat} {s empty : Nat} (h : s ∈ (c.leave targets empty).unmet) :
    ∃ r, r >>> 1 = s ∧ (r ∈ c.unmet ∨ r ∈ targets ∧ meets r c.covered = false) := by
  have fold (rs l : List Nat) (h : s ∈ rs.foldl (fun l r => insertLeast (r >>> 1) l) l) : s ∈ l ∨ ∃ r ∈ rs, r >>> 1 = s := by
    induction rs generalizing l with
    | nil => exact .inl h
    | cons r rs ih => have := ih _ h; have := @mem_insertLeast (r >>> 1) s l; grind
  simp only [leave] at h; split at h
  · obtain ⟨r, hr, e⟩ := List.mem_map.1 h; exact ⟨r, e, .inl hr⟩
  · obtain ⟨r, hr, e⟩ := (fold _ _ h).resolve_left nofun; exact ⟨r, e, by simpa using hr⟩

end Case

/-- The cases that follow from one, with what each costs. -/
def Step.moves (s : Step) (c : Case) : List (Case × Int) :=
  let full := 2 * c.empty
  let seen := full + (1 - c.covered % 2)
  let left := c.leave s.targets (seen &&& s.keep)
  let idle := s.idle full
  let put := s.traces.filterMap fun t => if meets t.1 c.covered then none else some (c.put t.1 (full &&& s.keep), t.2 + idle)
  if left.unmet.any (· = 0) then put else (left, s.idle seen) :: put

/-- Some choices at these steps lead from one case to another, at this cost. -/
inductive Path : List Step → Case → Case → Int → Prop
  | nil {c} : Path [] c c 0
  | cons {s steps c d e v w} : (d, v) ∈ s.moves c → Path steps d e w → Path (s :: steps) c e (v + w)

variable {steps more : List Step} {c d e : Case} {u v w : Int}

theorem path_append : Path (steps ++ more) c e u ↔ ∃ d v w, Path steps c d v ∧ Path more d e w ∧ u = v + w := by
  induction steps generalizing c u with
  | nil => exact ⟨fun h => ⟨c, 0, u, .nil, h, by omega⟩, fun ⟨_, _, _, .nil, h, e⟩ => by simpa [e] using h⟩
  | cons s steps ih =>
    constructor
    · rintro (_ | ⟨move, rest⟩)
      obtain ⟨d, v, w, first, second, rfl⟩ := ih.1 rest
      exact ⟨d, _, w, .cons move first, second, by omega⟩
    · rintro ⟨d, _, w, _ | ⟨move, first⟩, second, rfl⟩
      exact Int.add_assoc .. ▸ .cons move (ih.2 ⟨_, _, _, first, second, rfl⟩)

/-- The least cost of each case. -/
abbrev Table := Std.HashMap Case Int

namespace Table
variable {t t' : Table}

def Has (t : Table) (c : Case) (v : Int) : Prop := ∃ w, t[c]? = some w ∧ w ≤ v

theorem Has.mono (h : t.Has c v) (le : v ≤ w) : t.Has c w := let ⟨u, e, h⟩ := h; ⟨u, e, by omega⟩

def start : Table := (∅ : Table).insert {} 0

theorem has_start : start.Has {} 0 := ⟨0, by simp [start], by omega⟩

def lower (t : Table) (c : Case) (v : Int) : Table := t.alter c fun old => some (min v (old.getD v))

theorem has_lower (h : t.Has c v ∨ d = c ∧ w ≤ v) : (t.lower d w).Has c v := by
  simp only [Has, lower, Std.HashMap.getElem?_alter, beq_iff_eq] at h ⊢
  split
  · exact ⟨_, rfl, by grind⟩
  · exact h.resolve_right (‹¬ _› ·.1)

def step (t : Table) (s : Step) : Table :=
  t.fold (fun next c v => (s.moves c).foldl (fun next m => next.lower m.1 (v + m.2)) next) (.emptyWithCapacity t.size)

theorem Has.step {s : Step} (h : t.Has c v) (move : (d, w) ∈ s.moves c) : (t.step s).Has d (v + w) := by
  have fold {α : Type} {f : Table → α → Table} {l : List α} {x : Int} (keeps : ∀ t a, t.Has d x → (f t a).Has d x) (t : Table)
      (h : t.Has d x ∨ ∃ a ∈ l, ∀ t, (f t a).Has d x) : (l.foldl f t).Has d x := by
    induction l generalizing t with
    | nil => simpa using h
    | cons a l ih => exact ih _ (by have := keeps t a; grind)
  obtain ⟨u, e, le⟩ := h
  rw [Table.step, Std.HashMap.fold_eq_foldl_toList]
  exact fold (fun _ _ h => fold (fun _ _ h => has_lower (.inl h)) _ (.inl h)) _ (.inr ⟨(c, u), by simpa using e, fun _ =>
    fold (fun _ _ h => has_lower (.inl h)) _ (.inr ⟨_, move, fun _ => has_lower (.inr ⟨rfl, by dsimp only; omega⟩)⟩)⟩)

def run (t : Table) (steps : List Step) : Table := steps.foldl step t

theorem Has.run (h : t.Has c v) (path : Path steps c d w) : (t.run steps).Has d (v + w) := by
  induction path generalizing t v with
  | nil => exact h.mono (by omega)
  | cons move _ ih => exact (ih (h.step move)).mono (by omega)

def above (t : Table) (least : Int) : Bool := t.toList.all (least ≤ ·.2)

theorem Has.above (h : t.Has c v) (all : t.above w = true) : w ≤ v := by
  obtain ⟨u, e, le⟩ := h
  exact Int.le_trans (of_decide_eq_true (List.all_eq_true.1 all (c, u) (by simpa using e))) le

/-- Each case of t is in t', where it costs less by the gain or more. -/
def within (t t' : Table) (gain : Int) : Bool := t.toList.all fun c => t'[c.1]?.any (· + gain ≤ c.2)

theorem Has.within (h : t.Has c v) (all : t.within t' w = true) : t'.Has c (v - w) := by
  obtain ⟨u, e, le⟩ := h
  obtain ⟨x, e, le⟩ := (Option.any_eq_true ..).1 (List.all_eq_true.1 all (c, u) (by simpa using e))
  exact ⟨x, e, by simp at le; omega⟩

/-- The table `settled` holds the cases of t after any number of passes through a loop, less the gain for each. -/
def recurs (t settled : Table) (loop : List Step) (gain : Int) : Bool := t.within settled 0 && (settled.run loop).within settled gain

theorem Has.recurs {k : Nat} (h : t.Has c v) (all : t.recurs t' steps u = true) (path : Path (List.replicate k steps).flatten c d w) :
    t'.Has d (v + w - k * u) := by
  obtain ⟨first, again⟩ := Bool.and_eq_true_iff.1 all
  replace h := (h.within first).mono (w := v) (by omega)
  induction k generalizing c v w with
  | zero => cases path; exact h.mono (by omega)
  | succ k ih =>
    obtain ⟨_, _, _, pass, rest, rfl⟩ := path_append.1 (List.flatten_cons ▸ List.replicate_succ ▸ path)
    exact (ih rest ((h.run pass).within again)).mono (by simp only [Int.natCast_add, Int.add_mul]; omega)

end Table
end Cram.Traces
