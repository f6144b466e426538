import Cram.Check.Bounds
import Cram.Formulas.Claim
import Cram.Stretch.Stack
import Cram.Stretch.Traces
import Cram.Stretch.Witness

/-! The rule stretch. Lemmas give facts, and in each choice of classes some fact gives each end of
the claim. A lemma that does not hold gives none. -/

namespace Cram.Stretch
open Polynomial

inductive Lemma
  | witness (layout : Layout (List Cell))
  | windows (divisor : Nat) (layout : Layout (Nat × Window))
  | board (width height number : Nat) (proof : Bounds.Proof)
  | ofWidth (width start period : Nat)
  | ofHeight (height start period : Nat)
  | ofWidths (stack : Stack)
  | ofHeights (stack : Stack)
  | traces (proof : Traced.Proof)

instance : Packed Lemma where
  take := do
    match (← take : Nat) with
    | 0 => return .witness (← take)
    | 1 => return .windows (← take) (← take)
    | 2 => return .board (← take) (← take) (← take) (← take)
    | 3 => return .ofWidth (← take) (← take) (← take)
    | 4 => return .ofHeight (← take) (← take) (← take)
    | 5 => return .ofWidths (← take)
    | 6 => return .ofHeights (← take)
    | _ => return .traces (← take)

structure Proof where
  /-- For each parameter, where its period starts and how long it is. -/
  periods : List (Nat × Nat)
  lemmas : List (Later Lemma)

instance : Packed Proof := ⟨return ⟨← take, ← take⟩⟩

