package table

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Moves is the question "which first moves win?".
type Moves struct {
	// Claims are the positions after one move. Of those that are one question, only the first is there.
	Claims []claims.Claim

	game     schema.Game
	quantity schema.Quantity
	moves    []grid.Move
	claimOf  []int // for each move
}

// NewMoves lists the positions after each move of a game.
func NewMoves(g schema.Game, q schema.Quantity) (*Moves, error) {
	const mostCells = 1 << 12
	if !grid.Listable(g) || g.Board.Width*g.Board.Height > mostCells {
		return nil, errors.New("the board is too large for a grid of all moves; ask about one move with prove and --after")
	}
	if g.Supply != nil {
		if err := names.Confusion(grid.NewLayout(g)); err != nil {
			return nil, err
		}
	}
	m := &Moves{game: g, quantity: q, moves: grid.Moves(g)}
	index := map[question.Question]int{}
	for _, move := range m.moves {
		after := grid.After(g, move)
		asked := question.Ask(after, q)
		if _, seen := index[asked]; !seen {
			index[asked], m.Claims = len(m.Claims), append(m.Claims, claims.Single(after, q))
		}
		m.claimOf = append(m.claimOf, index[asked])
	}
	return m, nil
}

// Document shows each move at the top left corner of the piece, given the value of each claim. The title
// names the board as it was before the moves that led to the position.
func (m *Moves) Document(values []question.Value, before schema.Shape, after []string) *Document {
	orientations := grid.Allowed(m.game)
	shown := map[claims.Label]prose.Text{}
	var cells []Cell
	var winning []string
	listed, open := []moveJSON{}, 0
	seen := map[string]bool{}
	for i, move := range m.moves {
		value := values[m.claimOf[i]]
		wins := value.Gives(question.Value{Winner: schema.P}) || value.Gives(question.Number(0))
		shape := grid.Trim(orientations[move.Orientation])
		piece := claims.Label{Axis: "piece", Value: names.Text(shape)}
		shown[piece] = prose.Lying(shape)
		cells = append(cells, Cell{Value: value, Winning: wins, Game: m.game, Labels: []claims.Label{
			piece, {Axis: "y", Value: strconv.Itoa(move.Corner.Y)}, {Axis: "x", Value: strconv.Itoa(move.Corner.X)},
		}})
		if name := emit.Cells(move.Cells); !seen[name] {
			seen[name], listed = true, append(listed, newMoveJSON(move, piece.Value, value, wins))
			if wins {
				winning = append(winning, name)
			} else if !value.Exact() {
				open++
			}
		}
	}
	t := Grid(cells, []string{"piece", "y"}, "x")
	t.names, t.chosen = shown, true
	t.Notes = append(t.Notes, prose.Plain(conclusion(len(listed), winning, open)))
	board := prose.Board(before, m.game.Topology)
	if len(after) > 0 {
		board = prose.Fill("%s after %s", board, prose.Plain(strings.Join(after, ", then ")))
	}
	if m.game.Supply != nil && len(after) > 0 {
		t.Notes = append(t.Notes, prose.Plain("The supply in the title is what those moves have left."))
	}
	t.Title = prose.Fill("%s with %s on %s, after a move with its top left corner at %s",
		quantityName(m.quantity, m.game), prose.Supplied(m.game), board, prose.Symbol("(x, y)")).Capital()
	return &Document{Tables: []*Table{t}, moves: &movesJSON{t.Title.String(), m.quantity, listed}}
}

func conclusion(moves int, winning []string, open int) string {
	const mostNamed = 16
	text := fmt.Sprintf("Winning moves: %d of %d", len(winning), moves)
	switch {
	case moves == 0:
		return "There is no move."
	case open > 0:
		text += fmt.Sprintf(", with %d not settled", open)
	}
	if len(winning) > mostNamed {
		winning = append(winning[:mostNamed:mostNamed], "and more")
	}
	if len(winning) > 0 {
		text += ": " + strings.Join(winning, "; ")
	}
	return text + "."
}
