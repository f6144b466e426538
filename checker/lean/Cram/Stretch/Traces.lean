import Cram.Stretch.Long
import Cram.Stretch.Windows
import Cram.Traces.Window

/-! Windows with traces that stretch. An item is the number of a window that is not long. -/

namespace Cram.Stretch.Traced
open Traces (cost exchange exchanged Packs)
open Windows (sight around)

structure Proof where
  divisor : Nat
  windows : Array Traces.Window
  layout : Layout Nat
  across : List Long
  /-- With x and y exchanged. -/
  down : List Long

instance : Packed Proof := ⟨return ⟨← take, ← take, ← take, ← take, ← take⟩⟩

namespace Proof
variable (p : Proof)

def window (i : Nat) : Traces.Window := p.windows.getD i {}

def fact (clumsy : Bool) : Fact :=
  let y := p.layout
  let f := y.fact (p.window · |>.number) p.divisor !clumsy
  let once (band : Band) (long : List Long) (each : Long → Int) := sum long fun w => each w * w.copies 0 band.length
  let again (band : Band) (long : List Long) (each : Long → Int) := sum long fun w => each w * w.copies band.start band.period
  { f with
    constant := unit clumsy * (f.constant + once y.down p.across (·.number) + once y.across p.down (·.number))
    across := unit clumsy * (f.across + once y.down p.across (·.gain) + again y.across p.down (·.number))
    down := unit clumsy * (f.down + again y.down p.across (·.number) + once y.across p.down (·.gain))
    both := unit clumsy * (f.both + again y.down p.across (·.gain) + again y.across p.down (·.gain)) }

def share (e : Edges) (way : List Cell) (offset : Cell) (i : Nat) : Option Int :=
  let w := p.window i
  let cells := way.map (· - offset)
  cost w.step (w.trace fun c => cells.any (e.same c ·))

/-- What a way costs in each copy near it. -/
def shares (reach size : Nat) (v : View) (way : List Cell) : List (Option Int) :=
  let across i := (v.label ⟨i, i⟩).x
  let down i := (v.label ⟨i, i⟩).y
  (around (sight reach size) v.edges).flatMap (fun offset => (p.layout.items (v.label offset)).map (p.share v.edges way offset)) ++
    p.across.flatMap (·.shares reach size across down way) ++ p.down.flatMap (·.shares reach size down across (way.map exchange))

end Proof

def check (g : Game) (clumsy : Bool) (p : Proof) : Bool :=
  let y := p.layout
  let ways := waysOf g
  let reach := reachOf ways
  let size := ((p.across ++ p.down).map (·.height)).foldl max (reachOf (p.windows.toList.map (·.area)))
  straight g ways && y.Valid && ways.all (·.all (Within 0 reach ·)) && (g.topology = .plane || p.across.isEmpty && p.down.isEmpty) &&
    ((y.views g ⟨0, size, size⟩).all fun v => (y.items (v.label ⟨0, 0⟩)).all fun i => v.edges.legal (p.window i).area) &&
    ((y.views g (sight reach size)).all fun v => ways.all fun way => !v.edges.legal way ||
      let shares := p.shares reach size v way
      shares.all (·.isSome) && sum shares (·.getD 0) ≤ p.divisor * unit clumsy) &&
    ((distinct y.all).all fun i => (p.window i).area.all (Within 0 size ·) && ((p.window i).steps.all (·.Plain) && (p.window i).check ways clumsy)) &&
    p.across.all (·.check ways clumsy reach size y.across y.down) &&
    p.down.all (·.check (ways.map (·.map exchange)) clumsy reach size y.down y.across)

