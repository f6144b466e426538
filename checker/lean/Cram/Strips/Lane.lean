import Cram.Check.Placements
import Cram.Strips.Line

/-! The strips of a block as lines of points. Their placements repeat from block to block, so those
of one short strip give all. -/

namespace Cram.Strips
open Bits

/-- The board of the game is the block. -/
structure Lane where
  game : Game
  down : Bool

namespace Lane
variable (l : Lane)

def strip (n : Nat) : Game := { l.game with board := if l.down then repeatDown l.game.board n else repeatAcross l.game.board n }

def breadth : Nat := (if l.down then l.game.board.width else l.game.board.height).toNat

def length : Nat := (if l.down then l.game.board.height else l.game.board.width).toNat

def points : Nat := l.length * l.breadth

def cell (along side : Int) : Cell := if l.down then ⟨side, along⟩ else ⟨along, side⟩

def along (c : Cell) : Int := if l.down then c.y else c.x

def side (c : Cell) : Int := if l.down then c.x else c.y

def cellAt (i : Nat) : Cell := l.cell (i / l.breadth : Nat) (i % l.breadth : Nat)

def index (c : Cell) : Nat := (l.along c).toNat * l.breadth + (l.side c).toNat

def marked (i : Nat) : Bool := (l.strip 0).board.marked (l.cellAt i)

def cells (m : Nat) : Cells := fun c => ∃ i, m.testBit i = true ∧ l.cellAt i = c

/-- The block has points, and the ends of its strips are not glued. -/
def Open : Prop := 0 < l.breadth ∧ 0 < l.length ∧ (l.game.topology = .plane ∨ l.game.topology = .cylinder ∧ l.down = true)

instance : Decidable l.Open := inferInstanceAs (Decidable (_ ∧ _))

/-- The points are a placement of all strips that are long enough. -/
def Places (m : Nat) : Prop := (∃ piece s t, l.game.Lies piece s t (l.cells m)) ∧ ∀ i, m.testBit i = true → l.marked i = true

variable {l} {i j m n : Nat} {c : Cell}

@[simp] theorem along_cell {a b : Int} : l.along (l.cell a b) = a := by unfold along cell; split <;> rfl

@[simp] theorem side_cell {a b : Int} : l.side (l.cell a b) = b := by unfold side cell; split <;> rfl

