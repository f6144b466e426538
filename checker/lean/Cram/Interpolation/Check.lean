import Cram.Check.Recount
import Cram.Families.Instance
import Cram.Interpolation.Boards
import Cram.Stretch.Classes

/-! The rule polynomial, and the rule instance for its theorems. In each choice of classes, Newton's
formula gives the count from the recounts, and the claim's formula must round down to it. -/

namespace Cram.Interpolation
open Polynomial

structure Counted where
  width : Nat
  height : Nat
  count : Nat
  proof : Later Recount.Proof

instance : Packed Counted := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩

structure Proof where
  /-- For each parameter, where its period starts and how long it is. -/
  periods : List (Nat × Nat)
  /-- The greatest width of an orientation, less 1. -/
  across : Nat
  down : Nat
  recounts : List Counted

instance : Packed Proof := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩

variable {g g' : Game} {k : Nat} {W H : Int} {l : Letters} {values τ : List Int}

/-- Games whose figures are the same, perhaps with x and y exchanged, have the same counts. -/
theorem number_alike {transposed : Bool} (alike : Instance.Alike g.pieces g.orientation g'.pieces g'.orientation transposed)
    (same : g'.topology = g.topology) (flat : g.topology.flips = false) (keeps : (Instance.transposing transposed).keeps g.topology = true) :
    (if transposed then number g' k H W else number g' k W H) = number g k W H := by
  rw [number_eq flat, number_eq (same ▸ flat), number_eq (same ▸ flat), same]
  cases transposed
  · have image F : mapped (Instance.transposing false).apply F = F := mapped_id F
    rw [set_ext (S := Figure g'.pieces g'.orientation) fun F => ⟨fun h => image F ▸ alike.2 F h, fun h => image F ▸ alike.1 F h⟩]; rfl
  have image F : mapped (Instance.transposing true).apply F = exchanged F := set_ext fun c => ⟨fun ⟨_, h, e⟩ => e ▸ h, fun h => ⟨_, h, rfl⟩⟩
  have glued : g.topology.gluesX = g.topology.gluesY := by revert keeps; cases g.topology <;> decide
  rw [set_ext (S := Figure g'.pieces g'.orientation) (T := fun F => Figure g.pieces g.orientation (exchanged F))
    fun F => ⟨fun h => image F ▸ alike.2 F h, fun h => by have := alike.1 _ h; rwa [image] at this⟩, glued]
  exact count_laid_exchanged

def reaches (g : Game) (across down : Nat) : Bool :=
  (images g.pieces g.orientation).all fun way => way.all fun c => way.all fun c' => c.x - c'.x ≤ across ∧ c.y - c'.y ≤ down

/-- The count is a polynomial in either side, from its threshold on. -/
theorem number_below {across down : Nat} (flat : g.topology.flips = false) (h : reaches g across down = true) (other : Int) :
    Below (k + 1) (fun n => number g k (threshold g.topology.gluesX across k + n : Nat) other) ∧
      Below (k + 1) fun n => number g k other (threshold g.topology.gluesY down k + n : Nat) := by
  have shift {F} (x y : Int) (is : Figure g.pieces g.orientation F) : Figure g.pieces g.orientation fun c => F ⟨c.x + x, c.y + y⟩ := by
    refine Eq.subst (motive := Figure g.pieces g.orientation) (set_ext fun c => ⟨?_, fun h => ⟨_, h, by cells⟩⟩) (is.shift ⟨-x, -y⟩)
    rintro ⟨c, hc, rfl⟩; simpa [Int.neg_add_cancel_right] using hc
  have size {F c c'} (is : Figure g.pieces g.orientation F) (hc : F c) (hc' : F c') : c.x - c'.x ≤ across ∧ c.y - c'.y ≤ down := by
    obtain ⟨way, listed, t, rfl⟩ := figure_eq_among ▸ is
    obtain ⟨c, hc, rfl⟩ := hc; obtain ⟨c', hc', rfl⟩ := hc'
    simp only [reaches, List.all_eq_true, decide_eq_true_eq] at h
    have := h way listed c hc c' hc'
    simp only [Cell.add_x, Cell.add_y]; omega
  have wide : Narrow (Figure g.pieces g.orientation) across :=
    ⟨fun F x is => by simpa using shift x 0 is, fun _ _ _ is hc hc' => (size is hc hc').1⟩
  have high : Narrow (fun F => Figure g.pieces g.orientation (exchanged F)) down :=
    ⟨fun F x is => by have := shift 0 x is; simp only [Int.add_zero] at this; exact this,
      fun _ c c' is hc hc' => (size (c := ⟨c.y, c.x⟩) (c' := ⟨c'.y, c'.x⟩) is hc hc').2⟩
  exact ⟨(wide.below g.topology.gluesX (wrapped g.topology.gluesY other) other k).congr fun n => by rw [number_eq flat],
    (high.below g.topology.gluesY (wrapped g.topology.gluesX other) other k).congr fun n => by rw [number_eq flat, ← count_laid_exchanged]⟩

/-- k! times the value at a side, of what is a polynomial from s on and is known at some lengths. -/
def along (l : Letters) (k s : Nat) (side : Polynomial) (known : Nat → Option Polynomial) : Option Polynomial :=
  match (List.range (s + k + 1)).find? fun n : Nat => side.minus (constant n) = [] with
  | some n => (known n).map (constant (factorial k)).times
  | none =>
    let samples := (List.range (k + 1)).map fun i => known (s + i)
    if l.le (constant s) side && samples.all (·.isSome) then
      some (newtonOf (fun i => (samples.getD i none).getD []) (side.minus (constant s)) k)
    else none

theorem along_sound {s : Nat} {side p : Polynomial} {known : Nat → Option Polynomial} (f : Int → Int) (mean : l.Mean values τ)
    (below : Below (k + 1) fun n => f (s + n : Nat)) (right : ∀ n p, known n = some p → p.value τ = f n)
    (h : along l k s side known = some p) : p.value τ = factorial k * f (side.value τ) := by
  unfold along at h; split at h
  · rename_i n found
    obtain ⟨q, hq, rfl⟩ := Option.map_eq_some_iff.1 h
    have := congrArg (value τ) (of_decide_eq_true (List.find?_some found :))
    rw [value_minus, value_constant, value_nil, Int.sub_eq_zero] at this
    simp [right n q hq, this]
  obtain ⟨checked, e⟩ := Option.ite_none_right_eq_some.1 h
  simp only [Bool.and_eq_true, List.all_eq_true, List.forall_mem_map, List.mem_range] at checked
  obtain ⟨n, length⟩ := Int.le.dest (mean.le checked.1)
  rw [value_constant] at length
  rw [← Option.some.inj e, value_newtonOf (f := fun n => f (s + n : Nat)) fun i le => ?_]
  · rw [value_minus, value_constant, ← length, show (s : Int) + n - s = n by omega]; exact below.newton n
  obtain ⟨q, hq⟩ := Option.isSome_iff_exists.1 (checked.2 i (by omega))
  simpa [Nat.lt_succ_of_le le, hq] using right _ q hq

def quotientOf : Formula → Formula × Formula
  | .div e c => (e, c)
  | f => (f, .number 1)

/-- The formula rounds down to count / scale. -/
def gives (l : Letters) (scale : Int) (count : Polynomial) (f : Formula) : Bool :=
  let divisor := l.workOut (quotientOf f).2
  let rest := ((constant scale).times (l.workOut (quotientOf f).1)).minus (divisor.times count)
  l.le [] rest && l.lt rest ((constant scale).times divisor)

theorem gives_sound {scale n : Int} {count : Polynomial} {f : Formula} (mean : l.Mean values τ) (pos : 0 < scale)
    (is : count.value τ = scale * n) (h : gives l scale count f = true) : n = f.at values := by
  have low := mean.le (Bool.and_eq_true_iff.1 h).1
  have high := mean.lt (Bool.and_eq_true_iff.1 h).2
  simp only [value_minus, value_times, value_constant, value_nil, mean.workOut, is, Int.mul_left_comm _ scale, ← Int.mul_sub] at low high
  have low := Int.nonneg_of_mul_nonneg_right low pos
  have high := Int.lt_of_mul_lt_mul_left high (Int.le_of_lt pos)
  rw [show f.at values = (quotientOf f).1.at values / (quotientOf f).2.at values by cases f <;> first | rfl | exact (Int.ediv_one _).symm]
  exact ((Int.ediv_emod_unique (by omega)).2 ⟨by omega, low, high⟩).1.symm

def checkRows (l : Letters) (gives : Formula → Bool) : Claim → Bool
  | .equal f => gives f
  | .row c a b => let judged := c.judge l; (judged.1 || checkRows l gives a) && (judged.2 || checkRows l gives b)
  | .given c a => (c.judge l).1 || checkRows l gives a
  | _ => false

theorem checkRows_sound {gives : Formula → Bool} {n : Nat} (mean : l.Mean values τ) (right : ∀ f, gives f = true → n = f.at values)
    {claim : Claim} (h : checkRows l gives claim = true) : claim.Holds n values := by
  induction claim with
  | equal f => exact right f h
  | row c | given c => have := c.judge_sound mean; clear right; simp only [checkRows, Claim.Holds] at h ⊢; grind
  | _ => contradiction

/-- The board of g is not used. -/
def check (g : Game) (k parameters : Nat) (width height : Formula) (claim : Claim) (proof : Proof) : Bool :=
  let ways := images g.pieces g.orientation
  let turns := (Instance.transposing true).sends ways ways && (Instance.transposing true).keeps g.topology
  let known (x y : Nat) := (proof.recounts.find? fun r => r.width = x ∧ r.height = y ∨ turns ∧ r.width = y ∧ r.height = x).map (constant ·.count)
  !g.topology.flips && reaches g proof.across proof.down && parameters == proof.periods.length &&
    proof.recounts.all (fun r => Recount.check (g.on r.width r.height) (.any .all) (some k) r.count (r.proof ())) &&
    (Stretch.choices proof.periods).all fun choice =>
      let l := Stretch.letters choice
      let count := along l k (threshold g.topology.gluesX proof.across k) (l.workOut width) fun x =>
        along l k (threshold g.topology.gluesY proof.down k) (l.workOut height) (known x)
      checkRows l (fun f => count.any (gives l (factorial k * factorial k) · f)) claim

theorem sound (g : Game) (k parameters : Nat) (width height : Formula) (claim : Claim) (proof : Proof)
    (h : check g k parameters width height claim proof = true) (values : List Int) (length : values.length = parameters) :
    claim.Holds (number g k (width.at values) (height.at values)) values := by
  simp only [check, Bool.and_eq_true, Bool.not_eq_true', beq_iff_eq, List.all_eq_true] at h
  obtain ⟨⟨⟨⟨flat, reach⟩, count⟩, recounts⟩, all⟩ := h
  obtain ⟨choice, listed, τ, mean⟩ := Stretch.choices_cover (length.trans count)
  refine checkRows_sound mean (fun f h => ?_) (all choice listed)
  obtain ⟨p, hp, h⟩ := (Option.any_eq_true ..).1 h
  refine gives_sound mean (Int.mul_pos (factorial_pos k) (factorial_pos k)) ?_ h
  rw [Int.mul_assoc, ← mean.workOut width]
  refine along_sound (fun x => factorial k * number g k x (height.at values)) mean ((number_below flat reach _).1.mul _) (fun x p hp => ?_) hp
  rw [← mean.workOut height]
  refine along_sound (fun y => number g k x y) mean (number_below flat reach _).2 (fun y p hp => ?_) hp
  obtain ⟨r, found, rfl⟩ := Option.map_eq_some_iff.1 hp
  have counted : number g k r.width r.height = r.count := Recount.sound _ _ _ _ (recounts r (List.mem_of_find?_eq_some found))
  rw [value_constant, ← counted]
  rcases of_decide_eq_true (List.find?_some found :) with ⟨rfl, rfl⟩ | ⟨⟨sends, keeps⟩, rfl, rfl⟩
  · rfl
  · exact congrArg _ (number_alike ⟨Symmetry.sends_sound sends, Symmetry.sends_sound sends⟩ rfl flat keeps).symm

/-- The rule instance. The names with primes are the claim's. -/
theorem member {pieces pieces' : List Shape} {o o' : Orientation} {t : Topology} {W' H' value : Int} {n : Nat} (transposed : Bool)
    (of : count (fun packing => Game.Packing { pieces, board := rectangle W H, orientation := o, topology := t } packing ∧ packing.length = k) = value)
    (alike : Instance.Alike pieces o pieces' o' transposed)
    (checked : (W', H') = (if transposed then (H, W) else (W, H)) ∧ t.flips = false ∧ (Instance.transposing transposed).keeps t = true ∧ value = n) :
    count (fun packing => Game.Packing { pieces := pieces', board := rectangle W' H', orientation := o', topology := t } packing ∧ packing.length = k) = n := by
  obtain ⟨sides, flat, keeps, rfl⟩ := checked
  have same := number_alike (g := ⟨pieces, rectangle 0 0, o, t, false, false⟩) (g' := ⟨pieces', rectangle 0 0, o', t, false, false⟩)
    (k := k) (W := W) (H := H) alike rfl flat keeps
  cases transposed <;> cases sides <;> exact same.trans (Int.ofNat_inj.1 of)

end Cram.Interpolation
