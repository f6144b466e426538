import Cram.Check.Classes
import Cram.Strips.Chart

/-! The line of a chart counts the packings that a map keeps. Its groups are the orbits of the placements. Unproved code
sorts those of a view into slots, and `fits` checks them. A tiling must meet each cell, and a maximal packing each placement. -/

namespace Cram.Strips
open Bits Recount Kept

/-- The image of some points, under a map that does the same in each layer. -/
def turn (spots : Nat) (spot : Nat → Nat) (m : Nat) : Nat := image (fun i => i / spots * spots + spot (i % spots)) (members m)

namespace View
variable (v : View) (kind : Kind) (spots : Nat) (move : Nat → Nat)

def demands : List Item := match kind with | .tilings => v.cells | .maximal => v.items | .all => []

def line : Line :=
  let orbits := (v.items.map fun a => let orbit := iterates move (2 * spots) a.mask; v.items.filter (·.mask ∈ orbit)).eraseDups
  (List.range spots).map fun i =>
    let starts (m : Nat) := m % 2 ^ (i + 1) = 2 ^ i
    let seen (a : Item) : Item := ⟨a.mask >>> i, a.tag⟩
    ⟨(orbits.filter fun orbit => starts (orbit.foldl (· ||| ·.mask) 0)).map (·.map seen), ((v.demands kind).filter (starts ·.mask)).map seen⟩

def fits (p : Line) : Bool :=
  p.length == spots && (v.items.map (·.mask)).Nodup && p.groups.flatten.isPerm v.items && p.demands.isPerm (v.demands kind) &&
    p.groups.all fun orbit => orbit != [] && orbit.all fun a =>
      orbit.any (·.mask == move a.mask) && let images := iterates move orbit.length a.mask; orbit.all (·.mask ∈ images)

/-- Each placement has an image, and those of each limited piece come from those of one with its stock. -/
def keeps (views : List View) (supply : Supply) : Bool :=
  supply.zipIdx.all fun e' => e'.1.2 = .any || supply.zipIdx.any fun e => e.1.2 = e'.1.2 &&
    views.all fun v => v.items.all fun a => let m := move a.mask; v.items.any fun b => b.mask == m && b.tag.testBit e'.2 == a.tag.testBit e.2

end View

