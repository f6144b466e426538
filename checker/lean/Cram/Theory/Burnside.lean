import Cram.Theory.Counting

/-! Burnside's lemma for packings: the number of classes, times that of the maps, is the sum of the
numbers of packings that each map keeps. A map may be listed several times, if all are equally often. -/

namespace Cram.Burnside
open Classical
variable {α β : Type}

def total (l : List α) (w : α → Nat) : Nat := (l.map w).sum

@[simp] theorem total_nil {w : α → Nat} : total [] w = 0 := rfl

@[simp] theorem total_cons {a : α} {l : List α} {w : α → Nat} : total (a :: l) w = w a + total l w := rfl

theorem total_congr {l : List α} {v w : α → Nat} (h : ∀ a ∈ l, v a = w a) : total l v = total l w :=
  congrArg List.sum (List.map_congr_left h)

theorem total_const {l : List α} {n : Nat} : total l (fun _ => n) = l.length * n := by
  induction l <;> simp [*, Nat.add_mul, Nat.add_comm]

theorem total_add {l : List α} {v w : α → Nat} : total l (fun a => v a + w a) = total l v + total l w := by
  induction l <;> simp [*]; omega

theorem total_comm {l : List α} {m : List β} {w : α → β → Nat} :
    total l (fun a => total m (w a)) = total m fun b => total l (w · b) := by
  induction l <;> simp [*, total_const, total_add]

theorem countP_eq_total {l : List α} {p : α → Bool} : l.countP p = total l fun a => if p a then 1 else 0 := by
  induction l <;> simp [*, List.countP_cons, Nat.add_comm]

theorem countP_comm {l : List α} {m : List β} {p : α → β → Bool} :
    total l (fun a => m.countP (p a)) = total m fun b => l.countP (p · b) := by
  simp only [countP_eq_total]; exact total_comm

theorem total_single {l : List α} {w : α → Nat} {a : α} (one : l.Pairwise fun a b => 0 < w a → ¬ 0 < w b) (mem : a ∈ l) (pos : 0 < w a) :
    total l w = w a := by
  induction l with
  | nil => cases mem
  | cons b l ih =>
    obtain ⟨first, one⟩ := List.pairwise_cons.1 one
    rcases List.mem_cons.1 mem with rfl | mem
    · rw [total_cons, total_congr (w := fun _ => 0) fun c hc => by have := first c hc pos; omega, total_const]; rfl
    · have := first a mem; rw [total_cons, ih one mem]; omega

def act (f : Cell → Cell) (l : List Cells) : List Cells := l.map (imageOf f)

def Related (maps : List (Cell → Cell)) (a b : List Cells) : Prop := ∃ f ∈ maps, (act f a).Perm b

/-- The maps act as a group on the packings of a kind. -/
structure Acts (maps : List (Cell → Cell)) (kind : List Cells → Prop) : Prop where
  closed : ∀ f ∈ maps, ∀ l, kind l → kind (act f l)
  identity : ∃ e ∈ maps, ∀ l, kind l → act e l = l
  products : ∀ h ∈ maps, ∀ l, kind l → (maps.map (act · (act h l))).Perm (maps.map (act · l))

variable {maps : List (Cell → Cell)} {kind : List Cells → Prop} {a b c : List Cells}

noncomputable def sending (maps : List (Cell → Cell)) (a b : List Cells) : Nat := maps.countP fun f => (act f a).Perm b

theorem sending_pos : 0 < sending maps a b ↔ Related maps a b := by simp [sending, Related]

theorem Acts.refl (h : Acts maps kind) (ha : kind a) : Related maps a a :=
  let ⟨e, mem, same⟩ := h.identity; ⟨e, mem, .of_eq (same a ha)⟩

theorem Acts.sending_eq (h : Acts maps kind) (ha : kind a) (r : Related maps a b) : sending maps b c = sending maps a c := by
  obtain ⟨k, mem, perm⟩ := r
  have := (h.products k mem a ha).countP_eq fun l => l.Perm c
  rw [List.countP_map, List.countP_map] at this
  refine Eq.trans (List.countP_congr fun f _ => ?_) this
  simpa using ⟨(perm.map (imageOf f)).trans, (perm.map (imageOf f)).symm.trans⟩

theorem Acts.related_iff (h : Acts maps kind) (ha : kind a) (r : Related maps a b) : Related maps b c ↔ Related maps a c := by
  rw [← sending_pos, h.sending_eq ha r, sending_pos]

theorem Acts.symm (h : Acts maps kind) (ha : kind a) (r : Related maps a b) : Related maps b a := (h.related_iff ha r).2 (h.refl ha)

