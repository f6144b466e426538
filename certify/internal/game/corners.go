package game

import (
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/grid/corners"
)

// A cornerFrame is the space of a rectangle that is never turned. A position has a word
// for each row of corners, and move 64y + x is the corner (x, y).
//
// Columns that are near the same columns are twins, and so are rows. Corners in twin
// columns and twin rows are the same move, so they are merged. What is left does
// not depend on the size of the piece, and one table serves all sizes. No rule
// lets a proof do that, so such a frame gives values and never lemmas.
type cornerFrame struct {
	across, down corners.Axis
	rows         [corners.Most]uint64
	memo         [2]twinMemo
}

// twins are the classes of the coordinates that a region uses on one axis.
type twins struct {
	used   uint64
	firsts uint64 // of each class
	count  int
	shape  [2]uint64 // a hash of which classes are near each other, forwards and backwards
}

// A twinMemo remembers twins, as most moves of a position leave the same few sets of columns.
type twinMemo [32]twins

func (m *twinMemo) of(a *corners.Axis, used uint64) twins {
	t := &m[used*kernel.Scramble>>59]
	if t.used != used {
		*t = twinsOf(a, used)
	}
	return *t
}

func twinsOf(a *corners.Axis, used uint64) (t twins) {
	t.used = used
	var last uint64
	for rest := used; rest != 0; rest &= rest - 1 {
		if near := a[bits.TrailingZeros64(rest)&63] & used; near != last {
			t.firsts, last = t.firsts|rest&-rest, near
		}
	}
	t.count = bits.OnesCount64(t.firsts)
	for i, rest := 0, t.firsts; rest != 0; i, rest = i+1, rest&(rest-1) {
		near := a[bits.TrailingZeros64(rest)&63]
		t.shape[0] += gridKeys.reach[i&63] * uint64(bits.OnesCount64(near&rest))
		t.shape[1] += gridKeys.reach[(t.count-1-i)&63] * uint64(bits.OnesCount64(near&t.firsts&(rest^(rest-1))))
	}
	return t
}

// gridKeys are random numbers by class. The hash of an image adds up a[x] * b[y]
// over its corners, and the sums of a and of b up to each class make a run one step.
var gridKeys = func() (k struct {
	reach      [corners.Most]uint64
	a, b       [corners.Most]uint64
	aSum, bSum [2 * corners.Most]uint64
}) {
	for i := range corners.Most {
		k.reach[i], k.a[i], k.b[i] = mix(uint64(3*i)), mix(uint64(3*i+1)), mix(uint64(3*i+2))
		k.aSum[i+1], k.bSum[i+1] = k.aSum[i]+k.a[i], k.bSum[i]+k.b[i]
	}
	return k
}()

// merge writes the rows of a region with its twins merged, and returns the twins.
func (g *cornerFrame) merge(merged *[corners.Most]uint64, region []uint64) (x, y twins) {
	columns, rows := corners.Used(region)
	x, y = g.memo[0].of(&g.across, columns), g.memo[1].of(&g.down, rows)
	var union, last, squeezed uint64
	for class := y.count; rows != 0; {
		at := bits.Len64(rows) - 1
		rows &^= 1 << (at & 63)
		if union |= region[at]; y.firsts>>(at&63)&1 != 0 {
			if union != last {
				last, squeezed = union, corners.Squeeze(union, x.firsts)
			}
			class--
			merged[class&63], union = squeezed, 0
		}
	}
	return x, y
}

// part hashes the eight images of a region, and adds them up to undo any symmetry.
func (g *cornerFrame) part(region []uint64, merged *[corners.Most]uint64) part {
	x, y := g.merge(merged, region)
	var sums kernel.Lanes
	var last, a, aBack, b, bBack uint64
	count, keys := 0, &gridKeys
	for j, row := range merged[:y.count] {
		if row != last {
			last, a, aBack, b, bBack = row, 0, 0, 0, 0
			for firsts, lasts := corners.Ends(row); firsts != 0; firsts, lasts = firsts&(firsts-1), lasts&(lasts-1) {
				from, to := bits.TrailingZeros64(firsts), bits.TrailingZeros64(lasts)+1
				a, b = a+keys.aSum[to&127]-keys.aSum[from&127], b+keys.bSum[to&127]-keys.bSum[from&127]
				from, to = x.count-to, x.count-from
				aBack, bBack = aBack+keys.aSum[to&127]-keys.aSum[from&127], bBack+keys.bSum[to&127]-keys.bSum[from&127]
			}
		}
		count += bits.OnesCount64(row)
		back := (y.count - 1 - j) & 63
		sums[0], sums[1] = sums[0]+a*keys.b[j], sums[1]+aBack*keys.b[j]
		sums[2], sums[3] = sums[2]+a*keys.b[back], sums[3]+aBack*keys.b[back]
		sums[4], sums[5] = sums[4]+b*keys.a[j], sums[5]+bBack*keys.a[j]
		sums[6], sums[7] = sums[6]+b*keys.a[back], sums[7]+bBack*keys.a[back]
	}
	var t kernel.Token
	for i, sum := range sums {
		first, second := x.shape[i&1], y.shape[i>>1&1]
		if i >= 4 {
			first, second = second, first
		}
		t = t.With(sum + first + second*kernel.Scramble)
	}
	return widePart(t, count)
}

func (g *cornerFrame) enter(p position, lv *level) position {
	if lv.cornerFrame == nil {
		lv.cornerFrame = new(cornerFrame)
	}
	to := lv.cornerFrame
	clear(to.memo[:])
	x, y := g.merge(&to.rows, p.words)
	renumber := func(to, from *corners.Axis, firsts uint64) {
		for i, rest := 0, firsts; rest != 0; i, rest = i+1, rest&(rest-1) {
			to[i] = corners.Squeeze(from[bits.TrailingZeros64(rest)]&firsts, firsts)
		}
	}
	renumber(&to.across, &g.across, x.firsts)
	renumber(&to.down, &g.down, y.firsts)
	return position{space: to, words: to.rows[:y.count]}
}

func (g *cornerFrame) expand(p position, lv *level) {
	lv.reset(p)
	var rest, merged [corners.Most]uint64
	for y, row := range p.words {
		for ; row != 0; row &= row - 1 {
			x := bits.TrailingZeros64(row)
			corners.Remove(rest[:], p.words, &g.across, &g.down, x, y)
			g.split(rest[:len(p.words)], &merged, lv)
			lv.moves = append(lv.moves, int32(64*y+x))
		}
	}
}

// split lists the regions of rest as the parts of the next move, and empties it.
func (g *cornerFrame) split(rest []uint64, merged *[corners.Most]uint64, lv *level) {
	for _, used := corners.Used(rest); used != 0; {
		at := len(lv.arena)
		lv.arena = slices.Grow(lv.arena, len(rest))[:at+len(rest)]
		used = corners.Take(lv.arena[at:], rest, used, &g.across, &g.down)
		p := g.part(lv.arena[at:], merged)
		p.bits = uint64(at)
		lv.add(len(lv.moves), p)
	}
}

// rate prefers moves near the centre of gravity.
func (g *cornerFrame) rate(lv *level) {
	var sumX, sumY int32
	for _, move := range lv.moves {
		sumX, sumY = sumX+move%64, sumY+move/64
	}
	count := int32(len(lv.moves))
	for _, move := range lv.moves {
		dx, dy := 8*(move%64)-8*sumX/count, 8*(move/64)-8*sumY/count
		lv.ranks = append(lv.ranks, max(dx, -dx)+max(dy, -dy))
	}
}
