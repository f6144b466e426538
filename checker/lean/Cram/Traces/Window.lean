import Cram.Stretch.Window
import Cram.Traces.Filling

/-! A window of a fixed shape, on a rectangle whose seams do not flip. -/

namespace Cram.Traces
open Bits
open Stretch (sum Lying Straight Legal Solves lift)

/-- Its anchor is the origin. It has a cell for each step. -/
structure Window extends Search where
  cells : Array Cell := #[]

instance : Packed Window := ⟨return ⟨← take, ← take⟩⟩

namespace Window
variable (w : Window)

def cell (k : Nat) : Cell := w.cells.getD k ⟨0, 0⟩

def area : List Cell := (List.range w.steps.size).map w.cell

@[inline] def trace (covers : Cell → Bool) : List Nat := (List.range w.steps.size).filter fun k => covers (w.cell k)

/-- What a placement leaves, if the window's anchor is at the cell z of a board. -/
def left (g : Game) (z : Cell) (a : Lying) : List Nat := w.trace fun c => a.way.any fun d => g.wrap (z + c) = g.wrap (a.place + d)

/-- The number holds, and a way lies in each target. -/
def check (ways : List (List Cell)) (clumsy : Bool) : Bool :=
  w.toSearch.check && (List.range w.steps.size).all fun i => (w.step i).targets.all fun t =>
    clumsy && ways.any fun way => way.any fun first => way.all fun d =>
      (members t).any fun k => i + k < w.steps.size && w.cell (i + k) = w.cell i - first + d

variable {w} {g : Game} {z : Cell} {a : Lying} {ways : List (List Cell)} {clumsy : Bool} {l : List Lying}

theorem mem_area {k : Nat} (lt : k < w.steps.size) : w.cell k ∈ w.area := List.mem_map_of_mem (List.mem_range.2 lt)

theorem trace_congr {covers covers' : Cell → Bool} (same : ∀ c ∈ w.area, (covers c = true ↔ covers' c = true)) : w.trace covers = w.trace covers' :=
  List.filter_congr fun _ hk => Bool.eq_iff_iff.2 (same _ (mem_area (List.mem_range.1 hk)))

theorem mem_left {k : Nat} : k ∈ w.left g z a ↔ k < w.steps.size ∧ lift g a.place a.way (g.wrap (z + w.cell k)) := by
  simp only [left, trace, lift, List.mem_filter, List.mem_range, List.any_eq_true, decide_eq_true_eq, eq_comm (a := g.wrap (z + _))]

theorem meets_of_cost (h : cost w.step (w.left g z a) ≠ some 0) : ∃ c ∈ w.area, ∃ d ∈ a.way, g.wrap (a.place + d) = g.wrap (z + c) := by
  obtain ⟨k, hk⟩ := List.exists_mem_of_ne_nil (w.left g z a) fun e => h (e ▸ rfl)
  exact ⟨_, mem_area (mem_left.1 hk).1, (mem_left.1 hk).2⟩

theorem leaves (solves : Solves (Lying.arena g) clumsy (Lying.On g ways) l) (listed : ∀ a ∈ l, (cost w.step (w.left g z a)).isSome = true) :
    Leaves w.step (w.left g z) l :=
  ⟨listed, solves.1.2.imp fun {a b} free k (ha : k ∈ w.left g z a) (hb : k ∈ w.left g z b) => free ⟨_, (mem_left.1 ha).2, (mem_left.1 hb).2⟩⟩

theorem sound (straight : Straight g ways) (h : w.check ways clumsy = true) (legal : Legal g z w.area)
    (solves : Solves (Lying.arena g) clumsy (Lying.On g ways) l) (listed : ∀ a ∈ l, (cost w.step (w.left g z a)).isSome = true) :
    w.number ≤ sum l (fun a => (cost w.step (w.left g z a)).getD 0) + idle w.step (w.left g z) l w.steps.size := by
  simp only [check, Bool.and_eq_true, List.all_eq_true, List.any_eq_true, decide_eq_true_eq, List.mem_range, mem_members] at h
  refine Search.sound h.1 (leaves solves listed) (fun _ _ _ hk => (mem_left.1 hk).1) fun i lt t target => ?_
  obtain ⟨yes, way, hw, first, -, lies⟩ := h.2 i lt t target
  generalize w.cell i - first = offset at lies
  have assoc d : z + offset + d = z + (offset + d) := by simp [Cell.ext_iff, Int.add_assoc]
  have within {d} (hd : d ∈ way) : offset + d ∈ w.area := let ⟨_, _, lt, e⟩ := lies d hd; e ▸ mem_area lt
  have fits : Legal g (z + offset) way := fun c hc => by
    simp only [assoc]
    exact ⟨(legal _ (within hc)).1, fun d hd e => by simpa [Cell.ext_iff] using (legal _ (within hc)).2 _ (within hd) e⟩
  obtain ⟨b, on, same⟩ := (straight.model.image _).1 (straight.placement (.self hw) fits)
  obtain ⟨a, ha, _, covers, both⟩ := solves.2 yes b on
  obtain ⟨d, hd, rfl⟩ := same ▸ both
  obtain ⟨k, bit, lt, e⟩ := lies d hd
  exact ⟨a, ha, k, bit, mem_left.2 ⟨lt, by rwa [e, ← assoc]⟩⟩

end Window
end Cram.Traces
