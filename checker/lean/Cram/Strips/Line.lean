import Cram.Check.Bits
import Cram.Strips.Track
import Cram.Theory.Counting

/-! Counts packings of a line of points, one point at a time. A placement is a set of points, as bits. So is a demand,
which a packing must meet unless its piece has run out. Placements come in groups, which are taken whole or not at all. -/

namespace Cram.Strips
open Bits

/-- A placement or a demand. The bits of `tag` are the limited pieces that it is of. -/
structure Item where
  mask : Nat
  tag : Nat
  deriving DecidableEq, Ord

/-- Lean's own hash would read only the low bits of a mask. -/
instance : Hashable Item := ⟨fun a => mixHash (hash (a.mask % 6364136223846793005)) (hash a.tag)⟩

def Item.up (k : Nat) (a : Item) : Item := ⟨a.mask <<< k, a.tag⟩

/-- What starts at a point, seen from there. -/
structure Slot where
  groups : List (List Item)
  demands : List Item

abbrev Line := List Slot

def Line.groups : Line → List (List Item)
  | [] => []
  | slot :: p => slot.groups ++ (groups p).map (·.map (.up 1))

def Line.demands : Line → List Item
  | [] => []
  | slot :: p => slot.demands ++ (demands p).map (.up 1)

/-- The points ahead that are taken, what lies ahead of each demand that has started and is not met, and the tags so far. -/
structure Case where
  taken : Nat := 0
  owed : List Item := []
  used : List Nat := []
  score : Int := 0
  deriving DecidableEq, Ord

instance : Hashable Case := ⟨fun s => hash (⟨s.taken, s.score.natAbs⟩ :: s.owed, s.used)⟩

/-- Each placement adds `unit` to the score. -/
structure Rules where
  stocks : List (Stock × Nat)
  size : Option Nat
  unit : Int

/-- Leaves out each demand that contains a later one. -/
def least : List Item → List Item
  | [] => []
  | d :: l => let l := least l; if l.any fun e => e.tag == d.tag && subset e.mask d.mask then l else d :: l

namespace Rules
variable (R : Rules)

def allows (tags : List Nat) : Bool := R.stocks.all fun e => e.1.allows (tags.countP (·.testBit e.2))

def over (tags : List Nat) : Bool := R.size.any (· < tags.length) ||
  R.stocks.any fun e => match e.1 with | .any => false | .atMost k | .exactly k => k < tags.countP (·.testBit e.2)

/-- The piece is sure to run out. -/
def spent (tags : List Nat) (tag : Nat) : Bool := R.stocks.any fun e =>
  tag.testBit e.2 && match e.1 with | .any => false | .exactly _ => true | .atMost k => k ≤ tags.countP (·.testBit e.2)

def take (s : Case) (a : Item) : Option Case :=
  if meets s.taken a.mask then none
  else if a.tag = 0 ∧ R.size = none then some ⟨s.taken ||| a.mask, s.owed, s.used, s.score + R.unit⟩
  else if R.over (a.tag :: s.used) then none
  else some ⟨s.taken ||| a.mask, s.owed, (a.tag :: s.used).mergeSort, s.score + R.unit⟩

def choices : List (List Item) → Case → List Case
  | [], s => [s]
  | group :: rest, s => match group.foldlM R.take s with
    | none => choices rest s
    | some t => choices rest t ++ choices rest s

def pass (demands : List Item) (s : Case) : Option Case :=
  let owed := ((s.owed ++ demands).filter fun d => !meets s.taken d.mask && !R.spent s.used d.tag).map fun d => (⟨d.mask / 2, d.tag⟩ : Item)
  if ⟨0, 0⟩ ∈ owed then none else some { s with taken := s.taken / 2, owed := least (owed.mergeSort (compare · · |>.isGE)) }

def step (slot : Slot) (s : Case) : List Case := (R.choices slot.groups s).filterMap (R.pass slot.demands)

def run (p : Line) (v : Vec Case) : Vec Case := p.foldl (fun v slot => spread (R.step slot) v) v

def Met (s : Case) (l : List Item) (d : Item) : Prop :=
  meets s.taken d.mask = true ∨ (∃ a ∈ l, meets a.mask d.mask = true) ∨ R.allows (d.tag :: (s.used ++ l.map (·.tag))) = false

/-- The placements l complete a case to a packing that is counted, with the score x. -/
def Completes (demands : List Item) (x : Int) (s : Case) (l : List Item) : Prop :=
  ((∀ a ∈ l, ¬ meets s.taken a.mask = true) ∧ l.Pairwise (¬ meets ·.mask ·.mask = true)) ∧
    (R.allows (s.used ++ l.map (·.tag)) = true ∧ R.size.all (s.used.length + l.length == ·) = true) ∧
    (∀ d ∈ s.owed ++ demands, R.Met s l d) ∧ s.score + R.unit * l.length = x

