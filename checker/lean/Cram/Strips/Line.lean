import Cram.Check.Bits
import Cram.Theory.Counting

/-! Counts packings of a line of points, one point at a time. A placement is a set of points, as bits.
So is a demand, which a packing must meet unless it reaches past the end of the line. -/

namespace Cram.Strips
open Bits

/-- The sets that start at the N points from i on, seen from i. `starts j` has those that start at j, seen from j. -/
def spread (starts : Nat → List Nat) (i : Nat) : Nat → List Nat
  | 0 => []
  | N + 1 => starts i ++ (spread starts (i + 1) N).map (2 * ·)

/-- `starts` lists each set with a property once. -/
structure Lists (starts : Nat → List Nat) (Q : Nat → Prop) : Prop where
  once : ∀ i, (starts i).Nodup
  mem : ∀ i a, a ∈ starts i ↔ a % 2 = 1 ∧ Q (a <<< i)

section
variable {starts : Nat → List Nat} {Q : Nat → Prop}

theorem Lists.nodup (h : Lists starts Q) (i N : Nat) : (spread starts i N).Nodup := by
  induction N generalizing i with
  | zero => exact .nil
  | succ N ih =>
    refine List.nodup_append.2 ⟨h.once i, List.pairwise_map.2 ((ih _).imp (by omega)), fun a ha b hb => ?_⟩
    obtain ⟨b, -, rfl⟩ := List.mem_map.1 hb
    have := ((h.mem i a).1 ha).1; omega

theorem Lists.mem_spread (h : Lists starts Q) {i N m : Nat} (lt : m < 2 ^ N) : m ∈ spread starts i N ↔ m ≠ 0 ∧ Q (m <<< i) := by
  induction N generalizing i m with
  | zero => simp [spread, show m = 0 by omega]
  | succ N ih =>
    simp only [spread, List.mem_append, h.mem, List.mem_map]
    by_cases odd : m % 2 = 1
    · exact ⟨fun h => h.elim (fun h => ⟨by omega, h.2⟩) fun ⟨_, _, _⟩ => by omega, fun h => .inl ⟨odd, h.2⟩⟩
    · obtain ⟨k, rfl⟩ : ∃ k, m = 2 * k := ⟨m / 2, by omega⟩
      have := @ih (i + 1) k (by omega)
      rw [Nat.shiftLeft_succ_inside] at this
      clear ih; grind
end

/-- The points that are taken at the end, unless two placements overlap. -/
def lay (taken : Nat) : List Nat → Option Nat
  | [] => some taken
  | m :: l => if meets taken m then none else lay (taken ||| m) l

/-- How many packings, of the placements in a list, end well. -/
def packings (well : Nat → Bool) (taken : Nat) (names : List Nat) : Nat := (sublists names).countP fun l => (lay taken l).any well

