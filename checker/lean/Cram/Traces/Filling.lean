import Cram.Traces.Cases

/-! What some pieces leave in a window is one of the paths of its search. The cells of the window are
numbered in the order of its steps, and a trace is a list of such numbers. -/

namespace Cram.Traces
open Bits
open Stretch (sum sum_congr sum_zero)

/-- What a trace costs, if it is listed at the step of its first cell. -/
@[specialize] def cost (steps : Nat → Step) (trace : List Nat) : Option Int :=
  match trace.min? with
  | none => some 0
  | some first => (steps first).traces.lookup (image (· - first) trace)

theorem cost_shift {steps steps' : Nat → Step} {trace : List Nat} {j : Nat} (same : ∀ k ∈ trace, steps (j + k) = steps' k) :
    cost steps (trace.map (j + ·)) = cost steps' trace := by
  unfold cost
  cases e : trace.min? with
  | none => rw [List.min?_eq_none_iff.1 e]; rfl
  | some first =>
    obtain ⟨listed, least⟩ := List.min?_eq_some_iff.1 e
    rw [(List.min?_eq_some_iff (a := j + first)).2 ⟨List.mem_map_of_mem listed, by simpa using least⟩]
    simp only [same first listed, image, List.foldl_map, Nat.add_sub_add_left]

variable {α : Type} (steps : Nat → Step) (trace : α → List Nat) (l : List α)

/-- The pieces leave listed traces, which share no cell. -/
structure Leaves : Prop where
  listed : ∀ a ∈ l, (cost steps (trace a)).isSome = true
  apart : l.Pairwise fun a b => ∀ k ∈ trace a, k ∉ trace b

/-- The cost of the traces that start in the first n steps. -/
def spent (n : Nat) : Int := sum l fun a => if ∃ k ∈ trace a, k < n then (cost steps (trace a)).getD 0 else 0

/-- Some piece meets each target that starts at step i. -/
def Meets (i : Nat) : Prop := ∀ t ∈ (steps i).targets, ∃ a ∈ l, ∃ k, t.testBit k = true ∧ i + k ∈ trace a

abbrev Free (k : Nat) : Prop := ∀ a ∈ l, k ∉ trace a

/-- The cost of the empty gaps that end at step i. -/
def idleAt (i : Nat) : Int :=
  sum (steps i).gaps fun gap => if ∀ j ∈ members gap.1, j ≤ i ∧ Free trace l (i - j) then gap.2 else 0

def idle (n : Nat) : Int := sum (List.range n) (idleAt steps trace l)

variable {steps trace l} {n : Nat}

theorem idle_plain (plain : ∀ i, (steps i).Plain) : idle steps trace l n = 0 := sum_zero fun i _ => by rw [idleAt, (plain i).1]; rfl

theorem feeds_plain {s next : Step} (plain : next.Plain) : s.feeds next = true := by simp [Step.feeds, plain.1, plain.2, subset]

theorem plain_getD {steps : Array Step} (all : steps.all (·.Plain) = true) (i : Nat) : (steps.getD i {}).Plain := by
  unfold Array.getD; split
  · exact of_decide_eq_true (Array.all_eq_true.1 all i ‹_›)
  · exact ⟨rfl, rfl⟩

/-- Before step n, `empty` is right about the cells that this step asks about or keeps. -/
private def Recalls (steps : Nat → Step) (trace : α → List Nat) (l : List α) (n empty : Nat) : Prop :=
  ∀ asked ∈ (steps n).keep :: (steps n).gaps.map (·.1), ∀ j, asked.testBit (j + 1) = true →
    (empty.testBit j = true ↔ j + 1 ≤ n ∧ Free trace l (n - (j + 1)))

