import Cram.Strips.Counts
import Cram.Strips.Lane

/-! The group of a strip that is longer than it is broad. Each of its maps permutes the spots of a folded layer, and in the
same way on all such strips. So it is a group if those permutations are. -/

namespace Cram.Strips.Lane
open Kept Burnside
variable (l : Lane)

/-- A map is named by its symmetry, and its shift across the strip. -/
def names (supply : Supply) (upTo : UpTo) : List (Symmetry × Nat) :=
  (Symmetry.all.filter fun s => keepsPieces l.game supply s && !s.exchange &&
    (upTo = .rotation → Orientation.oneSided.allows s ∨ l.game.topology = .mobius ∨ l.game.topology = .klein)).flatMap fun s =>
      (List.range (if upTo = .rectangle ∨ l.game.topology = .plane then 1 else l.breadth)).map (s, ·)

def map (name : Symmetry × Nat) (n : Nat) : Cell → Cell := (l.strip n).frameMap name.1 (l.cell 0 name.2)

/-- Where the map puts the line at b across the strip, before the gluing. -/
def line (name : Symmetry × Nat) (b : Nat) : Int := mirror (if l.down then name.1.negateX else name.1.negateY) l.breadth b + name.2

def permute (name : Symmetry × Nat) (i : Nat) : Nat :=
  let b := l.line name (if i < l.breadth then i else i - l.breadth)
  (l.across true b).toNat + if decide (i < l.breadth) == ((if l.down then name.1.negateY else name.1.negateX) == l.reverses b) then 0 else l.breadth

/-- The strips are full rectangles, the group does not grow with them, and its maps are one. -/
def hasGroup (supply : Supply) (upTo : UpTo) : Bool :=
  let names := l.names supply upTo
  let spots := List.range (2 * l.breadth)
  let tables := names.map fun f => spots.map (l.permute f)
  l.parts.all (fun s => (rectangle s.width s.height).list.all s.marked) &&
    (upTo = .rectangle || l.game.topology = .plane || l.down && l.game.topology != .torus) && tables.contains spots && names.all fun h =>
      (List.range l.breadth).all (fun b => 0 ≤ l.across true (l.line h b) && l.across true (l.line h b) < l.breadth) &&
        spots.all (spots.map (l.permute h)).contains && (names.map fun f => spots.map (l.permute f ∘ l.permute h)).isPerm tables

/-- On each strip, the map f moves the spots so. -/
def Moves (f : Nat → Cell → Cell) (spot : Nat → Nat) : Prop := ∀ n, ∀ d < l.length n, ∀ i < 2 * l.breadth, f n (l.spot n d i) = l.spot n d (spot i)

variable {l} {supply : Supply} {upTo : UpTo} {name : Symmetry × Nat} {n : Nat}

theorem Moves.turns {f spot} {fold : Bool} (moves : l.Moves f spot) (within : ∀ i < l.spots fold, spot i < l.spots fold) (reach n : Nat) :
    (l.chart fold reach n).Turns (f n) spot := fun i (lt : i < l.layers fold n * l.spots fold) => by
  have pos : 0 < l.spots fold := Nat.pos_of_mul_pos_left (Nat.zero_lt_of_lt lt)
  have := Nat.mod_lt i pos
  have := (Nat.div_lt_iff_lt_mul pos).2 lt
  have : l.layers fold n ≤ l.length n ∧ l.spots fold ≤ 2 * l.breadth := by unfold layers spots; split <;> omega
  exact (point_eq (within _ ‹_›)).trans (moves n (i / l.spots fold) (by omega) (i % l.spots fold) (by omega)).symm

