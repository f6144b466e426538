import Cram.Check.Recount
import Cram.Strips.Lane
import Cram.Strips.Table

/-! The rule transfer. It needs no data: Lean finds its own matrix, and tries the recurrence on as
many terms as that has rows. A tiling must meet each cell, and a maximal packing each placement. -/

namespace Cram.Strips
open Bits Recount

def Lane.line (l : Lane) (kind : Kind) (placements : Nat → List Nat) : Line where
  placements
  demands i := match kind with
    | .tilings => if l.marked i then [1] else []
    | .maximal => placements i
    | .all => []

variable {l : Lane} {kind : Kind} {placements : Nat → List Nat} {n : Nat}

theorem Lane.lists_cells (l : Lane) : Lists (l.line .tilings placements).demands fun m => ∃ j, l.marked j = true ∧ m = 2 ^ j := by
  refine ⟨fun i => by simp only [line]; split <;> simp, fun i a => ?_⟩
  simp only [line, List.mem_ite_nil_right, List.mem_singleton]
  refine ⟨fun ⟨marked, e⟩ => ⟨by omega, i, marked, e ▸ Nat.one_shiftLeft i⟩, fun ⟨odd, j, marked, e⟩ => ?_⟩
  obtain rfl : j = i := by simpa [odd, Nat.testBit_two_pow] using congrArg (·.testBit i) e
  exact ⟨marked, by simpa [← Nat.one_shiftLeft] using congrArg (· >>> j) e⟩

theorem Lane.count_eq (h : l.Open) (lists : Lists placements l.Places) :
    count (kind.Of (l.strip n)) = (l.line kind placements).ways 0 (n * l.points) (0, []) := by
  have mem {m} (lt : m < 2 ^ (n * l.points)) : m ∈ spread placements 0 (n * l.points) ↔ l.Places m :=
    (lists.mem_spread lt).trans (and_iff_right_of_imp Places.ne_zero)
  have named m : m ∈ (spread placements 0 (n * l.points)).filter (· < 2 ^ (n * l.points)) ↔ m < 2 ^ (n * l.points) ∧ l.Places m := by
    rw [List.mem_filter, decide_eq_true_eq, and_comm]; exact and_congr_right mem
  have model : Model (l.strip n) l.cells ⟨(meets · · = true), (meets_comm.trans ·)⟩ (· ∈ (spread placements 0 (n * l.points)).filter (· < 2 ^ (n * l.points))) :=
    ⟨fun F => by simp only [named, placement_iff h], fun _ _ _ _ => overlap_iff⟩
  have unordered (a b : List Cells) (p : a.Perm b) (h : kind.Of (l.strip n) a) : (l.strip n).Packing a ∧ kind.Of (l.strip n) b := by
    have packing (h : (l.strip n).Packing a) : (l.strip n).Packing b := Arena.Packing.perm (A := cellArena) h p
    cases kind
    case all => exact ⟨h, packing h⟩
    all_goals exact ⟨h.1, packing h.1, fun x hx => let ⟨a, ha, has⟩ := h.2 x hx; ⟨a, p.subset ha, has⟩⟩
  refine (model.counts ((lists.nodup ..).filter _) (fun _ _ _ _ => cells_inj) (fun a h => (unordered a a .rfl h).1)
    (fun a b p h => (unordered a b p h).2) fun chosen sub => ?_).count_eq.trans
    (countP_sublists_filter fun _ well a ha => decide_eq_true ((lay_settles.1 well).1 a ha))
  have placed m (hm : m ∈ chosen) := (named m).1 (sub.subset hm)
  have packing : chosen.Pairwise (¬ meets · · = true) ↔ (l.strip n).Packing (chosen.map l.cells) := by
    simp only [Game.Packing, List.forall_mem_map, placement_cells h, List.pairwise_map, overlap_iff]
    exact (and_iff_right placed).symm
  have some (p : Cells → Prop) : (∃ F ∈ chosen.map l.cells, p F) ↔ ∃ m ∈ chosen, p (l.cells m) :=
    ⟨fun ⟨_, hF, has⟩ => let ⟨m, hm, e⟩ := List.mem_map.1 hF; ⟨m, hm, e ▸ has⟩, fun ⟨_, hm, has⟩ => ⟨_, List.mem_map_of_mem hm, has⟩⟩
  rw [lay_settles, and_iff_right fun m hm => (placed m hm).1, packing, List.nil_append]
  cases kind
  · have power {j} : 2 ^ j < 2 ^ (n * l.points) ↔ j < n * l.points := Nat.pow_lt_pow_iff_right (by omega)
    have met j : (∃ m ∈ chosen, meets m (2 ^ j) = true) ↔ ∃ F ∈ chosen.map l.cells, F (l.cellAt j) := by
      rw [some]; simp [meets_iff, Nat.testBit_two_pow]
    refine and_congr_right' ⟨fun all c hc => ?_, fun all d hd lt => ?_⟩
    · obtain ⟨j, ⟨lt, marked⟩, rfl⟩ := (board_iff h).1 hc
      exact (met j).1 (all _ ((l.lists_cells.mem_spread (power.2 lt)).2 ⟨Nat.ne_of_gt (Nat.two_pow_pos j), j, marked, rfl⟩) (power.2 lt))
    · obtain ⟨-, j, marked, e⟩ := (l.lists_cells.mem_spread lt).1 hd
      obtain rfl : d = 2 ^ j := e
      exact (met j).2 (all _ ((board_iff h).2 ⟨j, ⟨power.1 lt, marked⟩, rfl⟩))
  · refine and_congr_right' ⟨fun all F hF => ?_, fun all d hd lt => ?_⟩
    · obtain ⟨d, ⟨lt, places⟩, rfl⟩ := (placement_iff h).1 hF
      simpa only [some, overlap_iff] using all d ((mem lt).2 places) lt
    · simpa only [some, overlap_iff] using all _ ((placement_cells h).2 ⟨lt, (mem lt).1 hd⟩)
  · have none i N : spread (l.line .all placements).demands i N = [] := by
      induction N generalizing i with
      | zero => rfl
      | succ N ih => rw [spread, ih]; rfl
    exact and_iff_left (by simp [none])

def check (l : Lane) (kind : Kind) (start : List Nat) (c : List Int) : Bool :=
  let view := ((l.game.pieces.map fun piece => (max piece.width piece.height).toNat).foldl max 0) / l.length + 2
  let starts := l.starts view
  let points := l.points
  let L := l.line kind fun i => starts.getD (i % points) []
  l.Open && l.Views view && starts.toList.all (·.Nodup) &&
    (Table.find (L.steps 0 points) (L.ways 0 0) (0, [])).proves (L.steps 0 points) (0, []) (L.ways 0 0) start c

theorem sound (l : Lane) (kind : Kind) {start : List Nat} {c : List Int} (h : check l kind start c = true) :
    HasRecurrence (fun n => count (kind.Of (l.strip n))) start c := by
  simp only [check, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at h
  obtain ⟨⟨⟨opened, views⟩, once⟩, h⟩ := h
  have lists := Lane.lists opened views once
  simp only [Lane.count_eq opened lists]
  refine Table.sound (ways := fun n => (l.line kind _).ways 0 (n * l.points)) (fun n s => ?_) (by simp only [Nat.zero_mul]; exact h)
  rw [Nat.succ_mul, Line.ways_steps _ fun i m hm => ((lists.mem i m).1 hm).1, Line.ways_period]
  · simp [Lane.line]
  · simp [Lane.line, Lane.marked_period opened]

end Cram.Strips
