import Cram.Strips.Chart
import Cram.Theory.Turning

/-! The charts of strips. A layer has the cells at one distance from the start or, if the chart is folded, from the nearer end.
A longer strip has the same views as a shorter one, and more of those that lie far from the ends and from the fold. -/

namespace Cram.Strips
open Bits

/-- The board of the game is the block. -/
structure Lane where
  game : Game
  down : Bool
  head : Option Shape
  tail : Option Shape

def mirror (flip : Bool) (N a : Int) : Int := if flip then N - 1 - a else a

namespace Lane
variable (l : Lane)

def board (n : Nat) : Shape :=
  let join := if l.down then joinDown else joinAcross
  let body := if l.down then repeatDown l.game.board n else repeatAcross l.game.board n
  let rest := l.tail.elim body (join body)
  l.head.elim rest (join · rest)

def strip (n : Nat) : Game := { l.game with board := l.board n }

def cell (along side : Int) : Cell := if l.down then ⟨side, along⟩ else ⟨along, side⟩

def along (c : Cell) : Int := if l.down then c.y else c.x

def side (c : Cell) : Int := if l.down then c.x else c.y

def breadth : Nat := (l.side ⟨l.game.board.width, l.game.board.height⟩).toNat

def extent (s : Option Shape) : Nat := s.elim 0 fun s => (l.along ⟨s.width, s.height⟩).toNat

def block : Nat := l.extent l.game.board

def length (n : Nat) : Nat := l.extent l.head + n * l.block + l.extent l.tail

def parts : List Shape := l.game.board :: (l.head.toList ++ l.tail.toList)

def Valid : Prop := 0 < l.breadth ∧ 0 < l.block ∧ (l.game.topology.flips = true → l.game.orientation = .free) ∧
  ∀ s ∈ l.parts, (⟨s.width, s.height⟩ : Cell) = l.cell (l.extent s) l.breadth

instance : Decidable l.Valid := inferInstanceAs (Decidable (_ ∧ _))

def marked (n : Nat) (a b : Int) : Bool :=
  if a < l.extent l.head then l.head.any (·.marked (l.cell a b))
  else if a - l.extent l.head < (n * l.block : Nat) then l.game.board.marked (l.cell ((a - l.extent l.head) % l.block) b)
  else l.tail.any (·.marked (l.cell (a - l.extent l.head - (n * l.block : Nat)) b))

/-- The ends are glued. -/
def ring : Bool := if l.down then l.game.topology.gluesY else l.game.topology.gluesX

/-- The gluing does not bring the ends together. -/
def flat : Bool := !l.ring && !l.game.topology.flips

/-- The gluing reverses the line that lies at b across the strip. -/
def reverses (b : Int) : Bool := l.down && l.game.topology.flips && b / l.breadth % 2 != 0

/-- Where the gluing puts that line, between the ends or beyond them. -/
def across (between : Bool) (b : Int) : Int :=
  if l.down then if l.game.topology.gluesX then b % l.breadth else b
  else let b := mirror (l.game.topology.flips && !between) l.breadth b; if l.game.topology.gluesY then b % l.breadth else b

/-- The spots from `breadth` on are counted from the far end. -/
def spot (n d i : Nat) : Cell := if i < l.breadth then l.cell d i else l.cell (l.length n - 1 - d) (i - l.breadth : Nat)

def spots (fold : Bool) : Nat := if fold then 2 * l.breadth else l.breadth

def layers (fold : Bool) (n : Nat) : Nat := if fold then (l.length n + 1) / 2 else l.length n

def bitAt (layers spots : Nat) (d : Int) (i : Nat) : Nat := if d < layers then 2 ^ (d.toNat * spots + i) else 0

def chart (fold : Bool) (reach n : Nat) : Chart :=
  let game := l.strip n
  let bit := bitAt (l.layers fold n) (l.spots fold)
  { game, spots := l.spots fold, layers := l.layers fold n, point i := l.spot n (i / l.spots fold) (i % l.spots fold), near v := (l.along v).natAbs ≤ reach,
    bits c := if game.board.cells c then
      bit (l.along c) (l.side c).toNat ||| if fold then bit (l.length n - 1 - l.along c) (l.breadth + (l.side c).toNat) else 0 else 0 }

