package patterns

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

var errFalseLemma = errors.New("the search relied on a false lemma; if it was resumed, remove the checkpoint and start again")

// A draft is the answers of one lemma as packed numbers, and the lemmas that they
// are the first to need.
type draft struct {
	numbers []int32
	needs   []*lemma
}

// add appends an answer that leaves some regions, each with its lemma.
func (d *draft) add(p *pattern, c candidate, regions []region) {
	var answer schema.Answer
	if !c.none {
		answer.Reply = &c.reply
	}
	d.numbers = p.AppendAnswer(d.numbers, answer)
	d.keep(regions)
}

func (d *draft) keep(regions []region) {
	for i := range regions {
		if l := regions[i].lemma; !l.kept.Swap(true) {
			d.needs = append(d.needs, l)
		}
	}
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
			line := p.Line(batch[i].nimber, d.numbers)
			lock.Lock()
			defer lock.Unlock()
			blocks.Add(line)
			pending = append(pending, d.needs...)
			return true
		})
	}
	return blocks.Finish()
}