variable {well well' : Nat → Bool} {t u d : Nat} {rest : List Nat}

theorem packings_nil : packings well t [] = (well t).toNat := by cases h : well t <;> simp [packings, sublists, lay, h]

theorem packings_cons {m : Nat} :
    packings well t (m :: rest) = (if meets t m then 0 else packings well (t ||| m) rest) + packings well t rest := by
  cases h : meets t m <;> simp [packings, sublists, lay, h, Function.comp_def]

theorem meets_halves : meets d u = true ↔ (d % 2 = 1 ∧ u % 2 = 1) ∨ meets (d / 2) (u / 2) = true := by
  have := @Nat.and_div_two d u; have := @Nat.and_mod_two_eq_one d u
  simp only [meets, bne_iff_ne]; omega

theorem meets_or {m : Nat} : meets d (t ||| m) = true ↔ meets d t = true ∨ meets d m = true := by
  simp only [meets_iff, Nat.testBit_or]; grind

theorem meets_comm : meets d u = meets u d := by simp only [meets, Nat.and_comm]

/-- At most one of the placements at the first point is chosen. -/
theorem packings_choose {here : List Nat} (odd : ∀ m ∈ here, m % 2 = 1) :
    packings well t (here ++ rest) = ((t :: (here.filter (!meets t ·)).map (t ||| ·)).map (packings well · rest)).sum := by
  induction here generalizing t with
  | nil => simp
  | cons m here ih =>
    obtain ⟨first, odd⟩ := List.forall_mem_cons.1 odd
    have none : here.filter (!meets (t ||| m) ·) = [] := List.filter_eq_nil_iff.2 fun a ha => by
      simpa using meets_halves.2 (.inl ⟨Nat.or_mod_two_eq_one.2 (.inr first), odd a ha⟩)
    rw [List.cons_append, packings_cons, ih odd, ih odd, none]
    cases h : meets t m <;> simp [h]; omega

theorem packings_halve (same : ∀ u, u % 2 = t % 2 → (∀ d, meets d t = true → meets d u = true) → well u = well' (u / 2)) :
    packings well t (rest.map (2 * ·)) = packings well' (t / 2) rest := by
  induction rest generalizing t with
  | nil => rw [List.map_nil, packings_nil, packings_nil, same t rfl fun _ => id]
  | cons m rest ih =>
    have half : 2 * m / 2 = m := by omega
    have apart : meets t (2 * m) = meets (t / 2) m := Bool.eq_iff_iff.2 (by rw [meets_halves, half]; simp)
    rw [List.map_cons, packings_cons, packings_cons, ih same, apart, ih fun u low more => ?_, Nat.or_div_two, half]
    exact same u (by have := @Nat.or_mod_two_eq_one t (2 * m); omega) fun d h => more d (meets_or.2 (.inl h))

/-- The points taken lie on a line of N, and meet each demand that does. -/
def settles (N : Nat) (demands : List Nat) (taken : Nat) : Bool := taken < 2 ^ N && demands.all fun d => 2 ^ N ≤ d || meets d taken

theorem settles_iff {N : Nat} {demands : List Nat} :
    settles N demands u = true ↔ u < 2 ^ N ∧ ∀ d ∈ demands, d < 2 ^ N → meets d u = true := by
  simp only [settles, Bool.and_eq_true, List.all_eq_true]; grind

/-- Leaves out each set that contains a later one. -/
def least : List Nat → List Nat
  | [] => []
  | d :: l => let l := least l; if l.any (subset · d) then l else d :: l

theorem forall_least {p : Nat → Prop} (grows : ∀ d e, subset d e = true → p d → p e) (l : List Nat) :
    (∀ d ∈ least l, p d) ↔ ∀ d ∈ l, p d := by
  induction l with
  | nil => rfl
  | cons d l ih =>
    rw [List.forall_mem_cons, ← ih]; simp only [least]; split
    · obtain ⟨e, he, sub⟩ := List.any_eq_true.1 ‹_›
      exact (and_iff_right_of_imp fun h => grows e d sub (h e he)).symm
    · exact List.forall_mem_cons

/-- The points ahead that are taken, and what lies ahead of each demand that has started and is not met. -/
abbrev Case := Nat × List Nat

structure Line where
  placements : Nat → List Nat
  demands : Nat → List Nat

namespace Line
variable (L : Line)

/-- The ways to finish a case at the point i, if N points are left. -/
def ways (i N : Nat) (s : Case) : Nat := packings (settles N (s.2 ++ spread L.demands i N)) s.1 (spread L.placements i N)

def pass (owed : List Nat) (taken : Nat) : Case :=
  (taken / 2, least (((owed.filter (!meets · taken)).map (· / 2)).mergeSort (· ≥ ·)))

def step (i : Nat) (s : Case) : List Case :=
  ((s.1 :: ((L.placements i).filter (!meets s.1 ·)).map (s.1 ||| ·)).map (pass (s.2 ++ L.demands i))).filter (!·.2.contains 0)

/-- The cases after so many points. -/
def steps (i : Nat) : Nat → Case → List Case
  | 0, s => [s]
  | k + 1, s => (L.step i s).flatMap (steps (i + 1) k)

theorem ways_pass (i N t : Nat) (owed : List Nat) :
    packings (settles (N + 1) (owed ++ (spread L.demands i N).map (2 * ·))) t ((spread L.placements i N).map (2 * ·)) =
      L.ways i N (pass owed t) := by
  refine packings_halve fun u low more => Bool.eq_iff_iff.2 ?_
  simp only [settles_iff, List.forall_mem_append, pass]
  rw [forall_least (p := fun d => d < 2 ^ N → meets d (u / 2) = true) fun d e sub h lt => by
    obtain ⟨i, hd, hu⟩ := meets_iff.1 (h (Nat.lt_of_le_of_lt (Nat.le_of_testBit fun _ => of_subset sub) lt))
    exact meets_iff.2 ⟨i, of_subset sub hd, hu⟩]
  simp only [List.mem_mergeSort, List.forall_mem_map, List.forall_mem_filter]
  refine and_congr (by omega) (and_congr (forall₂_congr fun d _ => ?_) (forall₂_congr fun d _ => imp_congr (by omega) ?_))
  · have := more d; have := meets_halves (d := d) (u := u); have := meets_halves (d := d) (u := t)
    have : d < 2 ^ (N + 1) ↔ d / 2 < 2 ^ N := by omega
    clear more; grind
  · rw [meets_halves, show 2 * d / 2 = d by omega]; simp

theorem ways_step (odd : ∀ i, ∀ m ∈ L.placements i, m % 2 = 1) (i N : Nat) (s : Case) :
    L.ways i (N + 1) s = ((L.step i s).map (L.ways (i + 1) N)).sum := by
  have dead (s : Case) (h : 0 ∈ s.2) : L.ways (i + 1) N s = 0 := List.countP_eq_zero.2 fun l _ any => by
    obtain ⟨u, -, well⟩ := (Option.any_eq_true ..).1 any
    simpa [meets] using (settles_iff.1 well).2 0 (List.mem_append_left _ h) (Nat.two_pow_pos N)
  rw [ways, spread, spread, packings_choose (odd i), ← List.append_assoc, step]
  simp only [ways_pass]
  generalize s.1 :: _ = choices
  induction choices with
  | nil => rfl
  | cons t choices ih => by_cases h : 0 ∈ (pass (s.2 ++ L.demands i) t).2 <;> simp only [List.map_cons, List.sum_cons, ih] <;> simp [h, dead]

theorem ways_steps (odd : ∀ i, ∀ m ∈ L.placements i, m % 2 = 1) (i N k : Nat) (s : Case) :
    L.ways i (N + k) s = ((L.steps i k s).map (L.ways (i + k) N)).sum := by
  induction k generalizing i s with
  | zero => simp [steps]
  | succ k ih =>
    rw [← Nat.add_assoc, L.ways_step odd, steps, show i + (k + 1) = i + 1 + k by omega]
    induction L.step i s with
    | nil => rfl
    | cons t l rest => simp [ih, rest]

theorem ways_period {B : Nat} (placements : ∀ i, L.placements (i + B) = L.placements i) (demands : ∀ i, L.demands (i + B) = L.demands i) (N : Nat) :
    L.ways (0 + B) N = L.ways 0 N := by
  have same {starts : Nat → List Nat} (h : ∀ i, starts (i + B) = starts i) i : spread starts (i + B) N = spread starts i N := by
    induction N generalizing i with
    | zero => rfl
    | succ N ih => rw [spread, spread, h, Nat.add_right_comm, ih]
  funext s; rw [ways, ways, same placements, same demands]

end Line

theorem lay_eq_some {l : List Nat} : lay t l = some u ↔ (t :: l).Pairwise (¬ meets · · = true) ∧ l.foldl (· ||| ·) t = u := by
  induction l generalizing t with
  | nil => simp [lay]
  | cons m l ih =>
    have (a : Nat) : meets (t ||| m) a = true ↔ meets t a = true ∨ meets m a = true := by simp only [meets_comm (u := a), meets_or]
    simp only [lay, Option.ite_none_left_eq_some, ih, List.pairwise_cons, List.forall_mem_cons, List.foldl_cons, this]
    clear ih this; grind

/-- Which lists of placements are counted. -/
theorem lay_settles {N : Nat} {demands l : List Nat} : (lay 0 l).any (settles N demands) = true ↔
    (∀ m ∈ l, m < 2 ^ N) ∧ l.Pairwise (¬ meets · · = true) ∧ ∀ d ∈ demands, d < 2 ^ N → ∃ m ∈ l, meets m d = true := by
  have met d t : meets d (l.foldl (· ||| ·) t) = true ↔ meets d t = true ∨ ∃ m ∈ l, meets m d = true := by
    induction l generalizing t with
    | nil => simp
    | cons m l ih => simp only [List.foldl_cons, ih, meets_or, List.mem_cons, exists_eq_or_imp, or_assoc, meets_comm (u := m)]
  have inside t : l.foldl (· ||| ·) t < 2 ^ N ↔ t < 2 ^ N ∧ ∀ m ∈ l, m < 2 ^ N := by
    clear met
    induction l generalizing t with
    | nil => simp
    | cons m l ih =>
      rw [List.foldl_cons, ih, List.forall_mem_cons, ← and_assoc]
      exact and_congr_left' ⟨fun h => ⟨Nat.lt_of_le_of_lt Nat.left_le_or h, Nat.lt_of_le_of_lt Nat.right_le_or h⟩, fun h => Nat.or_lt_two_pow h.1 h.2⟩
  have zero d : meets 0 d = false ∧ meets d 0 = false := by simp [meets]
  simp only [Option.any_eq_true, lay_eq_some, and_assoc, exists_and_left, exists_eq_left', settles_iff, met, inside, List.pairwise_cons, zero,
    Nat.two_pow_pos, Bool.false_eq_true, false_or, not_false_eq_true, implies_true, true_and]
  exact and_left_comm

theorem countP_sublists_filter {α : Type} {keep : α → Bool} {names : List α} {p : List α → Bool} (only : ∀ l, p l = true → ∀ a ∈ l, keep a = true) :
    (sublists (names.filter keep)).countP p = (sublists names).countP p := by
  induction names generalizing p with
  | nil => rfl
  | cons a names ih =>
    by_cases h : keep a = true
    · simp only [List.filter_cons_of_pos h, sublists, List.countP_append, List.countP_map, ih only]
      rw [ih (p := p ∘ (a :: ·)) fun l hl b hb => only _ hl b (.tail _ hb)]
    · simp only [List.filter_cons_of_neg h, sublists, List.countP_append, List.countP_map, ih only]
      rw [(List.countP_eq_zero (p := p ∘ (a :: ·))).2 fun l _ hl => h (only _ hl a (.head _)), Nat.zero_add]

end Cram.Strips
