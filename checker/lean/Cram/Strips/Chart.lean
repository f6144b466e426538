import Cram.Strips.Line
import Cram.Theory.Gluing

/-! A chart lays a board out as a line of points, in layers of equal size. A cell may be several points. The view of a layer
has the placements that start in it, and is found by looking round from its points alone. -/

namespace Cram.Strips
open Bits

/-- The figures, each moved in every way that puts a cell at the origin. -/
def rooted (pieces : List Shape) (o : Orientation) : List (List Cell) :=
  ((images pieces o).flatMap fun way => way.map fun root => way.map (· - root)).eraseDups

/-- `look spot v` has the points of the cell at v from a spot of the layer, or is 0 if a placement that starts there cannot have it. -/
def masks (spots : Nat) (look : Nat → Cell → Nat) (ways : List (List Cell)) : List Nat :=
  ((List.range spots).flatMap fun spot => ways.filterMap fun way =>
    let seen := way.map fun v => (v, look spot v)
    if seen.all fun e => e.2 != 0 && seen.all fun e' => e.2 != e'.2 || e.1 == e'.1 then some (seen.foldr (·.2 ||| ·) 0) else none).filter (meets (2 ^ spots - 1))

structure View where
  cells : List Item
  items : List Item
  deriving DecidableEq

def View.of (pieces : List Shape) (o : Orientation) (supply : Supply) (spots : Nat) (look : Nat → Cell → Nat) : View :=
  let own := (supply.map fun e => if e.2 = .any then [] else masks spots look (rooted [e.1] o)).zipIdx
  ⟨(masks spots look [[⟨0, 0⟩]]).map (⟨·, 0⟩),
    (masks spots look (rooted pieces o)).eraseDups.map fun m => ⟨m, image (·.2) (own.filter (m ∈ ·.1))⟩⟩

structure Chart where
  game : Game
  spots : Nat
  layers : Nat
  point : Nat → Cell
  /-- The points of a cell of the board. -/
  bits : Cell → Nat
  /-- The offsets that pieces have. -/
  near : Cell → Bool

namespace Chart
variable (C : Chart)

structure Sound : Prop where
  spots : 0 < C.spots
  wide : 0 < C.game.board.width
  free : C.game.topology.flips = true → C.game.orientation = .free
  onto : ∀ c, C.game.board.cells c → ∃ i < C.layers * C.spots, C.point i = c
  bits : ∀ c i, (C.bits c).testBit i = true ↔ C.game.board.cells c ∧ i < C.layers * C.spots ∧ C.point i = c

/-- Some points seen from the point k, or none if one lies before it. -/
def seen (k m : Nat) : Nat := if m >>> k <<< k = m then m >>> k else 0

def look (d spot : Nat) (v : Cell) : Nat :=
  if spot < C.spots ∧ C.near v then seen (d * C.spots) (C.bits (C.game.wrap (C.point (d * C.spots + spot) + v))) else 0

def view (supply : Supply) (d : Nat) : View := .of C.game.pieces C.game.orientation supply C.spots (C.look d)

def cells (m : Nat) : Cells := fun c => ∃ i, m.testBit i = true ∧ C.point i = c

/-- m has all the points of the cells F, which are on the board. -/
structure Shows (m : Nat) (F : Cells) : Prop where
  inside : ∀ c, F c → C.game.board.cells c
  bit : ∀ i, m.testBit i = true ↔ i < C.layers * C.spots ∧ F (C.point i)

def land (c : Cell) (way : List Cell) : Cells := fun x => ∃ v ∈ way, C.game.wrap (c + v) = x

def Lands (c : Cell) (way : List Cell) : Prop :=
  ∀ v ∈ way, C.game.board.cells (C.game.wrap (c + v)) ∧ ∀ w ∈ way, C.game.wrap (c + v) = C.game.wrap (c + w) → v = w

/-- The sets with the property Q are those that the ways give, from any of their cells. -/
structure Gives (ways : List (List Cell)) (Q : Cells → Prop) : Prop where
  near : ∀ way ∈ ways, ∀ v ∈ way, C.near v = true
  only : ∀ way ∈ ways, ∀ c, C.Lands c way → Q (C.land c way)
  each : ∀ F c, Q F → F c → ∃ way ∈ ways, C.Lands c way ∧ C.land c way = F

variable {C} {m n d : Nat} {F G : Cells}

theorem Shows.cells_eq (s : C.Shows m F) (h : C.Sound) : C.cells m = F := set_ext fun c =>
  ⟨fun ⟨i, hi, e⟩ => e ▸ ((s.bit i).1 hi).2, fun hc => let ⟨i, lt, e⟩ := h.onto c (s.inside c hc); ⟨i, (s.bit i).2 ⟨lt, e ▸ hc⟩, e⟩⟩

theorem Shows.unique (s : C.Shows m F) (t : C.Shows n F) : m = n := Nat.eq_of_testBit_eq fun i => Bool.eq_iff_iff.2 ((s.bit i).trans (t.bit i).symm)

theorem Shows.meets (s : C.Shows m F) (t : C.Shows n G) (h : C.Sound) : meets m n = true ↔ Overlap F G := by
  simp only [meets_iff, s.bit, t.bit]
  exact ⟨fun ⟨_, a, b⟩ => ⟨_, a.2, b.2⟩, fun ⟨c, a, b⟩ => let ⟨i, lt, e⟩ := h.onto c (s.inside c a); ⟨i, ⟨lt, e ▸ a⟩, lt, e ▸ b⟩⟩

theorem gives_placements (h : C.Sound) (pieces : List Shape) (near : ∀ way ∈ rooted pieces C.game.orientation, ∀ v ∈ way, C.near v = true) :
    C.Gives (rooted pieces C.game.orientation) (Game.Placement { C.game with pieces } C.game.board.cells) := by
  have lands c way : mapped C.game.wrap (mapped (c + ·) (· ∈ way)) = C.land c way := mapped_mapped
  have moved (way : List Cell) (c root t : Cell) (e : root + t = c) : mapped (c + ·) (· ∈ way.map (· - root)) = mapped (· + t) (· ∈ way) := by
    rw [← mapped_list, mapped_mapped]; exact mapped_congr fun v => by clear lands near; cells
  refine ⟨near, fun way mem c fits => ?_, fun F c placed hc => ?_⟩
  · obtain ⟨image, listed, mem⟩ := List.mem_flatMap.1 (List.mem_eraseDups.1 mem)
    obtain ⟨root, first, e⟩ := List.mem_map.1 mem
    refine (Game.placement_iff_lays (g := { C.game with pieces })).2 ⟨_, ⟨?_, ⟨_, _, e ▸ List.mem_map_of_mem first, rfl⟩, ?_, ?_⟩, (lands ..).symm⟩
    · exact figure_eq_among ▸ ⟨image, listed, c - root, e ▸ moved _ _ _ _ (by ext <;> simp <;> omega)⟩
    · rintro _ _ ⟨v, hv, rfl⟩ ⟨w, hw, rfl⟩ e; rw [(fits v hv).2 w hw e]
    · rintro _ ⟨v, hv, rfl⟩; exact (fits v hv).1
  · obtain ⟨G, lays, rfl⟩ := (Game.placement_iff_lays (g := { C.game with pieces })).1 placed
    obtain ⟨p, hp, e⟩ := hc
    obtain ⟨i, j, copy⟩ := C.game.topology.wrap_is_copy C.game.board.width C.game.board.height p
    obtain ⟨lays, same⟩ := lays.map (g' := { C.game with pieces }) _ (fun c => c) (C.game.topology.figure_copy h.free lays.figure C.game.board.width C.game.board.height i j)
      (fun _ _ => C.game.topology.wrap_copy h.wide) (fun _ h => h) fun _ _ _ _ e => e
    have has : mapped (C.game.topology.copy C.game.board.width C.game.board.height i j) G c := ⟨p, hp, copy.symm.trans e⟩
    obtain ⟨image, listed, t, figure⟩ := figure_eq_among ▸ lays.figure
    rw [figure] at has lays same
    obtain ⟨root, first, e⟩ := has
    rw [← moved image c root t e] at lays same
    refine ⟨_, List.mem_eraseDups.2 (List.mem_flatMap.2 ⟨image, listed, List.mem_map_of_mem first⟩), fun v hv => ?_, (lands ..).symm.trans (same.trans (mapped_id _))⟩
    refine ⟨lays.inside _ ⟨v, hv, rfl⟩, fun w hw e => ?_⟩
    have := lays.oneToOne _ _ ⟨v, hv, rfl⟩ ⟨w, hw, rfl⟩ e
    simpa [Cell.ext_iff] using this

theorem gives_cells (near : C.near ⟨0, 0⟩ = true) : C.Gives [[⟨0, 0⟩]] fun F => ∃ c, C.game.board.cells c ∧ F = (c = ·) := by
  refine ⟨by simpa, by simpa [Lands] using fun c on => ⟨_, on, set_ext (by simp [land])⟩, ?_⟩
  rintro _ _ ⟨c, on, rfl⟩ rfl
  have : C.game.wrap (c + ⟨0, 0⟩) = c := by
    rw [show c + ⟨0, 0⟩ = c by ext <;> simp]
    exact C.game.topology.wrap_of_inside ⟨on.1, on.2.1, on.2.2.1, on.2.2.2.1, rfl⟩
  exact ⟨_, .head _, by simpa [Lands, this], set_ext (by simp [land, this])⟩

theorem low_iff {spots : Nat} : meets (2 ^ spots - 1) m = true ↔ ∃ j < spots, m.testBit j = true := by simp [meets_iff]

theorem mem_masks (h : C.Sound) {ways : List (List Cell)} {Q : Cells → Prop} (gives : C.Gives ways Q) :
    m ∈ masks C.spots (C.look d) ways ↔ (∃ F, Q F ∧ C.Shows (m <<< (d * C.spots)) F) ∧ ∃ j < C.spots, m.testBit j = true := by
  rw [masks, List.mem_filter, low_iff]
  refine and_congr_left fun ⟨j, lt, low⟩ => ?_
  simp only [List.mem_flatMap, List.mem_range, List.mem_filterMap, Option.ite_none_right_eq_some, Option.some.injEq, List.all_eq_true, List.forall_mem_map,
    Bool.and_eq_true, Bool.or_eq_true, bne_iff_ne, beq_iff_eq, List.foldr_map, ← Decidable.imp_iff_not_or, ne_eq]
  generalize k : d * C.spots = first
  have back {m} (h : seen first m ≠ 0) : seen first m <<< first = m := by unfold seen at h ⊢; split <;> simp_all
  have shows c way (look : Cell → Nat) (lands : C.Lands c way) (each : ∀ v ∈ way, look v <<< first = C.bits (C.game.wrap (c + v))) :
      C.Shows (way.foldr (look · ||| ·) 0 <<< first) (C.land c way) := by
    refine ⟨fun _ ⟨v, hv, e⟩ => e ▸ (lands v hv).1, fun i => ?_⟩
    have : (way.foldr (look · ||| ·) 0 <<< first).testBit i = true ↔ ∃ v ∈ way, (look v <<< first).testBit i = true := by
      clear lands each
      induction way with
      | nil => simp
      | cons v way ih => simp only [List.foldr_cons, Nat.shiftLeft_or_distrib, Nat.testBit_or, Bool.or_eq_true, ih, List.mem_cons, exists_eq_or_imp]
    rw [this]
    exact ⟨fun ⟨v, hv, bit⟩ => let ⟨_, lt, e⟩ := (h.bits ..).1 (each v hv ▸ bit); ⟨lt, v, hv, e.symm⟩,
      fun ⟨lt, v, hv, e⟩ => ⟨v, hv, each v hv ▸ (h.bits ..).2 ⟨(lands v hv).1, lt, e.symm⟩⟩⟩
  have look {spot way v} (lt : spot < C.spots) (mem : way ∈ ways) (hv : v ∈ way) :
      C.look d spot v = seen first (C.bits (C.game.wrap (C.point (first + spot) + v))) := k ▸ if_pos ⟨lt, gives.near way mem v hv⟩
  constructor
  · rintro ⟨spot, lt, way, mem, fits, rfl⟩
    have each v (hv : v ∈ way) : C.look d spot v <<< first = C.bits (C.game.wrap (C.point (first + spot) + v)) :=
      look lt mem hv ▸ back (look lt mem hv ▸ (fits v hv).1)
    have lands : C.Lands (C.point (first + spot)) way := fun v hv => by
      obtain ⟨i, bit⟩ := Nat.exists_testBit_of_ne_zero (mt (Nat.shiftLeft_eq_zero_iff (n := first)).1 (fits v hv).1)
      exact ⟨((h.bits ..).1 (each v hv ▸ bit)).1, fun w hw e => (fits v hv).2 w hw (by rw [look lt mem hv, look lt mem hw, e])⟩
    exact ⟨_, gives.only way mem _ lands, shows _ _ _ lands each⟩
  · rintro ⟨F, has, s⟩
    obtain ⟨way, mem, lands, rfl⟩ := gives.each F _ has ((s.bit (first + j)).1 (by simpa using low)).2
    have each v (hv : v ∈ way) : C.look d j v <<< first = C.bits (C.game.wrap (C.point (first + j) + v)) := by
      have late i (bit : (C.bits (C.game.wrap (C.point (first + j) + v))).testBit i = true) : first ≤ i := by
        obtain ⟨-, lt, e⟩ := (h.bits ..).1 bit
        have := (s.bit i).2 ⟨lt, v, hv, e.symm⟩
        simp at this; exact this.1
      have : C.bits (C.game.wrap (C.point (first + j) + v)) >>> first <<< first = C.bits (C.game.wrap (C.point (first + j) + v)) :=
        Nat.eq_of_testBit_eq fun i => by
          by_cases le : first ≤ i
          · simp [le]
          · simpa [le] using mt (late i) le
      rw [look lt mem hv, seen, if_pos this, this]
    refine ⟨j, lt, way, mem, fun v hv => ?_, by simpa using congrArg (· >>> first) ((shows _ _ _ lands each).unique s)⟩
    obtain ⟨i, within⟩ := h.onto _ (lands v hv).1
    have bit := each v hv ▸ (h.bits _ i).2 ⟨(lands v hv).1, within⟩
    exact ⟨fun zero => by simp [zero] at bit, fun w hw e => (lands v hv).2 w hw (within.2.symm.trans ((h.bits ..).1 (each w hw ▸ e ▸ bit)).2.2)⟩

/-- Each set of cells starts in some layer. -/
theorem starts (h : C.Sound) (inside : ∀ c, F c → C.game.board.cells c) {c : Cell} (hc : F c) :
    ∃ d < C.layers, ∃ m, C.Shows (m <<< (d * C.spots)) F ∧ ∃ j < C.spots, m.testBit j = true := by
  classical
  obtain ⟨m, bit⟩ : ∃ m : Nat, ∀ i, m.testBit i = true ↔ i < C.layers * C.spots ∧ F (C.point i) :=
    ⟨ofList ((List.range (C.layers * C.spots)).filter fun i => F (C.point i)), by simp⟩
  obtain ⟨i, lt, e⟩ := h.onto c (inside c hc)
  obtain ⟨i, hi, least⟩ := exists_least (s := fun i => m.testBit i = true) ((bit i).2 ⟨lt, e ▸ hc⟩)
  refine ⟨i / C.spots, (Nat.div_lt_iff_lt_mul h.spots).2 ((bit i).1 hi).1, m >>> (i / C.spots * C.spots), ⟨inside, fun j => .trans ?_ (bit j)⟩,
    i % C.spots, Nat.mod_lt _ h.spots, by rwa [Nat.testBit_shiftRight, Nat.div_add_mod']⟩
  by_cases le : i / C.spots * C.spots ≤ j
  · simp [le]
  · simpa [le] using mt (fun hj => Nat.le_trans (Nat.div_mul_le_self ..) (least j hj)) le

end Chart
end Cram.Strips
