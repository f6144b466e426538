import Cram.Check.Recount
import Cram.Theory.Burnside

/-! The computation of a recount with a supply, of the packings that one map keeps. It takes or leaves
each placement in turn, and the sum over its cases, of their ways times their completions, stays the same. -/

namespace Cram.Kept
open Bits Recount Burnside

/-- The placements of a piece, its stock, and how many are used. -/
structure Counter where
  mine : Nat
  stock : Stock
  used : Nat
  deriving DecidableEq

def Counter.allows (c : Counter) (l : List Nat) : Bool := c.stock.allows (c.used + l.countP c.mine.testBit)

def Counter.over (c : Counter) : Bool := match c.stock with | .any => false | .atMost k | .exactly k => k < c.used

def Counter.take (a : Nat) (c : Counter) : Counter := { c with used := c.used + if c.mine.testBit a then 1 else 0 }

/-- `items` are open. The placements in `unblocked` and `owed` must be of pieces that run out, unless one of the first is yet blocked.
The images of those in `taken` must be in the packing. -/
structure Case where
  items : Nat
  counters : List Counter
  unblocked : Nat
  owed : Nat
  taken : Nat
  size : Nat
  deriving DecidableEq

/-- `unit` is what a placement adds to the size: 0 if sizes do not matter. -/
structure Task where
  G : Graph
  tilings : Bool
  map : Nat → Nat
  unit : Nat

def RunsOut (counters : List Counter) (l : List Nat) (a : Nat) : Prop := ∃ c ∈ counters, c.allows (a :: l) = false

instance {counters l a} : Decidable (RunsOut counters l a) := by unfold RunsOut; infer_instance

/-- The first placement that the counters cannot tell from a. -/
def standIn (counters : List Counter) (a : Nat) : Nat :=
  ((List.range a).find? fun b => counters.all fun c => c.mine.testBit b == c.mine.testBit a).getD a

theorem runsOut_standIn {counters l a} : RunsOut counters l (standIn counters a) ↔ RunsOut counters l a := by
  unfold standIn
  cases e : (List.range a).find? _ with
  | none => rfl
  | some b =>
    have := List.find?_some e
    simp only [List.all_eq_true, beq_iff_eq] at this
    exact exists_congr fun c => and_congr_right fun hc => by simp [Counter.allows, List.countP_cons, this c hc]

namespace Task
variable (T : Task)

def kind : Kind := if T.tilings then .tilings else .all

def Blocks (s : Case) (l : List Nat) : Prop :=
  (∀ i ∈ members s.owed, RunsOut s.counters l i) ∧ ∀ i ∈ members s.unblocked, (∀ a ∈ l, T.G.conflict a i = false) → RunsOut s.counters l i

def Closed (taken : Nat) (l : List Nat) : Prop := ∀ a ∈ members taken ++ l, T.map a ∈ members taken ++ l

/-- The placements l complete a case to a packing that is counted. -/
def Completes (size : Nat → Bool) (s : Case) (l : List Nat) : Prop :=
  (items T.G T.kind).completes s.items l = true ∧ (∀ c ∈ s.counters, c.allows l = true) ∧
    T.Blocks s l ∧ T.Closed s.taken l ∧ size (s.size + T.unit * l.length) = true

instance {size s l} : Decidable (T.Completes size s l) := by unfold Completes Blocks Closed; infer_instance

def take (a needs closes : Nat) (s : Case) : Option Case :=
  if subset needs s.items then
    let counters := s.counters.map (·.take a)
    if counters.any (·.over) then none
    else some ⟨minus s.items closes, counters, minus s.unblocked (T.G.row a), s.owed, s.taken ||| single a, s.size + T.unit⟩
  else none

/-- Placements that nothing can block any more are owed, or drop the case. -/
def strand (s : Case) : Option Case :=
  if T.tilings || s.unblocked == 0 then some s else
  let stranded := (members s.unblocked).filter fun i => !meets s.items (T.G.row i)
  if stranded.any fun i => s.counters.all (!·.mine.testBit i) then none
  else some { s with unblocked := minus s.unblocked (ofList stranded), owed := s.owed ||| image (standIn s.counters) stranded }

/-- Whole orbits are forgotten, and one that cannot become whole drops the case. -/
def forget (later images : Nat) (s : Case) : Option Case :=
  let wanted := minus (image T.map (members s.taken)) s.taken
  if !subset wanted later then none else some (if wanted == 0 && !meets images s.taken then { s with taken := 0 } else s)