private theorem Recalls.step {empty seen : Nat} (h : Recalls steps trace l n empty) (feeds : (steps n).feeds (steps (n + 1)) = true)
    (earlier : seen / 2 = empty) (here : seen % 2 = 1 ↔ Free trace l n) :
    (steps n).idle seen = idleAt steps trace l n ∧ Recalls steps trace l (n + 1) (seen &&& (steps n).keep) := by
  have right asked listed j (bit : Nat.testBit asked j = true) : seen.testBit j = true ↔ j ≤ n ∧ Free trace l (n - j) :=
    match j with
    | 0 => by simpa using here
    | j + 1 => by rw [Nat.testBit_succ, earlier]; exact h asked listed j bit
  refine ⟨sum_congr fun gap listed => ite_congr (propext ?_) (fun _ => rfl) fun _ => rfl, fun asked listed j bit => ?_⟩
  · have right := right gap.1 (.tail _ (List.mem_map_of_mem listed))
    simp only [mem_members]
    exact ⟨fun sub j bit => (right j bit).1 (of_subset sub bit),
      fun all => beq_iff_eq.2 (Nat.eq_of_testBit_eq fun j => by simpa using fun bit => (right j bit).2 (all j bit))⟩
  · have kept := of_subset (a := j) (List.all_eq_true.1 feeds asked listed) (by rwa [Nat.testBit_shiftRight, Nat.add_comm])
    rw [Nat.testBit_and, kept, Bool.and_true, right _ (.head _) j kept, Nat.add_sub_add_right, Nat.add_le_add_iff_right]

theorem spent_zero : spent steps trace l 0 = 0 := sum_zero (by simp)

theorem spent_all (short : ∀ a ∈ l, ∀ k ∈ trace a, k < n) : spent steps trace l n = sum l fun a => (cost steps (trace a)).getD 0 :=
  sum_congr fun a ha => by
    have := short a ha
    cases e : trace a <;> simp_all [cost]

theorem Leaves.alone (h : Leaves steps trace l) {a b : α} {k : Nat} (ha : a ∈ l) (hb : b ∈ l) (ka : k ∈ trace a) (kb : k ∈ trace b) : a = b := by
  have apart := h.apart
  clear h
  induction apart <;> grind

/-- At a step no trace starts, or just one, which is listed there. -/
theorem Leaves.step (h : Leaves steps trace l) (n : Nat) :
    (∀ a ∈ l, n ∈ trace a → ∃ k ∈ trace a, k < n) ∧ spent steps trace l (n + 1) = spent steps trace l n ∨
    ∃ a ∈ l, ∃ t ∈ (steps n).traces, n ∈ trace a ∧ (∀ k ∈ trace a, n ≤ k) ∧ (∀ k, t.1.testBit k = true ↔ n + k ∈ trace a) ∧
      spent steps trace l (n + 1) = spent steps trace l n + t.2 := by
  by_cases starts : ∃ a ∈ l, n ∈ trace a ∧ ∀ k ∈ trace a, n ≤ k
  · obtain ⟨a, ha, first⟩ := starts
    obtain ⟨v, costs⟩ := Option.isSome_iff_exists.1 (h.listed a ha)
    have listed := costs
    simp only [cost, List.min?_eq_some_iff.2 first] at listed
    obtain ⟨_, _, e, -⟩ := List.lookup_eq_some_iff.1 listed
    refine .inr ⟨a, ha, (image (· - n) (trace a), v), by simp [e], first.1, first.2, fun k => testBit_image.trans ?_, ?_⟩
    · exact ⟨fun ⟨j, hj, e⟩ => by have := first.2 j hj; rwa [show n + k = j by omega], fun h => ⟨_, h, by omega⟩⟩
    obtain ⟨before, after, rfl⟩ := List.append_of_mem ha
    have other (m : List α) (out : ∀ b ∈ m, n ∉ trace b) : spent steps trace m (n + 1) = spent steps trace m n :=
      sum_congr fun b hb => ite_congr (by have := out b hb; grind) (fun _ => rfl) fun _ => rfl
    obtain ⟨-, later, earlier⟩ := List.pairwise_append.1 h.apart
    have one := other before fun b hb hn => earlier b hb a (.head _) n hn first.1
    have two := other after fun b hb => (List.pairwise_cons.1 later).1 b hb n first.1
    simp only [spent, Stretch.sum_append, sum] at one two ⊢
    rw [one, two, if_pos ⟨n, first.1, by omega⟩, if_neg (by grind), costs]; simp only [Option.getD_some]; omega
  · exact .inl ⟨by grind, sum_congr fun a ha => ite_congr (by grind) (fun _ => rfl) fun _ => rfl⟩

/-- Whatever the targets, a step costs no less than the cheapest trace. -/
theorem Leaves.spent_add (h : Leaves steps trace l) {M : Nat} (least : ∀ i, ∀ t ∈ (steps i).traces, -M ≤ t.2) (n k : Nat) :
    spent steps trace l n - k * M ≤ spent steps trace l (n + k) := by
  induction k with
  | zero => simp
  | succ k ih =>
    simp only [Int.natCast_add, Int.add_mul, ← Nat.add_assoc]
    obtain ⟨-, e⟩ | ⟨_, _, t, listed, -, -, -, e⟩ := h.step (n + k)
    · omega
    · have := least _ t listed; omega

