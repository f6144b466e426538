import Cram.Check.Lemmas
import Cram.Check.Listing

/-! The rule whole-board, for misere play and gravity. A position is a set of placements, or under
gravity a set of cells. The data gives the map from a lemma to each position that matches it. Under
gravity only equal positions match, and the data has both of two mirror images. -/

namespace Cram.WholeBoard
open Bits Graph

/-- A move, and the lemma that matches the position after it. -/
structure Reply where
  move : Nat
  index : Nat
  map : Map

structure Lemma where
  position : Listed
  replies : Later (List (Option Reply))

structure Proof where
  listing : Listing
  lemmas : Array Lemma
  /-- For P its move is not used. -/
  start : Option Reply

instance : Packed Reply := ⟨return ⟨← take, ← take, ← take⟩⟩
instance : Packed Lemma := ⟨return ⟨← take, ← take⟩⟩
instance : Packed Proof := ⟨return ⟨← take, ← take, ← take⟩⟩

/-- How to play on positions that are numbers. -/
structure Rules where
  board : Nat
  moves : Nat → List Nat
  play : Nat → Nat → Nat
  alike : Listed → Map → Nat → Bool

def flat (G : Graph) : Rules where
  board := G.all
  moves := members
  play := G.after
  alike t f s := f.check G && subset t.bits f.domain.bits && f.image t.list == s

instance {g : Game} {s : Nat} {c : Cell} : Decidable (g.cellsOf s c) := inferInstanceAs (Decidable (_ ∧ _))

def clear (g : Game) (s : Nat) (cells : List Cell) (rows : Int) : Bool :=
  cells.all fun c => c.y - rows < 0 ∨ g.cellsOf s ⟨c.x, c.y - rows⟩

def rests (g : Game) (s : Nat) (cells : List Cell) : Bool :=
  cells.all (g.cellsOf s ·) && !clear g s cells (-1) && (List.range g.board.height.toNat).all (clear g s cells ·)

def falling (g : Game) (G : Graph) : Rules :=
  let placements := (members G.all).map fun a => (a, g.board.list.filter (g.cellsOf (G.mask a) ·))
  { board := image g.index g.board.list
    moves := fun s => (placements.filter (rests g s ·.2)).map (·.1)
    play := fun s a => minus s (G.mask a)
    alike := fun t _ s => t.bits == s }

variable (rules : Rules) (misere : Bool) (lemmas : Array Lemma) (known : Nat)

def lost (s : Nat) (reply : Reply) : Bool :=
  reply.index < known && lemmas[reply.index]?.any (rules.alike ·.position reply.map s)

def won (s : Nat) : Option Reply → Bool
  | none => misere && (rules.moves s).isEmpty
  | some reply => (rules.moves s).contains reply.move && lost rules lemmas known (rules.play s reply.move) reply

def checkLemma (l : Lemma) : Bool :=
  let moves := rules.moves l.position.bits
  !(misere && moves.isEmpty) &&
    allAnswered moves (l.replies ()) fun a => won rules misere lemmas known (rules.play l.position.bits a)

def checkWith (proof : Proof) : Value → Bool
  | .N => allInOrder proof.lemmas (checkLemma rules misere proof.lemmas) &&
    won rules misere proof.lemmas proof.lemmas.size rules.board proof.start
  | .P => allInOrder proof.lemmas (checkLemma rules misere proof.lemmas) &&
    proof.start.any (lost rules proof.lemmas proof.lemmas.size rules.board)
  | _ => false

def check (g : Game) (v : Value) (proof : Proof) : Bool :=
  let G := proof.listing.graph
  G.lists g && checkWith (if g.gravity then falling g G else flat G) g.misere proof v

variable {rules misere lemmas known} {P : Type} {next : P → P → Prop} {position : Nat → P} {s : Nat}

/-- The rules are those of a game, in which the number s stands for `position s`. -/
structure Rules.Play (rules : Rules) (next : P → P → Prop) (misere : Bool) (position : Nat → P) : Prop where
  moves : ∀ s q, next (position s) q ↔ ∃ a ∈ rules.moves s, q = position (rules.play s a)
  alike : ∀ t f s, rules.alike t f s = true → Loses next misere (position t.bits) → Loses next misere (position s)

theorem flat_play (G : Graph) : (flat G).Play G.arena.next misere Bits.set where
  moves s q := by simp only [flat, mem_members, G.set_after]; rfl
  alike t f s h := by
    simp only [flat, Bool.and_eq_true, beq_iff_eq] at h
    exact h.2 ▸ (Map.onto h.1.1 h.1.2).loses.1

