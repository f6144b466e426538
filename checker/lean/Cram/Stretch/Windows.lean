import Cram.Stretch.Window

/-! Windows that stretch. An item is a weight and a window. -/

namespace Cram.Stretch.Windows

/-- The offsets of a sight on one axis, each once even if the axis repeats. -/
def offsets (sight : Sight) (edge : Edge) : Nat :=
  if edge.modulus = 0 then sight.before + sight.after + 1 else min edge.modulus.toNat (sight.before + sight.after + 1)

/-- From a placement to the anchors of its windows. -/
def sight (reach size : Nat) : Sight := ⟨size, reach, size + 2 * reach + size⟩

def around (sight : Sight) (e : Edges) : List Cell := box ⟨-sight.before, -sight.before⟩ (offsets sight e.across) (offsets sight e.down)

def coefficient (y : Layout (Nat × Window)) (v : View) (around : List Cell) (way : List Cell) : Int :=
  sum around fun offset => sum (y.items (v.label offset)) fun (weight, w) =>
    weight * w.count way (w.within v.edges ⟨way, ⟨-offset.x, -offset.y⟩⟩)

def check (g : Game) (clumsy : Bool) (divisor : Nat) (y : Layout (Nat × Window)) : Bool :=
  let ways := waysOf g
  let reach := reachOf ways
  let size := reachOf (y.all.map (·.2.area))
  straight g ways && y.Valid && ways.all (·.all (Within 0 reach ·)) && y.all.all (·.2.area.all (Within 0 size ·)) &&
    ((y.views g (sight reach size)).all fun v =>
      let around := around (sight reach size) v.edges
      ways.all fun way => !v.edges.legal way || unit clumsy * coefficient y v around way ≤ unit clumsy * divisor) &&
    let places := distinct <| (y.views g (Window.sight reach size)).flatMap fun v => (y.items (v.label ⟨0, 0⟩)).map (·.2, v.edges)
    (distinct (places.map fun (w, edges) => w.problem edges ways)).all (·.check clumsy)

private theorem offset_exists (sight : Sight) {edge : Edge} {i : Int} (natural : 0 ≤ edge.modulus) (low : -sight.before ≤ i) (high : i ≤ sight.after) :
    ∃ j : Int, -sight.before ≤ j ∧ j < -sight.before + offsets sight edge ∧ (j - i) % edge.modulus = 0 := by
  unfold offsets; split
  · exact ⟨i, low, by omega, by simp⟩
  · have := Int.emod_nonneg (i + sight.before) ‹_›
    have := Int.emod_lt_of_pos (i + sight.before) (b := edge.modulus) (by omega)
    have := Int.emod_add_mul_ediv (i + sight.before) edge.modulus
    have := Int.mul_nonneg natural (Int.ediv_nonneg (a := i + sight.before) (by omega) natural)
    exact ⟨(i + sight.before) % edge.modulus - sight.before, by omega, by omega,
      Int.emod_eq_zero_of_dvd ⟨-((i + sight.before) / edge.modulus), by rw [Int.mul_neg]; omega⟩⟩

private theorem offset_unique {sight : Sight} {edge : Edge} {i j : Int} (hi : -sight.before ≤ i ∧ i < -sight.before + offsets sight edge)
    (hj : -sight.before ≤ j ∧ j < -sight.before + offsets sight edge) (same : (i - j) % edge.modulus = 0) : i = j := by
  unfold offsets at hi hj; split at hi <;> rename_i h
  · rw [h, Int.emod_zero] at same; omega
  · have := Int.eq_zero_of_dvd_of_natAbs_lt_natAbs (Int.dvd_of_emod_eq_zero same) (by rw [if_neg h] at hj; omega)
    omega

section
variable {α : Type} {y : Layout α} {g : Game} {ways : List (List Cell)} {v : View} {label : Cell → Cell} {reach size a b : Nat} {z u c d : Cell}

theorem near_of_around {e : Edges} (hc : c ∈ around (sight reach size) e) : Within (-size) reach c := by
  have short edge : offsets (sight reach size) edge ≤ size + reach + 1 := by simp only [offsets, sight]; split <;> omega
  have := short e.across; have := short e.down
  have := mem_box.1 hc; simp only [show (sight reach size).before = size from rfl] at this; omega

