package game

import (
	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/arena"
)

// nibbleTables describe each subset of each four placements of a frame, so that a
// region can be taken four bits at a time.
type nibbleTables struct {
	sums    []kernel.Sums
	extents []kernel.Extents
	near    []kernel.Near

	none kernel.Summary // stands in on a glued board
	row  kernel.Lanes   // scratch
}

// longFrom is the ratio of a frame's placements to those that a move takes, from which
// a region has too many layers to spread through one at a time.
const longFrom = 24

// tabulate fills in the tables of a frame, unless it is long.
func (f *frame) tabulate() {
	conflicts := arena.Set(f.conflicts[:len(f.ids)*f.width]).Len()
	f.long = f.width > len(kernel.Lanes{}) || f.width > 1 && len(f.ids)*len(f.ids) >= longFrom*conflicts
	if f.long {
		return
	}
	t := &f.tables
	t.sums, t.extents, t.near = resize(t.sums, 16*f.width), resize(t.extents, 16*f.width), resize(t.near, 16*f.width)
	summary := &t.none
	for i, id := range f.ids {
		if f.board.plane != nil {
			summary = &f.board.plane.summaries[id]
		}
		t.row = kernel.Lanes{}
		copy(t.row[:], f.row(i))
		// The sets that have placement i last follow those that come before it.
		f.board.path.Extend(&t.sums[i/4], &t.extents[i/4], &t.near[i/4], 1<<(i%4), summary, &t.row)
	}
}

// splitByTables lists the regions that are left of p without some placements.
func (f *frame) splitByTables(p position, taken []uint64, move int, lv *level) {
	rest, start := &lv.scratch.left, &lv.scratch.start
	*rest = kernel.Lanes{}
	for w, word := range taken {
		rest[w] = p.words[w] &^ word
	}
	for w := 0; w < f.width; {
		if rest[w] == 0 {
			w++
			continue
		}
		at := len(lv.arena)
		lv.arena = append(lv.arena, rest[:f.width]...)
		*start = kernel.Lanes{}
		start[w] = rest[w] & -rest[w]
		f.board.path.Spread(rest, start, f.tables.near)
		for i, word := range rest[:f.width] {
			lv.arena[at+i] &^= word
		}
		lv.owners, lv.bits = append(lv.owners, int32(move)), append(lv.bits, uint64(at))
	}
}
