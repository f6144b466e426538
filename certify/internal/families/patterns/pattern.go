// Package patterns proves outcomes and nimbers for rectangles of every size, by the
// rule patterns of docs/format.md, whose words it uses.
//
// It never searches blindly. The ordinary search says which reply wins in a small
// member of a pattern, and that reply is then proved for all members, or for as
// many as it can be; the others become a case of their own.
package patterns

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid/corners"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
)

type (
	pattern = rule.Pattern
	gaps    = rule.Gaps
)

// A region is one that needs a lemma.
type region struct {
	rule.Region
	key    uint64 // a hash of all but the sizes of the gaps
	lemma  *lemma // one that covers it, if that is known
	nimber int    // that it is thought to have
}

// regionsOf empties a pattern. It returns the regions that need a lemma, in the given
// storage, and the nimber of the others.
func regionsOf(p *pattern, storage []region) (list []region, nimber int) {
	list = storage[:0]
	p.Split(func(small bool) *rule.Region {
		if small {
			nimber ^= 1
			return nil
		}
		list = slices.Grow(list, 1)[:len(list)+1]
		return &list[len(list)-1].Region
	})
	for i := range list {
		list[i].key, list[i].lemma = hash(&list[i].Pattern), nil
	}
	return list, nimber
}

// liveGaps yields the axis and the number of each gap that may have live corners. The
// size of any other makes no member's game differ.
func liveGaps(p *pattern) iter.Seq2[int, int] {
	return func(yield func(axis, i int) bool) {
		var before [2]uint64 // the columns and rows that such a corner follows
		for y, row := range p.Points() {
			before[0] |= row & (row >> 1)
			if y > 0 && row&p.Rows[y-1] != 0 {
				before[1] |= 1 << (y - 1)
			}
		}
		for axis := range 2 {
			for live := rule.Fold(before[axis], p.Marks[axis]); live != 0; live &= live - 1 {
				if !yield(axis, bits.TrailingZeros64(live)) {
					return
				}
			}
		}
	}
}

// memberOf returns the member whose gaps have the least sizes of g, with its rows in
// the given storage. It fails if that has too many columns or rows.
func memberOf(p *pattern, g *gaps, rows *[corners.Most]uint64) (game.Position, bool) {
	var at [2][corners.Most]int
	var piece [2]int
	for axis := range 2 {
		m := p.Marks[axis]
		for i := range m {
			piece[axis] += 1 + g[axis][i].Least()
		}
		for i, mark := 1, 0; i < p.Size[axis]; i++ {
			at[axis][i] = at[axis][i-1] + 1 + g[axis][mark].Least()
			if mark++; mark == m {
				mark = 0
			}
		}
		if at[axis][p.Size[axis]-1] >= corners.Most {
			return game.Position{}, false
		}
	}
	for y, row := range p.Points() {
		var wide uint64
		for firsts, lasts := corners.Ends(row); firsts != 0; firsts, lasts = firsts&(firsts-1), lasts&(lasts-1) {
			wide |= corners.Run(at[0][bits.TrailingZeros64(firsts)], at[0][bits.TrailingZeros64(lasts)])
		}
		rows[at[1][y]] = wide
		if y > 0 {
			for between := at[1][y-1] + 1; between < at[1][y]; between++ {
				rows[between] = wide & rows[at[1][y-1]]
			}
		}
	}
	return game.Position{Width: piece[0], Height: piece[1], Rows: rows[:at[1][p.Size[1]-1]+1]}, true
}

// widened returns gaps that cover those of p, and that more patterns share. A gap that is
// empty stays so, and no other says more than that it has so many residues.
func widened(p *pattern, most int) (g gaps) {
	for axis, m := range p.Marks {
		for i := range m {
			g[axis][i] = rule.AnySize
		}
	}
	for axis, i := range liveGaps(p) {
		if g[axis][i] = p.Gaps[axis][i]; g[axis][i] != rule.Exactly(0) && g[axis][i].Least() >= most {
			g[axis][i] = rule.AtLeast(most)
		}
	}
	return g
}

// hash is the same for patterns that differ only in the sizes of their gaps.
func hash(p *pattern) uint64 {
	return arena.Mix(arena.Set(p.Points()).Hash(), uint64(p.Marks[0]<<8|p.Marks[1]))
}
