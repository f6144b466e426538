import Cram.Theory.Arena

/-! Linear algebra, with no geometry. A sequence that is read from the powers of a matrix with S rows
follows a recurrence for good, if it does for S terms. -/

namespace Cram.Strips

def Linear (L : (Nat → Int) → Int) : Prop := ∀ a b u w, L (fun i => a * u i + b * w i) = a * L u + b * L w

theorem Linear.sum {α : Type} {L : α → (Nat → Int) → Int} (h : ∀ x, Linear (L x)) (l : List α) :
    Linear fun u => (l.map (L · u)).sum := fun a b u w => by
  induction l with
  | nil => simp
  | cons x l ih => simp only [List.map_cons, List.sum_cons, h x a b u w] at ih ⊢; grind

/-- Of S + 1 vectors with S entries, one depends on those before it. The proof is Gauss's elimination. -/
theorem dependent (S : Nat) (v : Nat → Nat → Int) (short : ∀ k i, S ≤ i → v k i = 0) :
    ∃ d ≤ S, ∀ L, Linear L → (∀ k < d, L (v k) = 0) → L (v d) = 0 := by
  induction S generalizing v with
  | zero =>
    refine ⟨0, Nat.le_refl _, fun L linear _ => ?_⟩
    rw [show v 0 = fun _ => 0 from funext fun i => short 0 i i.zero_le]
    simpa using linear 0 0 (v 0) (v 0)
  | succ S ih =>
    by_cases pivot : ∃ p, v p S ≠ 0
    · obtain ⟨p, pivot⟩ := pivot
      obtain ⟨p, pivot, least⟩ := exists_least (s := fun p => v p S ≠ 0) pivot
      obtain ⟨d, le, h⟩ := ih (fun k => if k < p then v k else fun i => v p S * v (k + 1) i + -v (k + 1) S * v p i) fun k i le => by
        have := least k; have := short k i; have := short p i; have := short (k + 1) i
        clear ih least short
        by_cases i = S <;> split <;> grind
      by_cases early : d < p
      · refine ⟨d, by omega, fun L linear zero => ?_⟩
        simpa [early] using h L linear fun k lt => by simpa [show k < p by omega] using zero k lt
      · refine ⟨d + 1, by omega, fun L linear zero => ?_⟩
        have := h L linear fun k lt => by
          split
          · exact zero k (by omega)
          · rw [linear, zero p (by omega), zero (k + 1) (by omega)]; simp
        rw [if_neg early, linear, zero p (by omega)] at this
        simpa [Int.mul_eq_zero, pivot] using this
    · obtain ⟨d, le, h⟩ := ih v fun k i le => by
        by_cases e : i = S
        · exact Decidable.byContradiction fun no => pivot ⟨k, e ▸ no⟩
        · exact short k i (by omega)
      exact ⟨d, by omega, h⟩

/-- The table of the a(n + m) has rank at most S. -/
def Ranked (S : Nat) (a : Nat → Int) : Prop :=
  ∃ (v : Nat → Nat → Int) (L : Nat → (Nat → Int) → Int),
    (∀ n i, S ≤ i → v n i = 0) ∧ (∀ m, Linear (L m)) ∧ ∀ n m, a (n + m) = L m (v n)

variable {S : Nat} {a : Nat → Int}

theorem Ranked.zero (h : Ranked S a) (first : ∀ n < S, a n = 0) (n : Nat) : a n = 0 := by
  obtain ⟨v, L, short, linear, reads⟩ := h
  obtain ⟨d, le, h⟩ := dependent S v short
  induction n using Nat.strongRecOn with
  | _ n ih =>
    by_cases lt : n < d
    · exact first n (by omega)
    · rw [show n = d + (n - d) by omega, reads]
      exact h _ (linear _) fun k lt => reads k _ ▸ ih _ (by omega)

/-- By how much the term n misses a recurrence. -/
def miss (c : List Int) (a : Nat → Int) (n : Nat) : Int := a n - (c.zipIdx.map fun e => e.1 * a (n - 1 - e.2)).sum

