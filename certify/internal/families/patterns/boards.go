package patterns

// This file goes from a claim to patterns. It divides the boards by linear conditions,
// until all those on a path are members of one pattern and have one value.

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/families/theorem"
	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// A side is one axis of a claim: the length of the piece, and its last corner on the board.
type side struct{ piece, last expr.Form }

func sidesOf(c *family.Claim) [2]side {
	return [2]side{{c.Piece.W, c.Board.W.Minus(c.Piece.W)}, {c.Piece.H, c.Board.H.Minus(c.Piece.H)}}
}

// A divider divides the boards of a claim.
type divider struct {
	*worker
	claim *family.Claim
	draft *draft // nil while searching, when no node is complete
	found []finding
}

// A finding is the value of all boards on a path.
type finding struct {
	path  []expr.Form
	value question.Value
}

// solvable reports whether some values meet all of some clauses.
func (w *worker) solvable(clauses []arith.Clause) bool {
	return mistake.Must(arith.Solve(w.ctx, clauses)).Solution != nil
}

// possible reports whether some lists of atoms can all hold.
func (w *worker) possible(atoms ...[]expr.Form) bool {
	return w.solvable(arith.All(slices.Concat(atoms...)...))
}

// divide returns the node for the boards on a path, of which there is at least one. It may raise a *FalseError.
func (d *divider) divide(path []expr.Form) *schema.Node {
	const deepest = 150
	if len(path) > deepest {
		panic(rule.ErrTooFine)
	}
	example := mistake.Must(arith.Least(d.ctx, arith.All(path...), d.claim.Family.For))
	// With neither a node nor an atom, the pattern has members that are no boards of the path, and differ from them.
	for counted := 1; ; counted *= 2 {
		l := &leaf{divider: d, path: path, example: example, counted: counted}
		if node := l.settle(); l.undecided != nil {
			then := d.divide(append(slices.Clip(path), *l.undecided))
			return &schema.Node{If: l.undecided.Atom(), Then: then, Else: d.divide(append(slices.Clip(path), l.undecided.Negation()))}
		} else if node != nil {
			return node
		}
	}
}

// A leaf is an attempt to treat all boards on a path like one example of them.
type leaf struct {
	*divider
	path      []expr.Form
	example   expr.Values
	counted   int        // residues of a gap, at the most
	undecided *expr.Form // the first atom that mattered, and holds for the example but not for all

	pattern pattern
	sizes   [2][]expr.Form // of its gaps
	first   [2]int
}

func (l *leaf) at(f expr.Form) int { return mistake.Must(f.Eval(l.example)) }

// holds reports whether an atom holds for the example, and notes if other boards differ.
func (l *leaf) holds(atom expr.Form) bool {
	holds := l.at(atom) >= 0
	if !holds {
		atom = atom.Negation()
	}
	if l.undecided == nil && l.possible(l.path, []expr.Form{atom.Negation()}) {
		l.undecided = &atom
	}
	return holds
}

// row returns the index of the claim's row that applies.
func (l *leaf) row() int {
	return slices.IndexFunc(l.claim.Rows, func(r family.Row) bool {
		return l.possible(l.path, r.If) && !slices.ContainsFunc(r.If, func(atom expr.Form) bool { return !l.holds(atom) })
	})
}

