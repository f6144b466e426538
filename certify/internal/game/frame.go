package game

import (
	"math/bits"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// A frame is the space of any piece on any board. A position is a set of
// placements, one bit each. The search moves to a frame of only the live
// placements whenever that saves a word, so most work is on a single word.
type frame struct {
	board     *board
	serial    uint64  // tells apart the frames of one worker
	ids       []int32 // the placement of the board that each bit stands for, rising
	width     int     // words in a position
	conflicts []uint64
	tables    nibbleTables
	long      bool // it is taken by groups, and has no tables
}

func wordsFor(count int) int { return (count + 63) / 64 }

// all returns the position that has every placement of the frame.
func (f *frame) all(words []uint64) position {
	words = zeroed(words, f.width)
	for i := range f.ids {
		words[i/64] |= 1 << (i % 64)
	}
	if f.width == 1 {
		return position{space: f, bits: words[0]}
	}
	return position{space: f, words: words}
}

func (f *frame) placements(p position, ids []int32) []int32 {
	ids = appendBits(ids, p.bits, 0)
	for i, word := range p.words {
		ids = appendBits(ids, word, 64*i)
	}
	return ids
}

func appendBits(ids []int32, word uint64, offset int) []int32 {
	for ; word != 0; word &= word - 1 {
		ids = append(ids, int32(offset+bits.TrailingZeros64(word)))
	}
	return ids
}

// onBoard appends the placements of p, as the board numbers them.
func (f *frame) onBoard(p position, ids []int32) []int32 {
	for word := p.bits; word != 0; word &= word - 1 {
		ids = append(ids, f.ids[bits.TrailingZeros64(word)])
	}
	for i, word := range p.words {
		for ; word != 0; word &= word - 1 {
			ids = append(ids, f.ids[64*i+bits.TrailingZeros64(word)])
		}
	}
	return ids
}

// broadCells returns a region in the broad space.
func (f *frame) broadCells(p position) pair {
	var d drawing
	f.draw(p, &d)
	cells, _ := f.board.broad.drawn(&d)
	return cells
}

func (f *frame) enter(p position, lv *level) position {
	if b := f.board.broad; b != nil {
		cells := f.broadCells(p)
		return b.enter(position{space: b, words: []uint64{cells.low, cells.high}, whole: p.whole}, lv)
	}
	if f.board.narrow != nil {
		lv.members = f.onBoard(p, lv.members[:0])
		if cells, ok := f.narrowCells(p, &f.board.plane.total(lv.members, lv.scratch).Extent); ok {
			return position{space: f.board.narrow, bits: cells, whole: p.whole, fused: p.fused}
		}
	}
	if f.width == 1 {
		return p
	}
	lv.members = f.placements(p, lv.members[:0])
	width := wordsFor(len(lv.members))
	if width == f.width {
		return p
	}
	lv.scratch.memos.frames++
	g := &lv.frame
	g.serial = lv.scratch.memos.frames
	g.board, g.width, g.ids = f.board, width, f.onBoard(p, g.ids[:0])
	g.conflicts = zeroed(g.conflicts, width*(len(g.ids)+2))
	for i, old := range lv.members {
		row, at := g.conflicts[i*width:], 0
		for w, word := range f.conflicts[int(old)*f.width:][:f.width] {
			// What spills past the row's last word is 0, and lands in the spare row.
			packed := f.board.path.Pack(word, p.words[w])
			row[at/64] |= packed << (at % 64)
			row[at/64+1] |= packed >> (64 - at%64)
			at += bits.OnesCount64(p.words[w])
		}
	}
	g.tabulate()
	entered := g.all(g.conflicts[len(g.ids)*width:])
	entered.fused = p.fused
	return entered
}

func (f *frame) detach(p position) position {
	root := &f.board.root
	if root.width == 1 {
		return p
	}
	return position{space: root, words: arena.NewSet(len(root.ids), f.onBoard(p, nil)...), whole: p.whole}
}

func (f *frame) expand(p position, lv *level) {
	lv.reset(p)
	lv.moves = f.placements(p, lv.moves)
	f.splitAll(p, lv, func(move int32) []uint64 { return f.row(int(move)) })
}

// row returns what conflicts with a placement.
func (f *frame) row(i int) []uint64 { return f.conflicts[i*f.width:][:f.width] }

// split lists the regions of p, as if one move had left them.
func (f *frame) split(p position, lv *level) {
	lv.reset(p)
	lv.moves = append(lv.moves, 0)
	f.splitAll(p, lv, func(int32) []uint64 { return make([]uint64, f.width) })
}

// splitAll lists the regions that are left of p without what each move of lv takes.
func (f *frame) splitAll(p position, lv *level, taken func(move int32) []uint64) {
	if f.long {
		lv.scratch.groups.find(f, p)
	}
	if f.width == 1 {
		f.splitWords(p.bits, lv, taken)
	} else {
		for index, move := range lv.moves {
			switch {
			case !f.long:
				f.splitByTables(p, taken(move), index, lv)
			case !lv.halted.Load():
				lv.scratch.groups.split(p, taken(move), index, lv)
			}
		}
	}
	f.hashAll(lv)
}

// splitWords is splitAll in a frame of one word.
func (f *frame) splitWords(live uint64, lv *level, taken func(move int32) []uint64) {
	s := lv.scratch
	s.cuts.begin(lv)
	for index, move := range lv.moves {
		s.cuts.add(lv, index, live&^taken(move)[0])
	}
	for s.cuts.count > 0 {
		sets, regions := s.cuts.open()
		links, members := s.links[:0], uint64(0)
		for _, set := range sets {
			members |= set
		}
		for ; members != 0; members &= members - 1 {
			links = append(links, kernel.Link{Bit: members & -members, Near: f.conflicts[bits.TrailingZeros64(members)]})
		}
		s.path.Sweep(sets, regions, links)
		s.cuts.settle(lv)
		s.links = links
	}
}

// hashAll completes the parts of a level, which so far have only owners and bits.
func (f *frame) hashAll(lv *level) {
	count, b, s := len(lv.bits), f.board, lv.scratch
	lv.hashes, lv.checks, lv.sizes = resize(lv.hashes, count), resize(lv.checks, count), resize(lv.sizes, count)
	set := func(i int, p part) { lv.hashes[i], lv.checks[i], lv.sizes[i] = p.hash, p.check, p.size }
	if b.glued != nil || count == 0 {
		for i := 0; i < count && (f.width == 1 || !lv.halted.Load()); i++ {
			set(i, s.memos.of(f, lv.position(&part{bits: lv.bits[i]}), lv))
		}
		return
	}
	summaries := f.summaries(lv)
	s.tokens = resize(s.tokens, count)
	s.path.Finish(s.tokens, summaries, b.plane.downX, b.plane.downY)
	for i, at := range lv.bits {
		set(i, b.widePart(s.tokens[i], f.count(lv, at)))
		if b.broad != nil {
			set(i, b.broad.part(f.broadCells(lv.position(&part{bits: at}))))
		} else if b.narrow != nil {
			if cells, ok := f.narrowCells(lv.position(&part{bits: at}), &summaries[i].Extent); ok {
				set(i, b.narrow.part(cells))
			}
		}
	}
}

// count returns the number of placements of the part of a level that has some bits.
func (f *frame) count(lv *level, at uint64) int {
	if f.width == 1 {
		return bits.OnesCount64(at)
	}
	return arena.Set(lv.arena[at:][:f.width]).Len()
}

// summaries returns those of the parts of a level, on the plane.
func (f *frame) summaries(lv *level) []kernel.Summary {
	s := lv.scratch
	s.summaries = resize(s.summaries, len(lv.bits))
	switch {
	case f.long:
		for i, at := range lv.bits {
			s.summaries[i] = s.groups.summary(lv.arena[at:][:f.width])
		}
	case f.width == 1:
		s.path.Gather(s.summaries, lv.bits, f.tables.sums, f.tables.extents)
	default:
		s.path.Gather(s.summaries, lv.arena, f.tables.sums, f.tables.extents)
	}
	return s.summaries
}

func (f *frame) rate(lv *level) {
	lv.rateBy(func(move int32) grid.Cell { return f.board.centre(f.ids[move]) })
}

// rateBy prefers moves near the centre of gravity, given twice the centre of each.
func (lv *level) rateBy(centre func(move int32) grid.Cell) {
	var sumX, sumY int
	for _, move := range lv.moves {
		c := centre(move)
		sumX, sumY = sumX+4*c.X, sumY+4*c.Y
	}
	x, y := sumX/len(lv.moves), sumY/len(lv.moves)
	for _, move := range lv.moves {
		c := centre(move)
		lv.ranks = append(lv.ranks, int32(max(4*c.X-x, x-4*c.X)+max(4*c.Y-y, y-4*c.Y)))
	}
}

func (f *frame) draw(p position, d *drawing) {
	d.ids = f.onBoard(p, d.ids[:0])
	game := &f.board.layout.Game
	corner, width, height := grid.Cell{}, game.Board.Width, game.Board.Height
	if !grid.Glued(*game) {
		corner, width, height = f.board.layout.Box(d.ids)
	}
	d.Reset(width, height)
	for _, id := range d.ids {
		for _, c := range f.board.layout.Placements[id] {
			d.Set(c.Minus(corner))
		}
	}
}
