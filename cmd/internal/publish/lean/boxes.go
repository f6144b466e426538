package lean

// This file holds patterns as Cram/Patterns does: their points as maximal boxes.

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// A box has, on each axis, its first and its last column or row.
type box [2][2]int

func (b box) within(d box) bool {
	return d[0][0] <= b[0][0] && b[0][1] <= d[0][1] && d[1][0] <= b[1][0] && b[1][1] <= d[1][1]
}

// near reports whether two boxes have points that are at most a reach apart on both axes.
func (b box) near(d box, reach [2]int) bool {
	return b[0][0] <= d[0][1]+reach[0] && d[0][0] <= b[0][1]+reach[0] && b[1][0] <= d[1][1]+reach[1] && d[1][0] <= b[1][1]+reach[1]
}

// run returns the bits from one end to the other.
func run(ends [2]int) uint64 { return 2<<ends[1] - 1<<ends[0] }

// A pattern is never changed, so that copies can share its slices.
type pattern struct {
	gaps  [2][]schema.Gap
	size  [2]int
	boxes []box
}

// patternOf takes a shape of at most 64 columns, as the verifier does.
func patternOf(across, down []schema.Gap, points schema.Shape) pattern {
	p := pattern{gaps: [2][]schema.Gap{slices.Clone(across), slices.Clone(down)}, size: [2]int{points.Width, points.Height}}
	rows := make([]uint64, points.Height+2) // with an empty one at each end
	for _, c := range grid.Cells(points) {
		rows[c.Y+1] |= 1 << c.X
	}
	for top := range points.Height {
		shared := ^uint64(0)
		for bottom := top; bottom < points.Height && shared != 0; bottom++ {
			shared &= rows[bottom+1]
			for rest := shared; rest != 0; {
				left := bits.TrailingZeros64(rest)
				ends := [2]int{left, left + bits.TrailingZeros64(^(rest >> left)) - 1}
				if run(ends)&^rows[top] != 0 && run(ends)&^rows[bottom+2] != 0 {
					p.boxes = append(p.boxes, box{ends, {top, bottom}})
				}
				rest &^= run(ends)
			}
		}
	}
	return p
}

// moves lists the places of the moves on one axis.
func (p pattern) moves(axis int) (places []schema.Place) {
	for i := range p.size[axis] {
		places = append(places, schema.Place{Point: i})
		g := p.gaps[axis][i%len(p.gaps[axis])]
		for j := 1; j <= max(g.Least, bit(g.Open)) && i+1 < p.size[axis]; j++ {
			places = append(places, schema.Place{Point: i, Offset: j})
		}
	}
	return places
}

// mark makes a place a column or a row, and returns which. Unless it is sure, it is
// read as the rest whenever it can be.
func (p pattern) mark(axis int, at schema.Place, sure bool) (pattern, int) {
	if at.Offset == 0 {
		return p, at.Point
	}
	column, j, m := at.Point-bit(at.Offset < 0), max(at.Offset, -at.Offset), len(p.gaps[axis])
	g := column % m
	old := p.gaps[axis][g]
	before, after := schema.Gap{Least: j - 1}, schema.Gap{Least: max(0, old.Least-j), Open: old.Open}
	if at.Offset < 0 {
		before, after = after, before
	} else if !sure && j >= old.Least {
		before.Open = old.Open
	}
	lift := func(i int) int { return i + i/m + bit(i%m > g) }
	p.gaps[axis] = slices.Concat(p.gaps[axis][:g], []schema.Gap{before, after}, p.gaps[axis][g+1:])
	p.size[axis], p.boxes = lift(p.size[axis]-1)+1, slices.Clone(p.boxes)
	for i, b := range p.boxes {
		p.boxes[i][axis] = [2]int{lift(b[axis][0]), lift(b[axis][1])}
	}
	return p, lift(column) + 1
}

// play returns the pattern after a pair of places, if that can be played.
func (p pattern) play(c schema.Corner, sure bool) (pattern, bool) {
	var around box
	for axis, at := range []schema.Place{c.X, c.Y} {
		around[axis] = [2]int{at.Point - bit(at.Offset < 0), at.Point + bit(at.Offset > 0)}
	}
	if !slices.ContainsFunc(p.boxes, around.within) {
		return p, false
	}
	p, x := p.mark(0, c.X, sure)
	p, y := p.mark(1, c.Y, sure)
	m, n := len(p.gaps[0]), len(p.gaps[1])
	return p.cut(box{{x - m, x + m}, {y - n, y + n}}), true
}

// cut removes the inside of a hole, whose edges stay.
func (p pattern) cut(hole box) pattern {
	left := make([]box, 0, len(p.boxes)+4)
	add := func(b box) {
		if !slices.ContainsFunc(left, b.within) {
			left = append(slices.DeleteFunc(left, func(d box) bool { return d.within(b) }), b)
		}
	}
	for _, b := range p.boxes {
		if !b.near(hole, [2]int{-1, -1}) {
			add(b)
			continue
		}
		for axis := range 2 {
			before, after := b, b
			before[axis][1], after[axis][0] = hole[axis][0], hole[axis][1]
			for _, part := range []box{before, after} {
				if part[axis][0] <= part[axis][1] {
					add(part)
				}
			}
		}
	}
	p.boxes = left
	return p
}

