package game

import (
	"math/bits"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// board is what all frames of one search share.
type board struct {
	layout    *grid.Layout
	narrow    *narrow      // nil unless the piece is a free domino on the plane
	allNarrow bool         // every region fits it
	broad     *broad       // nil unless every region fits that instead
	plane     *planeHasher // nil on a glued board
	glued     *gluedHasher // nil on the plane
	path      *kernel.Path
	root      frame
	crowding  int32 // a seventh of the most conflicts of a placement, so 1 for dominoes
}

func newBoard(l *grid.Layout, path *kernel.Path) *board {
	b := &board{layout: l, path: path}
	if !grid.Glued(l.Game) && len(l.Orientations) == 2 && l.Least == 2 && l.Most == 2 {
		short, long := 0, 0
		for _, region := range l.Regions(l.All()) {
			_, width, height := l.Box(region)
			short, long = max(short, min(width, height)), max(long, width, height)
		}
		b.narrow = newNarrow(short, long)
		if b.allNarrow = b.narrow.fits(short, long); !b.allNarrow && !l.Misere {
			b.broad = newBroad(b.narrow, short, long)
		}
	}
	if grid.Glued(l.Game) {
		b.glued = newGluedHasher(l)
	} else {
		b.plane = newPlaneHasher(l)
	}
	count := len(l.Placements)
	b.root = frame{board: b, ids: l.All(), width: max(1, wordsFor(count))}
	b.root.conflicts = make([]uint64, count*b.root.width)
	for i := range count {
		conflicts := l.Conflicts(i)
		arena.Set(b.root.conflicts[i*b.root.width:]).Add(conflicts...)
		b.crowding = max(b.crowding, 1, int32(len(conflicts)/7))
	}
	b.root.tabulate()
	return b
}

func (b *board) kind() Kind {
	switch {
	case b.narrow != nil:
		return Dominoes
	case len(b.layout.Orientations) == 1:
		return Blocks
	}
	return Others
}

// centre returns twice the point between the first and the last cell of a placement.
func (b *board) centre(id int32) grid.Cell {
	cells := b.layout.Placements[id]
	return cells[0].Plus(cells[len(cells)-1])
}

// widePart gives a region of dominoes about the size that it would have if it were
// narrow, twice its cells, so that one order serves both.
func (b *board) widePart(t kernel.Token, placements int) part {
	p := widePart(t, placements)
	if b.narrow != nil {
		p.hash, p.size = kernel.NoKey(p.hash), int32(placements*3/2)
	}
	return p
}

const sizePerPlacement = 4

func widePart(t kernel.Token, placements int) part {
	return part{hash: t.Hash, check: checkOf(t.More>>24, placements), size: sizePerPlacement * int32(placements)}
}

// narrowCells returns the cells of a position of a frame in the narrow space, if they fit.
// Its extent is of twice the centres of its dominoes.
func (f *frame) narrowCells(p position, e *kernel.Extent) (cells uint64, ok bool) {
	b := f.board
	left, top := int(kernel.Far-e[2]-1)/2, int(kernel.Far-e[3]-1)/2
	width, height := int(e[0]/2)-left+1, int(e[1]/2)-top+1
	if b.narrow == nil || !b.narrow.fits(width, height) {
		return 0, false
	}
	stepX, stepY := b.narrow.steps(width, height)
	add := func(ids []int32, word uint64) {
		for ; word != 0; word &= word - 1 {
			centre := &b.plane.summaries[ids[bits.TrailingZeros64(word)]].Extent
			x, y := int(centre[0])-2*left, int(centre[1])-2*top
			cells |= 1<<(((x-1)>>1*stepX+(y-1)>>1*stepY)&63) | 1<<((x>>1*stepX+y>>1*stepY)&63)
		}
	}
	add(f.ids, p.bits)
	for w, word := range p.words {
		add(f.ids[min(64*w, len(f.ids)):], word)
	}
	return cells, true
}
