import Cram.Check.Bounded
import Cram.Check.Listing

/-! The rules windows and sweep. A proof by windows is a sweep that may not split. The sweep takes
the placements from the highest number down, and the data numbers them to suit. -/

namespace Cram.Windows
open Bits Graph

structure Window where
  weight : Nat
  search : Nat
  /-- From its members to their numbers in its search. -/
  members : Map
  targets : Listed

structure Proof where
  divisor : Nat
  searches : Array Search
  windows : Array Window
  /-- How many splits may follow each other. -/
  depth : Nat

instance : Packed Search := ⟨return ⟨Listing.graph (← take), ← take⟩⟩
instance : Packed Window := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩
instance : Packed Proof := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩

structure Setting extends Proof where
  graph : Graph
  clumsy : Bool

namespace Setting
variable (c : Setting)

private def noSearch : Search := ⟨.of #[], #[]⟩
private def noWindow : Window := ⟨0, 0, ⟨.of [], #[]⟩, .of []⟩

def search (i : Nat) : Search := c.searches.getD i noSearch

def window (i : Nat) : Window := c.windows.getD i noWindow

/-- The cost of a placement. -/
def unit : Int := if c.clumsy then 1 else -1

/-- The cost of a placement in a window. -/
def share (w : Window) (a : Nat) : Int :=
  if w.members.domain.bits.testBit a then (c.search w.search).cost c.clumsy (w.members.apply a) else 0

def coefficient (windows : List Nat) (a : Nat) : Int := total (fun i => (c.window i).weight * c.share (c.window i) a) windows

def checkWindow (w : Window) : Bool :=
  w.members.check c.graph (c.search w.search).graph &&
    w.targets.list.all fun t => w.members.domain.bits.testBit t && subset (c.graph.row t) w.members.domain.bits

def Valid : Prop :=
  0 < c.divisor ∧ (∀ i ∈ List.range c.windows.size, c.checkWindow (c.window i) = true) ∧
    ∀ a ∈ members c.graph.all, c.coefficient (List.range c.windows.size) a ≤ c.divisor * c.unit

instance : Decidable c.Valid := inferInstanceAs (Decidable (_ ∧ _))

/-- A set of the board's placements, as a window's search numbers them. -/
def _root_.Cram.Windows.Window.within (w : Window) (s : Nat) : Nat := w.members.image (Bits.members s)

/-- Some consecutive windows. The name tells the first and how many. -/
def span (name : Nat) : List Nat := List.range' (name / (c.windows.size + 1)) (name % (c.windows.size + 1))

/-- Subject 0 is the whole board, 3i + 1 is search i, 3i + 2 is window i, and 3i + 3 is the span of windows with the name i. -/
def Fact (q : Question) (b : Bound) : Prop :=
  if q.subject = 0 then c.graph.Costs (fun _ => c.unit) q.usable q.targets b
  else if q.subject % 3 = 1 then
    (c.search (q.subject / 3)).graph.Costs ((c.search (q.subject / 3)).cost c.clumsy) q.usable q.targets b
  else if q.subject % 3 = 2 then
    let w := c.window (q.subject / 3)
    (c.search w.search).graph.Costs ((c.search w.search).cost c.clumsy) (w.within q.usable) (w.within q.targets) b
  else c.graph.Costs (c.coefficient (c.span (q.subject / 3 - 1))) q.usable q.targets b

theorem fact_search {i A U : Nat} {b : Bound} :
    c.Fact ⟨3 * i + 1, A, U⟩ b ↔ (c.search i).graph.Costs ((c.search i).cost c.clumsy) A U b := by
  simp [Fact, show (3 * i + 1) / 3 = i by omega]

theorem fact_window {i A U : Nat} {b : Bound} : c.Fact ⟨3 * i + 2, A, U⟩ b ↔
    (c.search (c.window i).search).graph.Costs ((c.search (c.window i).search).cost c.clumsy)
      ((c.window i).within A) ((c.window i).within U) b := by
  simp [Fact, show (3 * i + 2) / 3 = i by omega]

theorem fact_span {i A U : Nat} {b : Bound} : c.Fact ⟨3 * i + 3, A, U⟩ b ↔ c.graph.Costs (c.coefficient (c.span i)) A U b := by
  simp [Fact]

