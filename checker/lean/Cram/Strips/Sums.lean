import Cram.Theory.Arena

/-! Sums of cases, each with a number of ways. -/

namespace Cram.Strips
variable {σ τ : Type}

abbrev Vec (σ : Type) := List (σ × Int)

def eval (v : Vec σ) (φ : σ → Int) : Int := (v.map fun e => e.2 * φ e.1).sum

def keys (v : Vec σ) : List σ := v.map (·.1)

section
variable {v w : Vec σ} {φ ψ : σ → Int}

@[simp] theorem eval_nil : eval [] φ = 0 := rfl

@[simp] theorem eval_cons {e : σ × Int} : eval (e :: v) φ = e.2 * φ e.1 + eval v φ := rfl

@[simp] theorem eval_append : eval (v ++ w) φ = eval v φ + eval w φ := by induction v <;> simp [*, Int.add_assoc]

theorem eval_congr (h : ∀ e ∈ v, φ e.1 = ψ e.1) : eval v φ = eval v ψ := by induction v <;> simp_all

@[simp] theorem eval_zero : eval v (fun _ => 0) = 0 := by induction v <;> simp [*]

theorem eval_add : eval v (fun s => φ s + ψ s) = eval v φ + eval v ψ := by induction v <;> simp [*]; grind

theorem eval_sub : eval v (fun s => φ s - ψ s) = eval v φ - eval v ψ := by induction v <;> simp [*]; grind

theorem eval_mul {k : Int} : eval v (fun s => k * φ s) = k * eval v φ := by induction v <;> simp [*]; grind

theorem eval_comm {w : Vec τ} {f : σ → τ → Int} : eval v (fun s => eval w (f s)) = eval w fun t => eval v (f · t) := by
  induction v <;> simp [*, eval_add, eval_mul]

theorem eval_map {f : σ → τ} {φ : τ → Int} : eval (v.map fun e => (f e.1, e.2)) φ = eval v fun s => φ (f s) := by induction v <;> simp [*]

theorem eval_filter {keep : σ → Bool} : eval (v.filter (keep ·.1)) φ = eval v fun s => if keep s then φ s else 0 := by
  induction v with
  | nil => rfl
  | cons e v ih => cases h : keep e.1 <;> simp [h, ih]

variable [DecidableEq σ] [Ord σ]

@[specialize] private def push : Vec σ → σ × Int → Vec σ
  | d :: done, c => if d.1 = c.1 then (d.1, d.2 + c.2) :: done else c :: d :: done
  | [], c => [c]

/-- Adds up the ways of equal cases. -/
@[specialize] def merge (v : Vec σ) : Vec σ := (v.mergeSort fun a b => (compare a.1 b.1).isLE).foldl push []

theorem eval_merge : eval (merge v) φ = eval v φ := by
  have pushed (v done : Vec σ) : eval (v.foldl push done) φ = eval done φ + eval v φ := by
    induction v generalizing done with
    | nil => simp
    | cons c v ih =>
      rw [List.foldl_cons, ih]; unfold push; split
      · split <;> simp [*, Int.add_mul] <;> omega
      · simp
  rw [merge, pushed, eval_nil, Int.zero_add]
  exact ((List.mergeSort_perm ..).map _).foldr_eq' (fun _ _ _ _ _ => by omega) _

theorem keys_merge {s : σ} : s ∈ keys (merge v) ↔ s ∈ keys v := by
  have pushed (v done : Vec σ) : s ∈ keys (v.foldl push done) ↔ s ∈ keys done ∨ s ∈ keys v := by
    induction v generalizing done with
    | nil => simp [keys]
    | cons c v ih =>
      rw [List.foldl_cons, ih]; clear ih; unfold push; split
      · split <;> simp only [keys, List.map_cons, List.mem_cons] <;> grind
      · simp only [keys, List.map_cons, List.mem_cons, List.map_nil, List.not_mem_nil, or_false, false_or]
  rw [merge, pushed]; simp [keys]

/-- Replaces each case by those that follow it. -/
@[specialize] def spread (next : σ → List σ) (v : Vec σ) : Vec σ := merge (v.flatMap fun e => (next e.1).map (·, e.2))

theorem eval_spread {next : σ → List σ} {φ : σ → Nat} : eval (spread next v) (φ ·) = eval v fun s => (((next s).map φ).sum : Nat) := by
  rw [spread, eval_merge]
  induction v with
  | nil => rfl
  | cons e v ih => rw [List.flatMap_cons, eval_append, ih, eval_cons]; congr 1; induction next e.1 <;> simp [*, Int.mul_add]

theorem keys_spread {next : σ → List σ} {t : σ} : t ∈ keys (spread next v) ↔ ∃ s ∈ keys v, t ∈ next s := by
  rw [spread, keys_merge]; simp only [keys, List.mem_map, List.mem_flatMap]; grind
end

end Cram.Strips
