package stretch

import (
	"context"
	"slices"
	"time"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// falseError says that the facts contradict a claim at some values.
type falseError struct{ values expr.Values }

func (falseError) Error() string { return "the claim seems to be false" }

// single returns the class of one board.
func single(board schema.Shape) class {
	return class{width: expr.Monomial(board.Width, ""), height: expr.Monomial(board.Height, "")}
}

// refute tries one round of lemmas for the opposite of a need. It returns values at which a fact contradicts it, or nil.
func (p *prover) refute(n need, round int) (values expr.Values) {
	contradicts := func(f stretch.Fact) bool {
		for _, steps := range []int{0, 1, 2, 3, 4, 6, 8, 12, 16, 100, 1000} {
			at := map[string]expr.Polynomial{}
			for _, name := range n.moving() {
				at[name] = expr.Monomial(steps, "")
			}
			beyond := stretch.Floor{Polynomial: n.end.Substitute(at).Shift(map[bool]int{true: +1, false: -1}[n.atMost]), Divisor: 1}
			if (need{class{width: n.width.Substitute(at), height: n.height.Substitute(at)}, beyond, !n.atMost}).metBy(f) {
				values = expr.Values{}
				for name, value := range n.Values {
					values[name] = value.Substitute(at)[""]
				}
				return true
			}
		}
		return false
	}
	if p.lemmaWith(contradicts) == nil {
		p.search(n.class, !n.atMost, round, true, contradicts)
	}
	if p.lemmaWith(contradicts) == nil { // the search also asks about facts that it only hopes for
		return nil
	}
	return values
}

// counterexample names the least member at which the claim is found false, or returns nil. It may be given values
// at which the facts say so. A quick look takes in only the smallest boards, and leaves no facts behind.
func (p *prover) counterexample(c *family.Claim, last expr.Values, thorough bool) *family.UnprovedError {
	cells, each, total := smallBoard, time.Second, 3*time.Second
	if thorough {
		cells, each, total = 1<<28, 5*time.Second, patience
	}
	ctx, cancel := work.Yielding(context.WithTimeout(p.ctx, total))
	defer cancel()
	q := *p
	q.ctx, q.facts, q.strips, q.bests, q.saver = ctx, slices.Clip(p.facts), map[[2]int]int{}, map[string]bestSoFar{}, nil
	members := c.MembersUpTo(cells)
	if m, err := c.Member(p.example); thorough && members == nil && err == nil { // all boards are large
		members = append(members, m)
	}
	if m, err := c.Member(last); last != nil && err == nil && family.Hold(c.Where, last) {
		members = append(members, m)
	}
	for k, m := range members {
		if p.ctx.Err() != nil && k < len(members)-1 { // the facts may already refute the last
			continue
		}
		board, claimed := single(m.Claim.Board), question.ValueOf(m.Claim)
		open := func() bool {
			known := q.value(board)
			return !known.Implies(claimed) && !known.Contradicts(claimed) && ctx.Err() == nil
		}
		if open() {
			q.tryStrips(board, efforts[0].strip, nil)
		}
		for _, atMost := range []bool{false, true} {
			if open() && q.generalised(board).dimension() > 0 {
				q.search(board, atMost, 0, false, func(stretch.Fact) bool { return !open() })
			}
		}
		for i, end := range []*int{claimed.AtLeast, claimed.AtMost} {
			if end != nil && open() {
				q.solve(board, &need{board, stretch.Floor{Polynomial: expr.Monomial(*end, ""), Divisor: 1}, i == 1}, each)
			}
		}
		if known := q.value(board); known.Contradicts(claimed) || claimed.Contradicts(claimed) {
			refuted := &family.UnprovedError{Claim: c, False: &m}
			if m.Claim.Board.Width*m.Claim.Board.Height > smallBoard && known.Contradicts(claimed) {
				refuted.Evidence = q.evidence(c, m, question.Between(nil, known.AtMost).Contradicts(claimed))
			}
			return refuted
		}
	}
	return nil
}

// smallBoard is the cells up to which a board is quickly solved.
const smallBoard = 64

// evidence certifies the best bound of one kind on a member.
func (p *prover) evidence(c *family.Claim, m family.Member, atMost bool) *schema.Certificate {
	return p.instance(c, m.Claim.Game, OneEnd(p.value(single(m.Claim.Board)), atMost))
}

// value returns what the facts say of one board.
func (p *prover) value(board class) question.Value {
	v := question.Between(new(0), nil)
	if low, lemma := p.best(board, false); lemma != nil {
		v.AtLeast = new(max(0, low.Polynomial[""]))
	}
	if high, lemma := p.best(board, true); lemma != nil {
		v.AtMost = new(high.Polynomial[""])
	}
	return v
}
