package verify_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/schema"
)

// densityClaim claims the end of a density that a bound gives, or else the one that a witness does.
func densityClaim(g schema.Game, clumsy, bound bool, above, below int) schema.Claim {
	g.Board, g.Counted.Of = schema.Shape{}, map[bool]schema.Kind{false: schema.OfPacking, true: schema.OfClumsy}[clumsy]
	end := big.NewRat(int64(above), int64(below))
	return schema.Claim{Game: g, Quantity: schema.Density, Density: map[bool]schema.Fractions{true: {AtLeast: end}, false: {AtMost: end}}[clumsy == bound]}
}

// A packing that repeats is one of a torus whose sides are steps of it.
func TestPeriodicPackingsAreThoseOfATorus(t *testing.T) {
	r, sound := rand.New(rand.NewPCG(17, 1)), 0
	for range 150 {
		g, clumsy := smallPiece(r), r.IntN(2) == 0
		p := &schema.PeriodicPacking{Width: 1 + r.IntN(4), Height: 1 + r.IntN(2), Pieces: []schema.Area{}}
		p.Skew = r.IntN(p.Width)
		torus, witness := g, []schema.Area{}
		torus.Topology, torus.Board = schema.Torus, schema.Shape{Width: 3 * p.Width, Height: 3 * p.Width * p.Height}
		for range r.IntN(3) {
			cells := moved(pick(r, orientations(g)...), cell{r.IntN(6), r.IntN(6)})
			p.Pieces = append(p.Pieces, areaOf(cells))
			for _, k := range cellsOf(schema.Shape{Width: 3, Height: 3 * p.Width}) {
				witness = append(witness, areaOf(mapped(moved(cells, cell{k.x*p.Width + k.y*p.Skew, k.y * p.Height}), func(c cell) cell { return wrap(torus, c) })))
			}
		}
		claim, size := boundClaim(torus, clumsy, len(witness)), p.Width*p.Height
		claim.Range.AtLeast, claim.Range.AtMost = claim.Range.AtMost, claim.Range.AtLeast
		_, class, _ := judge(t, written(t, claim, &schema.Bounds{Witness: witness}))
		expect(t, class, written(t, densityClaim(g, clumsy, false, len(p.Pieces), size), &schema.DensityProof{Witness: p}))
		if class == accepted && len(p.Pieces) > 0 {
			sound++
			expect(t, schema.ClassConclusion, written(t, densityClaim(g, clumsy, false, 9*len(p.Pieces)+sign(clumsy), 9*size), &schema.DensityProof{Witness: p}))
		}
	}
	if sound < 15 {
		t.Errorf("only %d packings were sound", sound)
	}
}

// randomGaps returns a few sets of cells of a shape, some with their cells apart.
func randomGaps(r *rand.Rand, s schema.Shape, moveTo func([]cell) []cell) []schema.Trace {
	var sets [][]cell
	for range r.IntN(4) {
		if cells := slices.DeleteFunc(cellsOf(s), func(cell) bool { return r.IntN(2) == 0 }); len(cells) > 0 {
			sets = append(sets, moveTo(cells))
		}
	}
	return weighed(r, sets)
}

// balance returns a window with gaps that bring each class of those of some others to 0, and no other weight.
func balance(g schema.Game, clumsy bool, windows ...schema.TraceWindow) schema.TraceWindow {
	v := schema.TraceWindow{Cells: schema.Shape{Width: 3, Height: 3}}
	for _, cells := range clips(g, v.Cells) {
		if same := func(t schema.Trace) bool { return slices.Equal(cellsIn(t.Cells), cells) }; len(cells) > 0 && !slices.ContainsFunc(v.Traces, same) {
			v.Traces = append(v.Traces, schema.Trace{Cells: areaOf(cells)})
		}
	}
	for _, other := range windows {
		for _, gap := range other.Gaps {
			area := areaOf(cornered(cellsIn(gap.Cells)))
			if !slices.ContainsFunc(v.Gaps, func(t schema.Trace) bool { return slices.Equal(t.Cells, area) }) {
				v.Gaps = append(v.Gaps, schema.Trace{Cells: area})
			}
			v.Gaps[slices.IndexFunc(v.Gaps, func(t schema.Trace) bool { return slices.Equal(t.Cells, area) })].Weight -= gap.Weight
		}
	}
	v.Number = bestFilling(g, clumsy, v)
	return v
}

// randomEndless returns a long window with the best gain that it keeps, which is read off two finite strips.
func randomEndless(r *rand.Rand, g schema.Game, clumsy bool) schema.TraceWindow {
	rows, long := 1+r.IntN(2), pick(r, schema.Across, schema.Down)
	turned := func(along, other int) cell {
		return map[schema.Direction]cell{schema.Across: {along, other}, schema.Down: {other, along}}[long]
	}
	strip := func(length int) schema.Shape {
		return schema.Shape{Width: turned(length, rows).x, Height: turned(length, rows).y}
	}
	atStart := func(cells []cell) []cell { return moved(cells, turned(-turned(least(cells).x, least(cells).y).x, 0)) }
	var sets [][]cell
	for _, o := range orientations(g) {
		for at := -2; at < rows; at++ {
			if cells := slices.DeleteFunc(moved(o, turned(0, at)), func(c cell) bool { return !strip(3).Has(c.x, c.y) }); len(cells) > 0 {
				sets = append(sets, atStart(cells))
			}
		}
	}
	v := schema.TraceWindow{Cells: strip(1), Long: long, Traces: weighed(r, sets), Gaps: randomGaps(r, strip(3), atStart)}
	best := func(length int) int {
		repeated := func(traces []schema.Trace) (all []schema.Trace) {
			for _, trace := range traces {
				for k := range length {
					all = append(all, schema.Trace{Cells: areaOf(moved(cellsIn(trace.Cells), turned(k, 0))), Weight: trace.Weight})
				}
			}
			return all
		}
		return bestFilling(g, clumsy, schema.TraceWindow{Cells: strip(length + 2), Traces: repeated(v.Traces), Gaps: repeated(v.Gaps)})
	}
	v.Gain = sign(clumsy) * int(math.Ceil(float64(sign(clumsy)*(best(24)-best(12)))/12))
	return v
}

