import Std.Data.HashMap.Lemmas
import Cram.Strips.Table

/-! Lines with a part that repeats. Where only the best packings count, a table has the best score of each case at the
start of that part. If all of them gain the same in it, the cases that fall behind can be dropped, and what is left is linear. -/

namespace Cram.Strips

/-- Line (r, k) is `pre`, k times `loop`, and `post r`. -/
structure Course where
  pre : Line
  loop : Line
  post : Array Line

def Course.rest (C : Course) (r : Nat) : Nat → Line
  | 0 => C.post.getD r []
  | k + 1 => C.loop ++ C.rest r k

/-- The best score of line (r, k) is `last[r] + gain * k`. Where scores do not matter, all is empty. -/
structure Best where
  top : Std.HashMap Case Int := {}
  gain : Int := 0
  last : Array Int := #[]

def origin : Vec Case := [({}, 1)]

namespace Best
variable (B : Best) (R : Rules) (C : Course)

def score (r k : Nat) : Int := B.last.getD r 0 + B.gain * k

def cases : Vec Case := B.top.toList.map fun e => ({ e.1 with score := e.2 }, 1)

/-- How far a case is behind the table. -/
def lag (s : Case) : Option Int := B.top[{ s with score := 0 }]?.map (· - s.score)

def leads (s : Case) : Bool := (B.lag s).all (· ≤ 0)

def prune (v : Vec Case) : Vec Case := v.filter (B.leads ·.1)

def lower (s : Case) : Case := { s with score := s.score - B.gain }

def round (v : Vec Case) : Vec Case := (R.run C.loop v).map fun e => (B.lower e.1, e.2)

def covers (v : Vec Case) : Bool := v.all fun e => (B.lag e.1).any (0 ≤ ·)

/-- No case of the table leads to more than the best score. -/
def bounds : Bool :=
  B.covers (B.round R C B.cases) && (List.range C.post.size).all fun r => (R.finals (C.rest r 0) B.cases).all (·.1.score ≤ B.last.getD r 0)

/-- The table bounds all packings, and some reach its bound if there are any. -/
def exact : Bool :=
  let first := R.run C.pre origin
  let leaders := B.prune first
  B.bounds R C && B.covers first && (keys leaders).isSublist (keys (B.round R C leaders)) && (List.range C.post.size).all fun r =>
    (R.finals (C.rest r 0) leaders).any (·.1.score = B.last.getD r 0) || (R.finals (C.rest r 0) B.cases).isEmpty

/-- The cases that lead after any number of rounds. -/
def closure (first : Array Case) : Array Case := Id.run do
  let mut (all, old) := (first, 0)
  for _ in [0:2 ^ 20] do
    if old = all.size then break
    (all, old) := (distinct (all ++ keys (B.prune (B.round R C ((all.toList.drop old).map (·, 1))))), all.size)
  return all

