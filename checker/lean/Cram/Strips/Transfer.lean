import Cram.Strips.Guess
import Cram.Strips.Maps

/-! The rules transfer and layers. They need no data. Short strips are recounted. On the others the packings that a map keeps
are a track, and Lean finds a recurrence that all tracks follow. -/

namespace Cram.Strips
open Kept Burnside

/-- What is counted on each strip. -/
structure Question where
  lane : Lane
  supply : Supply
  kind : Sought
  size : Option Nat
  upTo : Option UpTo

/-- The views of the strips from some one on, as in a `Course`. -/
structure Word where
  pre : List View
  loop : List View
  post : List (List View)

def Word.views (w : Word) : List View := w.pre ++ w.loop ++ w.post.flatten

namespace Question
variable (Q : Question)

def counted (n : Nat) : List Cells → Prop := OfSize ((Q.lane.strip n).Sought Q.supply Q.kind) Q.size

noncomputable def term (n : Nat) : Nat := Q.upTo.elim (count (Q.counted n)) fun upTo => countClasses ((Q.lane.strip n).Joins Q.supply upTo) (Q.counted n)

def recounts (n value : Nat) : Bool :=
  let g := Q.lane.strip n
  let columns := g.board.height ≤ g.board.width
  match Q.upTo with
  | none => keep g Q.supply Q.kind Q.size columns [id] value
  | some upTo => checkClasses g Q.supply upTo Q.kind Q.size columns value

def unit : Int := match Q.kind with | .largest => 1 | .smallest => -1 | _ => 0

/-- Packings of another size compete for the best score, so they cannot be dropped. -/
def rules : Rules := Strips.rules Q.supply (if Q.unit = 0 then Q.size else none) Q.unit

def offsets : List Nat :=
  (Q.lane.game.pieces :: Q.supply.map ([·.1])).flatMap fun pieces => (rooted pieces Q.lane.game.orientation).flatten.map (Q.lane.along · |>.natAbs)

def reach : Nat := Q.offsets.max?.getD 0

/-- Each map on every strip, with what it does to the spots. -/
def maps : List ((Nat → Cell → Cell) × (Nat → Nat)) :=
  Q.upTo.elim [(fun _ => id, id)] fun upTo => (Q.lane.names Q.supply upTo).map fun name => (Q.lane.map name, Q.lane.permute name)

def folds (spot : Nat → Nat) : Bool := !Q.lane.flat || (List.range Q.lane.breadth).any (Q.lane.breadth ≤ spot ·)

def line (fold : Bool) (spot : Nat → Nat) (v : View) : Line := v.line (base Q.kind) (Q.lane.spots fold) (turn (Q.lane.spots fold) spot)

def course (fold : Bool) (spot : Nat → Nat) (w : Word) : Course :=
  ⟨w.pre.flatMap (Q.line fold spot), w.loop.flatMap (Q.line fold spot), (w.post.map (·.flatMap (Q.line fold spot))).toArray⟩

def fits (fold : Bool) (spot : Nat → Nat) (w : Word) : Bool :=
  (List.range (Q.lane.spots fold)).all (spot · < Q.lane.spots fold) &&
    w.views.eraseDups.all fun v => v.fits (base Q.kind) (Q.lane.spots fold) (turn (Q.lane.spots fold) spot) (Q.line fold spot v)

/-- The word of the strips from t on, if they repeat with the period P. -/
def word (fold : Bool) (t P : Nat) : Option Word :=
  let reach := Q.reach
  let K := if fold then P / 2 else P
  let cut := Q.lane.layers fold t - Q.lane.margin reach
  let all := (List.range P).map fun r => Q.lane.views Q.supply fold reach K cut (t + r)
  let first := all.headD ([], [], [])
  if Lane.period fold K = P ∧ (fold ∨ Q.lane.flat) ∧ Q.lane.margin reach ≤ cut ∧ ∀ v ∈ all, v.1 = first.1 ∧ v.2.1 = first.2.1
  then some { pre := first.1, loop := first.2.1, post := all.map (·.2.2) } else none

