import Cram.Formulas.Polynomial

/-! Sequences that are polynomials, by their differences, and Newton's formula for them. -/

namespace Cram.Interpolation
variable {k : Nat} {f g : Nat → Int}

def difference (f : Nat → Int) (n : Nat) : Int := f (n + 1) - f n

def differences : Nat → (Nat → Int) → Nat → Int
  | 0, f => f
  | k + 1, f => differences k (difference f)

/-- f is a polynomial of a degree below k. -/
def Below : Nat → (Nat → Int) → Prop
  | 0, f => ∀ n, f n = 0
  | k + 1, f => Below k (difference f)

theorem Below.congr (h : Below k f) (same : ∀ n, g n = f n) : Below k g := funext same ▸ h

theorem Below.zero : Below k fun _ => 0 := by
  induction k with
  | zero => exact fun _ => rfl
  | succ k ih => exact ih

theorem Below.add (hf : Below k f) (hg : Below k g) : Below k fun n => f n + g n := by
  induction k generalizing f g with
  | zero => intro n; simp [hf n, hg n]
  | succ k ih => exact Below.congr (k := k) (ih hf hg) fun n => by simp only [difference]; omega

theorem Below.mul (c : Int) (h : Below k f) : Below k fun n => c * f n := by
  induction k generalizing f with
  | zero => intro n; simp [h n]
  | succ k ih => exact Below.congr (k := k) (ih h) fun n => by simp only [difference, Int.mul_sub]

theorem Below.succ (h : Below k f) : Below (k + 1) f := by
  induction k generalizing f with
  | zero => intro n; simp [difference, h n, h (n + 1)]
  | succ k ih => exact ih h

def factorial : Nat → Int
  | 0 => 1
  | k + 1 => (k + 1) * factorial k

theorem factorial_pos (k : Nat) : 0 < factorial k := by
  induction k with
  | zero => decide
  | succ k ih => exact Int.mul_pos (by omega) ih

def falling (x : Int) : Nat → Int
  | 0 => 1
  | k + 1 => falling x k * (x - k)

/-- k! times the polynomial through f 0, …, f k, at x. -/
def newton (f : Nat → Int) (x : Int) : Nat → Int
  | 0 => f 0
  | k + 1 => (k + 1) * newton f x k + falling x (k + 1) * differences (k + 1) f 0

theorem falling_succ (x : Int) (k : Nat) : falling (x + 1) (k + 1) = (x + 1) * falling x k := by
  induction k with
  | zero => simp [falling]
  | succ k ih => rw [falling, ih, falling]; grind

theorem newton_succ (x : Int) : newton f (x + 1) (k + 1) = newton f x (k + 1) + (k + 1) * newton (difference f) x k := by
  induction k with
  | zero => simp only [newton, falling, differences]; grind
  | succ k ih =>
    rw [newton, ih, falling_succ, newton.eq_2 f x (k + 1), newton.eq_2 (difference f), falling.eq_2 x (k + 1), differences]
    grind

theorem newton_zero : newton f 0 k = factorial k * f 0 := by
  induction k with
  | zero => simp [newton, factorial]
  | succ k ih => rw [newton, ih, show falling 0 (k + 1) = 0 by simpa using falling_succ (-1) k, factorial]; grind

theorem Below.newton (h : Below (k + 1) f) (n : Nat) : newton f n k = factorial k * f n := by
  induction k generalizing f n with
  | zero =>
    induction n with
    | zero => exact newton_zero
    | succ n ih => have : f (n + 1) - f n = 0 := h n; simp only [Interpolation.newton, factorial] at ih ⊢; omega
  | succ k lower =>
    induction n with
    | zero => exact newton_zero
    | succ n ih => rw [Int.natCast_succ, newton_succ, ih, lower h, factorial, difference]; grind

/-! ## The same, with polynomials for the values -/

open Polynomial

def differencesOf : Nat → (Nat → Polynomial) → Polynomial
  | 0, p => p 0
  | k + 1, p => differencesOf k fun n => (p (n + 1)).minus (p n)

def fallingOf (x : Polynomial) : Nat → Polynomial
  | 0 => constant 1
  | k + 1 => (fallingOf x k).times (x.minus (constant k))

def newtonOf (p : Nat → Polynomial) (x : Polynomial) : Nat → Polynomial
  | 0 => p 0
  | k + 1 => ((constant (k + 1)).times (newtonOf p x k)).plus ((fallingOf x (k + 1)).times (differencesOf (k + 1) p))

theorem value_newtonOf {τ : List Int} {p : Nat → Polynomial} {x : Polynomial} (h : ∀ i ≤ k, (p i).value τ = f i) :
    (newtonOf p x k).value τ = newton f (x.value τ) k := by
  have fall j : (fallingOf x j).value τ = falling (x.value τ) j := by induction j <;> simp [fallingOf, falling, *]
  have differ j : ∀ (p : Nat → Polynomial) f, (∀ i ≤ j, (p i).value τ = f i) → (differencesOf j p).value τ = differences j f 0 := by
    induction j with
    | zero => exact fun _ _ h => h 0 (Nat.le_refl 0)
    | succ j ih => exact fun p f h => ih _ _ fun i le => by rw [value_minus, h i (by omega), h (i + 1) (by omega), difference]
  induction k with
  | zero => exact h 0 (Nat.le_refl 0)
  | succ k ih => simp only [newtonOf, newton, value_plus, value_times, value_constant, fall, differ _ _ _ h, ih fun i le => h i (by omega)]

end Cram.Interpolation
