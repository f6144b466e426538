import Cram.Check.Kept

/-! Sets up the computation of `Kept` for a game, and shows that it counts the packings that meet a supply and that a map keeps. -/

namespace Cram.Kept
open Bits Recount Burnside

def masks (g : Game) : List Nat := g.placements.map (image g.index)

abbrev alone (g : Game) (piece : Shape) : Game := { g with pieces := [piece] }

/-- The image of a set of cells, by their numbers. -/
def moved (g : Game) (cells : List Cell) (f : Cell → Cell) (m : Nat) : Nat :=
  image g.index ((cells.filter fun c => m.testBit (g.index c)).map f)

def counters (g : Game) (G : Graph) (supply : Supply) : List Counter := supply.map fun e =>
  let own := if e.2 = .any then [] else masks (alone g e.1)
  ⟨ofList ((List.range G.masks.size).filter fun a => own.contains (G.mask a)), e.2, 0⟩

private def orbit (f : Nat → Nat) (first : Nat) : Nat → Nat → List Nat
  | 0, _ => []
  | fuel + 1, m => m :: if f m = first then [] else orbit f first fuel (f m)

/-- The placements with the cells where their orbits start, orbit after orbit. Any order would be sound.
Rows that a seam joins are kept together. -/
def arrange (g : Game) (columns : Bool) (f : Nat → Nat) : List (Nat × Nat) :=
  let (W, H) := (g.board.width.toNat, g.board.height.toNat)
  let keyed := (masks g).eraseDups.map fun m =>
    let all := orbit f m (4 * W * H) m
    let least := all.min?.getD 0
    let ranks := (members (all.foldl (· ||| ·) 0)).map fun i =>
      if columns then i % W * H + i / W else if g.topology = .mobius ∨ g.topology = .klein then min (2 * i) (2 * (W * H - i) - 1) else i
    ([ranks.min?.getD 0, least, (all.length - all.idxOf least) % all.length], m)
  (keyed.mergeSort fun a b => (compare a.1 b.1).isLE).map fun (key, m) => (m, key.headD 0)

def first (g : Game) (G : Graph) (supply : Supply) (kind : Kind) : Case :=
  ⟨start g G (if kind matches .tilings then .tilings else .all), counters g G supply, if kind matches .maximal then G.all else 0, 0, 0, 0⟩

def setUp (g : Game) (G : Graph) (map : Nat → Nat) (f : Cell → Cell) : Bool :=
  let cells := g.board.list
  G.lists g && G.masks.toList.Nodup && (List.range G.masks.size).all fun a =>
    map a < G.masks.size && G.mask (map a) == moved g cells f (G.mask a)

/-- Whether the computation is sound, and the number of packings for each choice of sizes. -/
def tally (g : Game) (supply : Supply) (kind : Kind) (unit : Nat) (columns : Bool) (f : Cell → Cell) : Bool × ((Nat → Bool) → Nat) :=
  let move := moved g g.board.list f
  let order := (arrange g columns move).toArray
  let G := Graph.of (order.map (·.1))
  let images := G.masks.map fun m => G.masks.idxOf (move m)
  let T : Task := ⟨G, kind matches .tilings, (images.getD · 0), unit⟩
  let names := List.range G.masks.size
  let breaks := ofList (names.filter fun a => T.map a != a || order[a]?.map (·.2) != order[a + 1]?.map (·.2))
  let cases := T.run breaks names [(first g G supply kind, 1)]
  (setUp g G T.map f, fun size => T.worth size [] cases)

def Base (g : Game) (supply : Supply) : Kind → List Cells → Prop
  | .tilings => g.Sought supply .tilings
  | .maximal => g.SuppliedMaximal supply
  | .all => g.Supplied supply