theorem rests_iff {g : Game} {G : Graph} (lists : G.lists g = true) (gravity : g.gravity = true) {a : Nat} (ha : set G.all a) :
    rests g s (g.board.list.filter (g.cellsOf (G.mask a) ·)) = true ↔ g.Move (g.cellsOf s) (g.cellsOf (G.mask a)) := by
  have mem m c : c ∈ g.board.list.filter (g.cellsOf m ·) ↔ g.cellsOf m c := by
    simpa [Shape.mem_list] using fun h : g.cellsOf m c => h.1
  have clear m rows : clear g s (g.board.list.filter (g.cellsOf m ·)) rows = true ↔
      Game.Clear (g.cellsOf s) (g.cellsOf m) rows := by
    simp only [clear, List.all_eq_true, mem, decide_eq_true_eq, Game.Clear]
  simp only [rests, Bool.and_eq_true, List.all_eq_true, mem, decide_eq_true_eq, Bool.not_eq_true',
    ← Bool.not_eq_true, clear, Game.Move, gravity, forall_const, Game.Placement, ((G.model lists).mem ha).1, true_and,
    List.mem_range]
  refine ⟨fun h => ⟨h.1.1, fun rows => ?_, h.1.2⟩, fun h => ⟨⟨h.1, h.2.2⟩, fun rows _ => h.2.1 rows⟩⟩
  by_cases lt : rows < g.board.height.toNat
  · exact h.2 rows lt
  · exact fun c hc => .inl (by have := hc.1.2.2.2.1; omega)

theorem falling_play {g : Game} {G : Graph} (lists : G.lists g = true) (gravity : g.gravity = true) :
    (falling g G).Play g.next misere g.cellsOf where
  alike t f s h := (eq_of_beq h : t.bits = s) ▸ id
  moves s q := by
    have model := G.model lists
    have rests a := @rests_iff s g G lists gravity a
    have play m : g.cellsOf (minus s m) = without (g.cellsOf s) (g.cellsOf m) :=
      set_ext fun c => by simp only [Game.cellsOf, without, testBit_minus]; grind
    simp only [falling, List.mem_map, List.mem_filter, mem_members, play]
    constructor
    · rintro ⟨m, move, rfl⟩
      obtain ⟨a, ha, rfl⟩ := (model.image m).1 ⟨move.1.1, fun c hc => (move.1.2 c hc).1⟩
      exact ⟨a, ⟨_, ⟨⟨a, ha, rfl⟩, (rests a ha).2 move⟩, rfl⟩, rfl⟩
    · rintro ⟨_, ⟨_, ⟨⟨a, ha, rfl⟩, h⟩, rfl⟩, rfl⟩
      exact ⟨_, (rests a ha).1 h, rfl⟩

section
variable (play : rules.Play next misere position)
  (holds : Before lemmas known fun l => Loses next misere (position l.position.bits))
include play holds

theorem lost_sound {reply : Reply} (h : lost rules lemmas known s reply = true) : Loses next misere (position s) := by
  simp only [lost, Bool.and_eq_true, decide_eq_true_eq, Option.any_eq_true] at h
  obtain ⟨lt, l, hl, h⟩ := h
  exact play.alike _ _ _ h (holds _ l lt hl)

theorem won_sound {reply : Option Reply} (h : won rules misere lemmas known s reply = true) : Wins next misere (position s) := by
  cases reply <;> simp only [won, Bool.and_eq_true, List.isEmpty_iff, List.contains_iff_mem] at h
  · exact .stuck h.1 (by simp [play.moves, h.2])
  · exact .move ((play.moves _ _).2 ⟨_, h.1, rfl⟩) (lost_sound play holds h.2)

theorem checkLemma_sound {l : Lemma} (h : checkLemma rules misere lemmas known l = true) :
    Loses next misere (position l.position.bits) := by
  obtain ⟨some, answered⟩ := Bool.and_eq_true_iff.1 h
  refine .always (fun q hq => ?_) fun hm => ?_
  · obtain ⟨a, ha, rfl⟩ := (play.moves _ _).1 hq
    obtain ⟨_, h⟩ := of_allAnswered answered ha
    exact won_sound play holds h
  · obtain ⟨a, ha⟩ := List.exists_mem_of_ne_nil (rules.moves l.position.bits) (by simpa [hm] using some)
    exact ⟨_, (play.moves _ _).2 ⟨a, ha, rfl⟩⟩
end

theorem checkWith_sound {g : Game} {v : Value} {proof : Proof} (play : rules.Play next misere position)
    (isN : Wins next misere (position rules.board) → g.IsN) (isP : Loses next misere (position rules.board) → g.IsP)
    (h : checkWith rules misere proof v = true) : g.Has v := by
  cases v <;> simp only [checkWith, Bool.and_eq_true, Bool.false_eq_true, Option.any_eq_true] at h <;>
    have holds := of_allInOrder h.1 fun _ _ holds => checkLemma_sound play holds
  · exact isN (won_sound play holds h.2)
  · obtain ⟨_, _, h⟩ := h.2; exact isP (lost_sound play holds h)

theorem sound {g : Game} (v : Value) (proof : Proof) (h : check g v proof = true) : g.Has v := by
  obtain ⟨lists, h⟩ := Bool.and_eq_true_iff.1 h
  cases gravity : g.gravity <;> rw [gravity] at h
  · exact checkWith_sound (flat_play _) ((Graph.model lists).isN gravity).2 ((Graph.model lists).isP gravity).2 h
  · have board : g.cellsOf (falling g proof.listing.graph).board = g.board.cells :=
      (g.cellsOf_image fun _ => Shape.mem_list.1).trans (set_ext fun _ => Shape.mem_list)
    exact checkWith_sound (falling_play lists gravity) (by rw [board]; exact id) (by rw [board]; exact id) h

end Cram.WholeBoard
