import Cram.Check.Lemmas
import Cram.Check.Packed
import Cram.Patterns.Pattern

/-! The lemmas of the rule patterns. Each leans only on earlier ones. The data says what the regions
of each pattern are, so nothing here finds a region or forgets a mark. -/

namespace Cram.Patterns

inductive Part
  /-- A region within a frame of at most m columns and m rows. -/
  | small (frame : Box)
  /-- An image of a lemma, with the columns and rows at which its first marks lie. -/
  | known (index : Nat) (image : Symmetry) (columns rows : Array Int)
  /-- No region: boxes fall apart at the gap of size 0 after a column, or else after a row. -/
  | gap (across : Bool) (after : Int)

structure Sure where
  column : Int
  residue : Nat
  backward : Bool

inductive Answer
  | none (parts : List Part)
  | pair (X Y : Sure) (parts : List Part)
  | cases (across : Bool) (gap : Int) (exact more : Answer)

structure Lemma where
  pattern : Pattern
  nimber : Nat
  /-- The options, and an answer for each move. -/
  answers : Later (List Answer × List Answer)

instance : Packed Gap := ⟨do let n : Nat ← take; return ⟨n / 2, n % 2 = 1⟩⟩
instance : Packed Axis := ⟨Axis.ofArray <$> take⟩
instance : Packed Box := ⟨return ⟨← take, ← take, ← take, ← take⟩⟩
instance : Packed Sure := ⟨do let column ← take; let g : Gap ← take; return ⟨column, g.size, g.isOpen⟩⟩

instance : Packed Part where
  take := do
    match (← take : Nat) with
    | 8 => return .small (← take)
    | 9 => return .gap (← take) (← take)
    | s => return .known (← take) ⟨s / 4 = 1, s % 2 = 1, s / 2 % 2 = 1⟩ (← take) (← take)

private def takeAnswer : (depth : Nat) → Reader Answer
  | 0 => return .none []
  | depth + 1 => do
    match (← take : Nat) with
    | 0 => return .none (← take)
    | 1 => return .pair (← take) (← take) (← take)
    | _ => return .cases (← take) (← take) (← takeAnswer depth) (← takeAnswer depth)

instance : Packed Answer := ⟨do takeAnswer (← readThe ByteArray).size⟩
instance : Packed Lemma := ⟨return ⟨⟨← take, ← take, ← take⟩, ← take, ← take⟩⟩

/-- The least box round some boxes. -/
def frame (boxes : List Box) : Box :=
  boxes.foldl (fun f b => ⟨min f.left b.left, max f.right b.right, min f.top b.top, max f.bottom b.bottom⟩) (boxes.headD ⟨0, 0, 0, 0⟩)

/-- What is left of a pattern without a region, if that is part of it and far from the rest. -/
def Pattern.remove (p : Pattern) (region : List Box) : Option Pattern :=
  let rest := p.boxes.filter fun b => !region.any b.within
  if region.all fun b => p.boxes.any b.within && rest.all (b.apart p.across.m p.down.m) then some { p with boxes := rest }
  else none

variable (lemmas : Array Lemma) (known : Nat)

/-- The nimber of a part, and the pattern without it. -/
def Part.peel (p : Pattern) : Part → Option (Nat × Pattern)
  | .small frame =>
    let region := p.boxes.filter (·.within frame)
    if frame.right < frame.left + p.across.m && frame.bottom < frame.top + p.down.m &&
      region.any fun b => b.left ≤ b.right && b.top ≤ b.bottom then (p.remove region).map (1, ·) else none
  | .known index image columns rows => lemmas[index]?.bind fun l =>
    let q := l.pattern.image image
    if index < known && p.across.embeds q.across columns && p.down.embeds q.down rows then
      (p.remove (q.boxes.map (Box.map (p.across.embed q.across.m columns) (p.down.embed q.down.m rows)))).map (l.nimber, ·)
    else none
  | .gap across i =>
    let f := frame p.boxes
    let hole : Box := if across then ⟨i, i + 1, f.top - 1, f.bottom + 1⟩ else ⟨f.left - 1, f.right + 1, i, i + 1⟩
    if Gap.covers ⟨0, false⟩ ((if across then p.across else p.down).after i) then some (0, { p with boxes := Box.cut hole p.boxes })
    else none

/-- The nimber that the first `known` lemmas give to a pattern. -/
def value (p : Pattern) : List Part → Option Nat
  | [] => if p.boxes.isEmpty then some 0 else none
  | part :: parts => (part.peel lemmas known p).bind fun (k, rest) => (value rest parts).map (k ^^^ ·)

/-- The answer reaches k. If it `mayAvoid`, it avoids k. -/
def Answer.passes (mayAvoid : Bool) (k : Nat) (p : Pattern) : Answer → Bool
  | .none parts => mayAvoid && (value lemmas known p parts).any (· != k)
  | .pair X Y parts =>
    (p.across.sure X.column X.residue X.backward).any fun X => (p.down.sure Y.column Y.residue Y.backward).any fun Y =>
      (p.play X Y).any (value lemmas known · parts == some k)
  | .cases across i exact more =>
    let size := ((if across then p.across else p.down).gap i).size
    let set g : Pattern := if across then { p with across := p.across.set i g } else { p with down := p.down.set i g }
    exact.passes mayAvoid k (set ⟨size, false⟩) && more.passes mayAvoid k (set ⟨size + 1, true⟩)

