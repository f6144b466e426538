import Cram.Density.Limit
import Cram.Traces.Long
import Cram.Traces.Settle
import Cram.Traces.Window

/-! A bound on a density, by windows that have a copy everywhere. Each piece of a square board is counted in
all its copies. Those that stick out of the board are few, and the traces in each cost no less than some constant. -/

namespace Cram.Density.Bound
open Stretch (sum run unit Lying Within Solves Straight)
open Traces

variable {ways : List (List Cell)} {clumsy : Bool} {s : Nat}

/-- From -s to s. -/
def offsets (s : Nat) : List Int := run (-s) (2 * s + 1)

/-- Pieces lie along a line of m + s places, and f is what one costs in a copy at some offset from it. -/
private theorem along {l : List Lying} {m : Nat} {r M : Int} (place : Lying → Int) (f : Lying → Int → Int)
    (inside : ∀ a ∈ l, 0 ≤ place a ∧ place a < m + s) (far : ∀ a ∈ l, ∀ i, i ∉ offsets s → f a i = 0)
    (any : ∀ x, -M ≤ sum l fun a => f a (x - place a)) (on : ∀ x : Int, 0 ≤ x → x < m → r ≤ sum l fun a => f a (x - place a)) :
    r * m - 3 * s * M ≤ sum l fun a => sum (offsets s) (f a) := by
  have least {first n c} {h : Int → Int} (le : ∀ x ∈ run first n, c ≤ h x) : c * n ≤ sum (run first n) h := by
    simpa [Stretch.sum_const, run] using Stretch.sum_le le
  rw [Stretch.sum_congr (g := fun a => sum (run (-s) (s + m + 2 * s)) fun x => f a (x - place a)) fun a ha => ?_, Stretch.sum_comm]
  · rw [Stretch.run_add, Stretch.run_add, Stretch.sum_append, Stretch.sum_append]
    refine Int.le_trans ?_ (Int.add_le_add (Int.add_le_add (least fun x _ => any x)
      (least fun x hx => on x (by have := Stretch.mem_run.1 hx; omega) (by have := Stretch.mem_run.1 hx; omega))) (least fun x _ => any x))
    push_cast; grind only
  · refine Stretch.sum_offsets _ fun i counts => ?_
    have near := Classical.not_not.1 (mt (far a ha i) counts)
    have := inside a ha
    simp only [offsets, Stretch.mem_run] at near ⊢; omega

private theorem exists_least (steps : Array Step) : ∃ M : Nat, ∀ i, ∀ t ∈ (steps.getD i {}).traces, -M ≤ t.2 := by
  refine ⟨((steps.toList.flatMap (·.traces)).map (·.2.natAbs)).max?.getD 0, fun i t listed => ?_⟩
  have : t ∈ steps.toList.flatMap (·.traces) := by
    unfold Array.getD at listed; split at listed
    · exact List.mem_flatMap.2 ⟨_, by simp, listed⟩
    · nomatch listed
  have := List.le_max?_getD_of_mem (k := 0) (List.mem_map_of_mem (f := fun t : Nat × Int => t.2.natAbs) this)
  omega

/-- On large boards the pieces cost r for each cell, but for an error of the order of the side. -/
def Averages (boards : Nat → List Lying → Prop) (costs : List Cell → Int) (r : Int) : Prop :=
  ∃ C : Nat, ∀ m l, boards m l → r * m * m ≤ sum l (costs ·.way) + C * (m + 1)

variable {boards : Nat → List Lying → Prop}