/-- The members that a solution has in a window are a solution there. -/
theorem costs_of_window {w : Window} (h : c.checkWindow w = true) {A U : Nat} {b : Bound}
    (inside : (c.search w.search).graph.Costs ((c.search w.search).cost c.clumsy)
      (w.within (A &&& w.members.domain.bits)) (w.within (U &&& w.targets.bits)) b) : c.graph.Costs (c.share w) A U b := by
  simp only [checkWindow, Map.check, Bool.and_eq_true, List.all_eq_true, beq_iff_eq, ← Listed.spec] at h
  intro l hl
  refine (inside ((l.filter w.members.domain.bits.testBit).map w.members.apply) ⟨⟨?_, ?_⟩, ?_⟩).mono ?_
  · intro _ ha
    obtain ⟨a, ha, rfl⟩ := List.mem_map.1 ha
    exact testBit_image.2 ⟨a, by have := hl.1.1 a; simp_all [Bits.set], rfl⟩
  · refine List.pairwise_map.2 ((hl.1.2.filter _).imp_of_mem fun ha hb free => ?_)
    simpa [h.1 _ (List.mem_filter.1 ha).2 _ (List.mem_filter.1 hb).2] using free
  · intro _ target
    obtain ⟨t, ht, rfl⟩ := testBit_image.1 target
    simp only [mem_members, Nat.testBit_and, Bool.and_eq_true] at ht
    obtain ⟨a, ha, row, -⟩ := hl.blocker ht.1
    have member := of_subset (h.2 t ht.2).2 row
    exact ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨ha, member⟩),
      by simpa [h.1 a member t (h.2 t ht.2).1, c.graph.conflict_comm a] using row⟩
  · clear hl inside h; induction l <;> grind [total_cons, total_nil, share]

theorem coefficient_cons (i : Nat) (windows l : List Nat) :
    total (c.coefficient (i :: windows)) l = (c.window i).weight * total (c.share (c.window i)) l + total (c.coefficient windows) l := by
  induction l with
  | nil => simp
  | cons a l ih => simp only [total_cons, ih]; simp only [coefficient, total_cons, Int.mul_add]; omega