/-- The patterns after each move within a frame, in order. -/
def Pattern.moves (p : Pattern) (f : Box) : List Pattern :=
  let columns := p.across.moves f.left (f.right - f.left).toNat
  (p.down.moves f.top (f.bottom - f.top).toNat).flatMap fun Y => columns.filterMap (p.play · Y)

def checkLemma (l : Lemma) : Bool :=
  let f := frame l.pattern.boxes
  let (options, replies) := l.answers ()
  l.pattern.boxes.all (·.within f) &&
    allAnswered (List.range l.nimber) options (fun j => Answer.passes lemmas known false j l.pattern) &&
    allAnswered (l.pattern.moves f) replies (Answer.passes lemmas known true l.nimber)

variable {lemmas known} {p q : Pattern} {x y : Int → Int} {u v : Int} {j k : Nat}

theorem Pattern.remove_sound {region : List Box} (e : p.remove region = some q) (h : p.Member x y u v)
    (hj : (arena u v).Nimber (live x y region) j) :
    q.Member x y u v ∧ ∀ k, (arena u v).Nimber (live x y q.boxes) k → (arena u v).Nimber (live x y p.boxes) (j ^^^ k) := by
  obtain ⟨all, ⟨⟩⟩ := Option.ite_none_right_eq_some.1 e
  simp only [List.all_eq_true, Bool.and_eq_true] at all
  refine ⟨h, fun k hk => cast (congrArg ((arena u v).Nimber · _) (set_ext fun c => ⟨?_, ?_⟩)) (Arena.nimber_sum hj hk ?_)⟩
  · rintro (⟨b, hb, has⟩ | ⟨b, hb, has⟩)
    · obtain ⟨d, hd, within⟩ := List.any_eq_true.1 (all b hb).1
      exact ⟨d, hd, h.of_within within has⟩
    · exact ⟨b, (List.mem_filter.1 hb).1, has⟩
  · rintro ⟨b, hb, has⟩
    cases inside : region.any b.within
    · exact .inr ⟨b, List.mem_filter.2 ⟨hb, by rw [inside]; rfl⟩, has⟩
    · obtain ⟨d, hd, within⟩ := List.any_eq_true.1 inside
      exact .inl ⟨d, hd, h.of_within within has⟩
  · rintro c c' ⟨b, hb, has⟩ ⟨d, hd, has'⟩
    exact h.of_apart ((all b hb).2 d hd) has has'

/-- All the corners of a small region conflict, so it has a move and none after it. -/
theorem nimber_small {f b : Box} {region : List Box} (h : p.Member x y u v) (narrow : f.right < f.left + p.across.m)
    (low : f.bottom < f.top + p.down.m) (within : ∀ b ∈ region, b.within f = true) (hb : b ∈ region)
    (proper : b.left ≤ b.right ∧ b.top ≤ b.bottom) : (arena u v).Nimber (live x y region) 1 := by
  have over c (hc : live x y region c) : (arena u v).Nimber ((arena u v).after (live x y region) c) 0 := by
    refine Arena.nimber_empty fun c' ⟨⟨d', hd', has'⟩, free⟩ => free ?_
    obtain ⟨d, hd, has⟩ := hc
    have has := h.of_within (within d hd) has
    have has' := h.of_within (within d' hd') has'
    have narrow := h.1.lt narrow; have low := h.2.lt low
    simp only [Box.Has, Box.map, arena, h.1.period, h.2.period] at has has' narrow low ⊢; omega
  have corner : live x y region ⟨x b.left, y b.top⟩ :=
    ⟨b, hb, Int.le_refl _, h.1.le_iff.2 proper.1, Int.le_refl _, h.2.le_iff.2 proper.2⟩
  exact h.finite.nimber_of (fun j lt => ⟨_, corner, (by omega : 0 = j) ▸ over _ corner⟩)
    fun c hc one => nomatch (over c hc).unique one

variable (holds : Before lemmas known fun l => l.pattern.Nimber l.nimber)
include holds

