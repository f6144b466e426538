import Cram.Interpolation.Line
import Cram.Theory.Counting
import Cram.Theory.Figures

/-! The number of packings of k placements from some set of them. It may be found one placement at a time,
and stays the same if x and y are exchanged. -/

namespace Cram.Interpolation
variable {α : Type} {P : Cells → Prop} {k m n : Nat}

def Sized (P : Cells → Prop) (k : Nat) (l : List Cells) : Prop := cellArena.Packing P l ∧ l.length = k

theorem counts_zero : Counts (Sized P 0) 1 :=
  ⟨[[]], ⟨by simp [Sized, Arena.Packing], fun l h => ⟨l, by simp [List.length_eq_zero_iff.1 h.2], .rfl⟩, by simp⟩, rfl⟩

/-- A packing has a new placement, or has not. -/
theorem counts_insert {a : Cells} (new : ¬ P a) (self : Overlap a a) (without : Counts (Sized P (k + 1)) m)
    (beside : Counts (Sized (cellArena.after P a) k) n) : Counts (Sized (fun b => b = a ∨ P b) (k + 1)) (m + n) := by
  classical
  obtain ⟨without, old, rfl⟩ := without
  obtain ⟨beside, rest, rfl⟩ := beside
  have after : cellArena.after (fun b => b = a ∨ P b) a = cellArena.after P a :=
    set_ext fun b => ⟨fun h => ⟨h.1.resolve_left fun e => h.2 (e ▸ self), h.2⟩, .imp_left .inr⟩
  refine ⟨without ++ beside.map (a :: ·), ⟨fun l h => ?_, fun l h => ?_, ?_⟩, by simp⟩
  · rcases List.mem_append.1 h with h | h
    · have := old.only l h; exact ⟨⟨fun b hb => .inr (this.1.1 b hb), this.1.2⟩, this.2⟩
    · obtain ⟨l, hl, rfl⟩ := List.mem_map.1 h
      exact ⟨Arena.packing_cons.2 ⟨.inl rfl, after ▸ (rest.only l hl).1⟩, congrArg (· + 1) (rest.only l hl).2⟩
  · by_cases has : a ∈ l
    · have perm := List.perm_cons_erase has
      obtain ⟨b, hb, same⟩ := rest.each (l.erase a) ⟨after ▸ (Arena.packing_cons.1 (h.1.perm perm)).2, by simp [has, h.2]⟩
      exact ⟨_, List.mem_append_right _ (List.mem_map_of_mem hb), perm.trans (same.cons a)⟩
    · obtain ⟨b, hb, same⟩ := old.each l ⟨⟨fun b hb => (h.1.1 b hb).resolve_left fun e => has (e ▸ hb), h.1.2⟩, h.2⟩
      exact ⟨b, List.mem_append_left _ hb, same⟩
  · refine List.pairwise_append.2 ⟨old.once, List.pairwise_map.2 (rest.once.imp fun h p => h p.cons_inv), fun l hl _ h p => ?_⟩
    obtain ⟨_, -, rfl⟩ := List.mem_map.1 h
    exact new ((old.only l hl).1.1 a (p.symm.subset (.head _)))

theorem counts_picks {cells : α → Cells} {conflict : α → α → Prop} {l : List α} (self : ∀ a ∈ l, Overlap (cells a) (cells a))
    (pairs : l.Pairwise fun a b => cells a ≠ cells b ∧ (conflict a b ↔ Overlap (cells a) (cells b))) (S : α → Prop)
    (listed : ∀ m, P m ↔ ∃ a ∈ l, S a ∧ m = cells a) : ∃ n, Counts (Sized P k) n ∧ picks conflict l S k = n := by
  induction l generalizing P S k with
  | nil =>
    obtain _ | k := k
    · exact ⟨1, counts_zero, rfl⟩
    exact ⟨0, ⟨[], ⟨nofun, fun | [], h => nomatch h.2 | a :: _, h => by simpa [listed] using h.1.1 a, .nil⟩, rfl⟩, rfl⟩
  | cons a l ih =>
    obtain _ | k := k
    · exact ⟨1, counts_zero, rfl⟩
    obtain ⟨first, pairs⟩ := List.pairwise_cons.1 pairs
    have ih {P k} := @ih P k (fun b hb => self b (.tail _ hb)) pairs
    let Q m := ∃ b ∈ l, S b ∧ m = cells b
    obtain ⟨m, without, e⟩ := ih (P := Q) (k := k + 1) S fun _ => .rfl
    by_cases chosen : S a
    · obtain ⟨n, beside, e'⟩ := ih (P := cellArena.after Q (cells a)) (k := k) (fun b => S b ∧ ¬ conflict a b) fun m =>
        ⟨fun ⟨⟨b, hb, s, e⟩, free⟩ => ⟨b, hb, ⟨s, fun c => free (e ▸ (first b hb).2.1 c)⟩, e⟩,
          fun ⟨b, hb, s, e⟩ => ⟨⟨b, hb, s.1, e⟩, fun c => s.2 ((first b hb).2.2 (e ▸ c))⟩⟩
      obtain rfl : P = fun b => b = cells a ∨ Q b := set_ext fun m => by simp [listed, chosen, Q]
      exact ⟨m + n, counts_insert (fun ⟨b, hb, _, e⟩ => (first b hb).1 e) (self a (.head _)) without beside, by simp [picks, chosen, e, e']⟩
    · obtain rfl : P = Q := set_ext fun m => by simp [listed, chosen, Q]
      exact ⟨m, without, by simp [picks, chosen, e]⟩

/-- A set with x and y exchanged. -/
def exchanged (m : Cells) : Cells := fun c => m ⟨c.y, c.x⟩

theorem count_exchanged : count (Sized (fun m => P (exchanged m)) k) = count (Sized P k) := by
  have twice (l : List Cells) : (l.map exchanged).map exchanged = l := by rw [List.map_map]; exact List.map_id l
  have sized {P : Cells → Prop} {l} (h : Sized P k l) : Sized (fun m => P (exchanged m)) k (l.map exchanged) :=
    ⟨⟨List.forall_mem_map.2 h.1.1, List.pairwise_map.2 (h.1.2.imp fun free ⟨_, a, b⟩ => free ⟨_, a, b⟩)⟩, by simpa using h.2⟩
  have counts {P : Cells → Prop} {n} : Counts (Sized P k) n → Counts (Sized (fun m => P (exchanged m)) k) n := by
    rintro ⟨all, h, rfl⟩
    refine ⟨all.map (·.map exchanged), ⟨List.forall_mem_map.2 fun l hl => sized (h.only l hl), fun l hl => ?_, ?_⟩, by simp⟩
    · obtain ⟨b, hb, p⟩ := h.each _ (sized hl)
      exact ⟨_, List.mem_map_of_mem hb, twice l ▸ p.map exchanged⟩
    · exact List.pairwise_map.2 (h.once.imp fun differ p => differ (by simpa only [twice] using p.map exchanged))
  exact congrArg Game.theNumber (set_ext fun n => ⟨counts (P := fun m => P (exchanged m)), counts⟩)

end Cram.Interpolation
