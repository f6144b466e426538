import Cram.Check.Stocked

/-! The rule stocks. For p, each cell and each copy gets a price, so that every placement costs at least some amount.
For cp, the copies that must be used are added up. -/

namespace Cram.Stocks
open Bits Kept Stocked

/-- Some placements each cost a price, and all those of a packing at most a budget. -/
structure Charge where
  has : Nat → Bool
  price : Int
  budget : Int

def cost (charges : List Charge) (a : Nat) : Int := (charges.map fun c => if c.has a then c.price else 0).sum

/-- Each placement costs at least so much, so that the budgets do not pay for n of them. -/
def tooDear (G : Graph) (charges : List Charge) (least : Int) (n : Nat) : Bool :=
  (charges.map (·.budget)).sum < least * n && (List.range G.masks.size).all fun a => least ≤ cost charges a

def cellCharge (G : Graph) (cell : Nat) : Charge := ⟨fun a => (G.mask a).testBit cell, 1, 1⟩

/-- A copy makes up for what its piece has fewer cells than some amount. -/
def copyCharge (G : Graph) (least : Nat) (c : Counter) : Charge :=
  let size := (members (G.mask c.mine.log2)).length
  match c.stock with
  | .any => ⟨c.mine.testBit, 0, 0⟩
  | .atMost k => let price : Nat := if c.mine = 0 then 0 else least - size; ⟨c.mine.testBit, price, price * (k - c.used)⟩
  | .exactly k => ⟨c.mine.testBit, least - size, (least - size) * (k - c.used)⟩

/-- Fewer than k placements leave one of a set unblocked. -/
def unblockable (G : Graph) (k s : Nat) : Bool :=
  let own := members s
  own.all (· < G.masks.size) && !own.isEmpty && (List.range G.masks.size).all fun a => (k - 1) * own.countP (G.conflict a) < own.length

/-- The copies that a maximal packing of fewer than k has, as a charge that pays back. -/
def neededCharge (G : Graph) (counters : List Counter) (k : Nat) (c : Counter) : Charge :=
  ⟨c.mine.testBit, -1, match c.stock with
    | .any => 0
    | .atMost n => if counters.all (fun d => d = c || !meets d.mine c.mine) && unblockable G k c.mine then c.used - n else 0
    | .exactly n => c.used - n⟩

def check (g : Game) (supply : Supply) (clumsy : Bool) (k : Nat) (listing : Listing) : Bool :=
  let G := listing.graph
  let counters := counters g G supply
  G.lists g && if clumsy then
    let pieces := Kept.counters g G (supply.map fun e => (e.1, .atMost 0))
    k = 0 || pieces.any (fun p => counters.all (!meets ·.mine p.mine) && unblockable G k p.mine) ||
      tooDear G (counters.map (neededCharge G counters k)) (-1) (k - 1)
  else
    let cells := g.board.list.map fun c => cellCharge G (g.index c)
    -- Past the largest piece, a price only tells whether the supply ends before the room.
    ((cells.length + 1) :: List.range ((supply.map (·.1.list.length)).foldl max 0 + 1)).any fun least =>
      tooDear G (cells ++ counters.map (copyCharge G least)) least (k + 1)

variable {G : Graph} {counters : List Counter} {l : List Nat} {k s : Nat}

private def spent (charges : List Charge) (l : List Nat) : Int := (charges.map fun c : Charge => c.price * (l.countP c.has : Int)).sum

theorem paid {charges : List Charge} {least : Int} {n : Nat} (h : tooDear G charges least n = true) (all : ∀ a ∈ l, a < G.masks.size)
    (within : ∀ c ∈ charges, c.price * l.countP c.has ≤ c.budget) : least * l.length < least * n := by
  simp only [tooDear, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range] at h
  have total : least * l.length ≤ spent charges l := by
    clear within
    induction l with
    | nil => clear h; induction charges <;> simp_all [spent]
    | cons a l ih =>
      have : spent charges (a :: l) = spent charges l + cost charges a := by
        clear h ih
        induction charges with
        | nil => rfl
        | cons c cs ih => simp only [spent, cost, List.map_cons, List.sum_cons] at ih ⊢; rw [ih, List.countP_cons]; split <;> grind
      have := ih fun b hb => all b (.tail _ hb)
      have := h.2 a (all a (.head _))
      rw [List.length_cons, Int.natCast_succ, Int.mul_add]; omega
  have : spent charges l ≤ (charges.map (·.budget)).sum := by
    clear h total
    induction charges with
    | nil => exact Int.le_refl 0
    | cons c cs ih => exact Int.add_le_add (within c (.head _)) (ih fun d hd => within d (.tail _ hd))
  omega

