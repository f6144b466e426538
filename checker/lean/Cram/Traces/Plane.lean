import Cram.Stretch.Window

/-! Packings of a rectangle that is not glued, in a form in which x and y can be exchanged. -/

namespace Cram.Traces
open Stretch (Lying Straight Solves Within lift)

/-- A packing of W × H, or for cp a maximal one, by ways that reach so far from their origins. -/
structure Packs (ways : List (List Cell)) (clumsy : Bool) (reach W H : Nat) (l : List Lying) : Prop where
  small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 reach c
  on : ∀ a ∈ l, a.way ∈ ways ∧ (rectangle W H).cells a.place ∧ ∀ d ∈ a.way, (rectangle W H).cells (a.place + d)
  apart : l.Pairwise fun a b => ∀ c ∈ a.cells, c ∉ b.cells
  blocks : clumsy = true → ∀ way ∈ ways, ∀ z, (∀ d ∈ way, (rectangle W H).cells (z + d)) → ∃ a ∈ l, ∃ d ∈ way, z + d ∈ a.cells

variable {g : Game} {ways : List (List Cell)} {clumsy : Bool} {reach W H : Nat} {l : List Lying}

theorem wrap_plane (plane : g.topology = .plane) (W H : Int) (c : Cell) : (g.on W H).wrap c = c := by simp [Game.wrap, plane, Topology.wrap]

theorem legal_plane (plane : g.topology = .plane) {z : Cell} {way : List Cell} :
    Stretch.Legal (g.on W H) z way ↔ ∀ d ∈ way, (rectangle W H).cells (z + d) := by
  simp only [Stretch.Legal, wrap_plane plane]
  exact forall₂_congr fun c _ => and_iff_left fun d _ e => by simpa [Cell.ext_iff] using e

theorem Packs.of (plane : g.topology = .plane) (straight : Straight (g.on W H) ways) (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 reach c)
    (solves : Solves (Lying.arena (g.on W H)) clumsy (Lying.On (g.on W H) ways) l) : Packs ways clumsy reach W H l := by
  have cells (a : Lying) c : lift (g.on W H) a.place a.way c ↔ c ∈ a.cells := by simp [lift, wrap_plane plane, Lying.cells]
  refine ⟨small, fun a ha => ?_, solves.1.2.imp fun free c ha hb => free ⟨c, (cells ..).2 ha, (cells ..).2 hb⟩, fun yes way hw z inside => ?_⟩
  · exact (solves.1.1 a ha).imp_right (·.imp_right (legal_plane plane).1)
  obtain ⟨b, on, same⟩ := (straight.model.image _).1 (straight.placement (.self hw) ((legal_plane plane).2 inside))
  obtain ⟨a, ha, _, covers, both⟩ := solves.2 yes b on
  obtain ⟨d, hd, rfl⟩ := same ▸ both
  exact ⟨a, ha, d, hd, (cells ..).1 (by rwa [wrap_plane plane] at covers)⟩

def exchange (c : Cell) : Cell := ⟨c.y, c.x⟩

def exchanged (a : Lying) : Lying := ⟨a.way.map exchange, exchange a.place⟩

theorem mem_exchanged {a : Lying} {c : Cell} : exchange c ∈ (exchanged a).cells ↔ c ∈ a.cells := by
  simp only [Lying.cells, exchanged, List.map_map, List.mem_map]
  exact exists_congr fun d => and_congr_right fun _ => by simp [Cell.ext_iff, exchange, And.comm]

theorem small_exchange (small : ∀ way ∈ ways, ∀ c ∈ way, Within 0 reach c) : ∀ way ∈ ways.map (·.map exchange), ∀ c ∈ way, Within 0 reach c :=
  List.forall_mem_map.2 fun way hw => List.forall_mem_map.2 fun c hc => by have := small way hw c hc; simp only [Within, exchange]; omega

theorem Packs.exchange (h : Packs ways clumsy reach W H l) : Packs (ways.map (·.map exchange)) clumsy reach H W (l.map exchanged) := by
  have inside {c} : (rectangle W H).cells c ↔ (rectangle H W).cells (Traces.exchange c) := by simp only [rectangle_cells, Traces.exchange]; omega
  refine ⟨small_exchange h.small, List.forall_mem_map.2 fun a ha => ?_,
    List.pairwise_map.2 (h.apart.imp fun free c ha hb => free (Traces.exchange c) (mem_exchanged.1 ha) (mem_exchanged.1 hb)),
    fun yes => List.forall_mem_map.2 fun way hw z fits => ?_⟩
  · obtain ⟨hw, place, all⟩ := h.on a ha
    exact ⟨List.mem_map_of_mem hw, inside.1 place, List.forall_mem_map.2 fun d hd => inside.1 (all d hd)⟩
  · obtain ⟨a, ha, d, hd, meets⟩ := h.blocks yes way hw (Traces.exchange z) fun d hd => inside.2 (fits _ (List.mem_map_of_mem hd))
    exact ⟨_, List.mem_map_of_mem ha, _, List.mem_map_of_mem hd, mem_exchanged.2 meets⟩

end Cram.Traces
