import Cram.Check.Stocked

/-! The rule search. It splits on the open placement with the highest number, so the data numbers last those that are hard to block. -/

namespace Cram.Blockers
open Bits Kept Stocked

/-- The placements of a piece that can run out, the copies that are left, and whether they are owed. -/
structure Lot where
  mine : Nat
  left : Nat
  owed : Bool

def lotOf (c : Counter) : Option Lot :=
  match c.stock with
  | .any => none
  | .atMost k => some ⟨c.mine, k - c.used, false⟩
  | .exactly k => some ⟨c.mine, k - c.used, true⟩

def Lot.take (a : Nat) (x : Lot) : Lot := if x.left != 0 && x.mine.testBit a then { x with left := x.left - 1 } else x

/-- Some placements, without those of the lots that have a property. -/
@[inline] def strike (lots : List Lot) (p : Lot → Bool) (s : Nat) : Nat := lots.foldr (fun x s => if p x then minus s x.mine else s) s

/-- Those of some placements that block q, if t more are chosen. -/
def blocking (G : Graph) (lots : List Lot) (t s q : Nat) : Nat :=
  minus s (strike lots (fun x => x.left != 0 && x.left ≤ t && x.mine.testBit q) (G.after s q))

/-- The last placement must block all that are open. This tries it on some that lie apart. -/
def narrow (G : Graph) (lots : List Lot) : Nat → Nat → Nat → Nat
  | 0, s, _ => s
  | n + 1, s, rest => if s = 0 ∨ rest = 0 then s else narrow G lots n (blocking G lots 1 s rest.log2) (G.after rest rest.log2)

/-- Each of some placements passes, with the earlier ones no longer allowed. -/
@[specialize] def eachInTurn (passes : Nat → Nat → Bool) : List Nat → Nat → Bool
  | [], _ => true
  | a :: rest, allowed => passes a allowed && eachInTurn passes rest (minus allowed (single a))

def closed (G : Graph) : Nat → List Lot → (open_ allowed : Nat) → Bool
  | 0, lots, open_, _ => open_ != 0 || lots.any fun x => x.owed && 0 < x.left
  | t + 1, lots, open_, allowed =>
    if lots.any fun x => x.owed && (if allowed = 0 then 0 else t + 1) < x.left then true else open_ != 0 &&
      eachInTurn (fun a allowed =>
        let after := strike lots (fun x => x.left == 1 && x.mine.testBit a) (G.after open_ a)
        closed G t (lots.map (Lot.take a)) after (allowed &&& after))
      (members (if t = 0 then narrow G lots 8 allowed open_ else blocking G lots (t + 1) allowed open_.log2)) allowed

def check (g : Game) (supply : Supply) (k : Nat) (listing : Listing) : Bool :=
  let G := listing.graph
  let lots := (counters g G supply).filterMap lotOf
  let open_ := strike lots (·.left == 0) G.all
  G.lists g && (k = 0 || closed G (k - 1) lots open_ open_)

variable {G : Graph} {lots : List Lot} {l : List Nat} {a q s t open_ allowed : Nat}

theorem testBit_strike {p : Lot → Bool} : (strike lots p s).testBit a = true ↔ s.testBit a = true ∧ ∀ x ∈ lots, p x = true → x.mine.testBit a = false := by
  unfold strike
  induction lots with
  | nil => simp
  | cons x lots ih => rw [List.foldr_cons]; split <;> simp [*]; grind

/-- The further placements of a maximal packing. -/
structure Completes (G : Graph) (lots : List Lot) (open_ : Nat) (l : List Nat) : Prop where
  apart : l.Pairwise fun a b => G.conflict a b = false
  within : ∀ x ∈ lots, l.countP x.mine.testBit ≤ x.left ∧ (x.owed = true → l.countP x.mine.testBit = x.left)
  blocks : ∀ i, open_.testBit i = true → (∃ a ∈ l, G.conflict a i = true) ∨ ∃ x ∈ lots, x.mine.testBit i = true ∧ 0 < x.left ∧ l.countP x.mine.testBit = x.left

