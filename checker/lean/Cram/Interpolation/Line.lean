import Cram.Interpolation.Differences

/-! Placements along a line or a ring, with no geometry. Each has a kind and the column where it starts,
and conflicts only with those that start within d columns. The number of ways to pick k of them is a
polynomial in the number of columns. -/

namespace Cram.Interpolation
variable {α T : Type}

open Classical in
/-- The ways to pick k of the items of a list that are in S, of which none conflicts with a later one. -/
noncomputable def picks (conflict : α → α → Prop) : List α → (α → Prop) → Nat → Int
  | _, _, 0 => 1
  | [], _, _ + 1 => 0
  | a :: l, S, k + 1 => picks conflict l S (k + 1) + if S a then picks conflict l (fun b => S b ∧ ¬ conflict a b) k else 0

theorem picks_congr {c c' : α → α → Prop} {l : List α} {S S' : α → Prop} {k : Nat} (conflicts : ∀ a ∈ l, ∀ b ∈ l, c a b ↔ c' a b)
    (same : ∀ a ∈ l, S a ↔ S' a) : picks c l S k = picks c' l S' k := by
  induction l generalizing S S' k with
  | nil => cases k <;> rfl
  | cons a l ih =>
    have ih {S S' k} := @ih S S' k fun a ha b hb => conflicts a (.tail _ ha) b (.tail _ hb)
    cases k with
    | zero => rfl
    | succ k =>
      rw [picks, picks, ih fun b hb => same b (.tail _ hb), propext (same a (.head _)),
        ih (k := k) fun b hb => and_congr (same b (.tail _ hb)) (not_congr (conflicts a (.head _) b (.tail _ hb)))]

/-- The placements that start in n columns, the last column first. -/
def line (kinds : List T) : Nat → List (T × Nat)
  | 0 => []
  | n + 1 => kinds.map (·, n) ++ line kinds n

variable {kinds : List T} {C : T → T → Int → Prop} {d s k a b : Nat} {A B : T → Int → Prop}

theorem mem_line {n : Nat} {p : T × Nat} : p ∈ line kinds n ↔ p.1 ∈ kinds ∧ p.2 < n := by
  cases p; induction n <;> grind [line]

def moved (n : Nat) (l : List (T × Nat)) : List (T × Nat) := l.map fun e => (e.1, n + e.2)

theorem line_add (n m : Nat) : line kinds (n + m) = moved n (line kinds m) ++ line kinds n := by
  induction m with
  | zero => rfl
  | succ m ih => rw [← Nat.add_assoc, line, ih]; simp [line, moved]

/-- A placement p conflicts with a q that starts no later, on W columns that may be glued. C says so by how far apart they start. -/
def rivals (C : T → T → Int → Prop) (glued : Bool) (W : Nat) (p q : T × Nat) : Prop :=
  C p.1 q.1 (q.2 - p.2) ∨ glued = true ∧ C p.1 q.1 (q.2 + W - p.2)

/-- What is allowed by A, which counts the columns from n, and by B, which counts them from 0. -/
def allowed (A B : T → Int → Prop) (n : Nat) (p : T × Nat) : Prop := A p.1 (p.2 - n) ∧ B p.1 p.2

/-- A bars nothing before the last a columns, and B nothing after the first b. -/
def Free (A B : T → Int → Prop) (a b : Nat) : Prop := (∀ t (x : Int), x < -a → A t x) ∧ ∀ t (x : Int), b ≤ x → B t x

noncomputable def onLine (kinds : List T) (C : T → T → Int → Prop) (A B : T → Int → Prop) (n k : Nat) : Int :=
  picks (rivals C false 0) (line kinds n) (allowed A B n) k

variable (near : ∀ t u x, C t u x → -d ≤ x ∧ x ≤ d)
include near

/-- Some more placements, after the last column, add a polynomial of a lower degree, since each leaves
fewer pieces to pick. `Ok` says for which ends the count of fewer is known to be a polynomial. -/
theorem peel (glued : Bool) (Ok : Nat → Nat → Nat → Prop) (more : List (T × Nat)) (most : Nat)
    (fewer : ∀ j < most, ∀ a b A B, Ok j a b → Free A B a b → Below (j + 1) fun n => onLine kinds C A B (s + n) j)
    (step : ∀ e ∈ more, ∀ j a b, Ok (j + 1) a b → b ≤ s ∧ Ok j (max a (d - e.2)) (if glued then max b (e.2 + 1) else b))
    (le : k ≤ most) (ok : Ok k a b) (free : Free A B a b) :
    Below k fun n => picks (rivals C glued (s + n + d)) (moved (s + n) more ++ line kinds (s + n)) (allowed A B (s + n)) k -
      onLine kinds C A B (s + n) k := by
  induction more generalizing k a b A B with
  | nil =>
    refine Below.zero.congr fun n => Int.sub_eq_zero.2 (picks_congr (fun p hp q _ => ?_) fun _ _ => .rfl)
    have := (mem_line.1 hp).2; have := near p.1 q.1 (q.2 + (s + n + d : Nat) - p.2)
    simp only [rivals, Bool.false_eq_true, false_and, or_false]
    exact or_iff_left fun h => by have := this h.2; omega
  | cons e more ih =>
    have ih {k a b A B} := @ih k a b A B fun e he => step e (.tail _ he)
    obtain _ | k := k
    · exact fun n => by simp [onLine, picks]
    obtain ⟨short, ok'⟩ := step e (.head _) k a b ok
    have first n : allowed A B (s + n) (e.1, s + n + e.2) ↔ A e.1 e.2 := by
      simp only [allowed, show ((s + n + e.2 : Nat) : Int) - (s + n : Nat) = e.2 by omega]
      exact and_iff_left (free.2 _ _ (by omega))
    by_cases chosen : A e.1 e.2
    · let A' t (x : Int) := A t x ∧ ¬ C e.1 t (x - e.2)
      let B' t (x : Int) := B t x ∧ ¬ (glued = true ∧ C e.1 t (x + d - e.2))
      have free' : Free A' B' (max a (d - e.2)) (if glued then max b (e.2 + 1) else b) :=
        ⟨fun t x h => ⟨free.1 t x (by omega), fun c => by have := near _ _ _ c; omega⟩,
          fun t x h => ⟨free.2 t x (by split at h <;> omega), fun c => by have := near _ _ _ c.2; rw [if_pos c.1] at h; omega⟩⟩
      have after n : (fun q => allowed A B (s + n) q ∧ ¬ rivals C glued (s + n + d) (e.1, s + n + e.2) q) = allowed A' B' (s + n) := by
        funext q
        simp only [allowed, rivals, A', B', not_or, show (q.2 : Int) - (s + n + e.2 : Nat) = q.2 - (s + n : Nat) - e.2 by omega,
          show (q.2 : Int) + (s + n + d : Nat) - (s + n + e.2 : Nat) = q.2 + d - e.2 by omega]
        ac_rfl
      refine ((ih le ok free).add ((ih (by omega) ok' free').succ.add (fewer k le _ _ _ _ ok' free'))).congr fun n => ?_
      simp only [moved, List.map_cons, List.cons_append, picks, first, chosen, if_true, after]; omega
    · exact (ih le ok free).congr fun n => by simp only [moved, List.map_cons, List.cons_append, picks, first, chosen, if_false, Int.add_zero]

theorem line_below (ok : k = 0 ∨ a + b + k * d ≤ s + d) (free : Free A B a b) : Below (k + 1) fun n => onLine kinds C A B (s + n) k := by
  induction k using Nat.strongRecOn generalizing a b s A B with | _ k fewer
  obtain _ | k := k
  · exact fun n => by simp [difference, onLine, picks]
  have column {a s A} (ok : a + b + (k + 1) * d ≤ s + d) (free : Free (fun t x => A t (x - 1)) B a b) :
      Below (k + 1) fun n => onLine kinds C A B (s + n + 1) (k + 1) - onLine kinds C (fun t x => A t (x - 1)) B (s + n) (k + 1) := by
    refine (peel (kinds := kinds) (s := s) near false (fun j a b => j = 0 ∨ a + b + j * d ≤ s + d) (line kinds 1) (k + 1)
      (fun j lt _ _ _ _ => fewer j lt) (fun e _ j a b ok => by simp only [Nat.add_one_mul, Bool.false_eq_true, if_false] at ok ⊢; omega)
      (Nat.le_refl _) (.inr ok) free).congr fun n => congrArg (· - _) ?_
    rw [← line_add]
    exact picks_congr (by simp [rivals]) fun p _ => by simp only [allowed, Int.natCast_succ, Int.sub_sub]
  replace ok := ok.resolve_left (Nat.succ_ne_zero k)
  induction a generalizing s A with
  | zero =>
    refine Below.congr (k := k + 1) (column ok ⟨fun t x h => free.1 t _ (by omega), free.2⟩) fun n => congrArg (_ - ·) ?_
    refine picks_congr (fun _ _ _ _ => .rfl) fun p hp => and_congr_left' ?_
    have := (mem_line.1 hp).2
    exact iff_of_true (free.1 _ _ (by omega)) (free.1 _ _ (by omega))
  | succ a ih =>
    obtain _ | s := s
    · rw [Nat.add_one_mul] at ok; omega
    have free : Free (fun t x => A t (x - 1)) B a b := ⟨fun t x h => free.1 t _ (by omega), free.2⟩
    exact ((column (s := s) (by omega) free).succ.add (ih (s := s) free (by omega))).congr fun n => by rw [Nat.add_right_comm]; omega

omit near in
def threshold (glued : Bool) (d k : Nat) : Nat := if glued then max k 2 * d + 1 else max (k * d) 1

/-- On a line, A may bar what starts in the last d columns. -/
theorem picks_below (glued : Bool) (free : ∀ t (x : Int), glued = true ∨ x < -d → A t x) (long : threshold glued d k ≤ s) :
    Below (k + 1) fun n => picks (rivals C glued (s + n)) (line kinds (s + n)) (fun p => A p.1 (p.2 - (s + n : Nat))) k := by
  cases glued <;> simp only [threshold, Bool.false_eq_true, if_false, if_true] at long
  · exact (line_below (kinds := kinds) (B := fun _ _ => True) (a := d) (b := 0) (s := s) near (.inr (by omega)) ⟨fun t x h => free t x (.inr h), by simp⟩).congr
      fun n => picks_congr (by simp [rivals]) (by simp [allowed])
  have := Nat.mul_le_mul_right d (Nat.le_max_left k 2); have := Nat.mul_le_mul_right d (Nat.le_max_right k 2)
  obtain ⟨s, rfl⟩ : ∃ r, s = r + d := ⟨s - d, by omega⟩
  have all : Free (T := T) (fun _ _ => True) (fun _ _ => True) 0 1 := by simp [Free]
  have seam := peel (kinds := kinds) (s := s) near true (fun j a b => 1 ≤ b ∧ b ≤ s ∧ a + b + j * d ≤ s + d) (line kinds d) k
    (fun j _ _ _ _ _ ok => line_below near (.inr ok.2.2))
    (fun e he j a b ok => by have := (mem_line.1 he).2; simp only [Nat.add_one_mul, if_true] at ok ⊢; omega) (Nat.le_refl _) (by omega) all
  refine (seam.succ.add (line_below (kinds := kinds) (s := s) near (.inr (by omega)) all)).congr fun n => ?_
  rw [Int.sub_add_cancel, ← line_add, Nat.add_right_comm]
  exact picks_congr (fun _ _ _ _ => .rfl) (by simp [allowed, free])

end Cram.Interpolation
