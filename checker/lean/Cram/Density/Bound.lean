import Cram.Density.Gaps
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
private theorem along {l : List Lying} {m : Nat} {r M : Int} {extra : Int → Int} (place : Lying → Int) (f : Lying → Int → Int)
    (inside : ∀ a ∈ l, 0 ≤ place a ∧ place a < m + s) (far : ∀ a ∈ l, ∀ i, i ∉ offsets s → f a i = 0)
    (any : ∀ x, -M ≤ sum l fun a => f a (x - place a)) (on : ∀ x : Int, 0 ≤ x → x < m → r ≤ sum l (fun a => f a (x - place a)) + extra x) :
    r * m - 3 * s * M ≤ sum l (fun a => sum (offsets s) (f a)) + sum (run 0 m) extra := by
  have least {first n c} {h : Int → Int} (le : ∀ x ∈ run first n, c ≤ h x) : c * n ≤ sum (run first n) h := by
    simpa [Stretch.sum_const, run] using Stretch.sum_le le
  rw [Stretch.sum_congr (g := fun a => sum (run (-s) (s + m + 2 * s)) fun x => f a (x - place a)) fun a ha => ?_, Stretch.sum_comm]
  · rw [Stretch.run_add, Stretch.run_add, Stretch.sum_append, Stretch.sum_append]
    have before := least (first := -s) (n := s) fun x _ => any x
    have after := least (first := -s + (s + m : Nat)) (n := 2 * s) fun x _ => any x
    have between := least (first := 0) (n := m) fun x hx => on x (Stretch.mem_run.1 hx).1 (by have := Stretch.mem_run.1 hx; omega)
    rw [Stretch.sum_add] at between
    rw [Int.add_left_neg]
    clear least any on far inside
    push_cast at after ⊢; grind only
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

/-- On large boards the pieces and the gaps cost r for each cell, but for an error of the order of the side. -/
def Averages (boards : Nat → List Lying → Prop) (costs : List Cell → Int) (gaps : List Gap) (r : Int) : Prop :=
  ∃ C : Nat, ∀ m l, boards m l → r * m * m ≤ sum l (costs ·.way) + sum gaps (·.total m l) + C * (m + 1)

variable {boards : Nat → List Lying → Prop}

theorem Averages.add {f g : List Cell → Int} {gaps gaps' : List Gap} {r r' : Int} (first : Averages boards f gaps r)
    (second : Averages boards g gaps' r') : Averages boards (fun way => f way + g way) (gaps ++ gaps') (r + r') := by
  obtain ⟨C, first⟩ := first
  obtain ⟨C', second⟩ := second
  exact ⟨C + C', fun m l h => by have := first m l h; have := second m l h; simp only [Stretch.sum_add, Stretch.sum_append, Int.natCast_add, Int.add_mul]; omega⟩

theorem Averages.sum {α : Type} {f : α → List Cell → Int} {gaps : α → List Gap} {r : α → Int} {windows : List α}
    (each : ∀ w ∈ windows, Averages boards (f w) (gaps w) (r w)) : Averages boards (fun way => sum windows (f · way)) (windows.flatMap gaps) (sum windows r) := by
  induction windows with
  | nil => exact ⟨0, by simp [Stretch.sum, Stretch.sum_const]⟩
  | cons w windows ih => exact (each w (.head _)).add (ih fun v hv => each v (.tail _ hv))

private theorem Averages.of_rows {row : List Cell → Int → Int} {gaps : List Gap} {r : Int} (C : Nat)
    (packs : ∀ m l, boards m l → Packs ways clumsy s (m + s) (m + s) l)
    (far : ∀ way ∈ ways, ∀ i, i ∉ offsets s → row way i = 0)
    (rows : ∀ m l, boards m l → ∀ y : Int, -(C * (m + 1) : Int) ≤ Stretch.sum l (fun a => row a.way (y - a.place.y)) ∧
      (0 ≤ y → y < m → r * m - C ≤ Stretch.sum l (fun a => row a.way (y - a.place.y)) +
        Stretch.sum (run 0 m) fun x => Stretch.sum gaps (·.cost l ⟨x, y⟩))) :
    Averages boards (fun way => Stretch.sum (offsets s) (row way)) gaps r := ⟨C + 3 * s * C, fun m l h => by
  have on a ha := (packs m l h).on a ha
  have := along (s := s) (m := m) (·.place.y) (row ·.way) (fun a ha => by have := rectangle_cells.1 (on a ha).2.1; omega)
    (fun a ha => far _ (on a ha).1) (fun y => (rows m l h y).1) fun y => (rows m l h y).2
  simp only [Stretch.sum_comm (l := run 0 m) (m := gaps)] at this
  clear rows on packs far
  simp only [Gap.total]
  push_cast; grind only⟩

