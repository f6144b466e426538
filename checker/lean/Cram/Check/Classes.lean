import Cram.Check.Group

/-! The rule recount, with a supply or up to a group. It takes no data but the direction. -/

namespace Cram.Kept
open Bits Recount Burnside

def base : Sought → Kind
  | .tilings => .tilings
  | .smallest | .maximal => .maximal
  | .largest | .all => .all

/-- For a kind whose packings have the best size, whether one size is better than another. -/
def better : Sought → Option (Nat → Nat → Bool)
  | .largest => some (· > ·)
  | .smallest => some (· < ·)
  | _ => none

/-- The sizes that a kind has, if that could be shown. The best one is the first that no packing beats, or any if there is no packing. -/
def sizes (g : Game) (supply : Supply) (kind : Sought) (columns : Bool) : Option (Nat → Bool) :=
  match better kind with
  | none => some fun _ => true
  | some beats =>
    let ways := tally g supply (base kind) 1 columns id
    ((List.range (g.board.list.length + 1)).find? fun best =>
      ways.1 && ways.2 (beats · best) == 0 && (ways.2 (· == best) != 0 || ways.2 (fun _ => true) == 0)).map fun best => (· == best)

def OfSize (kind : List Cells → Prop) : Option Nat → List Cells → Prop
  | none => kind
  | some size => fun packing => kind packing ∧ packing.length = size

/-- The sum over some maps, of the numbers of packings that they keep, is n. -/
def keep (g : Game) (supply : Supply) (kind : Sought) (size : Option Nat) (columns : Bool) (maps : List (Cell → Cell)) (n : Nat) : Bool :=
  (sizes g supply kind columns).any fun best =>
    let counts := maps.map fun f =>
      let ways := tally g supply (base kind) (if size.isNone && (better kind).isNone then 0 else 1) columns f
      (ways.1, ways.2 fun k => best k && size.all (k == ·))
    counts.all (·.1) && total counts (·.2) == n

def checkClasses (g : Game) (supply : Supply) (upTo : UpTo) (kind : Sought) (size : Option Nat) (columns : Bool) (n : Nat) : Bool :=
  let maps := group g supply upTo
  isGroup g maps && maps.all (keepsPlacements g supply) && keep g supply kind size columns maps (n * maps.length)

variable {g : Game} {supply : Supply} {kind : Sought} {size : Option Nat} {columns : Bool} {n : Nat}

theorem counts_zero {kind : List Cells → Prop} (h : Counts kind n) : n = 0 ↔ ∀ l, ¬ kind l := by
  obtain ⟨all, listed, rfl⟩ := h
  rw [List.length_eq_zero_iff, List.eq_nil_iff_forall_not_mem]
  exact ⟨fun h l hl => let ⟨b, hb, _⟩ := listed.each l hl; h b hb, fun h l hl => h l (listed.only l hl)⟩

theorem sizes_sound {best : Nat → Bool} (h : sizes g supply kind columns = some best) (l : List Cells) :
    g.Sought supply kind l ↔ Base g supply (base kind) l ∧ best l.length = true := by
  unfold sizes at h; split at h <;> rename_i e
  · cases h; cases kind <;> cases e <;> exact (and_iff_left rfl).symm
  rename_i beats
  obtain ⟨k, found, rfl⟩ := Option.map_eq_some_iff.1 h
  have checked := List.find?_some found
  simp only [Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq, bne_iff_ne, ne_eq] at checked
  have zero size := counts_zero (tally_sound (f := id) size (fun _ h => h) checked.1.1)
  simp only [zero, imageOf_id, imp_self, implies_true, true_and, Nat.one_mul, not_and, Classical.not_forall, Classical.not_not, beq_iff_eq] at checked
  obtain ⟨⟨-, unbeaten⟩, reached⟩ := checked
  have reached (h : Base g supply (base kind) l) : ∃ m, Base g supply (base kind) m ∧ m.length = k :=
    reached.elim (fun ⟨m, hm, e⟩ => ⟨m, hm, e⟩) fun none => (none l h trivial).elim
  clear h found zero
  cases kind <;> cases e <;> refine and_congr_right fun own => ?_
  all_goals
    obtain ⟨m, hm, rfl⟩ := reached own
    simp only [decide_eq_true_eq, beq_iff_eq] at unbeaten ⊢
    exact ⟨fun h => by have := h m hm; have := unbeaten l own; omega, fun h other ho => by have := unbeaten other ho; omega⟩