// with returns the pattern with one gap replaced.
func (p pattern) with(axis, gap int, g schema.Gap) pattern {
	p.gaps[axis] = slices.Clone(p.gaps[axis])
	p.gaps[axis][gap] = g
	return p
}

func (p pattern) reach(axis int) int {
	if len(p.gaps[axis]) == 1 {
		return bit(p.gaps[axis][0] != schema.Gap{})
	}
	return len(p.gaps[axis]) - 1
}

// regions groups the boxes, of which none may span two regions.
func (p pattern) regions() (regions [][]box) {
	reach := [2]int{p.reach(0), p.reach(1)}
	for boxes := slices.Clone(p.boxes); len(boxes) > 0; {
		found := 1
		for next := 0; next < found; next++ {
			for i := found; i < len(boxes); i++ {
				if boxes[next].near(boxes[i], reach) {
					boxes[found], boxes[i] = boxes[i], boxes[found]
					found++
				}
			}
		}
		regions, boxes = append(regions, boxes[:found]), boxes[found:]
	}
	return regions
}

func frameOf(boxes []box) box {
	frame := boxes[0]
	for _, b := range boxes {
		for axis := range 2 {
			frame[axis] = [2]int{min(frame[axis][0], b[axis][0]), max(frame[axis][1], b[axis][1])}
		}
	}
	return frame
}

// forget makes a pattern of a region, whose boxes it changes. It also returns the
// columns and the rows at which the marks that stay first lie.
func (p pattern) forget(region []box) (r pattern, kept [2][]int) {
	frame := frameOf(region)
	var lines [2][65]uint64 // the points of each column, and of each row
	for _, b := range region {
		for axis := range 2 {
			for i := b[axis][0]; i <= b[axis][1]; i++ {
				lines[axis][i] |= run(b[1-axis])
			}
		}
	}
	r.boxes = region
	for axis, ends := range frame {
		m, line := len(p.gaps[axis]), &lines[axis]
		var place [64]int // of each mark that stays
		r.gaps[axis], kept[axis] = make([]schema.Gap, 0, m), make([]int, 0, m)
		for first := ends[0]; first < ends[0]+m; first++ {
			g, count := p.gaps[axis][first%m], len(kept[axis])
			stays := count == 0
			for i := first; i <= ends[1] && !stays; i += m {
				stays = line[i] != line[i-first+kept[axis][count-1]]&line[i+1]
			}
			if stays {
				place[first-ends[0]], r.gaps[axis], kept[axis] = count, append(r.gaps[axis], g), append(kept[axis], first)
			} else {
				last := &r.gaps[axis][count-1]
				*last = schema.Gap{Least: last.Least + 1 + g.Least, Open: last.Open || g.Open}
			}
		}
		for i, b := range region {
			for side, at := range b[axis] {
				region[i][axis][side] = (at-ends[0])/m*len(kept[axis]) + place[(at-ends[0])%m]
			}
		}
	}
	return r, kept
}

// image exchanges the axes if bit 2 is set, and then mirrors each axis whose bit is.
func (p pattern) image(symmetry int) pattern {
	p.boxes = slices.Clone(p.boxes)
	if symmetry&4 != 0 {
		p.gaps, p.size = [2][]schema.Gap{p.gaps[1], p.gaps[0]}, [2]int{p.size[1], p.size[0]}
		for i, b := range p.boxes {
			p.boxes[i] = box{b[1], b[0]}
		}
	}
	for axis, n := range p.size {
		if symmetry>>axis&1 == 0 {
			continue
		}
		old, m := p.gaps[axis], len(p.gaps[axis])
		p.gaps[axis] = make([]schema.Gap, m)
		for i := range m {
			p.gaps[axis][i] = old[(n-2-i+2*m)%m]
		}
		for i, b := range p.boxes {
			p.boxes[i][axis] = [2]int{n - 1 - b[axis][1], n - 1 - b[axis][0]}
		}
	}
	return p
}

// key is equal for patterns that differ only in the sizes of their gaps.
func (p pattern) key() string {
	words := make([]uint32, len(p.boxes))
	for i, b := range p.boxes {
		words[i] = uint32(b[0][0]<<24 | b[0][1]<<16 | b[1][0]<<8 | b[1][1])
	}
	slices.Sort(words)
	key := append(make([]byte, 0, 2+4*len(words)), byte(len(p.gaps[0])), byte(len(p.gaps[1])))
	for _, word := range words {
		key = binary.BigEndian.AppendUint32(key, word)
	}
	return string(key)
}

// covers reports whether each gap of one list allows every size that the same gap of another does.
func covers(gaps, others []schema.Gap) bool {
	return slices.EqualFunc(gaps, others, func(g, h schema.Gap) bool { return g == h || g.Open && g.Least <= h.Least })
}
