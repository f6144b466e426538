package verify

// The rule bounds. A packing of k placements shows p >= k, and a maximal one
// shows cp <= k. The other end of each takes a bound proof, which shows that
// there is no counterexample.

import (
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// counterexample describes what a bound proof rules out: a packing of size or
// more placements or, if clumsy, a maximal packing of size or fewer.
type counterexample struct {
	*position
	clumsy bool
	size   int // T in docs/format.md
}

func (w *worker) bounds(b *schema.Bounds) {
	clumsy := w.claim.Quantity == schema.Clumsy
	witnessed, bounded, beyond := w.claim.Range.AtLeast, w.claim.Range.AtMost, +1
	if clumsy {
		witnessed, bounded, beyond = bounded, witnessed, -1
	}
	presentIf("witness", b.Witness != nil, witnessed != nil)
	presentIf("bound", b.Bound != nil, bounded != nil)
	board := w.board()
	if witnessed != nil {
		w.use("witness", true)
		w.witness(board, b.Witness, clumsy)
		if size := len(b.Witness); clumsy && size > *witnessed || !clumsy && size < *witnessed {
			fail(schema.ClassConclusion, "the witness has %d placements, and the claim needs %d", size, *witnessed)
		}
	}
	if bounded != nil {
		w.boundProof(b.Bound, counterexample{board, clumsy, *bounded + beyond})
	}
}

func (w *worker) witness(board *position, witness []schema.Area, maximal bool) {
	free := slices.Clone(board.cells)
	for _, area := range witness {
		m := board.placement(w.move(board, area))
		if !free.hasAll(m.mask) {
			fail(schema.ClassWitness, "the witness's placement %s overlaps an earlier one", areaText(area))
		}
		free.removeAll(m.mask)
	}
	for i, m := range board.placements {
		if maximal && free.hasAll(m.mask) {
			fail(schema.ClassWitness, "the witness is not maximal: %s still fits", board.name(i+1))
		}
	}
}

func (w *worker) boundProof(proof schema.BoundProof, c counterexample) {
	line := w.line
	switch p := proof.(type) {
	case *schema.Refutation:
		w.use("refutation", true)
		w.refutation(p, c)
	case *schema.Windows:
		w.use("windows", true)
		w.windows(p, c)
	case *schema.Traces:
		w.use("traces", true)
		w.traces(p, c)
	case *schema.Sweep:
		w.use("sweep", true)
		w.sweep(p, c)
	case *schema.Colouring:
		w.use("colouring", true)
		w.colouring(p, c)
	case *schema.Parts:
		w.use("parts", true)
		w.parts(p, c)
	default:
		panic("a rule has no check")
	}
	w.begin(line)
}
