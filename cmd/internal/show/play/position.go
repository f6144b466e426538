package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Move is the cells of a placement, in reading order.
type Move = []grid.Cell

// A part is a region or, under gravity, a whole position. Alike parts have the
// same key, and their placements correspond in order. The script of
// cmd/internal/show/page finds the same keys and the same order.
type part struct {
	key        string
	cells      int
	placements []Move
}

// splitter cuts the positions of one game into parts.
type splitter struct {
	game schema.Game
	maps []grid.FrameMap // that make parts alike
}

// Symmetries lists those that make parts alike, before any shift.
func (p *Player) Symmetries() []grid.Symmetry {
	var all []grid.Symmetry
	for _, m := range p.splitter.maps {
		all = append(all, m.Symmetry)
	}
	return slices.Compact(all)
}

func (s splitter) layout(position schema.Shape) *grid.Layout {
	s.game.Board = position
	return grid.NewLayout(s.game)
}

// parts returns the parts of a position, sorted by key.
func (s splitter) parts(l *grid.Layout) []part {
	if s.game.Gravity {
		return []part{s.part(grid.Cells(l.Game.Board), l.Placements)}
	}
	var parts []part
	for _, region := range l.Regions(l.All()) {
		var placements []Move
		for _, p := range region {
			placements = append(placements, l.Placements[p])
		}
		parts = append(parts, s.part(l.Covered(region), placements))
	}
	slices.SortStableFunc(parts, func(a, b part) int { return strings.Compare(a.key, b.key) })
	return parts
}

// A view is a map from the cells of a part to those of a frame.
type view struct {
	m      grid.FrameMap
	corner grid.Cell // the part's top left, on the plane
	w, h   int       // the frame, before the map
}

func (s splitter) image(v view, c grid.Cell) grid.Cell {
	return v.m.InFrame(s.game.Topology, c.Minus(v.corner), v.w, v.h)
}

// size is that of the frame after the map.
func (v view) size() (width, height int) {
	if v.m.Symmetry&grid.Transpose != 0 {
		return v.h, v.w
	}
	return v.w, v.h
}

// part finds the least key among the images of some cells: the width of the
// frame, a colon, and the cells as a packed lemma writes them.
func (s splitter) part(cells []grid.Cell, placements []Move) part {
	v := view{w: s.game.Board.Width, h: s.game.Board.Height}
	if !grid.FrameMatters(s.game) {
		v.corner, v.w, v.h = grid.Box(cells)
	}
	best, least := v, ""
	var image grid.Bitmap
	var digits []byte
	for _, v.m = range s.maps {
		image.Reset(v.size())
		for _, c := range cells {
			image.Set(s.image(v, c))
		}
		digits = emit.AppendCells(digits[:0], &image)
		if key := strconv.Itoa(image.Width) + ":" + string(digits); least == "" || key < least {
			best, least = v, key
		}
	}
	return part{least, len(cells), s.inOrder(best, placements)}
}

// inOrder sorts placements as their images would be numbered.
func (s splitter) inOrder(v view, placements []Move) []Move {
	if len(placements) == 0 {
		return nil
	}
	width, _ := v.size()
	images, starts := make([]int, 0, len(placements)*len(placements[0])), make([]int, len(placements)+1)
	order := make([]int, len(placements))
	for i, p := range placements {
		for _, c := range p {
			c = s.image(v, c)
			images = append(images, c.Y*width+c.X)
		}
		slices.Sort(images[starts[i]:])
		order[i], starts[i+1] = i, len(images)
	}
	slices.SortFunc(order, func(i, j int) int {
		return slices.Compare(images[starts[i]:starts[i+1]], images[starts[j]:starts[j+1]])
	})
	sorted := make([]Move, len(placements))
	for i, j := range order {
		sorted[i] = placements[j]
	}
	return sorted
}

// joined returns parts as one, for lemmas on whole positions.
func joined(parts []part) part {
	var whole part
	keys := make([]string, len(parts))
	for i, p := range parts {
		keys[i] = p.key
		whole.cells += p.cells
		whole.placements = append(whole.placements, p.placements...)
	}
	whole.key = strings.Join(keys, "+")
	return whole
}

// number returns the place of a move among the part's placements, or -1.
func (p part) number(m Move) int {
	return slices.IndexFunc(p.placements, func(q Move) bool { return slices.Equal(q, m) })
}