// lay lays out an axis, with marks for its first and last corner, and its centerish one if that is claimed.
func (l *leaf) lay(axis int, s side) {
	spots := []expr.Form{s.last}
	if l.claim.Family.Centerish {
		spots = append(spots, s.last.Div(2))
	}
	residues, periods := []expr.Form{{}}, make([]int, len(spots))
	for i, spot := range spots {
		for l.holds(spot.Minus(s.piece.Times(periods[i] + 1))) {
			periods[i]++
		}
		spots[i] = spot.Minus(s.piece.Times(periods[i]))
		at := 0
		for at < len(residues) && l.holds(spots[i].Minus(residues[at]).Shift(-1)) {
			at++
		}
		if at == len(residues) || !l.holds(spots[i].Minus(residues[at])) {
			residues = slices.Insert(residues, at, spots[i])
		}
	}
	if l.undecided != nil {
		return
	}
	m := len(residues)
	column := func(i int) int {
		return periods[i]*m + slices.IndexFunc(residues, func(r expr.Form) bool { return l.at(r) == l.at(spots[i]) })
	}
	l.pattern.Marks[axis], l.pattern.Size[axis], l.first[axis] = m, column(0)+1, column(len(spots)-1)
	if l.pattern.Size[axis] > corners.Most {
		panic(rule.ErrTooFine)
	}
	for i, next := range append(residues[1:m:m], s.piece) {
		size := next.Minus(residues[i]).Shift(-1)
		least := 0
		for least < l.counted && !l.possible(l.path, []expr.Form{atMost(size, least)}) {
			least++
		}
		if least > mostLeast {
			panic(rule.ErrTooFine)
		}
		l.sizes[axis], l.pattern.Gaps[axis][i] = append(l.sizes[axis], size), rule.Exactly(least)
		if l.possible(l.path, []expr.Form{size.Shift(-least - 1)}) {
			l.pattern.Gaps[axis][i] = rule.AtLeast(least)
		}
	}
}

func atMost(size expr.Form, most int) expr.Form { return expr.Constant(most).Minus(size) }

// settle proves the value of the boards, or returns nil if it has to leave an atom undecided or to count the gaps further.
func (l *leaf) settle() *schema.Node {
	node, want := &schema.Node{Row: 1}, question.Value{}
	if !l.claim.IsOpen() {
		node.Row = l.row() + 1
		want = l.claim.Rows[node.Row-1].Then
	}
	sides := sidesOf(l.claim)
	fits := l.holds(sides[0].last) && l.holds(sides[1].last)
	for axis := 0; fits && axis < 2 && l.undecided == nil; axis++ {
		l.lay(axis, sides[axis])
	}
	if l.undecided != nil {
		return nil
	}
	p := &l.pattern
	for y := range p.Points() {
		p.Rows[y] = corners.Run(0, p.Size[0]-1)
	}
	value, exception := question.Number(0), new(gaps)
	if l.claim.Quantity == schema.Outcome {
		value = question.OutcomeOf(0)
	}
	if fits {
		value, exception = l.prove(want)
	} else if value.Implies(want) {
		exception = nil
	}
	switch {
	case exception != nil && l.draft == nil && l.refuted(want, exception):
		l.counterexample()
	case exception != nil:
		l.separate(exception)
		return nil
	case l.draft == nil:
		l.found = append(l.found, finding{l.path, value})
	default:
		l.complete(node, fits, value)
	}
	return node
}

// prove shows that all members of the pattern have the value that is wanted or, if none is,
// that of the least member. Failing that, it returns a member that may not have it.
func (l *leaf) prove(want question.Value) (question.Value, *gaps) {
	p, least := &l.pattern, l.pattern.Gaps.Least()
	switch {
	case want.IsZero() && l.claim.Quantity == schema.Nimber:
		want = question.Number(l.nimber(p, &least))
	case want.IsZero() && l.has(p, &least, 0):
		want.Winner = schema.P
	case want.IsZero():
		want.Winner = schema.N
	}
	switch {
	case l.claim.Family.Centerish:
		after := *p
		after.Remove(l.first[0], l.first[1])
		return want, l.give(&after, 0)
	case want.Winner == schema.N:
		return want, l.findFirst()
	}
	return want, l.give(p, *cmp.Or(want.AtLeast, new(0)))
}

