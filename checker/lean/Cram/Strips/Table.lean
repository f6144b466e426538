import Std.Data.HashMap.Basic
import Cram.Strips.Rank

/-! From cases to a matrix. Unproved code finds the cases that can be reached, and sorts them into
classes whose ways stay equal. One proved pass checks that table. -/

namespace Cram.Strips
variable {σ : Type} [BEq σ] [Hashable σ]

structure Table (σ : Type) [BEq σ] [Hashable σ] where
  cases : Array σ
  number : Std.HashMap σ Nat
  /-- The row of each case, by its number. -/
  classes : Array Nat
  matrix : Matrix
  last : Array Int

/-- Numbers the different items from 0, in the order in which they first come. -/
private def classify {α : Type} [BEq α] [Hashable α] (items : Array α) : Array Nat × Array α := Id.run do
  let mut seen : Std.HashMap α Nat := {}
  let mut classes := #[]
  let mut kinds := #[]
  for item in items do
    let k := seen.getD item kinds.size
    classes := classes.push k
    if k = kinds.size then
      seen := seen.insert item k
      kinds := kinds.push item
  return (classes, kinds)

@[specialize] def Table.find (step : σ → List σ) (last : σ → Nat) (first : σ) : Table σ := Id.run do
  let mut cases := #[first]
  let mut number : Std.HashMap σ Nat := .insert {} first 0
  let mut next : Array (List Nat) := #[]
  for i in [0:2 ^ 26] do
    let some s := cases[i]? | break
    let mut row := []
    for t in step s do
      let j := number.getD t cases.size
      row := j :: row
      if j = cases.size then
        number := number.insert t j
        cases := cases.push t
    next := next.push row
  let mut classes := cases.map fun _ => 0
  let mut rows := #[]
  for _ in [0:cases.size + 1] do
    let (finer, kinds) := classify (cases.zipWith (fun s row => (last s, (row.map (classes.getD · 0)).mergeSort)) next)
    rows := kinds
    if finer == classes then break
    classes := finer
  return ⟨cases, number, classes, rows.map (·.2), rows.map (·.1)⟩

namespace Table
variable (T : Table σ)

def has (s : σ) : Bool := T.cases[T.number.getD s 0]? == some s

def row (s : σ) : Nat := T.classes.getD (T.number.getD s 0) 0

@[specialize] def fits (step : σ → List σ) (last : σ → Nat) : Bool :=
  T.cases.toList.all fun s =>
    let next := step s
    next.all T.has && T.last.getD (T.row s) 0 == last s && T.matrix.getD (T.row s) [] == (next.map T.row).mergeSort

@[specialize] def proves (step : σ → List σ) (first : σ) (last : σ → Nat) (start : List Nat) (c : List Int) : Bool :=
  T.fits step last && T.has first && T.last.size ≤ T.matrix.size &&
    follows T.matrix.size (T.matrix.terms (T.row first) · T.last) start c

/-- `ways n s` adds up `ways 0` over the ends of all runs of n steps from s. -/
theorem sound [LawfulBEq σ] {T : Table σ} {step : σ → List σ} {first : σ} {ways : Nat → σ → Nat} {start : List Nat} {c : List Int}
    (steps : ∀ n s, ways (n + 1) s = ((step s).map (ways n)).sum) (h : T.proves step first (ways 0) start c = true) :
    HasRecurrence (ways · first) start c := by
  simp only [proves, fits, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, beq_iff_eq] at h
  obtain ⟨⟨⟨fits, has⟩, short⟩, h⟩ := h
  have power n s (has : T.has s = true) : T.matrix.power n (T.last.getD · 0) (T.row s) = ways n s := by
    induction n generalizing s with
    | zero => exact (fits s (Array.mem_toList_iff.2 (Array.mem_of_getElem? (eq_of_beq has)))).1.2
    | succ n ih =>
      obtain ⟨⟨closed, -⟩, row⟩ := fits s (Array.mem_toList_iff.2 (Array.mem_of_getElem? (eq_of_beq has)))
      rw [Matrix.power, row, List.sum_eq_foldr, ((List.mergeSort_perm ..).map _).foldr_eq' (fun _ _ _ _ _ => by omega), steps]
      clear row
      generalize step s = next at closed
      induction next with
      | nil => rfl
      | cons t next rest =>
        simp only [List.map_cons, List.foldr_cons, List.sum_cons, Int.natCast_add]
        rw [ih t (closed t (.head _)), rest fun t ht => closed t (.tail _ ht)]
  refine follows_sound ?_ (fun count => ?_) h
  · simpa only [power _ _ has] using T.matrix.ranked (u := (T.last.getD · 0)) (fun i le => by simp [show T.last.size ≤ i by omega]) (T.row first)
  · simp only [Matrix.terms_eq, power _ _ has]

end Table
end Cram.Strips
