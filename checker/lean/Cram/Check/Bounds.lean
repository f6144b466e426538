import Cram.Check.Colouring
import Cram.Check.Early
import Cram.Check.Lemmas
import Cram.Check.Refutation
import Cram.Traces.Board

/-! Bound proofs, by any rule. One is a list of boards, of which the last is the claim's. A board may
lean on earlier ones by the rule parts, whose positions the data lists, each after those that it needs. -/

namespace Cram.Bounds
open Bits Graph

inductive Reason
  /-- For p no placement is left, and for cp the number is 0. -/
  | trivial
  /-- The position is the image of an earlier board. -/
  | part (index : Nat) (map : Map)
  /-- Earlier positions: after each of some placements, and for p without them all. For cp they are all that conflict with q. -/
  | split (placements : Listed) (after : List Nat) (without q : Nat)

structure Position where
  live : Listed
  number : Nat
  reason : Reason

inductive Method
  | windows (proof : Windows.Proof) | early (proof : Early.Proof) | refutation (proof : Refutation.Proof)
  | colouring (proof : Colouring.Proof) | parts (positions : Array Position) | traces (proof : Traces.Board.Proof)

structure Board where
  graph : Graph
  number : Nat
  method : Later Method

abbrev Proof := Array Board

instance : Packed Reason where
  take := do
    match (← take : Nat) with
    | 0 => return .trivial
    | 1 => return .part (← take) (← take)
    | _ => return .split (← take) (← take) (← take) (← take)

instance : Packed Position := ⟨return ⟨← take, ← take, ← take⟩⟩

instance : Packed Method where
  take := do
    match (← take : Nat) with
    | 0 => .windows <$> take
    | 1 => .early <$> take
    | 2 => .refutation <$> take
    | 3 => .colouring <$> take
    | 4 => .parts <$> take
    | _ => .traces <$> take

instance : Packed Board := ⟨return ⟨Listing.graph (← take), ← take, ← take⟩⟩

variable (clumsy : Bool) (boards : Proof) (known : Nat)

/-- The first number is as strong a bound as the second. -/
abbrev Gives (j k : Nat) : Prop := if clumsy then k ≤ j else j ≤ k

/-- One of the first n positions is s, and with so many more placements its number gives k. -/
def listed (positions : Array Position) (n s more k index : Nat) : Bool :=
  index < n && positions[index]?.any fun p => p.live.bits = s ∧ Gives clumsy (p.number + more) k

def checkPosition (G : Graph) (positions : Array Position) (n : Nat) (p : Position) : Bool :=
  let s := p.live.bits
  match p.reason with
  | .trivial => if clumsy then p.number = 0 else s = 0
  | .part index f => index < known && boards[index]?.any fun b =>
    Gives clumsy b.number p.number && f.check b.graph G && subset b.graph.all f.domain.bits && f.image (members b.graph.all) == s
  | .split placements after without q =>
    allAnswered placements.list after (fun a => listed clumsy positions n (G.after s a) 1 p.number) &&
      if clumsy then s.testBit q && subset (G.row q &&& s) placements.bits
      else listed clumsy positions n (minus s placements.bits) 0 p.number without

def checkBoard (b : Board) : Bool :=
  match b.method () with
  | .windows proof => Windows.check b.graph clumsy b.number proof
  | .early proof => Early.check b.graph clumsy b.number proof
  | .refutation proof => Refutation.check b.graph clumsy b.number proof
  | .colouring proof => Colouring.check b.graph clumsy b.number proof
  | .parts positions => allInOrder positions (checkPosition clumsy boards known b.graph positions) &&
    listed clumsy positions positions.size b.graph.all 0 b.number (positions.size - 1)
  | .traces proof => Traces.Board.check b.graph clumsy b.number proof

def check (g : Game) (v : Value) (proof : Proof) : Bool :=
  proof[proof.size - 1]?.any fun b => b.graph.lists g && match v with
    | .pAtMost k => b.number ≤ k && allInOrder proof (checkBoard false proof)
    | .cpAtLeast k => k ≤ b.number && allInOrder proof (checkBoard true proof)
    | _ => false

variable {clumsy boards known} {G : Graph} {positions : Array Position} {n : Nat}

theorem listed_sound {s more k index : Nat} {l : List Nat} (holds : Before positions n fun p => G.Bounded clumsy p.live.bits p.number)
    (h : listed clumsy positions n s more k index = true) (packing : G.arena.Packing (set s) l)
    (maximal : clumsy = true → G.arena.Blocks l (set s)) : Gives clumsy (l.length + more) k := by
  simp only [listed, Bool.and_eq_true, decide_eq_true_eq, Option.any_eq_true] at h
  obtain ⟨lt, p, e, rfl, gives⟩ := h
  have := holds index p lt e l packing maximal
  cases clumsy <;> simp only [Gives, Bool.false_eq_true, if_true, if_false] at this gives ⊢ <;> omega