def ends : Nat := max (l.extent l.head) (l.extent l.tail)

/-- How far from a layer its view may depend on an end, or on the fold. -/
def margin (reach : Nat) : Nat := reach + l.ends + 1

variable {l} {n reach : Nat} {a b : Int} {fold : Bool}

@[simp] theorem along_cell : l.along (l.cell a b) = a := by unfold along cell; split <;> rfl

@[simp] theorem side_cell : l.side (l.cell a b) = b := by unfold side cell; split <;> rfl

theorem cell_inj {x y : Int} : l.cell a b = l.cell x y ↔ a = x ∧ b = y := by unfold cell; split <;> simp [and_comm]

theorem exists_cell (l : Lane) (c : Cell) : ∃ a b, c = l.cell a b := ⟨l.along c, l.side c, by unfold cell along side; split <;> rfl⟩

theorem cells_cell {s : Shape} {x y : Int} (e : (⟨s.width, s.height⟩ : Cell) = l.cell x y) :
    s.cells (l.cell a b) ↔ 0 ≤ a ∧ a < x ∧ 0 ≤ b ∧ b < y ∧ s.marked (l.cell a b) = true := by
  unfold cell at e ⊢; split <;> simp_all [Shape.cells]; grind

theorem frame (h : l.Valid) (n : Nat) : (⟨(l.board n).width, (l.board n).height⟩ : Cell) = l.cell (l.length n) l.breadth ∧
    ∀ a b : Int, 0 ≤ a → a < l.length n → (l.board n).marked (l.cell a b) = l.marked n a b := by
  have parts := h.2.2.2
  have none : l.extent none = 0 := rfl
  simp only [board, marked, length, block, Lane.parts, cell] at parts ⊢
  obtain ⟨extent, e⟩ : ∃ extent, l.extent = extent := ⟨_, rfl⟩
  obtain ⟨breadth, e'⟩ : ∃ breadth, l.breadth = breadth := ⟨_, rfl⟩
  simp only [e, e'] at parts none ⊢
  clear h e e'
  rcases l with ⟨g, _ | _, _ | head, _ | tail⟩ <;>
    simp only [Option.toList, List.append_nil, List.nil_append, List.cons_append, List.forall_mem_cons, Cell.mk.injEq, if_true, Bool.false_eq_true, if_false] at parts <;>
    simp only [Option.elim, joinAcross, joinDown, repeatAcross, repeatDown, if_true, Bool.false_eq_true, if_false, parts, none, Option.any_none, Option.any_some,
      Int.natCast_add, Int.natCast_mul, Int.natCast_zero, Int.sub_zero, Int.zero_add, Int.add_zero, Int.add_assoc, true_and] <;>
    intro a b _ _ <;> (repeat' split) <;> first | trivial | omega

theorem board_cells (h : l.Valid) : (l.strip n).board.cells (l.cell a b) ↔ 0 ≤ a ∧ a < l.length n ∧ 0 ≤ b ∧ b < l.breadth ∧ l.marked n a b = true :=
  (cells_cell (frame h n).1).trans (and_congr_right fun low => and_congr_right fun high => by rw [(frame h n).2 a b low high])

theorem marked_moved {j k : Nat} (le : j ≤ k) (late : j = 0 ∨ l.extent l.head ≤ a) (early : j = k ∨ a < l.length n - l.extent l.tail) :
    l.marked (n + k) (a + (j * l.block : Nat)) b = l.marked n a b := by
  have same : (a + (j * l.block : Nat) - l.extent l.head) % l.block = (a - l.extent l.head) % l.block := by
    rw [← Int.add_mul_emod_self_right (a - l.extent l.head) j]; congr 1; rw [Int.natCast_mul]; omega
  have le := Nat.mul_le_mul_right l.block le
  have late := late.imp_left fun e => show j * l.block = 0 by rw [e, Nat.zero_mul]
  have early := early.imp_left (congrArg (· * l.block))
  simp only [marked, same, length, Nat.add_mul] at early ⊢
  clear same
  (repeat' split) <;> first | rfl | omega | (congr 1; funext _; congr 2; omega)

/-- The gluing, within one length of the frame. -/
theorem wrap_cell (h : l.Valid) (low : -l.length n ≤ a) (high : a < 2 * l.length n) : (l.strip n).wrap (l.cell a b) =
    l.cell (mirror (l.reverses b) (l.length n) (if l.ring then if a < 0 then a + l.length n else if a < l.length n then a else a - l.length n else a))
      (l.across (0 ≤ a ∧ a < l.length n) b) := by
  have frame := (frame h n).1
  generalize (l.length n : Int) = N at *
  have pos : 0 < N := by omega
  obtain ⟨rest, turns⟩ : (if a < 0 then a + N else if a < N then a else a - N) = a % N ∧ (a / N % 2 = 0 ↔ 0 ≤ a ∧ a < N) := by
    have given (q : Int) := (Int.ediv_emod_unique (a := a) (r := a - N * q) (q := q) pos).2
    (repeat' split)
    · have := given (-1) (by omega); omega
    · have := given 0 (by omega); omega
    · have := given 1 (by omega); omega
  have flipped : (N - 1 - a) % N = N - 1 - a % N := by
    have := Symmetry.mirror_emod pos a; rw [show -a + (N - 1) = N - 1 - a by omega] at this; omega
  rw [rest, show decide (0 ≤ a ∧ a < N) = decide (a / N % 2 = 0) from decide_eq_decide.2 turns.symm]
  clear rest turns
  show l.game.topology.wrap (l.board n).width (l.board n).height _ = _
  rw [show (l.board n).width = _ from congrArg Cell.x frame, show (l.board n).height = _ from congrArg Cell.y frame]
  clear frame h
  cases down : l.down <;> cases glued : l.game.topology <;>
    simp [cell, reverses, ring, across, mirror, down, glued, Topology.wrap, Topology.flips, Topology.gluesX, Topology.gluesY] <;> (repeat' split) <;> first | rfl | omega

theorem point_eq {d i : Nat} (lt : i < l.spots fold) : (l.chart fold reach n).point (d * l.spots fold + i) = l.spot n d i := by
  simp only [chart]
  rw [Nat.mul_comm, Nat.mul_add_div (by omega), Nat.mul_add_mod, Nat.div_eq_of_lt lt, Nat.mod_eq_of_lt lt]; rfl

theorem chart_sound (h : l.Valid) (long : 0 < l.length n) : (l.chart fold reach n).Sound := by
  have pos : 0 < l.spots fold := by have := h.1; unfold spots; split <;> omega
  have bits c i : ((l.chart fold reach n).bits c).testBit i = true ↔
      (l.strip n).board.cells c ∧ i < l.layers fold n * l.spots fold ∧ (l.chart fold reach n).point i = c := by
    simp only [chart]; split <;> rename_i on
    case isFalse => simp [on]
    obtain ⟨a, b, rfl⟩ := l.exists_cell c
    obtain ⟨_, _, _, _, -⟩ := (board_cells h).1 on
    have bit (d : Int) (j : Nat) (lt : j < l.spots fold) : (bitAt (l.layers fold n) (l.spots fold) d j).testBit i = true ↔
        d < l.layers fold n ∧ i / l.spots fold = d.toNat ∧ i % l.spots fold = j := by
      rw [Nat.div_mod_unique pos, bitAt, Nat.mul_comm]; split <;> simp [*, Nat.add_comm, Nat.testBit_two_pow]
    have := Nat.mod_lt i pos
    have spots : l.spots fold = if fold then 2 * l.breadth else l.breadth := rfl
    rw [and_iff_right on, ← Nat.div_lt_iff_lt_mul pos, along_cell, side_cell, Nat.testBit_or, Bool.or_eq_true, bit _ _ (by split at spots <;> omega), spot]
    cases fold <;> simp only [if_true, Bool.false_eq_true, if_false, Nat.zero_testBit] at spots ⊢
    case' true => rw [bit _ _ (by omega)]
    all_goals
      clear bit on
      generalize i / _ = d, i % _ = j at *
      split <;> simp only [cell_inj, or_false] <;> omega
  refine ⟨pos, ?_, h.2.2.1, fun c on => ?_, bits⟩
  · have := congrArg Cell.x (frame h n).1; have := h.1
    show 0 < (l.board n).width
    unfold cell at *; split at * <;> simp_all <;> omega
  obtain ⟨a, b, rfl⟩ := l.exists_cell c
  obtain ⟨_, _, _, _, -⟩ := (board_cells h).1 on
  suffices ∃ i, ((l.chart fold reach n).bits (l.cell a b)).testBit i = true from this.imp fun i bit => ((bits ..).1 bit).2
  simp only [chart, if_pos (show (l.strip n).board.cells _ from on), along_cell, Nat.testBit_or, Bool.or_eq_true, exists_or, bitAt]
  by_cases near : a < l.layers fold n
  · exact .inl (by simp [near, Nat.testBit_two_pow])
  · cases fold <;> simp only [layers, if_true, Bool.false_eq_true, if_false] at near ⊢
    · omega
    · exact .inr (by rw [if_pos (by omega)]; simp [Nat.testBit_two_pow])

theorem length_add (k : Nat) : l.length (n + k) = l.length n + k * l.block := by simp only [length, Nat.add_mul]; omega

/-- K blocks more on each side. -/
def period (fold : Bool) (K : Nat) : Nat := if fold then K + K else K

theorem layers_add (K : Nat) : l.layers fold (n + period fold K) = l.layers fold n + K * l.block := by
  cases fold <;> simp only [layers, period, length_add, Nat.add_mul, if_true, Bool.false_eq_true, if_false]; omega

/-- The cells at a on strip n and at a' on a longer one look alike, and the second are e layers deeper. -/
inductive Alike (l : Lane) (fold : Bool) (n K e : Nat) (a a' : Int) : Prop
  | start : e = 0 → a' = a → a + l.ends + 1 < l.layers fold n → l.ends - a < l.layers fold n → l.Alike fold n K e a a'
  | finish : e = 0 → fold = true → a' = a + 2 * (K * l.block : Nat) → l.length n - a + l.ends < l.layers fold n →
    a - l.length n + l.ends + 1 < l.layers fold n → l.Alike fold n K e a a'
  | inner : e = K * l.block → a' = a + e → l.ends ≤ a → (fold = true → a + l.ends < l.length n) → l.Alike fold n K e a a'

variable {K e : Nat} {a' : Int}

theorem sizes (l : Lane) (fold : Bool) (n K : Nat) :
    if fold then l.length (n + period fold K) = l.length n + 2 * (K * l.block) ∧ l.length n ≤ 2 * l.layers fold n ∧ 2 * l.layers fold n ≤ l.length n + 1
    else l.length (n + period fold K) = l.length n + K * l.block ∧ l.layers fold n = l.length n := by
  cases fold <;> simp [period, layers, length_add, Nat.add_mul]; omega

theorem Alike.mirror (h : l.Alike true n K e a a') (flip : Bool) :
    l.Alike true n K e (mirror flip (l.length n) a) (mirror flip (l.length (n + period true K)) a') := by
  cases flip
  · exact h
  have := (l.sizes true n K).1
  rw [Strips.mirror, Strips.mirror, if_pos rfl, if_pos rfl]
  cases h with
  | start zero => exact .finish zero rfl (by omega) (by omega) (by omega)
  | finish zero => exact .start zero (by omega) (by omega) (by omega)
  | inner moved _ _ early => have := early rfl; exact .inner moved (by omega) (by omega) fun _ => by omega

theorem Alike.inside (h : l.Alike fold n K e a a') : (a' < 0 ↔ a < 0) ∧ (a' < l.length (n + period fold K) ↔ a < l.length n) := by
  have sizes := l.sizes fold n K
  cases fold <;> simp only [if_true, Bool.false_eq_true, if_false] at sizes <;> cases h <;> try contradiction
  case true.inner early => have := early rfl; constructor <;> omega
  all_goals constructor <;> omega

theorem Alike.ring (h : l.Alike true n K e a a') (ring : Bool) :
    let round (N a : Int) := if ring then if a < 0 then a + N else if a < N then a else a - N else a
    l.Alike true n K e (round (l.length n) a) (round (l.length (n + period true K)) a') := by
  cases ring
  · exact h
  obtain ⟨_, _, _⟩ := l.sizes true n K
  simp only [if_true, h.inside]
  cases h with
  | start zero => split; exact .finish zero rfl (by omega) (by omega) (by omega); rw [if_pos (by omega), if_pos (by omega)]; exact .start zero ‹_› ‹_› ‹_›
  | finish zero =>
    rw [if_neg (c := a < 0) (by omega), if_neg (c := a < 0) (by omega)]
    split; exact .finish zero rfl ‹_› ‹_› ‹_›; exact .start zero (by omega) (by omega) (by omega)
  | inner moved eq late early =>
    have := early rfl
    simpa only [show ¬ a < 0 by omega, show a < l.length n by omega, if_true, if_false] using .inner moved eq late early

theorem bits_alike (h : l.Valid) (alike : l.Alike fold n K e a a') :
    (l.chart fold reach (n + period fold K)).bits (l.cell a' b) = (l.chart fold reach n).bits (l.cell a b) <<< (e * l.spots fold) := by
  have layers := l.layers_add (fold := fold) (n := n) K
  have sizes := l.sizes fold n K
  have marked : l.marked (n + period fold K) a' b = l.marked n a b := by
    have moved j le late early (e : a' = a + (j * l.block : Nat)) := e ▸ l.marked_moved (n := n) (a := a) (b := b) (j := j) (k := period fold K) le late early
    have : l.extent l.head ≤ l.ends ∧ l.extent l.tail ≤ l.ends := ⟨Nat.le_max_left .., Nat.le_max_right ..⟩
    cases alike with
    | start => exact moved 0 (Nat.zero_le _) (.inl rfl) (.inr (by split at sizes <;> omega)) (by omega)
    | finish _ folded => subst folded; obtain ⟨_, _, _⟩ := sizes; exact moved (K + K) (Nat.le_refl _) (.inr (by omega)) (.inl rfl) (by rw [Nat.add_mul]; omega)
    | inner _ _ _ early =>
      refine moved K (by unfold period; split <;> omega) (.inr (by omega)) ?_ (by omega)
      cases fold; exact .inl rfl; exact .inr (by have := early rfl; omega)
  have bit {fold} {d d' : Int} i (alike : l.Alike fold n K e d d') (low : 0 ≤ d) :
      bitAt (l.layers fold (n + period fold K)) (l.spots fold) d' i = bitAt (l.layers fold n) (l.spots fold) d i <<< (e * l.spots fold) := by
    have same : d < l.layers fold n ∧ d' < (l.layers fold n + K * l.block : Nat) ∧ d' = d + e ∨ l.layers fold n ≤ d ∧ (l.layers fold n + K * l.block : Nat) ≤ d' := by
      clear sizes layers
      cases alike with
      | finish _ folded => subst folded; obtain ⟨-, _, _⟩ := l.sizes true n K; exact .inr (by omega)
      | _ => omega
    rw [bitAt, bitAt, layers_add]
    rcases same with ⟨lt, lt', eq⟩ | ⟨_, _⟩
    · rw [if_pos lt, if_pos (by omega), show d'.toNat = d.toNat + e by omega, Nat.add_mul]
      rw [Nat.shiftLeft_eq, ← Nat.pow_add, Nat.add_right_comm]
    · rw [if_neg (by omega), if_neg (by omega), Nat.zero_shiftLeft]
  simp only [chart, board_cells h, marked, along_cell, side_cell, ← Int.not_lt (a := a), ← Int.not_lt (a := a'), alike.inside]
  split <;> rename_i on
  case isFalse => exact (Nat.zero_shiftLeft _).symm
  rw [Nat.shiftLeft_or_distrib, bit _ alike (by omega)]
  cases fold
  · simp
  · exact congrArg _ (bit _ (alike.mirror true) (show 0 ≤ l.length n - 1 - a by omega))

theorem view_moved (h : l.Valid) (flat : fold = true ∨ l.flat = true) (supply : Supply) {d : Nat}
    (far : e = 0 ∧ d + l.margin reach < l.layers fold n ∨ e = K * l.block ∧ l.margin reach ≤ d ∧ d < l.layers fold n) :
    (l.chart fold reach (n + period fold K)).view supply (d + e) = (l.chart fold reach n).view supply d := by
  refine congrArg (View.of _ _ supply _) (funext fun i => funext fun v => ite_congr rfl (fun ⟨lt, near⟩ => ?_) fun _ => rfl)
  suffices (l.chart fold reach (n + period fold K)).bits ((l.strip (n + period fold K)).wrap (l.spot (n + period fold K) (d + e) i + v)) =
      (l.chart fold reach n).bits ((l.strip n).wrap (l.spot n d i + v)) <<< (e * l.spots fold) by
    have seen (k e m : Nat) : Chart.seen (k + e) (m <<< e) = Chart.seen k m := by
      have inj (x y : Nat) : x <<< e = y <<< e ↔ x = y := ⟨fun h => by simpa using congrArg (· >>> e) h, (· ▸ rfl)⟩
      simp only [Chart.seen, show m <<< e >>> (k + e) = m >>> k by rw [Nat.add_comm, Nat.shiftRight_add, Nat.shiftLeft_shiftRight], Nat.shiftLeft_add, inj]
    rw [← point_eq (reach := reach) lt, ← point_eq (reach := reach) lt] at this
    exact (congr (congrArg _ (Nat.add_mul ..)) this).trans (seen ..)
  obtain ⟨x, y, rfl⟩ := l.exists_cell v
  obtain ⟨_, _⟩ : -reach ≤ x ∧ x ≤ reach := by have : x.natAbs ≤ reach := (by simpa [chart] using near); clear far flat; omega
  have sizes := l.sizes fold n K
  have step (x : Int) (_ : -reach ≤ x) (_ : x ≤ reach) : l.Alike fold n K e (d + x) ((d + e : Nat) + x) ∧
      (-l.length n ≤ d + x ∧ d + x < 2 * l.length n) ∧ -l.length (n + period fold K) ≤ (d + e : Nat) + x ∧ (d + e : Nat) + x < 2 * l.length (n + period fold K) := by
    clear flat; unfold margin at far
    rcases far with ⟨zero, _⟩ | ⟨moved, _, _⟩ <;> refine ⟨?_, by split at sizes <;> omega⟩
    · exact .start zero (by omega) (by omega) (by omega)
    · exact .inner moved (by omega) (by omega) fun folded => by rw [if_pos folded] at sizes; omega
  clear far sizes
  have add a b : l.cell a b + l.cell x y = l.cell (a + x) (b + y) := by unfold cell; split <;> rfl
  obtain ⟨a, a', b, one, other, alike, short, long⟩ : ∃ a a' b, l.spot n d i + l.cell x y = l.cell a b ∧ l.spot (n + period fold K) (d + e) i + l.cell x y = l.cell a' b ∧
      l.Alike fold n K e a a' ∧ (-l.length n ≤ a ∧ a < 2 * l.length n) ∧ -l.length (n + period fold K) ≤ a' ∧ a' < 2 * l.length (n + period fold K) := by
    unfold spot; split <;> refine ⟨_, _, _, add .., add .., ?_⟩
    · exact step x ‹_› ‹_›
    obtain rfl : fold = true := by cases fold; exact absurd lt ‹_›; rfl
    obtain ⟨alike, _⟩ := step (-x) (by omega) (by omega)
    exact ⟨by simpa [mirror, Int.sub_eq_add_neg, Int.neg_add, Int.add_assoc] using alike.mirror true, by omega⟩
  rw [one, other, wrap_cell h short.1 short.2, wrap_cell h long.1 long.2,
    decide_eq_decide.2 (show 0 ≤ a' ∧ a' < l.length (n + period fold K) ↔ 0 ≤ a ∧ a < l.length n by simp only [← Int.not_lt, alike.inside])]
  refine bits_alike h ?_
  cases fold
  · obtain ⟨ring, flips⟩ : l.ring = false ∧ l.game.topology.flips = false := by simpa [Lane.flat] using flat
    simpa [mirror, reverses, ring, flips] using alike
  · exact Alike.mirror (alike.ring _) _

variable (l) in
/-- The views of strip n before the layer `cut`, those that a longer strip puts in there, and the rest. -/
def views (supply : Supply) (fold : Bool) (reach K cut n : Nat) : List View × List View × List View :=
  ((List.range cut).map ((l.chart fold reach n).view supply),
    (List.range' cut (K * l.block)).map ((l.chart fold reach (n + period fold K)).view supply),
    (List.range' cut (l.layers fold n - cut)).map ((l.chart fold reach n).view supply))

theorem views_eq (h : l.Valid) (flat : fold = true ∨ l.flat = true) (supply : Supply) {cut : Nat} (late : l.margin reach ≤ cut)
    (early : cut + l.margin reach ≤ l.layers fold n) (k : Nat) : let v := l.views supply fold reach K cut n
    (List.range (l.layers fold (n + k * period fold K))).map ((l.chart fold reach (n + k * period fold K)).view supply) =
      v.1 ++ ((List.replicate k v.2.1).flatten ++ v.2.2) := by
  induction k generalizing n with
  | zero =>
    simp only [views, Nat.zero_mul, Nat.add_zero, List.replicate_zero, List.flatten_nil, List.nil_append, ← List.map_append, List.range_eq_range']
    congr 1
    simpa [show cut + (l.layers fold n - cut) = l.layers fold n by omega] using (List.range'_append_1 (s := 0) (m := cut) (n := l.layers fold n - cut)).symm
  | succ k ih =>
    have layers := l.layers_add (fold := fold) (n := n) K
    have next : l.views supply fold reach K cut (n + period fold K) = let v := l.views supply fold reach K cut n; (v.1, v.2.1, v.2.1 ++ v.2.2) := by
      refine Prod.ext (List.map_congr_left fun d hd => ?_) (Prod.ext (List.map_congr_left fun d hd => ?_) ?_)
      · exact view_moved (e := 0) h flat supply (.inl ⟨rfl, by have := List.mem_range.1 hd; omega⟩)
      · exact view_moved (e := 0) h flat supply (.inl ⟨rfl, by have := List.mem_range'_1.1 hd; omega⟩)
      · simp only [views]
        rw [show l.layers fold (n + period fold K) - cut = K * l.block + (l.layers fold n - cut) by omega, ← List.range'_append_1, List.map_append,
          Nat.add_comm cut, ← List.map_add_range', List.map_map]
        refine congrArg _ (List.map_congr_left fun d hd => ?_)
        rw [Function.comp, Nat.add_comm _ d]
        exact view_moved h flat supply (.inr ⟨rfl, by have := List.mem_range'_1.1 hd; omega⟩)
    rw [show n + (k + 1) * period fold K = n + period fold K + k * period fold K by rw [Nat.succ_mul]; omega]
    exact (ih (by omega)).trans (by rw [next]; simp [List.replicate_succ'])

end Lane
end Cram.Strips