/-- The ways to the best score, of the lines whose r is wanted. -/
def track (wanted : Nat → Bool) : Option Track :=
  let first := B.prune (R.run C.pre origin)
  let cases := B.closure R C (keys first).toArray
  let last := (List.range C.post.size).map fun r =>
    (R.table (C.rest r 0) cases).map fun (ends, post) => product post (ends.map (R.ways [] (B.score r 0) ·))
  (R.table C.loop cases).bind fun (ends, loop) => (locate cases (ends.map fun s => [B.lower s].filter B.leads)).bind fun back =>
    if (keys first).isPrefixOf cases.toList && last.all (·.isSome)
    then some ⟨fun r => if wanted r then first.zipIdx.map fun e => (e.2, e.1.2) else [], loop ++ [back], last.map (·.getD #[])⟩ else none

variable {B R C} {r k : Nat} {v : Vec Case} {s : Case} {x c d : Int} {p : Line}

theorem ends_round : (∃ t ∈ keys (B.round R C v), R.Ends p x t) ↔ ∃ s ∈ keys v, R.Ends (C.loop ++ p) (x + B.gain) s := by
  have moved (s : Case) : R.Ends p x { s with score := s.score - B.gain } ↔ R.Ends p (x + B.gain) s := by
    rw [Rules.Ends, Rules.ways_score, show x - (s.score - B.gain) + s.score = x + B.gain by omega]; rfl
  rw [← Rules.ends_run, round, keys, List.map_map]
  simp only [keys, List.mem_map]
  exact ⟨fun ⟨_, ⟨e, he, eq⟩, h⟩ => ⟨_, ⟨e, he, rfl⟩, (moved _).1 (by subst eq; exact h)⟩, fun ⟨_, ⟨e, he, eq⟩, h⟩ => ⟨_, ⟨e, he, rfl⟩, (moved _).2 (eq ▸ h)⟩⟩

theorem ends_lag (lag : B.lag s = some d) (h : R.Ends p x s) : ∃ t ∈ keys B.cases, R.Ends p (x + d) t := by
  obtain ⟨y, found, rfl⟩ := Option.map_eq_some_iff.1 lag
  refine ⟨{ s with score := y }, List.mem_map.2 ⟨_, List.mem_map_of_mem (Std.HashMap.mem_toList_iff_getElem?_eq_some.2 found), rfl⟩, ?_⟩
  rwa [Rules.Ends, Rules.ways_score, show x + (y - s.score) - y + s.score = x by omega]

theorem ends_covered (covers : B.covers v = true) (h : ∃ s ∈ keys v, R.Ends p x s) : ∃ y ≥ x, ∃ t ∈ keys B.cases, R.Ends p y t := by
  obtain ⟨_, mem, h⟩ := h
  obtain ⟨e, he, rfl⟩ := List.mem_map.1 mem
  obtain ⟨d, lag, le⟩ := (Option.any_eq_true ..).1 (List.all_eq_true.1 covers e he)
  exact ⟨x + d, by simp at le; omega, ends_lag lag h⟩

theorem bounded (closed : B.covers (B.round R C B.cases) = true) (last : ∀ e ∈ R.finals (C.rest r 0) B.cases, e.1.score ≤ c)
    (h : ∃ t ∈ keys B.cases, R.Ends (C.rest r k) x t) : x ≤ c + B.gain * k := by
  induction k generalizing x with
  | zero => obtain ⟨e, he, rfl⟩ := Rules.ends_finals.2 h; simpa using last e he
  | succ k ih =>
    obtain ⟨y, le, h⟩ := ends_covered closed ((ends_round (x := x - B.gain) (p := C.rest r k)).2 (by rwa [Int.sub_add_cancel]))
    have := ih h
    rw [Int.natCast_succ, Int.mul_add]; omega

theorem bounds_sound (bounds : B.bounds R C = true) (lt : r < C.post.size) (h : ∃ t ∈ keys B.cases, R.Ends (C.rest r k) x t) : x ≤ B.score r k := by
  simp only [Best.bounds, Bool.and_eq_true, List.all_eq_true (l := List.range _), List.mem_range] at bounds
  exact bounded bounds.1 (fun e he => of_decide_eq_true (List.all_eq_true.1 (bounds.2 r lt) e he)) h

theorem exact_sound (exact : B.exact R C = true) (lt : r < C.post.size) (h : R.Ends (C.pre ++ C.rest r k) x {}) :
    x ≤ B.score r k ∧ R.Ends (C.pre ++ C.rest r k) (B.score r k) {} := by
  simp only [Best.exact, Bool.and_eq_true, List.all_eq_true (l := List.range _), List.mem_range, Bool.or_eq_true, List.isSublist_iff_sublist] at exact
  obtain ⟨⟨⟨bounds, covers⟩, stay⟩, reached⟩ := exact
  obtain ⟨y, le, h⟩ := ends_covered covers (Rules.ends_run.2 ⟨_, .head _, h⟩)
  refine ⟨Int.le_trans le (bounds_sound bounds lt h), ?_⟩
  rcases reached r lt with reached | none
  · suffices ∃ s ∈ keys (B.prune (R.run C.pre origin)), R.Ends (C.rest r k) (B.score r k) s by
      obtain ⟨s, hs, h⟩ := this
      simpa [keys, origin] using Rules.ends_run.1 ⟨s, (List.filter_sublist.map _).subset hs, h⟩
    clear h ‹R.Ends _ x _›
    induction k with
    | zero => exact Rules.ends_finals.1 (by simpa only [score, List.any_eq_true, decide_eq_true_eq, Int.natCast_zero, Int.mul_zero, Int.add_zero] using reached)
    | succ k ih =>
      obtain ⟨s, hs, h⟩ := ih
      rw [show B.score r (k + 1) = B.score r k + B.gain by simp only [score, Int.natCast_succ, Int.mul_add]; omega]
      exact ends_round.1 ⟨s, stay.subset hs, h⟩
  · have := bounded (c := y - B.gain * k - 1) (Bool.and_eq_true_iff.1 bounds).1 (by rw [List.isEmpty_iff.1 none]; nofun) h
    omega

theorem reads (bounds : B.bounds R C = true) {wanted : Nat → Bool} {T : Track} (found : B.track R C wanted = some T) {a : Nat → Int}
    (counts : ∀ r < C.post.size, ∀ k, a (r + k * C.post.size) = if wanted r then (R.ways (C.pre ++ C.rest r k) (B.score r k) {} : Int) else 0) :
    T.Reads C.post.size a := fun r lt => by
  simp only [track, Option.bind_eq_some_iff, Option.ite_none_right_eq_some, Option.some.injEq, Bool.and_eq_true, List.all_eq_true, List.forall_mem_map,
    List.mem_range, List.isPrefixOf_iff_prefix] at found
  generalize B.closure R C _ = cases at found
  obtain ⟨loop, looped, back, located, ⟨⟨more, starts⟩, last⟩, rfl⟩ := found
  have first (φ : Case → Int) : eval ((B.prune (R.run C.pre origin)).zipIdx.map fun e => (e.2, e.1.2)) ((cases.map φ).getD · 0) = eval (B.prune (R.run C.pre origin)) φ := by
    generalize B.prune _ = v at starts
    conv => rhs; rw [← List.zipIdx_map_fst 0 v]
    simp only [eval, List.map_map]
    refine congrArg _ (List.map_congr_left fun e he => ?_)
    obtain ⟨within, eq⟩ := List.getElem?_eq_some_iff.1 (List.mem_zipIdx_iff_getElem?.1 he)
    have : cases[e.2]? = some e.1.1 := by rw [← Array.getElem?_toList, ← starts, List.getElem?_append_left (by simpa [keys])]; simp [keys, within, eq]
    simp [this]
  have last := last r lt
  have behind k s (h : ¬ B.leads s = true) : R.ways (C.rest r k) (B.score r k) s = 0 := by
    cases lag : B.lag s with
    | none => simp [leads, lag] at h
    | some d =>
      have := fun h => bounds_sound bounds lt (ends_lag (x := B.score r k) (p := C.rest r k) lag h)
      simp only [Rules.Ends] at this
      simp only [leads, lag, Option.all_some, decide_eq_true_eq] at h; omega
  refine ⟨fun k => cases.map (R.ways (C.rest r k) (B.score r k) ·), ?_, fun k => ?_, fun k => ?_⟩
  · obtain ⟨post, e⟩ := Option.isSome_iff_exists.1 (show (R.table (C.rest r 0) cases).isSome = true by simpa using last)
    simpa [lt, e] using Rules.table_sound e [] (B.score r 0)
  · rw [product, List.foldr_append, ← product, List.foldr_cons, List.foldr_nil, locate_sound located, Array.map_map]
    refine Eq.trans (congrArg _ (Array.map_congr_left fun s _ => congrArg Nat.cast ?_)) (Rules.table_sound looped (C.rest r k) _)
    refine Eq.trans (b := R.ways (C.rest r k) (B.score r k) (B.lower s)) (by by_cases h : B.leads (B.lower s) = true <;> simp [h, behind]) ?_
    rw [lower, Rules.ways_score]; congr 1
    simp only [score, Int.natCast_succ, Int.mul_add]; omega
  · rw [counts r lt]; dsimp only; split
    case isFalse => rfl
    rw [first, prune, eval_filter (keep := B.leads), eval_congr (ψ := (R.ways (C.rest r k) (B.score r k) ·)), Rules.eval_run]
    · simp [origin]
    · intro e _; by_cases h : B.leads e.1 = true <;> simp [h, behind]

end Best
end Cram.Strips
