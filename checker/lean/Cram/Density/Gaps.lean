import Cram.Traces.Plane

/-! Gaps are sets of cells that cost something where a packing leaves them empty. A gap and its translates are
empty about as often, so those whose costs cancel add little. -/

namespace Cram.Density
open Stretch Traces

abbrev Gap := List Cell × Int

/-- No piece covers the cell. One left of the board or above it does not count. -/
abbrev Empty (l : List Lying) (c : Cell) : Prop := 0 ≤ c.x ∧ 0 ≤ c.y ∧ ∀ a ∈ l, c ∉ a.cells

def Gap.cost (gap : Gap) (l : List Lying) (z : Cell) : Int := if ∀ c ∈ gap.1, Empty l (z + c) then gap.2 else 0

/-- What a gap costs at all the anchors of an m × m square. -/
def Gap.total (gap : Gap) (m : Nat) (l : List Lying) : Int := sum (run 0 m) fun y => sum (run 0 m) fun x => gap.cost l ⟨x, y⟩

def Gap.exchange (gap : Gap) : Gap := (gap.1.map Traces.exchange, gap.2)

def Gap.corner (gap : Gap) : Cell := ⟨(gap.1.map (·.x)).min?.getD 0, (gap.1.map (·.y)).min?.getD 0⟩

/-- The same for all its translates. -/
def Gap.normal (gap : Gap) : Gap := ((gap.1.map (· - gap.corner)).mergeSort fun c d => c.y < d.y || c.y = d.y && c.x ≤ d.x, gap.2)

/-- The costs of the gaps with the same cells add up to at most 0. There are no more than so many kinds. -/
def cancel : Nat → List Gap → Bool
  | _, [] => true
  | 0, _ => false
  | kinds + 1, gap :: gaps => gap.2 + sum (gaps.filter (·.1 = gap.1)) (·.2) ≤ 0 && cancel kinds (gaps.filter (·.1 ≠ gap.1))

def balanced (gaps : List Gap) : Bool := cancel gaps.length (gaps.map Gap.normal)

variable {gap : Gap} {gaps : List Gap} {m : Nat} {l : List Lying}

theorem Gap.total_exchange : gap.total m (l.map exchanged) = gap.exchange.total m l := by
  rw [total, sum_comm]
  refine sum_congr fun x _ => sum_congr fun y _ => ite_congr (propext ?_) (fun _ => rfl) fun _ => rfl
  simp only [Gap.exchange, List.forall_mem_map, Empty]
  exact forall₂_congr fun c _ => and_left_comm.trans <| and_congr .rfl <| and_congr .rfl <|
    forall₂_congr fun a _ => not_congr (mem_exchanged (c := ⟨y, x⟩ + Traces.exchange c))

private theorem cancel_sound {kinds : Nat} (h : cancel kinds gaps = true) (z : Cell) : sum gaps (·.cost l z) ≤ 0 := by
  fun_induction cancel kinds gaps with
  | case1 => exact Int.le_refl _
  | case2 => contradiction
  | case3 kinds gap gaps ih =>
    obtain ⟨first, rest⟩ := Bool.and_eq_true_iff.1 h
    have split : sum gaps (·.cost l z) = sum (gaps.filter (·.1 ≠ gap.1)) (·.cost l z) +
        if ∀ c ∈ gap.1, Empty l (z + c) then sum (gaps.filter (·.1 = gap.1)) (·.2) else 0 := by
      clear ih h first rest
      induction gaps with
      | nil => simp [sum]
      | cons other gaps ih =>
        by_cases same : other.1 = gap.1 <;> simp only [sum, ih, List.filter_cons, same, ne_eq, decide_true, decide_false, not_true, not_false_eq_true,
          Bool.false_eq_true, if_true, if_false]
        · rw [Gap.cost, same]; split <;> omega
        · omega
    have := ih rest; have := of_decide_eq_true first
    rw [sum, split, Gap.cost]; split <;> omega

