package verify

// The rule polynomial. With one side of the board fixed, the number of packings of
// k pieces is a polynomial of degree at most k in the other, from a threshold on. So
// recounts of small boards give it on every rectangle, by interpolation. In each
// class of the parameters, the claim's formula must round down to that.

import (
	"math/big"

	"github.com/cramcert/cramcert/schema"
)

// smallCounts is what the recounts of a proof give.
type smallCounts struct {
	k            int
	across, down int // the thresholds of the width and the height
	on           map[point]*big.Int
}

func (w *worker) polynomial(claim schema.Claim, proof *schema.Polynomial) {
	t := w.theorem(claim, proof.Example)
	c := t.cover(proof.Classes)
	atMost(*claim.Counted.Size, maxList, "the k of a family")
	if claim.Pieces == nil {
		claim.Piece = t.fixedPiece()
	}
	counts := w.about(claim).recounts(proof.Recounts)
	c.checkEach(counts.checkRow)
}

func (w *worker) recounts(recounts []schema.BoardCount) smallCounts {
	k, glued, pieces := *w.claim.Counted.Size, gluings[w.claim.Topology], newSet(w.claim.AllPieces(), w.claim.Orientation)
	threshold := func(length int, isGlued bool) int {
		if isGlued {
			return max(k, 2)*(length-1) + 1
		}
		return max(k*(length-1), 1)
	}
	extent := pieces.extent()
	counts := smallCounts{k, threshold(extent.x, glued.gluesX), threshold(extent.y, glued.gluesY), map[point]*big.Int{}}
	for _, r := range recounts {
		must(w.try(r.Line, func() {
			atMost(r.Recount.Splits, maxRecount, "the splits of a recount")
			count, _ := w.tally(r.Board, r.Recount.Columns, &r.Recount.Splits)
			if count.String() != r.Count {
				fail(schema.ClassConclusion, "the count on %dx%d is %s", r.Board.Width, r.Board.Height, count)
			}
			counts.on[point{r.Board.Width, r.Board.Height}] = count
			if pieces.turns && glued.gluesX == glued.gluesY {
				counts.on[point{r.Board.Height, r.Board.Width}] = count
			}
		}))
	}
	return counts
}

// checkRow checks that the formula of a row gives the count, in the classes at hand.
func (s smallCounts) checkRow(c cover, row valueRow) {
	width, height := c.workOut(c.width), c.workOut(c.height)
	columns, across := c.samples(width, s.across, s.k)
	rows, down := c.samples(height, s.down, s.k)
	count, scale := form{}, c.product(across, down) // the count is their quotient
	for _, x := range columns {
		column := form{}
		for _, y := range rows {
			known := s.on[point{x.length, y.length}]
			if known == nil {
				fail(schema.ClassConclusion, "the proof needs a recount of %dx%d", x.length, y.length)
			}
			column = column.add(c.product(form{}.plus(known, constant(1)), y.weight))
		}
		count = count.add(c.product(x.weight, column))
	}
	dividend, divisor := row.atMost, constant(1)
	if dividend.sign == "/" {
		dividend, divisor = dividend.left, c.workOut(dividend.right)
	}
	rest := c.product(scale, c.workOut(dividend)).sub(c.product(divisor, count))
	if divisor.value() == nil || !c.plain(rest) || !c.plain(c.product(scale, divisor).exceeds(rest)) {
		fail(schema.ClassConclusion, "the recounts do not give %s on the boards (%s) x (%s), where each letter is any number from 0", row.atMost, width, height)
	}
}

// sample is a length of a side at which a count is taken.
type sample struct {
	length int
	weight form
}

// samples returns those of a side, and the number above 0 by which their weights are to be divided.
func (c cover) samples(side form, threshold, k int) (all []sample, scale form) {
	if c.plain(side.exceeds(form{})) && c.plain(constant(threshold+k).sub(side)) {
		return []sample{{int(side.value().Int64()), constant(1)}}, constant(1)
	}
	if !c.plain(side.sub(constant(threshold))) {
		fail(schema.ClassConclusion, "the side %s, where each letter is any number from 0, is no number above 0 and is not always %d or more", side, threshold)
	}
	for i := range k + 1 {
		// Lagrange's weight, times k!, has the factor ±(k choose i).
		weight := form{}.plus(new(big.Int).Binomial(int64(k), int64(i)), constant(1-2*((k-i)%2)))
		for j := range k + 1 {
			if j != i {
				weight = c.product(weight, side.sub(constant(threshold+j)))
			}
		}
		all = append(all, sample{threshold + i, weight})
	}
	return all, form{one: new(big.Int).MulRange(1, int64(k))}
}