variable {g g' : Game} {clumsy : Bool} {f : Fact}

/-- The facts of one game as those of another, with width and height exchanged. -/
def transposed (g g' : Game) (facts : List Fact) : List Fact :=
  if Symmetry.all.any fun s => s.exchange && g.turns g' s then
    (facts.filter fun f => 0 < f.width.base ∧ 0 < f.height.base).map fun f =>
      { f with width := f.height, height := f.width, across := f.down, down := f.across }
  else []

theorem transposed_sound {facts : List Fact} (all : ∀ f ∈ facts, f.Holds g clumsy) (h : f ∈ transposed g g' facts) : f.Holds g' clumsy := by
  simp only [transposed, List.mem_ite_nil_right, List.any_eq_true, Bool.and_eq_true, List.mem_map, List.mem_filter, decide_eq_true_eq] at h
  obtain ⟨⟨s, -, exchange, turns⟩, f, ⟨listed, sides⟩, rfl⟩ := h
  intro a b
  have same := (Game.turns_sound turns).number (W := f.width.at b) (H := f.height.at a)
    (by simp only [Side.at]; omega) (by simp only [Side.at]; omega) clumsy
  simp only [Symmetry.width, Symmetry.height, exchange, if_true] at same
  have := all f listed b a
  simp only [same, Fact.sum, Int.mul_comm a b] at this ⊢
  rwa [Int.add_right_comm f.constant]

/-- The game with x and y exchanged in its pieces. -/
def turned (g : Game) : Game := { g with pieces := g.pieces.map fun s => ⟨s.height, s.width, fun c => s.marked ⟨c.y, c.x⟩⟩ }

def bound (clumsy : Bool) (k : Nat) : Value := if clumsy then .cpAtLeast k else .pAtMost k

def Lemma.facts (g : Game) (clumsy : Bool) : Lemma → List Fact
  | witness y => if Witness.check g clumsy y then [y.fact (fun _ => 1) 1 clumsy] else []
  | windows divisor y =>
    if Windows.check g clumsy divisor y then [y.fact (fun (weight, w) => weight * w.number) divisor !clumsy] else []
  | board W H k proof => if Bounds.check (g.on W H) (bound clumsy k) proof then [⟨⟨W, 0⟩, ⟨H, 0⟩, k, 0, 0, 0, 1, !clumsy⟩] else []
  | ofWidth width start period => Strip.facts g clumsy width start period
  | ofHeight height start period => transposed (turned g) g (Strip.facts (turned g) clumsy height start period)
  | ofWidths stack => stack.facts g clumsy
  | ofHeights stack => transposed (turned g) g (stack.facts (turned g) clumsy)
  | traces proof => if Traced.check g clumsy proof then [proof.fact clumsy] else []

theorem Lemma.sound {l : Lemma} (h : f ∈ l.facts g clumsy) : f.Holds g clumsy := by
  have single {W H k : Nat} (has : (g.on W H).Has (bound clumsy k)) : Fact.Holds g clumsy ⟨⟨W, 0⟩, ⟨H, 0⟩, k, 0, 0, 0, 1, !clumsy⟩ := by
    cases clumsy <;> simpa [Fact.Holds, Fact.sum, Side.at, bound, Game.Has, Game.number] using has
  cases l
  case ofWidth => exact Strip.sound h
  case ofHeight => exact transposed_sound (fun _ => Strip.sound) h
  case ofWidths => exact Stack.sound h
  case ofHeights => exact transposed_sound (fun _ => Stack.sound) h
  all_goals obtain ⟨checked, h⟩ := List.mem_ite_nil_right.1 h; cases List.mem_singleton.1 h
  · exact Witness.sound checked
  · exact Windows.sound checked
  · exact single (Bounds.sound _ _ checked)
  · exact Traced.sound checked

/-- The k for which a length is base + k step, if it is sure to be at least 0. -/
def Side.reach (s : Side) (l : Letters) (length : Polynomial) : Option Polynomial :=
  let extra := length.minus (constant s.base)
  let k := extra.over s.step
  if l.le [] k && extra.minus (k.times (constant s.step)) = [] then some k else none

theorem Side.reach_sound {s : Side} {l : Letters} {values τ : List Int} {length k : Polynomial} (mean : l.Mean values τ)
    (h : s.reach l length = some k) : ∃ a : Nat, k.value τ = a ∧ length.value τ = s.at a := by
  obtain ⟨checked, e⟩ := Option.ite_none_right_eq_some.1 h
  rw [Option.some.inj e, Bool.and_eq_true, decide_eq_true_eq] at checked
  obtain ⟨a, e⟩ := Int.eq_ofNat_of_zero_le (mean.le checked.1)
  have := congrArg (value τ) checked.2
  exact ⟨a, e, by simp [Side.at, e] at this ⊢; omega⟩

def Fact.gives (f : Fact) (l : Letters) (width height : Polynomial) (upper : Bool) (p : Polynomial) : Bool :=
  f.upper == upper && (f.width.reach l width).any fun a => (f.height.reach l height).any fun b =>
    let sum := (((Polynomial.constant f.constant).plus (a.times (.constant f.across))).plus (b.times (.constant f.down))).plus
      ((a.times b).times (.constant f.both))
    let D := Polynomial.constant f.divisor
    if upper then l.lt sum (D.times (p.plus (.constant 1))) else l.lt (D.times (p.minus (.constant 1))) sum

theorem Fact.gives_sound {l : Letters} {values τ : List Int} {width height p : Polynomial} {upper : Bool} (mean : l.Mean values τ)
    (holds : f.Holds g clumsy) (h : f.gives l width height upper p = true) :
    let n : Int := (g.on (width.value τ) (height.value τ)).number clumsy
    if upper then n ≤ p.value τ else p.value τ ≤ n := by
  simp only [gives, Bool.and_eq_true, beq_iff_eq, Option.any_eq_true] at h
  obtain ⟨same, _, ha, _, hb, h⟩ := h
  obtain ⟨a, ea, width⟩ := Side.reach_sound mean ha
  obtain ⟨b, eb, height⟩ := Side.reach_sound mean hb
  have holds := holds a b
  rw [width, height]
  cases upper <;> have lt := mean.lt h <;>
    simp only [same, Fact.sum, value_plus, value_minus, value_times, value_constant, ea, eb, Bool.false_eq_true, if_true, if_false] at lt holds ⊢
  · exact Int.le_of_sub_one_lt (Int.lt_of_mul_lt_mul_left (Int.lt_of_lt_of_le lt holds) (by omega))
  · exact Int.le_of_lt_add_one (Int.lt_of_mul_lt_mul_left (Int.lt_of_le_of_lt holds lt) (by omega))

/-- The classes of a parameter, as base + step t for t at least 0. -/
def classes (start period : Nat) : List (Int × Int) :=
  (run 0 start).map (·, (0 : Int)) ++ (run 0 period).flatMap fun r => [((start : Int) + r, (period : Int)), (-1 - r, -(period : Int))]

theorem classes_cover (start : Nat) {P : Nat} (pos : 0 < P) (x : Int) : ∃ c ∈ classes start P, ∃ t, 0 ≤ t ∧ c.1 + c.2 * t = x := by
  have divide {y : Int} (h : 0 ≤ y) : y % P ∈ run 0 P ∧ 0 ≤ y / P ∧ y % P + P * (y / P) = y :=
    ⟨mem_run.2 ⟨Int.emod_nonneg _ (by omega), by simpa using Int.emod_lt_of_pos y (b := P) (by omega)⟩,
      Int.ediv_nonneg h (by omega), Int.emod_add_mul_ediv ..⟩
  rcases (by omega : (0 ≤ x ∧ x < start) ∨ 0 ≤ x - start ∨ 0 ≤ -1 - x) with h | h | h
  · exact ⟨(x, 0), List.mem_append_left _ (List.mem_map_of_mem (mem_run (x := x) |>.2 (by omega))), 0, by simp⟩
  · obtain ⟨r, t, e⟩ := divide h
    exact ⟨(start + (x - start) % P, P), List.mem_append_right _ (List.mem_flatMap.2 ⟨_, r, .head _⟩), _, t, by dsimp only; omega⟩
  · obtain ⟨r, t, e⟩ := divide h
    exact ⟨(-1 - (-1 - x) % P, -P), List.mem_append_right _ (List.mem_flatMap.2 ⟨_, r, .tail _ (.head _)⟩), _, t,
      by simp only [Int.neg_mul]; omega⟩

def choices : List (Nat × Nat) → List (List (Int × Int))
  | [] => [[]]
  | (start, period) :: periods => let others := choices periods; (classes start (max 1 period)).flatMap fun c => others.map (c :: ·)

def letters (choice : List (Int × Int)) : Letters :=
  ⟨fun i => (constant (choice.getD i (0, 0)).1).plus ((constant (choice.getD i (0, 0)).2).times (unknown (.letter i))), true, []⟩

theorem choices_cover {periods : List (Nat × Nat)} {values : List Int} (length : values.length = periods.length) :
    ∃ choice ∈ choices periods, ∃ τ, (letters choice).Mean values τ := by
  suffices ∃ choice ∈ choices periods, ∃ τ : List Int, ∀ i,
      0 ≤ τ.getD i 0 ∧ (choice.getD i (0, 0)).1 + (choice.getD i (0, 0)).2 * τ.getD i 0 = values.getD i 0 from
    let ⟨choice, listed, τ, h⟩ := this
    ⟨choice, listed, τ, fun i => by simpa [letters, Formula.at] using (h i).2, fun _ i => (h i).1, nofun⟩
  induction values generalizing periods with
  | nil => cases List.length_eq_zero_iff.1 length.symm; exact ⟨[], .head _, [], by simp⟩
  | cons x values ih =>
    obtain _ | ⟨⟨start, period⟩, periods⟩ := periods
    · nomatch length
    obtain ⟨choice, listed, τ, h⟩ := ih (Nat.succ.inj length)
    obtain ⟨c, hc, t, first⟩ := classes_cover start (Nat.le_max_left 1 period) x
    exact ⟨c :: choice, List.mem_flatMap.2 ⟨c, hc, List.mem_map_of_mem listed⟩, t :: τ, fun | 0 => first | i + 1 => h i⟩

/-- The board of g is not used. -/
def check (g : Game) (clumsy : Bool) (parameters : Nat) (width height : Formula) (claim : Claim) (proof : Proof) : Bool :=
  let facts := proof.lemmas.flatMap fun l => (l ()).facts g clumsy
  let facts := facts ++ transposed g g facts
  parameters == proof.periods.length && (choices proof.periods).all fun choice =>
    let l := letters choice
    let W := l.workOut width
    let H := l.workOut height
    claim.check l fun upper p => facts.any (·.gives l W H upper p)

theorem sound (g : Game) (clumsy : Bool) (parameters : Nat) (width height : Formula) (claim : Claim) (proof : Proof)
    (h : check g clumsy parameters width height claim proof = true) (values : List Int) (length : values.length = parameters) :
    claim.Holds ((g.on (width.at values) (height.at values)).number clumsy) values := by
  obtain ⟨count, all⟩ := Bool.and_eq_true_iff.1 h
  obtain ⟨choice, listed, τ, mean⟩ := choices_cover (length.trans (eq_of_beq count))
  have given (f : Fact) (h : f ∈ proof.lemmas.flatMap fun l => (l ()).facts g clumsy) : f.Holds g clumsy :=
    let ⟨_, _, h⟩ := List.mem_flatMap.1 h; Lemma.sound h
  rw [← mean.workOut width, ← mean.workOut height]
  refine Claim.sound mean (fun p h => ?_) (fun p h => ?_) (List.all_eq_true.1 all choice listed) <;>
    obtain ⟨f, hf, gives⟩ := List.any_eq_true.1 h <;>
    exact Fact.gives_sound mean ((List.mem_append.1 hf).elim (given f) (transposed_sound given)) gives

end Cram.Stretch