theorem counts_orbits {α : Type} {orbits : List (List α)} {cells : α → Cells} {f : Cells → Cells} {kind : List Cells → Prop} {counted : List α → Bool}
    (once : (orbits.flatten.map cells).Nodup) (each : ∀ l, kind l → l.Nodup ∧ ∀ m ∈ l, ∃ a ∈ orbits.flatten, cells a = m)
    (unordered : ∀ l m, l.Perm m → kind l → kind m) (some : ∀ o ∈ orbits, o ≠ []) (closed : ∀ o ∈ orbits, ∀ a ∈ o, ∃ b ∈ o, cells b = f (cells a))
    (whole : ∀ l : List Cells, (∀ m ∈ l, f m ∈ l) → ∀ o ∈ orbits, ∀ a ∈ o, cells a ∈ l → ∀ b ∈ o, cells b ∈ l)
    (means : ∀ l : List α, (∀ a ∈ l, a ∈ orbits.flatten) → (counted l = true ↔ kind (l.map cells))) :
    Counts (fun l => kind l ∧ ∀ m ∈ l, f m ∈ l) ((sublists orbits).countP (counted ·.flatten)) := by
  classical
  have mem {l : List (List α)} {m} : m ∈ l.flatten.map cells ↔ ∃ o ∈ l, ∃ a ∈ o, cells a = m := by
    simp only [List.mem_map, List.mem_flatten]; exact ⟨fun ⟨a, ⟨o, ho, ha⟩, e⟩ => ⟨o, ho, a, ha, e⟩, fun ⟨o, ho, a, ha, e⟩ => ⟨a, ⟨o, ho, ha⟩, e⟩⟩
  have flat {l m : List (List α)} (sub : l.Sublist m) : l.flatten.Sublist m.flatten := by
    induction sub with
    | slnil => exact .slnil
    | cons o _ ih => exact ih.trans (List.sublist_append_right ..)
    | cons_cons o _ ih => exact ih.append_left o
  have apart := (List.pairwise_flatten.1 (List.pairwise_map.1 once)).2
  rw [List.countP_eq_length_filter, ← List.length_map fun l : List (List α) => l.flatten.map cells]
  refine ⟨_, ⟨fun _ h => ?_, fun m h => ?_, ?_⟩, rfl⟩
  · obtain ⟨l, hl, rfl⟩ := List.mem_map.1 h
    have sub := mem_sublists.1 (List.mem_filter.1 hl).1
    refine ⟨(means _ fun _ h => (flat sub).subset h).1 (List.mem_filter.1 hl).2, fun m hm => ?_⟩
    obtain ⟨o, ho, a, ha, rfl⟩ := mem.1 hm
    exact mem.2 ⟨o, ho, closed o (sub.subset ho) a ha⟩
  · have sub := List.filter_sublist (l := orbits) (p := fun o => ∃ a ∈ o, cells a ∈ m)
    have perm := (List.perm_ext_iff_of_nodup (each m h.1).1 (((flat sub).map cells).nodup once)).2 fun F => by
      simp only [mem, List.mem_filter, decide_eq_true_eq]
      refine ⟨fun hF => ?_, fun ⟨o, ⟨ho, a, ha, has⟩, b, hb, e⟩ => e ▸ whole m h.2 o ho a ha has b hb⟩
      obtain ⟨o, ho, a, ha, e⟩ := mem.1 (List.mem_map.2 ((each m h.1).2 F hF))
      exact ⟨o, ⟨ho, a, ha, e ▸ hF⟩, a, ha, e⟩
    exact ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨mem_sublists.2 sub, (means _ fun _ h => (flat sub).subset h).2 (unordered _ _ perm h.1)⟩), perm⟩
  · have same : ∀ ⦃o⦄, o ∈ orbits → ∀ ⦃p⦄, p ∈ orbits → ∀ a ∈ o, ∀ b ∈ p, cells a = cells b → o = p :=
      List.Pairwise.forall_of_forall_of_flip (fun _ _ _ _ _ _ _ => rfl) (apart.imp fun h a ha b hb e => (h a ha b hb e).elim)
        (apart.imp fun h a ha b hb e => (h b hb a ha e.symm).elim)
    have nodup : orbits.Nodup := apart.imp_of_mem fun ho _ h e => let ⟨a, ha⟩ := List.exists_mem_of_ne_nil _ (some _ ho); h a ha a (e ▸ ha) rfl
    have sub {l m} (hl : l ∈ sublists orbits) (hm : m ∈ sublists orbits) (p : (l.flatten.map cells).Perm (m.flatten.map cells)) {o} (ho : o ∈ l) : o ∈ m :=
      have listed := (mem_sublists.1 hl).subset ho
      let ⟨a, ha⟩ := List.exists_mem_of_ne_nil _ (some _ listed)
      let ⟨_, hp, b, hb, e⟩ := mem.1 (p.subset (mem.2 ⟨o, ho, a, ha, rfl⟩))
      same ((mem_sublists.1 hm).subset hp) listed b hb a ha e ▸ hp
    exact List.pairwise_map.2 (((sublists_differ nodup).imp_of_mem (S := fun l m => ¬ (l.flatten.map cells).Perm (m.flatten.map cells))
      fun hl hm differ p => differ fun _ => ⟨sub hl hm p, sub hm hl p.symm⟩).filter _)

theorem Line.append (p q : Line) : (p ++ q).groups = p.groups ++ q.groups.map (·.map (.up p.length)) ∧ (p ++ q).demands = p.demands ++ q.demands.map (.up p.length) := by
  have zero : Item.up 0 = id := rfl
  have more k : Item.up 1 ∘ Item.up k = .up (k + 1) := funext fun a => by simp [Item.up, Nat.shiftLeft_add]
  induction p with
  | nil => simp [groups, demands, zero]
  | cons slot p ih => simp [groups, demands, ih, more]

def rules (supply : Supply) (size : Option Nat) (unit : Int) : Rules := ⟨(supply.map (·.2)).zipIdx, size, unit⟩

namespace Chart
variable (C : Chart) (supply : Supply)

