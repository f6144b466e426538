import Cram.Strips.Sums

/-! Linear algebra, with no geometry. If the vectors u, M u, M² u, … follow a recurrence once, so does for good each
sequence that is read from them. A few terms then show that it follows another. -/

namespace Cram.Strips

/-- For each row, the columns that it adds up, each as often as its entry says. -/
abbrev Matrix := Array (List Nat)

/-- Adding 0 would copy a large number. -/
def Matrix.apply (M : Matrix) (u : Array Int) : Array Int :=
  M.map (·.foldl (fun sum j => let x := u.getD j 0; if sum = 0 then x else if x = 0 then sum else sum + x) 0)

theorem Matrix.apply_eq (M : Matrix) (u : Array Int) : M.apply u = M.map fun row => eval (row.map (·, 1)) (u.getD · 0) := by
  refine Array.map_congr_left fun row _ => Eq.trans ?_ (Int.zero_add _)
  suffices ∀ y : Int, row.foldl (fun sum j => let x := u.getD j 0; if sum = 0 then x else if x = 0 then sum else sum + x) y = y + eval (row.map (·, 1)) (u.getD · 0) from this 0
  clear ‹row ∈ M›
  induction row with
  | nil => simp
  | cons j row ih => intro y; rw [List.foldl_cons, ih, List.map_cons, eval_cons]; dsimp only; omega

def product (factors : List Matrix) (u : Array Int) : Array Int := factors.foldr (·.apply ·) u

def iterates {α : Type} (f : α → α) : Nat → α → List α
  | 0, a => [a]
  | k + 1, a => a :: iterates f k (f a)

/-- Its term r + k P is the sum `first r` of the entries of Mᵏ `last[r]`, where M is the product of `loop`. -/
structure Track where
  first : Nat → Vec Nat
  loop : List Matrix
  last : List (Array Int)

def Track.Reads (T : Track) (P : Nat) (a : Nat → Int) : Prop :=
  ∀ r < P, ∃ u : Nat → Array Int, T.last[r]? = u 0 ∧ (∀ k, product T.loop (u k) = u (k + 1)) ∧ ∀ k, a (r + k * P) = eval (T.first r) ((u k).getD · 0)

