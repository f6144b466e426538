package family

import (
	"math"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// SameQuestion reports whether two claims are about one quantity of one game or, if they are
// families, of games that are written alike. Conditions and values play no part.
func SameQuestion(a, b schema.Claim) bool {
	if (a.Family == nil) != (b.Family == nil) || a.Family != nil && (a.Family.Piece != b.Family.Piece || a.Family.Board != b.Family.Board) {
		return false
	}
	return question.Ask(a.Game, a.Quantity) == question.Ask(b.Game, b.Quantity)
}

// Better returns a member of c of which a says something that b does not, or nil if it finds none.
// All three have the same question. It looks at the small members, and at as many large ones.
func (c *Claim) Better(a, b *Claim) *Member {
	says := func(c *Claim, values expr.Values) question.Value {
		if m, err := c.Member(values); err == nil && Hold(c.Where, values) {
			return question.ValueOf(m.Claim)
		}
		return question.Value{}
	}
	least := a.LeastFrom(0)
	for _, far := range []int{0, 1 << 16} {
		for values := range smallValues(c.Family.For, math.MaxInt) {
			for name := range values {
				values[name] += least[name] + far
			}
			if m, err := c.Member(values); err == nil && Hold(c.Where, values) && !says(b, values).Implies(says(a, values)) {
				return &m
			}
		}
	}
	return nil
}

// SameRules reports whether a family is about a quantity of a game but for the board, with the very same orientations.
func SameRules(stated schema.Claim, g schema.Game, q schema.Quantity) bool {
	if stated.Family == nil || stated.Quantity != q || stated.Topology != g.Topology || g.Pieces != nil || g.Supply != nil || otherPiece(stated, g) {
		return false
	}
	c, err := ParseClaim(stated)
	if err != nil {
		return false
	}
	piece, fixed := c.FixedPiece()
	c.Game.Piece = piece
	return fixed && c.liesAs(g, false)
}
