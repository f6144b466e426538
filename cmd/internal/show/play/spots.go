package play

import (
	"cmp"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// spots works out the spots of a family's proof on one board. It keeps the first error.
type spots struct {
	values     expr.Values
	game       schema.Game // as the theorem has it
	transposed bool        // in the claim
	err        error
}

type spot struct {
	corner [2]expr.Expr
	turned bool
}

func (s *spots) parse(text string) spot {
	var parsed spot
	fields := strings.Split(text, ",")
	for i := range parsed.corner {
		var err error
		parsed.corner[i], err = expr.Parse(fields[i])
		s.err = cmp.Or(s.err, err)
	}
	parsed.turned = len(fields) > 2
	return parsed
}

func (s *spots) rect(at spot, size schema.Shape) schema.Rect {
	if s.err != nil {
		return schema.Rect{}
	}
	x, errX := at.corner[0].Eval(s.values)
	y, errY := at.corner[1].Eval(s.values)
	s.err = cmp.Or(errX, errY)
	if at.turned {
		size.Width, size.Height = size.Height, size.Width
	}
	return schema.Rect{X0: x, Y0: y, X1: x + size.Width - 1, Y1: y + size.Height - 1}
}

// area returns a rectangle of the theorem's board on the claim's.
func (s *spots) area(r schema.Rect) schema.Area {
	if s.transposed {
		r = schema.Rect{X0: r.Y0, Y0: r.X0, X1: r.Y1, Y1: r.X1}
	}
	return schema.Area{r}
}

// replyMap answers each live placement by the first case that applies to it.
func (s *spots) replyMap(proof *schema.FamilyProof) *schema.ReplyMap {
	replies, live := new(schema.ReplyMap), s.game
	if proof.First != "" {
		first := s.rect(s.parse(proof.First), s.game.Piece)
		replies.First, live.Board = s.area(first), grid.Without(live.Board, grid.AreaCells(schema.Area{first}))
	}
	placements := grid.NewLayout(live).Placements
	answered := make([]bool, len(placements))
	for _, c := range proof.Replies {
		var conditions []expr.Condition
		for _, text := range c.If {
			parsed, err := expr.ParseConditions(text)
			conditions, s.err = append(conditions, parsed...), cmp.Or(s.err, err)
		}
		reply := s.parse(c.Reply)
		for i, cells := range placements {
			move := grid.Area(cells)[0]
			// Where the piece is a square, a move counts as upright.
			if turned := move.X1-move.X0+1 != s.game.Piece.Width; answered[i] || turned != c.Turned {
				continue
			}
			s.values["x"], s.values["y"] = move.X0, move.Y0
			applies, err := expr.AllHold(conditions, s.values)
			s.err = cmp.Or(s.err, err)
			if applies {
				answered[i] = true
				replies.Replies = append(replies.Replies, schema.Reply{Move: s.area(move), Reply: s.area(s.rect(reply, s.game.Piece))})
			}
		}
	}
	return replies
}