def tidy (narrow : Nat → Option Nat) (later images : Nat) (s : Case) : Option Case :=
  (T.forget later images s).bind fun s => ((narrow s.items).map fun items => { s with items }).bind T.strand

end Task

def Case.key (s : Case) : List Nat := s.items :: s.unblocked :: s.owed :: s.taken :: s.size :: s.counters.map (·.used)

private def push : List (Case × Nat) → Case × Nat → List (Case × Nat)
  | d :: done, c => if d.1 = c.1 then (d.1, d.2 + c.2) :: done else c :: d :: done
  | [], c => [c]

/-- Adds up the ways of equal cases. -/
def merge (cases : List (Case × Nat)) : List (Case × Nat) :=
  (((cases.map fun c => (c.1.key, c)).mergeSort fun a b => (compare a.1 b.1).isLE).map (·.2)).foldl push []

@[inline] def through (f : Case → Option Case) (cases : List (Case × Nat)) : List (Case × Nat) :=
  cases.filterMap fun c => (f c.1).map (·, c.2)

/-- The cases at the end. They are tidied and merged after each placement in `breaks`. -/
def Task.run (T : Task) (breaks : Nat) : List Nat → List (Case × Nat) → List (Case × Nat)
  | [], cases => cases
  | a :: rest, cases =>
    let both := through (T.take a ((items T.G T.kind).needs a) ((items T.G T.kind).closes a)) cases ++ cases
    run T breaks rest <| if breaks.testBit a then
      merge (through (T.tidy (Recount.tidy T.G T.kind rest).get (ofList rest) (image T.map rest)) both)
    else both

/-- The packings that some cases lead to, by the placements that remain. -/
def Task.worth (T : Task) (size : Nat → Bool) (rest : List Nat) (cases : List (Case × Nat)) : Nat :=
  total cases fun c => c.2 * (sublists rest).countP (T.Completes size c.1 ·)

attribute [local irreducible] single

variable {T : Task} {size : Nat → Bool} {s : Case} {l rest : List Nat} {a : Nat}

