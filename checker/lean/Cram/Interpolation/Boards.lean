import Cram.Interpolation.Packings
import Cram.Theory.Gluing

/-! The placements of a rectangle, taken column by column, lie along a line or a ring. So with its height
fixed, the number of packings of k pieces is a polynomial in its width. -/

namespace Cram.Interpolation

def wrapped (glued : Bool) (W x : Int) : Int := if glued then x % W else x

/-- The placements of a rectangle whose axes are wrapped by u and v. -/
def Laid (figure : Cells → Prop) (u v : Int → Int) (W H : Int) (m : Cells) : Prop :=
  ∃ F, figure F ∧ (∃ c, F c) ∧ (∀ c d, F c → F d → u c.x = u d.x → v c.y = v d.y → c = d) ∧
    (∀ c, F c → (0 ≤ u c.x ∧ u c.x < W) ∧ 0 ≤ v c.y ∧ v c.y < H) ∧ m = mapped (fun c => ⟨u c.x, v c.y⟩) F

/-- Figures may lie anywhere, and have at most d + 1 columns. -/
structure Narrow (figure : Cells → Prop) (d : Nat) : Prop where
  shift : ∀ F (x : Int), figure F → figure fun c => F ⟨c.x + x, c.y⟩
  width : ∀ F c c', figure F → F c → F c' → c.x - c'.x ≤ d

/-- A kind of placement is one that starts in column 0, with only its rows wrapped. -/
def Kind (figure : Cells → Prop) (v : Int → Int) (H : Int) (kind : Cells) : Prop :=
  ∃ F, figure F ∧ (∃ y, F ⟨0, y⟩) ∧ (∀ c d, F c → F d → c.x = d.x → v c.y = v d.y → c = d) ∧
    (∀ c, F c → 0 ≤ c.x ∧ 0 ≤ v c.y ∧ v c.y < H) ∧ kind = mapped (fun c => ⟨c.x, v c.y⟩) F

def put (u : Int → Int) (kind : Cells) (x : Int) : Cells := mapped (fun c => ⟨u (c.x + x), c.y⟩) kind

variable {figure : Cells → Prop} {u v : Int → Int} {W H : Int} {d : Nat} {kind m : Cells} {glued : Bool}

theorem Kind.start (h : Kind figure v H kind) : ∃ y, kind ⟨0, y⟩ := by
  obtain ⟨F, -, ⟨y, hy⟩, -, -, rfl⟩ := h; exact ⟨_, _, hy, rfl⟩

theorem Kind.inside (narrow : Narrow figure d) (h : Kind figure v H kind) {c : Cell} (hc : kind c) : 0 ≤ c.x ∧ c.x ≤ d ∧ 0 ≤ c.y ∧ c.y < H := by
  obtain ⟨F, is, ⟨y, hy⟩, -, inside, rfl⟩ := h
  obtain ⟨c, hc, rfl⟩ := hc
  have := inside c hc; have := narrow.width F _ _ is hc hy
  dsimp only at *; omega

theorem Narrow.kinds (narrow : Narrow figure d) (v : Int → Int) (H : Int) : ∃ kinds : List Cells, kinds.Nodup ∧ ∀ kind, kind ∈ kinds ↔ Kind figure v H kind := by
  classical
  have once (l : List Cells) : ∃ kinds : List Cells, kinds.Nodup ∧ ∀ kind, kind ∈ kinds ↔ kind ∈ l ∧ Kind figure v H kind := by
    induction l with
    | nil => exact ⟨[], .nil, by simp⟩
    | cons a l ih =>
      obtain ⟨kinds, nodup, h⟩ := ih
      by_cases new : a ∉ kinds ∧ Kind figure v H a
      · exact ⟨a :: kinds, List.nodup_cons.2 ⟨new.1, nodup⟩, by grind⟩
      · exact ⟨kinds, nodup, by grind⟩
  obtain ⟨kinds, nodup, h⟩ := once ((sublists (rectangle (d + 1) H).list).map fun l => (· ∈ l))
  refine ⟨kinds, nodup, fun kind => (h kind).trans (and_iff_right_of_imp fun is => List.mem_map.2 ?_)⟩
  refine ⟨_, mem_sublists.2 (List.filter_sublist (p := fun c => kind c)), set_ext fun c => ?_⟩
  simp only [List.mem_filter, Shape.mem_list, rectangle_cells, decide_eq_true_eq]
  exact and_iff_right_of_imp fun hc => by have := is.inside narrow hc; omega