theorem keep_sound {maps : List (Cell → Cell)} (into : ∀ f ∈ maps, ∀ c, g.board.cells c → g.board.cells (f c))
    (h : keep g supply kind size columns maps n = true) :
    ∃ (sized : Nat → Bool) (kept : (Cell → Cell) → Nat),
      OfSize (g.Sought supply kind) size = (fun l => Base g supply (base kind) l ∧ sized l.length = true) ∧ total maps kept = n ∧
      ∀ f ∈ maps, Counts (fun l => (Base g supply (base kind) l ∧ sized l.length = true) ∧ ∀ m ∈ l, imageOf f m ∈ l) (kept f) := by
  obtain ⟨best, found, h⟩ := (Option.any_eq_true ..).1 h
  simp only [Bool.and_eq_true, List.all_eq_true, List.forall_mem_map, beq_iff_eq, total, List.map_map] at h
  refine ⟨fun k => best k && size.all (k == ·), _, set_ext fun l => ?_, h.2, fun f hf => ?_⟩
  · cases size <;> simp [OfSize, sizes_sound found, and_assoc]
  · refine cast (congrArg (Counts · _) (set_ext fun l => ?_)) (tally_sound (fun k => best k && size.all (k == ·)) (into f hf) (h.1 f hf))
    rw [and_assoc]; refine and_congr_right' (and_comm.trans (and_congr_left' ?_))
    split <;> rename_i unit
    · simp only [Option.isNone_iff_eq_none] at unit
      rw [sizes, unit.2] at found; cases found; simp [unit.1]
    · rw [Nat.one_mul]

theorem sound (supply : Supply) (kind : Sought) (size : Option Nat) (columns : Bool) (n : Nat)
    (h : keep g supply kind size columns [id] n = true) : count (OfSize (g.Sought supply kind) size) = n := by
  obtain ⟨sized, kept, e, rfl, counts⟩ := keep_sound (by simp) h
  simpa [e, imageOf_id] using (counts id (.head _)).count_eq

theorem classes_eq {maps : List (Cell → Cell)} {K : List Cells → Prop} {kept : (Cell → Cell) → Nat} (acts : Acts maps K) (packs : ∀ l, K l → g.Packing l)
    (counts : ∀ f ∈ maps, Counts (fun l => K l ∧ ∀ m ∈ l, imageOf f m ∈ l) (kept f)) :
    0 < maps.length ∧ countClasses (Related maps) K * maps.length = total maps kept := by
  have counts f (hf : f ∈ maps) : Counts (fun l => K l ∧ (act f l).Perm l) (kept f) :=
    cast (congrArg (Counts · _) (set_ext fun l => and_congr_right fun h => kept_iff (packs _ (acts.closed f hf l h)))) (counts f hf)
  obtain ⟨one, mem, same⟩ := acts.identity
  have finite : Counts K (kept one) :=
    cast (congrArg (Counts · _) (set_ext fun l => and_iff_left_of_imp fun h => .of_eq (same l h))) (counts one mem)
  exact ⟨List.length_pos_of_mem mem, (acts.countClasses_eq finite).trans (total_congr fun f hf => (counts f hf).count_eq)⟩

theorem sound_classes (supply : Supply) (upTo : UpTo) (kind : Sought) (size : Option Nat) (columns : Bool) (n : Nat)
    (h : checkClasses g supply upTo kind size columns n = true) :
    countClasses (g.Joins supply upTo) (OfSize (g.Sought supply kind) size) = n := by
  simp only [checkClasses, Bool.and_eq_true, List.all_eq_true] at h
  have onto f (hf : f ∈ group g supply upTo) : imageOf f g.board.cells = g.board.cells :=
    let ⟨_, _, _, _, board, e⟩ := mem_group.1 hf; e ▸ board
  obtain ⟨sized, kept, e, sum, counts⟩ := keep_sound (fun f hf => into_of_onto (onto f hf)) h.2
  obtain ⟨some, classes⟩ := classes_eq (acts (kind := base kind) sized onto h.1.1 h.1.2) (fun _ h => h.1.supplied.1) counts
  rw [joins_eq, e]
  exact Nat.eq_of_mul_eq_mul_right some (classes.trans sum)

end Cram.Kept
