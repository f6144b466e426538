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
	// Without a witness, a bound on a supply that no packing meets would hold for want of a counterexample.
	presentIf("witness", b.Witness != nil, witnessed != nil || slices.ContainsFunc(w.claim.Supply, isExact))
	presentIf("bound", b.Bound != nil, bounded != nil)
	board := w.supplied()
	if b.Witness != nil {
		w.use("witness", true)
		w.witness(board, b.Witness, clumsy)
	}
	if witnessed != nil {
		if size := len(b.Witness); clumsy && size > *witnessed || !clumsy && size < *witnessed {
			fail(schema.ClassConclusion, "the witness has %d placements, and the claim needs %d", size, *witnessed)
		}
	}
	if bounded != nil {
		w.suppliedBound(b.Bound, counterexample{board, clumsy, *bounded + beyond})
	}
}

func (w *worker) witness(board *position, witness []schema.Area, maximal bool) {
	free, after := slices.Clone(board.cells), *board
	after.used = slices.Clone(board.used)
	for _, area := range witness {
		move := w.move(board, area)
		m := board.placement(move)
		if !free.hasAll(m.mask) {
			fail(schema.ClassWitness, "the witness's placement %s overlaps an earlier one", areaText(area))
		}
		if !w.isLeft(&after, move, 0, 0) {
			fail(schema.ClassWitness, "the piece of the witness's placement %s is used up", areaText(area))
		}
		if free.removeAll(m.mask); after.used != nil {
			after.used[board.owners[move-1]]++
		}
	}
	for i, stock := range w.claim.Supply {
		if isExact(stock) && after.used[i] != stock.Copies {
			fail(schema.ClassWitness, "the witness has %d of piece %d, and not %s", after.used[i], i+1, stock)
		}
	}
	for i, m := range board.placements {
		if maximal && free.hasAll(m.mask) && w.isLeft(&after, i+1, 0, 0) {
			fail(schema.ClassWitness, "the witness is not maximal: %s still fits", board.name(i+1))
		}
	}
}

// suppliedBound checks the bound on the claim's own board, where a supply holds. The rules that know none
// rule out all packings, and so those that meet it. For cp they serve only if no piece can run out.
func (w *worker) suppliedBound(proof schema.BoundProof, c counterexample) {
	supplied := w.claim.Supply != nil
	switch p := proof.(type) {
	case *schema.Stocks:
		w.use("stocks", supplied)
		w.stocks(c)
	case *schema.Search:
		w.use("search", supplied)
		w.search(p, c)
	case *schema.Recount:
		w.use("recount", supplied)
		w.bestSize(p, c)
	case *schema.Refutation, *schema.Windows, *schema.Traces, *schema.Sweep, *schema.Colouring, *schema.Parts:
		if c.clumsy && slices.ContainsFunc(w.claim.Supply, func(s schema.Stock) bool { return copiesLeft(s, 0) <= c.size }) {
			fail(schema.ClassWrongRule, "this rule knows no supply, and %d placements can use up a piece", c.size)
		}
		w.boundProof(p, c)
	default:
		panic("a rule has no check")
	}
}

// bestSize has a recount find p or cp.
func (w *worker) bestSize(proof *schema.Recount, c counterexample) {
	atMost(proof.Splits, maxRecount, "the splits of a recount")
	defer func() { w.claim.Counted.Of = "" }()
	if w.claim.Counted.Of = schema.Largest; c.clumsy {
		w.claim.Counted.Of = schema.Smallest
	}
	splits := proof.Splits
	if _, best := w.tally(w.claim.Board, proof.Columns, &splits); c.clumsy && best <= c.size || !c.clumsy && best >= c.size {
		fail(schema.ClassConclusion, "the %s such packing has %d placements", w.claim.Counted.Of, best)
	}
}

func misplacedBound() {
	fail(schema.ClassWrongRule, "this rule bounds only the board of a claim with a supply")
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
	case *schema.Stocks, *schema.Search, *schema.Recount:
		misplacedBound()
	default:
		panic("a rule has no check")
	}
	w.begin(line)
}
