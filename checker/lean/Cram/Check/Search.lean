import Cram.Check.Graph
import Cram.Theory.Packing
import Std.Data.DHashMap.Basic

/-! The exact number of a window. p and cp are one problem here: the least cost of a packing within a
set A that blocks a set U. For p, U is empty and costs are negative. The search returns each number
together with its proof, and so its memory can hold nothing false. -/

namespace Cram
open Bits

/-- A lower bound, where `none` is infinite. -/
abbrev Bound := Option Int

def Bound.Below (b : Bound) (cost : Int) : Prop := ∃ v, b = some v ∧ v ≤ cost

def Bound.least (b c : Bound) : Bound := Option.merge min b c

def Bound.plus (b : Bound) (n : Int) : Bound := b.map (n + ·)

namespace Bound.Below
variable {b c : Bound} {x y : Int}

theorem left (h : b.Below x) : (b.least c).Below x := by
  obtain ⟨v, rfl, _⟩ := h; cases c <;> exact ⟨_, rfl, by omega⟩

theorem right (h : c.Below x) : (b.least c).Below x := by
  obtain ⟨v, rfl, _⟩ := h; cases b <;> exact ⟨_, rfl, by omega⟩

theorem plus (h : b.Below x) : (b.plus y).Below (y + x) := by
  obtain ⟨v, rfl, _⟩ := h; exact ⟨y + v, rfl, by omega⟩

theorem mono (h : b.Below x) (le : x ≤ y) : b.Below y := let ⟨v, e, h⟩ := h; ⟨v, e, Int.le_trans h le⟩

end Bound.Below

def total (cost : Nat → Int) (l : List Nat) : Int := (l.map cost).sum

@[simp] theorem total_nil {cost : Nat → Int} : total cost [] = 0 := rfl

@[simp] theorem total_cons {cost : Nat → Int} {a : Nat} {l : List Nat} : total cost (a :: l) = cost a + total cost l := rfl

namespace Graph
variable (G : Graph)

def Solution (A U : Nat) (l : List Nat) : Prop := G.arena.Packing (set A) l ∧ G.arena.Blocks l (set U)

/-- Every solution costs at least b. -/
def Costs (cost : Nat → Int) (A U : Nat) (b : Bound) : Prop := ∀ l, G.Solution A U l → b.Below (total cost l)

/-- Some placement of a list conflicts with none of A. -/
def stranded (A : Nat) (targets : List Nat) : Bool := targets.any fun t => !meets (G.row t) A

variable {G} {cost : Nat → Int} {A U a : Nat} {l : List Nat} {b c : Bound}

theorem Costs.take (h : G.Costs cost (G.after A a) (G.after U a) b) (hl : G.Solution A U l) (ha : a ∈ l) :
    (b.plus (cost a)).Below (total cost l) := by
  have perm := List.perm_cons_erase ha
  have sum : total cost l = total cost (a :: l.erase a) := by
    generalize a :: l.erase a = m at perm
    clear hl ha; induction perm <;> (try simp only [total_cons]) <;> omega
  refine sum ▸ (h _ ⟨G.set_after ▸ (Arena.packing_cons.1 (hl.1.perm perm)).2, G.set_after ▸ fun t ht => ?_⟩).plus
  obtain ⟨x, hx, c⟩ := hl.2 t ht.1
  exact ⟨x, (List.mem_erase_of_ne fun e => ht.2 (by rwa [e] at c)).2 hx, c⟩

theorem Costs.split (skip : G.Costs cost (minus A (single a)) U b) (take : G.Costs cost (G.after A a) (G.after U a) c) :
    G.Costs cost A U (b.least (c.plus (cost a))) := fun l hl => by
  by_cases ha : a ∈ l
  · exact (take.take hl ha).right
  · exact (skip l ⟨⟨fun x hx => by have := hl.1.1 x hx; simp only [Bits.set, testBit_minus, testBit_single] at *; grind,
      hl.1.2⟩, hl.2⟩).left