/-- The best scores of those strips. If they grow, they must have passed the size. -/
def best (t P : Nat) : Option Best := if Q.unit = 0 then some {} else (Q.word (Q.folds id) t P).bind fun w =>
  let C := Q.course (Q.folds id) id w
  let B := Best.guess Q.rules C (Q.unit * (Q.size.getD 0 + 1))
  if Q.fits (Q.folds id) id w && B.exact Q.rules C &&
    Q.size.all fun size : Nat => B.gain = 0 || 0 ≤ Q.unit * B.gain && (List.range P).all fun r => size < Q.unit * B.last.getD r 0
  then some B else none

def wanted (B : Best) (r : Nat) : Bool := Q.unit = 0 || Q.size.all fun size : Nat => size = Q.unit * B.last.getD r 0

def track (B : Best) (t P : Nat) (spot : Nat → Nat) : Option Track := let fold := Q.folds spot; (Q.word fold t P).bind fun w =>
  let C := Q.course fold spot w
  let own := { B with top := if Q.unit = 0 then {} else B.refit Q.rules C }
  if Q.fits fold spot w && own.bounds Q.rules C && View.keeps (turn (Q.lane.spots fold) spot) w.views.eraseDups Q.supply
  then own.track Q.rules C (Q.wanted B) else none

def tracks (t P : Nat) : List (Option Track) := let best := Q.best t P; Q.maps.map fun f => best.bind (Q.track · t P f.2)

/-- A first strip and a period that should do. -/
def plan : Nat × Nat :=
  let P := if Q.maps.any (Q.folds ·.2) then 2 else 1
  let least := max (2 * P * Q.lane.margin Q.reach + 1 - P) (if Q.upTo.isSome then Q.lane.breadth + 1 else 0)
  let t := (least - Q.lane.length 0 + Q.lane.block - 1) / Q.lane.block
  if Q.unit = 0 then (t, P) else
  let (first, period, gain) := (Q.word (Q.folds id) t P).elim (0, 1, 0) fun w => Best.cycle Q.rules (Q.course (Q.folds id) id w)
  (t + (first + if gain = 0 then 0 else Q.size.elim 0 fun size => (size / gain.natAbs + 1) * period) * P, period * P)

/-- So many terms of the claim. -/
def claimed (start : List Nat) (c : List Int) (count : Nat) : Array Nat :=
  count.fold (init := start.toArray) fun _ _ terms => terms.push (eval (c.zipIdx.map (·.swap)) fun i => terms.getD (terms.size - 1 - i) 0).toNat

