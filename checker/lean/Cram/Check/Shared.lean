import Cram.Check.Supply
import Cram.Check.WholeBoard

/-! The rule whole-board under a supply. A position is the list of the placements that were played. Two match if
the same placements are live, with the same copies used of their pieces; the data has each image of a lemma anew. -/

namespace Cram.Shared
open Bits Kept

/-- A lemma by its place, or none for a position without a move. -/
abbrev Reference := Option Nat

/-- A reply, or none and a lower nimber, and the lemma that then matches. -/
structure Answer where
  reply : Option Nat
  nimber : Nat
  lemma : Reference

structure Lemma where
  played : List Nat
  nimber : Nat
  options : List Answer
  answers : Later (List Answer)

structure Proof where
  listing : Listing
  lemmas : Array Lemma
  /-- Its reply is used only for N. -/
  start : Answer

instance : Packed Answer := ⟨return ⟨← take, ← take, ← take⟩⟩
instance : Packed Lemma := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩
instance : Packed Proof := ⟨return ⟨← take, ← take, ← take⟩⟩

structure Table where
  g : Game
  G : Graph
  counters : List Counter

def isLeft (c : Counter) (l : List Nat) : Bool := c.stock.allows (c.used + l.countP c.mine.testBit + 1)

namespace Table
variable (T : Table)

def fitting : List Nat → Nat
  | [] => T.G.all
  | a :: l => T.G.after (fitting l) a

def live (l : List Nat) : Nat := T.counters.foldr (fun c s => if isLeft c l then s else minus s c.mine) (T.fitting l)

def free (l : List Nat) : Nat := l.foldr (fun a s => minus s (T.G.mask a)) (image T.g.index T.g.board.list)

def lands (l : List Nat) (a : Nat) : Bool :=
  !T.g.gravity || WholeBoard.rests T.g (T.free l) (T.g.board.list.filter (T.g.cellsOf (T.G.mask a) ·))

def isMove (l : List Nat) (a : Nat) : Bool := (T.live l).testBit a && T.lands l a

def moves (l : List Nat) : List Nat := (members (T.live l)).filter (T.lands l)

def next (l m : List Nat) : Prop := ∃ a, T.isMove l a = true ∧ m = a :: l

def same (l m : List Nat) : Bool :=
  let live := T.live l
  live == T.live m && (!T.g.gravity || T.free l == T.free m) &&
    T.counters.all fun c => !meets c.mine live || l.countP c.mine.testBit == m.countP c.mine.testBit

variable (lemmas : Array Lemma) (known : Nat)

def valued (l : List Nat) (k : Nat) : Reference → Bool
  | none => !T.g.misere && k == 0 && (T.moves l).isEmpty
  | some i => i < known && lemmas[i]?.any fun e => e.nimber == k && T.same e.played l

def reaches (l : List Nat) (k : Nat) (r : Answer) : Bool :=
  r.reply.any fun a => T.isMove l a && T.valued lemmas known (a :: l) k r.lemma

/-- The position is not lost beside a heap of k. -/
def answered (l : List Nat) (k : Nat) (r : Answer) : Bool :=
  if r.reply.isSome then T.reaches lemmas known l k r
  else if T.g.misere then (T.moves l).isEmpty else r.nimber < k && T.valued lemmas known l r.nimber r.lemma

def checkLemma (e : Lemma) : Bool :=
  let moves := T.moves e.played
  !(T.g.misere && moves.isEmpty) && allAnswered (List.range e.nimber) e.options (T.reaches lemmas known e.played) &&
    allAnswered moves (e.answers ()) fun a => T.answered lemmas known (a :: e.played) e.nimber

end Table

def check (g : Game) (supply : Supply) (v : Value) (proof : Proof) : Bool :=
  let G := proof.listing.graph
  let T : Table := ⟨g, G, counters g G supply⟩
  G.lists g && T.counters.all (·.allows []) && allInOrder proof.lemmas (T.checkLemma proof.lemmas) &&
    match v with
    | .N => T.answered proof.lemmas proof.lemmas.size [] 0 proof.start
    | .P => T.valued proof.lemmas proof.lemmas.size [] 0 proof.start.lemma
    | .nimber k => !g.misere && T.valued proof.lemmas proof.lemmas.size [] k proof.start.lemma
    | _ => false

def Has (g : Game) (supply : Supply) : Value → Prop
  | .N => Wins (g.nextSupplied supply) g.misere []
  | .P => Loses (g.nextSupplied supply) g.misere []
  | .nimber k => HasNimber (g.nextSupplied supply) [] k
  | _ => False