@[simp] theorem index_cellAt : l.index (l.cellAt i) = i := by
  simp only [index, cellAt, along_cell, side_cell, Int.toNat_natCast, Nat.div_add_mod']

@[simp] theorem cellAt_inj : l.cellAt i = l.cellAt j ↔ i = j := ⟨fun h => by simpa using congrArg l.index h, congrArg _⟩

@[simp] theorem cells_cellAt : l.cells m (l.cellAt i) ↔ m.testBit i = true := by simp [cells]

theorem cells_inj (h : l.cells m = l.cells n) : m = n :=
  Nat.eq_of_testBit_eq fun i => Bool.eq_iff_iff.2 (by rw [← l.cells_cellAt, h, cells_cellAt])

theorem overlap_iff : Overlap (l.cells m) (l.cells n) ↔ meets m n = true :=
  .trans ⟨fun ⟨_, ⟨i, hm, e⟩, hn⟩ => ⟨i, hm, cells_cellAt.1 (e ▸ hn)⟩, fun ⟨_, hm, hn⟩ => ⟨_, cells_cellAt.2 hm, cells_cellAt.2 hn⟩⟩ meets_iff.symm

theorem board_iff (h : l.Open) : (l.strip n).board.cells c ↔ ∃ i, (i < n * l.points ∧ l.marked i = true) ∧ l.cellAt i = c := by
  have frame c : (l.strip n).board.cells c ↔ 0 ≤ l.along c ∧ l.along c < (n * l.length : Nat) ∧ 0 ≤ l.side c ∧ l.side c < l.breadth ∧
      (l.strip 0).board.marked c = true := by
    obtain ⟨wide, long, -⟩ := h
    rcases l with ⟨g, _ | _⟩ <;>
      simp only [breadth, length, strip, along, side, Shape.cells, repeatAcross, repeatDown, if_true, Bool.false_eq_true, if_false] at wide long ⊢ <;>
      rw [Int.natCast_mul, Int.toNat_of_nonneg (by omega), Int.toNat_of_nonneg (by omega)]
    grind
  have within i : (l.strip n).board.cells (l.cellAt i) ↔ i < n * l.points ∧ l.marked i = true := by
    have := Nat.mod_lt i h.1
    rw [frame, marked, points, ← Nat.mul_assoc, ← Nat.div_lt_iff_lt_mul h.1]
    simp only [cellAt, along_cell, side_cell, Int.natCast_nonneg, Int.ofNat_lt, this, true_and]
  refine ⟨fun hc => ?_, fun ⟨i, hi, e⟩ => e ▸ (within i).2 hi⟩
  suffices e : l.cellAt (l.index c) = c from ⟨_, (within _).1 (e.symm ▸ hc), e⟩
  obtain ⟨a, -, b, lt, -⟩ := (frame c).1 hc
  have lt : (l.side c).toNat < l.breadth := by omega
  rw [cellAt, index, Nat.mul_comm, Nat.mul_add_div h.1, Nat.mul_add_mod, Nat.div_eq_of_lt lt, Nat.mod_eq_of_lt lt, Nat.add_zero,
    Int.toNat_of_nonneg a, Int.toNat_of_nonneg b]
  unfold cell along side; split <;> rfl

theorem cellAt_period (h : l.Open) : l.cellAt (i + l.points) = l.cellAt i + l.cell l.length 0 := by
  rw [cellAt, points, Nat.add_mul_div_right _ _ h.1, Nat.add_mul_mod_self_right, cellAt]
  unfold cell; split <;> ext <;> simp

theorem marked_period (h : l.Open) : l.marked (i + l.points) = l.marked i := by
  rw [marked, marked, cellAt_period h]
  generalize l.cellAt i = c
  have long := h.2.1
  rcases l with ⟨g, _ | _⟩ <;>
    simp only [length, strip, cell, repeatAcross, repeatDown, if_true, Bool.false_eq_true, if_false] at long ⊢ <;>
    rw [Int.toNat_of_nonneg (by omega)] <;> simp

theorem lies_iff (h : l.Open) {piece s t} {F : Cells} : (l.strip n).Lies piece s t F ↔ l.game.Lies piece s t F := by
  have put : (l.strip n).put = l.game.put := by
    funext s t c
    rcases h.2.2 with e | ⟨e, down⟩ <;> simp [Game.put, strip, Topology.wrap, repeatDown, *]
  exact ⟨fun ⟨a, b, c, d, e⟩ => ⟨a, b, put ▸ c, d, put ▸ e⟩, fun ⟨a, b, c, d, e⟩ => ⟨a, b, put ▸ c, d, put ▸ e⟩⟩

theorem lies_shift (h : l.Open) {F : Cells} (k : Int) : (∃ piece s t, l.game.Lies piece s t F) →
    ∃ piece s t, l.game.Lies piece s t (mapped (· + l.cell k 0) F) := by
  rintro ⟨piece, s, t, listed, allowed, covers, ⟨d, hd⟩, oneToOne⟩
  have put c : l.game.put s (t + l.cell k 0) c = l.game.put s t c + l.cell k 0 := by
    rcases h.2.2 with e | ⟨e, down⟩
    · ext <;> simp [Game.put, Topology.wrap, e, Int.add_assoc]
    · ext <;> simp [Game.put, Topology.wrap, cell, e, down, Int.add_assoc]
  refine ⟨piece, s, t + l.cell k 0, listed, allowed, fun d => ?_, ⟨_, d, hd, rfl⟩, fun c d hc hd e => oneToOne c d hc hd ?_⟩
  · simp only [mapped, covers, put]
    exact ⟨fun ⟨_, ⟨c, hc, e⟩, f⟩ => ⟨c, hc, e ▸ f⟩, fun ⟨c, hc, e⟩ => ⟨_, ⟨c, hc, rfl⟩, e⟩⟩
  · rw [put, put] at e; clear put covers oneToOne; cells

theorem places_period (h : l.Open) : l.Places (m <<< l.points) ↔ l.Places m := by
  have bit i : (m <<< l.points).testBit i = true ↔ ∃ j, m.testBit j = true ∧ j + l.points = i := by
    simp only [Nat.testBit_shiftLeft, Bool.and_eq_true, decide_eq_true_eq]
    exact ⟨fun h => ⟨_, h.2, by omega⟩, fun ⟨j, hj, e⟩ => e ▸ by simpa⟩
  have moved : l.cells (m <<< l.points) = mapped (· + l.cell l.length 0) (l.cells m) := set_ext fun c => by
    simp only [cells, mapped, bit]
    exact ⟨fun ⟨_, ⟨j, hj, e⟩, f⟩ => ⟨_, ⟨j, hj, rfl⟩, by rw [← f, ← e, cellAt_period h]⟩,
      fun ⟨_, ⟨j, hj, e⟩, f⟩ => ⟨_, ⟨j, hj, rfl⟩, by rw [← f, ← e, cellAt_period h]⟩⟩
  refine and_congr ⟨fun lies => ?_, fun lies => moved ▸ lies_shift h _ lies⟩
    ⟨fun all j hj => marked_period h ▸ all _ ((bit _).2 ⟨j, hj, rfl⟩), fun all i hi => ?_⟩
  · have := lies_shift h (-l.length) lies
    rwa [moved, mapped_mapped, mapped_congr (f' := fun c => c) fun c => by unfold cell; split <;> ext <;> simp <;> omega, mapped_id] at this
  · obtain ⟨j, hj, rfl⟩ := (bit i).1 hi
    exact (marked_period h).trans (all j hj)

theorem lt_two_pow_iff : m < 2 ^ n ↔ ∀ i, m.testBit i = true → i < n :=
  ⟨fun h _ hi => (Nat.pow_lt_pow_iff_right (by omega)).1 (Nat.lt_of_le_of_lt (Nat.ge_two_pow_of_testBit hi) h),
    fun h => Nat.lt_pow_two_of_testBit m fun i le => Bool.eq_false_iff.2 fun hi => by have := h i hi; omega⟩

theorem placement_cells (h : l.Open) : (l.strip n).Placement (l.strip n).board.cells (l.cells m) ↔ m < 2 ^ (n * l.points) ∧ l.Places m := by
  have inside : (∀ c, l.cells m c → (l.strip n).board.cells c) ↔ ∀ i, m.testBit i = true → i < n * l.points ∧ l.marked i = true :=
    ⟨fun all i hi => by simpa [board_iff h] using all _ (cells_cellAt.2 hi), fun all c ⟨i, hi, e⟩ => (board_iff h).2 ⟨i, all i hi, e⟩⟩
  simp only [Game.Placement, inside, lies_iff h, lt_two_pow_iff, Places, imp_and, forall_and]
  exact and_left_comm

theorem cells_image (h : l.Open) {cs : List Cell} (listed : cs ∈ (l.strip n).placements) : l.cells (image l.index cs) = (· ∈ cs) := by
  have back c (hc : c ∈ cs) : l.cellAt (l.index c) = c := by
    obtain ⟨i, -, rfl⟩ := (board_iff h).1 (((l.strip n).placement_iff.2 ⟨cs, listed, rfl⟩).2 c hc)
    rw [index_cellAt]
  refine set_ext fun c => ⟨fun ⟨i, hi, e⟩ => ?_, fun hc => ⟨_, testBit_image.2 ⟨c, hc, rfl⟩, back c hc⟩⟩
  obtain ⟨d, hd, rfl⟩ := testBit_image.1 hi
  rwa [← e, back d hd]

theorem placement_iff (h : l.Open) {F : Cells} :
    (l.strip n).Placement (l.strip n).board.cells F ↔ ∃ m, (m < 2 ^ (n * l.points) ∧ l.Places m) ∧ l.cells m = F := by
  refine ⟨fun placed => ?_, fun ⟨m, hm, e⟩ => e ▸ (placement_cells h).2 hm⟩
  obtain ⟨cs, listed, rfl⟩ := (l.strip n).placement_iff.1 placed
  exact ⟨_, (placement_cells h).1 ((cells_image h listed).symm ▸ placed), cells_image h listed⟩

theorem Places.ne_zero (h : l.Places m) : m ≠ 0 := by
  obtain ⟨⟨_, _, _, lies⟩, -⟩ := h
  obtain ⟨_, i, hi, -⟩ := lies.nonempty
  rintro rfl; simp at hi

variable (l) in
/-- A strip of so many blocks has each placement that meets its first. -/
def Views (n : Nat) : Prop := ∀ piece ∈ l.game.pieces, l.length + max piece.width piece.height ≤ (n * l.length : Nat)

instance : Decidable (l.Views n) := inferInstanceAs (Decidable (∀ _ ∈ _, _))

theorem Views.lt (views : l.Views n) (h : l.Open) (places : l.Places m) (first : i < l.points) (hi : m.testBit i = true) :
    m < 2 ^ (n * l.points) := lt_two_pow_iff.2 fun j hj => by
  obtain ⟨⟨piece, s, t, lies⟩, -⟩ := places
  obtain ⟨c, hc, ec⟩ := (lies.covers _).1 (cells_cellAt.2 hi)
  obtain ⟨d, hd, ed⟩ := (lies.covers _).1 (cells_cellAt.2 hj)
  have put c : l.along (l.game.put s t c) = l.along (s.apply c) + l.along t := by
    rcases h.2.2 with e | ⟨e, down⟩
    · simp only [Game.put, Topology.wrap, e, along]; split <;> rfl
    · simp [Game.put, Topology.wrap, along, e, down]
  have near : l.along (s.apply d) - l.along (s.apply c) ≤ max piece.width piece.height := by
    obtain ⟨_, _, _, _, -⟩ := hc; obtain ⟨_, _, _, _, -⟩ := hd
    unfold along; split <;> rcases s with ⟨_ | _, _ | _, _ | _⟩ <;> simp only [Symmetry.apply, if_true, Bool.false_eq_true, if_false] <;> omega
  have ec := congrArg l.along ec; have ed := congrArg l.along ed
  rw [put, cellAt, along_cell] at ec ed
  have := views piece lies.listed
  rw [points, ← Nat.div_lt_iff_lt_mul h.1] at first
  rw [points, ← Nat.mul_assoc, ← Nat.div_lt_iff_lt_mul h.1]
  omega

variable (l) in
/-- The placements that start at each point of the first block, from those of a strip of n. -/
def starts (n : Nat) : Array (List Nat) :=
  let masks := (l.strip n).placements.map (image l.index)
  Array.ofFn (n := l.points) fun i => ((masks.filter fun m => (m >>> i.val) % 2 = 1 ∧ m >>> i.val <<< i.val = m).map (· >>> i.val)).eraseDups

theorem lists (h : l.Open) (views : l.Views n) (once : ∀ here ∈ (l.starts n).toList, here.Nodup) :
    Lists (fun i => (l.starts n).getD (i % l.points) []) l.Places := by
  have some : 0 < l.points := Nat.mul_pos h.2.1 h.1
  refine ⟨fun i => once _ (by
    have : i % l.points < (l.starts n).size := by simpa [starts] using Nat.mod_lt i some
    simp [this]), fun i a => ?_⟩
  induction i using Nat.strongRecOn with
  | _ i ih =>
    by_cases lt : i < l.points
    · have mem m : m ∈ (l.strip n).placements.map (image l.index) ↔ m < 2 ^ (n * l.points) ∧ l.Places m := by
        rw [← placement_cells h, Game.placement_iff, List.mem_map]
        exact exists_congr fun cs => and_congr_right fun listed => ⟨fun e => e ▸ cells_image h listed,
          fun e => cells_inj ((cells_image h listed).trans e.symm)⟩
      rw [Nat.mod_eq_of_lt lt, starts]
      generalize (l.strip n).placements.map _ = masks at mem
      simp only [Array.getD_eq_getD_getElem?, Array.getElem?_ofFn, lt, dite_true, Option.getD_some, List.mem_eraseDups, List.mem_map,
        List.mem_filter, mem, decide_eq_true_eq]
      constructor
      · rintro ⟨m, ⟨⟨-, places⟩, odd, e⟩, rfl⟩; exact ⟨odd, e.symm ▸ places⟩
      · exact fun ⟨odd, places⟩ => ⟨a <<< i, ⟨⟨views.lt h places lt (by simp [odd]), places⟩, by simp [odd]⟩, by simp⟩
    · obtain ⟨j, rfl⟩ : ∃ j, i = j + l.points := ⟨i - l.points, by omega⟩
      rw [Nat.add_mod_right, Nat.shiftLeft_add, places_period h, ih j (by omega)]

end Lane
end Cram.Strips
