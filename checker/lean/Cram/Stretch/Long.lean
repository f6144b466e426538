import Cram.Traces.Long
import Cram.Traces.Settle

/-! A long window that runs across a board that stretches. Each column of the board has the steps of the column that it is a copy of. -/

namespace Cram.Stretch
open Traces (Column Table Packs cost)

namespace Band
variable {b : Band} {a n : Nat} {x : Int}

theorem label_plane : b.label false a x = b.fold a x := by simp [label, modulus]

theorem le_fold : x ≤ b.fold a x + (a * b.period : Nat) := by
  induction a generalizing x with
  | zero => simp [fold]
  | succ a ih => have := @ih (x - b.period); rw [fold, Nat.succ_mul]; split <;> omega

private theorem map_fold_before {first : Int} (h : first + n ≤ b.start + b.period) : (run first n).map (b.fold a) = run first n :=
  (List.map_congr_left fun x hx => fold_before (by have := mem_run.1 hx; omega)).trans (List.map_id _)

/-- The labels of a stretched axis. -/
theorem map_fold : (run 0 (b.start + b.period + (a * b.period + n))).map (b.fold a) =
    run 0 (b.start + b.period) ++ ((List.replicate a (run b.start b.period)).flatten ++ run (b.start + b.period) n) := by
  rw [run_add, List.map_append, map_fold_before (by omega), Int.zero_add, Int.natCast_add]
  congr 1
  induction a with
  | zero => simp [fold]
  | succ a ih =>
    rw [List.replicate_succ, List.flatten_cons, List.append_assoc, ← ih, ← map_fold_before (b := b) (a := a) (first := b.start) (n := b.period) (by omega),
      ← List.map_append, ← run_add, run_shift, List.map_map, show (a + 1) * b.period + n = b.period + (a * b.period + n) by grind]
    exact List.map_congr_left fun x hx => by rw [Function.comp, fold, if_neg (by have := mem_run.1 hx; omega), Int.add_sub_cancel]

end Band

structure Long where
  height : Nat
  /-- The rows of the lemma's board in which a copy has its top. -/
  tops : List Int
  /-- For each column of that board. -/
  columns : Array Column
  number : Int
  gain : Int

instance : Packed Long := ⟨return ⟨← take, ← take, ← take, ← take, ← take⟩⟩

namespace Long
variable (w : Long)

def column (label : Int) : Column := w.columns.getD label.toNat #[]

def steps (labels : List Int) : List Traces.Step := labels.flatMap fun x => Traces.Long.pass w.height (w.column x)

/-- How many copies have their tops in some rows. -/
def copies (first : Int) (n : Nat) : Int := sum (run first n) fun y => if y ∈ w.tops then 1 else 0

/-- What a way costs in the copies near it, given the labels of the columns and the rows at each offset from it. -/
def shares (reach size : Nat) (across down : Int → Int) (way : List Cell) : List (Option Int) :=
  (run (-size) (size + reach + 1)).map fun top => if down top ∈ w.tops then Traces.Long.share w.height (fun j => w.column (across j)) top way else some 0

def check (ways : List (List Cell)) (clumsy : Bool) (reach size : Nat) (across down : Band) : Bool :=
  w.columns.all (·.all (·.Plain)) && w.height ≤ size && w.columns.size ≤ across.length && w.tops.all (fun y => 0 ≤ y ∧ y < down.length ∧ y + w.height ≤ down.length) &&
    ((across.lines false ⟨0, reach, 0⟩).all fun line => Traces.Long.aims w.height (fun j => w.column (line.labels.getD j 0)) ways clumsy) &&
    let loop := w.steps (run across.start across.period)
    let first := Table.start.run (w.steps (run 0 (across.start + across.period)))
    let settled := first.settle loop w.gain
    first.recurs settled loop w.gain &&
      (settled.run (w.steps (run (across.start + across.period) (across.length - (across.start + across.period))))).above w.number

variable {w} {ways : List (List Cell)} {clumsy : Bool} {reach size a b : Nat} {across down : Band} {l : List Lying}