/-- It can see all the pieces. -/
structure Sees : Prop extends C.Sound where
  origin : C.near ⟨0, 0⟩ = true
  pieces : ∀ pieces ∈ C.game.pieces :: supply.map ([·.1]), ∀ way ∈ rooted pieces C.game.orientation, ∀ v ∈ way, C.near v = true

/-- The map f sends each point to a spot of the same layer. -/
def Turns (f : Cell → Cell) (spot : Nat → Nat) : Prop := ∀ i < C.layers * C.spots, C.point (i / C.spots * C.spots + spot (i % C.spots)) = f (C.point i)

/-- What some part of the views has, seen from the first point. -/
def Has (part : View → List Item) (a : Item) : Prop := ∃ d < C.layers, ∃ b ∈ part (C.view supply d), b.up (d * C.spots) = a

structure Names (a : Item) : Prop where
  placement : C.game.Placement C.game.board.cells (C.cells a.mask)
  shows : C.Shows a.mask (C.cells a.mask)
  tag : ∀ e ∈ supply.zipIdx, e.1.2 ≠ .any → (a.tag.testBit e.2 = true ↔ (alone C.game e.1.1).Placement C.game.board.cells (C.cells a.mask))

variable {C supply} {a : Item} {F : Cells} {f : Cell → Cell} {spot : Nat → Nat} {kind : Kind} {d : Nat}

theorem Sees.names (h : C.Sees supply) (mem : a ∈ (C.view supply d).items) : C.Names supply (a.up (d * C.spots)) ∧ ∃ j < C.spots, a.mask.testBit j = true := by
  obtain ⟨m, listed, rfl⟩ := List.mem_map.1 mem
  obtain ⟨⟨F, placed, shows⟩, low⟩ := (mem_masks h.toSound (gives_placements h.toSound _ (h.pieces _ (.head _)))).1 (List.mem_eraseDups.1 listed)
  obtain rfl := shows.cells_eq h.toSound
  refine ⟨⟨placed, shows, fun e he limited => ?_⟩, low⟩
  have own := mem_masks (m := m) (d := d) h.toSound (gives_placements h.toSound [e.1.1]
    (h.pieces _ (.tail _ (List.mem_map_of_mem (f := fun e : Shape × Stock => [e.1]) (List.fst_mem_of_mem_zipIdx he)))))
  refine Iff.trans ?_ (own.trans ⟨fun ⟨⟨F, placed, s⟩, _⟩ => s.cells_eq h.toSound ▸ placed, fun placed => ⟨⟨_, placed, shows⟩, low⟩⟩)
  simp [Item.up, List.mem_zipIdx_iff_getElem?, List.mem_zipIdx_iff_getElem?.1 he, limited, -Option.map_eq_some_iff]

theorem Sees.named (h : C.Sees supply) (has : C.Has supply (·.items) a) : C.Names supply a := let ⟨_, _, _, mem, e⟩ := has; e ▸ (h.names mem).1

theorem Sees.each (h : C.Sees supply) (placed : C.game.Placement C.game.board.cells F) : ∃ a, C.Has supply (·.items) a ∧ C.cells a.mask = F := by
  obtain ⟨c, hc, -⟩ := placed.self
  obtain ⟨d, lt, m, shows, low⟩ := starts h.toSound placed.2 hc
  have mem := (mem_masks h.toSound (gives_placements h.toSound _ (h.pieces _ (.head _)))).2 ⟨⟨F, placed, shows⟩, low⟩
  exact ⟨_, ⟨d, lt, _, List.mem_map_of_mem (List.mem_eraseDups.2 mem), rfl⟩, shows.cells_eq h.toSound⟩

