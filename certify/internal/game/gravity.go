package game

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// well is the space of a game with gravity. A position is the set of free
// cells, in words as a grid.Bitmap has them.
type well struct {
	layout   *grid.Layout
	supports []arena.Support
	tokens   []kernel.Token // by cell
	mirrored []int          // by cell: its mirror image, or itself if that is another game
}

func newWell(l *grid.Layout) *well {
	w := &well{layout: l, tokens: tokens(l.Items)}
	alike := grid.Alike(l.Game)
	mirror := alike[len(alike)-1] // the identity, if there is no other
	w.mirrored = seq.Map(seq.Count[int32](0, l.Items), func(item int32) int { return l.Index(mirror.Apply(l.Game, l.Cell(item))) })
	w.supports = seq.Map(seq.Count(0, l.Len()), l.Support)
	return w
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
func (w *well) add(lv *level, move int32, filled []int32) {
	at := len(lv.arena)
	lv.arena = append(lv.arena, lv.of.words...)
	words := arena.Set(lv.arena[at:])
	words.Remove(filled...)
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
	if !w.layout.Misere || slices.ContainsFunc(w.supports, func(s arena.Support) bool { return s.Holds(words) }) {
		lv.add(len(lv.moves), part{hash: mix(plain.Hash), bits: uint64(at), check: checkOf(plain.More, size), size: 1 + 8*w.reachable(words)})
	}
	lv.moves = append(lv.moves, move)
}

// reachable counts the free cells that have only free cells above them.
func (w *well) reachable(words arena.Set) (count int32) {
	board := w.layout.Game.Board
	for x := range board.Width {
		for c := x; c < len(w.tokens) && words.Has(int32(c)); c += board.Width {
			count++
		}
	}
	return count
}

func (w *well) expand(p position, lv *level) {
	lv.reset(p)
	for i, s := range w.supports {
		if s.Holds(p.words) && !lv.halted.Load() {
			w.add(lv, int32(i), w.layout.Takes[i])
		}
	}
}

func (w *well) enter(p position, _ *level) position { return p }

func (w *well) detach(p position) position {
	return position{space: w, words: slices.Clone(p.words)}
}

func (w *well) rate(lv *level) { lv.ranks = append(lv.ranks, make([]int32, len(lv.moves))...) }

func (w *well) placements(p position, ids []int32) []int32 {
	for i, items := range w.layout.Takes {
		if arena.Set(p.words).HasAll(items) {
			ids = append(ids, int32(i))
		}
	}
	return ids
}

func (w *well) draw(p position, d *drawing) {
	board := w.layout.Game.Board
	d.Width, d.Height, d.Words = board.Width, board.Height, append(d.Words[:0], p.words...)
}