private theorem same_iff (sees : v.Sees (sight reach size) g label z) (hc : Within (-size) reach c) (hd : Within (-size) reach d) :
    (c.x - d.x) % v.edges.across.modulus = 0 ∧ (c.y - d.y) % v.edges.down.modulus = 0 ↔ g.wrap (z + c) = g.wrap (z + d) := by
  simpa only [Edges.same, Bool.and_eq_true, decide_eq_true_eq] using sees.same z c d (by simp only [sight, Within, Cell.sub_x, Cell.sub_y]; omega)

/-- If a placement at z meets a window at u, then u is one of the anchors around z. -/
theorem exists_around (straight : Straight g ways) (sees : v.Sees (sight reach size) g label z) (hc : Within 0 size c) (hd : Within 0 reach d)
    (meet : g.wrap (z + d) = g.wrap (u + c)) : ∃ offset ∈ around (sight reach size) v.edges, g.wrap (z + offset) = g.wrap u := by
  have offset : Within (-size) reach (d - c) := by simp only [Within, Cell.sub_x, Cell.sub_y]; omega
  obtain ⟨i, i0, i1, x⟩ := offset_exists (sight reach size) sees.natural.1 offset.1 offset.2.1
  obtain ⟨j, j0, j1, y⟩ := offset_exists (sight reach size) sees.natural.2 offset.2.2.1 offset.2.2.2
  have listed : ⟨i, j⟩ ∈ around (sight reach size) v.edges := mem_box.2 ⟨i0, i1, j0, j1⟩
  exact ⟨_, listed, ((same_iff sees (near_of_around listed) offset).1 ⟨x, y⟩).trans (straight.shift meet (by simp [Cell.ext_iff]; omega))⟩

/-- A sum over the items of a board is the one in a view, if only those around it count. -/
theorem sum_around (valid : y.Valid) (flat : g.topology.flips = false) (straight : Straight (y.game g a b) ways)
    (sees : v.Sees (sight reach size) (y.game g a b) (y.label g a b) z) (f : α → Cell → Int)
    (near : ∀ u, ∀ item ∈ y.items (y.label g a b u), f item u ≠ 0 →
      ∃ offset ∈ around (sight reach size) v.edges, (y.game g a b).wrap (z + offset) = (y.game g a b).wrap u) :
    sum (y.frame a b) (fun u => sum (y.items (y.label g a b u)) (f · u)) =
      sum (around (sight reach size) v.edges) fun c => sum (y.items (v.label c)) (f · ((y.game g a b).wrap (z + c))) := by
  rw [sum_eq_of_terms (m := (around (sight reach size) v.edges).map ((y.game g a b).wrap <| z + ·)) (l := y.frame a b) box_nodup
    (List.pairwise_map.2 (box_nodup.imp_of_mem fun {c d} hc hd differ e => differ ?_)) fun u counts => ?_, sum_map]
  · exact sum_congr fun c hc => by rw [Layout.label_wrap flat, sees.label c (near_of_around hc)]
  · obtain ⟨x, y⟩ := (same_iff sees (near_of_around hc) (near_of_around hd)).2 e
    have hc := mem_box.1 hc; have hd := mem_box.1 hd
    exact Cell.ext (offset_unique ⟨hc.1, hc.2.1⟩ ⟨hd.1, hd.2.1⟩ x) (offset_unique hc.2.2 hd.2.2 y)
  · obtain ⟨item, hi, counts⟩ : ∃ item ∈ y.items (y.label g a b u), f item u ≠ 0 :=
      Classical.byContradiction fun none => counts (sum_zero fun item hi => Classical.not_not.1 fun h => none ⟨item, hi, h⟩)
    refine ⟨fun hu => ?_, fun hu => ?_⟩
    · obtain ⟨c, hc, e⟩ := near u item hi counts
      exact List.mem_map.2 ⟨c, hc, e.trans (g.topology.wrap_of_inside ((Layout.mem_frame (g := g)).1 hu))⟩
    · obtain ⟨c, -, rfl⟩ := List.mem_map.1 hu
      exact Layout.mem_frame.2 (straight.twice _ ▸ Layout.inside_of_item valid flat hi)

end