// give finds the lemmas that give a pattern a nimber.
func (l *leaf) give(p *pattern, k int) *gaps {
	least := p.Gaps.Least()
	if !l.has(p, &least, k) {
		return &least
	}
	regions, _ := regionsAfter(p, candidate{none: true}, nil)
	for i := range regions {
		r := &regions[i]
		r.nimber = l.nimber(&r.Pattern, new(r.Gaps.Least()))
		if exception := l.worker.prove(r); exception != nil {
			s := splitFor(p, candidate{none: true}, r, exception)
			if !s.found {
				mistake.Check(errFalseLemma)
			}
			least[s.axis][s.gap] += rule.Exactly(1)
			return &least
		}
	}
	if l.draft != nil {
		l.draft.keep(regions)
	}
	return nil
}

// findFirst finds a winning first move, and gives it a mark.
func (l *leaf) findFirst() *gaps {
	p := &l.pattern
	if least := p.Gaps.Least(); l.has(p, &least, 0) {
		return &least
	}
	if l.draft == nil {
		return l.answer(p, goal{reach: true})
	}
	l.draft.numbers = nil
	if exception := l.answer(p, goal{reach: true, draft: l.draft}); exception != nil {
		return exception
	}
	answer, _ := p.TakeAnswer(l.draft.numbers)
	if c := answer.Cases; c != nil {
		axis, _, _ := p.Cases(c)
		least := p.Gaps.Least()
		least[axis][c.Gap] += rule.Exactly(1)
		return &least
	}
	for axis, at := range [2]schema.Place{answer.Reply.X, answer.Reply.Y} {
		if g := p.GapOf(axis, at); g >= 0 {
			j := max(at.Offset, -at.Offset)
			parts := []expr.Form{expr.Constant(j - 1), l.sizes[axis][g].Shift(-j)}
			if at.Offset < 0 {
				slices.Reverse(parts)
			}
			l.sizes[axis] = slices.Replace(l.sizes[axis], g, g+1, parts...)
		}
		l.first[axis] = p.Mark(axis, at, true)
	}
	return nil
}

// separate sets a member at which a proof failed apart from the least one. If it is
// the least one, it is set apart from the example, or else the example is a counterexample.
func (l *leaf) separate(exception *gaps) {
	for _, differs := range []func(axis, i int) int{
		func(axis, i int) int { return exception[axis][i].Least() },
		func(axis, i int) int { return l.at(l.sizes[axis][i]) },
	} {
		for axis, sizes := range l.sizes {
			for i, size := range sizes {
				if least := l.pattern.Gaps[axis][i].Least(); differs(axis, i) > least {
					l.holds(atMost(size, least))
					return
				}
			}
		}
	}
	l.counterexample()
}

// refuted reports whether no member at all has the value that is wanted. It is tried only
// if the least one does not, and the example is not as small, and so may be out of reach.
func (l *leaf) refuted(want question.Value, exception *gaps) bool {
	p, small := l.pattern, true
	for axis, sizes := range l.sizes {
		for i, size := range sizes {
			small = small && l.at(size) == p.Gaps[axis][i].Least()
		}
	}
	switch {
	case small || l.claim.IsOpen() || *exception != p.Gaps.Least():
		return false
	case l.claim.Family.Centerish:
		p.Remove(l.first[0], l.first[1])
	case want.Winner == schema.N:
		return l.give(&p, 0) == nil
	}
	return l.answer(&p, goal{nimber: *cmp.Or(want.AtLeast, new(0))}) == nil
}

func (l *leaf) counterexample() { mistake.Check(&FalseError{mistake.Must(l.claim.Member(l.example))}) }

// complete gives a leaf its axes and its obligations.
func (l *leaf) complete(node *schema.Node, fits bool, value question.Value) {
	for axis := 0; fits && axis < 2; axis++ {
		span := &schema.Span{Gaps: l.pattern.Stated(axis), Points: l.pattern.Size[axis], Sizes: seq.Map(l.sizes[axis], expr.Form.String)}
		if value.Winner == schema.N {
			span.First = &l.first[axis]
		}
		node.Across, node.Down = node.Down, span
	}
	node.Obligations = mistake.Must(theorem.RefuteLeaf(l.ctx, l.claim, node, l.path))
}