theorem Solution.blocker (hl : G.Solution A U l) {t : Nat} (ht : U.testBit t = true) :
    ∃ a ∈ l, (G.row t).testBit a = true ∧ A.testBit a = true :=
  let ⟨a, ha, c⟩ := hl.2 t ht; ⟨a, ha, by simpa [G.conflict_comm t] using c, hl.1.1 a ha⟩

theorem Costs.of_stranded {targets : List Nat} (h : G.stranded A targets = true) (sub : ∀ t ∈ targets, U.testBit t = true) :
    G.Costs cost A U none := fun l hl => by
  obtain ⟨t, ht, h⟩ := List.any_eq_true.1 h
  obtain ⟨a, _, both⟩ := hl.blocker (sub t ht)
  simp [meets_iff.2 ⟨a, both⟩] at h

/-- The placements that conflict with one of a list. -/
def near (G : Graph) (targets : List Nat) : Nat := targets.foldr (G.row · ||| ·) 0

theorem total_nonneg (nonneg : ∀ a, 0 ≤ cost a) : 0 ≤ total cost l := by induction l <;> grind [total_cons, total_nil]

/-- A solution needs no placement that blocks nothing. -/
theorem Costs.of_useful (nonneg : ∀ a, 0 ≤ cost a) (h : G.Costs cost (A &&& G.near (members U)) U b) : G.Costs cost A U b := by
  intro l hl
  have near (targets : List Nat) a : (G.near targets).testBit a = targets.any (G.conflict · a) := by
    induction targets <;> simp_all [near]
  refine (h (l.filter (G.near (members U)).testBit) ⟨⟨fun a ha => ?_, hl.1.2.filter _⟩, fun t ht => ?_⟩).mono ?_
  · have := hl.1.1 a; simp_all [Bits.set]
  · obtain ⟨a, ha, c⟩ := hl.2 t ht
    exact ⟨a, List.mem_filter.2 ⟨ha, near .. ▸ List.any_eq_true.2 ⟨t, mem_members.2 ht, G.arena.symm c⟩⟩, c⟩
  · clear hl; induction l <;> grind [total_cons]

end Graph

/-- A question whose answer is remembered. -/
structure Question where
  /-- What it is asked of. -/
  subject : Nat
  usable : Nat
  targets : Nat
  deriving DecidableEq

/-- Lean's own hash of a number sees only its lowest 64 bits. A modulus above 32 bits would be parsed anew at each use. -/
instance : Hashable Question where
  hash q := mixHash (mixHash (hash q.subject) (hash (q.usable % 4294967291))) (hash (q.targets % 4294967291))