/-! ## Windows of a fixed shape -/

def share (w : Window) (way : List Cell) (offset : Cell) : Option Int := cost w.step (w.trace fun c => offset + c ∈ way)

def coefficient (s : Nat) (w : Window) (way : List Cell) : Int := sum (offsets s) fun y => sum (offsets s) fun x => (share w way ⟨x, y⟩).getD 0

def gapsOf (w : Window) : List Gap :=
  (List.range w.steps.size).flatMap fun i => (w.step i).gaps.map fun gap => ((Bits.members gap.1).map (w.cell <| i - ·), gap.2)

def checkWindow (ways : List (List Cell)) (clumsy : Bool) (s : Nat) (w : Window) : Bool :=
  w.check ways clumsy && w.area.all (Within 0 s ·) &&
    ((List.range w.steps.size).all fun i => (w.step i).gaps.all fun gap => (Bits.members gap.1).all (· ≤ i)) &&
    ways.all fun way => (offsets s).all fun y => (offsets s).all fun x => (share w way ⟨x, y⟩).isSome

abbrev Solved (g : Game) (ways : List (List Cell)) (clumsy : Bool) (s m : Nat) : List Lying → Prop :=
  Solves (Lying.arena (g.on (m + s : Nat) (m + s : Nat))) clumsy (Lying.On (g.on (m + s : Nat) (m + s : Nat)) ways)

