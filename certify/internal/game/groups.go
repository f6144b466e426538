package game

import (
	"math/bits"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
	"github.com/cramcert/cramcert/internal/arena"
)

// groups let a move in a long frame be taken in far fewer steps than there are
// placements. A group is what conflicts join within one aligned block of bits. A move
// breaks only the groups near it, and any other counts as a single placement.
type groups struct {
	frame *frame
	// By block size and placement: its group.
	of        [len(blockSizes)][]int32
	members   []uint64 // within their word
	near      []uint64 // a row of the frame for each group
	summaries []kernel.Summary

	rest, open []uint64
}

var blockSizes = [...]int{64, 16, 4}

// find forms the groups of a position.
func (g *groups) find(f *frame, p position) {
	g.frame, g.members, g.near, g.summaries = f, g.members[:0], g.near[:0], g.summaries[:0]
	for level, size := range blockSizes {
		g.of[level] = resize(g.of[level], 64*f.width)
		for w, word := range p.words {
			for word != 0 {
				first := bits.TrailingZeros64(word)
				block := word & (^uint64(0) >> (64 - size) << (first / size * size))
				word &^= g.form(g.of[level], w, block)
			}
		}
	}
}

// form makes a group of all that is joined to the lowest of some bits of a word, and returns its bits.
func (g *groups) form(of []int32, w int, block uint64) (members uint64) {
	f, at := g.frame, len(g.near)
	g.near = append(g.near, make([]uint64, f.width)...)
	near, summary := arena.Set(g.near[at:]), kernel.Summary{}
	for open := block & -block; open != 0; open = near[w] & block &^ members {
		i := 64*w + bits.TrailingZeros64(open)
		members |= open & -open
		of[i] = int32(len(g.members))
		near.AddAll(f.row(i))
		if plane := f.board.plane; plane != nil {
			summary.Add(&plane.summaries[f.ids[i]])
		}
	}
	g.members, g.summaries = append(g.members, members), append(g.summaries, summary)
	return members
}

// largest returns the largest group of a placement that lies within some bits of its word, or -1.
func (g *groups) largest(i int, within uint64) int {
	for level := range g.of {
		if group := g.of[level][i]; g.members[group]&^within == 0 {
			return int(group)
		}
	}
	return -1
}

// split lists the regions that are left of p without some placements.
func (g *groups) split(p position, taken []uint64, move int, lv *level) {
	width := g.frame.width
	g.rest, g.open = resize(g.rest, width), zeroed(g.open, width)
	rest, open := g.rest, g.open[:len(g.rest)]
	for w, word := range taken {
		rest[w] = p.words[w] &^ word
	}
	for first := 0; first < width; {
		if rest[first] == 0 {
			first++
			continue
		}
		at := len(lv.arena)
		lv.arena = append(lv.arena, rest...)
		open[first] = rest[first] & -rest[first]
		// The latest placement tends to reach furthest.
		for w, left := first, uint64(1); w >= first && left != 0; {
			if open[w] == 0 {
				w--
				continue
			}
			bit := bits.Len64(open[w]) - 1
			done, near := uint64(1)<<bit, g.frame.row(64*w+bit)
			if group := g.largest(64*w+bit, p.words[w]&^taken[w]); group >= 0 {
				done, near = g.members[group], g.near[group*width:]
			}
			left = 0
			for v, word := range near[:len(rest)] {
				open[v] |= word & rest[v]
				rest[v] &^= word
				left |= rest[v]
			}
			open[w] &^= done
			w = width - 1
		}
		for w, word := range rest {
			lv.arena[at+w] &^= word
		}
		lv.owners, lv.bits = append(lv.owners, int32(move)), append(lv.bits, uint64(at))
	}
}

// summary returns that of a region on the plane.
func (g *groups) summary(region []uint64) (total kernel.Summary) {
	for w, word := range region {
		for word != 0 {
			i := 64*w + bits.TrailingZeros64(word)
			if group := g.largest(i, word); group >= 0 {
				total.Add(&g.summaries[group])
				word &^= g.members[group]
			} else {
				total.Add(&g.frame.board.plane.summaries[g.frame.ids[i]])
				word &= word - 1
			}
		}
	}
	return total
}
