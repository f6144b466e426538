package shared

import (
	"errors"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
)

var errCollision = errors.New("two positions of the search had one hash; please report this")

// writer follows the winner's strategy, and writes the lemmas that it meets.
type writer struct {
	*search
	board   *strategy.Board
	met     map[uint64]bool // the hashes of positions that have a lemma
	written map[string]bool // the keys of those lemmas, which match more but take longer
	blocks  emit.Blocks
	memory  int64 // that is left
}

func newWriter(s *search, memory int64) *writer {
	return &writer{search: s, board: strategy.NewBoard(s.Layout), met: map[uint64]bool{}, written: map[string]bool{}, memory: memory}
}

// reply returns a placement that leads from a level's position to a nimber, and writes the lemma on that. It is -1 if there is no move.
func (w *writer) reply(depth, nimber int) int32 {
	lv := w.levels[depth]
	if !w.list(lv, nimber == 0 && !w.Misere) {
		w.arrange(lv)
	}
	if len(lv.moves) == 0 && w.Misere {
		return -1
	}
	move := w.winning(depth, nimber)
	if move < 0 {
		mistake.Check(errCollision)
	}
	w.play(depth, move)
	w.lemma(depth+1, nimber)
	w.undo(depth, move)
	return lv.placements[move]
}

// isNew returns a level's position, and reports whether no lemma matches it yet.
func (w *writer) isNew(lv *level) (at strategy.Position, isNew bool) {
	hash := w.hash(lv, 0)
	if w.met[hash] {
		return at, false
	}
	if at = (strategy.Position{Live: slices.Clone(w.members), Used: w.used}); w.supports != nil {
		at.Free = w.free
	}
	key := w.board.Whole(at).Key
	isNew, w.met[hash] = !w.written[key], true
	w.written[key], w.memory = true, w.memory-int64(100+len(key))
	return at, isNew
}

// lemma writes that a level's position has a nimber, unless that is written.
func (w *writer) lemma(depth, nimber int) {
	lv := w.levels[depth]
	at, isNew := w.isNew(lv)
	if !isNew {
		return
	}
	drawing, placements := w.draw(at)
	number := func(p int32) int32 {
		i, _ := slices.BinarySearch(placements, p)
		return int32(i + 1)
	}
	numbers := seq.Map(w.used, func(used int) int32 { return int32(used) })
	for k := range nimber {
		numbers = append(numbers, number(w.reply(depth, k)))
	}
	w.list(lv, false)
	w.arrange(lv)
	replies := map[int32]int32{} // by placement, or -1
	for _, move := range lv.moves {
		p := lv.placements[move&indexMask]
		if _, answered := replies[p]; answered {
			continue
		}
		w.play(depth, move&indexMask)
		reply := w.answer(depth+1, nimber)
		w.undo(depth, move&indexMask)
		if _, answered := replies[reply]; !answered && w.supports == nil { // the two moves commute, so each answers the other
			replies[reply] = p
		}
		replies[p] = reply
	}
	for _, p := range w.board.MovesAt(at) {
		if numbers = append(numbers, 0); replies[p] >= 0 {
			numbers[len(numbers)-1] = number(replies[p])
		}
	}
	line := emit.AppendLemma(nil, nimber, &drawing, numbers)
	if w.blocks.Add(line); w.memory < 0 {
		mistake.Check(&work.UndecidedError{Cause: work.ErrMemory, Known: w.known})
	}
	w.memory -= int64(len(line))
}

// answer is reply, but is also -1 where the position has a lower nimber.
func (w *writer) answer(depth, nimber int) int32 {
	if k := w.lower(depth, nimber); k >= 0 {
		w.lemma(depth, k)
		return -1
	}
	return w.reply(depth, nimber)
}

// draw returns the cells of a position that matter, and all placements among them.
func (w *writer) draw(at strategy.Position) (drawing grid.Bitmap, placements []int32) {
	items := w.Taken(at.Live...)
	if at.Free != nil {
		items = at.Free
	}
	cells, corner, width, height := w.CellsOf(items), grid.Cell{}, w.Game.Board.Width, w.Game.Board.Height
	if !grid.FrameMatters(w.Game) {
		if width, height = 1, 1; cells != nil {
			corner, width, height = grid.Box(cells)
		}
	}
	drawing.Draw(cells, corner, width, height)
	return drawing, within(w.Arena, items)
}

// within lists the placements that take only some items, rising. They are in the order of their first items.
func within(a *arena.Arena, items arena.Set) (placements []int32) {
	for _, item := range items.List() {
		for _, p := range a.Taking(int(item)) {
			if a.Takes[p][0] == item && items.HasAll(a.Takes[p]) {
				placements = append(placements, p)
			}
		}
	}
	return placements
}