theorem Narrow.laid_iff (narrow : Narrow figure d) (apart : ∀ x y : Int, x - y ≤ d → y - x ≤ d → u x = u y → x = y) :
    Laid figure u v W H m ↔ ∃ kind x, Kind figure v H kind ∧ (∀ c, kind c → 0 ≤ u (c.x + x) ∧ u (c.x + x) < W) ∧ m = put u kind x := by
  have image (F : Cells) (x : Int) :
      put u (mapped (fun c => ⟨c.x, v c.y⟩) fun c => F ⟨c.x + x, c.y⟩) x = mapped (fun c => ⟨u c.x, v c.y⟩) F := by
    rw [put, mapped_mapped]
    exact set_ext fun p => ⟨fun ⟨c, hc, e⟩ => ⟨_, hc, e⟩, fun ⟨c, hc, e⟩ => ⟨⟨c.x - x, c.y⟩, by simpa using hc, by simpa using e⟩⟩
  constructor
  · rintro ⟨F, is, ⟨c, hc⟩, oneToOne, inside, rfl⟩
    have above p (hp : F p) : c.x - d ≤ p.x := by have := narrow.width F _ _ is hc hp; omega
    obtain ⟨n, ⟨first, hfirst, e⟩, least⟩ := exists_least (s := fun n => ∃ p, F p ∧ (p.x - (c.x - d)).toNat = n) ⟨c, hc, rfl⟩
    refine ⟨_, first.x, ⟨_, narrow.shift F first.x is, ⟨first.y, by simpa using hfirst⟩, fun p q hp hq x y => ?_, fun p hp => ?_, rfl⟩, ?_, (image ..).symm⟩
    · exact Cell.ext x (Cell.mk.inj (oneToOne _ _ hp hq (by rw [x]) y)).2
    · have := least _ ⟨_, hp, rfl⟩; have := above _ hp; have := above _ hfirst
      exact ⟨by dsimp only at *; omega, (inside _ hp).2⟩
    · rintro _ ⟨p, hp, rfl⟩; exact (inside _ hp).1
  · rintro ⟨_, x, ⟨F, is, ⟨y, hy⟩, oneToOne, inside, rfl⟩, across, rfl⟩
    refine ⟨_, narrow.shift F (-x) is, ⟨⟨x, y⟩, by simpa [Int.add_right_neg] using hy⟩, fun p q hp hq e e' => ?_, fun p hp => ?_, ?_⟩
    · have := narrow.width F _ _ is hp hq; have := narrow.width F _ _ is hq hp
      have same := apart p.x q.x (by dsimp only at *; omega) (by dsimp only at *; omega) e
      exact Cell.ext same (Cell.mk.inj (oneToOne _ _ hp hq (by rw [same]) e')).2
    · exact ⟨by simpa [Int.neg_add_cancel_right] using across _ ⟨_, hp, rfl⟩, (inside _ hp).2⟩
    · rw [← image _ x]; simp only [Int.add_neg_cancel_right]

/-- Two columns that are less than two turns apart wrap to one if they are a turn apart, or none. -/
theorem wrapped_eq {x y : Int} (near : glued = true → -W < x - y ∧ x - y < 2 * W) :
    wrapped glued W x = wrapped glued W y ↔ x = y ∨ glued = true ∧ x = y + W := by
  cases glued
  · simp [wrapped]
  obtain ⟨low, high⟩ := near rfl
  simp only [wrapped, if_true, true_and]
  refine ⟨fun h => ?_, by rintro (rfl | rfl) <;> simp⟩
  obtain ⟨i, e⟩ := Int.dvd_of_emod_eq_zero (Int.emod_eq_emod_iff_emod_sub_eq_zero.1 h)
  have := Int.lt_of_mul_lt_mul_left (a := W) (b := -1) (c := i) (by omega) (by omega)
  have := Int.lt_of_mul_lt_mul_left (a := W) (b := i) (c := 2) (by omega) (by omega)
  obtain rfl | rfl : i = 0 ∨ i = 1 := by omega
  all_goals omega

/-- The second kind, x columns to the right of the first, shares a cell with it. -/
def Meets (d : Nat) (a b : Cells) (x : Int) : Prop := (-d ≤ x ∧ x ≤ d) ∧ ∃ p q, a p ∧ b q ∧ p.y = q.y ∧ p.x = q.x + x

/-- A kind that starts at x, counted from the right edge, stays on the board. -/
def Fits (glued : Bool) (d : Nat) (kind : Cells) (x : Int) : Prop := (glued = true ∨ x < -d) ∨ ∀ c, kind c → c.x + x < 0

theorem Narrow.pair (narrow : Narrow figure d) {W : Nat} (long : glued = true → 2 * d < W) {a b : Cells × Nat}
    (ha : Kind figure v H a.1) (hb : Kind figure v H b.1) (order : b.2 ≤ a.2) (lt : a.2 < W) :
    (put (wrapped glued W) a.1 a.2 = put (wrapped glued W) b.1 b.2 → a = b) ∧
      (rivals (Meets d) glued W a b ↔ Overlap (put (wrapped glued W) a.1 a.2) (put (wrapped glued W) b.1 b.2)) := by
  have meet {p q} (hp : a.1 p) (hq : b.1 q) := wrapped_eq (glued := glued) (W := W) (x := p.x + a.2) (y := q.x + b.2) fun g => by
    have := long g; have := ha.inside narrow hp; have := hb.inside narrow hq; omega
  have bounds {p q} (hp : a.1 p) (hq : b.1 q) : 0 ≤ p.x ∧ p.x ≤ d ∧ 0 ≤ q.x ∧ q.x ≤ d := by
    have := ha.inside narrow hp; have := hb.inside narrow hq; omega
  refine ⟨fun same => ?_, ?_, ?_⟩
  · have forth {p} (hp : a.1 p) : ∃ q, b.1 q ∧ q.y = p.y ∧ (p.x + a.2 = q.x + b.2 ∨ 2 * d < W ∧ p.x + a.2 = q.x + b.2 + W) :=
      let ⟨q, hq, e⟩ := (same ▸ ⟨p, hp, rfl⟩ : put (wrapped glued W) b.1 b.2 ⟨wrapped glued W (p.x + a.2), p.y⟩)
      ⟨q, hq, (Cell.mk.inj e).2, ((meet hp hq).1 (Cell.mk.inj e).1.symm).imp_right (.imp_left long)⟩
    have back {q} (hq : b.1 q) : ∃ p, a.1 p ∧ p.y = q.y ∧ (p.x + a.2 = q.x + b.2 ∨ 2 * d < W ∧ p.x + a.2 = q.x + b.2 + W) :=
      let ⟨p, hp, e⟩ := (same ▸ ⟨q, hq, rfl⟩ : put (wrapped glued W) a.1 a.2 ⟨wrapped glued W (q.x + b.2), q.y⟩)
      ⟨p, hp, (Cell.mk.inj e).2, ((meet hp hq).1 (Cell.mk.inj e).1).imp_right (.imp_left long)⟩
    have start : a.2 = b.2 := by
      obtain ⟨_, first⟩ := ha.start; obtain ⟨_, second⟩ := hb.start
      obtain ⟨q, hq, -, e⟩ := forth first; obtain ⟨p, hp, -, e'⟩ := back second
      have := bounds hp hq; dsimp only at e e'; omega
    refine Prod.ext (set_ext fun c => ⟨fun hp => ?_, fun hq => ?_⟩) start
    · obtain ⟨q, hq, y, x⟩ := forth hp; have := bounds hp hq; exact Cell.ext (x := q) (y := c) (by omega) y ▸ hq
    · obtain ⟨p, hp, y, x⟩ := back hq; have := bounds hp hq; exact Cell.ext (x := p) (y := c) (by omega) y ▸ hp
  · rintro (⟨-, p, q, hp, hq, y, x⟩ | ⟨g, -, p, q, hp, hq, y, x⟩)
    · exact ⟨_, ⟨p, hp, rfl⟩, q, hq, Cell.ext ((meet hp hq).2 (.inl (by omega))).symm y.symm⟩
    · exact ⟨_, ⟨p, hp, rfl⟩, q, hq, Cell.ext ((meet hp hq).2 (.inr ⟨g, by omega⟩)).symm y.symm⟩
  · rintro ⟨_, ⟨p, hp, rfl⟩, q, hq, e⟩
    have := bounds hp hq
    obtain ⟨x, y⟩ := Cell.mk.inj e
    exact ((meet hp hq).1 x.symm).imp (fun _ => ⟨by omega, p, q, hp, hq, y.symm, by omega⟩)
      (.imp_right fun _ => ⟨by omega, p, q, hp, hq, y.symm, by omega⟩)

theorem Narrow.laid_iff_fits (narrow : Narrow figure d) {W : Nat} (long : glued = true → 2 * d < W) :
    Laid figure (wrapped glued W) v W H m ↔
      ∃ a : Cells × Nat, (Kind figure v H a.1 ∧ a.2 < W) ∧ Fits glued d a.1 (a.2 - W) ∧ m = put (wrapped glued W) a.1 a.2 := by
  rw [narrow.laid_iff fun x y _ _ e => ((wrapped_eq fun g => by have := long g; omega).1 e).resolve_right fun h => by have := long h.1; omega]
  cases glued <;> simp only [Fits, wrapped, Bool.false_eq_true, if_false, if_true, false_or, true_or, true_and]
  · refine ⟨fun ⟨kind, x, is, inside, e⟩ => ?_, fun ⟨a, is, fits, e⟩ => ⟨a.1, a.2, is.1, fun c hc => ?_, e⟩⟩
    · obtain ⟨y, first⟩ := is.start
      have := inside _ first
      obtain ⟨x, rfl⟩ := Int.eq_ofNat_of_zero_le (a := x) (by dsimp only at this; omega)
      exact ⟨(kind, x), ⟨is, by dsimp only at this ⊢; omega⟩, .inr fun c hc => by have := inside c hc; dsimp only; omega, e⟩
    · have := is.1.inside narrow hc; have := fits.imp_right (· c hc); omega
  have range (x : Int) : 0 ≤ x % W ∧ x % W < W := by have := long rfl; exact ⟨Int.emod_nonneg _ (by omega), Int.emod_lt_of_pos _ (by omega)⟩
  refine ⟨fun ⟨kind, x, is, _, e⟩ => ?_, fun ⟨a, is, e⟩ => ⟨a.1, a.2, is.1, fun _ _ => range _, e⟩⟩
  exact ⟨(kind, (x % W).toNat), ⟨is, by have := range x; dsimp only; omega⟩, e.trans (mapped_congr fun c => by
    simp only [wrapped, if_true, Int.toNat_of_nonneg (range x).1, Int.add_emod_emod])⟩

theorem Narrow.below (narrow : Narrow figure d) (glued : Bool) (v : Int → Int) (H : Int) (k : Nat) :
    Below (k + 1) fun n => let W : Nat := threshold glued d k + n; count (Sized (Laid figure (wrapped glued W) v W H) k) := by
  obtain ⟨kinds, nodup, listed⟩ := narrow.kinds v H
  refine (picks_below (kinds := kinds) (C := Meets d) (A := Fits glued d) (fun _ _ _ => And.left) glued (fun _ _ => .inl) (Nat.le_refl _)).congr fun n => ?_
  have long : glued = true → 2 * d < threshold glued d k + n := by
    rintro rfl; have := Nat.mul_le_mul_right d (Nat.le_max_right k 2); simp only [threshold, if_true]; omega
  generalize threshold glued d k + n = W at long
  have sorted n : (line kinds n).Pairwise fun a b => a ≠ b ∧ b.2 ≤ a.2 := by
    induction n with
    | zero => exact .nil
    | succ n ih =>
      refine List.pairwise_append.2 ⟨List.pairwise_map.2 (nodup.imp (by simp)), ih, List.forall_mem_map.2 fun _ _ b hb => ?_⟩
      have := (mem_line.1 hb).2; grind
  have kind {a} (h : a ∈ line kinds W) := (listed _).1 (mem_line.1 h).1
  obtain ⟨n, counts, e⟩ := counts_picks (P := Laid figure (wrapped glued W) v W H) (k := k) (conflict := rivals (Meets d) glued W)
    (cells := fun a => put (wrapped glued W) a.1 a.2) (l := line kinds W)
    (fun a ha => let ⟨_, first⟩ := (kind ha).start; ⟨_, ⟨_, first, rfl⟩, _, first, rfl⟩)
    ((sorted W).imp_of_mem fun ha hb h => (narrow.pair long (kind ha) (kind hb) h.2 (mem_line.1 ha).2).imp_left (mt · h.1))
    (fun a => Fits glued d a.1 (a.2 - W)) fun m => by simp only [narrow.laid_iff_fits long, mem_line, listed]
  rw [e, ← counts.count_eq]

theorem count_laid_exchanged {k : Nat} :
    count (Sized (Laid (fun F => figure (exchanged F)) v u H W) k) = count (Sized (Laid figure u v W H) k) := by
  have forth {figure u v W H m} : Laid figure u v W H m → Laid (fun F => figure (exchanged F)) v u H W (exchanged m) := by
    rintro ⟨F, is, ⟨c, hc⟩, oneToOne, inside, rfl⟩
    refine ⟨exchanged F, is, ⟨⟨c.y, c.x⟩, hc⟩, fun p q hp hq y x => ?_, fun p hp => (inside _ hp).symm, set_ext fun p => ?_⟩
    · exact let ⟨y, x⟩ := Cell.mk.inj (oneToOne _ _ hp hq x y); Cell.ext x y
    · constructor <;> exact fun ⟨c, hc, e⟩ => ⟨⟨c.y, c.x⟩, hc, Cell.ext (congrArg Cell.y e) (congrArg Cell.x e)⟩
  rw [← count_exchanged (P := Laid figure u v W H)]
  exact congrArg (fun P => count (Sized P k)) (set_ext fun m => ⟨forth, forth⟩)

/-- The number of packings of k pieces of a game, on a rectangle. -/
noncomputable def number (g : Game) (k : Nat) (W H : Int) : Nat := count fun packing => (g.on W H).Packing packing ∧ packing.length = k

theorem number_eq {g : Game} (flat : g.topology.flips = false) (k : Nat) : number g k W H =
    count (Sized (Laid (Figure g.pieces g.orientation) (wrapped g.topology.gluesX W) (wrapped g.topology.gluesY H) W H) k) := by
  have wrap : (g.on W H).wrap = fun c => ⟨wrapped g.topology.gluesX W c.x, wrapped g.topology.gluesY H c.y⟩ := by
    funext c; simp only [Game.wrap]; generalize g.topology = t at flat; cases t <;> first | rfl | contradiction
  refine congrArg (fun P => count (Sized P k)) (set_ext fun m => (Game.placement_iff_lays (g := g.on W H)).trans (exists_congr fun F => ?_))
  refine ⟨fun ⟨⟨is, cell, oneToOne, inside⟩, e⟩ => ⟨is, cell, ?_⟩, fun ⟨is, cell, oneToOne, inside, e⟩ => ⟨⟨is, cell, ?_, ?_⟩, wrap ▸ e⟩⟩
  · simp only [wrap, rectangle_cells, Cell.mk.injEq, and_imp, and_assoc] at oneToOne inside e ⊢; exact ⟨oneToOne, inside, e⟩
  · simpa only [wrap, Cell.mk.injEq, and_imp] using oneToOne
  · simpa only [wrap, rectangle_cells, and_assoc] using inside

end Cram.Interpolation