theorem shares_congr {f g f' g' : Int → Int} {way : List Cell} (small : ∀ c ∈ way, Within 0 reach c)
    (same : ∀ i : Int, -size ≤ i → i ≤ reach → f i = f' i ∧ g i = g' i) : w.shares reach size f g way = w.shares reach size f' g' way :=
  List.map_congr_left fun top near => by
    have := mem_run.1 near
    have eq := Traces.Long.share_eq (h := w.height) (a := ⟨way, ⟨0, 0⟩⟩) (top := top) (near := fun j => w.column (f j)) (column := fun j => w.column (f' j))
      fun d hd => by have := small d hd; rw [(same _ (by omega) (by omega)).1]; simp
    rw [(same top (by omega) (by omega)).2]
    exact ite_congr rfl (fun _ => by simpa [Traces.Long.left, Traces.Long.share] using eq) fun _ => rfl

theorem sound (valid : across.Valid ∧ down.Valid) (h : w.check ways clumsy reach size across down = true)
    (packs : Packs ways clumsy reach (across.side.at a) (down.side.at b) l)
    (listed : ∀ p ∈ l, ∀ o ∈ w.shares reach size (across.fold a <| p.place.x + ·) (down.fold b <| p.place.y + ·) p.way, o.isSome = true) :
    (w.number + a * w.gain) * (w.copies 0 down.length + b * w.copies down.start down.period) ≤
      sum l fun p => sum (w.shares reach size (across.fold a <| p.place.x + ·) (down.fold b <| p.place.y + ·) p.way) (·.getD 0) := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
  generalize Table.settle .. = settled at h
  obtain ⟨⟨⟨⟨⟨plain, short⟩, narrow⟩, tops⟩, aims⟩, recurs, above⟩ := h
  let column (x : Nat) := w.column (across.fold a x)
  have plain k : (Traces.Long.steps w.height column k).Plain := Traces.plain_getD (by
    simp only [column, Long.column, Array.getD]; split
    · exact Array.all_eq_true.1 plain _ ‹_›
    · simp) _
  let share (p : Lying) top := Traces.Long.share w.height (fun j => w.column (across.fold a (p.place.x + j))) top p.way
  have same {p} (hp : p ∈ l) y : share p (y - p.place.y) = cost (Traces.Long.steps w.height column) (Traces.Long.left w.height column y p) :=
    Traces.Long.share_eq fun d _ => congrArg (w.column <| across.fold a ·) (by have := rectangle_cells.1 (packs.on p hp).2.1; omega)
  have far {p} (hp : p ∈ l) {top} (out : top ∉ run (-size) (size + reach + 1)) : share p top = some 0 :=
    Traces.Long.share_far (packs.small _ (packs.on p hp).1) (by rw [mem_run] at out; omega)
  have rows {y} (top : down.fold b y ∈ w.tops) : 0 ≤ y ∧ y < down.side.at b ∧ y + w.height ≤ down.side.at b := by
    have := tops _ top; have := (Band.fold_inside valid.2).1 ⟨this.1, this.2.1⟩; have := down.le_fold (a := b) (x := y)
    rw [Band.side_eq] at *; omega
  have copy y (top : down.fold b y ∈ w.tops) : w.number + a * w.gain ≤ sum l fun p => (share p (y - p.place.y)).getD 0 := by
    have leaves := Traces.Long.leaves (h := w.height) (column := column) (top := y) packs fun p hp => same hp y ▸ by
      by_cases near : y - p.place.y ∈ run (-size) (size + reach + 1)
      · exact listed p hp _ (List.mem_map.2 ⟨_, near, if_pos (by simpa only [show p.place.y + (y - p.place.y) = y by omega])⟩)
      · rw [far hp near]; rfl
    obtain ⟨c, path⟩ := Traces.Long.path (n := across.side.at a) packs leaves ⟨(rows top).1, (rows top).2.2⟩
        (fun _ _ => Traces.feeds_plain (plain _)) fun x lt =>
      ⟨_, aims _ (Band.line_mem (a := a) (x := x) _ valid.1 (by omega) (by omega)), fun j le =>
        ⟨by simp [column, Band.line, run, Band.label_plane, show j < reach + 1 by omega], fun inside => by
          have := across.le_fold (a := a) (x := (x + j : Nat))
          have : (across.fold a (x + j : Nat)).toNat < w.columns.size := Nat.not_le.1 fun out => inside (by
            simp only [column, Long.column, Array.getD, dif_neg (Nat.not_lt.2 out)]; rfl)
          rw [Band.side_eq]; omega⟩⟩
    have labels : ((List.range (across.side.at a)).flatMap fun x => Traces.Long.pass w.height (column x)) =
        w.steps ((run 0 (across.start + across.period + (a * across.period + (across.length - (across.start + across.period))))).map (across.fold a)) := by
      rw [show _ + (_ + _) = across.side.at a by have := valid.1.2; rw [Band.side_eq]; omega]
      simp [steps, run, List.flatMap_map, column]
    have loops (labels : List Int) : w.steps (List.replicate a labels).flatten = (List.replicate a (w.steps labels)).flatten := by
      simp [steps, List.flatMap_def, List.flatten_flatten]
    rw [Traces.Long.spent_eq packs, Traces.idle_plain plain, Int.add_zero, labels, Band.map_fold, steps, List.flatMap_append, List.flatMap_append] at path
    obtain ⟨_, _, _, first, path, e⟩ := Traces.path_append.1 path
    obtain ⟨_, _, _, passes, last, rfl⟩ := Traces.path_append.1 path
    have := (((Table.has_start.run first).recurs recurs (loops _ ▸ show Traces.Path (w.steps _) .. from passes)).run last).above above
    rw [sum_congr fun p hp => congrArg (·.getD 0) (same hp y), e]; omega
  rw [copies, copies, ← Band.sum_label (glued := false) valid.2, ← sum_mul, sum_congr (l := l)
    (g := fun p => sum (run 0 (down.side.at b)) fun y => if down.fold b y ∈ w.tops then (share p (y - p.place.y)).getD 0 else 0) fun p hp => ?_, sum_comm]
  · refine sum_le fun y _ => ?_
    by_cases top : down.fold b y ∈ w.tops
    · simpa [Band.label_plane, top] using copy y top
    · simp [Band.label_plane, top, sum_const]
  · rw [shares, sum_map, sum_offsets (first' := 0) (n' := down.side.at b) p.place.y fun i counts => ?_]
    · exact sum_congr fun y _ => by rw [show p.place.y + (y - p.place.y) = y by omega]; split <;> rfl
    split at counts
    · have := rows ‹_›
      exact ⟨Classical.byContradiction fun out => counts (congrArg (·.getD 0) (far hp out)), mem_run.2 (by omega)⟩
    · exact (counts rfl).elim

end Long
end Cram.Stretch