theorem Turns.cells (turns : C.Turns f spot) (pos : 0 < C.spots) {m : Nat} (shows : C.Shows (m <<< (d * C.spots)) F) :
    C.cells (turn C.spots spot m <<< (d * C.spots)) = imageOf f (C.cells (m <<< (d * C.spots))) := by
  have up m c : C.cells (m <<< (d * C.spots)) c ↔ ∃ j, m.testBit j = true ∧ C.point (j + d * C.spots) = c := by
    simp only [Chart.cells, Nat.testBit_shiftLeft, Bool.and_eq_true, decide_eq_true_eq]
    exact ⟨fun ⟨i, h, e⟩ => ⟨_, h.2, by rwa [Nat.sub_add_cancel h.1]⟩, fun ⟨j, h, e⟩ => ⟨_, by simpa, e⟩⟩
  have moved j (bit : m.testBit j = true) : C.point (j / C.spots * C.spots + spot (j % C.spots) + d * C.spots) = f (C.point (j + d * C.spots)) := by
    rw [← turns _ ((shows.bit _).1 (by simpa)).1, Nat.add_mul_div_right _ _ pos, Nat.add_mul_mod_self_right, Nat.add_mul, Nat.add_right_comm]
  refine set_ext fun c => ?_
  simp only [imageOf, up, turn, testBit_image, mem_members]
  exact ⟨fun ⟨_, ⟨j, bit, e⟩, e'⟩ => ⟨_, ⟨j, bit, rfl⟩, by rw [← moved j bit, e, e']⟩, fun ⟨_, ⟨j, bit, e⟩, e'⟩ => ⟨_, ⟨j, bit, rfl⟩, by rw [moved j bit, e, e']⟩⟩

theorem Sees.completes (h : C.Sees supply) {size : Option Nat} {unit x : Int} {demands l : List Item}
    (listed : ∀ a, a ∈ demands ↔ C.Has supply (·.demands kind) a) (named : ∀ a ∈ l, C.Names supply a) :
    (rules supply size unit).Completes demands x {} l ↔
      Base C.game supply kind (l.map (C.cells ·.mask)) ∧ size.all (l.length == ·) = true ∧ unit * l.length = x := by
  have sound := h.toSound
  have supplied (l : List Item) (named : ∀ a ∈ l, C.Names supply a) : C.game.Supplied supply (l.map (C.cells ·.mask)) ↔
      l.Pairwise (¬ meets ·.mask ·.mask = true) ∧ (rules supply size unit).allows (l.map (·.tag)) = true := by
    refine and_congr ((and_iff_right (List.forall_mem_map.2 fun a ha => (named a ha).placement)).trans
      (List.pairwise_map.trans (List.Pairwise.iff_of_mem fun ha hb => not_congr ((named _ ha).shows.meets (named _ hb).shows sound).symm))) ?_
    conv => lhs; rw [← List.zipIdx_map_fst 0 supply]
    simp only [Rules.allows, rules, List.zipIdx_map, List.all_eq_true, List.forall_mem_map, List.countP_map]
    refine forall₂_congr fun e he => ?_
    by_cases free : e.1.2 = .any
    · simp [free, Stock.allows]
    · exact Eq.to_iff (congrArg (e.1.2.allows · = true) (List.countP_congr fun a ha => by simpa using ((named a ha).tag e he free).symm))
  have none m : meets 0 m = false := by simp [meets]
  simp only [Rules.Completes, Rules.Met, none, Bool.false_eq_true, not_false_eq_true, implies_true, true_and, false_or, List.nil_append, List.length_nil,
    Nat.zero_add, Int.zero_add, listed]
  suffices Base C.game supply kind (l.map (C.cells ·.mask)) ↔ C.game.Supplied supply (l.map (C.cells ·.mask)) ∧ ∀ d, C.Has supply (·.demands kind) d →
      (∃ a ∈ l, meets a.mask d.mask = true) ∨ (rules supply size unit).allows (d.tag :: l.map (·.tag)) = false by
    rw [this, supplied l named]
    exact ⟨fun ⟨a, ⟨b, c⟩, d, e⟩ => ⟨⟨⟨a, b⟩, d⟩, c, e⟩, fun ⟨⟨⟨a, b⟩, d⟩, c, e⟩ => ⟨a, ⟨b, c⟩, d, e⟩⟩
  cases kind
  · refine and_congr_right fun own => (and_iff_right own.1).trans ?_
    have met {m c} (shows : C.Shows m (c = ·)) : (∃ F ∈ l.map (C.cells ·.mask), F c) ↔
        (∃ a ∈ l, meets a.mask m = true) ∨ (rules supply size unit).allows (0 :: l.map (·.tag)) = false := by
      have each a (ha : a ∈ l) : meets a.mask m = true ↔ C.cells a.mask c := ((named a ha).shows.meets shows sound).trans (by simp [Overlap])
      rw [Rules.allows_zero, ((supplied l named).1 own).2, or_iff_left (by simp)]
      exact ⟨fun ⟨_, mem, has⟩ => let ⟨a, ha, e⟩ := List.mem_map.1 mem; ⟨a, ha, (each a ha).2 (e ▸ has)⟩,
        fun ⟨a, ha, has⟩ => ⟨_, List.mem_map_of_mem ha, (each a ha).1 has⟩⟩
    constructor
    · rintro all _ ⟨d, -, _, mem, rfl⟩
      obtain ⟨m, listed, rfl⟩ := List.mem_map.1 mem
      obtain ⟨⟨_, ⟨c, on, rfl⟩, shows⟩, -⟩ := (mem_masks sound (gives_cells h.origin)).1 listed
      exact (met shows).1 (all c on)
    · intro all c on
      obtain ⟨d, lt, m, shows, low⟩ := starts (F := (c = ·)) sound (fun _ e => e ▸ on) rfl
      exact (met shows).2 (all _ ⟨d, lt, ⟨m, 0⟩, List.mem_map_of_mem ((mem_masks sound (gives_cells h.origin)).2 ⟨⟨_, ⟨c, on, rfl⟩, shows⟩, low⟩), rfl⟩)
  · refine and_congr_right fun own => ?_
    have more d (has : C.Has supply (·.items) d) : ¬ C.game.Supplied supply (C.cells d.mask :: l.map (C.cells ·.mask)) ↔
        (∃ a ∈ l, meets a.mask d.mask = true) ∨ (rules supply size unit).allows (d.tag :: l.map (·.tag)) = false := by
      refine (not_congr (supplied (d :: l) (List.forall_mem_cons.2 ⟨h.named has, named⟩))).trans ?_
      rw [List.pairwise_cons, and_iff_left ((supplied l named).1 own).1, Classical.not_and_iff_not_or_not]
      simp [Rules.meets_comm (d := d.mask)]
    refine ⟨fun all d has => (more d has).1 (all _), fun all F added => ?_⟩
    obtain ⟨d, has, rfl⟩ := h.each (added.1.1 F (.head _))
    exact (more d has).2 (all d has) added
  · exact (and_iff_left fun _ ⟨_, _, _, mem, _⟩ => nomatch mem).symm

