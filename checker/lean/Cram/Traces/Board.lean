import Cram.Check.Bounded
import Cram.Traces.Filling

/-! The rule traces, on one board. It asks only which cells a placement has, so it serves every topology. -/

namespace Cram.Traces.Board
open Bits
open Stretch (sum)

structure Copy where
  search : Nat
  /-- For each step of the search, the number of its cell on the board. -/
  cells : Listed

structure Proof where
  divisor : Nat
  searches : Array Search
  copies : List Copy

instance : Packed Copy := ⟨return ⟨← take, ← take⟩⟩
instance : Packed Proof := ⟨return ⟨← take, ← take, ← take⟩⟩

variable (G : Graph) (clumsy : Bool) (p : Proof)

def Proof.search (c : Copy) : Search := p.searches.getD c.search {}

def left (c : Copy) (a : Nat) : List Nat :=
  if meets (G.mask a) c.cells.bits then (c.cells.list.zipIdx.filter ((G.mask a).testBit ·.1)).map (·.2) else []

/-- A placement lies in each target. -/
def aims (s : Search) (c : Copy) : Bool :=
  let inner := (members G.all).filter fun a => subset (G.mask a) c.cells.bits
  (List.range s.steps.size).all fun i => (s.step i).targets.all fun t =>
    let cells := ofList ((members t).filterMap (c.cells.list[i + ·]?))
    clumsy && inner.any fun a => subset (G.mask a) cells

def check (k : Nat) (p : Proof) : Bool :=
  let unit : Int := if clumsy then 1 else -1
  p.divisor * (unit * k - 1) < sum p.copies (p.search · |>.number) &&
    ((members G.all).all fun a =>
      let costs := p.copies.map fun c => cost (p.search c).step (left G c a)
      costs.all (·.isSome) && sum costs (·.getD 0) ≤ p.divisor * unit) &&
    (p.copies.all fun c => c.search < p.searches.size && c.cells.list.length = (p.search c).steps.size && aims G clumsy (p.search c) c) &&
    p.searches.all fun s => s.check && s.steps.all (·.Plain)

variable {G clumsy p}

theorem mem_left {c : Copy} {a k : Nat} : k ∈ left G c a ↔ ∃ cell, c.cells.list[k]? = some cell ∧ (G.mask a).testBit cell = true := by
  simp only [left, List.mem_ite_nil_right, List.mem_map, List.mem_filter, List.mem_zipIdx_iff_getElem?, meets_iff, c.cells.spec]
  exact ⟨fun ⟨_, x, h, e⟩ => ⟨x.1, e ▸ h⟩, fun ⟨cell, h⟩ => ⟨⟨cell, h.2, List.mem_of_getElem? h.1⟩, (cell, k), h, rfl⟩⟩

theorem sound {k : Nat} (h : check G clumsy k p = true) : G.Bounded clumsy G.all k := .of_cost fun l solution => by
  simp only [check, aims, Bool.and_eq_true, List.all_eq_true, List.any_eq_true, decide_eq_true_eq, List.forall_mem_map, Stretch.sum_map,
    mem_members, List.mem_range, List.mem_filter] at h
  obtain ⟨⟨⟨enough, coefficients⟩, copies⟩, searches⟩ := h
  have each c (hc : c ∈ p.copies) : (p.search c).number ≤ sum l fun a => (cost (p.search c).step (left G c a)).getD 0 := by
    obtain ⟨⟨known, length⟩, aims⟩ := copies c hc
    obtain ⟨checked, plain⟩ := Bool.and_eq_true_iff.1 (Array.all_eq_true.1 searches _ known)
    rw [show p.searches[c.search] = p.search c by simp [Proof.search, known]] at checked plain
    refine Search.without_gaps plain <| Search.sound (trace := left G c) checked
      ⟨fun a ha => (coefficients a (solution.1.1 a ha)).1 c hc, solution.1.2.imp fun free k ka kb => ?_⟩ (fun a _ k hk => ?_) fun i lt t target => ?_
    · obtain ⟨cell, e, first⟩ := mem_left.1 ka
      exact free (G.conflict_iff.2 ⟨cell, first, by simpa [e] using mem_left.1 kb⟩)
    · obtain ⟨_, e, -⟩ := mem_left.1 hk
      exact length ▸ (List.getElem?_eq_some_iff.1 e).1
    · obtain ⟨yes, b, ⟨live, -⟩, inside⟩ := aims i lt t target
      obtain ⟨a, ha, conflict⟩ := solution.2 b (by rwa [if_pos yes])
      obtain ⟨cell, first, second⟩ := G.conflict_iff.1 conflict
      obtain ⟨k, bit, e⟩ := List.mem_filterMap.1 (testBit_ofList.1 (of_subset inside second))
      exact ⟨a, ha, k, mem_members.1 bit, mem_left.2 ⟨cell, e, first⟩⟩
  have total := Int.le_trans (Stretch.sum_comm ▸ Stretch.sum_le each) (Stretch.sum_le fun a ha => (coefficients a (solution.1.1 a ha)).2)
  rw [Stretch.sum_const, Int.mul_assoc] at total
  have := Int.lt_of_mul_lt_mul_left (Int.lt_of_lt_of_le enough total) (by omega)
  cases clumsy <;> simp only [Bool.false_eq_true, if_true, if_false] at this ⊢ <;> omega

end Cram.Traces.Board