theorem window_averages {g : Game} {w : Window} (plane : g.topology = .plane) (straight : ∀ W H, Straight (g.on W H) ways)
    (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 s c) (h : checkWindow ways clumsy s w = true) :
    Averages (Solved g ways clumsy s) (coefficient s w) (gapsOf w) w.number := by
  simp only [checkWindow, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨⟨checked, area⟩, gaps⟩, listed⟩ := h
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
  have row {r extra} := along (s := s) (m := m) (r := r) (extra := extra) (·.place.x) (fun a x => (share w a.way ⟨x, y - a.place.y⟩).getD 0)
    (fun a ha => by have := rectangle_cells.1 (solves.1.1 a ha).2.1; omega) (fun a ha x out => by rw [far (solves.1.1 a ha).1 (.inl out)]; rfl) any
  have spare := Int.natCast_nonneg (w.steps.size * M)
  have spare' := Int.natCast_nonneg (w.steps.size * M * s * m)
  have worst := row (extra := fun _ => 0) fun x _ _ => Int.le_trans (any x) (Int.le_add_of_nonneg_right (Int.le_refl 0))
  rw [Stretch.sum_const, Int.zero_mul, Int.add_zero] at worst
  refine ⟨Int.le_trans ?_ worst, fun _ _ => Int.le_trans ?_ (row (r := w.number) fun x _ _ => ?_)⟩
  · clear worst row any leaves same far least listed area; push_cast at spare spare' ⊢; grind only
  · clear worst row any leaves same far least listed area; push_cast at spare ⊢; grind only
  · simp only [same]
    refine Int.le_trans (Window.sound (straight ..) checked ((legal_plane plane).2 fun c hc => ?_) solves (leaves x).listed)
      (Int.add_le_add_left (Int.le_of_eq ?_) _)
    · have := area c hc; simp only [rectangle_cells, Cell.add_x, Cell.add_y]; omega
    simp only [gapsOf, Stretch.sum_flatMap, Stretch.sum_map]
    refine Stretch.sum_congr fun i hi => Stretch.sum_congr fun gap listed => ite_congr (propext ?_) (fun _ => rfl) fun _ => rfl
    rw [List.forall_mem_map]
    refine forall₂_congr fun j hj => ?_
    have lt : i - j < w.steps.size := by have := List.mem_range.1 hi; omega
    have := area _ (Window.mem_area lt)
    rw [Empty, and_iff_right (gaps i hi gap listed j hj), and_iff_right (by simp only [Cell.add_x]; omega), and_iff_right (by simp only [Cell.add_y]; omega)]
    simp only [Free, Window.mem_left, lt, true_and, Stretch.lift, wrap_plane plane, Lying.cells, List.mem_map]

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

/-- Those that end in column 0. -/
def gaps : List Gap :=
  (List.range w.column.size).flatMap fun i : Nat => (w.column.getD i {}).gaps.map fun gap =>
    ((Bits.members gap.1).map fun j : Nat => ⟨(i - j : Int) / w.column.size, (i - j : Int) % w.column.size⟩, gap.2)

theorem idle_eq {w : Strip} {W H m : Nat} {l : List Lying} {top : Int} (packs : Packs ways clumsy s W H l) (low : 0 ≤ top) :
    idle (Long.steps w.column.size fun _ => w.column) (Long.left w.column.size (fun _ => w.column) top) l (m * w.column.size) =
      sum (run 0 m) fun x => sum w.gaps (·.cost l ⟨x, top⟩) := by
  induction m with
  | zero => simp [idle, run, sum]
  | succ x ih =>
    rw [idle, Nat.succ_mul, List.range_add, Stretch.sum_append, ← idle, ih, Stretch.run_add, Stretch.sum_append]
    simp only [run, List.range_one, List.map_cons, List.map_nil, sum, gaps, Stretch.sum_flatMap, Stretch.sum_map, Int.add_zero, Int.zero_add,
      Int.natCast_zero]
    refine congrArg _ (Stretch.sum_congr fun i hi => ?_)
    have lt := List.mem_range.1 hi
    rw [idleAt, Long.steps_at lt]
    refine Stretch.sum_congr fun gap _ => ite_congr (propext ?_) (fun _ => rfl) fun _ => rfl
    rw [List.forall_mem_map]
    refine forall₂_congr fun j _ => ?_
    clear ih
    generalize size : w.column.size = h at lt
    have parts := Int.emod_add_ediv_mul (i - j) h
    have r0 := Int.emod_nonneg (i - j) (b := h) (by omega); have r1 := Int.emod_lt_of_pos (i - j) (b := h) (by omega)
    generalize (i - j : Int) / h = q, (i - j : Int) % h = r at parts r0 r1
    have place : (x * h + i : Nat) - j = (x + q) * h + r := by push_cast; rw [Int.add_mul]; omega
    by_cases before : x + q < 0
    · have := Int.mul_le_mul_of_nonneg_right (c := h) (show x + q ≤ -1 by omega) (by omega)
      exact iff_of_false (fun h => by have := h.1; omega) fun h => Int.not_le.2 before h.1
    obtain ⟨X, e⟩ := Int.eq_ofNat_of_zero_le (Int.not_lt.1 before)
    obtain ⟨Y, rfl⟩ := Int.eq_ofNat_of_zero_le r0
    rw [e] at place
    have := Int.mul_nonneg (Int.natCast_nonneg X) (Int.natCast_nonneg h)
    rw [show Cell.mk x top + ⟨q, Y⟩ = ⟨X, top + Y⟩ from Cell.ext e rfl, show x * h + i - j = X * h + Y by omega, Empty,
      and_iff_right (by omega), and_iff_right (by dsimp only; omega), and_iff_right (by dsimp only; omega)]
    refine forall₂_congr fun a ha => not_congr ((Long.mem_left packs ha).trans ⟨fun ⟨X', Y', e, lt', _, covers⟩ => ?_,
      fun covers => ⟨X, Y, rfl, by omega, by omega, covers⟩⟩)
    have one := Long.split (x := X) (y := Y) (h := h) (by omega); have other := Long.split (x := X') lt'
    rw [e, other.1, other.2] at one
    exact one.1 ▸ one.2 ▸ covers

def check (ways : List (List Cell)) (clumsy : Bool) (s : Nat) : Bool :=
  let loop := Long.pass w.column.size w.column
  ((List.range w.column.size).all fun i => (w.column.getD i {}).feeds (w.column.getD ((i + 1) % w.column.size) {})) &&
    w.column.size ≤ s && Long.aims w.column.size (fun _ => w.column) ways clumsy && (ways.all fun way => (offsets s).all (w.share way · |>.isSome)) &&
    Table.start.recurs (Table.start.settle loop w.gain) loop w.gain

theorem averages {w : Strip} (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 s c) (h : w.check ways clumsy s = true) :
    Averages (fun m => Packs ways clumsy s (m + s) (m + s)) (w.coefficient s) w.gaps w.gain := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  generalize Table.settle .. = settled at h
  obtain ⟨⟨⟨⟨feeds, short⟩, aims⟩, listed⟩, recurs⟩ := h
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
  refine ⟨Int.le_trans ?_ (Nat.zero_add (_ * _) ▸ spent 0 ((m + s) * w.column.size)), fun low _ => ?_⟩
  · have spare := Int.natCast_nonneg (w.column.size * M * (s * m + 1) + B * (m + 1))
    rw [spent_zero]; clear spent leaves same far least listed small; push_cast at spare ⊢; grind only
  obtain ⟨c, path⟩ := Long.path (n := m) packs leaves (by omega) (fun k lt => by
    simpa only [Long.steps, Nat.mod_add_mod] using feeds _ (List.mem_range.2 (Nat.mod_lt k (Nat.pos_of_mul_pos_left (a := m) (by omega)))))
    fun x lt => ⟨_, aims, fun j le => ⟨rfl, by omega⟩⟩
  rw [List.flatMap_def, List.map_const', List.length_range, idle_eq packs low] at path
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
    balanced (p.windows.flatMap (fun w => gapsOf w) ++ p.across.flatMap (·.gaps) ++ p.down.flatMap (·.gaps.map Gap.exchange)) &&
    p.windows.all (checkWindow ways clumsy s) && p.across.all (·.check ways clumsy s) && p.down.all (·.check (ways.map (·.map exchange)) clumsy s)

theorem sound (g : Game) (clumsy : Bool) (d : Rat) (p : Proof) (h : check g clumsy d p = true) : End g clumsy clumsy d := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  generalize Stretch.waysOf g = ways at h
  generalize List.foldl (α := Nat) (β := Nat) max _ _ = s at h
  obtain ⟨⟨⟨⟨⟨⟨⟨⟨plane, straight⟩, small⟩, gives⟩, coefficients⟩, balanced⟩, windows⟩, across⟩, down⟩ := h
  have straight W H := (Stretch.straight_sound straight W H).2
  have packs {m l} (h : Solved g ways clumsy s m l) := Packs.of plane (straight ..) small h
  obtain ⟨C, averages⟩ := ((Averages.sum fun w hw => window_averages plane straight small (windows w hw)).add
    (.sum (f := fun w : Strip => w.coefficient s) (gaps := (·.gaps)) (r := (·.gain)) fun w hw =>
      (Strip.averages small (across w hw)).imp fun _ h m l solves => h m l (packs solves))).add
    (.sum (f := fun (w : Strip) way => w.coefficient s (way.map exchange)) (gaps := (·.gaps.map Gap.exchange)) (r := (·.gain)) fun w hw =>
      (Strip.averages (small_exchange small) (down w hw)).imp fun _ h m l solves => by
        have := h m _ (packs solves).exchange
        simp only [Gap.total_exchange] at this
        simpa only [Stretch.sum_map, exchanged] using this)
  obtain ⟨C', gaps⟩ := balanced_sound balanced
  refine .of gives (C + C') s fun m => ?_
  obtain ⟨l, solves, cost⟩ := ((straight (m + s : Nat) (m + s : Nat)).model.cost_le clumsy _).1 (Int.le_refl _)
  have pieces := Stretch.sum_le fun a ha => coefficients _ (solves.1.1 a ha).1
  rw [Stretch.sum_const, Int.mul_assoc] at pieces
  have := Int.mul_le_mul_of_nonneg_left (c := p.divisor) cost (by omega)
  have averages := averages m l solves; have := gaps m l
  dsimp only at averages
  rw [Int.natCast_add C, Int.add_mul (C : Int), Int.mul_add (C' : Int)]; omega

end Cram.Density.Bound