theorem Acts.represented (h : Acts maps kind) {all : List (List Cells)} (listed : Enumerates kind all) :
    ∃ chosen, Represents (Related maps) kind chosen := by
  have greedy (l : List (List Cells)) (only : ∀ a ∈ l, kind a) : ∃ chosen : List (List Cells),
      (∀ a ∈ chosen, kind a) ∧ (∀ a ∈ l, ∃ b ∈ chosen, Related maps b a) ∧ chosen.Pairwise fun a b => ¬ Related maps a b := by
    induction l with
    | nil => exact ⟨[], nofun, nofun, .nil⟩
    | cons a l ih =>
      obtain ⟨ha, only⟩ := List.forall_mem_cons.1 only
      obtain ⟨chosen, good, each, once⟩ := ih only
      by_cases old : ∃ b ∈ chosen, Related maps b a
      · exact ⟨chosen, good, List.forall_mem_cons.2 ⟨old, each⟩, once⟩
      · exact ⟨a :: chosen, List.forall_mem_cons.2 ⟨ha, good⟩,
          List.forall_mem_cons.2 ⟨⟨a, .head _, h.refl ha⟩, fun c hc => let ⟨b, hb, r⟩ := each c hc; ⟨b, .tail _ hb, r⟩⟩,
          .cons (fun b hb r => old ⟨b, hb, h.symm ha r⟩) once⟩
  obtain ⟨chosen, good, each, once⟩ := greedy all listed.only
  refine ⟨chosen, good, fun a ha => ?_, once⟩
  obtain ⟨c, hc, perm⟩ := listed.each a ha
  obtain ⟨b, hb, f, mem, r⟩ := each c hc
  exact ⟨b, hb, f, mem, r.trans perm.symm⟩

theorem Acts.burnside (h : Acts maps kind) {all chosen : List (List Cells)} (listed : Enumerates kind all)
    (classes : Represents (Related maps) kind chosen) :
    total maps (fun f => all.countP fun x => (act f x).Perm x) = chosen.length * maps.length := by
  have kept x (hx : x ∈ all) : sending maps x x = total chosen (sending maps · x) := by
    obtain ⟨r, hr, related⟩ := classes.each x (listed.only x hx)
    rw [h.sending_eq (classes.only r hr) related]
    refine (total_single (w := (sending maps · x)) (classes.once.imp_of_mem fun ha hb apart p q => apart ?_) hr (sending_pos.2 related)).symm
    exact (h.related_iff (classes.only _ ha) (sending_pos.1 p)).1 (h.symm (classes.only _ hb) (sending_pos.1 q))
  have sent r (hr : r ∈ chosen) : total all (sending maps r) = maps.length := by
    refine countP_comm.trans ((total_congr fun f hf => ?_).trans (total_const.trans (Nat.mul_one _)))
    obtain ⟨x, hx, perm⟩ := listed.each _ (h.closed f hf r (classes.only r hr))
    rw [countP_eq_total, total_single (a := x) (listed.once.imp fun {a b} apart => ?_) hx] <;> simp only [decide_eq_true_eq]
    · exact if_pos perm
    · simp [perm]
    · by_cases p : (act f r).Perm a <;> by_cases q : (act f r).Perm b <;> simp [p, q]
      exact apart (p.symm.trans q)
  exact countP_comm.trans ((total_congr kept).trans (total_comm.trans ((total_congr sent).trans total_const)))

theorem Acts.countClasses_eq (h : Acts maps kind) {n : Nat} (finite : Counts kind n) :
    countClasses (Related maps) kind * maps.length = total maps fun f => count fun l => kind l ∧ (act f l).Perm l := by
  obtain ⟨all, listed, -⟩ := finite
  obtain ⟨chosen, classes, e⟩ : ∃ chosen, Represents (Related maps) kind chosen ∧ chosen.length = countClasses (Related maps) kind :=
    Classical.epsilon_spec (p := fun k => ∃ chosen, Represents (Related maps) kind chosen ∧ chosen.length = k)
      (let ⟨chosen, classes⟩ := h.represented listed; ⟨_, chosen, classes, rfl⟩)
  rw [← e, ← h.burnside listed classes]
  refine total_congr fun f _ => (Counts.count_eq ⟨_, ⟨fun a ha => ?_, fun a ha => ?_, listed.once.filter _⟩, List.countP_eq_length_filter.symm⟩).symm
  · exact ⟨listed.only a (List.mem_filter.1 ha).1, of_decide_eq_true (List.mem_filter.1 ha).2⟩
  · obtain ⟨b, hb, perm⟩ := listed.each a ha.1
    exact ⟨b, List.mem_filter.2 ⟨hb, decide_eq_true ((perm.map _).symm.trans (ha.2.trans perm))⟩, perm⟩

end Cram.Burnside