variable {g : Game} {G : Graph} {supply : Supply} {kind : Kind} {f : Cell → Cell} {m n : Nat} {l l' : List Cells}

theorem Base.supplied (h : Base g supply kind l) : g.Supplied supply l := by cases kind; exact h.1; exact h.1; exact h

theorem supplied_perm (h : g.Supplied supply l) (p : l.Perm l') : g.Supplied supply l' :=
  ⟨Arena.Packing.perm (A := cellArena) h.1 p, fun e he => p.countP_eq _ ▸ h.2 e he⟩

theorem Base.perm (h : Base g supply kind l) (p : l.Perm l') : Base g supply kind l' := by
  have supplied := supplied_perm h.supplied p
  cases kind
  · exact ⟨supplied, supplied.1, fun c hc => let ⟨m, hm, has⟩ := h.2.2 c hc; ⟨m, p.subset hm, has⟩⟩
  · exact ⟨supplied, fun m more => h.2 m (supplied_perm more (p.symm.cons m))⟩
  · exact supplied

/-- Each number in the set is that of a cell of the board. -/
def OnBoard (g : Game) (m : Nat) : Prop := ∀ i, m.testBit i = true → ∃ c, g.board.cells c ∧ g.index c = i

theorem onBoard_image {cells : List Cell} (on : ∀ c ∈ cells, g.board.cells c) : OnBoard g (image g.index cells) :=
  fun _ h => let ⟨c, hc, e⟩ := testBit_image.1 h; ⟨c, on c hc, e⟩

theorem OnBoard.eq (hm : OnBoard g m) (hn : OnBoard g n) (e : g.cellsOf m = g.cellsOf n) : m = n := by
  have sub {m n i} (hm : OnBoard g m) (e : g.cellsOf m = g.cellsOf n) (h : m.testBit i = true) : n.testBit i = true := by
    obtain ⟨c, hc, rfl⟩ := hm i h
    exact (e ▸ ⟨hc, h⟩ : g.cellsOf n c).2
  exact Nat.eq_of_testBit_eq fun _ => Bool.eq_iff_iff.2 ⟨sub hm e, sub hn e.symm⟩

theorem placement_iff {cells : Cells} : g.Placement g.board.cells cells ↔ ∃ m ∈ masks g, OnBoard g m ∧ cells = g.cellsOf m := by
  have on l (hl : l ∈ g.placements) : ∀ c ∈ l, g.board.cells c := (g.placement_iff.2 ⟨l, hl, rfl⟩).2
  refine g.placement_iff.trans ⟨fun ⟨l, hl, e⟩ => ⟨_, List.mem_map_of_mem hl, onBoard_image (on l hl), e.trans (g.cellsOf_image (on l hl)).symm⟩, ?_⟩
  rintro ⟨_, mem, -, e⟩
  obtain ⟨l, hl, rfl⟩ := List.mem_map.1 mem
  exact ⟨l, hl, e.trans (g.cellsOf_image (on l hl))⟩

theorem OnBoard.placement (h : OnBoard g m) : g.Placement g.board.cells (g.cellsOf m) ↔ m ∈ masks g :=
  placement_iff.trans ⟨fun ⟨_, mem, on, e⟩ => h.eq on e ▸ mem, fun mem => ⟨m, mem, h, rfl⟩⟩

theorem OnBoard.piece (h : OnBoard g m) (piece : Shape) : (alone g piece).Placement g.board.cells (g.cellsOf m) ↔ m ∈ masks (alone g piece) :=
  OnBoard.placement (g := alone g piece) h

theorem moved_spec (into : ∀ c, g.board.cells c → g.board.cells (f c)) :
    OnBoard g (moved g g.board.list f m) ∧ g.cellsOf (moved g g.board.list f m) = imageOf f (g.cellsOf m) := by
  have on : ∀ c ∈ (g.board.list.filter fun c => m.testBit (g.index c)).map f, g.board.cells c :=
    List.forall_mem_map.2 fun c hc => into c (Shape.mem_list.1 (List.mem_filter.1 hc).1)
  exact ⟨onBoard_image on, (g.cellsOf_image on).trans (set_ext fun d => by simp [imageOf, Game.cellsOf, Shape.mem_list])⟩

theorem supplied_iff (lists : G.lists g = true) {l : List Nat} (all : ∀ a ∈ l, a < G.masks.size) :
    g.Supplied supply (l.map fun a => g.cellsOf (G.mask a)) ↔
      g.Packing (l.map fun a => g.cellsOf (G.mask a)) ∧ ∀ c ∈ counters g G supply, c.allows l = true := by
  refine and_congr_right' (Iff.trans (forall₂_congr fun e _ => ?_) List.forall_mem_map.symm)
  by_cases free : e.2 = .any
  · simp [Counter.allows, free, Stock.allows]
  · simp only [Counter.allows, free, if_false, Nat.zero_add, List.countP_map]
    refine Eq.to_iff (congrArg (e.2.allows · = true) (List.countP_congr fun a ha => ?_))
    have := OnBoard.piece (m := G.mask a) (fun _ => indexed lists) e.1
    simpa [all a ha] using this

theorem supplied_cons (lists : G.lists g = true) {l : List Nat} (all : ∀ a ∈ l, a < G.masks.size)
    (packing : g.Packing (l.map fun a => g.cellsOf (G.mask a))) {i : Nat} (hi : i < G.masks.size) :
    g.Supplied supply (g.cellsOf (G.mask i) :: l.map fun a => g.cellsOf (G.mask a)) ↔
      (∀ a ∈ l, G.conflict a i = false) ∧ ¬ RunsOut (counters g G supply) l i := by
  have model := Graph.model lists
  have named {a} : set G.all a ↔ a < G.masks.size := by simp [Bits.set]
  have apart a (ha : a ∈ l) : ¬ Overlap (g.cellsOf (G.mask i)) (g.cellsOf (G.mask a)) ↔ G.conflict a i = false := by
    rw [G.conflict_comm, ← Bool.not_eq_true]; exact not_congr (model.keeps i a (named.2 hi) (named.2 (all a ha)))
  refine (supplied_iff (l := i :: l) lists (List.forall_mem_cons.2 ⟨hi, all⟩)).trans (and_congr ⟨fun h a ha => ?_, fun h => ?_⟩ (by simp [RunsOut]))
  · exact (apart a ha).1 ((List.pairwise_cons.1 h.2).1 _ (List.mem_map_of_mem ha))
  · exact ⟨List.forall_mem_cons.2 ⟨model.mem (named.2 hi), packing.1⟩, .cons (List.forall_mem_map.2 fun a ha => (apart a ha).2 (h a ha)) packing.2⟩

theorem maximal_iff (lists : G.lists g = true) {l : List Nat} (all : ∀ a ∈ l, a < G.masks.size)
    (packing : g.Packing (l.map fun a => g.cellsOf (G.mask a))) :
    (∀ m, ¬ g.Supplied supply (m :: l.map fun a => g.cellsOf (G.mask a))) ↔
      ∀ i, i < G.masks.size → (∀ a ∈ l, G.conflict a i = false) → RunsOut (counters g G supply) l i := by
  have model := Graph.model lists
  have named {a} : set G.all a ↔ a < G.masks.size := by simp [Bits.set]
  have more i := @supplied_cons g G supply lists l all packing i
  refine ⟨fun h i hi free => Classical.byContradiction fun left => h _ ((more i hi).2 ⟨free, left⟩), fun h m supplied => ?_⟩
  obtain ⟨i, hi, rfl⟩ := (model.image m).1 (supplied.1.1 m (.head _))
  have := (more i (named.1 hi)).1 supplied
  exact this.2 (h i (named.1 hi) this.1)

theorem run_counts {map : Nat → Nat} {unit breaks : Nat} (size : Nat → Bool) (into : ∀ c, g.board.cells c → g.board.cells (f c))
    (h : setUp g G map f = true) :
    let T : Task := ⟨G, kind matches .tilings, map, unit⟩
    Counts (fun l => Base g supply kind l ∧ (∀ m ∈ l, imageOf f m ∈ l) ∧ size (unit * l.length) = true)
      (T.worth size [] (T.run breaks (List.range G.masks.size) [(first g G supply kind, 1)])) := by
  intro T
  simp only [setUp, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range, beq_iff_eq] at h
  obtain ⟨⟨lists, once⟩, images⟩ := h
  have names : set G.all = (· ∈ List.range G.masks.size) := set_ext (by simp [Bits.set])
  have different a (ha : a ∈ List.range G.masks.size) b (hb : b ∈ List.range G.masks.size)
      (e : g.cellsOf (G.mask a) = g.cellsOf (G.mask b)) : a = b := by
    have := OnBoard.eq (fun _ => indexed lists) (fun _ => indexed lists) e
    rw [List.mem_range] at ha hb
    exact (List.getElem_inj (h₀ := ha) (h₁ := hb) once).1 (by simpa [Graph.mask, ha, hb] using this)
  rw [run_sound, Task.worth, total_cons, total_nil, Nat.add_zero, Nat.one_mul]
  refine Model.counts (names ▸ Graph.model lists) List.nodup_range different (fun _ h => h.1.supplied.1)
    (fun l m p h => ⟨h.1.perm p, fun a ha => p.subset (h.2.1 a (p.symm.subset ha)), p.length_eq ▸ h.2.2⟩) fun l sub => ?_
  have all a (ha : a ∈ l) : a < G.masks.size := List.mem_range.1 (sub.subset ha)
  have closed : T.Closed 0 l ↔ ∀ m ∈ l.map fun a => g.cellsOf (G.mask a), imageOf f m ∈ l.map fun a => g.cellsOf (G.mask a) := by
    refine Iff.trans (show _ ↔ ∀ a ∈ l, map a ∈ l by simp [Task.Closed, T]) (Iff.trans (forall₂_congr fun a ha => ?_) List.forall_mem_map.symm)
    obtain ⟨named, e⟩ := images a (all a ha)
    rw [← (moved_spec into).2, ← e]
    exact ⟨List.mem_map_of_mem (f := fun a => g.cellsOf (G.mask a)), fun mem =>
      let ⟨b, hb, e⟩ := List.mem_map.1 mem; different b (sub.subset hb) _ (List.mem_range.2 named) e ▸ hb⟩
  rw [decide_eq_true_iff, Task.Completes, ← and_assoc, ← and_assoc]
  refine and_congr ?_ (and_congr closed (by simp [first, T]))
  have starts {kind} := completes_start (kind := kind) (l := l) lists fun a ha => names ▸ sub.subset ha
  have supplied := supplied_iff (supply := supply) lists all
  cases kind
  · refine (and_iff_left (by simp [Task.Blocks, first])).trans ((and_congr_left' (starts (kind := .tilings))).trans ?_)
    exact ⟨fun h => ⟨supplied.2 ⟨h.1.1, h.2⟩, h.1⟩, fun h => ⟨h.2, (supplied.1 h.1).2⟩⟩
  · refine (and_congr_left' ((and_congr_left' (starts (kind := .all))).trans supplied.symm)).trans (and_congr_right fun h => ?_)
    exact Iff.trans (by simp [Task.Blocks, first, T]) (maximal_iff lists all h.1).symm
  · exact (and_iff_left (by simp [Task.Blocks, first])).trans ((and_congr_left' (starts (kind := .all))).trans supplied.symm)

theorem tally_sound {unit : Nat} {columns : Bool} (size : Nat → Bool) (into : ∀ c, g.board.cells c → g.board.cells (f c))
    (h : (tally g supply kind unit columns f).1 = true) :
    Counts (fun l => Base g supply kind l ∧ (∀ m ∈ l, imageOf f m ∈ l) ∧ size (unit * l.length) = true) ((tally g supply kind unit columns f).2 size) :=
  run_counts size into h

end Cram.Kept