abbrev Memory (fact : Question → Bound → Prop) := Std.DHashMap Question fun q => {b // fact q b}

/-- A computation with a memory, which may give up. -/
abbrev Remembering (fact : Question → Bound → Prop) := StateT (Memory fact) Option

/-- A memory is emptied when it has so many answers, as a long sweep would fill any machine. -/
def mostAnswers : Nat := 5000000

@[inline] def Memory.keep {fact : Question → Bound → Prop} (known : Memory fact) (q : Question) (b : {b // fact q b}) : Memory fact :=
  (if known.size < mostAnswers then known else ∅).insert q b

@[inline] def remember {fact : Question → Bound → Prop} (q : Question) (find : Unit → Remembering fact {b // fact q b}) :
    Remembering fact {b // fact q b} := do
  if let some b := (← get).get? q then return b
  let b ← find ()
  modify (·.keep q b)
  return b

/-- The members of a window, numbered among themselves. Translates of a window share one. -/
structure Search where
  graph : Graph
  counts : Array Nat

namespace Search
variable (s : Search) (clumsy : Bool)

def cost (a : Nat) : Int := if clumsy then s.counts.getD a 0 else -(s.counts.getD a 0 : Int)

variable {fact : Question → Bound → Prop} (subject : Nat)

/-- For p: the last usable member is in the packing or it is not. -/
def most (means : ∀ A U b, fact ⟨subject, A, U⟩ b ↔ s.graph.Costs (s.cost false) A U b) :
    (fuel A U : Nat) → Remembering fact {b // s.graph.Costs (s.cost false) A U b}
  | 0, _, _ => failure
  | fuel + 1, A, U => do
    if none : A = 0 then
      return ⟨some 0, fun l hl => by cases l with
        | nil => exact ⟨0, rfl, Int.le_refl _⟩
        | cons a l => simpa [none, Bits.set] using hl.1.1 a (by simp)⟩
    let b ← remember ⟨subject, A, U⟩ fun _ => do
      let skip ← most means fuel (minus A (single A.log2)) U
      let take ← most means fuel (s.graph.after A A.log2) (s.graph.after U A.log2)
      return ⟨_, (means ..).2 (skip.2.split take.2)⟩
    return ⟨b.1, (means ..).1 b.2⟩

theorem cost_nonneg (a : Nat) : 0 ≤ s.cost true a := by simp [cost]

/-- The least cost of a solution that has one of some members. -/
@[specialize] def through (A U : Nat) (solve : (A U : Nat) → Remembering fact {b // s.graph.Costs (s.cost true) A U b}) :
    (choices : List Nat) →
      Remembering fact {b : Bound // ∀ a ∈ choices, ∀ l, s.graph.Solution A U l → a ∈ l → b.Below (total (s.cost true) l)}
  | [] => return ⟨none, nofun⟩
  | a :: choices => do
    let ⟨best, others⟩ ← through A U solve choices
    if cheap : best.any (· ≤ s.cost true a) then
      return ⟨best, List.forall_mem_cons.2 ⟨fun l hl ha => by
        have free : s.graph.Costs (s.cost true) (s.graph.after A a) (s.graph.after U a) (some 0) :=
          fun _ _ => ⟨0, rfl, Graph.total_nonneg s.cost_nonneg⟩
        obtain ⟨_, ⟨⟩, le⟩ := free.take hl ha
        obtain ⟨v, e, cheap⟩ := (Option.any_eq_true ..).1 cheap
        exact ⟨v, e, by grind⟩, others⟩⟩
    else
      let take ← solve (s.graph.after A a) (s.graph.after U a)
      return ⟨best.least (take.1.plus (s.cost true a)), List.forall_mem_cons.2
        ⟨fun _ hl ha => (take.2.take hl ha).right, fun x hx l hl ha => (others x hx l hl ha).left⟩⟩

/-- For cp: some member of the packing blocks the last target. -/
def least (means : ∀ A U b, fact ⟨subject, A, U⟩ b ↔ s.graph.Costs (s.cost true) A U b) :
    (fuel A U : Nat) → Remembering fact {b // s.graph.Costs (s.cost true) A U b}
  | 0, _, _ => failure
  | fuel + 1, A, U =>
    if none : U = 0 then return ⟨some 0, fun _ _ => ⟨0, rfl, Graph.total_nonneg s.cost_nonneg⟩⟩
    else
      let targets := members U
      if h : s.graph.stranded A targets then return ⟨.none, .of_stranded h fun _ => mem_members.1⟩
      else do
        let useful := A &&& s.graph.near targets
        let b ← remember ⟨subject, useful, U⟩ fun _ => do
          let b ← s.through useful U (least means fuel) (members (s.graph.row U.log2 &&& useful))
          return ⟨b.1, (means ..).2 fun l hl =>
            let ⟨a, ha, both⟩ := hl.blocker (Nat.testBit_log2 none)
            b.2 a (by rw [mem_members, Nat.testBit_and, both.1, both.2]; rfl) l hl ha⟩
        return ⟨b.1, .of_useful s.cost_nonneg ((means ..).1 b.2)⟩

def number (means : ∀ A U b, fact ⟨subject, A, U⟩ b ↔ s.graph.Costs (s.cost clumsy) A U b) (A U : Nat) :
    Remembering fact {b // s.graph.Costs (s.cost clumsy) A U b} :=
  match clumsy with
  | true => s.least subject means (s.counts.size + 1) A U
  | false => s.most subject means (s.counts.size + 1) A U

end Search
end Cram