instance {demands x s l} : Decidable (R.Completes demands x s l) := by unfold Completes Met; infer_instance

def packings (groups : List (List Item)) (demands : List Item) (x : Int) (s : Case) : Nat :=
  (sublists groups).countP fun l => R.Completes demands x s l.flatten

def ways (p : Line) (x : Int) (s : Case) : Nat := R.packings p.groups p.demands x s

variable {R} {s : Case} {a : Item} {l demands : List Item} {x : Int} {rest : List (List Item)}

theorem meets_or {t m d : Nat} : meets (t ||| m) d = true ↔ meets t d = true ∨ meets m d = true := by
  simp only [meets_iff, Nat.testBit_or]; grind

theorem meets_comm {d u : Nat} : meets d u = meets u d := by simp only [meets, Nat.and_comm]

theorem meets_up {t m : Nat} : meets t (m <<< 1) = meets (t / 2) m := Bool.eq_iff_iff.2 <| by
  simp only [meets_iff, Nat.testBit_shiftLeft, ← Nat.testBit_succ, Bool.and_eq_true, decide_eq_true_eq]
  exact ⟨fun ⟨i, h⟩ => ⟨i - 1, by rw [show (i - 1).succ = i by omega]; exact h.1, h.2.2⟩, fun ⟨i, h⟩ => ⟨i + 1, h.1, by omega, h.2⟩⟩

theorem takes : R.Completes demands x s (a :: l) ↔ ∃ t, R.take s a = some t ∧ R.Completes demands x t l := by
  have same (used : List Nat) (counts : ∀ e, used.countP (·.testBit e) = (a.tag :: s.used).countP (·.testBit e))
      (long : R.size = none ∨ used.length = s.used.length + 1) (apart : ¬ meets s.taken a.mask = true) :
      R.Completes demands x s (a :: l) ↔ R.Completes demands x ⟨s.taken ||| a.mask, s.owed, used, s.score + R.unit⟩ l := by
    have allows (more : List Nat) : R.allows (more ++ (s.used ++ (a :: l).map (·.tag))) = R.allows (more ++ (used ++ l.map (·.tag))) :=
      List.all_congr rfl fun e => congrArg _ (by simp only [List.countP_append, counts, List.map_cons, List.countP_cons]; omega)
    refine and_congr ?_ (and_congr (and_congr (Bool.eq_iff_iff.1 (allows [])) ?_) (and_congr (forall₂_congr fun d _ => ?_) ?_))
    · simp only [List.forall_mem_cons, List.pairwise_cons, meets_or]; clear allows counts; grind
    · rcases long with e | e <;> simp [e, Nat.add_assoc, Nat.add_comm 1]
    · have := allows [d.tag]
      simp only [List.singleton_append] at this
      simp only [Met, this, meets_or, List.mem_cons, exists_eq_or_imp, or_assoc]
    · simp only [List.length_cons, Int.natCast_succ, Int.mul_add]; omega
  unfold take; split <;> rename_i apart
  · exact ⟨fun h => (h.1.1 a (.head _) apart).elim, nofun⟩
  split <;> rename_i plain
  · simpa using same s.used (by simp [plain.1]) (.inl plain.2) apart
  split <;> rename_i over
  · refine ⟨fun h => ?_, nofun⟩
    obtain ⟨allows, size⟩ := h.2.1
    rcases Bool.or_eq_true_iff.1 over with over | over
    · cases e : R.size <;> simp [e] at over size; omega
    · obtain ⟨e, he, over⟩ := List.any_eq_true.1 over
      have := List.all_eq_true.1 allows e he
      cases k : e.1 <;> simp only [k, Stock.allows, List.countP_cons, List.countP_append, List.map_cons, decide_eq_true_eq, Bool.false_eq_true] at over this <;> omega
  · simpa using same _ (fun _ => (List.mergeSort_perm ..).countP_eq _) (.inr (by simp)) apart

theorem packings_choices (groups : List (List Item)) (s : Case) :
    R.packings (groups ++ rest) demands x s = ((R.choices groups s).map (R.packings rest demands x)).sum := by
  have whole (group l : List Item) s : R.Completes demands x s (group ++ l) ↔ ∃ t, group.foldlM R.take s = some t ∧ R.Completes demands x t l := by
    induction group generalizing s with
    | nil => simp
    | cons a group ih => rw [List.cons_append, takes, List.foldlM_cons]; cases R.take s a <;> simp [ih]
  induction groups generalizing s with
  | nil => simp [choices]
  | cons group groups ih =>
    rw [choices, packings, List.cons_append, sublists, List.countP_append, List.countP_map]
    split <;> rename_i e
    · rw [← ih, List.countP_eq_zero.2 (by simp [whole, e]), Nat.zero_add, packings]
    · rw [List.map_append, List.sum_append, ← ih, ← ih]
      exact congrArg (· + _) (List.countP_congr (by simp [whole, e]))

