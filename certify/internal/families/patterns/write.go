package patterns

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

var errFalseLemma = errors.New("the search relied on a false lemma; if it was resumed, remove the checkpoint and start again")

// A draft is the answers of one lemma as packed numbers, and the lemmas that they
// are the first to need.
type draft struct {
	numbers []int
	needs   []*lemma
}

// add appends an answer that leaves some regions, each with its lemma.
func (d *draft) add(p *pattern, c candidate, regions []region) {
	number := func(axis int, at schema.Place) int {
		return at.Point + max(2*at.Offset-1, -2*at.Offset)*p.size[axis]
	}
	if c.none {
		d.numbers = append(d.numbers, 0)
	} else {
		d.numbers = append(d.numbers, number(0, c.reply.X)+2, number(1, c.reply.Y))
	}
	d.keep(regions)
}

func (d *draft) keep(regions []region) {
	for i := range regions {
		if l := regions[i].lemma; !l.kept.Swap(true) {
			d.needs = append(d.needs, l)
		}
	}
}

// stated returns the gaps of an axis as a certificate has them.
func (p *pattern) stated(axis int) []schema.Gap {
	list := make([]schema.Gap, p.marks[axis])
	for i := range list {
		list[i] = schema.Gap{Least: p.gaps[axis][i].least(), Open: p.gaps[axis][i].open()}
	}
	return list
}

// line returns a packed lemma.
func (p *pattern) line(nimber int, numbers []int) []byte {
	var points grid.Bitmap
	points.Reset(p.size[0], p.size[1])
	for y, row := range p.points() {
		for ; row != 0; row &= row - 1 {
			points.Set(grid.Cell{X: bits.TrailingZeros64(row), Y: y})
		}
	}
	run := make([]int32, len(numbers))
	for i, n := range numbers {
		run[i] = int32(n)
	}
	return emit.AppendLemma([]byte(emit.Gaps(p.stated(0))+" "+emit.Gaps(p.stated(1))+" "), nimber, &points, run)
}

// write returns the lines of some lemmas and of all that they need. The table has no
// answers, so each is found again, and the one that adds least to the proof is taken.
// The heaviest lemmas go first, as they decide which lighter ones there are.
func (w *worker) write(pending []*lemma) []schema.Block {
	var blocks emit.Blocks
	for len(pending) > 0 {
		slices.SortStableFunc(pending, func(a, b *lemma) int { return cmp.Compare(a.weight, b.weight) })
		lighter := len(pending) - (len(pending)+15)/16
		batch := slices.Clone(pending[lighter:])
		slices.Reverse(batch)
		pending = pending[:lighter]
		var lock sync.Mutex
		w.each(len(batch), func(w *worker, i int) bool {
			var p pattern
			var d draft
			batch[i].load(&p)
			if w.answerAll(&p, batch[i].nimber, &d) != nil {
				w.stop(errFalseLemma)
				return false
			}
			line := p.line(batch[i].nimber, d.numbers)
			lock.Lock()
			defer lock.Unlock()
			blocks.Add(line)
			pending = append(pending, d.needs...)
			return true
		})
	}
	return blocks.Finish()
}
