package verify

// The rule patterns. Lemmas give nimbers to all members of patterns. Parameters
// that meet the conditions reach a leaf, whose obligations show that the claim's
// game is a member of the leaf's pattern, or has no move. So what the lemmas give
// that pattern is the nimber of the game.

import "github.com/cramcert/cramcert/schema"

func (w *worker) patterns(claim schema.Claim, proof *schema.Patterns) {
	t := w.theorem(claim, proof.Example)
	if t.turns {
		fail(schema.ClassWrongRule, "the rule patterns needs a fixed piece, or a square")
	}
	w.holdText(proof.Packed)
	lemmas := new(patternIndex)
	w.eachPatternLemma(proof, func(w *worker, l *patternLemma) {
		if l.nimber > l.across.n*l.down.n { // each move takes a point of it; so a nimber fits the index
			fail(schema.ClassOption, "no game on %s is long enough for nimber %d", l.String(), l.nimber)
		}
		w.addImages(lemmas, l.pattern, l.nimber)
	})
	t.eachLeaf(proof.Boards, func(leaf *schema.Node) { t.patternLeaf(lemmas, leaf) })
	w.eachPatternLemma(proof, func(w *worker, l *patternLemma) { w.checkPatternLemma(lemmas, l) })
}

func (t *theorem) patternLeaf(lemmas *patternIndex, leaf *schema.Node) {
	fits := append(t.sides(), t.row(leaf.Row)...)
	value := valueOfRow(t.stated, leaf.Row)
	opens, given := value.Winner == schema.N, 0
	if leaf.Across == nil {
		presentIf("across", false, opens)
		t.refute("empty", all([]form{t.board.width.sub(t.piece.width), t.board.height.sub(t.piece.height)}))
	} else {
		presentIf("first", leaf.Across.First != nil, opens)
		presentIf("first", leaf.Down.First != nil, opens)
		p := t.drafts.drawn(leaf.Across.Gaps, leaf.Down.Gaps, schema.Shape{Width: leaf.Across.Points, Height: leaf.Down.Points})
		fits = append(fits, t.spans(leaf.Across, t.piece.width, t.board.width)...)
		fits = append(fits, t.spans(leaf.Down, t.piece.height, t.board.height)...)
		if opens {
			p = t.drafts.play(&p, schema.Corner{X: schema.Place{Point: *leaf.Across.First}, Y: schema.Place{Point: *leaf.Down.First}})
		}
		given = t.give(lemmas, &p)
		t.drafts.rewind(moment{})
	}
	t.refute("fits", not(unsettled(fits)))
	if given != value.Nimber { // which is 0 for an outcome
		fail(schema.ClassConclusion, "the lemmas give this leaf %s, and the claim needs nimber %d", valueText(given), value.Nimber)
	}
}

// spans returns atoms which say that the sizes of an axis are those of a member
// with the claim's piece, whose corners run over the whole board.
func (t *theorem) spans(s *schema.Span, piece, board form) (atoms []form) {
	equal := func(f, g form) { atoms = append(atoms, f.sub(g), g.sub(f)) }
	sizes := make([]form, len(s.Gaps))
	for i, g := range s.Gaps {
		sizes[i] = parse(t.algebra, s.Sizes[i], t.parameters, (*parser).expression)
		if g.Open {
			atoms = append(atoms, sizes[i].sub(constant(g.Least)))
		} else {
			equal(sizes[i], constant(g.Least))
		}
	}
	x := func(column int) form {
		sum := constant(column)
		for i := range column {
			sum = sum.add(sizes[i%len(sizes)])
			t.spend(32 * len(sum))
		}
		return sum
	}
	equal(x(len(sizes)), piece)
	equal(x(s.Points-1), board.sub(piece))
	if t.stated.Family.Centerish {
		equal(x(*s.First), t.centre(piece, board))
	}
	return atoms
}