/-- The first D P terms, if each vector D is the sum q of those before it. -/
def Track.terms (T : Track) (P D : Nat) (q : Vec Nat) : Option (Array Int) :=
  let runs := T.last.zipIdx.toArray.map fun (last, r) =>
    let u := (iterates (product T.loop) D last).toArray
    (u.all (·.size ≤ last.size) && (List.range last.size).all (fun i => (u.getD D #[]).getD i 0 == eval q fun j => (u.getD j #[]).getD i 0),
      u.map fun v : Array Int => eval (T.first r) (v.getD · 0))
  if q.all (·.1 < D) && runs.all (·.1) then some (.ofFn (n := D * P) fun n => (runs.getD (n % P) default).2.getD (n / P) 0) else none

/-- Each term is the sum q of terms that lie P apart, from D P before it. -/
def Follows (a : Nat → Int) (P D : Nat) (q : Vec Nat) : Prop := ∀ n, a (n + D * P) = eval q fun i => a (n + i * P)

theorem Track.terms_sound {T : Track} {P D : Nat} {q : Vec Nat} {a : Nat → Int} {terms : Array Int} (pos : 0 < P)
    (reads : T.Reads P a) (h : T.terms P D q = some terms) : Follows a P D q ∧ ∀ n < D * P, terms.getD n 0 = a n := by
  simp only [Track.terms, Option.ite_none_right_eq_some, Bool.and_eq_true, List.map_toArray, List.all_toArray, List.all_eq_true, List.forall_mem_map,
    decide_eq_true_eq, beq_iff_eq, Option.some.injEq, List.mem_range] at h
  obtain ⟨⟨short, once⟩, rfl⟩ := h
  have powers {u : Nat → Array Int} (steps : ∀ k, product T.loop (u k) = u (k + 1)) : iterates (product T.loop) D (u 0) = (List.range (D + 1)).map u := by
    suffices ∀ D k, iterates (product T.loop) D (u k) = (List.range' k (D + 1)).map u from List.range_eq_range' ▸ this D 0
    intro D; induction D <;> simp only [iterates, *] <;> exact fun _ => rfl
  refine ⟨fun n => ?_, fun n lt => ?_⟩ <;> obtain ⟨u, last, steps, reads⟩ := reads (n % P) (Nat.mod_lt n pos)
  · obtain ⟨sizes, once⟩ := once (u 0, n % P) (List.mem_zipIdx_iff_getElem?.2 last)
    rw [powers steps] at sizes once
    have sum k : ∀ i, (u (k + D)).getD i 0 = eval q fun j => (u (k + j)).getD i 0 := by
      induction k with
      | zero =>
        intro i
        by_cases lt : i < (u 0).size
        · exact .trans (by simp) ((once i lt).trans (eval_congr fun e he => by simp [Nat.lt_succ_of_lt (short e he)]))
        have zero j (le : j ≤ D) : (u (0 + j)).getD i 0 = 0 := by
          have : (u j).size ≤ (u 0).size := sizes _ (List.mem_map_of_mem (List.mem_range.2 (Nat.lt_succ_of_le le)))
          simp [show (u j).size ≤ i by omega]
        exact (zero D (Nat.le_refl _)).trans ((eval_congr fun e he => zero _ (Nat.le_of_lt (short e he))).trans eval_zero).symm
      | succ k ih =>
        simp only [Nat.add_right_comm k 1, ← steps]
        induction T.loop with
        | nil => exact ih
        | cons M rest ih =>
          intro i
          simp only [product, List.foldr_cons] at ih ⊢
          simp only [M.apply_eq, ih, eval_comm (w := q)]
          by_cases lt : i < M.size <;> simp [lt]
    have term i : a (n + i * P) = eval (T.first (n % P)) ((u (n / P + i)).getD · 0) := by rw [← reads, Nat.add_mul, ← Nat.add_assoc, Nat.mod_add_div']
    simp only [term, sum]; exact eval_comm
  · have := Nat.lt_succ_of_lt ((Nat.div_lt_iff_lt_mul pos).2 lt)
    simpa [lt, last, powers steps, this, Nat.mod_add_div'] using (reads (n / P)).symm

/-- By how much the term n misses a recurrence. -/
def miss (c : List Int) (a : Nat → Int) (n : Nat) : Int := a n - eval (c.zipIdx.map fun e => (e.2, e.1)) fun i => a (n - 1 - i)

/-- Enough terms of b follow both the claim and q, which holds from t on. -/
def agrees (b : Nat → Nat) (t P D : Nat) (q : Vec Nat) (start : List Nat) (c : List Int) : Bool :=
  c.length ≤ start.length && (List.range start.length).map b == start && q.all (·.1 < D) &&
    (List.range (t + D * P)).all (fun n => miss c (b ·) (n + start.length) == 0) &&
    (List.range start.length).all fun n => (b (t + (n + D * P)) : Int) == eval q fun i => b (t + (n + i * P))

theorem agrees_sound {a b : Nat → Nat} {t P D : Nat} {q : Vec Nat} {start : List Nat} {c : List Int} (pos : 0 < P)
    (follows : Follows (fun n => a (t + n)) P D q) (first : ∀ n < t + D * P, a n = b n) (h : agrees b t P D q start c = true) :
    HasRecurrence a start c := by
  simp only [agrees, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq, List.all_eq_true, List.mem_range] at h
  obtain ⟨⟨⟨⟨long, starts⟩, short⟩, claimed⟩, found⟩ := h
  have short e (he : e ∈ q) : e.1 * P < D * P := Nat.mul_lt_mul_of_pos_right (short e he) pos
  have follows n (le : t ≤ n) : (a (n + D * P) : Int) = eval q fun i => a (n + i * P) := by
    obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le le
    simpa only [Nat.add_assoc] using follows n
  have same n (lt : n < t + D * P + start.length) : a n = b n := by
    induction n using Nat.strongRecOn with
    | _ n ih =>
      by_cases early : n < t + D * P
      · exact first n early
      obtain ⟨m, rfl⟩ : ∃ m, n = t + (m + D * P) := ⟨n - t - D * P, by omega⟩
      refine Int.natCast_inj.1 ?_
      rw [found m (by omega), ← Nat.add_assoc, follows _ (by omega)]
      exact eval_congr fun e he => by have := short e he; rw [Nat.add_assoc, ih _ (by omega) (by omega)]
  have zero n (le : start.length ≤ n) : miss c (a ·) n = 0 := by
    induction n using Nat.strongRecOn with
    | _ n ih =>
      by_cases early : n < t + D * P + start.length
      · refine Eq.trans ?_ (claimed (n - start.length) (by omega))
        rw [Nat.sub_add_cancel le, miss, miss, same n early]
        exact congrArg _ (eval_congr fun e _ => by rw [same _ (by omega)])
      obtain ⟨m, rfl⟩ : ∃ m, n = m + D * P := ⟨n - D * P, by omega⟩
      refine Eq.trans (b := eval q fun i => miss c (a ·) (m + i * P)) ?_
        ((eval_congr fun e he => ih _ (by have := short e he; omega) (by omega)).trans eval_zero)
      simp only [miss]
      rw [eval_sub, eval_comm, follows m (by omega)]
      refine congrArg _ (eval_congr fun e he => ?_)
      obtain ⟨e, mem, rfl⟩ := List.mem_map.1 he
      have := List.snd_lt_of_mem_zipIdx mem
      rw [show m + D * P - 1 - e.2 = m - 1 - e.2 + D * P by omega, follows _ (by omega)]
      exact eval_congr fun _ _ => by congr 2; omega
  refine ⟨long, .trans (List.map_congr_left fun n hn => same n (by have := List.mem_range.1 hn; omega)) starts, fun n le => ?_⟩
  simpa [eval, Function.comp_def] using Int.eq_of_sub_eq_zero (zero n le)

end Cram.Strips