theorem sound {g : Game} {clumsy : Bool} {p : Proof} (h : check g clumsy p = true) : (p.fact clumsy).Holds g clumsy := fun a b => by
  simp only [check, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, List.all_eq_true, mem_distinct, List.isEmpty_iff] at h
  generalize waysOf g = ways at h
  generalize reachOf ways = reach, List.foldl (α := Nat) (β := Nat) max _ _ = size at h
  obtain ⟨⟨⟨⟨⟨⟨⟨⟨straight, valid⟩, small⟩, plane⟩, copies⟩, coefficients⟩, windows⟩, across⟩, down⟩ := h
  obtain ⟨flat, straight⟩ := straight_sound straight (p.layout.across.side.at a) (p.layout.down.side.at b)
  let y := p.layout
  let G := y.game g a b
  obtain ⟨l, solves, optimal⟩ := (straight.model.cost_le clumsy _).1 (Int.le_refl _)
  let short (q : Lying) z i := cost (p.window i).step ((p.window i).left G z q)
  let wide (q : Lying) (w : Long) := w.shares reach size (y.across.fold a <| q.place.x + ·) (y.down.fold b <| q.place.y + ·) q.way
  let tall (q : Lying) (w : Long) := w.shares reach size (y.down.fold b <| q.place.y + ·) (y.across.fold a <| q.place.x + ·) (q.way.map exchange)
  have area {z i} (hi : i ∈ y.items z) := (windows i (Layout.mem_all hi)).1
  -- What the check of a placement's view says of the board.
  have piece q (hq : q ∈ l) : (∀ z, ∀ i ∈ y.items (y.label g a b z), (short q z i).isSome = true) ∧
      (∀ w ∈ p.across, ∀ o ∈ wide q w, o.isSome = true) ∧ (∀ w ∈ p.down, ∀ o ∈ tall q w, o.isSome = true) ∧
      sum (y.frame a b) (fun z => sum (y.items (y.label g a b z)) (short q z · |>.getD 0)) +
        sum p.across (fun w => sum (wide q w) (·.getD 0)) + sum p.down (fun w => sum (tall q w) (·.getD 0)) ≤ p.divisor * unit clumsy := by
    obtain ⟨hw, inside, legal⟩ := solves.1.1 q hq
    obtain ⟨v, listed, sees⟩ := Layout.seen valid flat (sight reach size) inside
    have fits := (sees.legal (fun c hc => by have := small _ hw c hc; simp only [sight]; omega) (by simp only [sight]; omega)).2 legal
    have checked := (coefficients v listed _ hw).resolve_left (by simp [fits])
    simp only [Proof.shares, List.forall_mem_append, List.forall_mem_flatMap, List.forall_mem_map, sum_append, sum_flatMap, sum_map] at checked
    have labels (plane : g.topology = .plane) (i : Int) (low : -size ≤ i) (high : i ≤ reach) :
        (v.label ⟨i, i⟩).x = y.across.fold a (q.place.x + i) ∧ (v.label ⟨i, i⟩).y = y.down.fold b (q.place.y + i) := by
      simp [sees.label ⟨i, i⟩ ⟨low, high, low, high⟩, Layout.label, plane, Topology.gluesX, Topology.gluesY, Band.label_plane, y]
    have wide_eq w (listed : w ∈ p.across) : w.shares reach size _ _ q.way = wide q w :=
      Long.shares_congr (small _ hw) (labels (plane.resolve_right fun e => nomatch e.1 ▸ listed))
    have tall_eq w (listed : w ∈ p.down) : w.shares reach size _ _ (q.way.map exchange) = tall q w :=
      Long.shares_congr (Traces.small_exchange small _ (List.mem_map_of_mem hw))
        fun i low high => (labels (plane.resolve_right fun e => nomatch e.2 ▸ listed) i low high).symm
    have short_eq {c z i} (hc : c ∈ around (sight reach size) v.edges) (hi : i ∈ y.items (v.label c)) (there : G.wrap (q.place + c) = G.wrap z) :
        p.share v.edges q.way c i = short q z i := by
      simp only [Proof.share, short, Traces.Window.left]
      refine congrArg _ (Traces.Window.trace_congr fun x hx => ?_)
      simp only [List.any_map, List.any_eq_true, Function.comp, decide_eq_true_eq]
      refine exists_congr fun d => and_congr_right fun hd => ?_
      have := area hi x hx; have := small _ hw d hd; have := Windows.near_of_around hc
      rw [sees.same z _ _ (by simp only [sight, Within, Cell.sub_x, Cell.sub_y]; omega), ← straight.add there (d - c),
        show q.place + c + (d - c) = q.place + d by simp [Cell.ext_iff]; omega]
    have near {z i} (hi : i ∈ y.items (y.label g a b z)) (counts : short q z i ≠ some 0) :=
      let ⟨c, hc, d, hd, e⟩ := Traces.Window.meets_of_cost counts
      show ∃ c ∈ around (sight reach size) v.edges, G.wrap (q.place + c) = G.wrap z from Windows.exists_around straight sees (area hi c hc) (small _ hw d hd) e
    refine ⟨fun z i hi => ?_, fun w listed => wide_eq w listed ▸ checked.1.1.2 w listed, fun w listed => tall_eq w listed ▸ checked.1.2 w listed,
      Int.le_trans (Int.le_of_eq ?_) checked.2⟩
    · by_cases none : short q z i = some 0
      · rw [none]; rfl
      obtain ⟨c, hc, there⟩ := near hi none
      have hi : i ∈ y.items (v.label c) := by
        rwa [sees.label c (Windows.near_of_around hc), ← Layout.label_wrap flat, there, Layout.label_wrap flat]
      exact short_eq hc hi there ▸ checked.1.1.1 c hc i hi
    · rw [Windows.sum_around valid flat straight sees (fun i z => (short q z i).getD 0) fun z i hi counts => near hi fun e => counts (e ▸ rfl)]
      congr 1; congr 1
      · exact sum_congr fun c hc => sum_congr fun i hi => by rw [short_eq hc hi (straight.twice _).symm]
      · exact sum_congr fun w listed => by rw [wide_eq w listed]
      · exact sum_congr fun w listed => by rw [tall_eq w listed]
  have shorts z (hz : z ∈ y.frame a b) : sum (y.items (y.label g a b z)) (p.window · |>.number) ≤
      sum l fun q => sum (y.items (y.label g a b z)) (short q z · |>.getD 0) := by
    obtain ⟨v, listed, sees⟩ := Layout.seen valid flat ⟨0, size, size⟩ ((Layout.mem_frame (g := g)).1 hz)
    have here : v.label ⟨0, 0⟩ = y.label g a b z := (sees.label _ (by simp [Within])).trans (congrArg _ (by simp [Cell.ext_iff]))
    rw [sum_comm]
    exact sum_le fun i hi => Traces.Search.without_gaps (windows i (Layout.mem_all hi)).2.1 <|
      Traces.Window.sound straight (windows i (Layout.mem_all hi)).2.2
      ((sees.legal (area hi) (by simp)).1 (copies v listed i (here ▸ hi))) solves fun q hq => (piece q hq).1 z i hi
  have wides w (listed : w ∈ p.across) := Long.sound valid (across w listed)
    (.of (plane.resolve_right fun e => nomatch e.1 ▸ listed) straight small solves) fun q hq => (piece q hq).2.1 w listed
  have talls w (listed : w ∈ p.down) := Long.sound (And.symm valid) (down w listed)
    (Packs.of (plane.resolve_right fun e => nomatch e.2 ▸ listed) straight small solves).exchange
    (List.forall_mem_map.2 fun q hq => (piece q hq).2.2.1 w listed)
  simp only [sum_map] at talls
  have total := Int.add_le_add (Int.add_le_add (sum_le shorts) (sum_le wides)) (sum_le talls)
  rw [Layout.sum_frame valid _ p.divisor (!clumsy), sum_comm (l := y.frame a b), sum_comm (l := p.across) (m := l), sum_comm (l := p.down) (m := l),
    ← sum_add (l := l), ← sum_add (l := l)] at total
  have total := Int.le_trans total (sum_le fun q hq => (piece q hq).2.2.2)
  rw [sum_const, Int.mul_assoc] at total
  have total := Int.le_trans total (Int.mul_le_mul_of_nonneg_left optimal (by omega))
  have expand (r g m n i j : Int) : (r + i * g) * (m + j * n) = r * m + i * (g * m) + j * (r * n) + i * j * (g * n) := by grind only
  simp only [expand, sum_add, sum_mul, Fact.sum] at total
  clear piece shorts wides talls expand area across down windows coefficients copies plane small optimal
  show if !clumsy then (p.divisor : Int) * G.number clumsy ≤ _ else _ ≤ (p.divisor : Int) * G.number clumsy
  cases clumsy <;> simp only [Proof.fact, Fact.sum, unit, G, y, Layout.game, Bool.false_eq_true, Bool.not_true, Bool.not_false, if_true, if_false] at total ⊢ <;>
    grind only

end Cram.Stretch.Traced