theorem Completes.blocker (h : Completes G lots open_ l) (few : l.length ≤ t) (hq : open_.testBit q = true) :
    ∃ a ∈ l, ∀ s, s.testBit a = true → (blocking G lots t s q).testBit a = true := by
  suffices ∃ a ∈ l, G.conflict q a = true ∨ ∃ x ∈ lots, (x.left != 0 && x.left ≤ t && x.mine.testBit q) = true ∧ x.mine.testBit a = true by
    obtain ⟨a, ha, blocks⟩ := this
    refine ⟨a, ha, fun s has => ?_⟩
    simp only [blocking, testBit_minus, has, Bool.true_and, Bool.not_eq_true', ← Bool.not_eq_true, testBit_strike, Graph.after, Graph.testBit_row]
    grind
  obtain ⟨a, ha, conflict⟩ | ⟨x, hx, mine, some, all⟩ := h.blocks q hq
  · exact ⟨a, ha, .inl (G.conflict_comm _ _ ▸ conflict)⟩
  · obtain ⟨a, ha, own⟩ := List.countP_pos_iff.1 (all ▸ some)
    have := List.countP_le_length (p := x.mine.testBit) (l := l)
    exact ⟨a, ha, .inr ⟨x, hx, by simp [mine]; omega, own⟩⟩

theorem Completes.narrow (h : Completes G lots open_ [a]) (n : Nat) {rest : Nat} (sub : ∀ i, rest.testBit i = true → open_.testBit i = true)
    (has : s.testBit a = true) : (narrow G lots n s rest).testBit a = true := by
  induction n generalizing s rest with
  | zero => exact has
  | succ n ih =>
    rw [Blockers.narrow]; split
    · exact has
    obtain ⟨b, hb, blocks⟩ := h.blocker (Nat.le_refl 1) (sub rest.log2 (Nat.testBit_log2 (by omega)))
    cases List.mem_singleton.1 hb
    exact ih (fun i hi => sub i (by simp_all [Graph.after])) (blocks s has)

theorem Completes.erase (h : Completes G lots open_ l) (ha : a ∈ l) :
    let after := strike lots (fun x => x.left == 1 && x.mine.testBit a) (G.after open_ a)
    Completes G (lots.map (Lot.take a)) after (l.erase a) ∧ ∀ b ∈ l.erase a, open_.testBit b = true → after.testBit b = true := by
  have perm := List.perm_cons_erase ha
  have apart := List.pairwise_cons.1 (perm.pairwise h.apart fun free => G.conflict_comm _ _ ▸ free)
  have count (x : Lot) : l.countP x.mine.testBit = (l.erase a).countP x.mine.testBit + if x.mine.testBit a then 1 else 0 := by
    rw [perm.countP_eq, List.countP_cons]
  have mine (x : Lot) : (x.take a).mine = x.mine ∧ (x.take a).owed = x.owed ∧ (x.take a).left = x.left - if x.mine.testBit a then 1 else 0 := by
    unfold Lot.take; split <;> grind
  refine ⟨⟨apart.2, List.forall_mem_map.2 fun x hx => ?_, fun i hi => ?_⟩, fun b hb isOpen => testBit_strike.2 ⟨by simp [Graph.after, isOpen, apart.1 b hb], fun x hx last => ?_⟩⟩
  · have := h.within x hx; have := count x; simp only [mine x]; grind
  · obtain ⟨hi, left⟩ := testBit_strike.1 hi
    simp only [Graph.after, testBit_minus, Graph.testBit_row, Bool.and_eq_true, Bool.not_eq_true'] at hi
    obtain ⟨b, hb, conflict⟩ | ⟨x, hx, own, some, all⟩ := h.blocks i hi.1
    · exact .inl ⟨b, (List.mem_erase_of_ne (by grind)).2 hb, conflict⟩
    · refine .inr ⟨_, List.mem_map_of_mem hx, ?_⟩
      have := left x hx; have := count x; simp only [mine x]; grind
  · refine Bool.eq_false_iff.2 fun own => ?_
    have := List.countP_pos_iff.2 ⟨b, hb, own⟩; have := (h.within x hx).1; have := count x; grind

theorem of_eachInTurn {passes : Nat → Nat → Bool} {candidates : List Nat} (h : eachInTurn passes candidates allowed = true)
    (all : ∀ b ∈ l, allowed.testBit b = true) (some : ∃ a ∈ l, a ∈ candidates) : ∃ a ∈ l, ∃ s, passes a s = true ∧ ∀ b ∈ l, s.testBit b = true := by
  induction candidates generalizing allowed with
  | nil => simp at some
  | cons a rest ih =>
    obtain ⟨first, others⟩ := Bool.and_eq_true_iff.1 h
    by_cases ha : a ∈ l
    · exact ⟨a, ha, _, first, all⟩
    · exact ih others (fun b hb => by simp [all b hb]; grind) (by grind)

theorem closed_sound (h : closed G t lots open_ allowed = true) (completes : Completes G lots open_ l) (few : l.length ≤ t)
    (all : ∀ a ∈ l, allowed.testBit a = true) (opened : ∀ a ∈ l, open_.testBit a = true) : False := by
  have owes {l lots open_} (completes : Completes G lots open_ l) n (few : l.length ≤ n) : (lots.any fun x => x.owed && n < x.left) = false :=
    List.any_eq_false.2 fun x hx => by have := (completes.within x hx).2; have := List.countP_le_length (p := x.mine.testBit) (l := l); grind
  induction t generalizing l lots open_ allowed with
  | zero =>
    simp only [closed, owes completes 0 few, Bool.or_false, bne_iff_ne] at h
    obtain ⟨a, ha, -⟩ := completes.blocker few (Nat.testBit_log2 h)
    have := List.length_pos_of_mem ha; omega
  | succ t ih =>
    have short : l.length ≤ if allowed = 0 then 0 else t + 1 := by
      split <;> rename_i none
      · exact Nat.le_of_eq (List.length_eq_zero_iff.2 (List.eq_nil_iff_forall_not_mem.2 fun a ha => by simpa [none] using all a ha))
      · exact few
    rw [closed, owes completes _ short] at h
    simp only [Bool.false_eq_true, if_false, Bool.and_eq_true, bne_iff_ne] at h
    obtain ⟨a, ha, blocks⟩ := completes.blocker few (Nat.testBit_log2 h.1)
    have ⟨a, ha, s, passes, all⟩ := of_eachInTurn h.2 all ⟨a, ha, mem_members.2 <| by
      split
      · obtain rfl : l = [a] := by match l, few, ha with | [_], _, ha => simp_all | _ :: _ :: _, few, _ => simp at few; omega
        exact completes.narrow _ (fun _ => id) (all a ha)
      · exact blocks _ (all a ha)⟩
    obtain ⟨rest, stay⟩ := completes.erase ha
    have stay b (hb : b ∈ l.erase a) := stay b hb (opened b (List.mem_of_mem_erase hb))
    exact ih passes rest (by rw [List.length_erase_of_mem ha]; omega)
      (fun b hb => by rw [Nat.testBit_and, all b (List.mem_of_mem_erase hb), stay b hb]; rfl) stay

theorem sound {g : Game} {supply : Supply} (k : Nat) (listing : Listing) (h : check g supply k listing = true) : Bounded g supply true k := by
  simp only [check, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h
  refine .of_named h.1 fun l named => Nat.le_of_not_lt fun few => ?_
  generalize listing.graph = G at *
  generalize counters g G supply = counters at *
  have within x (hx : x ∈ counters.filterMap lotOf) : l.countP x.mine.testBit ≤ x.left ∧ (x.owed = true → l.countP x.mine.testBit = x.left) := by
    obtain ⟨c, hc, e⟩ := List.mem_filterMap.1 hx
    have := named.allowed c hc
    cases stock : c.stock <;> simp only [lotOf, stock, Counter.allows, Stock.allows, decide_eq_true_eq] at e this <;> cases e <;> simp <;> omega
  have opened a (ha : a ∈ l) : (strike (counters.filterMap lotOf) (·.left == 0) G.all).testBit a = true :=
    testBit_strike.2 ⟨by simpa using named.all a ha, fun x hx none => Bool.eq_false_iff.2 fun own => by
      have := List.countP_pos_iff.2 ⟨a, ha, own⟩; have := (within x hx).1; grind⟩
  refine closed_sound (h.2.resolve_left (by omega)) ⟨named.apart, within, fun i hi => Classical.or_iff_not_imp_left.2 fun free => ?_⟩ (by omega) opened opened
  obtain ⟨hi, left⟩ := testBit_strike.1 hi
  obtain ⟨c, hc, out⟩ := named.maximal rfl i (by simpa using hi) (by simpa using free)
  have allowed := named.allowed c hc
  have ⟨x, e, own, all⟩ : ∃ x, lotOf c = some x ∧ x.mine.testBit i = true ∧ l.countP x.mine.testBit = x.left := by
    cases stock : c.stock <;> simp only [lotOf, stock, Counter.allows, Stock.allows, List.countP_cons] at out allowed ⊢ <;> simp <;> grind
  have hx := List.mem_filterMap.2 ⟨c, hc, e⟩
  exact ⟨x, hx, own, by have := left x hx; grind, all⟩

end Cram.Blockers
