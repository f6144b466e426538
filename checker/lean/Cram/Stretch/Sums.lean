import Cram.Theory.Figures

/-! Sums over lists, and over the cells of a box. -/

namespace Cram.Stretch
variable {α β : Type} {l m : List α} {f g : α → Int}

@[specialize] def sum (l : List α) (f : α → Int) : Int :=
  match l with
  | [] => 0
  | a :: l => f a + sum l f

theorem sum_append : sum (l ++ m) f = sum l f + sum m f := by induction l <;> simp [sum, *, Int.add_assoc]

theorem sum_map {h : β → α} {l : List β} : sum (l.map h) f = sum l fun b => f (h b) := by induction l <;> simp [sum, *]

theorem sum_flatMap {h : β → List α} {l : List β} : sum (l.flatMap h) f = sum l fun b => sum (h b) f := by
  induction l <;> simp [sum, sum_append, *]

theorem sum_add : sum l (fun a => f a + g a) = sum l f + sum l g := by induction l <;> simp only [sum] <;> omega

theorem sum_mul {c : Int} : sum l (fun a => c * f a) = c * sum l f := by induction l <;> simp [sum, Int.mul_add, *]

theorem sum_const {c : Int} : sum l (fun _ => c) = c * l.length := by induction l <;> simp [sum, Int.mul_add, Int.add_comm, *]

theorem sum_le (h : ∀ a ∈ l, f a ≤ g a) : sum l f ≤ sum l g := by
  induction l with
  | nil => exact Int.le_refl _
  | cons a l ih => exact Int.add_le_add (h a (.head _)) (ih fun b hb => h b (.tail _ hb))

theorem sum_congr (h : ∀ a ∈ l, f a = g a) : sum l f = sum l g :=
  Int.le_antisymm (sum_le fun a ha => Int.le_of_eq (h a ha)) (sum_le fun a ha => Int.le_of_eq (h a ha).symm)

theorem sum_zero (h : ∀ a ∈ l, f a = 0) : sum l f = 0 := by simp [sum_congr h, sum_const]

theorem sum_comm {m : List β} {f : α → β → Int} : sum l (fun a => sum m (f a)) = sum m fun b => sum l (f · b) := by
  induction l <;> simp [sum, sum_add, sum_const, *]

theorem sum_filter_of {p : α → Bool} (zero : ∀ a ∈ l, p a = false → f a = 0) : sum (l.filter p) f = sum l f := by
  induction l with
  | nil => rfl
  | cons a l ih => rw [sum, ← ih fun b hb => zero b (.tail _ hb)]; cases h : p a <;> simp [sum, h, zero a (.head _)]

theorem sum_filter : sum (l.filter (f · ≠ 0)) f = sum l f := sum_filter_of (by simp)

/-- Two lists without repeats have the same sum if they have the same terms but for zeros. -/
theorem sum_eq_of_terms (hl : l.Nodup) (hm : m.Nodup) (same : ∀ a, f a ≠ 0 → (a ∈ l ↔ a ∈ m)) : sum l f = sum m f := by
  have perm : (l.filter (f · ≠ 0)).Perm (m.filter (f · ≠ 0)) :=
    (List.perm_ext_iff_of_nodup (hl.filter _) (hm.filter _)).2 fun a => by simpa using same a
  rw [← sum_filter (l := l), ← sum_filter (l := m)]
  generalize l.filter _ = l, m.filter _ = m at perm
  induction perm <;> (try simp only [sum]) <;> omega

/-- So many integers, from one on. -/
def run (first : Int) (n : Nat) : List Int := (List.range n).map fun i : Nat => first + i

theorem mem_run {first x : Int} {n : Nat} : x ∈ run first n ↔ first ≤ x ∧ x < first + n := by
  simp only [run, List.mem_map, List.mem_range]
  exact ⟨fun ⟨i, h⟩ => by omega, fun h => ⟨(x - first).toNat, by omega⟩⟩

theorem run_nodup {first : Int} {n : Nat} : (run first n).Nodup := List.pairwise_map.2 (List.nodup_range.imp (by omega))

theorem run_add {first : Int} {n k : Nat} : run first (n + k) = run first n ++ run (first + n) k := by
  simp [run, List.range_add, Int.add_assoc]

theorem run_shift {first k : Int} {n : Nat} : run (first + k) n = (run first n).map (· + k) := by
  simp [run, Int.add_right_comm]

/-- A sum over offsets from p is one over places, if both have all its terms. -/
theorem sum_offsets {first first' : Int} {n n' : Nat} {f : Int → Int} (p : Int) (both : ∀ i, f i ≠ 0 → i ∈ run first n ∧ p + i ∈ run first' n') :
    sum (run first n) f = sum (run first' n') fun x => f (x - p) := by
  rw [sum_eq_of_terms (m := run (first' + -p) n') run_nodup run_nodup fun i h => by have := both i h; simp only [mem_run] at this ⊢; omega,
    run_shift, sum_map]; rfl

/-- The cells of a box. -/
def box (corner : Cell) (w h : Nat) : List Cell := (run corner.y h).flatMap fun y => (run corner.x w).map (⟨·, y⟩)

theorem mem_box {corner c : Cell} {w h : Nat} :
    c ∈ box corner w h ↔ corner.x ≤ c.x ∧ c.x < corner.x + w ∧ corner.y ≤ c.y ∧ c.y < corner.y + h := by
  simp only [box, List.mem_flatMap, List.mem_map, mem_run]
  exact ⟨fun ⟨y, hy, x, hx, e⟩ => by subst e; dsimp only; omega, fun h => ⟨c.y, by omega, c.x, by omega, rfl⟩⟩

theorem box_nodup {corner : Cell} {w h : Nat} : (box corner w h).Nodup := by
  refine List.pairwise_flatMap.2 ⟨fun y _ => List.pairwise_map.2 (run_nodup.imp (by simp)), run_nodup.imp fun ne c hc d hd => ?_⟩
  obtain ⟨_, -, rfl⟩ := List.mem_map.1 hc
  obtain ⟨_, -, rfl⟩ := List.mem_map.1 hd
  simp [ne]

end Cram.Stretch