theorem Sees.counts (h : C.Sees supply) (turns : C.Turns f spot) {layer : View → Line}
    (fits : ∀ d < C.layers, (C.view supply d).fits kind C.spots (turn C.spots spot) (layer (C.view supply d)) = true) (size : Option Nat) (unit x : Int) :
    Counts (fun l => (Base C.game supply kind l ∧ size.all (l.length == ·) = true ∧ unit * l.length = x) ∧ ∀ m ∈ l, imageOf f m ∈ l)
      ((rules supply size unit).ways (((List.range C.layers).map (C.view supply)).flatMap layer) x {}) ∧
    ∀ F, C.game.Placement C.game.board.cells F → C.game.Placement C.game.board.cells (imageOf f F) := by
  simp only [View.fits, Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq, List.isPerm_iff, List.all_eq_true, List.any_eq_true, bne_iff_ne] at fits
  have parts D (le : D ≤ C.layers) : let p : Line := ((List.range D).map (C.view supply)).flatMap layer; p.length = D * C.spots ∧
      p.groups = (List.range D).flatMap (fun d => (layer (C.view supply d)).groups.map (·.map (.up (d * C.spots)))) ∧
      p.demands = (List.range D).flatMap fun d => (layer (C.view supply d)).demands.map (.up (d * C.spots)) := by
    induction D with
    | zero => exact ⟨(Nat.zero_mul _).symm, rfl, rfl⟩
    | succ D ih =>
      obtain ⟨a, b, c⟩ := ih (by omega)
      simp only [List.range_succ, List.map_append, List.flatMap_append, List.map_singleton, List.flatMap_singleton, Line.append, List.length_append, a, b, c,
        (fits D le).1.1.1.1, Nat.succ_mul, and_self]
  obtain ⟨-, groups, demands⟩ := parts _ (Nat.le_refl _)
  clear parts
  generalize ((List.range C.layers).map (C.view supply)).flatMap layer = p at groups demands
  have flat : (Line.groups p).flatten = (List.range C.layers).flatMap fun d => (layer (C.view supply d)).groups.flatten.map (.up (d * C.spots)) := by
    rw [groups]; induction List.range C.layers <;> simp [*]
  have has a : a ∈ (Line.groups p).flatten ↔ C.Has supply (·.items) a := by
    simp only [flat, List.mem_flatMap, List.mem_range, List.mem_map]
    exact exists_congr fun d => and_congr_right fun lt => exists_congr fun _ => and_congr_left' (fits d lt).1.1.2.mem_iff
  have orbit o (ho : o ∈ Line.groups p) : ∃ d < C.layers, ∃ own ∈ (layer (C.view supply d)).groups, own.map (.up (d * C.spots)) = o := by
    simpa only [groups, List.mem_flatMap, List.mem_range, List.mem_map] using ho
  have names {d own a} (lt : d < C.layers) (ho : own ∈ (layer (C.view supply d)).groups) (ha : a ∈ own) :=
    (h.names ((fits d lt).1.1.2.subset (List.mem_flatten.2 ⟨own, ho, ha⟩))).1
  have closed o (ho : o ∈ Line.groups p) a (ha : a ∈ o) : ∃ b ∈ o, C.cells b.mask = imageOf f (C.cells a.mask) := by
    obtain ⟨d, lt, own, mem, rfl⟩ := orbit o ho
    obtain ⟨a, listed, rfl⟩ := List.mem_map.1 ha
    obtain ⟨b, hb, e⟩ := (((fits d lt).2 own mem).2 a listed).1
    exact ⟨_, List.mem_map_of_mem hb, (congrArg (fun m => C.cells (m <<< _)) e).trans (turns.cells h.spots (names lt mem listed).shows)⟩
  refine ⟨counts_orbits (cells := (C.cells ·.mask)) (counted := ((rules supply size unit).Completes (Line.demands p) x {} ·)) ?_ (fun l base => ?_)
    (fun l m p h => ⟨h.1.perm p, p.length_eq ▸ h.2⟩) (fun o ho => ?_) closed (fun l kept o ho _ ha first _ hb => ?_) (fun l sub => ?_), fun F placed => ?_⟩
  · refine List.pairwise_map.2 (List.Pairwise.imp_of_mem (R := (·.mask ≠ ·.mask)) (fun ha hb differ e => differ ?_) ?_)
    · exact (e ▸ (h.named ((has _).1 ha)).shows).unique (h.named ((has _).1 hb)).shows
    rw [flat, List.pairwise_flatMap]
    refine ⟨fun d hd => ?_, List.pairwise_lt_range.imp_of_mem fun {d e} hd _ lt => ?_⟩ <;> have fit := (fits d (List.mem_range.1 hd)).1.1
    · exact List.pairwise_map.2 ((List.pairwise_map.1 ((fit.2.map (·.mask)).nodup_iff.2 fit.1.2)).imp fun differ e =>
        differ (by simpa [Item.up] using congrArg (· >>> (d * C.spots)) e))
    · refine List.forall_mem_map.2 fun a ha => List.forall_mem_map.2 fun b _ same => ?_
      obtain ⟨j, low, bit⟩ := (h.names (fit.2.subset ha)).2
      have early : ¬ e * C.spots ≤ d * C.spots + j := by have := Nat.mul_le_mul_right C.spots lt; rw [Nat.succ_mul] at this; omega
      simpa [Item.up, bit, early] using congrArg (·.testBit (d * C.spots + j)) same
  · have packing := base.1.supplied.1
    exact ⟨packing.2.imp_of_mem fun ha _ apart e => apart (e ▸ (packing.1 _ ha).self),
      fun m hm => let ⟨a, listed, e⟩ := h.each (packing.1 m hm); ⟨a, (has a).2 listed, e⟩⟩
  · obtain ⟨d, lt, own, mem, rfl⟩ := orbit o ho
    simpa using ((fits d lt).2 own mem).1
  · obtain ⟨d, lt, own, mem, rfl⟩ := orbit o ho
    obtain ⟨a, listed, rfl⟩ := List.mem_map.1 ha
    obtain ⟨b, other, rfl⟩ := List.mem_map.1 hb
    have reached := (((fits d lt).2 own mem).2 a listed).2 b other
    generalize own.length = k at reached
    clear ha
    induction k generalizing a with
    | zero => simpa only [Item.up, List.mem_singleton.1 reached] using first
    | succ k ih =>
      rcases List.mem_cons.1 reached with e | reached
      · simpa only [Item.up, e] using first
      obtain ⟨c, hc, e⟩ := (((fits d lt).2 own mem).2 a listed).1
      exact ih c hc (by simp only [Item.up, e, turns.cells h.spots (names lt mem listed).shows]; exact kept _ first) (e ▸ reached)
  · rw [decide_eq_true_iff, List.length_map]
    refine h.completes (fun a => ?_) fun a ha => h.named ((has a).1 (sub a ha))
    simp only [demands, List.mem_flatMap, List.mem_range, List.mem_map]
    exact exists_congr fun d => and_congr_right fun lt => exists_congr fun _ => and_congr_left' (fits d lt).1.2.mem_iff
  · obtain ⟨a, listed, rfl⟩ := h.each placed
    obtain ⟨o, ho, ha⟩ := List.mem_flatten.1 ((has a).2 listed)
    obtain ⟨b, hb, e⟩ := closed o ho a ha
    exact e ▸ (h.named ((has b).1 (List.mem_flatten.2 ⟨o, ho, hb⟩))).placement

