import Cram.Density.Limit
import Cram.Stretch.Witness
import Cram.Traces.Plane

/-! A packing that repeats, with no skew, packs large tori. A square board does as well as a torus that is a
little larger, but for the pieces near its edge. -/

namespace Cram.Density.Witness
open Stretch

/-- The cells of a W × H frame, but for an m × m square that is r from its top and its left. -/
private def border (W H r m : Nat) : List Cell :=
  box ⟨0, 0⟩ W r ++ box ⟨0, 0⟩ r H ++ box ⟨0, r + m⟩ W (H - m) ++ box ⟨r + m, 0⟩ (W - m) H

private theorem border_length {W H r m K : Nat} (wide : W ≤ m + K) (high : H ≤ m + K) (near : r ≤ K) : (border W H r m).length ≤ 4 * K * (m + K) := by
  have length corner w h : (box corner w h).length = h * w := by simp [box, run, List.length_flatMap, Function.comp_def, List.map_const']
  have := Nat.mul_le_mul near wide; have := Nat.mul_le_mul high near
  have := Nat.mul_le_mul (show H - m ≤ K by omega) wide; have := Nat.mul_le_mul high (show W - m ≤ K by omega)
  simp only [border, List.length_append, length]; grind

variable {g : Game} {ways : List (List Cell)} {clumsy : Bool} {r m W H : Nat}

abbrev torus (g : Game) : Game := { g with topology := .torus }

private theorem from_torus (plane : g.topology = .plane) (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 r c) (wide : m + 2 * r ≤ W) (high : m + 2 * r ≤ H)
    (glued : Straight ((torus g).on W H) ways) (flat : Straight (g.on (m + 2 * r : Nat) (m + 2 * r : Nat)) ways) :
    unit clumsy * (g.on (m + 2 * r : Nat) (m + 2 * r : Nat)).number clumsy ≤ unit clumsy * ((torus g).on W H).number clumsy + (border W H r m).length := by
  classical
  generalize side : m + 2 * r = n at wide high flat
  let T := (torus g).on W H
  let P := g.on n n
  obtain ⟨l, solves, cost⟩ := (glued.model.cost_le clumsy _).1 (Int.le_refl _)
  have larger {c} (h : P.board.cells c) : T.board.cells c := by simp only [P, T, rectangle_cells] at h ⊢; omega
  have fixed {c} (h : P.board.cells c) : T.wrap c = c := Topology.wrap_of_inside _ (larger h)
  have inside {a} (on : Lying.On P ways a) := (Traces.legal_plane plane).1 on.2.2
  have same {a} (on : Lying.On P ways a) : lift T a.place a.way = lift P a.place a.way :=
    set_ext fun c => exists_congr fun d => and_congr_right fun hd => by rw [fixed (inside on d hd), Traces.wrap_plane plane]
  -- A piece of the torus that is not on the board has only cells of the border.
  have edge {a} (ha : a ∈ l) (off : ¬ Lying.On P ways a) {c} (hc : lift T a.place a.way c) : c ∈ border W H r m := by
    obtain ⟨d, hd, rfl⟩ := hc
    obtain ⟨hw, place, legal⟩ := solves.1.1 a ha
    have frame := rectangle_cells.1 (legal d hd).1
    have place := rectangle_cells.1 place
    have near := small _ hw d hd
    have wraps {x N : Int} (low : 0 ≤ x) (high : x < N + r) (long : r ≤ N) : x % N = x ∨ x % N < r := by
      by_cases lt : x < N
      · exact .inl (Int.emod_eq_of_lt low lt)
      · rw [← Int.sub_emod_right, Int.emod_eq_of_lt] <;> omega
    have across := wraps (x := a.place.x + d.x) (N := W) (by omega) (by omega) (by omega)
    have down := wraps (x := a.place.y + d.y) (N := H) (by omega) (by omega) (by omega)
    simp only [border, List.mem_append, mem_box, T, Game.wrap, Topology.wrap, rectangle, Cell.add_x, Cell.add_y] at frame ⊢
    generalize (a.place.x + d.x) % W = x, (a.place.y + d.y) % H = y at frame across down
    refine Classical.byContradiction fun out => off ⟨hw, rectangle_cells.2 (by omega), (Traces.legal_plane plane).2 fun e he => ?_⟩
    have := small _ hw e he
    simp only [rectangle_cells, Cell.add_x, Cell.add_y]; omega
  have few {G : Game} {k : List Lying} (apart : k.Pairwise (¬ (Lying.arena G).conflict · ·))
      (each : ∀ a ∈ k, ∃ c ∈ border W H r m, lift G a.place a.way c) : k.length ≤ (border W H r m).length :=
    Arena.length_le_of_partners (fun a c => lift G a.place a.way c) _ each (apart.imp fun free c _ ha hb => free ⟨c, ha, hb⟩)
  let kept := l.filter (Lying.On P ways ·)
  have mem_kept {a} : a ∈ kept ↔ a ∈ l ∧ Lying.On P ways a := by simp [kept]
  have packing : (Lying.arena P).Packing (Lying.On P ways) kept := ⟨fun _ ha => (mem_kept.1 ha).2,
    (solves.1.2.filter _).imp_of_mem fun ha hb free c => free (show Overlap _ _ from same (mem_kept.1 ha).2 ▸ same (mem_kept.1 hb).2 ▸ c)⟩
  cases clumsy <;> simp only [unit, Game.number, Bool.false_eq_true, if_true, if_false] at cost ⊢
  · have dropped := few (k := l.filter (¬ Lying.On P ways ·)) (solves.1.2.filter _) fun a ha => by
      simp only [List.mem_filter, decide_eq_true_eq] at ha
      obtain ⟨c, hc, -⟩ := (glued.model.mem (solves.1.1 a ha.1)).self
      exact ⟨c, edge ha.1 ha.2 hc, hc⟩
    have split : l.length = kept.length + (l.filter (¬ Lying.On P ways ·)).length := by
      simpa [kept, List.countP_eq_length_filter] using List.length_eq_countP_add_countP (Lying.On P ways ·) (l := l)
    have := flat.model.le_p packing
    omega
  · have finite : (Lying.arena P).Finite fun b => Lying.On P ways b ∧ ∀ a ∈ kept, ¬ (Lying.arena P).conflict a b :=
      ⟨ways.flatMap fun way => P.board.list.map (⟨way, ·⟩), fun a on =>
        ⟨List.mem_flatMap.2 ⟨_, on.1.1, List.mem_map_of_mem (Shape.mem_list.2 on.1.2.1)⟩, (flat.model.mem on.1).self⟩⟩
    obtain ⟨added, ⟨free, apart⟩, blocks⟩ := finite.exists_maximal
    have maximal := flat.model.cp_le (l := kept ++ added) ⟨⟨List.forall_mem_append.2 ⟨packing.1, fun a ha => (free a ha).1⟩,
      List.pairwise_append.2 ⟨packing.2, apart, fun a ha b hb => (free b hb).2 a ha⟩⟩, fun b on => Classical.byContradiction fun none =>
        let ⟨a, ha, c⟩ := blocks b ⟨on, fun a ha c => none ⟨a, List.mem_append_left _ ha, c⟩⟩; none ⟨a, List.mem_append_right _ ha, c⟩⟩
    have := few apart fun b hb => by
      obtain ⟨on, free⟩ := free b hb
      obtain ⟨a, ha, c, first, second⟩ := solves.2 rfl b ⟨on.1, larger on.2.1, fun c hc => by
        refine ⟨(fixed (inside on c hc)).symm ▸ larger (inside on c hc), fun d hd (e : T.wrap _ = T.wrap _) => ?_⟩
        rw [fixed (inside on c hc), fixed (inside on d hd)] at e
        simpa [Cell.ext_iff] using e⟩
      exact ⟨c, edge ha (fun kept => free a (mem_kept.2 ⟨ha, kept⟩) ⟨c, same kept ▸ first, same on ▸ second⟩) first, same on ▸ second⟩
    have : kept.length ≤ l.length := List.length_filter_le ..
    rw [List.length_append] at maximal; omega

/-- The bands of the layout are the whole of it. -/
def check (g : Game) (clumsy : Bool) (d : Rat) (y : Layout (List Cell)) : Bool :=
  let ways := waysOf g
  let f := y.fact (fun _ => 1) 1 clumsy
  g.topology = .plane && straight g ways && straight (torus g) ways && ways.all (·.all (Within 0 (reachOf ways) ·)) &&
    Stretch.Witness.check (torus g) clumsy y && gives (!clumsy) d (unit (!clumsy) * f.constant) (y.across.length * y.down.length) &&
    (y.Valid ∧ y.across.period = y.across.length ∧ y.down.period = y.down.length ∧
      0 ≤ f.constant ∧ f.across = f.constant ∧ f.down = f.constant ∧ f.both = f.constant)

theorem sound (g : Game) (clumsy : Bool) (d : Rat) (y : Layout (List Cell)) (h : check g clumsy d y = true) : End g clumsy (!clumsy) d := by
  simp only [check, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  generalize waysOf g = ways at h
  generalize reachOf ways = r at h
  obtain ⟨⟨⟨⟨⟨⟨plane, flat⟩, glued⟩, small⟩, witness⟩, gives⟩, valid, across, down, natural, e₁, e₂, e₃⟩ := h
  obtain ⟨k, e₀⟩ := Int.eq_ofNat_of_zero_le natural
  have holds (a b : Nat) : unit clumsy * ((torus g).on (y.across.side.at a) (y.down.side.at b)).number clumsy ≤ unit clumsy * (k * (a + 1) * (b + 1)) := by
    have := Stretch.Witness.sound witness a b
    simp only [Fact.sum, e₁, e₂, e₃, e₀] at this
    simp only [Layout.fact] at this
    cases clumsy <;> simp only [unit, Bool.false_eq_true, if_true, if_false] at this ⊢ <;> grind
  simp only [Band.side_eq, across, down] at holds
  rw [e₀] at gives
  have wide := valid.1.1; have high := valid.2.1
  generalize y.across.length = w, y.down.length = h at holds gives wide high
  obtain ⟨K, e⟩ : ∃ K, K = 2 * r + w + h := ⟨_, rfl⟩
  refine .of gives ((k + w * h) * (4 * K * (K + 1))) (2 * r) fun m => ?_
  have holds := holds ((m + 2 * r) / w) ((m + 2 * r) / h)
  have round {w} (pos : 0 < w) : m + 2 * r ≤ w + (m + 2 * r) / w * w ∧ w + (m + 2 * r) / w * w ≤ m + 2 * r + w := by
    have := Nat.div_add_mod' (m + 2 * r) w; have := Nat.mod_lt (m + 2 * r) pos; omega
  have wide := round wide; have high := round high
  generalize (m + 2 * r) / w = a, (m + 2 * r) / h = b at holds wide high
  have near := Int.le_trans (from_torus (clumsy := clumsy) plane small wide.1 high.1 (straight_sound glued ..).2 (straight_sound flat ..).2)
    (Int.add_le_add holds (Int.ofNat_le.2 (Nat.le_trans (border_length (K := K) (by omega) (by omega) (by omega))
      (Nat.mul_le_mul_left _ (show m + K ≤ (K + 1) * (m + 1) by grind)))))
  have scaled := Int.mul_le_mul_of_nonneg_left (c := (w * h : Nat)) near (by omega)
  have least := Nat.mul_le_mul_left k (Nat.mul_le_mul (show m ≤ w + a * w by omega) (show m ≤ h + b * h by omega))
  have most := Nat.mul_le_mul_left k (Nat.mul_le_mul (show w + a * w ≤ m + K by omega) (show h + b * h ≤ m + K by omega))
  clear near holds round wide high gives e e₀ e₁ e₂ e₃ natural witness small flat glued valid across down
  generalize Game.number .. = f at scaled ⊢
  have least := Int.ofNat_le.2 least; have most := Int.ofNat_le.2 most
  have spare := Int.natCast_nonneg (k * (4 * K * (K + 1)) * (m + 1))
  have spare' := Int.natCast_nonneg (k * K * (4 * K * m + 2 * m + 3 * K + 4))
  cases clumsy <;> simp only [unit, Bool.not_true, Bool.not_false, Bool.false_eq_true, if_true, if_false] at scaled ⊢ <;>
    push_cast at scaled least most spare spare' ⊢ <;> grind only

end Cram.Density.Witness