theorem Leaves.path (h : Leaves steps trace l) (feeds : ∀ i < n, (steps i).feeds (steps (i + 1)) = true) (met : ∀ i < n, Meets steps trace l i) :
    ∃ c, Path ((List.range n).map steps) {} c (spent steps trace l n + idle steps trace l n) := by
  suffices ∃ c, Path ((List.range n).map steps) {} c (spent steps trace l n + idle steps trace l n) ∧ Recalls steps trace l n c.empty ∧
      (∀ k, c.covered.testBit k = true ↔ ∃ a ∈ l, n + k ∈ trace a ∧ ∃ j ∈ trace a, j < n) ∧
      ∀ r ∈ c.unmet, ∃ a ∈ l, (∀ j ∈ trace a, n ≤ j) ∧ ∃ k, r.testBit k = true ∧ n + k ∈ trace a from this.imp fun _ => And.left
  induction n with
  | zero => exact ⟨{}, by rw [spent_zero]; exact .nil, by simp [Recalls], by simp, nofun⟩
  | succ n ih =>
    obtain ⟨c, path, recalls, covered, unmet⟩ := ih (fun i lt => feeds i (by omega)) fun i lt => met i (by omega)
    have longer {d v} (move : (d, v) ∈ (steps n).moves c) (e : spent steps trace l (n + 1) + idleAt steps trace l n = spent steps trace l n + v) :
        Path ((List.range (n + 1)).map steps) {} d (spent steps trace l (n + 1) + idle steps trace l (n + 1)) := by
      rw [idle, List.range_succ, List.map_append, Stretch.sum_append]
      exact path_append.2 ⟨_, _, _, path, .cons move .nil, by simp only [sum, idle]; omega⟩
    have later {r : Nat} {a} (ha : a ∈ l) (late : ∀ j ∈ trace a, n ≤ j) (out : n ∉ trace a) (meets : ∃ k, r.testBit k = true ∧ n + k ∈ trace a) :
        ∃ a ∈ l, (∀ j ∈ trace a, n + 1 ≤ j) ∧ ∃ k, (r >>> 1).testBit k = true ∧ n + 1 + k ∈ trace a := by
      obtain ⟨_ | k, bit, hk⟩ := meets
      · exact (out hk).elim
      refine ⟨a, ha, fun j hj => Nat.lt_of_le_of_ne (late j hj) fun e => out (e ▸ hj), k, ?_, by rwa [Nat.add_right_comm]⟩
      rwa [Nat.testBit_shiftRight, Nat.add_comm]
    obtain ⟨none, e⟩ | ⟨a, ha, t, listed, first, late, bits, e⟩ := h.step n
    · have out {a} (ha : a ∈ l) (late : ∀ j ∈ trace a, n ≤ j) : n ∉ trace a := fun hn =>
        let ⟨j, hj, lt⟩ := none a ha hn; Nat.not_le.2 lt (late j hj)
      obtain ⟨idles, recalls⟩ := recalls.step (seen := 2 * c.empty + (1 - c.covered % 2)) (feeds n (by omega)) (by omega) <| by
        have bit := covered 0
        simp only [Nat.testBit_zero, decide_eq_true_eq, Nat.add_zero] at bit
        exact ⟨fun _ a ha hn => by have := bit.2 ⟨a, ha, hn, none a ha hn⟩; omega,
          fun free => by have := mt bit.1 fun ⟨a, ha, hn, _⟩ => free a ha hn; omega⟩
      have left {empty} r (hr : r ∈ (c.leave (steps n).targets empty).unmet) :
          ∃ a ∈ l, (∀ j ∈ trace a, n + 1 ≤ j) ∧ ∃ k, r.testBit k = true ∧ n + 1 + k ∈ trace a := by
        obtain ⟨r, rfl, old | ⟨target, free⟩⟩ := Case.mem_leave hr
        · obtain ⟨a, ha, late, meets⟩ := unmet r old
          exact later ha late (out ha late) meets
        obtain ⟨a, ha, k, bit, hk⟩ := met n (by omega) r target
        have late j (hj : j ∈ trace a) : n ≤ j := Nat.not_lt.1 fun lt =>
          Bool.eq_false_iff.1 free (meets_iff.2 ⟨k, bit, (covered k).2 ⟨a, ha, hk, j, hj, lt⟩⟩)
        exact later ha late (out ha late) ⟨k, bit, hk⟩
      refine ⟨c.leave (steps n).targets _, longer ?_ (by rw [e, ← idles]), recalls, fun k => ?_, left⟩
      · simp only [Step.moves]
        rw [if_neg fun dead => ?_]
        · exact .head _
        obtain ⟨r, hr, zero⟩ := List.any_eq_true.1 dead
        simpa [of_decide_eq_true zero] using left r hr
      · simp only [Case.leave, Nat.testBit_shiftRight, covered, ← Nat.add_assoc]
        clear ih longer later left covered unmet out idles recalls feeds; grind
    · have free : meets t.1 c.covered = false := Bool.eq_false_iff.2 fun both => by
        obtain ⟨k, bit, old⟩ := meets_iff.1 both
        obtain ⟨b, hb, hk, j, hj, lt⟩ := (covered k).1 old
        exact Nat.not_le.2 lt (late j (h.alone hb ha hk ((bits k).1 bit) ▸ hj))
      obtain ⟨idles, recalls⟩ := recalls.step (seen := 2 * c.empty) (feeds n (by omega)) (by omega) ⟨by omega, fun free => (free a ha first).elim⟩
      refine ⟨c.put t.1 _, longer ?_ (by rw [e, ← idles, Int.add_assoc]), recalls, fun k => ?_, fun r hr => ?_⟩
      · simp only [Step.moves]; split
        · exact List.mem_filterMap.2 ⟨t, listed, by simp [free]⟩
        · exact .tail _ (List.mem_filterMap.2 ⟨t, listed, by simp [free]⟩)
      · simp only [Case.put, Nat.testBit_shiftRight, Nat.testBit_or, Bool.or_eq_true, covered, bits, ← Nat.add_assoc]
        refine ⟨fun | .inl ⟨b, hb, hk, j, hj, lt⟩ => ⟨b, hb, hk, j, hj, by omega⟩ | .inr hk => ⟨a, ha, hk, n, first, by omega⟩,
          fun ⟨b, hb, hk, j, hj, lt⟩ => ?_⟩
        by_cases early : j < n
        · exact .inl ⟨b, hb, hk, j, hj, early⟩
        · exact .inr (h.alone hb ha ((by omega : j = n) ▸ hj) first ▸ hk)
      · obtain ⟨r, old, e⟩ := List.mem_filterMap.1 hr
        obtain ⟨apart, e⟩ := Option.ite_none_left_eq_some.1 e
        obtain ⟨b, hb, late, k, bit, hk⟩ := unmet r old
        exact Option.some.inj e ▸ later hb late (fun hn => apart (meets_iff.2 ⟨k, bit, (bits k).2 (h.alone hb ha hn first ▸ hk)⟩)) ⟨k, bit, hk⟩

