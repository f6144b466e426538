package verify

// The rule grid. Along each axis, two progressions have the same step and equally
// many terms. Pieces at the terms of one lie apart, and every piece reaches a
// term of the other. Their products are a witness and marks, as in the rule
// family, however many there are.

import "github.com/cramcert/cramcert/schema"

func (w *worker) grid(claim schema.Claim, proof *schema.Grid) {
	t := w.theorem(claim, proof.Example)
	if t.turns {
		fail(schema.ClassWrongRule, "the rule grid needs a square or a fixed piece")
	}
	t.meet(proof.Obligations, func() { t.checkGrid(proof) })
}

func (t *theorem) checkGrid(proof *schema.Grid) {
	t.refute("sides", not(t.sides()))
	claim := t.stated
	c := &calculator{algebra: t.algebra, letters: t.parameters, quotients: map[string]form{}}
	clumsy := claim.Quantity == schema.Clumsy
	pieceWidth, pieceHeight := t.sideFormulas(claim.Family.Piece, t.parameters)
	across := t.progressions(c, "across", proof.Across, clumsy, t.piece.width, t.board.width, pieceWidth)
	down := t.progressions(c, "down", proof.Down, clumsy, t.piece.height, t.board.height, pieceHeight)
	size := t.product(across, down)
	for _, row := range t.valueRows(claim) {
		if row.atLeast != nil && !c.plain(size.sub(c.workOut(row.atLeast))) || row.atMost != nil && !c.plain(c.workOut(row.atMost).sub(size)) {
			fail(schema.ClassConclusion, "the product of the numbers of terms does not give the claim's formula")
		}
	}
}

// progressions checks one axis, and returns the number of terms. It takes the sides
// of piece and board on that axis, and the first of them as it is written.
func (t *theorem) progressions(c *calculator, name string, p schema.Progressions, clumsy bool, piece, board form, written *formula) form {
	read := func(text string) form { return parse(t.algebra, text, t.parameters, (*parser).expression) }
	length, apart, reaching := read(p.Length), read(p.Witness), read(p.Marks)
	step, reach, divisor := piece, form{}, c.workOut(written)
	if clumsy {
		apart, reaching = reaching, apart
		step, reach, divisor = step.times(2).sub(constant(1)), step.sub(constant(1)), divisor.times(2).sub(constant(1))
	}
	far, last := board.sub(piece), length.sub(step) // the last corner; the most that a last term exceeds the first by
	t.refute("on "+name, all([]form{last}),
		not([]form{apart, far.sub(apart.add(last)), reaching, board.exceeds(reaching.add(last))}))
	t.refute("hit "+name, all([]form{far}),
		not([]form{last, piece.exceeds(reaching), reaching.add(last).sub(step).add(constant(1)).sub(far.sub(reach))}))
	c.steps = append(c.steps, divisor)
	if p.Count == nil {
		t.refute("length "+name, not([]form{length}))
		return c.quotient(c.workOut(t.formula(p.Length, t.parameters)), divisor)
	}
	rest := length.sub(step.times(*p.Count))
	t.refute("length "+name, not([]form{length, rest, step.exceeds(rest)}))
	return constant(*p.Count)
}
