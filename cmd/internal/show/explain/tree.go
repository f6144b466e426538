package explain

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// maxBoards is the most boards in a tree.
const maxBoards = 2000

// grower draws the top of a strategy tree.
type grower struct {
	*play.Player
	width  int // the most children of a board
	boards int
	cut    bool // some board has more children than are drawn
	valued bool // some caption gives nimbers
}

func drawTree(ctx context.Context, f *figure.Figure, p *play.Player, options Options) {
	g := &grower{Player: p, width: options.Boards}
	var root figure.Panel
	if p.First != nil {
		root.Pieces = []figure.Piece{{Cells: p.First, Style: figure.Dark, Label: "1"}}
	}
	g.grow(ctx, &root, p.Start(), options.Depth)
	f.Panels = []figure.Panel{root}
	f.Legend = "Below a board are the moves of the losing side (light), each with the winner's reply (dark), numbered as they are played."
	if p.Book != nil {
		f.Legend += " Of moves that leave the same game, up to symmetry, one is drawn."
	}
	if k := p.Claim.Nimber; k > 0 {
		f.Legend += fmt.Sprintf(" A nim heap of %d lies beside the board, and a turn may lower it instead: the player to move loses both together exactly when the board has nimber %[1]d.", k)
	}
	if g.valued {
		twins := ", and twins are alike regions, which cancel"
		if p.ByPatterns() {
			twins = ""
		}
		f.Legend += " ∗k is a region of nimber k" + twins + "."
	}
	if g.cut {
		f.Legend += " Not all moves are drawn; --boards shows more."
	}
}

// grow describes a position that the loser is to move in, and adds its children.
func (g *grower) grow(ctx context.Context, panel *figure.Panel, at play.Position, depth int) {
	g.boards++
	if g.boards > maxBoards {
		mistake.Fail("a tree of over %d boards is %w to draw; lower --depth or --boards", maxBoards, play.ErrTooLarge)
	}
	turns := g.Turns(at)
	if caption := g.value(at, len(turns)); caption != "" {
		panel.Caption = append(panel.Caption, caption)
	}
	panel.Caption = append(panel.Caption, g.left(at)...)
	if depth == 0 {
		return
	}
	if g.ByPatterns() && len(turns) > g.width { // with a large piece, neighbouring moves look the same
		for i := range g.width {
			turns[i] = turns[(2*i+1)*len(turns)/(2*g.width)]
		}
		turns, g.cut = turns[:g.width], true
	}
	seen := map[string]bool{}
	for _, turn := range turns {
		mistake.Check(context.Cause(ctx))
		after := at.After(turn)
		if g.Book != nil { // other proofs reach boards on which this would take too long
			key := strconv.Itoa(after.Heap) + " " + g.Key(after)
			if seen[key] {
				continue
			}
			seen[key] = true
		}
		if len(panel.Children) == g.width {
			g.cut = true
			break
		}
		child := figure.Panel{Pieces: slices.Clone(panel.Pieces)}
		addTurn(&child, at, turn, figure.Light)
		reply, answered, err := g.Reply(at, turn)
		mistake.Check(err)
		if answered {
			addTurn(&child, after, reply, figure.Dark)
			g.grow(ctx, &child, after.After(reply), depth-1)
		} else {
			child.Caption = []string{"last move loses"}
		}
		panel.Children = append(panel.Children, child)
	}
}

func addTurn(panel *figure.Panel, from play.Position, t play.Turn, style figure.Style) {
	if t.Move == nil {
		panel.Caption = append(panel.Caption, fmt.Sprintf("heap %d → %d", from.Heap, t.Heap))
		return
	}
	panel.Pieces = append(panel.Pieces, figure.Piece{Cells: t.Move, Style: style, Label: strconv.Itoa(len(panel.Pieces) + 1)})
}

// left names the pieces of a supply that are left, in short lines.
func (g *grower) left(at play.Position) (lines []string) {
	const width = 16
	if g.Claim.Supply == nil {
		return nil
	}
	lines = []string{"left:"}
	for piece, stock := range g.Supply(at) {
		name := names.SetName(schema.Game{Piece: g.Claim.AllPieces()[piece]})
		switch {
		case stock.Limited() && stock.Copies == 0:
			continue
		case stock.Copies != 1:
			name += "=" + stock.String()
		}
		if last := &lines[len(lines)-1]; len(*last)+1+len(name) <= width {
			*last += " " + name
		} else {
			lines = append(lines, name)
		}
	}
	if len(lines) == 1 && lines[0] == "left:" {
		return []string{"no piece left"}
	}
	return lines
}

// value says why a position is lost, in a few characters.
func (g *grower) value(at play.Position, turns int) string {
	if turns == 0 {
		return "no move left"
	}
	nimbers, pairs := g.Nimbers(at)
	slices.SortFunc(nimbers, func(a, b int) int { return b - a })
	terms := seq.Map(nimbers, func(n int) string { return "∗" + strconv.Itoa(n) })
	if pairs > 0 {
		terms = append(terms, "twins")
	}
	g.valued = g.valued || len(terms) > 0
	if at.Heap > 0 {
		terms = append(terms, "heap "+strconv.Itoa(at.Heap))
	}
	return strings.Join(terms, " + ")
}