theorem forall_least {p : Item → Prop} (grows : ∀ d e : Item, d.tag = e.tag → subset d.mask e.mask = true → p d → p e) (l : List Item) :
    (∀ d ∈ least l, p d) ↔ ∀ d ∈ l, p d := by
  induction l with
  | nil => rfl
  | cons d l ih =>
    rw [List.forall_mem_cons, ← ih]; simp only [least]; split
    · obtain ⟨e, he, sub⟩ := List.any_eq_true.1 ‹_›
      rw [Bool.and_eq_true, beq_iff_eq] at sub
      exact (and_iff_right_of_imp fun h => grows e d sub.1 sub.2 (h e he)).symm
    · exact List.forall_mem_cons

theorem allows_zero {tags : List Nat} : R.allows (0 :: tags) = R.allows tags := by simp [allows]

theorem passes {here : List Item} : R.Completes (here ++ demands.map (.up 1)) x s (l.map (.up 1)) ↔
    ∃ t, R.pass here s = some t ∧ R.Completes demands x t l := by
  have half (m : Nat) : m <<< 1 / 2 = m := by omega
  have up (m d : Nat) : meets (m <<< 1) d = meets m (d / 2) := by rw [meets_comm, meets_up, meets_comm]
  unfold pass; dsimp only
  generalize e : List.map _ (List.filter _ _) = owed
  have same : R.Completes (here ++ demands.map (.up 1)) x s (l.map (.up 1)) ↔
      R.Completes demands x { s with taken := s.taken / 2, owed := least (owed.mergeSort (compare · · |>.isGE)) } l := by
    refine and_congr (by simp only [List.forall_mem_map, List.pairwise_map, Item.up, meets_up, half]) ?_
    rw [List.length_map, List.map_map]
    refine and_congr_right fun counted => and_congr_left' ?_
    rw [← List.append_assoc, List.forall_mem_append, List.forall_mem_append (l₂ := demands), List.forall_mem_map, forall_least fun d e tag sub => ?_]
    · have met d : R.Met s (l.map (.up 1)) d ↔ meets s.taken d.mask = true ∨ (∃ a ∈ l, meets a.mask (d.mask / 2) = true) ∨
          R.allows (d.tag :: (s.used ++ l.map (·.tag))) = false := by
        rw [Met, List.map_map]
        exact or_congr_right (or_congr_left ⟨fun ⟨_, mem, h⟩ => let ⟨a, ha, e⟩ := List.mem_map.1 mem; ⟨a, ha, by rwa [← e, Item.up, up] at h⟩,
          fun ⟨a, ha, h⟩ => ⟨_, List.mem_map_of_mem ha, (up ..).trans h⟩⟩)
      refine and_congr ?_ (forall₂_congr fun d _ => by rw [met]; simp only [Item.up, meets_up, half, Met])
      simp only [← e, List.mem_mergeSort, List.forall_mem_map, List.forall_mem_filter, met]
      refine forall₂_congr fun d _ => ?_
      have early (h : meets (s.taken / 2) (d.mask / 2) = true) : meets s.taken d.mask = true :=
        let ⟨i, h⟩ := meets_iff.1 h; meets_iff.2 ⟨i + 1, by simpa only [Nat.testBit_succ] using h⟩
      have spent (h : R.spent s.used d.tag = true) : R.allows (d.tag :: (s.used ++ l.map (·.tag))) = false := by
        obtain ⟨e, he, h⟩ := List.any_eq_true.1 h
        obtain ⟨mine, h⟩ := Bool.and_eq_true_iff.1 h
        have : e.1.allows ((s.used ++ l.map (·.tag)).countP (·.testBit e.2)) = true := List.all_eq_true.1 counted.1 e he
        refine List.all_eq_false.2 ⟨e, he, ?_⟩
        cases k : e.1 <;> simp only [k, Stock.allows, List.countP_cons, mine, if_true, List.countP_append, decide_eq_true_eq, Bool.false_eq_true] at h this ⊢ <;> omega
      simp only [Met]
      generalize (∃ a ∈ l, meets a.mask (d.mask / 2) = true) = blocked
      clear met counted e up half; grind
    · have more m (h : meets m d.mask = true) : meets m e.mask = true := let ⟨i, hm, hd⟩ := meets_iff.1 h; meets_iff.2 ⟨i, hm, of_subset sub hd⟩
      exact Or.imp (more _) (Or.imp (fun ⟨a, ha, h⟩ => ⟨a, ha, more _ h⟩) (tag ▸ ·))
  rw [same]; split <;> rename_i dead
  · refine ⟨fun h => ?_, nofun⟩
    have := (forall_least (p := fun d => d.mask ≠ 0 ∨ d.tag ≠ 0) (fun d e tag sub => Or.imp (fun h z => h ((eq_of_beq sub).symm.trans (by simp [z]))) (tag ▸ ·)) _).1
      (fun d hd => Classical.not_and_iff_not_or_not.1 fun z => by
        have met := h.2.2.1 d (List.mem_append_left _ hd)
        have := h.2.1.1
        simp only [Met, z.1, z.2, allows_zero, this] at met; simp [meets] at met) _ (List.mem_mergeSort.2 dead)
    simp at this
  · simp