theorem runs_out (named : Named G counters true l) (few : l.length < k) (h : unblockable G k s = true) :
    ∃ c ∈ counters, meets c.mine s = true ∧ c.stock.allows (c.used + l.countP c.mine.testBit + 1) = false := by
  simp only [unblockable, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq, Bool.not_eq_true', List.isEmpty_eq_false_iff] at h
  have blocked (m : List Nat) (all : ∀ a ∈ m, a < G.masks.size) :
      (k - 1) * (members s).countP (fun i => m.any (G.conflict · i)) + m.length ≤ m.length * (members s).length := by
    induction m with
    | nil => simp
    | cons a m ih =>
      have union : (members s).countP (fun i => (a :: m).any (G.conflict · i)) ≤ (members s).countP (G.conflict a) + (members s).countP fun i => m.any (G.conflict · i) := by
        induction members s <;> simp only [List.countP_cons, List.any_cons, List.countP_nil] at * <;> grind
      have := Nat.mul_le_mul_left (k - 1) union
      have := ih fun b hb => all b (.tail _ hb)
      have := h.2 a (all a (.head _))
      simp only [List.length_cons, Nat.mul_add, Nat.add_mul] at *; omega
  have ⟨i, hi, free⟩ : ∃ i ∈ members s, ∀ a ∈ l, G.conflict a i = false := Classical.byContradiction fun none => by
    have count := blocked l named.all
    rw [List.countP_eq_length.2 (by simpa using none)] at count
    have := Nat.mul_le_mul_right (members s).length (show l.length ≤ k - 1 by omega)
    obtain ⟨i, hi⟩ := List.exists_mem_of_ne_nil _ h.1.2
    exact none ⟨i, hi, by simp [List.length_eq_zero_iff.1 (show l.length = 0 by omega)]⟩
  obtain ⟨c, hc, out⟩ := named.maximal rfl i (h.1.1 i hi) free
  have allowed := named.allowed c hc
  by_cases mine : c.mine.testBit i = true
  · exact ⟨c, hc, meets_iff.2 ⟨i, mine, mem_members.1 hi⟩, by simpa [Counter.allows, mine, Nat.add_assoc] using out⟩
  · simp_all [Counter.allows]

theorem sound {g : Game} {supply : Supply} (clumsy : Bool) (k : Nat) (listing : Listing) (h : check g supply clumsy k listing = true) :
    Bounded g supply clumsy k := by
  obtain ⟨lists, h⟩ := Bool.and_eq_true_iff.1 h
  refine .of_named lists fun l named => ?_
  generalize listing.graph = G at *
  cases clumsy
  · obtain ⟨least, -, h⟩ := List.any_eq_true.1 h
    refine Nat.le_of_lt_succ (Int.ofNat_lt.1 (Int.lt_of_mul_lt_mul_left (paid h named.all ?_) (Int.natCast_nonneg least)))
    refine List.forall_mem_append.2 ⟨List.forall_mem_map.2 fun c _ => ?_, List.forall_mem_map.2 fun c hc => ?_⟩
    · suffices l.countP (fun a => (G.mask a).testBit (g.index c)) ≤ 1 by simp only [cellCharge]; omega
      rw [List.countP_eq_length_filter]
      have apart := named.apart.filter fun a => (G.mask a).testBit (g.index c)
      have has := fun a => (List.mem_filter (as := l) (x := a) (p := fun a => (G.mask a).testBit (g.index c))).1
      match l.filter _, apart, has with
      | [], _, _ | [_], _, _ => simp
      | a :: b :: _, apart, has =>
        have := G.conflict_iff.2 ⟨_, (has a (by simp)).2, (has b (by simp)).2⟩
        simp_all
    · have allowed := named.allowed c hc
      unfold copyCharge; split <;> rename_i stock <;> simp only [Counter.allows, stock, Stock.allows, decide_eq_true_eq] at allowed ⊢
      · simp
      · exact Int.mul_le_mul_of_nonneg_left (by omega) (Int.natCast_nonneg _)
      · exact Int.le_of_eq (congrArg _ (by omega))
  refine Nat.le_of_not_lt fun few => ?_
  simp only [if_true, Bool.or_eq_true, decide_eq_true_eq, List.any_eq_true, Bool.and_eq_true, List.all_eq_true] at h
  obtain (zero | ⟨p, -, unlimited, h⟩) | h := h
  · omega
  · obtain ⟨c, hc, meets, -⟩ := runs_out named few h
    simpa [meets] using unlimited c hc
  suffices -1 * (l.length : Int) < -1 * (k - 1 : Nat) by omega
  refine paid h named.all (List.forall_mem_map.2 fun c hc => ?_)
  have allowed := named.allowed c hc
  simp only [neededCharge]; split <;> rename_i stock <;> simp only [Counter.allows, stock, Stock.allows, decide_eq_true_eq] at allowed
  · omega
  · split <;> rename_i needed
    · simp only [Bool.and_eq_true, List.all_eq_true] at needed
      obtain ⟨d, hd, meets, out⟩ := runs_out named few needed.2
      obtain rfl : d = c := by simpa [meets] using needed.1 d hd
      simp only [stock, Stock.allows, decide_eq_false_iff_not] at out; omega
    · omega
  · omega

end Cram.Stocks
