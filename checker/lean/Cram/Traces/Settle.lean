import Cram.Traces.Cases

/-! Finds the least costs of the cases of a loop, by Bellman and Ford's method on the graph of its moves.
Nothing is proved about this: `Table.recurs` checks what it returns. -/

namespace Cram.Traces

/-- Nodes are the cases at each step of a loop. Node i has the moves from `bounds[i]` up to `bounds[i + 1]`. -/
private structure Moves where
  /-- The cases between two passes, with their nodes. -/
  between : Array (Case × Nat) := #[]
  bounds : Array Nat := #[0]
  heads : Array Nat := #[]
  costs : Array Int := #[]

/-- Numbers the nodes as they are reached, the given cases first. A pass starts by paying the gain back. -/
private def explore (loop : Array Step) (gain : Int) (given : Array Case) : Moves := Id.run do
  let mut numbers : Array (Std.HashMap Case Nat) := .replicate loop.size ∅
  numbers := numbers.set! 0 (.ofList given.toList.zipIdx)
  let mut ⟨between, bounds, heads, costs⟩ : Moves := {}
  let mut (fresh, count, i) := (given, given.size, 0)
  for _ in [0:2 ^ 60] do
    if fresh.isEmpty then break
    let j := (i + 1) % loop.size
    let step := loop.getD i {}
    let mut known := numbers.getD j ∅
    numbers := numbers.set! j ∅
    let mut next := #[]
    for c in fresh do
      if i = 0 then between := between.push (c, bounds.size - 1)
      for (d, cost) in step.moves c do
        let (old, more) := known.getThenInsertIfNew? d count
        known := more
        heads := heads.push (old.getD count)
        costs := costs.push (if i = 0 then cost - gain else cost)
        if old.isNone then
          next := next.push d
          count := count + 1
      bounds := bounds.push heads.size
    numbers := numbers.set! j known
    (fresh, i) := (next, j)
  return ⟨between, bounds, heads, costs⟩

private def relax (moves : Moves) (given : Array Int) : Array Int := Id.run do
  let count := moves.bounds.size - 1
  let mut least := given ++ .replicate (count - given.size) (2 ^ 120)
  let mut stale := Array.replicate count true
  for _ in [0:count + 1] do
    let mut settled := true
    for node in [0:count] do
      if stale[node]! then
        stale := stale.set! node false
        settled := false
        let here := least[node]!
        for move in [moves.bounds[node]!:moves.bounds[node + 1]!] do
          let head := moves.heads[move]!
          let cost := here + moves.costs[move]!
          if cost < least[head]! then
            least := least.set! head cost
            stale := stale.set! head true
    if settled then break
  return least

def Table.settle (t : Table) (loop : List Step) (gain : Int) : Table :=
  if loop.isEmpty then t else
    let given := t.toArray
    let moves := explore loop.toArray gain (given.map (·.1))
    let least := relax moves (given.map (·.2))
    moves.between.foldl (fun t (c, node) => t.insert c least[node]!) (.emptyWithCapacity moves.between.size)

end Cram.Traces