namespace Table
variable {T : Table} {l m : List Nat} {a b k known : Nat} {lemmas : Array Lemma}

theorem testBit_live : (T.live l).testBit a = true ↔
    a < T.G.masks.size ∧ (∀ b ∈ l, T.G.conflict b a = false) ∧ ∀ c ∈ T.counters, c.mine.testBit a = true → isLeft c l = true := by
  have fitting : (T.fitting l).testBit a = true ↔ a < T.G.masks.size ∧ ∀ b ∈ l, T.G.conflict b a = false := by
    induction l <;> simp [fitting, Graph.after, *]; grind
  rw [← and_assoc, ← fitting, live]
  induction T.counters with
  | nil => simp
  | cons c cs ih => rw [List.foldr_cons]; split <;> simp [*]; grind

theorem live_cons (ha : (T.live l).testBit a = true) : (T.live (a :: l)).testBit b = true ↔ (T.live l).testBit b = true ∧ T.G.conflict a b = false ∧
    ∀ c ∈ T.counters, c.mine.testBit a = true → c.mine.testBit b = true → c.stock.allows (c.used + l.countP c.mine.testBit + 2) = true := by
  have left c : isLeft c (a :: l) = if c.mine.testBit a then c.stock.allows (c.used + l.countP c.mine.testBit + 2) else isLeft c l := by
    split <;> simp [isLeft, *, Nat.add_assoc]
  simp only [testBit_live, List.forall_mem_cons, left] at ha ⊢
  grind

theorem mem_moves : a ∈ T.moves l ↔ T.isMove l a = true := by simp [moves, isMove]

theorem stuck (h : (T.moves l).isEmpty = true) (m) : ¬ T.next l m :=
  fun ⟨_, move, _⟩ => by simpa [List.isEmpty_iff.1 h] using mem_moves.2 move