theorem takes : T.Completes size s (a :: l) ↔
    ∃ t, T.take a ((items T.G T.kind).needs a) ((items T.G T.kind).closes a) s = some t ∧ T.Completes size t l := by
  have allows (c : Counter) m : (c.take a).allows m = c.allows (a :: m) := by
    simp only [Counter.allows, Counter.take, List.countP_cons]; congr 1; omega
  have out i : RunsOut (s.counters.map (·.take a)) l i ↔ RunsOut s.counters (a :: l) i := by
    have swap (c : Counter) : c.allows (a :: i :: l) = c.allows (i :: a :: l) := by
      simp only [Counter.allows, List.countP_cons]; congr 1; omega
    constructor
    · rintro ⟨_, mem, h⟩; obtain ⟨c, hc, rfl⟩ := List.mem_map.1 mem; exact ⟨c, hc, by rwa [allows, swap] at h⟩
    · rintro ⟨c, hc, h⟩; exact ⟨_, List.mem_map_of_mem hc, by rwa [allows, swap]⟩
  have within (c : Counter) (h : c.allows l = true) : c.over = false := by
    unfold Counter.allows Stock.allows at h; unfold Counter.over; split <;> simp_all <;> omega
  have mem b : b ∈ members (s.taken ||| single a) ++ l ↔ b ∈ members s.taken ++ a :: l := by
    simp [or_assoc, eq_comm (a := a)]
  have same : T.Completes size s (a :: l) ↔ subset ((items T.G T.kind).needs a) s.items = true ∧ T.Completes size
      ⟨minus s.items ((items T.G T.kind).closes a), s.counters.map (·.take a), minus s.unblocked (T.G.row a), s.owed, s.taken ||| single a, s.size + T.unit⟩ l := by
    simp only [Task.Completes, Items.completes, Bool.and_eq_true, and_assoc, List.forall_mem_map, allows, Task.Closed, mem, Task.Blocks, out]
    simp [Nat.mul_add, Nat.add_assoc, Nat.add_comm (T.unit * _)]
  rw [same, Task.take]
  split <;> rename_i fits
  · dsimp only; split <;> rename_i over
    · obtain ⟨c, hc, over⟩ := List.any_eq_true.1 over
      exact ⟨fun h => (nomatch (within c (h.2.2.1 c hc)).symm.trans over), nofun⟩
    · simp only [fits, true_and, Option.some.injEq, exists_eq_left']
  · simp [fits]

theorem strands : T.Completes size s l ↔ ∃ t, T.strand s = some t ∧ T.Completes size t l := by
  unfold Task.strand; split <;> rename_i skip
  · simp
  have kind : T.kind = .all := by simp_all [Task.kind]
  dsimp only
  generalize e : (members s.unblocked).filter _ = stranded
  have lost (h : (items T.G T.kind).completes s.items l = true) i (hi : i ∈ stranded) :
      i ∈ members s.unblocked ∧ ∀ a ∈ l, T.G.conflict a i = false := by
    obtain ⟨mem, apart⟩ := List.mem_filter.1 (e ▸ hi)
    refine ⟨mem, fun a ha => Bool.eq_false_iff.2 fun c => ?_⟩
    have := (completes_iff.1 h).1.1 a ha a (by simp [kind, items])
    simp [meets_iff.2 ⟨a, this, show (T.G.row i).testBit a = true by simpa [T.G.conflict_comm a] using c⟩] at apart
  split <;> rename_i free
  · refine ⟨fun ⟨h, allowed, blocks, _⟩ => ?_, nofun⟩
    obtain ⟨i, hi, free⟩ := List.any_eq_true.1 free
    obtain ⟨c, hc, out⟩ := blocks.2 i (lost h i hi).1 (lost h i hi).2
    have other : c.mine.testBit i = false := by simpa using List.all_eq_true.1 free c hc
    have := allowed c hc
    simp [Counter.allows, other] at this out
    simp [this] at out
  · simp only [Option.some.injEq, exists_eq_left', Task.Completes]
    refine and_congr_right fun h => and_congr_right fun _ => and_congr_left' ?_
    have lost := lost h
    simp only [Task.Blocks, mem_members, Nat.testBit_or, Bool.or_eq_true, testBit_image, testBit_minus, Bool.and_eq_true] at lost ⊢
    constructor
    · rintro ⟨owed, blocks⟩
      refine ⟨?_, fun i hi => blocks i hi.1⟩
      rintro _ (hi | ⟨i, hi, rfl⟩)
      · exact owed _ hi
      · exact runsOut_standIn.2 (blocks i (lost i hi).1 (lost i hi).2)
    · rintro ⟨owed, blocks⟩
      refine ⟨fun i hi => owed i (.inl hi), fun i hi => ?_⟩
      by_cases mem : i ∈ stranded
      · exact fun _ => runsOut_standIn.1 (owed _ (.inr ⟨i, mem, rfl⟩))
      · exact blocks i ⟨hi, by rw [Bool.not_eq_true', ← Bool.not_eq_true, testBit_ofList]; exact mem⟩

theorem forgets (sub : l.Sublist rest) :
    T.Completes size s l ↔ ∃ t, T.forget (ofList rest) (image T.map rest) s = some t ∧ T.Completes size t l := by
  unfold Task.forget; dsimp only
  have wanted b : (minus (image T.map (members s.taken)) s.taken).testBit b = true ↔
      (∃ a, s.taken.testBit a = true ∧ T.map a = b) ∧ s.taken.testBit b = false := by simp
  generalize minus _ s.taken = w at wanted
  split <;> rename_i broken
  · refine ⟨fun h => ?_, nofun⟩
    have : subset w (ofList rest) = true := Recount.subset_iff.2 fun b hb => by
      obtain ⟨⟨a, ha, rfl⟩, out⟩ := (wanted b).1 hb
      exact testBit_ofList.2 (sub.subset (by simpa [out] using h.2.2.2.1 a (by simp [ha])))
    simp [this] at broken
  simp only [Option.some.injEq, exists_eq_left']
  split <;> rename_i whole
  · simp only [Bool.and_eq_true, beq_iff_eq, Bool.not_eq_true', ← Bool.not_eq_true (meets ..), meets_iff, testBit_image] at whole
    have inside a (ha : s.taken.testBit a = true) : s.taken.testBit (T.map a) = true := by
      have := wanted (T.map a); rw [whole.1, Nat.zero_testBit] at this
      cases e : s.taken.testBit (T.map a); exact this.2 ⟨⟨a, ha, rfl⟩, e⟩; rfl
    have outside a (ha : a ∈ l) : ¬ s.taken.testBit (T.map a) = true := fun h => whole.2 ⟨_, ⟨a, sub.subset ha, rfl⟩, h⟩
    refine and_congr_right' (and_congr_right' (and_congr_right' (and_congr_left' ?_)))
    simp only [Task.Closed, List.mem_append, mem_members, Nat.zero_testBit, Bool.false_eq_true, false_or]
    exact ⟨fun h a ha => (h a (.inr ha)).resolve_left (outside a ha), fun h a => Or.imp (inside a) (h a)⟩
  · rfl

theorem tidies (sub : l.Sublist rest) : T.Completes size s l ↔
    ∃ t, T.tidy (Recount.tidy T.G T.kind rest).get (ofList rest) (image T.map rest) s = some t ∧ T.Completes size t l := by
  rw [forgets sub, Task.tidy]
  cases T.forget _ _ s with
  | none => simp
  | some s =>
    have same := Recount.tidies (G := T.G) (kind := T.kind) rest s.items l sub
    simp only [Option.some.injEq, exists_eq_left', Option.bind_some] at same ⊢
    cases e : (Recount.tidy T.G T.kind rest).get s.items <;> rw [e] at same
    · simp [Task.Completes, same]
    · rename_i narrow
      exact Iff.trans (b := T.Completes size { s with items := narrow } l) (and_congr_left' (by rw [same]; rfl)) strands

theorem total_merge {w : Case → Nat} {cases : List (Case × Nat)} : total (merge cases) (fun c => c.2 * w c.1) = total cases fun c => c.2 * w c.1 := by
  have pushed (cases done : List (Case × Nat)) :
      total (cases.foldl push done) (fun c => c.2 * w c.1) = total done (fun c => c.2 * w c.1) + total cases fun c => c.2 * w c.1 := by
    induction cases generalizing done with
    | nil => rfl
    | cons c cases ih =>
      rw [List.foldl_cons, ih]; unfold push; split
      · split <;> simp [*, Nat.add_mul] <;> omega
      · simp
  rw [merge, pushed, total_nil, Nat.zero_add]
  exact (((List.mergeSort_perm ..).map _).map _).sum_nat.trans (by simp [total, Function.comp_def])

theorem worth_through {f : Case → Option Case} {p : Case → List Nat → Bool} {cases : List (Case × Nat)}
    (h : ∀ s l, l.Sublist rest → (p s l = true ↔ ∃ t, f s = some t ∧ T.Completes size t l)) :
    T.worth size rest (through f cases) = total cases fun c => c.2 * (sublists rest).countP (p c.1) := by
  induction cases with
  | nil => rfl
  | cons c cases ih =>
    rw [total_cons, ← ih]
    have h l (hl : l ∈ sublists rest) := h c.1 l (mem_sublists.1 hl)
    cases e : f c.1 with
    | none => rw [List.countP_eq_zero.2 fun l hl => by simp [h l hl, e]]; simp [through, e]
    | some t => rw [List.countP_congr (q := (T.Completes size t ·)) fun l hl => by simp [h l hl, e]]; simp [through, e, Task.worth]

theorem run_sound (breaks : Nat) (cases : List (Case × Nat)) : T.worth size [] (T.run breaks rest cases) = T.worth size rest cases := by
  fun_induction Task.run T breaks rest cases with
  | case1 => rfl
  | case2 a rest cases both ih =>
    have split : T.worth size rest both = T.worth size (a :: rest) cases := by
      have this one other : T.worth size rest (one ++ other) = T.worth size rest one + T.worth size rest other := by
        simp only [Task.worth, total, List.map_append, List.sum_append]
      rw [this, worth_through (p := fun s l => T.Completes size s (a :: l)) fun s l _ => decide_eq_true_iff.trans takes]
      simp only [Task.worth, sublists, List.countP_append, List.countP_map, Nat.mul_add, total_add]; rfl
    refine ih.trans (Eq.trans ?_ split)
    split
    · exact (total_merge (w := fun s => (sublists rest).countP (T.Completes size s ·))).trans
        (worth_through (p := fun s l => T.Completes size s l) fun s l sub => decide_eq_true_iff.trans (tidies sub))
    · rfl

end Cram.Kept