def checkWith (t P D : Nat) (q : Vec Nat) (tracks : List (Option Track)) (b : Nat → Nat) (start : List Nat) (c : List Int) : Bool :=
  Q.lane.Valid && 0 < P && 0 < Q.lane.length t && Q.upTo.all (Q.lane.hasGroup Q.supply · && Q.lane.breadth < Q.lane.length t) &&
    agrees b t P D q start c && (List.range t).all (fun n => Q.recounts n (b n)) &&
      let terms := tracks.map (·.bind (·.terms P D q))
      terms.all (·.isSome) && (List.range (D * P)).all fun n => (terms.map fun a => (a.getD #[]).getD n 0).sum == b (t + n) * tracks.length

def check (start : List Nat) (c : List Int) : Bool :=
  let (t, P) := Q.plan
  let tracks := Q.tracks t P
  let (D, q) := guessRecurrence (tracks.filterMap id)
  let b := claimed start c (t + D * P)
  Q.checkWith t P D q tracks (b.getD · 0) start c

variable {Q} {fold : Bool} {t P n : Nat} {w : Word} {f : Nat → Cell → Cell} {spot : Nat → Nat}

theorem length_le (le : t ≤ n) : Q.lane.length t ≤ Q.lane.length n := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le le
  rw [Lane.length_add]; omega

theorem sees (h : Q.lane.Valid) (long : 0 < Q.lane.length n) : (Q.lane.chart fold Q.reach n).Sees Q.supply where
  toSound := Lane.chart_sound h long
  origin := by simp [Lane.chart, Lane.along]
  pieces pieces listed way mem v hv := decide_eq_true <| List.le_max?_getD_of_mem <|
    List.mem_flatMap.2 ⟨pieces, listed, List.mem_map.2 ⟨v, List.mem_flatten.2 ⟨way, mem, hv⟩, rfl⟩⟩

/-- The word has the views of each strip from t on. -/
def Spells (Q : Question) (fold : Bool) (t P : Nat) (w : Word) : Prop := w.post.length = P ∧ ∀ r < P, ∀ k,
  (List.range (Q.lane.layers fold (t + (r + k * P)))).map ((Q.lane.chart fold Q.reach (t + (r + k * P))).view Q.supply) =
    w.pre ++ ((List.replicate k w.loop).flatten ++ w.post.getD r [])

theorem word_sound (h : Q.lane.Valid) (found : Q.word fold t P = some w) : Q.Spells fold t P w := by
  simp only [word, Option.ite_none_right_eq_some, Option.some.injEq, List.forall_mem_map, List.mem_range] at found
  obtain ⟨⟨period, flat, late, same⟩, rfl⟩ := found
  refine ⟨by simp, fun r lt k => ?_⟩
  have longer := length_le (Q := Q) (Nat.le_add_right t r)
  have := Lane.views_eq (n := t + r) (K := if fold then P / 2 else P) h flat Q.supply late (by
    have : 0 < Q.lane.margin Q.reach := Nat.succ_pos _
    have : Q.lane.layers fold t ≤ Q.lane.layers fold (t + r) := by unfold Lane.layers; split <;> omega
    omega) k
  rw [period, Nat.add_assoc] at this
  refine this.trans ?_
  rw [(same r lt).1, (same r lt).2]; simp [lt]

theorem Spells.listed (spells : Q.Spells fold t P w) {r k : Nat} (lt : r < P) :
    ∀ d < Q.lane.layers fold (t + (r + k * P)), (Q.lane.chart fold Q.reach (t + (r + k * P))).view Q.supply d ∈ w.views.eraseDups := fun d deep => by
  have mem := spells.2 r lt k ▸ List.mem_map_of_mem (f := (Q.lane.chart fold Q.reach (t + (r + k * P))).view Q.supply) (List.mem_range.2 deep)
  have last : w.post.getD r [] ∈ w.post := by simp [spells.1, lt]
  simp only [List.mem_eraseDups, Word.views, List.mem_append, List.mem_flatten, List.mem_replicate] at mem ⊢
  rcases mem with mem | ⟨_, ⟨-, rfl⟩, mem⟩ | mem
  · exact .inl (.inl mem)
  · exact .inl (.inr mem)
  · exact .inr ⟨_, last, mem⟩

theorem Spells.counts (spells : Q.Spells fold t P w) (h : Q.lane.Valid) (long : 0 < Q.lane.length t) (moves : Q.lane.Moves f spot)
    (fits : Q.fits fold spot w = true) {r : Nat} (lt : r < P) (k : Nat) (x : Int) : let g := Q.lane.strip (t + (r + k * P)); let C := Q.course fold spot w
    Counts (fun l => (Base g Q.supply (base Q.kind) l ∧ Q.rules.size.all (l.length == ·) = true ∧ Q.unit * l.length = x) ∧ ∀ m ∈ l, imageOf (f (t + (r + k * P))) m ∈ l)
      (Q.rules.ways (C.pre ++ C.rest r k) x {}) ∧
    (View.keeps (turn (Q.lane.spots fold) spot) w.views.eraseDups Q.supply = true → (∀ c, g.board.cells c → g.board.cells (f (t + (r + k * P)) c)) →
      keepsPlacements g Q.supply (f (t + (r + k * P))) = true) := by
  simp only [Question.fits, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq] at fits
  have sees := sees (fold := fold) h (Nat.lt_of_lt_of_le long (length_le (Nat.le_add_right t (r + k * P))))
  have turns := moves.turns fits.1 Q.reach (t + (r + k * P))
  obtain ⟨counts, placed⟩ := sees.counts turns (layer := Q.line fold spot) (fun d deep => fits.2 _ (spells.listed lt d deep)) Q.rules.size Q.unit x
  refine ⟨?_, fun keeps into => sees.keeps turns (spells.listed lt) into keeps placed⟩
  have rest k : ((List.replicate k w.loop).flatten ++ w.post.getD r []).flatMap (Q.line fold spot) = (Q.course fold spot w).rest r k := by
    induction k with
    | zero => simp [Course.rest, course, spells.1, lt]
    | succ k ih => rw [List.replicate_succ, List.flatten_cons, List.append_assoc, List.flatMap_append, ih]; rfl
  exact cast (congrArg (fun p => Counts _ (Q.rules.ways p x {})) ((congrArg _ (spells.2 r lt k)).trans (by rw [List.flatMap_append, rest]; rfl))) counts

theorem best_sound {B : Best} (h : Q.lane.Valid) (long : 0 < Q.lane.length t) (found : Q.best t P = some B) (r : Nat) (lt : r < P) (k : Nat) (l : List Cells) :
    Q.counted (t + (r + k * P)) l ↔ Q.wanted B r = true ∧
      Base (Q.lane.strip (t + (r + k * P))) Q.supply (base Q.kind) l ∧ Q.rules.size.all (l.length == ·) = true ∧ Q.unit * l.length = B.score r k := by
  have sized n l : Q.counted n l ↔ (Q.lane.strip n).Sought Q.supply Q.kind l ∧ Q.size.all (l.length == ·) = true := by
    unfold counted; cases Q.size <;> simp [OfSize]
  unfold best at found; split at found <;> rename_i unit
  · cases found
    have : (Q.lane.strip (t + (r + k * P))).Sought Q.supply Q.kind = Base (Q.lane.strip (t + (r + k * P))) Q.supply (base Q.kind) := by
      cases e : Q.kind <;> first | rfl | simp [Question.unit, e] at unit
    simp [sized, this, wanted, rules, Strips.rules, unit, Best.score]
  generalize Q.folds id = fold at found
  simp only [Option.bind_eq_some_iff, Option.ite_none_right_eq_some, Option.some.injEq, Bool.and_eq_true] at found
  obtain ⟨v, word, checked, guessed⟩ := found
  obtain ⟨⟨fits, exact⟩, passed⟩ := guessed ▸ checked
  have spells := word_sound h word
  clear checked guessed word
  have free : Q.rules.size = none := if_neg unit
  have ends x : Q.rules.Ends ((Q.course fold id v).pre ++ (Q.course fold id v).rest r k) x {} ↔
      ∃ l, Base (Q.lane.strip (t + (r + k * P))) Q.supply (base Q.kind) l ∧ Q.unit * l.length = x := by
    rw [Rules.Ends, Nat.pos_iff_ne_zero, Ne, counts_zero (spells.counts (f := fun _ => id) (spot := id) h long (fun _ _ _ _ _ => rfl) fits lt k x).1]
    simp [free, imageOf_id]
  have best l (own : Base (Q.lane.strip (t + (r + k * P))) Q.supply (base Q.kind) l) :=
    (Best.exact_sound exact (by simpa [course, spells.1] using lt) ((ends _).2 ⟨l, own, rfl⟩)).imp_right (ends _).1
  rw [sized, free]
  generalize Q.lane.strip _ = g at best
  have sought : g.Sought Q.supply Q.kind l ↔ Base g Q.supply (base Q.kind) l ∧ Q.unit * l.length = B.score r k := by
    clear ends exact fits passed sized free
    cases e : Q.kind <;> simp only [Question.unit, e, not_true] at unit best ⊢ <;> refine and_congr_right fun own => ?_
    all_goals
      obtain ⟨le, m, hm, reached⟩ := best l own
      exact ⟨fun h => by have := h m hm; omega, fun h other ho => by have := (best other ho).1; omega⟩
  suffices Q.unit * l.length = B.score r k → Q.size.all (l.length == ·) = Q.wanted B r by
    rw [sought]; exact ⟨fun ⟨⟨a, b⟩, c⟩ => ⟨this b ▸ c, a, rfl, b⟩, fun ⟨c, a, _, b⟩ => ⟨⟨a, b⟩, this b ▸ c⟩⟩
  have sign : Q.unit = 1 ∨ Q.unit = -1 := by unfold Question.unit at unit ⊢; split <;> simp_all
  cases e : Q.size with
  | none => simp [wanted, e]
  | some size =>
    simp only [e, Option.all_some, Bool.or_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range] at passed
    have passed : B.gain * k = 0 ∨ 0 ≤ Q.unit * (B.gain * k) ∧ size < Q.unit * B.last.getD r 0 :=
      passed.imp (by simp +contextual) fun h => ⟨Int.mul_assoc .. ▸ Int.mul_nonneg h.1 (by omega), h.2 r lt⟩
    rw [Bool.eq_iff_iff]
    simp only [wanted, e, Best.score, Option.all_some, Bool.or_eq_true, decide_eq_true_eq, beq_iff_eq]
    clear sought best ends sized
    rcases sign with sign | sign <;> rw [sign] at passed ⊢ <;> omega

/-- How many packings of strip n a map keeps. -/
noncomputable def kept (Q : Question) (n : Nat) (f : Cell → Cell) : Nat := count fun l => Q.counted n l ∧ ∀ m ∈ l, imageOf f m ∈ l

theorem track_sound {T : Track} (h : Q.lane.Valid) (long : 0 < Q.lane.length t) (pos : 0 < P) (moves : Q.lane.Moves f spot)
    (found : (Q.best t P).bind (Q.track · t P spot) = some T) :
    T.Reads P (fun n => Q.kept (t + n) (f (t + n))) ∧ ∀ n, let g := Q.lane.strip (t + n)
      Counts (fun l => Q.counted (t + n) l ∧ ∀ m ∈ l, imageOf (f (t + n)) m ∈ l) (Q.kept (t + n) (f (t + n))) ∧
        ((∀ c, g.board.cells c → g.board.cells (f (t + n) c)) → keepsPlacements g Q.supply (f (t + n)) = true) := by
  simp only [Option.bind_eq_some_iff, track, Option.ite_none_right_eq_some, Bool.and_eq_true] at found
  generalize Q.folds spot = fold at found
  obtain ⟨B, best, w, word, ⟨⟨fits, bounds⟩, keeps⟩, found⟩ := found
  have spells := word_sound h word
  have counted := best_sound h long best
  have size : (Q.course fold spot w).post.size = P := by simpa [course] using spells.1
  have counts r (lt : r < P) k : Counts (fun l => Q.counted (t + (r + k * P)) l ∧ ∀ m ∈ l, imageOf (f (t + (r + k * P))) m ∈ l)
      (if Q.wanted B r then Q.rules.ways ((Q.course fold spot w).pre ++ (Q.course fold spot w).rest r k) (B.score r k) {} else 0) := by
    simp only [counted r lt]; split <;> rename_i wanted
    · simpa only [wanted, true_and] using (spells.counts h long moves fits lt k _).1
    · exact ⟨[], ⟨nofun, fun _ h => (wanted h.1.1).elim, .nil⟩, rfl⟩
  refine ⟨size ▸ Best.reads bounds found fun r lt k => ?_, fun n => ?_⟩
  · rw [size] at lt ⊢; rw [kept, (counts r lt k).count_eq]; split <;> rfl
  · obtain ⟨r, lt, k, rfl⟩ : ∃ r < P, ∃ k, r + k * P = n := ⟨_, Nat.mod_lt n pos, _, Nat.mod_add_div' ..⟩
    exact ⟨by rw [kept, (counts r lt k).count_eq]; exact counts r lt k, (spells.counts h long moves fits lt k 0).2 keeps⟩

theorem counted_eq (Q : Question) (n : Nat) :
    ∃ sized : Nat → Bool, Q.counted n = fun l => Base (Q.lane.strip n) Q.supply (base Q.kind) l ∧ sized l.length = true := by
  classical
  suffices ∃ best : Nat → Prop, ∀ l, (Q.lane.strip n).Sought Q.supply Q.kind l ↔ Base (Q.lane.strip n) Q.supply (base Q.kind) l ∧ best l.length from
    let ⟨best, h⟩ := this; ⟨fun k => best k && Q.size.all (k == ·), set_ext fun l => by unfold counted; cases Q.size <;> simp [OfSize, h, and_assoc]⟩
  cases Q.kind
  case largest => exact ⟨fun k => ∀ other, (Q.lane.strip n).Supplied Q.supply other → other.length ≤ k, fun _ => .rfl⟩
  case smallest => exact ⟨fun k => ∀ other, (Q.lane.strip n).SuppliedMaximal Q.supply other → k ≤ other.length, fun _ => .rfl⟩
  all_goals exact ⟨fun _ => True, fun _ => (and_iff_left trivial).symm⟩

theorem checkWith_sound {D : Nat} {q : Vec Nat} {b : Nat → Nat} {start : List Nat} {c : List Int}
    (h : Q.checkWith t P D q (Q.tracks t P) b start c = true) : HasRecurrence Q.term start c := by
  obtain ⟨track, tracks, own⟩ : ∃ track, Q.tracks t P = Q.maps.map track ∧ ∀ f, track f = (Q.best t P).bind (Q.track · t P f.2) := ⟨_, rfl, fun _ => rfl⟩
  simp only [checkWith, tracks, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range, List.forall_mem_map, beq_iff_eq, List.length_map] at h
  obtain ⟨⟨⟨⟨⟨⟨valid, pos⟩, long⟩, group⟩, agrees⟩, short⟩, found, sums⟩ := h
  have moves f (mem : f ∈ Q.maps) : Q.lane.Moves f.1 f.2 := by
    unfold maps at mem; cases e : Q.upTo <;> rw [e] at mem group
    · cases List.mem_singleton.1 mem; exact fun _ _ _ _ _ => rfl
    · obtain ⟨name, listed, rfl⟩ := List.mem_map.1 mem
      exact (Lane.moves valid (Bool.and_eq_true_iff.1 group).1 listed).1
  have each f (mem : f ∈ Q.maps) : ∃ T terms, track f = some T ∧ T.terms P D q = some terms :=
    let ⟨terms, e⟩ := Option.isSome_iff_exists.1 (found f mem); let ⟨T, h⟩ := Option.bind_eq_some_iff.1 e; ⟨T, terms, h⟩
  have burnside n : 0 < Q.maps.length ∧ Q.term (t + n) * Q.maps.length = total Q.maps fun f => Q.kept (t + n) (f.1 (t + n)) := by
    have each f (mem : f ∈ Q.maps) := let ⟨_, _, e, _⟩ := each f mem; (track_sound valid long pos (moves f mem) ((own f).symm.trans e)).2 n
    unfold term; unfold maps at each ⊢; cases e : Q.upTo <;> rw [e] at each group
    · simp [kept, imageOf_id]
    rename_i upTo
    obtain ⟨group, broad⟩ := Bool.and_eq_true_iff.1 group
    obtain ⟨onto, isGroup⟩ := Lane.is_group valid group (t + n)
    obtain ⟨sized, counted⟩ := Q.counted_eq (t + n)
    have each := List.forall_mem_map.1 each
    have acts := acts (kind := base Q.kind) sized (List.forall_mem_map.2 onto) isGroup
      (List.forall_mem_map.2 fun name mem => (each name mem).2 (into_of_onto (onto name mem)))
    have := classes_eq (g := Q.lane.strip (t + n)) (kept := Q.kept (t + n)) (counted ▸ acts) (counted ▸ fun _ h => h.1.supplied.1)
      (List.forall_mem_map.2 fun name mem => (each name mem).1)
    simpa [Lane.joins_eq valid group (Nat.lt_of_lt_of_le (of_decide_eq_true broad) (length_le (Nat.le_add_right t n))), total, Function.comp_def] using this
  have each f (mem : f ∈ Q.maps) : Follows (fun n => Q.kept (t + n) (f.1 (t + n))) P D q ∧
      ∀ n < D * P, (((track f).bind (·.terms P D q)).getD #[]).getD n 0 = Q.kept (t + n) (f.1 (t + n)) := by
    obtain ⟨T, terms, e, found⟩ := each f mem
    simpa only [e, Option.bind_some, found, Option.getD_some] using Track.terms_sound pos (track_sound valid long pos (moves f mem) ((own f).symm.trans e)).1 found
  have sum n : (Q.maps.length : Int) * Q.term (t + n) = eval (Q.maps.map (·, 1)) fun f => Q.kept (t + n) (f.1 (t + n)) := by
    rw [← Int.natCast_mul, Nat.mul_comm, (burnside n).2]; induction Q.maps <;> simp [*]
  have some : (Q.maps.length : Int) ≠ 0 := by have := (burnside 0).1; omega
  refine agrees_sound pos (fun n => Int.eq_of_mul_eq_mul_left some ?_) (fun n lt => ?_) agrees
  · simp only [← eval_mul, sum]
    rw [eval_comm]; exact eval_congr (List.forall_mem_map.2 fun f mem => (each f mem).1 n)
  by_cases early : n < t
  · have := short n early
    unfold recounts at this; unfold term; cases e : Q.upTo <;> rw [e] at this
    · exact Kept.sound _ _ _ _ _ this
    · exact sound_classes _ _ _ _ _ _ this
  obtain ⟨n, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt early)
  refine Int.natCast_inj.1 (Int.eq_of_mul_eq_mul_left some ?_)
  rw [sum, Int.mul_comm, ← sums n (by omega), eval, List.map_map, List.map_map, List.map_map]
  exact congrArg _ (List.map_congr_left fun f mem => (Int.one_mul _).trans ((each f mem).2 n (by omega)).symm)

end Question

theorem sound (Q : Question) {start : List Nat} {c : List Int} (h : Q.check start c = true) : HasRecurrence Q.term start c := Question.checkWith_sound h

def kindOf : Recount.Counted → Sought
  | .any .tilings => .tilings
  | .any .maximal => .maximal
  | .any .all => .all
  | .best clumsy => if clumsy then .smallest else .largest

/-- Without a supply or a group, in the words for that. -/
theorem sound_plain (l : Lane) (counted : Recount.Counted) (size : Option Nat) {start : List Nat} {c : List Int}
    (h : Question.check ⟨l, [], kindOf counted, size, none⟩ start c = true) : HasRecurrence (fun n => count (counted.OfSize (l.strip n) size)) start c := by
  suffices ∀ g : Game, g.Sought [] (kindOf counted) = counted.Of g from
    cast (congrArg (HasRecurrence · start c) (funext fun n => congrArg count (by cases size <;> simp only [Question.counted, this] <;> rfl))) (sound _ h)
  intro g
  have supplied : g.Supplied [] = g.Packing := set_ext fun _ => and_iff_left nofun
  have maximal : g.SuppliedMaximal [] = g.MaximalPacking := set_ext fun l => by
    rw [Game.SuppliedMaximal, supplied]
    refine and_congr_right fun own => forall_congr' fun m => ?_
    have turned a : Overlap m a ↔ Overlap a m := exists_congr fun _ => and_comm
    rw [Game.Packing, List.forall_mem_cons, List.pairwise_cons, and_iff_left own.1, and_iff_left own.2]; simp [turned]
  rcases counted with (_ | _ | _) | (_ | _) <;> refine set_ext fun l => ?_ <;>
    simp only [kindOf, Game.Sought, supplied, maximal, Recount.Counted.Of, Recount.Kind.Of, if_true, Bool.false_eq_true, if_false]
  · exact and_iff_right_of_imp (·.1)
  · obtain ⟨⟨m, hm, e⟩, best⟩ := g.p_spec
    exact and_congr_right fun own => ⟨fun h => Nat.le_antisymm (best l own) (e ▸ h m hm), (· ▸ best)⟩
  · obtain ⟨⟨m, hm, e⟩, best⟩ := g.cp_spec
    exact and_congr_right fun own => ⟨fun h => Nat.le_antisymm (e ▸ h m hm) (best l own), (· ▸ best)⟩

end Cram.Strips
