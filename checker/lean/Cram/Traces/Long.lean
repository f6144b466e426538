import Cram.Traces.Filling
import Cram.Traces.Plane

/-! A long window that runs across a rectangle. It has h rows, and the search goes down each column of the board in turn. -/

namespace Cram.Traces
open Stretch (sum Lying Within)

/-- The steps of a column, from the top. A column that is not of the window has none. -/
abbrev Column := Array Step

namespace Long
variable (h : Nat) (column : Nat → Column)

def steps (k : Nat) : Step := (column (k / h)).getD (k % h) {}

def pass (c : Column) : List Step := (List.range h).map (c.getD · {})

/-- What a way leaves, if its origin is in column x, and y rows below the window's top. -/
def trace (x : Nat) (y : Int) (way : List Cell) : List Nat :=
  (way.filter fun d => 0 ≤ y + d.y ∧ y + d.y < h ∧ (column (x + d.x.toNat)).size ≠ 0).map fun d => (x + d.x.toNat) * h + (y + d.y).toNat

def left (top : Int) (a : Lying) : List Nat := trace h column a.place.x.toNat (a.place.y - top) a.way

/-- What a way costs, with columns counted from its origin, and the window's top so far below that. -/
def share (top : Int) (way : List Cell) : Option Int := cost (steps h column) (trace h column 0 (-top) way)

/-- A way lies in each target of column 0, and within the window. -/
def aims (ways : List (List Cell)) (clumsy : Bool) : Bool :=
  (List.range h).all fun i => ((column 0).getD i {}).targets.all fun t =>
    clumsy && ways.any fun way => (List.range h).any fun y : Nat => way.all fun d =>
      y + d.y < h ∧ (column d.x.toNat).size ≠ 0 ∧ i ≤ d.x.toNat * h + (y + d.y).toNat ∧ t.testBit (d.x.toNat * h + (y + d.y).toNat - i)

variable {h column} {near : Nat → Column} {ways : List (List Cell)} {clumsy : Bool} {reach W H x y n : Nat} {l : List Lying} {a : Lying} {top : Int}

theorem split (lt : y < h) : (x * h + y) / h = x ∧ (x * h + y) % h = y :=
  (Nat.div_mod_unique (by omega)).2 ⟨by rw [Nat.mul_comm, Nat.add_comm], lt⟩

theorem steps_at (lt : y < h) : steps h column (x * h + y) = (column x).getD y {} := by rw [steps, (split lt).1, (split lt).2]

theorem steps_eq : (List.range (n * h)).map (steps h column) = (List.range n).flatMap fun x => pass h (column x) := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [Nat.succ_mul, List.range_add, List.map_append, ih, List.range_succ, List.flatMap_append, List.flatMap_singleton, List.map_map]
    exact congrArg _ (List.map_congr_left fun _ hy => steps_at (List.mem_range.1 hy))

theorem share_eq (same : ∀ d ∈ a.way, near d.x.toNat = column (a.place.x.toNat + d.x.toNat)) :
    share h near (top - a.place.y) a.way = cost (steps h column) (left h column top a) := by
  have : left h column top a = (trace h near 0 (-(top - a.place.y)) a.way).map (a.place.x.toNat * h + ·) := by
    simp only [left, trace, List.map_map, Int.neg_sub, Nat.zero_add, Nat.add_mul, Nat.add_assoc, Function.comp_def]
    exact congrArg _ (List.filter_congr fun d hd => by rw [same d hd])
  rw [this, share]
  refine (cost_shift (List.forall_mem_map.2 fun d hd => ?_)).symm
  simp only [List.mem_filter, decide_eq_true_eq] at hd
  rw [← Nat.add_assoc, ← Nat.add_mul, steps_at (by omega), steps_at (by omega), Nat.zero_add, same d hd.1]

theorem share_far {way : List Cell} (small : ∀ c ∈ way, Within 0 reach c) (far : top + h ≤ 0 ∨ reach < top) : share h near top way = some 0 := by
  rw [share, trace, List.filter_eq_nil_iff.2 fun d hd => by have := small d hd; simp only [decide_eq_true_eq]; omega]; rfl