theorem Averages.add {f g : List Cell → Int} {r r' : Int} (first : Averages boards f r) (second : Averages boards g r') :
    Averages boards (fun way => f way + g way) (r + r') := by
  obtain ⟨C, first⟩ := first
  obtain ⟨C', second⟩ := second
  exact ⟨C + C', fun m l h => by have := first m l h; have := second m l h; simp only [Stretch.sum_add, Int.natCast_add, Int.add_mul]; omega⟩

theorem Averages.sum {α : Type} {f : α → List Cell → Int} {r : α → Int} {windows : List α} (each : ∀ w ∈ windows, Averages boards (f w) (r w)) :
    Averages boards (fun way => sum windows (f · way)) (sum windows r) := by
  induction windows with
  | nil => exact ⟨0, by simp [Stretch.sum, Stretch.sum_const]⟩
  | cons w windows ih => exact (each w (.head _)).add (ih fun v hv => each v (.tail _ hv))

private theorem Averages.of_rows {row : List Cell → Int → Int} {r : Int} (C : Nat) (packs : ∀ m l, boards m l → Packs ways clumsy s (m + s) (m + s) l)
    (far : ∀ way ∈ ways, ∀ i, i ∉ offsets s → row way i = 0)
    (rows : ∀ m l, boards m l → ∀ y : Int, -(C * (m + 1) : Int) ≤ Stretch.sum l (fun a => row a.way (y - a.place.y)) ∧
      (0 ≤ y → y < m → r * m - C ≤ Stretch.sum l fun a => row a.way (y - a.place.y))) :
    Averages boards (fun way => Stretch.sum (offsets s) (row way)) r := ⟨C + 3 * s * C, fun m l h => by
  have on a ha := (packs m l h).on a ha
  have := along (s := s) (m := m) (·.place.y) (row ·.way) (fun a ha => by have := rectangle_cells.1 (on a ha).2.1; omega)
    (fun a ha => far _ (on a ha).1) (fun y => (rows m l h y).1) fun y => (rows m l h y).2
  clear rows on packs far
  push_cast; grind only⟩

/-! ## Windows of a fixed shape -/

def share (w : Window) (way : List Cell) (offset : Cell) : Option Int := cost w.step (w.trace fun c => offset + c ∈ way)

def coefficient (s : Nat) (w : Window) (way : List Cell) : Int := sum (offsets s) fun y => sum (offsets s) fun x => (share w way ⟨x, y⟩).getD 0

def checkWindow (ways : List (List Cell)) (clumsy : Bool) (s : Nat) (w : Window) : Bool :=
  w.check ways clumsy && w.area.all (Within 0 s ·) &&
    ways.all fun way => (offsets s).all fun y => (offsets s).all fun x => (share w way ⟨x, y⟩).isSome

abbrev Solved (g : Game) (ways : List (List Cell)) (clumsy : Bool) (s m : Nat) : List Lying → Prop :=
  Solves (Lying.arena (g.on (m + s : Nat) (m + s : Nat))) clumsy (Lying.On (g.on (m + s : Nat) (m + s : Nat)) ways)

theorem window_averages {g : Game} {w : Window} (plane : g.topology = .plane) (straight : ∀ W H, Straight (g.on W H) ways)
    (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 s c) (h : checkWindow ways clumsy s w = true) :
    Averages (Solved g ways clumsy s) (coefficient s w) w.number := by
  simp only [checkWindow, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨checked, area⟩, listed⟩ := h
  have far {way} (hw : way ∈ ways) {x y} (out : x ∉ offsets s ∨ y ∉ offsets s) : share w way ⟨x, y⟩ = some 0 := by
    rw [share, Window.trace, List.filter_eq_nil_iff.2 fun k hk covers => ?_]; rfl
    have := area _ (Window.mem_area (List.mem_range.1 hk)); have := small way hw _ (of_decide_eq_true covers)
    simp only [offsets, Stretch.mem_run, Within, Cell.add_x, Cell.add_y] at this out; omega
  obtain ⟨M, least⟩ := exists_least w.steps
  refine .of_rows (w.steps.size * M * (3 * s + 1)) (fun m l => .of plane (straight ..) small)
    (fun way hw y out => Stretch.sum_zero fun x _ => by rw [far hw (.inr out)]; rfl) fun m l solves y => ?_
  have same x (a : Lying) : share w a.way ⟨x - a.place.x, y - a.place.y⟩ = cost w.step (w.left (g.on (m + s : Nat) (m + s : Nat)) ⟨x, y⟩ a) :=
    congrArg _ <| Window.trace_congr fun c _ => by
      simp only [wrap_plane plane, List.any_eq_true, decide_eq_true_eq]
      refine ⟨fun h => ⟨_, h, by simp [Cell.ext_iff]; omega⟩, fun ⟨d, hd, e⟩ => ?_⟩
      rwa [show _ + c = d by simp [Cell.ext_iff] at e ⊢; omega]
  have leaves x := Window.leaves (w := w) (z := ⟨x, y⟩) solves fun a ha => same x a ▸ by
    by_cases near : x - a.place.x ∈ offsets s ∧ y - a.place.y ∈ offsets s
    · exact listed _ (solves.1.1 a ha).1 _ near.2 _ near.1
    · rw [far (solves.1.1 a ha).1 (Decidable.not_and_iff_not_or_not.1 near)]; rfl
  have any x : -(w.steps.size * M : Int) ≤ sum l fun a => (share w a.way ⟨x - a.place.x, y - a.place.y⟩).getD 0 := by
    have := (leaves x).spent_add least 0 w.steps.size
    rw [spent_zero, spent_all fun _ _ _ hk => by have := (Window.mem_left.1 hk).1; omega] at this
    simpa only [same, Int.zero_sub] using this
  have row {r} := along (s := s) (m := m) (r := r) (·.place.x) (fun a x => (share w a.way ⟨x, y - a.place.y⟩).getD 0)
    (fun a ha => by have := rectangle_cells.1 (solves.1.1 a ha).2.1; omega) (fun a ha x out => by rw [far (solves.1.1 a ha).1 (.inl out)]; rfl) any
  have spare := Int.natCast_nonneg (w.steps.size * M)
  have spare' := Int.natCast_nonneg (w.steps.size * M * s * m)
  refine ⟨Int.le_trans ?_ (row fun x _ _ => any x), fun _ _ => Int.le_trans ?_ (row (r := w.number) fun x _ _ => ?_)⟩
  · clear row any leaves same far least listed area; push_cast at spare spare' ⊢; grind only
  · clear row any leaves same far least listed area; push_cast at spare ⊢; grind only
  · simp only [same]
    refine Window.sound (straight ..) checked ((legal_plane plane).2 fun c hc => ?_) solves (leaves x).listed
    have := area c hc; simp only [rectangle_cells, Cell.add_x, Cell.add_y]; omega

/-! ## Long windows -/

/-- A long window, all of whose columns are the same. -/
structure Strip where
  column : Column
  gain : Int

instance : Packed Strip := ⟨return ⟨← take, ← take⟩⟩

namespace Strip
variable (w : Strip)

def share (way : List Cell) (top : Int) : Option Int := Long.share w.column.size (fun _ => w.column) top way

def coefficient (s : Nat) (way : List Cell) : Int := sum (offsets s) fun top => (w.share way top).getD 0

def check (ways : List (List Cell)) (clumsy : Bool) (s : Nat) : Bool :=
  let loop := Long.pass w.column.size w.column
  w.column.size ≤ s && Long.aims w.column.size (fun _ => w.column) ways clumsy && (ways.all fun way => (offsets s).all (w.share way · |>.isSome)) &&
    Table.start.recurs (Table.start.settle loop w.gain) loop w.gain

theorem averages {w : Strip} (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 s c) (h : w.check ways clumsy s = true) :
    Averages (fun m => Packs ways clumsy s (m + s) (m + s)) (w.coefficient s) w.gain := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  generalize Table.settle .. = settled at h
  obtain ⟨⟨⟨short, aims⟩, listed⟩, recurs⟩ := h
  have far {way} (hw : way ∈ ways) {top} (out : top ∉ offsets s) : w.share way top = some 0 :=
    Long.share_far (small way hw) (by simp only [offsets, Stretch.mem_run] at out; omega)
  obtain ⟨M, least⟩ := exists_least w.column
  obtain ⟨B, above⟩ : ∃ B : Nat, settled.above (-B) = true := ⟨(settled.toList.map (·.2.natAbs)).max?.getD 0, List.all_eq_true.2 fun c hc => by
    have := List.le_max?_getD_of_mem (k := 0) (List.mem_map_of_mem (f := fun c : Case × Int => c.2.natAbs) hc)
    exact decide_eq_true (by omega)⟩
  refine .of_rows (w.column.size * M * (s + 1) + B) (fun _ _ => id) (fun way hw top out => by rw [far hw out]; rfl) fun m l packs y => ?_
  have same (a : Lying) : w.share a.way (y - a.place.y) = _ := Long.share_eq (column := fun _ => w.column) fun _ _ => rfl
  have leaves := Long.leaves (h := w.column.size) (column := fun _ => w.column) (top := y) packs fun a ha => same a ▸ by
    by_cases near : y - a.place.y ∈ offsets s
    · exact listed _ (packs.on a ha).1 _ near
    · rw [far (packs.on a ha).1 near]; rfl
  have spent := leaves.spent_add fun _ => least _
  simp only [same, ← Long.spent_eq packs]
  refine ⟨Int.le_trans ?_ (Nat.zero_add (_ * _) ▸ spent 0 ((m + s) * w.column.size)), fun _ _ => ?_⟩
  · have spare := Int.natCast_nonneg (w.column.size * M * (s * m + 1) + B * (m + 1))
    rw [spent_zero]; clear spent leaves same far least listed small; push_cast at spare ⊢; grind only
  obtain ⟨c, path⟩ := Long.path (n := m) packs leaves (by omega) fun x lt => ⟨_, aims, fun j le => ⟨rfl, by omega⟩⟩
  rw [List.flatMap_def, List.map_const', List.length_range] at path
  have passes := (Table.has_start.recurs recurs path).above above
  have rest := Nat.add_mul .. ▸ spent (m * w.column.size) (s * w.column.size)
  have spare := Int.natCast_nonneg (w.column.size * M)
  clear spent leaves same far least listed small path
  generalize Traces.spent _ _ l = spent at passes rest ⊢
  push_cast at spare rest ⊢; grind only

end Strip

structure Proof where
  divisor : Nat
  windows : List Window
  across : List Strip
  /-- With x and y exchanged. -/
  down : List Strip

instance : Packed Proof := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩

def check (g : Game) (clumsy : Bool) (d : Rat) (p : Proof) : Bool :=
  let ways := Stretch.waysOf g
  let s := ((p.across ++ p.down).map (·.column.size)).foldl max (Stretch.reachOf (ways ++ p.windows.map (·.area)))
  g.topology = .plane && Stretch.straight g ways && ways.all (·.all (Within 0 s ·)) &&
    gives clumsy d (sum p.windows (·.number) + sum p.across (·.gain) + sum p.down (·.gain)) p.divisor &&
    (ways.all fun way => sum p.windows (coefficient s · way) + sum p.across (·.coefficient s way) + sum p.down (·.coefficient s (way.map exchange)) ≤
      p.divisor * unit clumsy) &&
    p.windows.all (checkWindow ways clumsy s) && p.across.all (·.check ways clumsy s) && p.down.all (·.check (ways.map (·.map exchange)) clumsy s)

theorem sound (g : Game) (clumsy : Bool) (d : Rat) (p : Proof) (h : check g clumsy d p = true) : End g clumsy clumsy d := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  generalize Stretch.waysOf g = ways at h
  generalize List.foldl (α := Nat) (β := Nat) max _ _ = s at h
  obtain ⟨⟨⟨⟨⟨⟨⟨plane, straight⟩, small⟩, gives⟩, coefficients⟩, windows⟩, across⟩, down⟩ := h
  have straight W H := (Stretch.straight_sound straight W H).2
  have packs {m l} (h : Solved g ways clumsy s m l) := Packs.of plane (straight ..) small h
  obtain ⟨C, averages⟩ := ((Averages.sum fun w hw => window_averages plane straight small (windows w hw)).add
    (.sum (f := fun w : Strip => w.coefficient s) (r := (·.gain)) fun w hw =>
      (Strip.averages small (across w hw)).imp fun _ h m l solves => h m l (packs solves))).add
    (.sum (f := fun (w : Strip) way => w.coefficient s (way.map exchange)) (r := (·.gain)) fun w hw =>
      (Strip.averages (small_exchange small) (down w hw)).imp fun _ h m l solves => by
        simpa only [Stretch.sum_map, exchanged] using h m _ (packs solves).exchange)
  refine .of gives C s fun m => ?_
  obtain ⟨l, solves, cost⟩ := ((straight (m + s : Nat) (m + s : Nat)).model.cost_le clumsy _).1 (Int.le_refl _)
  refine Int.le_trans (averages m l solves) (Int.add_le_add_right (Int.le_trans (Stretch.sum_le fun a ha => coefficients _ (solves.1.1 a ha).1) ?_) _)
  rw [Stretch.sum_const, Int.mul_assoc]
  exact Int.mul_le_mul_of_nonneg_left cost (by omega)

end Cram.Density.Bound
