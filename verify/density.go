package verify

// The rule density. A packing that repeats gives one end: cut out a large square, and
// mend O(n) pieces along its edge. Windows with a copy at every anchor give the other, by the
// sum of the rule traces: all but O(n) pieces of a large square count their coefficients in it.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

func (w *worker) density(p *schema.DensityProof) {
	clumsy := w.claim.Counted.Of == schema.OfClumsy
	witnessed, bounded := w.claim.Density.AtLeast, w.claim.Density.AtMost
	if clumsy {
		witnessed, bounded = bounded, witnessed
	}
	presentIf("witness", p.Witness != nil, witnessed != nil)
	presentIf("bound", p.Bound != nil, bounded != nil)
	w.piece = newSet(w.claim.AllPieces(), w.claim.Orientation)
	if witnessed != nil {
		w.use("witness", true)
		if found := w.periodic(p.Witness, clumsy); sign(clumsy)*found.Cmp(witnessed) < 0 {
			fail(schema.ClassConclusion, "the witness has the density %s, and the claim needs %s", found.RatString(), witnessed.RatString())
		}
	}
	if bounded != nil {
		w.use("traces", true)
		if found := w.planeBound(p.Bound, clumsy); sign(clumsy)*found.Cmp(bounded) > 0 {
			fail(schema.ClassConclusion, "the windows add up to %s, and the claim needs %s", found.RatString(), bounded.RatString())
		}
	}
}

// periodic checks a packing that repeats, and returns its density.
func (w *worker) periodic(p *schema.PeriodicPacking, maximal bool) *big.Rat {
	f := w.frame(p.Width, p.Height)
	congruent := func(c point) int { // the cell of the frame, for a point with no negative coordinate
		return f.index(point{(c.x + c.y/f.height*(f.width-p.Skew)) % f.width, c.y % f.height})
	}
	covered := newBitset(f.size())
	for _, area := range p.Pieces {
		cells := w.item(area).cells
		if !w.piece.hasTranslate(cells) {
			fail(schema.ClassIllegalMove, "%s is no translate of an allowed orientation", areaText(area))
		}
		for _, c := range cells {
			if covered.has(congruent(c)) {
				fail(schema.ClassWitness, "the witness's piece %s overlaps another when they are repeated", areaText(area))
			}
			covered.add(congruent(c))
		}
	}
	for i := 0; maximal && i < f.size(); i++ {
		for _, o := range w.piece.orientations {
			w.spend(8 * len(o.cells))
			if cells := translated(o.cells, f.point(i)); !slices.ContainsFunc(cells, func(c point) bool { return covered.has(congruent(c)) }) {
				fail(schema.ClassWitness, "the witness is not maximal: %s still fits", cellsText(cells))
			}
		}
	}
	return big.NewRat(int64(len(p.Pieces)), int64(f.size()))
}

// planeBound checks windows that have a copy at every anchor, and returns the density that they bound.
func (w *worker) planeBound(proof *schema.Traces, clumsy bool) *big.Rat {
	line, windows := w.line, w.readTraced(proof, nil)
	sum, coefficients := new(big.Int), make([]big.Int, len(w.piece.orientations))
	for _, v := range windows {
		if v.endless() {
			v.Number, v.loop = v.Gain, schema.Period{Period: 1}
		}
		sum.Add(sum, big.NewInt(int64(v.Number)))
		for i, o := range w.piece.orientations {
			w.begin(v.Line)
			w.addWeights(&coefficients[i], v, o)
		}
	}
	w.begin(line)
	checkCoefficients(coefficients, proof.Divisor, clumsy, func(i int) string { return "the orientation " + cellsText(w.piece.orientations[i].cells) })
	w.checkGapClasses(windows, clumsy)
	w.checkFillings(windows, clumsy)
	return new(big.Rat).SetFrac(sum, big.NewInt(int64(proof.Divisor)))
}

// addWeights adds what one translate leaves in all copies of a window, which is what all translates leave in one copy.
// Along an endless window there is one copy, so there only one translate is taken.
func (w *worker) addWeights(sum *big.Int, v *traced, o orientation) {
	for y := 1 - o.height; y < v.Cells.Height; y++ {
		for x := 1 - o.width; x < v.Cells.Width; x++ {
			w.spend(8 * len(o.cells))
			cells := slices.DeleteFunc(translated(o.cells, point{x, y}), func(c point) bool { return !v.has(c) })
			if len(cells) == 0 || v.endless() && v.along(point{x, y}) != 0 {
				continue
			}
			if v.endless() {
				cells = translated(cells, v.inLine(point{}, -slices.Min(mapped(cells, v.along))))
			}
			weight, listed := v.weights[string(spelled(nil, cells...))]
			if !listed {
				fail(schema.ClassWindow, "a piece can leave %s in the window, which is no trace", cellsText(cells))
			}
			sum.Add(sum, big.NewInt(int64(weight)))
		}
	}
}