theorem mem_names : name ∈ l.names supply upTo ↔ (l.game.KeepsPieces supply name.1 ∧ name.1.exchange = false ∧
    (upTo = .rotation → Orientation.oneSided.allows name.1 ∨ l.game.topology = .mobius ∨ l.game.topology = .klein)) ∧
      name.2 < if upTo = .rectangle ∨ l.game.topology = .plane then 1 else l.breadth := by
  simp only [names, List.mem_flatMap, List.mem_filter, Symmetry.mem_all, true_and, Bool.and_eq_true, keepsPieces_iff, decide_eq_true_eq, List.mem_map, List.mem_range,
    Bool.not_eq_true', and_assoc]
  exact ⟨fun ⟨_, a, b, c, _, d, e⟩ => e ▸ ⟨a, b, c, d⟩, fun ⟨a, b, c, d⟩ => ⟨_, a, b, c, _, d, rfl⟩⟩

theorem moves (h : l.Valid) (group : l.hasGroup supply upTo = true) (mem : name ∈ l.names supply upTo) :
    l.Moves (l.map name) (l.permute name) ∧ ∀ i < 2 * l.breadth, l.permute name i < 2 * l.breadth := by
  simp only [hasGroup, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq] at group
  have lands := (group.2 name mem).1.1
  have straight := (mem_names.1 mem).1.2.1
  clear group mem
  refine ⟨fun n d deep i lt => ?_, fun i lt => ?_⟩ <;> have lands := lands (if i < l.breadth then i else i - l.breadth) (by split <;> omega)
  case refine_2 => simp only [permute]; generalize l.line name _ = b at lands; split <;> split <;> omega
  have map (a : Int) (b : Nat) : l.map name n (l.cell a b) =
      (l.strip n).wrap (l.cell (mirror (if l.down then name.1.negateY else name.1.negateX) (l.length n) a) (l.line name b)) := by
    have frame := (frame h n).1
    refine congrArg (l.strip n).wrap ?_
    simp only [strip, show (l.board n).width = _ from congrArg Cell.x frame, show (l.board n).height = _ from congrArg Cell.y frame]
    clear frame lands
    rcases name with ⟨⟨_, _ | _, _ | _⟩, x⟩ <;> cases straight <;> cases down : l.down <;> simp [cell, line, mirror, down, Symmetry.apply] <;> omega
  rw [show l.spot n d i = l.cell (mirror (!decide (i < l.breadth)) (l.length n) d) (if i < l.breadth then i else i - l.breadth : Nat) by
    unfold spot; split <;> simp [mirror, *], map, permute]
  generalize l.line name _ = b at lands
  generalize (if l.down then name.1.negateY else name.1.negateX) = back, decide (i < l.breadth) = near
  generalize e : mirror back (l.length n) _ = a
  have inside : 0 ≤ a ∧ a < l.length n := by subst e; cases back <;> cases near <;> simp [mirror] <;> omega
  rw [wrap_cell h (by omega) (by omega), decide_eq_true inside, if_neg (c := a < 0) (by omega), if_pos inside.2, ite_self, ← e, spot]
  clear map e inside ‹∀ b < l.breadth, _›
  cases back <;> cases near <;> cases l.reverses b <;> simp [mirror] <;> split <;> rw [cell_inj] <;> omega

theorem full (h : l.Valid) (group : l.hasGroup supply upTo = true) {a b : Int} :
    (l.strip n).board.cells (l.cell a b) ↔ 0 ≤ a ∧ a < l.length n ∧ 0 ≤ b ∧ b < l.breadth := by
  simp only [hasGroup, Bool.and_eq_true, List.all_eq_true, Shape.mem_list] at group
  rw [board_cells h]
  refine and_congr_right fun _ => and_congr_right fun high => and_congr_right fun low => and_iff_left_of_imp fun narrow => ?_
  have part (s : Option Shape) (mem : ∀ t, s = some t → t ∈ l.parts) (a : Int) (_ : 0 ≤ a) (lt : a < l.extent s) : s.any (·.marked (l.cell a b)) = true := by
    cases s with
    | none => simp [extent] at lt; omega
    | some s => exact group.1.1.1 s (mem s rfl) _ ((cells_cell (s := rectangle _ _) (h.2.2.2 s (mem s rfl))).2 ⟨‹_›, lt, low, narrow, rfl⟩)
  have := h.2.1
  unfold marked length at *; split
  · exact part _ (by simp +contextual [parts]) _ ‹_› ‹_›
  split
  · exact part (some l.game.board) (by simp [parts]) _ (Int.emod_nonneg _ (by omega)) (Int.emod_lt_of_pos _ (by omega))
  · exact part _ (by simp +contextual [parts]) _ (by omega) (by omega)

theorem is_group (h : l.Valid) (group : l.hasGroup supply upTo = true) (n : Nat) :
    (∀ name ∈ l.names supply upTo, imageOf (l.map name n) (l.strip n).board.cells = (l.strip n).board.cells) ∧
      isGroup (l.strip n) ((l.names supply upTo).map (l.map · n)) = true := by
  have moves {name} := moves (name := name) h group
  have board c : (l.strip n).board.cells c ↔ ∃ d < l.length n, ∃ i < 2 * l.breadth, l.spot n d i = c := by
    refine ⟨fun on => ?_, fun ⟨d, _, i, _, e⟩ => by rw [← e, spot]; split <;> rw [full h group] <;> omega⟩
    obtain ⟨a, b, rfl⟩ := l.exists_cell c
    rw [full h group] at on
    exact ⟨a.toNat, by omega, b.toNat, by omega, by rw [spot, if_pos (by omega), cell_inj]; omega⟩
  simp only [hasGroup, Bool.and_eq_true, List.all_eq_true, List.contains_iff_mem, List.isPerm_iff, List.mem_range] at group
  refine ⟨fun name mem => set_ext fun c => ⟨?_, fun on => ?_⟩, ?_⟩
  · rintro ⟨_, on, rfl⟩
    obtain ⟨d, deep, i, lt, rfl⟩ := (board _).1 on
    exact (board _).2 ⟨d, deep, _, (moves mem).2 i lt, ((moves mem).1 n d deep i lt).symm⟩
  · obtain ⟨d, deep, j, lt, rfl⟩ := (board _).1 on
    obtain ⟨i, before, rfl⟩ := List.mem_map.1 ((group.2 name mem).1.2 j lt)
    exact ⟨_, (board _).2 ⟨d, deep, i, List.mem_range.1 before, rfl⟩, (moves mem).1 n d deep i (List.mem_range.1 before)⟩
  obtain ⟨place, placed⟩ := Classical.axiomOfChoice (r := fun c (p : Nat × Nat) => (l.strip n).board.cells c → p.1 < l.length n ∧ p.2 < 2 * l.breadth ∧ l.spot n p.1 p.2 = c)
    fun c => Classical.byCases (fun on => let ⟨d, deep, i, rest⟩ := (board c).1 on; ⟨(d, i), fun _ => ⟨deep, rest⟩⟩) fun off => ⟨(0, 0), (absurd · off)⟩
  obtain ⟨F, table⟩ : ∃ F : List Nat → List Cell, ∀ f spot, l.Moves f spot → (l.strip n).board.list.map (f n) = F ((List.range (2 * l.breadth)).map spot) :=
    ⟨fun table => (l.strip n).board.list.map fun c => l.spot n (place c).1 (table.getD (place c).2 0), fun f spot moves => List.map_congr_left fun c on => by
      obtain ⟨deep, lt, e⟩ := placed c (Shape.mem_list.1 on)
      simpa [e, lt] using moves n _ deep _ lt⟩
  have tables : ((l.names supply upTo).map (l.map · n)).map ((l.strip n).board.list.map ·) =
      ((l.names supply upTo).map fun f => (List.range (2 * l.breadth)).map (l.permute f)).map F := by
    rw [List.map_map, List.map_map]; exact List.map_congr_left fun f mem => table _ _ (moves mem).1
  simp only [isGroup, Bool.and_eq_true, List.all_eq_true, List.contains_iff_mem, List.isPerm_iff, List.forall_mem_map, tables]
  refine ⟨List.mem_map.2 ⟨_, group.1.2, by simpa using (table (fun _ => id) id fun _ _ _ _ _ => rfl).symm⟩, fun g mem => .trans (.of_eq ?_) ((group.2 g mem).2.map F)⟩
  rw [List.map_map, List.map_map]
  exact List.map_congr_left fun f hf => table (fun n => l.map f n ∘ l.map g n) _ fun n d deep i lt =>
    (congrArg _ ((moves mem).1 n d deep i lt)).trans ((moves hf).1 n d deep _ ((moves mem).2 i lt))

theorem joins_eq (h : l.Valid) (group : l.hasGroup supply upTo = true) (long : l.breadth < l.length n) :
    (l.strip n).Joins supply upTo = Related ((l.names supply upTo).map (l.map · n)) := by
  have frame := (frame h n).1
  have width : (l.strip n).board.width = _ := congrArg Cell.x frame
  have height : (l.strip n).board.height = _ := congrArg Cell.y frame
  have glued : (l.strip n).topology = l.game.topology := rfl
  have some := h.1
  have steady : upTo = .rectangle ∨ l.game.topology = .plane ∨ l.down = true ∧ l.game.topology ≠ .torus := by
    simp only [hasGroup, Bool.and_eq_true] at group; simpa [or_assoc] using group.1.1.2
  obtain ⟨W, H, width, height, sides⟩ : ∃ W H : Int, (l.strip n).board.width = W ∧ (l.strip n).board.height = H ∧
      0 < W ∧ 0 < H ∧ W ≠ H ∧ (l.down = true → W = l.breadth) := ⟨_, _, width, height, by unfold cell; split <;> simp [*] <;> omega⟩
  have zero : l.cell 0 (0 : Nat) = ⟨0, 0⟩ := by simp [cell]
  refine funext fun a => set_ext fun b => ⟨fun ⟨s, t, named, keeps, onto, p⟩ => ?_, fun ⟨_, mem, p⟩ => ?_⟩
  · simp only [Game.inGroup, width, height, glued, decide_eq_true_eq] at named
    suffices ∃ x : Nat, t = l.cell 0 x ∧ s.exchange = false ∧ x < if upTo = .rectangle ∨ l.game.topology = .plane then 1 else l.breadth by
      obtain ⟨x, rfl, straight, lt⟩ := this
      exact ⟨_, List.mem_map.2 ⟨(s, x), mem_names.2 ⟨⟨keeps, straight, named.1⟩, lt⟩, rfl⟩, p⟩
    by_cases plane : l.game.topology = .plane
    · have into (x y : Int) (inside : 0 ≤ x ∧ x < W ∧ 0 ≤ y ∧ y < H) := into_of_onto onto ⟨x, y⟩ (by
        have := full (n := n) (a := l.along ⟨x, y⟩) (b := l.side ⟨x, y⟩) h group
        rw [‹(l.strip n).board.width = Cell.x _›] at width; rw [‹(l.strip n).board.height = Cell.y _›] at height
        cases down : l.down <;> simp only [cell, along, side, down, if_true, Bool.false_eq_true, if_false] at this width height <;> exact this.2 (by omega))
      obtain ⟨a1, a2, a3, a4, -⟩ := into 0 0 (by omega)
      obtain ⟨b1, b2, b3, b4, -⟩ := into (W - 1) (H - 1) (by omega)
      refine ⟨0, ?_⟩
      rw [zero, if_pos (.inr plane), Cell.ext_iff]
      obtain ⟨_, _, _, -⟩ := sides
      clear into named steady onto keeps p
      rcases s with ⟨_ | _, _ | _, _ | _⟩ <;>
        simp only [Game.frameMap, Game.put, glued, plane, Topology.wrap, Symmetry.apply, width, height, if_true, Bool.false_eq_true, Bool.true_eq_false, if_false, true_and]
          at a1 a2 a3 a4 b1 b2 b3 b4 ⊢ <;> first | omega | (exfalso; omega)
    obtain ⟨range, square⟩ := named.2.2.2.resolve_left plane
    have straight : s.exchange = false := Bool.eq_false_iff.2 fun e => sides.2.2.1 (square e).2
    by_cases fixed : upTo = .rectangle
    · exact ⟨0, zero ▸ (named.2.1 fixed).2.resolve_left plane, straight, by simp [fixed]⟩
    obtain ⟨down, open_⟩ := (steady.resolve_left fixed).resolve_left plane
    have := sides.2.2.2 down; have := range.2.2.2.2.resolve_right open_
    exact ⟨t.x.toNat, by ext <;> simp [cell, down] <;> omega, straight, by simp only [fixed, plane, or_self, if_false]; omega⟩
  obtain ⟨name, listed, rfl⟩ := List.mem_map.1 mem
  obtain ⟨⟨keeps, straight, turns⟩, lt⟩ := mem_names.1 listed
  refine ⟨name.1, _, ?_, keeps, (is_group h group n).1 name listed, p⟩
  simp only [Game.inGroup, width, height, glued, decide_eq_true_eq, straight]
  refine ⟨turns, ?_⟩
  obtain ⟨_, _, _, broad⟩ := sides
  split at lt <;> rename_i fixed
  · rw [show name.2 = 0 by omega, zero]; simp; omega
  obtain ⟨fixed, plane⟩ := not_or.1 fixed
  have down := ((steady.resolve_left fixed).resolve_left plane).1
  have := broad down
  simp [cell, down, fixed, plane]; omega

end Cram.Strips.Lane
