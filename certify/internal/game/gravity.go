package game

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// well is the space of a game with gravity. A position is the set of free
// cells, in words as a grid.Bitmap has them.
type well struct {
	layout   *grid.Layout
	falls    []fall
	tokens   []kernel.Token // by cell
	mirrored []int          // by cell: its mirror image, or itself if that is another game
}

// A fall is what it takes for a placement to be a move.
type fall struct {
	cells []int
	path  []int // these must be free
	below []int // one of these must not be; nil if the placement is on the floor
}

func newWell(l *grid.Layout) *well {
	board := l.Game.Board
	count := board.Width * board.Height
	w := &well{layout: l, tokens: tokens(count), mirrored: make([]int, count)}
	alike := grid.Alike(l.Game)
	mirror := alike[len(alike)-1] // the identity, if there is no other
	for i := range w.mirrored {
		w.mirrored[i] = l.Index(mirror.Apply(l.Game, grid.Cell{X: i % board.Width, Y: i / board.Width}))
	}
	for _, cells := range l.Placements {
		var f fall
		for _, c := range cells {
			f.cells = append(f.cells, l.Index(c))
			f.below = append(f.below, l.Index(c)+board.Width)
			for i := l.Index(c); i >= 0; i -= board.Width {
				f.path = append(f.path, i)
			}
		}
		if slices.Max(f.below) >= count {
			f.below = nil
		}
		slices.Sort(f.path)
		f.path = slices.Compact(f.path)
		slices.Reverse(f.path)
		w.falls = append(w.falls, f)
	}
	return w
}

func allFree(words []uint64, cells []int) bool {
	for _, c := range cells {
		if words[c>>6]>>(c&63)&1 == 0 {
			return false
		}
	}
	return true
}

func (f *fall) isMove(words []uint64) bool {
	return allFree(words, f.path) && (f.below == nil || !allFree(words, f.below))
}

// start lists a position, as if one move had left it.
func (w *well) start(free schema.Shape, lv *level) {
	var b grid.Bitmap
	b.Draw(grid.Cells(free), grid.Cell{}, free.Width, free.Height)
	lv.reset(position{space: w, words: b.Words})
	w.add(lv, 0, nil)
}

// add lists the position that is left when some cells are filled. Under misere
// play a finished game is left as no part at all.
func (w *well) add(lv *level, move int32, filled []int) {
	at := len(lv.arena)
	lv.arena = append(lv.arena, lv.of.words...)
	words := lv.arena[at:]
	for _, c := range filled {
		words[c>>6] &^= 1 << (c & 63)
	}
	var plain, image kernel.Token
	size := 1
	for i, word := range words {
		for ; word != 0; word &= word - 1 {
			c := 64*i + bits.TrailingZeros64(word)
			t, m := w.tokens[c], w.tokens[w.mirrored[c]]
			plain, image = kernel.Token{Hash: plain.Hash + t.Hash, More: plain.More + t.More}, kernel.Token{Hash: image.Hash + m.Hash, More: image.More + m.More}
			size++
		}
	}
	if image.Hash < plain.Hash {
		plain = image
	}
	reach := w.reachable(words)
	if !w.layout.Game.Misere || slices.ContainsFunc(w.falls, func(f fall) bool { return f.isMove(words) }) {
		lv.add(len(lv.moves), part{hash: mix(plain.Hash), bits: uint64(at), check: checkOf(plain.More, size), size: 1 + 8*reach})
	}
	lv.moves = append(lv.moves, move)
}

// reachable counts the free cells that have only free cells above them.
func (w *well) reachable(words []uint64) (count int32) {
	board := w.layout.Game.Board
	for x := range board.Width {
		for c := x; c < len(w.tokens) && words[c>>6]>>(c&63)&1 != 0; c += board.Width {
			count++
		}
	}
	return count
}

func (w *well) expand(p position, lv *level) {
	lv.reset(p)
	for i := range w.falls {
		if w.falls[i].isMove(p.words) && !lv.halted.Load() {
			w.add(lv, int32(i), w.falls[i].cells)
		}
	}
}

func (w *well) enter(p position, _ *level) position { return p }

func (w *well) detach(p position) position {
	return position{space: w, words: slices.Clone(p.words)}
}

func (w *well) rate(lv *level) { lv.ranks = append(lv.ranks, make([]int32, len(lv.moves))...) }

func (w *well) placements(p position, ids []int32) []int32 {
	for i := range w.falls {
		if allFree(p.words, w.falls[i].cells) {
			ids = append(ids, int32(i))
		}
	}
	return ids
}

func (w *well) draw(p position, d *drawing) {
	board := w.layout.Game.Board
	d.Width, d.Height, d.Words = board.Width, board.Height, append(d.Words[:0], p.words...)
}
