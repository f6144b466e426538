package table

// This file writes what a user would run to prove a guess, where a rule could do so.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert/cmd/internal/show/guess"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/schema"
)

// growing is a rectangle whose sides are linear in the parameter.
type growing struct {
	text         string
	across, down int // how fast each side grows
}

func (s *series) size(of func(schema.Game) schema.Shape) (growing, bool) {
	width, across, linearAcross := s.linear(func(g schema.Game) int { return of(g).Width })
	height, down, linearDown := s.linear(func(g schema.Game) int { return of(g).Height })
	drawn := slices.ContainsFunc(s.cells, func(c Cell) bool {
		return !names.SameShape(of(c.Game), schema.Shape{Width: of(c.Game).Width, Height: of(c.Game).Height})
	})
	return growing{width + " x " + height, across, down}, linearAcross && linearDown && !drawn
}

func boardOf(g schema.Game) schema.Shape { return g.Board }

func (s *series) hasOnePiece() bool {
	return !slices.ContainsFunc(s.cells, func(c Cell) bool { return names.SetName(c.Game) != names.SetName(s.cells[0].Game) })
}

// widestFamily returns the family file for the largest class of a cycle that has one, and whether it claims less than the cycle.
func (s *series) widestFamily(c guess.Cycle) (file string, partly bool) {
	bySymmetry := question.IsGame(s.cells[0].Quantity) && s.hasOnePiece()
	for every := 1; every <= c.Period; every++ {
		for i := c.Start; i < c.Start+every && c.Period%every == 0 && (bySymmetry || every == c.Period); i++ {
			if file = s.family(i, every, s.cells[i].Value.String()); file != "" {
				return file, c.Period > 1 || bySymmetry && s.cells[i].Quantity == schema.Nimber && s.Values[i] > 0
			}
		}
	}
	return "", false
}

// family returns a family file that claims a value for every so many cells from one on, or "" if no rule could prove it.
func (s *series) family(start, every int, value string) string {
	g, q := s.cells[0].Game, s.cells[0].Quantity
	board, ok := s.size(boardOf)
	if !ok || g.Pieces != nil || !question.IsNormal(g) {
		return ""
	}
	piece := names.SetName(g)
	switch {
	case !s.hasOnePiece(): // by the rule grid or patterns
		grows, linear := s.size(func(g schema.Game) schema.Shape { return g.Piece })
		upright := g.Orientation == schema.Fixed || !slices.ContainsFunc(s.cells, func(c Cell) bool { return c.Game.Piece.Width != c.Game.Piece.Height })
		bounded := question.IsPacking(q) || (grows.across > 0 || board.across == 0) && (grows.down > 0 || board.down == 0)
		piece, ok = grows.text, linear && upright && bounded && !grid.Glued(g)
	case question.IsPacking(q): // by the rule stretch
		ok = !grid.GluingOf(g.Topology).Flipped
	default: // by a symmetry, which gives outcomes
		for i := start; i < len(s.Values); i += every {
			ok = ok && (s.Values[i] == 0) == (s.Values[start] == 0) && hasSymmetry(s.cells[i].Game, s.Values[i] != 0)
		}
		q, value = schema.Outcome, question.OutcomeOf(s.Values[start]).String()
	}
	text := fmt.Sprintf("where: %s\npiece: %s\nboard: %s\n", strings.Join(s.where(start, every), " and "), piece, board.text)
	if g.Orientation != schema.Free {
		text += fmt.Sprintf("orientation: %s\n", g.Orientation)
	}
	if grid.Glued(g) {
		text += fmt.Sprintf("topology: %s\n", g.Topology)
	}
	text += fmt.Sprintf("%s: %s\n", q, value)
	if _, err := familyfile.Parse(text); err != nil || !ok {
		return ""
	}
	return text
}

// hasSymmetry reports whether a mirror, a half turn or half a shift round the board answers every move, perhaps after one in the centre.
func hasSymmetry(g schema.Game, opening bool) bool {
	const mostCells = 1 << 12
	w, h := g.Board.Width, g.Board.Height
	if w > mostCells/h || !grid.Listable(g) {
		return true // only a theorem can have given such a value
	}
	placements := grid.NewLayout(g).Placements
	overlap := func(a, b []grid.Cell) bool {
		return slices.ContainsFunc(a, func(c grid.Cell) bool { return slices.Contains(b, c) })
	}
	return slices.ContainsFunc(grid.FrameMaps(g), func(m grid.FrameMap) bool {
		if m.Symmetry&grid.Transpose != 0 || 2*m.Shift.X%w != 0 || 2*m.Shift.Y%h != 0 {
			return false
		}
		var unanswered, centres [][]grid.Cell
		for _, cells := range placements {
			image := make([]grid.Cell, len(cells))
			for i, c := range cells {
				image[i] = m.Apply(g, c)
			}
			if slices.SortFunc(image, grid.Compare); slices.Equal(image, cells) {
				centres = append(centres, cells)
			}
			if overlap(cells, image) {
				unanswered = append(unanswered, cells)
			}
		}
		if !opening {
			return unanswered == nil
		}
		return slices.ContainsFunc(centres, func(first []grid.Cell) bool {
			return !slices.ContainsFunc(unanswered, func(cells []grid.Cell) bool { return !overlap(cells, first) })
		})
	})
}

// command returns one that proves the recurrence of the counts on a strip, or "" if the series is about something else.
func (s *series) command() string {
	g := s.cells[0].Game
	board, ok := s.size(boardOf)
	glue := grid.GluingOf(g.Topology)
	strip := board.across > 0 && board.down == 0 && !glue.Sides || board.down > 0 && board.across == 0 && !glue.Ends && !glue.Flipped
	if !ok || !strip || strings.Contains(board.text, "(") || !s.hasOnePiece() || g.Counted.Size != nil || g.Counted.Of == schema.Largest || g.Counted.Of == schema.Smallest {
		return ""
	}
	text := fmt.Sprintf("cramcert prove recurrence --of %s --piece %s --board '%s'", g.Counted.Of, names.SetName(g), strings.ReplaceAll(board.text, s.letter, "n"))
	if g.Orientation != schema.Free {
		text += " --orientation " + string(g.Orientation)
	}
	if grid.Glued(g) {
		text += " --topology " + string(g.Topology)
	}
	return text
}
