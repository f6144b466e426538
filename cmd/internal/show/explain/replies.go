package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
)

// drawReplies draws each move with its reply, as many pairs to a board as fit.
func drawReplies(f *figure.Figure, p *play.Player, most int) {
	name, axis := NameOfMap(p)
	start := figure.Panel{Axis: axis}
	if p.First != nil {
		start.Pieces = []figure.Piece{{Cells: p.First, Style: figure.Dark}}
	}
	var taken layers
	pairs, shown, mutual := 0, 0, true
	for move, reply := range p.Map {
		mutual = mutual && (reply < 0 || p.Map[reply] == move)
	}
	for _, move := range byOrientation(p.Layout) {
		reply := p.Map[move]
		if reply < 0 || mutual && reply < move {
			continue
		}
		pairs++
		a, b := p.Placements[move], p.Placements[reply]
		i := taken.add(slices.Concat(a, b), most)
		if i < 0 {
			continue
		}
		shown++
		if i == len(f.Panels) {
			f.Panels = append(f.Panels, figure.Panel{Pieces: slices.Clone(start.Pieces), Axis: axis})
		}
		label := strconv.Itoa(len(f.Panels[i].Pieces)/2 + 1)
		f.Panels[i].Pieces = append(f.Panels[i].Pieces,
			figure.Piece{Cells: a, Style: figure.Light, Label: label}, figure.Piece{Cells: b, Style: figure.Dark, Label: label})
	}
	if p.First != nil {
		f.Legend = "The dark piece without a number is the first move. "
	}
	if pairs == 0 {
		f.Panels, f.Legend = []figure.Panel{start}, f.Legend+"There is no move to answer."
		return
	}
	f.Legend += "A light piece is answered by the dark one with its number"
	if mutual {
		f.Legend += ", and the other way round"
	}
	if name != "" {
		f.Legend += ": the reply is " + name
	}
	f.Legend += "."
	if shown < pairs {
		f.Legend += fmt.Sprintf(" Shown are %d of the %d pairs; --boards shows more.", shown, pairs)
	}
}

// byOrientation lists the placements so that those that lie the same way come
// together, which makes for orderly boards.
func byOrientation(l *grid.Layout) []int {
	// One that crosses a seam has the orientation -1, and so comes last.
	ways, order := seq.Map(l.Placements, func(cells []grid.Cell) uint { return uint(grid.OrientationOf(l.Orientations, cells)) }), seq.Count(0, l.Len())
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(ways[i], ways[j]) })
	return order
}

// NameOfMap puts a reply map in words, if it is a symmetry of the frame or a
// shift, and returns its axis or centre if it has one.
func NameOfMap(p *play.Player) (string, *figure.Axis) {
	g := p.Claim.Game
	w, h := g.Board.Width, g.Board.Height
	sends := func(m grid.FrameMap, from, to int) bool {
		return slices.Equal(m.Image(g, p.Placements[from]), p.Placements[to])
	}
	// With back, a reply may also be the move that m sends to its own.
	agrees := func(m grid.FrameMap, back bool) bool {
		for move, reply := range p.Map {
			if reply >= 0 && !sends(m, move, reply) && (!back || !sends(m, reply, move)) {
				return false
			}
		}
		return true
	}
	move := slices.IndexFunc(p.Map, func(reply int) bool { return reply >= 0 })
	if move < 0 {
		return "", nil
	}
	axis := func(x0, y0, x1, y1 int) *figure.Axis {
		return &figure.Axis{From: grid.Cell{X: x0, Y: y0}, To: grid.Cell{X: x1, Y: y1}}
	}
	for _, s := range []struct {
		symmetry grid.Symmetry
		name     string
		axis     *figure.Axis
	}{
		{grid.FlipX | grid.FlipY, "the move turned half round the centre", axis(w, h, w, h)},
		{grid.FlipX, "the move mirrored left to right", axis(w, 0, w, 2*h)},
		{grid.FlipY, "the move mirrored top to bottom", axis(0, h, 2*w, h)},
		{grid.Transpose, "the move mirrored in the diagonal from the top left", axis(0, 0, 2*w, 2*h)},
		{grid.Transpose | grid.FlipX | grid.FlipY, "the move mirrored in the diagonal from the top right", axis(2*w, 0, 0, 2*h)},
	} {
		if (w == h || s.symmetry&grid.Transpose == 0) && agrees(grid.FrameMap{Symmetry: s.symmetry}, false) {
			return s.name, s.axis
		}
	}
	from := p.Placements[move][0]
	for _, to := range p.Placements[p.Map[move]] {
		if shift := to.Minus(from); agrees(grid.FrameMap{Shift: shift}, true) {
			return fmt.Sprintf("the move shifted by (%d, %d), or back by as much", shift.X, shift.Y), nil
		}
	}
	return "", nil
}
