package replymap

import (
	"iter"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
)

// candidates yields maps worth trying, as the reply to each placement or -1.
func candidates(l *grid.Layout) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		for _, m := range symmetries(l) {
			if !yield(l.Permutation(m)) {
				return
			}
		}
		if grid.Glued(l.Game) {
			return
		}
		width, height := grid.Extent(l.Orientations[0])
		for _, step := range slices.Compact([]grid.Cell{{Y: height}, {X: width}, {Y: width}, {X: height}}) {
			if !yield(shift(l, step)) {
				return
			}
		}
	}
}

// symmetries lists maps that may be their own inverse, the half turn first. On the
// plane they keep the box round the placements, wherever that lies in the frame.
// On a glued board, shifts by none, one or half of a side stand for all.
func symmetries(l *grid.Layout) []grid.FrameMap {
	board := l.Game.Board
	maps := slices.DeleteFunc(grid.FrameMaps(l.Game), func(m grid.FrameMap) bool {
		return m.Shift.X > 1 && 2*m.Shift.X != board.Width || m.Shift.Y > 1 && 2*m.Shift.Y != board.Height
	})
	if !grid.Glued(l.Game) {
		maps = boxMaps(l)
	}
	const halfTurn = grid.FlipX | grid.FlipY
	slices.SortStableFunc(maps, func(a, b grid.FrameMap) int {
		return int(a.Symmetry^halfTurn) - int(b.Symmetry^halfTurn)
	})
	return maps
}

func boxMaps(l *grid.Layout) []grid.FrameMap {
	board := l.Game.Board
	low, width, height := l.Box(l.All())
	high := low.Plus(grid.Cell{X: width - 1, Y: height - 1})
	var maps []grid.FrameMap
	for _, s := range grid.Keeping(l.Orientations) {
		a, b := s.InFrame(low, board.Width, board.Height), s.InFrame(high, board.Width, board.Height)
		if s&grid.Transpose == 0 || width == height {
			maps = append(maps, grid.FrameMap{Symmetry: s, Shift: grid.Cell{X: low.X - min(a.X, b.X), Y: low.Y - min(a.Y, b.Y)}})
		}
	}
	return maps
}

// shift answers each move one step on, or one step back where that does not fit.
func shift(l *grid.Layout, step grid.Cell) []int32 {
	replies := slices.Repeat([]int32{-1}, len(l.Placements))
	for a, b := range l.Permutation(grid.FrameMap{Shift: step}) {
		if b >= 0 && replies[a] < 0 {
			replies[a], replies[b] = b, int32(a)
		}
	}
	return replies
}