theorem Ranked.follows (h : Ranked S a) {c : List Int} {s : Nat} (long : c.length ≤ s) (first : ∀ n < S, miss c a (n + s) = 0) :
    ∀ n, miss c a (n + s) = 0 := by
  obtain ⟨v, L, short, linear, reads⟩ := h
  refine Ranked.zero ⟨v, fun m u => miss c (L · u) (m + s), short, fun m x y u w => ?_, fun n m => ?_⟩ first
  · have := Linear.sum (L := fun (e : Int × Nat) u => e.1 * L (m + s - 1 - e.2) u)
      (fun e x y u w => by simp only [linear _ x y u w]; grind) c.zipIdx x y u w
    simp only at this
    simp only [miss, this]
    rw [linear]; grind
  · simp only [miss, ← reads, Nat.add_assoc]
    congr 2
    refine List.map_congr_left fun e he => ?_
    have := List.snd_lt_of_mem_zipIdx he
    congr 2; omega

/-- For each row, the columns that it adds up, each as often as its entry says. -/
abbrev Matrix := Array (List Nat)

def Matrix.power (M : Matrix) : Nat → (Nat → Int) → Nat → Int
  | 0, u, i => u i
  | n + 1, u, i => ((M.getD i []).map (M.power n u)).sum

theorem Matrix.ranked (M : Matrix) {u : Nat → Int} (short : ∀ i, M.size ≤ i → u i = 0) (i : Nat) : Ranked M.size (M.power · u i) := by
  refine ⟨(M.power · u), fun m u => M.power m u i, fun n i le => ?_, fun m => ?_, fun n m => ?_⟩
  · cases n
    · exact short i le
    · simp [power, le]
  · induction m generalizing i with
    | zero => exact fun _ _ _ _ => rfl
    | succ m ih => exact Linear.sum ih _
  · induction m generalizing i with
    | zero => rfl
    | succ m ih => exact congrArg List.sum (List.map_congr_left fun j _ => ih j)

/-- The entries i of u, M u, M² u, and so on. -/
def Matrix.terms (M : Matrix) (i : Nat) : Nat → Array Int → List Int
  | 0, _ => []
  | count + 1, u => u.getD i 0 :: M.terms i count (M.map (·.foldl (fun sum j => sum + u.getD j 0) 0))

theorem Matrix.terms_eq (M : Matrix) (i count : Nat) (u : Array Int) :
    M.terms i count u = (List.range count).map (M.power · (u.getD · 0) i) := by
  have total (f : Nat → Int) (l : List Nat) (x : Int) : l.foldl (fun sum j => sum + f j) x = x + (l.map f).sum := by
    induction l generalizing x <;> simp [*, Int.add_assoc]
  suffices ∀ k (w : Array Int), (∀ j, w.getD j 0 = M.power k (u.getD · 0) j) →
      M.terms i count w = (List.range' k count).map (M.power · (u.getD · 0) i) from
    List.range_eq_range' ▸ this 0 u fun _ => rfl
  induction count with
  | zero => exact fun _ _ _ => rfl
  | succ count ih =>
    intro k w h
    rw [terms, List.range'_succ, List.map_cons, ih (k + 1) _ fun j => ?_, h]
    simp only [h, total, power]
    by_cases lt : j < M.size <;> simp [lt]

/-- Checks the first terms of a sequence of rank S. -/
def follows (S : Nat) (terms : Nat → List Int) (start : List Nat) (c : List Int) : Bool :=
  let first := (terms (S + start.length)).toArray
  c.length ≤ start.length && (List.range start.length).map (first.getD · 0 |>.toNat) == start &&
    (List.range S).all fun n => miss c (first.getD · 0) (n + start.length) == 0

theorem follows_sound {a : Nat → Nat} {terms : Nat → List Int} {start : List Nat} {c : List Int} (ranked : Ranked S (a ·))
    (right : ∀ count, terms count = (List.range count).map fun n => (a n : Int)) (h : follows S terms start c = true) :
    HasRecurrence a start c := by
  have first n (lt : n < S + start.length) : (terms (S + start.length)).toArray.getD n 0 = a n := by simp [right, lt]
  simp only [follows, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq, List.all_eq_true, List.mem_range] at h
  obtain ⟨⟨long, starts⟩, h⟩ := h
  refine ⟨long, .trans (List.map_congr_left fun n hn => ?_) starts, fun n le => ?_⟩
  · rw [first n (by have := List.mem_range.1 hn; omega)]; rfl
  · have := ranked.follows long (fun n lt => .trans (by
      simp only [miss]; rw [first _ (by omega)]; congr 2
      exact List.map_congr_left fun e _ => by rw [first _ (by omega)]) (h n lt)) (n - start.length)
    rw [Nat.sub_add_cancel le] at this
    exact Int.eq_of_sub_eq_zero this

end Cram.Strips