// coefficient adds up what some cells leave in each copy of a window that is near them.
func coefficient(v schema.TraceWindow, cells []cell) (sum int) {
	for _, at := range cellsOf(schema.Shape{Width: 8, Height: 8}) {
		for _, trace := range v.Traces {
			left := slices.DeleteFunc(moved(cells, cell{at.x - 4, at.y - 4}), func(c cell) bool {
				return !v.Cells.Has(map[bool]int{false: c.x}[v.Long == schema.Across], map[bool]int{false: c.y}[v.Long == schema.Down])
			})
			if slices.Equal(left, cellsIn(trace.Cells)) {
				sum += trace.Weight
			}
		}
	}
	return sum
}

func TestWindowsBoundADensityByExactlyTheirSum(t *testing.T) {
	r, proved, gapped := rand.New(rand.NewPCG(17, 2)), 0, 0
	for range 50 {
		g, clumsy := smallPiece(r), r.IntN(2) == 0
		finite := schema.TraceWindow{Cells: schema.Shape{Width: 1 + r.IntN(3), Height: 1 + r.IntN(2)}}
		finite.Traces, finite.Gaps = weighed(r, clips(g, finite.Cells)), randomGaps(r, finite.Cells, slices.Clone)
		finite.Number = bestFilling(g, clumsy, finite)
		proof := &schema.Traces{Divisor: 1000 * sign(clumsy), Windows: []schema.TraceWindow{finite, randomEndless(r, g, clumsy)}}
		for _, o := range orientations(g) {
			proof.Divisor = sign(clumsy) * min(sign(clumsy)*proof.Divisor, sign(clumsy)*(coefficient(finite, o)+coefficient(proof.Windows[1], o)))
		}
		proof.Windows = append(proof.Windows, balance(g, clumsy, proof.Windows...))
		sum, divisor := finite.Number+proof.Windows[1].Gain+proof.Windows[2].Number, proof.Divisor
		if divisor < 2 {
			continue
		}
		check := func(class schema.Class, above int) {
			t.Helper()
			expect(t, class, written(t, densityClaim(g, clumsy, true, max(above, 0), divisor), &schema.DensityProof{Bound: proof}))
		}
		proved++
		check(map[bool]schema.Class{true: accepted, false: schema.ClassConclusion}[sum >= 0], sum)
		if sum > 0 {
			check(schema.ClassConclusion, sum-sign(clumsy))
		}
		for _, number := range []*int{&proof.Windows[0].Number, &proof.Windows[1].Gain, &proof.Windows[2].Number} {
			*number -= sign(clumsy)
			check(schema.ClassWindow, sum)
			*number += sign(clumsy)
		}
		if gaps := proof.Windows[2].Gaps; gaps != nil {
			gapped++
			gaps[0].Weight -= sign(clumsy)
			check(schema.ClassCoefficient, sum)
			gaps[0].Weight += sign(clumsy)
		}
		proof.Divisor += sign(clumsy)
		check(schema.ClassCoefficient, sum)
	}
	if proved < 25 || gapped < 20 {
		t.Errorf("only %d bounds were tried, and %d with gaps", proved, gapped)
	}
}

// A square of side 10 blocks 19 x 19 others, and its window needs one of those.
func TestALargePieceHasADensity(t *testing.T) {
	g := schema.Game{Piece: schema.Shape{Width: 10, Height: 10}, Orientation: schema.Free, Topology: schema.Plane}
	v := schema.TraceWindow{Cells: g.Piece, Number: 1}
	for _, at := range cellsOf(schema.Shape{Width: 19, Height: 19}) {
		v.Traces = append(v.Traces, schema.Trace{Cells: schema.Area{{X0: max(at.x-9, 0), Y0: max(at.y-9, 0), X1: min(at.x, 9), Y1: min(at.y, 9)}}, Weight: 1})
	}
	for number, class := range map[int]schema.Class{1: accepted, 2: schema.ClassWindow} {
		v.Number = number
		expect(t, class, written(t, densityClaim(g, true, true, 1, 361), &schema.DensityProof{Bound: &schema.Traces{Divisor: 361, Windows: []schema.TraceWindow{v}}}))
	}
}

func TestOnlyTheRuleDensityServesADensityAndNothingElse(t *testing.T) {
	density, _, _ := judge(t, forgery(t, "density-plain"))
	for _, s := range samples(t, "frozen") {
		other, err := schema.Read(strings.NewReader(s.text))
		if err != nil {
			t.Fatal(err)
		}
		if other.Claim.Quantity != schema.Density && len(s.text) < 4000 {
			class := schema.ClassWrongRule
			if strings.Contains(s.text, " used: ") { // that key needs a supply
				class = schema.ClassMalformed
			}
			expect(t, class, written(t, density.Claim, other.Proof))
			expect(t, schema.ClassWrongRule, written(t, other.Claim, density.Certificate.Proof))
		}
	}
}
