import Cram.Check.Classes

/-! The rule bounds under a supply: its witness, and the bounds that other checks give. -/

namespace Cram.Stocked
open Bits Kept

def sought (clumsy : Bool) : Sought := if clumsy then .smallest else .largest

/-- The packings among which p, or cp, is the best size. -/
def Rival (g : Game) (supply : Supply) (clumsy : Bool) (l : List Cells) : Prop :=
  g.Supplied supply l ∧ (clumsy = true → ∀ m, ¬ g.Supplied supply (m :: l))

/-- The first size is no better than the second. -/
abbrev Below (clumsy : Bool) (j k : Nat) : Prop := if clumsy then k ≤ j else j ≤ k

/-- p ≤ k, or for clumsy cp ≥ k, if there is a packing. -/
def Bounded (g : Game) (supply : Supply) (clumsy : Bool) (k : Nat) : Prop := ∀ l, Rival g supply clumsy l → Below clumsy l.length k

/-- A rival, by the numbers of its placements. -/
structure Named (G : Graph) (counters : List Counter) (clumsy : Bool) (l : List Nat) : Prop where
  all : ∀ a ∈ l, a < G.masks.size
  apart : l.Pairwise fun a b => G.conflict a b = false
  allowed : ∀ c ∈ counters, c.allows l = true
  maximal : clumsy = true → ∀ i, i < G.masks.size → (∀ a ∈ l, G.conflict a i = false) → RunsOut counters l i

instance {G counters clumsy l} : Decidable (Named G counters clumsy l) :=
  decidable_of_iff (_ ∧ _ ∧ _ ∧ (clumsy = true → ∀ i ∈ List.range G.masks.size, (∀ a ∈ l, G.conflict a i = false) → RunsOut counters l i))
    ⟨fun ⟨a, b, c, d⟩ => ⟨a, b, c, by simpa using d⟩, fun ⟨a, b, c, d⟩ => ⟨a, b, c, by simpa using d⟩⟩

def witnesses (g : Game) (supply : Supply) (clumsy : Bool) (k : Nat) (proof : Listing × List Nat) : Bool :=
  let G := proof.1.graph
  G.lists g && Named G (counters g G supply) clumsy proof.2 && Below clumsy k proof.2.length

def recounts (g : Game) (supply : Supply) (clumsy : Bool) (k : Nat) (columns : Bool) : Bool :=
  let ways := tally g supply (base (sought clumsy)) 1 columns id
  ways.1 && ways.2 (¬ Below clumsy · k) == 0

variable {g : Game} {G : Graph} {supply : Supply} {clumsy : Bool} {k : Nat}

theorem Bounded.of_named (lists : G.lists g = true) (h : ∀ l, Named G (counters g G supply) clumsy l → Below clumsy l.length k) :
    Bounded g supply clumsy k := fun m rival => by
  obtain ⟨l, packing, rfl⟩ := (Graph.model lists).packing_back rival.1.1
  have all a (ha : a ∈ l) : a < G.masks.size := by simpa [Bits.set] using packing.1 a ha
  rw [List.length_map]
  exact h l ⟨all, packing.2.imp (by simp), ((supplied_iff lists all).1 rival.1).2, fun yes => (maximal_iff lists all rival.1.1).1 (rival.2 yes)⟩

/-- A witness shows that there is a best packing, which is at least as good. -/
theorem witness {claim : List Cells → Prop} (clumsy : Bool) (k : Nat) (proof : Listing × List Nat) (h : witnesses g supply clumsy k proof = true)
    (follows : ∀ l, Rival g supply clumsy l → Below clumsy k l.length → claim l) : ∃ l, g.Sought supply (sought clumsy) l ∧ claim l := by
  simp only [witnesses, Bool.and_eq_true, decide_eq_true_eq] at h
  obtain ⟨⟨lists, named⟩, size⟩ := h
  have packing := (Graph.model lists).packing (l := proof.2) ⟨by simpa [Bits.set] using named.all, named.apart.imp (by simp)⟩
  have rival : Rival g supply clumsy _ :=
    ⟨(supplied_iff lists named.all).2 ⟨packing, named.allowed⟩, fun yes => (maximal_iff lists named.all packing).2 (named.maximal yes)⟩
  obtain ⟨_, ⟨l, own, rfl⟩, best⟩ :=
    exists_least (s := fun n => ∃ l, Rival g supply clumsy l ∧ (if clumsy then l.length else g.p - l.length) = n) ⟨_, rival, rfl⟩
  have best m (h : Rival g supply clumsy m) : Below clumsy m.length l.length := by
    have := best _ ⟨m, h, rfl⟩; have fits := g.p_spec.2 m h.1.1
    cases clumsy <;> simp only [Below, Bool.false_eq_true, if_false, if_true] at this ⊢ <;> omega
  refine ⟨l, ?_, follows l own (by have := best _ rival; cases clumsy <;> simp_all [Below] <;> omega)⟩
  cases clumsy
  · exact ⟨own.1, fun m h => best m ⟨h, nofun⟩⟩
  · exact ⟨⟨own.1, own.2 rfl⟩, fun m h => best m ⟨h.1, fun _ => h.2⟩⟩

theorem recount (clumsy : Bool) (k : Nat) (columns : Bool) (h : recounts g supply clumsy k columns = true) : Bounded g supply clumsy k := fun l rival => by
  obtain ⟨sound, none⟩ := Bool.and_eq_true_iff.1 h
  refine Decidable.byContradiction fun beats => (counts_zero (tally_sound (f := id) _ (fun _ h => h) sound)).1 (eq_of_beq none) l ⟨?_, ?_, ?_⟩
  · cases clumsy; exact rival.1; exact ⟨rival.1, rival.2 rfl⟩
  · simp [imageOf_id]
  · simpa only [Nat.one_mul, decide_eq_true_eq] using beats

/-- A bound on p that ignores the supply. -/
theorem unlimited_p (k : Nat) (h : g.Has (.pAtMost k)) : Bounded g supply false k := fun l rival => Nat.le_trans (g.p_spec.2 l rival.1.1) h

def lasts (k : Nat) : Stock → Bool
  | .any => true
  | .atMost n | .exactly n => k ≤ n

/-- One on cp, if fewer pieces use up no stock. -/
theorem unlimited_cp (k : Nat) (h : g.Has (.cpAtLeast k)) (ample : supply.all (lasts k ·.2) = true) : Bounded g supply true k := fun l rival => by
  refine Nat.le_of_not_lt fun few => Nat.not_le.2 few (Nat.le_trans h (g.cp_spec.2 l ⟨rival.1.1, fun m placed => Classical.byContradiction fun free => ?_⟩))
  refine rival.2 rfl m ⟨⟨List.forall_mem_cons.2 ⟨placed, rival.1.1.1⟩, .cons (fun a ha ⟨c, x, y⟩ => free ⟨a, ha, c, y, x⟩) rival.1.1.2⟩, fun e he => ?_⟩
  have key (p : Cells → Bool) (allowed : e.2.allows (l.countP p) = true) : e.2.allows ((m :: l).countP p) = true := by
    have := List.all_eq_true.1 ample e he
    have := List.countP_le_length (p := p) (l := l)
    have := List.countP_le_length (p := p) (l := m :: l)
    cases stock : e.2 <;> simp only [stock, lasts, Stock.allows, decide_eq_true_eq, List.length_cons] at * <;> omega
  exact key _ (rival.1.2 e he)

end Cram.Stocked