/-- The weighted sum of the numbers of some windows in a case. -/
def sumOf (A U : Nat) : (windows : List Nat) → (∀ i ∈ windows, c.checkWindow (c.window i) = true) →
    Remembering c.Fact {b // c.graph.Costs (c.coefficient windows) A U b}
  | [], _ => return ⟨some 0, fun l _ => ⟨0, rfl, total_nonneg (by simp [coefficient])⟩⟩
  | i :: windows, checked => do
    let w := c.window i
    let usable := A &&& w.members.domain.bits
    let targets := U &&& w.targets.bits
    let number ← remember ⟨3 * i + 2, usable, targets⟩ fun _ => do
      let b ← (c.search w.search).number c.clumsy (3 * w.search + 1) (fun _ _ _ => c.fact_search) (w.within usable) (w.within targets)
      return ⟨b.1, c.fact_window.2 b.2⟩
    let others ← sumOf A U windows fun j hj => checked j (List.mem_cons_of_mem _ hj)
    return ⟨number.1.bind fun n => others.1.plus (w.weight * n), fun l hl => by
      obtain ⟨n, e, le⟩ := c.costs_of_window (checked i List.mem_cons_self) (c.fact_window.1 number.2) l hl
      rw [e, coefficient_cons]
      exact (others.2 l hl).plus.mono (Int.add_le_add_right (Int.mul_le_mul_of_nonneg_left le (by omega)) _)⟩

/-! Most windows for cp are lone: they have one target, and each member counts 1. The number of such a window is
1 while its target is still to be blocked, so it takes no search and no memory. -/

/-- As a literal it would be parsed anew at each use. -/
@[noinline] def wordMask : Nat := 2 ^ 62 - 1

/-- A set in words of 62 bits, which the runtime tests without allocating. -/
def words (s : Nat) : Array Nat := Array.ofFn (n := s.log2 / 62 + 1) fun i => s >>> (62 * i.val) &&& wordMask

/-- Adds the weights of the targets that are in a set. -/
def weigh (words : Array Nat) : (targets : List (Nat × Nat)) → (sum : Nat) → Nat
  | [], sum => sum
  | (t, weight) :: targets, sum => weigh words targets (if (words.getD (t / 62) 0).testBit (t % 62) then sum + weight else sum)

theorem of_words {s t : Nat} (h : ((words s).getD (t / 62) 0).testBit (t % 62) = true) : s.testBit t = true := by
  rw [words, Array.getD_eq_getD_getElem?, Array.getElem?_ofFn] at h; split at h
  · rw [Option.getD_some, Nat.testBit_and, Nat.testBit_shiftRight, Nat.div_add_mod, Bool.and_eq_true] at h; exact h.1
  · simp at h

def target (i : Nat) : Nat := (c.window i).targets.list.headD 0

def isLone (i : Nat) : Bool :=
  c.clumsy && (c.window i).targets.list.length == 1 && (members (c.graph.row (c.target i))).all (c.share (c.window i) · == 1)

def weights (windows : List Nat) : List (Nat × Nat) := windows.map fun i => (c.target i, (c.window i).weight)

theorem weigh_le {A U : Nat} {l windows : List Nat} (hl : c.graph.Solution A U l) (lone : ∀ i ∈ windows, c.isLone i = true) (sum : Nat) :
    weigh (words U) (c.weights windows) sum ≤ sum + total (c.coefficient windows) l := by
  induction windows generalizing sum with
  | nil => exact Int.le_add_of_nonneg_right (total_nonneg (by simp [coefficient]))
  | cons i windows ih =>
    have one := lone i (.head _)
    simp only [isLone, Bool.and_eq_true, List.all_eq_true, mem_members, beq_iff_eq] at one
    have nonneg a : 0 ≤ c.share (c.window i) a := by rw [share, one.1.1]; split <;> simp [Search.cost]
    refine Int.le_trans (ih (fun j hj => lone j (.tail _ hj)) _) ?_
    rw [coefficient_cons]; split
    · obtain ⟨a, ha, row, -⟩ := hl.blocker (of_words ‹_›)
      have : c.share (c.window i) a ≤ total (c.share (c.window i)) l := by
        obtain ⟨before, after, rfl⟩ := List.append_of_mem ha
        have := total_nonneg (l := before) nonneg; have := total_nonneg (l := after) nonneg
        simp only [total, List.map_append, List.sum_append, List.map_cons, List.sum_cons] at *; omega
      have := Int.mul_le_mul_of_nonneg_left (one.2 a row ▸ this) (Int.natCast_nonneg (c.window i).weight)
      omega
    · have := Int.mul_nonneg (Int.natCast_nonneg (c.window i).weight) (total_nonneg (l := l) nonneg)
      omega

/-- Windows in spans within spans. A split changes few of them, and the sums of the others are remembered. -/
inductive Spans : List Nat → Type
  | each (windows : List Nat) (checked : ∀ i ∈ windows, c.checkWindow (c.window i) = true) : Spans windows
  | lone (windows : List Nat) (weights : {w // w = c.weights windows}) (lone : ∀ i ∈ windows, c.isLone i = true) : Spans windows
  | both {first second : List Nat} : Spans first → Spans second → Spans (first ++ second)
  | named (name domain targets : Nat) (inside : ∀ i ∈ c.span name, subset (c.window i).members.domain.bits domain = true)
    (near : ∀ t ∈ members targets, subset (c.graph.row t) domain = true) : Spans (c.span name) → Spans (c.span name)

theorem costs_of_span {windows : List Nat} {domain targets A U : Nat} {b : Bound}
    (inside : ∀ i ∈ windows, subset (c.window i).members.domain.bits domain = true)
    (near : ∀ t ∈ members targets, subset (c.graph.row t) domain = true)
    (h : c.graph.Costs (c.coefficient windows) (A &&& domain) (U &&& targets) b) : c.graph.Costs (c.coefficient windows) A U b := fun l hl => by
  have outside a (out : ¬ domain.testBit a = true) : c.coefficient windows a = 0 := by
    clear h
    induction windows with
    | nil => rfl
    | cons i windows ih =>
      have others := ih fun j hj => inside j (.tail _ hj)
      rw [coefficient] at others ⊢
      rw [total_cons, others, share, if_neg fun h => out (of_subset (inside i (.head _)) h), Int.mul_zero]; rfl
  refine (h (l.filter domain.testBit) ⟨⟨fun a ha => ?_, hl.1.2.filter _⟩, fun t ht => ?_⟩).mono (Int.le_of_eq ?_)
  · rw [Bits.set, Nat.testBit_and, hl.1.1 a (List.mem_filter.1 ha).1, (List.mem_filter.1 ha).2]; rfl
  · rw [Bits.set, Nat.testBit_and, Bool.and_eq_true] at ht
    obtain ⟨a, ha, row, -⟩ := hl.blocker ht.1
    exact ⟨a, List.mem_filter.2 ⟨ha, of_subset (near t (mem_members.2 ht.2)) row⟩, by simpa [c.graph.conflict_comm a] using row⟩
  · clear hl
    induction l with
    | nil => rfl
    | cons a l ih => by_cases h : domain.testBit a = true <;> simp [h, ih, outside]

/-- The n windows from the first on. Only spans of at most `widest` are remembered, as the cases seldom agree on a wider one. -/
def spans (widest first n : Nat) (checked : ∀ i ∈ List.range' first n, c.checkWindow (c.window i) = true) : c.Spans (List.range' first n) :=
  if n ≤ 3 then .each _ checked else
    have halves : List.range' first (n / 2) ++ List.range' (first + n / 2) (n - n / 2) = List.range' first n := by
      rw [List.range'_append_1]; congr 1; omega
    let inner : c.Spans (List.range' first n) := halves ▸ .both
      (spans widest first (n / 2) fun i h => checked i (halves ▸ List.mem_append_left _ h))
      (spans widest (first + n / 2) (n - n / 2) fun i h => checked i (halves ▸ List.mem_append_right _ h))
    let name := first * (c.windows.size + 1) + n
    let domain := (c.span name).foldl (fun s i => s ||| (c.window i).members.domain.bits) 0
    let targets := (c.span name).foldl (fun s i => s ||| (c.window i).targets.bits) 0
    if h : n ≤ widest ∧ c.span name = List.range' first n ∧ (∀ i ∈ c.span name, subset (c.window i).members.domain.bits domain = true) ∧
        ∀ t ∈ members targets, subset (c.graph.row t) domain = true then
      h.2.1 ▸ .named name domain targets h.2.2.1 h.2.2.2 (h.2.1 ▸ inner)
    else inner

abbrev AllSpans := c.Spans (List.range c.windows.size)

/-- The data has the lone windows first. -/
def allSpans (checked : ∀ i ∈ List.range c.windows.size, c.checkWindow (c.window i) = true) : c.AllSpans :=
  let n := (List.range c.windows.size).findIdx (!c.isLone ·)
  have le : n ≤ c.windows.size := by simpa using List.findIdx_le_length (xs := List.range c.windows.size)
  have parts : List.range' 0 n ++ List.range' (0 + n) (c.windows.size - n) = List.range c.windows.size := by
    rw [List.range'_append_1, List.range_eq_range']; congr 1; omega
  show c.Spans _ from parts ▸ .both
    (.lone _ ⟨_, rfl⟩ fun i h => by simpa using List.not_of_lt_findIdx (show i < n by simpa using h))
    (c.spans ((c.windows.size - n) / 4) _ _ fun i h => checked i (parts ▸ List.mem_append_right _ h))

def sum (A U : Nat) : {windows : List Nat} → c.Spans windows → Remembering c.Fact {b // c.graph.Costs (c.coefficient windows) A U b}
  | _, .each windows checked => c.sumOf A U windows checked
  | _, .lone _ weights lone =>
    return ⟨some (weigh (words U) weights.1 0), fun _ hl => ⟨_, rfl, by simpa [weights.2] using c.weigh_le hl lone 0⟩⟩
  | _, .both (first := i) (second := j) first second => do
    let x ← sum A U first
    let y ← sum A U second
    return ⟨x.1.bind y.1.plus, fun l hl => by
      obtain ⟨n, e, le⟩ := x.2 l hl
      have linear : total (c.coefficient (i ++ j)) l = total (c.coefficient i) l + total (c.coefficient j) l := by
        clear hl le
        induction l with
        | nil => rfl
        | cons a l ih => simp only [total_cons, ih]; simp only [coefficient, total, List.map_append, List.sum_append]; omega
      rw [e, linear]
      exact (y.2 l hl).plus.mono (Int.add_le_add_right le _)⟩
  | _, .named name domain targets inside near inner => do
    let b ← remember ⟨3 * name + 3, A &&& domain, U &&& targets⟩ fun _ => do
      let b ← sum (A &&& domain) (U &&& targets) inner
      return ⟨b.1, c.fact_span.2 b.2⟩
    return ⟨b.1, c.costs_of_span inside near (c.fact_span.1 b.2)⟩

theorem costs_of_sum (valid : c.Valid) {A U : Nat} {b : Bound} (inside : subset A c.graph.all = true)
    (h : c.graph.Costs (c.coefficient (List.range c.windows.size)) A U b) :
    c.graph.Costs (fun _ => c.unit) A U (b.map fun sum => -(-sum / c.divisor)) := fun l hl => by
  obtain ⟨sum, rfl, le⟩ := h l hl
  have each a (ha : a ∈ l) := valid.2.2 a (mem_members.2 (of_subset inside (hl.1.1 a ha)))
  have scaled : total (c.coefficient (List.range c.windows.size)) l ≤ c.divisor * total (fun _ => c.unit) l := by
    clear hl le
    induction l with
    | nil => simp
    | cons a l ih =>
      have := each a (by simp); have := ih fun b hb => each b (by simp [hb])
      simp only [total_cons, Int.mul_add]; omega
  refine ⟨_, rfl, Int.neg_le_of_neg_le (Int.le_ediv_of_mul_le (by have := valid.1; omega) ?_)⟩
  rw [Int.neg_mul, Int.mul_comm]; omega

/-- A bound for a case. It splits until the bound is `goal` or more, as far as the depth allows. -/
def sweep (valid : c.Valid) (spans : c.AllSpans) (depth A U : Nat) (goal : Int) : Remembering c.Fact {b // c.graph.Costs (fun _ => c.unit) A U b} := do
  if let some b := (← get).get? ⟨0, A, U⟩ then
    if b.1.all (goal ≤ ·) then return b
  if h : c.graph.stranded A (members (minus U A)) then return ⟨none, .of_stranded h (by simp +contextual)⟩
  else if inside : subset A c.graph.all then
    let sum ← c.sum A U spans
    let bound : Bound := sum.1.map fun sum : Int => -(-sum / c.divisor)
    match depth, A = 0 || bound.all (goal ≤ ·) with
    | depth + 1, false =>
      let take ← sweep valid spans depth (c.graph.after A A.log2) (c.graph.after U A.log2) (goal - c.unit)
      let skip ← sweep valid spans depth (minus A (single A.log2)) U goal
      let b : {b // c.graph.Costs (fun _ => c.unit) A U b} := ⟨_, skip.2.split take.2⟩
      modify (·.keep ⟨0, A, U⟩ b)
      return b
    | _, _ => return ⟨bound, c.costs_of_sum valid inside sum.2⟩
  else failure

/-- Every packing, or for cp every maximal one, costs at least the goal. -/
def reaches (goal : Int) : Bool :=
  if valid : c.Valid then
    (c.sweep valid (c.allSpans valid.2.1) c.depth c.graph.all (if c.clumsy then c.graph.all else 0) goal ∅).any (·.1.1.all (goal ≤ ·))
  else false

theorem reaches_sound {goal : Int} (h : c.reaches goal = true) {l : List Nat}
    (hl : c.graph.Solution c.graph.all (if c.clumsy then c.graph.all else 0) l) : goal ≤ c.unit * l.length := by
  unfold reaches at h; split at h
  · obtain ⟨⟨⟨b, costs⟩, _⟩, -, h⟩ := (Option.any_eq_true ..).1 h
    obtain ⟨v, rfl, le⟩ := costs l hl
    have : total (fun _ => c.unit) l = c.unit * l.length := by
      clear hl le; induction l <;> simp [*, Int.mul_add, Int.add_comm]
    simp at h; omega
  · contradiction

end Setting

def check (G : Graph) (clumsy : Bool) (k : Nat) (proof : Proof) : Bool := Setting.reaches ⟨proof, G, clumsy⟩ (if clumsy then k else -k)

theorem sound {G : Graph} {clumsy : Bool} {k : Nat} {proof : Proof} (h : check G clumsy k proof = true) : G.Bounded clumsy G.all k :=
  .of_cost fun _ hl => Setting.reaches_sound _ h hl

end Cram.Windows