theorem checkPosition_sound {p : Position} (parts : Before boards known fun b => b.graph.Bounded clumsy b.graph.all b.number)
    (holds : Before positions n fun p => G.Bounded clumsy p.live.bits p.number)
    (h : checkPosition clumsy boards known G positions n p = true) : G.Bounded clumsy p.live.bits p.number := fun l packing maximal => by
  simp only [checkPosition] at h
  split at h
  · cases clumsy <;> simp only [Bool.false_eq_true, if_true, if_false, decide_eq_true_eq] at h ⊢
    · cases l with
      | nil => exact Nat.zero_le _
      | cons a => simpa [h, Bits.set] using packing.1 a (.head _)
    · omega
  · simp only [Bool.and_eq_true, decide_eq_true_eq, Option.any_eq_true, beq_iff_eq] at h
    obtain ⟨lt, b, e, ⟨⟨gives, keeps⟩, domain⟩, image⟩ := h
    have onto := Map.onto (t := ⟨members b.graph.all, b.graph.all, mem_members.symm⟩) keeps domain
    simp only [image] at onto
    cases clumsy <;> simp only [Gives, Bool.false_eq_true, if_true, if_false] at gives ⊢
    · obtain ⟨m, hm, rfl⟩ := onto.packing_back packing
      rw [List.length_map]; exact Nat.le_trans (parts _ b lt e m hm nofun) gives
    · obtain ⟨m, hm, rfl⟩ := onto.maximal_back ⟨packing, maximal rfl⟩
      rw [List.length_map]; exact Nat.le_trans gives (parts _ b lt e m hm.1 fun _ => hm.2)
  · rename_i placements _ _ q _
    obtain ⟨each, others⟩ := Bool.and_eq_true_iff.1 h
    by_cases used : ∃ a ∈ l, placements.bits.testBit a = true
    · obtain ⟨a, ha, split⟩ := used
      obtain ⟨_, h⟩ := of_allAnswered each (placements.spec.1 split)
      have perm := List.perm_cons_erase ha
      rw [perm.length_eq]
      refine listed_sound (l := l.erase a) holds h (G.set_after ▸ (Arena.packing_cons.1 (packing.perm perm)).2) fun yes => G.set_after ▸ ?_
      exact (Arena.maximal_cons.1 ⟨packing.perm perm, fun t ht => let ⟨b, hb, c⟩ := maximal yes t ht; ⟨b, perm.subset hb, c⟩⟩).2.2
    cases clumsy
    · exact listed_sound (clumsy := false) (more := 0) holds others ⟨fun a ha => by
        simpa [Bits.set, packing.1 a ha] using fun h => used ⟨a, ha, h⟩, packing.2⟩ nofun
    · obtain ⟨live, all⟩ := Bool.and_eq_true_iff.1 others
      obtain ⟨a, ha, c⟩ := maximal rfl q live
      exact (used ⟨a, ha, of_subset all (by simpa [packing.1 a ha, G.conflict_comm q] using c)⟩).elim

theorem checkBoard_sound {b : Board} (parts : Before boards known fun b => b.graph.Bounded clumsy b.graph.all b.number)
    (h : checkBoard clumsy boards known b = true) : b.graph.Bounded clumsy b.graph.all b.number := by
  unfold checkBoard at h; split at h
  · exact Windows.sound h
  · exact Early.sound h
  · exact Refutation.sound h
  · exact Colouring.sound h
  · obtain ⟨all, last⟩ := Bool.and_eq_true_iff.1 h
    exact fun l packing maximal => listed_sound (more := 0) (of_allInOrder all fun _ _ holds => checkPosition_sound parts holds) last packing maximal
  · exact Traces.Board.sound h

theorem sound {g : Game} (v : Value) (proof : Proof) (h : check g v proof = true) : g.Has v := by
  obtain ⟨b, last, h⟩ := (Option.any_eq_true ..).1 h
  obtain ⟨lists, h⟩ := Bool.and_eq_true_iff.1 h
  have bounded {clumsy} (all : allInOrder proof (checkBoard clumsy proof) = true) : b.graph.Bounded clumsy b.graph.all b.number :=
    of_allInOrder all (fun _ _ parts => checkBoard_sound parts) _ b (Array.getElem?_eq_some_iff.1 last).1 last
  split at h <;> simp only [Bool.and_eq_true, decide_eq_true_eq, Bool.false_eq_true] at h
  · obtain ⟨l, hl, e⟩ := (Graph.model lists).p_attained
    exact Nat.le_trans (e ▸ bounded h.2 l hl nofun) h.1
  · obtain ⟨l, hl, e⟩ := (Graph.model lists).cp_attained
    exact Nat.le_trans h.1 (e ▸ bounded h.2 l hl.1 fun _ => hl.2)

end Cram.Bounds