theorem Part.peel_sound {part : Part} (e : part.peel lemmas known p = some (j, q)) (h : p.Member x y u v) :
    q.Member x y u v ∧ ∀ k, (arena u v).Nimber (live x y q.boxes) k → (arena u v).Nimber (live x y p.boxes) (j ^^^ k) := by
  cases part <;> simp only [peel, Option.bind_eq_some_iff, Option.ite_none_right_eq_some, Option.map_eq_some_iff,
    Bool.and_eq_true, decide_eq_true_eq, List.any_eq_true] at e
  case small f =>
    obtain ⟨⟨⟨narrow, low⟩, b, hb, proper⟩, _, removed, ⟨⟩⟩ := e
    exact Pattern.remove_sound removed h (nimber_small h narrow low (fun _ hb => (List.mem_filter.1 hb).2) hb proper)
  case known index image columns rows =>
    obtain ⟨l, hl, ⟨⟨lt, across⟩, down⟩, _, removed, ⟨⟩⟩ := e
    refine Pattern.remove_sound removed h ?_
    rw [live_map]
    exact (holds _ l lt hl).image image _ _ u v ⟨h.1.embed across, h.2.embed down⟩
  case gap across i =>
    obtain ⟨zero, ⟨⟩⟩ := e
    refine ⟨h, fun k => cast ?_⟩
    rw [Nat.zero_xor]
    refine congrArg ((arena u v).Nimber · k) (set_ext fun c => (h.live_cut _).trans (and_iff_left ?_))
    cases across
    · have := (Gap.of_covers zero (h.2.after i)).2 rfl; simp at this ⊢; omega
    · have := (Gap.of_covers zero (h.1.after i)).2 rfl; simp at this ⊢; omega

theorem value_sound {parts : List Part} (e : value lemmas known p parts = some k) : p.Nimber k := by
  intro x y u v h
  induction parts generalizing p k with
  | nil => simp [value] at e; exact e.2 ▸ Arena.nimber_empty (by simp [live, e.1])
  | cons part parts ih =>
    simp only [value, Option.bind_eq_some_iff, Option.map_eq_some_iff] at e
    obtain ⟨⟨j, rest⟩, peeled, k, e, rfl⟩ := e
    obtain ⟨member, sum⟩ := Part.peel_sound holds peeled h
    exact sum k (ih e member)

theorem Answer.passes_sound {answer : Answer} {mayAvoid : Bool} (e : answer.passes lemmas known mayAvoid k p = true)
    (h : p.Member x y u v) : (mayAvoid = true ∧ ¬ (arena u v).Nimber (live x y p.boxes) k) ∨
      ∃ c, live x y p.boxes c ∧ (arena u v).Nimber ((arena u v).after (live x y p.boxes) c) k := by
  induction answer generalizing p <;> simp only [passes, Bool.and_eq_true, Option.any_eq_true, beq_iff_eq] at e
  case none parts =>
    obtain ⟨yes, j, e, ne⟩ := e
    exact .inl ⟨yes, fun has => by simp [(value_sound holds e x y u v h).unique has] at ne⟩
  case pair =>
    obtain ⟨X, hX, Y, hY, q, played, e⟩ := e
    obtain ⟨cx, x', hX⟩ := h.1.sure hX
    obtain ⟨cy, y', hY⟩ := h.2.sure hY
    obtain ⟨member, same⟩ := Pattern.play_sound (c := ⟨cx, cy⟩) hX hY played
    exact .inr ⟨⟨cx, cy⟩, (Pattern.play_isSome hX hY).1 (by rw [played]; rfl), same ▸ value_sound holds e _ _ u v member⟩
  case cases across i _ _ exact more =>
    cases across
    · exact (h.2.cases i).elim (fun down => (exact e.1 ⟨h.1, down⟩ :)) fun down => (more e.2 ⟨h.1, down⟩ :)
    · exact (h.1.cases i).elim (fun across => (exact e.1 ⟨across, h.2⟩ :)) fun across => (more e.2 ⟨across, h.2⟩ :)

theorem checkLemma_sound {l : Lemma} (e : checkLemma lemmas known l = true) : l.pattern.Nimber l.nimber := by
  simp only [checkLemma, Bool.and_eq_true, List.all_eq_true] at e
  generalize frame l.pattern.boxes = f at e
  obtain ⟨⟨framed, options⟩, replies⟩ := e
  refine fun x y u v h => h.finite.nimber_of (fun j lt => ?_) fun c hc has => ?_
  · obtain ⟨_, e⟩ := of_allAnswered options (List.mem_range.2 lt)
    exact (Answer.passes_sound holds e h).resolve_left (by simp)
  · obtain ⟨left, right, top, bottom⟩ := let ⟨b, hb, has⟩ := hc; h.of_within (framed b hb) has
    obtain ⟨X, memX, x', hX⟩ := h.1.moves (n := (f.right - f.left).toNat) left (Int.le_trans right (h.1.le_iff.2 (by omega)))
    obtain ⟨Y, memY, y', hY⟩ := h.2.moves (n := (f.bottom - f.top).toNat) top (Int.le_trans bottom (h.2.le_iff.2 (by omega)))
    obtain ⟨q, played⟩ := Option.isSome_iff_exists.1 ((Pattern.play_isSome hX hY).2 hc)
    obtain ⟨_, e⟩ := of_allAnswered replies (List.mem_flatMap.2 ⟨Y, memY, List.mem_filterMap.2 ⟨X, memX, played⟩⟩)
    obtain ⟨member, same⟩ := Pattern.play_sound hX hY played
    rw [← same] at has
    rcases Answer.passes_sound holds e member with ⟨-, no⟩ | ⟨d, hd, reply⟩
    · exact no has
    · exact has.avoids ⟨d, hd, rfl⟩ reply

end Cram.Patterns