theorem ways_step (slot : Slot) (p : Line) (s : Case) : R.ways (slot :: p) x s = ((R.step slot s).map (R.ways p x)).sum := by
  have moved (groups : List (List Item)) : sublists (groups.map (·.map (Item.up 1))) = (sublists groups).map (·.map (·.map (.up 1))) := by
    induction groups <;> simp [sublists, *, Function.comp_def]
  rw [ways, Line.groups, packings_choices, step]
  induction R.choices slot.groups s with
  | nil => rfl
  | cons t choices ih =>
    rw [List.map_cons, List.sum_cons, ih, packings, moved, List.countP_map, List.filterMap_cons]
    simp only [Function.comp_def, ← List.map_flatten, Line.demands, passes]
    cases R.pass slot.demands t <;> simp [ways, packings]

theorem eval_run {p q : Line} {v : Vec Case} : eval (R.run p v) (R.ways q x ·) = eval v (R.ways (p ++ q) x ·) := by
  induction p generalizing v with
  | nil => rfl
  | cons slot p ih => exact ih.trans (eval_spread.trans (by simp only [List.cons_append, ways_step]))

/-- Some packing completes the case, with the score x. -/
def Ends (R : Rules) (p : Line) (x : Int) (s : Case) : Prop := 0 < R.ways p x s

theorem ends_run {p q : Line} {v : Vec Case} : (∃ t ∈ keys (R.run p v), R.Ends q x t) ↔ ∃ s ∈ keys v, R.Ends (p ++ q) x s := by
  induction p generalizing v with
  | nil => rfl
  | cons slot p ih =>
    have step s : R.Ends (slot :: p ++ q) x s ↔ ∃ t ∈ R.step slot s, R.Ends (p ++ q) x t := by
      simp only [Ends, List.cons_append, ways_step]
      induction R.step slot s <;> simp [*, Nat.add_pos_iff_pos_or_pos]
    refine ih.trans ?_
    simp only [keys_spread, step]
    exact ⟨fun ⟨t, ⟨s, hs, ht⟩, h⟩ => ⟨s, hs, t, ht, h⟩, fun ⟨s, hs, t, ht, h⟩ => ⟨t, ⟨s, hs, ht⟩, h⟩⟩

theorem ways_score {p : Line} (y : Int) : R.ways p x { s with score := y } = R.ways p (x - y + s.score) s :=
  List.countP_congr fun l _ => by
    simp only [decide_eq_true_eq]
    exact and_congr_right' (and_congr_right' (and_congr_right' (by dsimp only; omega)))

/-- The cases at the end of a line that are packings. -/
def finals (R : Rules) (p : Line) (v : Vec Case) : Vec Case := (R.run p v).filter fun e => R.Completes [] e.1.score e.1 []

theorem ways_nil : R.ways [] x s = if R.Completes [] s.score s [] ∧ s.score = x then 1 else 0 := by
  have : R.Completes [] x s [] ↔ R.Completes [] s.score s [] ∧ s.score = x := by simp [Completes, and_assoc]
  simp [ways, packings, Line.groups, Line.demands, sublists, List.countP_cons, this]

theorem ends_finals {p : Line} {v : Vec Case} : (∃ e ∈ R.finals p v, e.1.score = x) ↔ ∃ s ∈ keys v, R.Ends p x s := by
  refine Iff.trans ?_ (p.append_nil ▸ ends_run)
  have (s : Case) : R.Ends [] x s ↔ R.Completes [] s.score s [] ∧ s.score = x := by rw [Ends, ways_nil]; split <;> rename_i h; exact iff_of_true Nat.one_pos h; exact iff_of_false (Nat.lt_irrefl 0) h
  simp only [finals, keys, List.mem_filter, List.mem_map, this, decide_eq_true_eq]
  exact ⟨fun ⟨e, h, x⟩ => ⟨_, ⟨e, h.1, rfl⟩, h.2, x⟩, fun ⟨_, ⟨e, he, s⟩, h⟩ => ⟨e, ⟨he, s ▸ h.1⟩, s ▸ h.2⟩⟩

end Rules
end Cram.Strips