private theorem sum_within {f : Int → Int} {B : Int} (bounded : ∀ x, -B ≤ f x ∧ f x ≤ B) (first : Int) (n : Nat) :
    -(B * n) ≤ sum (run first n) f ∧ sum (run first n) f ≤ B * n :=
  ⟨by simpa [sum_const, run, Int.neg_mul] using sum_le (l := run first n) fun x _ => (bounded x).1,
    by simpa [sum_const, run] using sum_le (l := run first n) fun x _ => (bounded x).2⟩

private theorem sum_moved {f : Int → Int} {B : Int} (bounded : ∀ x, -B ≤ f x ∧ f x ≤ B) (t : Int) :
    sum (run 0 m) f ≤ sum (run 0 m) (fun x => f (x - t)) + 2 * (B * t.natAbs) := by
  have both first : sum (run first m) f + sum (run (first + m) t.natAbs) f = sum (run first t.natAbs) f + sum (run (first + t.natAbs) m) f := by
    rw [← sum_append, ← sum_append, ← run_add, ← run_add, Nat.add_comm]
  rw [show sum (run 0 m) (fun x => f (x - t)) = sum (run (0 + -t) m) f by rw [run_shift, sum_map]; rfl, Int.zero_add]
  have few first := sum_within bounded first t.natAbs
  rcases (by omega : -t + t.natAbs = 0 ∨ 0 + t.natAbs = -t) with e | e
  · have := e ▸ both (-t); have := few (-t + m); have := few (-t); omega
  · have := e ▸ both 0; have := few (0 + m); have := few 0; omega

private theorem Gap.total_normal (gap : Gap) : ∃ C : Nat, ∀ m l, gap.total m l ≤ gap.normal.total m l + C * m := by
  refine ⟨2 * gap.2.natAbs * (gap.corner.x.natAbs + gap.corner.y.natAbs), fun m l => ?_⟩
  have moved x y : gap.normal.cost l ⟨x, y⟩ = gap.cost l ⟨x - gap.corner.x, y - gap.corner.y⟩ := by
    have same c : Cell.mk x y + (c - gap.corner) = ⟨x - gap.corner.x, y - gap.corner.y⟩ + c := by simp [Cell.ext_iff]; omega
    exact ite_congr (by simp only [normal, List.mem_mergeSort, List.forall_mem_map, same]) (fun _ => rfl) fun _ => rfl
  have bounded z : -gap.2.natAbs ≤ gap.cost l z ∧ gap.cost l z ≤ gap.2.natAbs := by unfold cost; split <;> omega
  have across := sum_le (l := run 0 m) fun y _ => sum_moved (m := m) (fun x => bounded ⟨x, y⟩) gap.corner.x
  have down := sum_moved (m := m) (fun y => sum_within (fun x => bounded ⟨x - gap.corner.x, y⟩) 0 m) gap.corner.y
  rw [sum_add, sum_const, show (run 0 m).length = m by simp [run]] at across
  simp only [total, moved]
  clear moved bounded
  push_cast; grind only

theorem balanced_sound (h : balanced gaps = true) : ∃ C : Nat, ∀ m l, sum gaps (·.total m l) ≤ C * m := by
  obtain ⟨C, near⟩ : ∃ C : Nat, ∀ m l, sum gaps (·.total m l) ≤ sum (gaps.map Gap.normal) (·.total m l) + C * m := by
    clear h
    induction gaps with
    | nil => exact ⟨0, by simp [sum]⟩
    | cons gap gaps ih =>
      obtain ⟨C, rest⟩ := ih
      obtain ⟨C', first⟩ := gap.total_normal
      exact ⟨C + C', fun m l => by have := rest m l; have := first m l; simp only [List.map_cons, sum, Int.natCast_add, Int.add_mul]; omega⟩
  refine ⟨C, fun m l => ?_⟩
  have : sum (gaps.map Gap.normal) (·.total m l) ≤ sum (run 0 m) fun _ => sum (run 0 m) fun _ => 0 := by
    simp only [Gap.total]
    rw [sum_comm]
    exact sum_le fun y _ => by rw [sum_comm]; exact sum_le fun x _ => cancel_sound h _
  have := near m l
  simp only [sum_const, Int.zero_mul] at *; omega

end Cram.Density