private theorem same_iff : T.same l m = true ↔ T.live l = T.live m ∧ (T.g.gravity = true → T.free l = T.free m) ∧
    ∀ c ∈ T.counters, ∀ a, c.mine.testBit a = true → (T.live l).testBit a = true → l.countP c.mine.testBit = m.countP c.mine.testBit := by
  simp only [same, Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq, List.all_eq_true, Bool.not_eq_true', ← Bool.not_eq_true, meets_iff]
  grind

theorem same_play : Bisimulation T.next T.next (T.same · · = true) := by
  have moves {l m} (h : T.same l m = true) a : T.isMove l a = T.isMove m a := by
    obtain ⟨live, free, -⟩ := same_iff.1 h
    cases gravity : T.g.gravity <;> simp_all [isMove, lands]
  have step {l m a} (h : T.same l m = true) (move : T.isMove l a = true) : T.same (a :: l) (a :: m) = true := by
    obtain ⟨live, frees, used⟩ := same_iff.1 h
    have ha := (Bool.and_eq_true_iff.1 move).1
    refine same_iff.2 ⟨Nat.eq_of_testBit_eq fun b => Bool.eq_iff_iff.2 ?_, fun h => congrArg (minus · _) (frees h), fun c hc b mine hb => ?_⟩
    · rw [live_cons ha, live_cons (live ▸ ha), ← live]
      exact and_congr_right' (and_congr_right' (forall₂_congr fun c hc => forall_congr' fun mine => by rw [used c hc a mine ha]))
    · simp only [List.countP_cons, used c hc b mine ((live_cons ha).1 hb).1]
  exact ⟨fun h ⟨a, move, e⟩ => ⟨_, ⟨a, moves h a ▸ move, rfl⟩, e ▸ step h move⟩,
    fun h ⟨a, move, e⟩ => ⟨_, ⟨a, moves h a ▸ move, rfl⟩, e ▸ step h (moves h a ▸ move)⟩⟩

theorem exists_nimber (lists : T.G.lists T.g = true) (l) : ∃ k, HasNimber T.next l k := by
  refine ((Graph.finite lists).subset (T := set (T.live l)) fun a ha => by simpa [Bits.set] using (testBit_live.1 ha).1).induction
    (motive := fun S => ∀ l, S = set (T.live l) → ∃ k, HasNimber T.next l k) ?_ l rfl
  rintro _ - ih l rfl
  refine HasNimber.of_options ((T.moves l).map (· :: l)) ?_ ?_ <;> rintro _ ⟨a, move, rfl⟩
  · exact List.mem_map.2 ⟨a, mem_moves.2 move, rfl⟩
  · have ha := (Bool.and_eq_true_iff.1 move).1
    exact ih a _ ha (fun b hb => let h := (live_cons ha).1 hb; ⟨h.1, by simp [h.2.1]⟩) _ rfl

/-- Under misere play a lemma is lost, whatever its number. -/
def Valued (T : Table) (l : List Nat) (k : Nat) : Prop := if T.g.misere then Loses T.next true l else HasNimber T.next l k

section
variable (holds : Before lemmas known fun e => T.Valued e.played e.nimber)
include holds

theorem valued_sound {r : Reference} (h : T.valued lemmas known l k r = true) : T.Valued l k := by
  cases r <;> simp only [valued, Bool.and_eq_true, Bool.not_eq_true', beq_iff_eq, decide_eq_true_eq, Option.any_eq_true] at h
  · rw [Valued, h.1.1, h.1.2]; exact .intro (fun m next => (stuck h.2 m next).elim) nofun
  · obtain ⟨lt, e, he, rfl, same⟩ := h
    simpa only [Valued, same_play.loses same, same_play.nimber same] using holds _ e lt he

theorem reaches_sound {r : Answer} (h : T.reaches lemmas known l k r = true) : ∃ m, T.next l m ∧ T.Valued m k := by
  simp only [reaches, Option.any_eq_true, Bool.and_eq_true] at h
  obtain ⟨a, -, move, h⟩ := h
  exact ⟨_, ⟨a, move, rfl⟩, valued_sound holds h⟩

theorem answered_sound (lists : T.G.lists T.g = true) {r : Answer} (h : T.answered lemmas known l k r = true) :
    if T.g.misere then Wins T.next true l else ∃ j, j ≠ k ∧ HasNimber T.next l j := by
  unfold answered at h; split at h
  · obtain ⟨m, next, valued⟩ := reaches_sound holds h
    cases misere : T.g.misere <;> rw [Valued, misere] at valued
    · obtain ⟨j, has⟩ := exists_nimber lists l
      exact ⟨j, fun e => has.avoids next (e ▸ valued), has⟩
    · exact Wins.move next valued
  cases misere : T.g.misere <;> rw [misere] at h
  · obtain ⟨lt, h⟩ := Bool.and_eq_true_iff.1 h
    exact ⟨_, Nat.ne_of_lt (of_decide_eq_true lt), by simpa [Valued, misere] using valued_sound holds h⟩
  · exact Wins.stuck rfl (stuck h)

theorem checkLemma_sound (lists : T.G.lists T.g = true) {e : Lemma} (h : T.checkLemma lemmas known e = true) : T.Valued e.played e.nimber := by
  simp only [checkLemma, Bool.and_eq_true] at h
  have each m (next : T.next e.played m) : if T.g.misere then Wins T.next true m else ∃ j, j ≠ e.nimber ∧ HasNimber T.next m j :=
    let ⟨_, move, e⟩ := next; let ⟨_, h⟩ := of_allAnswered h.2 (mem_moves.2 move); e ▸ answered_sound holds lists h
  cases misere : T.g.misere <;> rw [Valued, misere] <;> rw [misere] at each
  · refine HasNimber.intro each fun j lt => ?_
    obtain ⟨_, h⟩ := of_allAnswered h.1.2 (List.mem_range.2 lt)
    simpa [Valued, misere] using reaches_sound holds h
  · obtain ⟨a, ha⟩ := List.exists_mem_of_ne_nil (T.moves e.played) (by simpa [misere] using h.1.1)
    exact Loses.always each fun _ => ⟨_, a, mem_moves.1 ha, rfl⟩
end

end Table

variable {g : Game} {G : Graph} {supply : Supply}

theorem plays (lists : G.lists g = true) : Bisimulation (g.nextSupplied supply) (Table.next ⟨g, G, counters g G supply⟩)
    fun p l => p = l.map (fun a => g.cellsOf (G.mask a)) ∧ (∀ a ∈ l, a < G.masks.size) ∧ g.Supplied supply p := by
  let T : Table := ⟨g, G, counters g G supply⟩
  have model := Graph.model lists
  have named {a} : set G.all a ↔ a < G.masks.size := by simp [Bits.set]
  have free l : g.cellsOf (T.free l) = without g.board.cells fun c => ∃ n ∈ l.map fun a => g.cellsOf (G.mask a), n c := by
    induction l with
    | nil => exact (g.cellsOf_image fun _ => Shape.mem_list.1).trans (set_ext fun _ => by simp [Shape.mem_list, without])
    | cons a l ih =>
      refine set_ext fun c => ?_
      have := congrFun ih c
      simp only [Table.free, List.foldr_cons, Game.cellsOf, without, testBit_minus, List.map_cons, List.mem_cons, exists_eq_or_imp, T] at this ⊢
      grind
  have move {l a} (all : ∀ a ∈ l, a < G.masks.size) (supplied : g.Supplied supply (l.map fun a => g.cellsOf (G.mask a))) (ha : a < G.masks.size) :
      T.isMove l a = true ↔ g.Supplied supply ((a :: l).map fun a => g.cellsOf (G.mask a)) ∧ g.Move (g.cellsOf (T.free l)) (g.cellsOf (G.mask a)) := by
    have allowed := ((supplied_iff lists all).1 supplied).2
    have live : (T.live l).testBit a = true ↔ g.Supplied supply ((a :: l).map fun a => g.cellsOf (G.mask a)) := by
      refine Iff.trans (Table.testBit_live.trans (and_iff_right ha)) (Iff.trans ?_ (supplied_cons lists all supplied.1 ha).symm)
      have left : (∀ c ∈ counters g G supply, c.allows (a :: l) = true) ↔ ¬ RunsOut (counters g G supply) l a := by simp [RunsOut]
      refine and_congr_right' (Iff.trans (forall₂_congr fun c hc => ?_) left)
      by_cases mine : c.mine.testBit a = true
      · simp [Counter.allows, isLeft, Nat.add_assoc, mine]
      · simpa [Counter.allows, mine] using allowed c hc
    rw [Table.isMove, Bool.and_eq_true, live]
    refine and_congr_right fun more => ?_
    cases gravity : g.gravity
    · simp only [Table.lands, T, gravity, Bool.not_false, Bool.true_or, true_iff, Game.move_iff gravity]
      have own := model.mem (named.2 ha)
      exact ⟨own.1, fun c hc => free l ▸ ⟨own.2 c hc, fun ⟨n, hn, has⟩ => (List.pairwise_cons.1 more.1.2).1 n hn ⟨c, hc, has⟩⟩⟩
    · simpa [Table.lands, T, gravity] using WholeBoard.rests_iff (s := T.free l) lists gravity (named.2 ha)
  constructor
  · rintro _ l _ ⟨rfl, all, supplied⟩ ⟨m, rfl, more, moved⟩
    obtain ⟨a, ha, rfl⟩ := (model.image m).1 (more.1.1 m (.head _))
    exact ⟨_, ⟨a, (move all supplied (named.1 ha)).2 ⟨more, free l ▸ moved⟩, rfl⟩, rfl, List.forall_mem_cons.2 ⟨named.1 ha, all⟩, more⟩
  · rintro _ l _ ⟨rfl, all, supplied⟩ ⟨a, moved, rfl⟩
    have ha := (Table.testBit_live.1 (Bool.and_eq_true_iff.1 moved).1).1
    obtain ⟨more, moved⟩ := (move all supplied ha).1 moved
    exact ⟨_, ⟨_, rfl, more, free l ▸ moved⟩, rfl, List.forall_mem_cons.2 ⟨ha, all⟩, more⟩

theorem sound (v : Value) (proof : Proof) (h : check g supply v proof = true) : Has g supply v := by
  simp only [check, Bool.and_eq_true, List.all_eq_true] at h
  generalize proof.listing.graph = G at h
  obtain ⟨⟨⟨lists, empty⟩, lemmas⟩, h⟩ := h
  let T : Table := ⟨g, G, counters g G supply⟩
  have holds := of_allInOrder (holds := fun e => T.Valued e.played e.nimber) lemmas fun _ _ holds => Table.checkLemma_sound (T := T) holds lists
  have play := plays (supply := supply) lists
  have start : ([] : List Cells) = [].map (fun a => g.cellsOf (G.mask a)) ∧ (∀ a ∈ ([] : List Nat), a < G.masks.size) ∧ g.Supplied supply [] :=
    ⟨rfl, nofun, (supplied_iff (l := []) lists nofun).2 ⟨⟨nofun, .nil⟩, empty⟩⟩
  split at h
  · refine (play.wins start).2 ?_
    have := Table.answered_sound holds lists h
    cases misere : g.misere <;> simp only [T, misere] at this
    · obtain ⟨j, positive, has⟩ := this; exact has.wins_iff.2 positive
    · exact this
  · refine (play.loses start).2 ?_
    have := Table.valued_sound holds h
    cases misere : g.misere <;> simp only [Table.Valued, T, misere] at this
    · exact (HasNimber.loses_iff this).2 rfl
    · exact this
  · simp only [Bool.and_eq_true, Bool.not_eq_true'] at h
    exact (play.nimber start).2 (by simpa [Table.Valued, T, h.1] using Table.valued_sound holds h.2)
  · cases h

end Cram.Shared
