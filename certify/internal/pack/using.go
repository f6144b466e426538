package pack

import (
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// A library is certificates about one number of one game, on boards of one frame.
type library map[question.Question][]*schema.Certificate

// ask returns the question of a graph on another board.
func ask(g *graph.Graph, board schema.Shape) question.Question {
	c := claimOf(g, nil, nil)
	c.Board = board
	return question.Ask(c.Game, c.Quantity)
}

func newLibrary(g *graph.Graph, certificates []*schema.Certificate) library {
	l, own := library{}, claimOf(g, nil, nil)
	for _, c := range certificates {
		_, bounds := c.Proof.(*schema.Bounds)
		if bounds && c.Claim.Quantity == own.Quantity && c.Claim.Board.Width == own.Board.Width && c.Claim.Board.Height == own.Board.Height &&
			RulesOf(question.WithDefaults(c.Claim.Game)) == RulesOf(own.Game) && sameSupply(c.Claim.Game, own.Game) {
			q := ask(g, c.Claim.Board)
			l[q] = append(l[q], c)
		}
	}
	return l
}

// sameSupply reports whether two games with the same orientations have the same supply, or none.
func sameSupply(a, b schema.Game) bool {
	return a.Supply == nil && b.Supply == nil || slices.Equal(question.RuleWords(a), question.RuleWords(b))
}

// boundIn returns the bound of a library's certificate, or nil.
func boundIn(c *schema.Certificate) *bound {
	bounds, _ := c.Proof.(*schema.Bounds)
	switch {
	case bounds.Bound == nil:
		return nil
	case c.Claim.Quantity == schema.Clumsy:
		return &bound{-*c.Claim.Range.AtLeast, bounds.Bound, costOf(bounds.Bound)}
	}
	return &bound{*c.Claim.Range.AtMost, bounds.Bound, costOf(bounds.Bound)}
}

// part returns a certificate that a board like a leaf's has no score above a roof, or nil.
func (l library) part(at *leaf, roof int) *schema.Certificate {
	for _, c := range l[at.asked] {
		if b := boundIn(c); b != nil && b.score <= roof {
			return c
		}
	}
	return nil
}

// exactly lists the certificates of a leaf's very board, and not of an image of it.
func (l library) exactly(at *leaf) []*schema.Certificate {
	return slices.DeleteFunc(slices.Clone(l[at.asked]), func(c *schema.Certificate) bool { return drawingOf(c.Claim.Board) != drawingOf(at.board) })
}

// witness returns the best packing that is known of a leaf's board, or nil.
func (l library) witness(g *graph.Graph, at *leaf) (best []int32) {
	for _, c := range l.exactly(at) {
		bounds, _ := c.Proof.(*schema.Bounds)
		if packing, err := findAll(g, bounds.Witness); bounds.Witness != nil && err == nil && (best == nil || g.Score(len(packing)) > g.Score(len(best))) {
			best = packing
		}
	}
	return best
}

// use takes the witnesses and the bounds that the options have for this board.
func (s *standing) use(o Options) {
	g := s.graph
	if o.Elsewhere != nil {
		s.elsewhere = new(g.Score(*o.Elsewhere))
		s.ceiling = min(s.ceiling, *s.elsewhere)
	}
	if len(o.Using) == 0 {
		return
	}
	known, whole := newLibrary(g, o.Using), &leaf{board: g.Game.Board, asked: ask(g, g.Game.Board)}
	s.learn(finding{witness: known.witness(g, whole)})
	for _, c := range known.exactly(whole) {
		if b := boundIn(c); b != nil {
			s.admit(*b)
		}
	}
}

// admit takes in a bound from elsewhere.
func (s *standing) admit(b bound) {
	if _, ok := b.proof.(*schema.Refutation); ok && s.roof != nil && b.score < *s.roof { // it is of another CNF than the claim's
		b.proof = nil
	}
	s.learn(finding{bound: &b})
}
