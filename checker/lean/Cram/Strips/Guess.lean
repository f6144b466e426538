import Cram.Strips.Course

/-! Unproved searches: for the table of best scores and its period, and for a recurrence that some vectors follow. -/

namespace Cram.Strips

private def highest (v : Vec Case) : Option Int := (v.map (·.1.score)).max?

private def table (v : Vec Case) : Best :=
  { top := v.foldl (fun top e => top.alter { e.1 with score := 0 } fun old => max e.1.score (old.getD e.1.score)) {} }

/-- The cases after a line, each with its best score alone. -/
private def climb (R : Rules) (p : Line) (v : Vec Case) : Vec Case :=
  p.foldl (fun v slot => (table (v.flatMap fun e => (R.step slot e.1).map (·, 1))).cases) v

/-- `none` is the score of a line that has no packing. -/
def Best.guess (R : Rules) (C : Course) (none : Int) : Best :=
  let v := climb R C.pre origin
  { table v with
    gain := (highest (climb R C.loop v)).getD 0 - (highest v).getD 0
    last := C.post.map fun p => (highest (R.finals [] (climb R p v))).getD none }

/-- A table for another course, whose packings are no better. They may gain less, or repeat later. -/
def Best.refit (B : Best) (R : Rules) (C : Course) : Std.HashMap Case Int := Id.run do
  let mut own := { B with top := (table (climb R C.pre origin)).top }
  for _ in [0:500] do
    let next := (climb R C.loop own.cases).map fun e => (B.lower e.1, e.2)
    if own.covers next then break
    own := { B with top := (table (next ++ own.cases)).top }
  return own.top

/-- After how many loops the best scores repeat up to a gain, how many apart, and the gain. -/
def Best.cycle (R : Rules) (C : Course) : Nat × Nat × Int := Id.run do
  let mut v := climb R C.pre origin
  let mut seen : Array (List Case × Int) := #[]
  for j in [0:500] do
    let top := (highest v).getD 0
    let shape := keys (merge (v.map fun e => ({ e.1 with score := e.1.score - top }, e.2)))
    if let some i := seen.findIdx? (·.1 == shape) then return (i, j - i, top - seen[i]!.2)
    seen := seen.push (shape, top)
    v := climb R C.loop v
  return (0, 1, 0)

private def inverse (a p : Int) : Int := Id.run do
  let mut (r, s, x, y) := (a, p, (1 : Int), (0 : Int))
  for _ in [0:2 * p.natAbs.log2 + 2] do
    if s = 0 then break
    (r, s, x, y) := (s, r % s, y, x - r / s * y)
  return x

/-- The shortest recurrence of some terms modulo a prime, by Berlekamp and Massey: its coefficients, from that of the last term back. -/
private def shortest (p : Nat) (terms : Array Int) : List Int := Id.run do
  let terms := terms.map fun x => (x % (p : Int)).toNat
  let mut (now, old, order, gap, scale) := (#[1], #[1], 0, 1, 1)
  for n in [0:terms.size] do
    let missed := now.size.fold (fun i _ sum => sum + now[i] * terms.getD (n - i) 0) 0 % p
    if missed ≠ 0 then
      let next := Array.ofFn (n := max now.size (old.size + gap)) fun i =>
        (scale * now.getD i 0 + if i < gap then 0 else (p - missed) * old.getD (i - gap) 0) % p
      if 2 * order ≤ n then (old, order, gap, scale) := (now, n + 1 - order, 0, missed)
      now := next
    gap := gap + 1
  let unit := inverse now[0]! p
  return (List.range order).map fun i => Int.bmod (-unit * now.getD (i + 1) 0) p

/-- A number that looks random. -/
private def weight (i j : Nat) : Int := (mixHash (hash i) (hash j) >>> 34).toNat

/-- An order, and the recurrence that the vectors of all tracks follow. It is that of one random sum of their entries, and is
read off modulo the first of Mersenne's primes that is far above its coefficients. A small prime tells when there are enough terms. -/
def guessRecurrence (tracks : List Track) : Nat × Vec Nat := Id.run do
  let mut vectors := tracks.map fun T => T.last.zipIdx.foldl (fun sum e => e.1.mapIdx fun i x => sum.getD i 0 + weight 0 e.2 * x) #[]
  let mut terms : Array Int := #[]
  let mut next := 6
  for _ in [0:2 ^ 14] do
    terms := terms.push (vectors.zipIdx.map fun e => e.1.zipIdx.foldl (fun sum x => sum + weight (e.2 + 1) x.2 * x.1) 0).sum
    if terms.size = next then
      if 2 * (shortest (2 ^ 25 - 39) terms).length + 3 < next then break
      next := next + next / 8 + 2
    vectors := tracks.zipWith (product ·.loop ·) vectors
  let found := [127, 521, 1279, 2281, 4423, 9689, 19937, 44497].findSome? fun bits =>
    Option.guard (·.all (·.natAbs.log2 + 40 < bits)) (shortest (2 ^ bits - 1) terms)
  let c := found.getD []
  return (c.length, (c.zipIdx.map fun e => (c.length - 1 - e.2, e.1)).filter (·.2 != 0))

end Cram.Strips