theorem Sees.keeps (h : C.Sees supply) (turns : C.Turns f spot) {views : List View} (listed : ∀ d < C.layers, C.view supply d ∈ views)
    (into : ∀ c, C.game.board.cells c → C.game.board.cells (f c)) (keeps : View.keeps (turn C.spots spot) views supply = true)
    (placed : ∀ F, C.game.Placement C.game.board.cells F → C.game.Placement C.game.board.cells (imageOf f F)) :
    keepsPlacements C.game supply f = true := by
  simp only [keepsPlacements, View.keeps, Bool.and_eq_true, Bool.or_eq_true, List.all_eq_true, List.any_eq_true, List.forall_mem_map, decide_eq_true_eq,
    List.contains_iff_mem, beq_iff_eq] at keeps ⊢
  have on m (mem : m ∈ Kept.masks C.game) : OnBoard C.game m :=
    let ⟨l, hl, e⟩ := List.mem_map.1 mem; e ▸ onBoard_image (C.game.placement_iff.2 ⟨l, hl, rfl⟩).2
  refine ⟨fun m mem => (moved_spec into).1.placement.1 ((moved_spec into).2 ▸ placed _ ((on m mem).placement.2 mem)), ?_⟩
  conv in (_ ∈ supply) => rw [← List.zipIdx_map_fst 0 supply]
  refine List.forall_mem_map.2 fun e' he' => Classical.or_iff_not_imp_left.2 fun limited => ?_
  obtain ⟨e, he, stock, same⟩ := (keeps e' he').resolve_left limited
  refine ⟨e.1, List.fst_mem_of_mem_zipIdx he, stock, fun m mem => Bool.eq_iff_iff.2 ?_⟩
  obtain ⟨_, ⟨d, lt, a, ha, rfl⟩, cells⟩ := h.each ((on m mem).placement.2 mem)
  obtain ⟨b, hb, image, tags⟩ := same _ (listed d lt) a ha
  rw [List.contains_iff_mem, List.contains_iff_mem, ← (moved_spec into).1.piece, ← (on m mem).piece, (moved_spec into).2, ← cells,
    ← (h.names ha).1.tag e he (stock ▸ limited)]
  exact Iff.trans (by simp only [Item.up, image, turns.cells h.spots (h.names ha).1.shows]) (((h.names hb).1.tag e' he' limited).symm.trans (Bool.eq_iff_iff.1 tags))

end Chart
end Cram.Strips