theorem mem_left (packs : Packs ways clumsy reach W H l) (ha : a ∈ l) {k : Nat} :
    k ∈ left h column top a ↔ ∃ x y : Nat, k = x * h + y ∧ y < h ∧ (column x).size ≠ 0 ∧ ⟨x, top + y⟩ ∈ a.cells := by
  obtain ⟨hw, place, -⟩ := packs.on a ha
  have := rectangle_cells.1 place
  simp only [left, trace, Lying.cells, List.mem_map, List.mem_filter, decide_eq_true_eq, Cell.ext_iff, Cell.add_x, Cell.add_y]
  constructor
  · rintro ⟨d, ⟨hd, _, _, inside⟩, rfl⟩
    have := packs.small _ hw d hd
    exact ⟨_, _, rfl, by omega, inside, d, hd, by omega⟩
  · rintro ⟨x, y, rfl, lt, inside, d, hd, ex, ey⟩
    have := packs.small _ hw d hd
    obtain rfl : a.place.x.toNat + d.x.toNat = x := by omega
    exact ⟨d, ⟨hd, by omega, by omega, inside⟩, by omega⟩

theorem leaves (packs : Packs ways clumsy reach W H l) (listed : ∀ a ∈ l, (cost (steps h column) (left h column top a)).isSome = true) :
    Leaves (steps h column) (left h column top) l :=
  ⟨listed, packs.apart.imp_of_mem fun ha hb free k ka kb => by
    obtain ⟨x, y, rfl, lt, -, first⟩ := (mem_left packs ha).1 ka
    obtain ⟨x', y', e, lt', -, second⟩ := (mem_left packs hb).1 kb
    have one := split (x := x) lt; have other := split (x := x') lt'
    rw [e, other.1, other.2] at one
    exact free _ first (one.1 ▸ one.2 ▸ second)⟩

theorem spent_eq (packs : Packs ways clumsy reach W H l) :
    spent (steps h column) (left h column top) l (W * h) = sum l fun a => (cost (steps h column) (left h column top a)).getD 0 :=
  spent_all fun a ha k hk => by
    obtain ⟨x, y, rfl, lt, -, covers⟩ := (mem_left packs ha).1 hk
    obtain ⟨d, hd, e⟩ := List.mem_map.1 covers
    have inside := rectangle_cells.1 (e ▸ (packs.on a ha).2.2 d hd)
    have := Nat.mul_le_mul_right h (show x + 1 ≤ W by dsimp only at inside; omega)
    rw [Nat.succ_mul] at this; omega

/-- The pieces make choices for the first n columns, if the targets of those are on the board. -/
theorem path (packs : Packs ways clumsy reach W H l) (leaves : Leaves (steps h column) (left h column top) l) (rows : 0 ≤ top ∧ top + h ≤ H)
    (feeds : ∀ k < n * h, (steps h column k).feeds (steps h column (k + 1)) = true)
    (aimed : ∀ x < n, ∃ near, aims h near ways clumsy = true ∧ ∀ j ≤ reach, near j = column (x + j) ∧ ((column (x + j)).size ≠ 0 → x + j < W)) :
    ∃ c, Path ((List.range n).flatMap fun x => pass h (column x)) {} c
      (spent (steps h column) (left h column top) l (n * h) + idle (steps h column) (left h column top) l (n * h)) := by
  refine steps_eq ▸ leaves.path feeds fun k lt t target => ?_
  have pos : 0 < h := Nat.pos_of_mul_pos_left (a := n) (by omega)
  obtain ⟨near, aimed, same⟩ := aimed (k / h) ((Nat.div_lt_iff_lt_mul pos).2 lt)
  simp only [aims, List.all_eq_true, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq, List.mem_range] at aimed
  obtain ⟨yes, way, hw, y, -, lies⟩ := aimed (k % h) (Nat.mod_lt _ pos) t ((same 0 (by omega)).1 ▸ target)
  have parts := Nat.div_add_mod' k h
  generalize k / h = x, k % h = i at parts lies same
  have there {d} (hd : d ∈ way) := same d.x.toNat (by have := packs.small way hw d hd; omega)
  obtain ⟨a, ha, d, hd, meets⟩ := packs.blocks yes way hw ⟨x, top + y⟩ fun d hd => by
    have := packs.small way hw d hd; have := (lies d hd).1; have := (there hd).2 ((there hd).1 ▸ (lies d hd).2.1)
    simp only [rectangle_cells, Cell.add_x, Cell.add_y]; omega
  obtain ⟨_, inside, _, bit⟩ := lies d hd
  have := packs.small way hw d hd
  refine ⟨a, ha, _, bit, (mem_left packs ha).2 ⟨x + d.x.toNat, (y + d.y).toNat, by rw [Nat.add_mul]; omega, by omega, (there hd).1 ▸ inside, ?_⟩⟩
  rwa [show Cell.mk _ _ = ⟨x, top + y⟩ + d by simp only [Cell.ext_iff, Cell.add_x, Cell.add_y]; omega]

end Long
end Cram.Traces