theorem sound {g : Game} {clumsy : Bool} {divisor : Nat} {y : Layout (Nat × Window)} (h : check g clumsy divisor y = true) :
    (y.fact (fun (weight, w) => weight * w.number) divisor !clumsy).Holds g clumsy := fun a b => by
  simp only [check, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  generalize waysOf g = ways at h
  generalize reachOf ways = reach, reachOf (y.all.map _) = size at h
  obtain ⟨⟨⟨⟨⟨straight, valid⟩, smallWay⟩, smallArea⟩, coefficients⟩, numbers⟩ := h
  obtain ⟨flat, straight⟩ := straight_sound straight (y.across.side.at a) (y.down.side.at b)
  let G := y.game g a b
  let items z := y.items (y.label g a b z)
  obtain ⟨l, solves, cost⟩ := (straight.model.cost_le clumsy _).1 (Int.le_refl _)
  let share (p : Lying) z : Int := sum (items z) fun item => item.1 * item.2.share G z p
  -- A placement's coefficient, summed over the board, is the one in its view.
  have coefficient p (hp : p ∈ l) : unit clumsy * sum (y.frame a b) (share p) ≤ unit clumsy * divisor := by
    obtain ⟨hw, inside, legal⟩ := solves.1.1 p hp
    obtain ⟨v, listed, sees⟩ := Layout.seen valid flat (sight reach size) inside
    have fits := (sees.legal (fun c hc => by have := smallWay _ hw c hc; simp only [sight]; omega) (by simp only [sight]; omega)).2 legal
    have bound := coefficients v listed _ hw
    simp only [fits, Bool.not_true, Bool.false_or, decide_eq_true_eq] at bound
    refine Int.le_trans (Int.le_of_eq (congrArg _ ?_)) bound
    rw [sum_around valid flat straight sees (fun item z => item.1 * item.2.share G z p) fun z item hi counts => ?_]
    · refine sum_congr fun c hc => sum_congr fun item hi => congrArg _ (congrArg _ (Window.share_eq straight sees ?_ fun x hx d hd => ?_))
      · exact (straight.add (straight.twice _) _).trans (congrArg _ (by simp [Cell.ext_iff]; omega))
      · have := smallArea item (Layout.mem_all hi) x hx; have := smallWay _ hw d hd; have := near_of_around hc
        simp only [sight, Within, Cell.sub_x, Cell.sub_y, Cell.add_x, Cell.add_y]; omega
    · obtain ⟨c, hc, d, hd, e⟩ := Window.meets_of_share (w := item.2) (g := G) (z := z) (a := p) fun none => counts (by simp [none])
      exact exists_around straight sees (smallArea item (Layout.mem_all hi) c hc) (smallWay _ hw d hd) e.symm
  have number z (hz : z ∈ y.frame a b) :
      unit clumsy * sum (items z) (fun (weight, w) => weight * w.number) ≤ sum l fun p => unit clumsy * share p z := by
    obtain ⟨v, listed, sees⟩ := Layout.seen valid flat (Window.sight reach size) ((Layout.mem_frame (g := g)).1 hz)
    have here : v.label ⟨0, 0⟩ = y.label g a b z := (sees.label _ (by simp [Within])).trans (congrArg _ (by simp [Cell.ext_iff]))
    simp only [share, ← sum_mul]
    rw [sum_comm]
    refine sum_le fun item hi => ?_
    have := Window.number_sound straight smallWay (smallArea item (Layout.mem_all hi)) sees (numbers _ (mem_distinct.2 (List.mem_map.2
      ⟨(item.2, v.edges), mem_distinct.2 (List.mem_flatMap.2 ⟨v, listed, List.mem_map.2 ⟨item, here ▸ hi, rfl⟩⟩), rfl⟩))) solves
    simp only [Int.mul_left_comm (unit clumsy)]
    rw [sum_mul]
    exact Int.mul_le_mul_of_nonneg_left this (by omega)
  have total := sum_le number
  rw [sum_mul, Layout.sum_frame valid _ divisor (!clumsy), ← sum_comm] at total
  simp only [sum_mul (l := y.frame a b)] at total
  have total := Int.le_trans total (sum_le coefficient)
  have scaled := Int.mul_le_mul_of_nonneg_left (c := divisor) cost (by omega)
  rw [sum_const] at total
  show if !clumsy then (divisor : Int) * G.number clumsy ≤ _ else _ ≤ (divisor : Int) * G.number clumsy
  cases clumsy <;> simp only [unit, G, Layout.game, Bool.false_eq_true, Bool.not_true, Bool.not_false, if_true, if_false, Int.neg_mul, Int.mul_neg,
    Int.one_mul] at total scaled ⊢ <;> omega

end Cram.Stretch.Windows
