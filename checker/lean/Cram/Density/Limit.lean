import Cram.Stretch.Facts

/-! A bound with an error of the order of n gives an end of a density. -/

namespace Cram.Density
open Stretch (unit)

/-- One end of the density of p, or for clumsy of cp. The board of g is not used. -/
def End (g : Game) (clumsy : Bool) : (lower : Bool) → Rat → Prop
  | true => DensityAtLeast fun n => (g.on n n).number clumsy
  | false => DensityAtMost fun n => (g.on n n).number clumsy

/-- k / D is at least d, or if `lower` is false at least -d. -/
def gives (lower : Bool) (d : Rat) (k : Int) (D : Nat) : Bool := 0 < D && (if lower then d else -d) * D ≤ k

private theorem limit {f : Nat → Int} {d ε : Rat} {k : Int} {D C s : Nat} (pos : 0 < D) (le : d * D ≤ k) (small : 0 < ε)
    (grows : ∀ m : Nat, k * m * m ≤ D * f (m + s) + C * (m + 1)) : ∃ N : Nat, ∀ n : Nat, n ≥ N → (d - ε) * n ^ 2 ≤ f n := by
  obtain ⟨E, linear⟩ : ∃ E : Nat, ∀ n, s < n → k * n * n ≤ D * f n + E * n := ⟨2 * C + 2 * k.natAbs * s, fun n lt => by
    obtain ⟨m, rfl⟩ : ∃ m, n = m + s := ⟨n - s, by omega⟩
    have := grows m
    have := Int.mul_le_mul (a := k) (b := s * (2 * m + s)) (c := k.natAbs) (d := s * (2 * m + 2 * s)) (by omega)
      (Int.mul_le_mul_of_nonneg_left (by omega) (by omega)) (Int.mul_nonneg (by omega) (by omega)) (by omega)
    have := Int.mul_le_mul_of_nonneg_left (c := C) (a := m + 1) (b := 2 * (m + s)) (by omega) (by omega)
    push_cast; grind⟩
  refine ⟨s + 1 + (E / ε : Rat).ceil.toNat, fun n large => ?_⟩
  have n0 : (0 : Rat) ≤ n := Rat.natCast_nonneg
  have bound : (k : Rat) * n * n ≤ D * f n + E * n := by exact_mod_cast linear n (by omega)
  have error : (E : Rat) ≤ n * ε := by
    have := Rat.mul_le_mul_of_nonneg_right (Rat.ceil_le_iff.1 (show (E / ε : Rat).ceil ≤ n by omega)) (Rat.le_of_lt small)
    rwa [Rat.div_mul_cancel (by grind)] at this
  have one : (1 : Rat) ≤ D := by exact_mod_cast pos
  have := Rat.mul_le_mul_of_nonneg_right le (Rat.mul_nonneg n0 n0)
  have := Rat.mul_le_mul_of_nonneg_right error n0
  have := Rat.mul_le_mul_of_nonneg_right one (Rat.mul_nonneg (Rat.mul_nonneg n0 n0) (Rat.le_of_lt small))
  exact Rat.le_of_mul_le_mul_left (c := D) (by grind) (by grind)

theorem End.of {g : Game} {clumsy lower : Bool} {d : Rat} {k : Int} {D : Nat} (h : gives lower d k D = true) (C s : Nat)
    (grows : ∀ m : Nat, k * m * m ≤ D * (unit lower * (g.on (m + s : Nat) (m + s : Nat)).number clumsy) + C * (m + 1)) : End g clumsy lower d := by
  simp only [gives, Bool.and_eq_true, decide_eq_true_eq] at h
  have near {ε : Rat} (small : 0 < ε) := limit (f := fun n => unit lower * (g.on n n).number clumsy) h.1 h.2 small grows
  cases lower <;> refine fun ε small => (near small).imp fun N h n large => ?_ <;> have := h n large <;>
    simp only [unit, Bool.false_eq_true, if_true, if_false, Int.neg_mul, Int.one_mul, Rat.intCast_neg, Rat.intCast_natCast] at this ⊢
  · grind
  · exact this

end Cram.Density
