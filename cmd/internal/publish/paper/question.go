package paper

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// Folder holds the certificates that answer Questions.
const Folder = "certificates/paper"

// Question asks for the exact value of a game, or of a family.
type Question struct {
	File     string
	Game     schema.Game
	Quantity schema.Quantity
	Rule     string          // a rule that the proof must use, if not empty
	Windows  *schema.Windows // the proof of the bound, if the paper gives one

	family *schema.Family
}

func (q Question) answeredBy(certificate *schema.Certificate) bool {
	c := certificate.Claim
	if q.Windows != nil && !q.usesWindows(certificate) {
		return false
	}
	return (c.Family != nil && c.Family.Rows != nil || question.ValueOf(c).Exact()) && c.Quantity == q.Quantity && reflect.DeepEqual(c.Game, q.Game) && reflect.DeepEqual(c.Family, q.family)
}

// game is a game with the name that its files start with.
type game struct {
	schema.Game
	name string
}

// rectangle is a free u x v piece on an n x m board.
func rectangle(u, v, n, m int) game {
	return game{schema.Game{
		Piece: schema.Shape{Width: u, Height: v}, Board: schema.Shape{Width: n, Height: m},
		Orientation: schema.Free, Topology: schema.Plane,
	}, fmt.Sprintf("%dx%d-on-%dx%d", u, v, n, m)}
}

func square(u, n, m int) game { return rectangle(u, u, n, m) }
func domino(n, m int) game    { return rectangle(2, 1, n, m) }

func (g game) fixed() game {
	g.Orientation, g.name = schema.Fixed, "fixed-"+g.name
	return g
}

// after is the position after the piece, as drawn, is played with its top left cell at (x, y).
func (g game) after(x, y int) game {
	g.Board = grid.Without(g.Board, grid.AreaCells(g.at(x, y)))
	g.name += fmt.Sprintf("-after-%d-%d", x, y)
	return g
}

func (g game) at(x, y int) schema.Area {
	return schema.Area{{X0: x, Y0: y, X1: x + g.Piece.Width - 1, Y1: y + g.Piece.Height - 1}}
}

func (g game) String() string {
	return fmt.Sprintf("%dx%d on %dx%d", g.Piece.Width, g.Piece.Height, g.Board.Width, g.Board.Height)
}

func (g game) question(q schema.Quantity, rule string) Question {
	name := g.name + "-" + string(q)
	if rule != "" {
		name += "-" + rule
	}
	return Question{File: Folder + "/" + name + ".yaml", Game: g.Game, Quantity: q, Rule: rule}
}

// corners asks for the clumsy number by Figure 8's argument: a window in each
// corner, of the size of the piece, that some piece must meet.
func (g game) corners() Question {
	q := g.question(schema.Clumsy, "windows")
	q.Windows = &schema.Windows{Divisor: 1}
	for _, y := range []int{0, g.Board.Height - g.Piece.Height} {
		for _, x := range []int{0, g.Board.Width - g.Piece.Width} {
			q.Windows.Windows = append(q.Windows.Windows, schema.Window{Cells: g.at(x, y), Number: 1, Weight: 1})
		}
	}
	return q
}

// usesWindows reports whether a certificate has the windows that a question gives.
func (q Question) usesWindows(c *schema.Certificate) bool {
	bounds, ok := c.Proof.(*schema.Bounds)
	if !ok {
		return false
	}
	used, ok := bounds.Bound.(*schema.Windows)
	return ok && slices.EqualFunc(used.Windows, q.Windows.Windows, func(a, b schema.Window) bool {
		return slices.Equal(a.Cells, b.Cells) && a.Number == b.Number
	})
}

// squares is a family of u x u pieces, in the words of its certificates.
func squares(board string, parameters []string, where ...string) *schema.Family {
	return &schema.Family{For: parameters, Where: where, Piece: "u x u", Board: board}
}

func theorem(name string, f *schema.Family, q schema.Quantity) Question {
	return Question{
		File: "certificates/theorems/" + name + ".yaml", Quantity: q, family: f,
		Game: schema.Game{Orientation: schema.Free, Topology: schema.Plane},
	}
}