/-- A window with a fixed number of cells. -/
structure Search where
  steps : Array Step := #[]
  /-- No filling costs less. -/
  number : Int := 0

instance : Packed Search := ⟨return ⟨← take, ← take⟩⟩

namespace Search
variable (s : Search)

def step (i : Nat) : Step := s.steps.getD i {}

def check : Bool :=
  (List.range s.steps.size).all (fun i => (s.step i).feeds (s.step (i + 1))) && (Table.start.run ((List.range s.steps.size).map s.step)).above s.number

theorem sound {s : Search} (checked : s.check = true) (h : Leaves s.step trace l) (short : ∀ a ∈ l, ∀ k ∈ trace a, k < s.steps.size)
    (met : ∀ i < s.steps.size, Meets s.step trace l i) :
    s.number ≤ sum l (fun a => (cost s.step (trace a)).getD 0) + idle s.step trace l s.steps.size := by
  obtain ⟨feeds, above⟩ := Bool.and_eq_true_iff.1 checked
  obtain ⟨c, path⟩ := h.path (by simpa using feeds) met
  simpa [spent_all short] using (Table.has_start.run path).above above

theorem without_gaps {s : Search} {v : Int} (plain : s.steps.all (·.Plain) = true) (h : s.number ≤ v + idle s.step trace l n) : s.number ≤ v := by
  rwa [idle_plain (steps := s.step) (plain_getD plain), Int.add_zero] at h

end Search
end Cram.Traces
