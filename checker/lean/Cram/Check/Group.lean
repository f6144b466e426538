import Cram.Check.Supply

/-! Lists the maps that a count is up to. That they are a group, and keep the packings of a kind, is not proved once for all but checked. -/

namespace Cram.Kept
open Bits Recount Burnside

def sameImage (f h : Cell → Cell) (a b : List Cell) : Bool :=
  let other := b.map h
  a.all (other.contains <| f ·) && let own := a.map f; other.all own.contains

theorem sameImage_iff {f h : Cell → Cell} {a b : Shape} : sameImage f h a.list b.list = true ↔ imageOf f a.cells = imageOf h b.cells := by
  simp only [sameImage, Bool.and_eq_true, List.all_eq_true, List.contains_iff_mem, List.mem_map, Shape.mem_list]
  refine ⟨fun ⟨forth, back⟩ => set_ext fun d => ⟨fun ⟨c, hc, e⟩ => e ▸ forth c hc, back d⟩, fun e => ⟨fun c hc => ?_, fun d hd => ?_⟩⟩
  · exact (e ▸ ⟨c, hc, rfl⟩ : imageOf h b.cells (f c))
  · exact (e ▸ hd : imageOf f a.cells d)

theorem imageOf_id {m : Cells} : imageOf id m = m := set_ext (by simp [imageOf])

def keepsPieces (g : Game) (supply : Supply) (s : Symmetry) : Bool :=
  supply.all fun e => supply.any fun e' => e.2 = e'.2 &&
    let own := e.1.list
    let other := e'.1.list
    Symmetry.all.any fun r => g.orientation.allows r && own.any fun c => other.any fun d =>
      sameImage (fun p => s.apply ⟨p.x - c.x, p.y - c.y⟩) (fun p => r.apply ⟨p.x - d.x, p.y - d.y⟩) own other

def group (g : Game) (supply : Supply) (upTo : UpTo) : List (Cell → Cell) :=
  let far := g.board.width + g.board.height
  let shifts := (rectangle (2 * far + 1) (2 * far + 1)).list.map fun t => (⟨t.x - far, t.y - far⟩ : Cell)
  let cells := g.board.list
  (Symmetry.all.filter (keepsPieces g supply)).flatMap fun s =>
    (shifts.filter fun t => g.inGroup upTo s t && sameImage (g.frameMap s t) id cells cells).map (g.frameMap s)

