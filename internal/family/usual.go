package family

import (
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// strategy is a named way to reply, to a piece of some size at (x, y).
type strategy struct {
	name  string
	cases func(piece, board Size) []Case
}

var x, y = expr.Letter("x"), expr.Letter("y")

// strategies are the usual ones, in the order in which they are tried.
var strategies = []strategy{
	{"none", func(_, _ Size) []Case { return nil }},
	{"half-turn", func(piece, board Size) []Case {
		return always(board.W.Minus(piece.W).Minus(x), board.H.Minus(piece.H).Minus(y))
	}},
	{"mirror-left-right", func(piece, board Size) []Case { return always(board.W.Minus(piece.W).Minus(x), y) }},
	{"mirror-top-bottom", func(piece, board Size) []Case { return always(x, board.H.Minus(piece.H).Minus(y)) }},
	{"shift-up-down", func(piece, _ Size) []Case {
		return either(y, piece.H, Spot{X: x, Y: y.Plus(piece.H)}, Spot{X: x, Y: y.Minus(piece.H)})
	}},
	{"shift-left-right", func(piece, _ Size) []Case {
		return either(x, piece.W, Spot{X: x.Plus(piece.W), Y: y}, Spot{X: x.Minus(piece.W), Y: y})
	}},
}

func always(column, row expr.Form) []Case {
	return []Case{{Reply: Spot{X: column, Y: row}}}
}

// either picks a reply by whether a coordinate is below a limit.
func either(coordinate, limit expr.Form, below, otherwise Spot) []Case {
	reached := coordinate.Minus(limit)
	return []Case{
		{When: Conditions{[]string{fmt.Sprintf("%s < %s", coordinate, limit)}, []expr.Form{reached.Negation()}}, Reply: below},
		{When: Conditions{[]string{fmt.Sprintf("%s >= %s", coordinate, limit)}, []expr.Form{reached}}, Reply: otherwise},
	}
}

// Strategies lists the names of the usual strategies.
func Strategies() []string { return seq.Map(strategies, func(s strategy) string { return s.name }) }

// Usual returns the replies of the usual strategies whose names start so.
func (c *Claim) Usual(start string) []Plan {
	return seq.Map(seq.Filter(strategies, func(s strategy) bool { return strings.HasPrefix(s.name, start) }), c.follow)
}

// follow applies a strategy to each way that the piece may lie.
func (c *Claim) follow(s strategy) Plan {
	p := Plan{Name: s.name + " replies"}
	if s.name == "none" {
		p.Name = "no replies"
	}
	for _, turned := range c.Lies() {
		for _, one := range s.cases(c.Lying(turned), c.Board) {
			one.Turned, one.Reply.Turned = turned, turned
			p.Replies = append(p.Replies, one)
		}
	}
	return p
}

// Centerish is the paper's Definition 4.1. Of several such moves, it is the
// one at the top left.
func (c *Claim) Centerish(turned bool) Spot {
	piece := c.Lying(turned)
	return Spot{c.Board.W.Minus(piece.W).Div(2), c.Board.H.Minus(piece.H).Div(2), turned}
}

// Grids lists the plans for a packing number k that set k pieces in rows and
// columns.
func (c *Claim) Grids(k int) (plans []Plan) {
	if k == 0 {
		return []Plan{{Name: "no piece"}}
	}
	for _, turned := range c.Lies() {
		for columns := 1; columns <= k; columns++ {
			if k%columns == 0 {
				plans = append(plans, c.grid(columns, k/columns, turned))
			}
		}
	}
	return plans
}

func (c *Claim) grid(columns, rows int, turned bool) Plan {
	p := Plan{Name: fmt.Sprintf("a grid of %d x %d", columns, rows)}
	if turned {
		p.Name += ", turned"
	}
	piece, along := c.Lying(turned), tight
	if c.Quantity == schema.Clumsy {
		along = loose
	}
	for j := range rows {
		for i := range columns {
			left, markX := along(i, columns, piece.W, c.Board.W)
			top, markY := along(j, rows, piece.H, c.Board.H)
			p.Witness = append(p.Witness, Spot{left, top, turned})
			p.Marks = append(p.Marks, Spot{markX, markY, turned && c.Quantity == schema.Clumsy})
		}
	}
	return p
}

// tight sets pieces side by side, and marks the last cell of each.
func tight(i, _ int, piece, _ expr.Form) (start, mark expr.Form) {
	return piece.Times(i), piece.Times(i + 1).Shift(-1)
}

// loose leaves gaps one cell too short for a piece, and centres the whole row.
// Its marks have the same gaps, so no piece reaches two of them.
func loose(i, count int, piece, board expr.Form) (start, mark expr.Form) {
	period := piece.Times(2).Shift(-1)
	spare := board.Minus(piece).Minus(period.Times(count - 1))
	return period.Times(i).Plus(spare.Div(2)), period.Times(i)
}