/-- A map sends placements to placements, and those of each limited piece come from those of one with its stock. -/
def keepsPlacements (g : Game) (supply : Supply) (f : Cell → Cell) : Bool :=
  let all := masks g
  let move := moved g g.board.list f
  let pairs := all.map fun m => (m, move m)
  pairs.all (all.contains ·.2) && supply.all fun e' => e'.2 = .any ||
    let targets := masks (alone g e'.1)
    supply.any fun e => e.2 = e'.2 && let own := masks (alone g e.1); pairs.all fun p => targets.contains p.2 == own.contains p.1

def isGroup (g : Game) (maps : List (Cell → Cell)) : Bool :=
  let cells := g.board.list
  let tables := maps.map (cells.map ·)
  tables.contains cells && maps.all fun h => (maps.map fun f => cells.map (f ∘ h)).isPerm tables

variable {g : Game} {supply : Supply} {upTo : UpTo} {kind : Kind} {f h : Cell → Cell} {maps : List (Cell → Cell)} {l : List Cells}

theorem keepsPieces_iff {s : Symmetry} : keepsPieces g supply s = true ↔ g.KeepsPieces supply s := by
  simp only [keepsPieces, Game.KeepsPieces, List.all_eq_true, List.any_eq_true, Bool.and_eq_true, decide_eq_true_eq, sameImage_iff,
    Shape.mem_list, Symmetry.mem_all, true_and]

theorem mem_group : f ∈ group g supply upTo ↔ ∃ s t, g.inGroup upTo s t = true ∧ g.KeepsPieces supply s ∧
    imageOf (g.frameMap s t) g.board.cells = g.board.cells ∧ g.frameMap s t = f := by
  simp only [group, List.mem_flatMap, List.mem_filter, List.mem_map, Symmetry.mem_all, true_and, keepsPieces_iff, Bool.and_eq_true, sameImage_iff, imageOf_id]
  refine ⟨fun ⟨s, keeps, t, ⟨_, named, board⟩, e⟩ => ⟨s, t, named, keeps, board, e⟩, fun ⟨s, t, named, keeps, board, e⟩ => ⟨s, keeps, t, ⟨?_, named, board⟩, e⟩⟩
  have near := (of_decide_eq_true named).2.2.1
  generalize g.board.width + g.board.height = far at near
  exact ⟨⟨t.x + far, t.y + far⟩, Shape.mem_list.2 (by simp only [Shape.cells, rectangle, and_true]; omega), by simp⟩

theorem joins_eq : g.Joins supply upTo = Related (group g supply upTo) := funext fun _ => set_ext fun _ =>
  ⟨fun ⟨s, t, named, keeps, board, p⟩ => ⟨_, mem_group.2 ⟨s, t, named, keeps, board, rfl⟩, p⟩,
    fun ⟨_, mem, p⟩ => let ⟨s, t, named, keeps, board, e⟩ := mem_group.1 mem; ⟨s, t, named, keeps, board, e ▸ p⟩⟩

theorem into_of_onto (onto : imageOf f g.board.cells = g.board.cells) (c : Cell) (hc : g.board.cells c) : g.board.cells (f c) :=
  onto ▸ ⟨c, hc, rfl⟩

theorem act_act : act f (act h l) = act (f ∘ h) l := by
  rw [act, act, List.map_map]
  exact List.map_congr_left fun m _ => set_ext fun d => ⟨fun ⟨_, ⟨c, hc, e⟩, e'⟩ => ⟨c, hc, (congrArg f e).trans e'⟩, fun ⟨c, hc, e⟩ => ⟨_, ⟨c, hc, rfl⟩, e⟩⟩

/-- What a map does to a packing depends only on its table. -/
theorem by_table (packing : g.Packing l) : ∃ F : List Cell → List Cells, ∀ f, act f l = F (g.board.list.map f) := by
  refine ⟨fun table => l.map fun m d => ∃ p ∈ g.board.list.zip table, m p.1 ∧ p.2 = d, fun f => List.map_congr_left fun m hm => set_ext fun d => ?_⟩
  rw [show g.board.list.zip (g.board.list.map f) = g.board.list.map fun c => (c, f c) by induction g.board.list <;> simp [*]]
  refine ⟨fun ⟨c, hc, e⟩ => ⟨_, List.mem_map_of_mem (Shape.mem_list.2 ((packing.1 m hm).2 c hc)), hc, e⟩, fun ⟨_, mem, has⟩ => ?_⟩
  obtain ⟨c, -, rfl⟩ := List.mem_map.1 mem
  exact ⟨c, has⟩

theorem act_same (packing : g.Packing l) (same : g.board.list.map f = g.board.list) : act f l = l := by
  obtain ⟨F, table⟩ := by_table packing
  rw [table, same, ← List.map_id g.board.list, ← table]
  exact (List.map_congr_left fun _ _ => imageOf_id).trans l.map_id

theorem supplied_act (into : ∀ c, g.board.cells c → g.board.cells (f c)) (undone : g.board.list.map (h ∘ f) = g.board.list)
    (keeps : keepsPlacements g supply f = true) (supplied : g.Supplied supply l) : g.Supplied supply (act f l) := by
  simp only [keepsPlacements, Bool.and_eq_true, Bool.or_eq_true, List.all_eq_true, List.any_eq_true, List.forall_mem_map, decide_eq_true_eq,
    List.contains_iff_mem, beq_iff_eq] at keeps
  have back c (hc : g.board.cells c) : h (f c) = c := List.map_inj_left.1 (undone.trans (List.map_id _).symm) c (Shape.mem_list.2 hc)
  refine ⟨⟨List.forall_mem_map.2 fun m hm => ?_, List.pairwise_map.2 (supplied.1.2.imp_of_mem ?_)⟩, fun e' he' => ?_⟩
  · obtain ⟨n, mem, -, rfl⟩ := placement_iff.1 (supplied.1.1 m hm)
    exact (moved_spec into).2 ▸ (moved_spec into).1.placement.2 (keeps.1 n mem)
  · rintro a b ha hb apart ⟨_, ⟨c, hc, rfl⟩, d, hd, e⟩
    have : d = c := by rw [← back d ((supplied.1.1 b hb).2 d hd), e, back c ((supplied.1.1 a ha).2 c hc)]
    exact apart ⟨c, hc, this ▸ hd⟩
  · obtain free | ⟨e, he, stock, same⟩ := keeps.2 e' he'
    · rw [free]; rfl
    rw [← stock, ← supplied.2 e he, act, List.countP_map]
    refine congrArg _ (List.countP_congr fun m hm => ?_)
    obtain ⟨n, mem, on, rfl⟩ := placement_iff.1 (supplied.1.1 m hm)
    simp only [Function.comp, decide_eq_true_eq]
    rw [← (moved_spec into).2]
    exact ((moved_spec into).1.piece _).trans (Iff.trans (by rw [← List.contains_iff_mem, same n mem, List.contains_iff_mem]) (on.piece _).symm)

theorem acts (size : Nat → Bool) (onto : ∀ f ∈ maps, imageOf f g.board.cells = g.board.cells) (group : isGroup g maps = true)
    (keeps : ∀ f ∈ maps, keepsPlacements g supply f = true) : Acts maps fun l => Base g supply kind l ∧ size l.length = true := by
  simp only [isGroup, Bool.and_eq_true, List.contains_iff_mem, List.all_eq_true, List.isPerm_iff] at group
  have inverse f (hf : f ∈ maps) := List.mem_map.1 ((group.2 f hf).symm.subset group.1)
  have supplied f (hf : f ∈ maps) {l} (h : g.Supplied supply l) : g.Supplied supply (act f l) :=
    let ⟨_, _, undone⟩ := inverse f hf; supplied_act (into_of_onto (onto f hf)) undone (keeps f hf) h
  refine ⟨fun f hf l ⟨base, sized⟩ => ⟨?_, by rwa [act, List.length_map]⟩, ?_, fun h hh l base => ?_⟩
  · have own := supplied f hf base.supplied
    cases kind
    · refine ⟨own, own.1, fun d hd => ?_⟩
      obtain ⟨c, hc, e⟩ : imageOf f g.board.cells d := (onto f hf).symm ▸ hd
      obtain ⟨m, hm, has⟩ := base.2.2 c hc
      exact ⟨_, List.mem_map_of_mem hm, c, has, e⟩
    · obtain ⟨h, hh, undone⟩ := inverse f hf
      refine ⟨own, fun m more => base.2 (imageOf h m) ?_⟩
      have : g.Supplied supply (imageOf h m :: act h (act f l)) := supplied h hh more
      rwa [act_act, act_same base.1.1 undone] at this
    · exact own
  · exact let ⟨e, mem, same⟩ := List.mem_map.1 group.1; ⟨e, mem, fun l base => act_same base.1.supplied.1 same⟩
  · obtain ⟨F, table⟩ := by_table base.1.supplied.1
    simp only [act_act]
    simpa only [table, List.map_map, Function.comp_def] using (group.2 h hh).map F

theorem kept_iff (packing : g.Packing (act f l)) : (∀ m ∈ l, imageOf f m ∈ l) ↔ (act f l).Perm l := by
  classical
  have perm (a b : List Cells) (once : a.Nodup) (sub : ∀ m ∈ a, m ∈ b) (long : a.length = b.length) : a.Perm b := by
    induction a generalizing b with
    | nil => exact .of_eq (List.eq_nil_of_length_eq_zero long.symm).symm
    | cons m a ih =>
      obtain ⟨new, once⟩ := List.nodup_cons.1 once
      obtain ⟨mem, sub⟩ := List.forall_mem_cons.1 sub
      have p := List.perm_cons_erase mem
      refine ((ih _ once (fun n hn => ?_) (by simpa only [List.length_cons, Nat.add_right_cancel_iff] using long.trans p.length_eq)).cons m).trans p.symm
      exact (List.mem_erase_of_ne fun e : n = m => new (e ▸ hn)).2 (sub n hn)
  refine ⟨fun h => perm _ _ (packing.2.imp_of_mem fun {a b} ha _ apart e => ?_) (List.forall_mem_map.2 h) (l.length_map _),
    fun p m hm => p.subset (List.mem_map_of_mem hm)⟩
  exact apart (e ▸ (packing.1 a ha).self)

end Cram.Kept
