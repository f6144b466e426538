package play

import (
	"context"
	"iter"
	"maps"
	"math/bits"
	"slices"
	"sync"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Entry is a lemma in a form that does not depend on how it was drawn. Its moves
// count from 1 through the placements of the parts that have its key.
type Entry struct {
	Key     string
	Options []int // as many as its nimber
	Replies []int // one for each placement; 0 for none
}

// book finds lemmas. It reads those of one size when they are first needed, so
// that the top of a large proof costs little.
type book struct {
	splitter
	proof   *schema.Strategy
	unread  map[int][]source // by number of cells
	entries map[string]Entry
}

// source is a lemma as the certificate has it: readable, or else a packed line.
type source struct {
	lemma *schema.Lemma
	line  string
}

func newBook(s splitter, proof *schema.Strategy) *book {
	b := &book{splitter: s, proof: proof, unread: map[int][]source{}, entries: map[string]Entry{}}
	for lemma := range sources(proof) {
		size := lemma.size()
		b.unread[size] = append(b.unread[size], lemma)
	}
	return b
}

// sources yields the lemmas of a proof.
func sources(proof *schema.Strategy) iter.Seq[source] {
	return func(yield func(source) bool) {
		for i := range proof.Lemmas {
			if !yield(source{lemma: &proof.Lemmas[i]}) {
				return
			}
		}
		for _, block := range proof.Packed {
			for _, line := range block.Lines() {
				if !yield(source{line: line}) {
					return
				}
			}
		}
	}
}

func (s source) size() (cells int) {
	if s.lemma != nil {
		return len(grid.Cells(s.lemma.Position))
	}
	var lemma schema.PackedLemma
	_ = lemma.Decode(s.line, 0) // the verifier has read it before
	for _, word := range lemma.Cells {
		cells += bits.OnesCount64(word)
	}
	return cells
}

// find returns the lemma for a part. One on a whole position may be drawn with
// further cells, which no placement covers.
func (b *book) find(p part) (Entry, bool) {
	for _, size := range slices.Sorted(maps.Keys(b.unread)) {
		if _, found := b.entries[p.key]; found || size > p.cells && !b.game.Misere {
			break
		}
		if size >= p.cells {
			for _, s := range b.unread[size] {
				e := b.read(s)
				b.entries[e.Key] = e
			}
			delete(b.unread, size)
		}
	}
	e, found := b.entries[p.key]
	return e, found
}

func (b *book) read(s source) Entry {
	var l *grid.Layout
	var options, replies []int // in the certificate's numbers
	if s.lemma == nil {
		l, options, replies = emit.Unpack(b.game, s.line)
	} else {
		l = b.layout(s.lemma.Position)
		number := func(a schema.Area) int {
			i, _ := l.Find(grid.AreaCells(a))
			return i + 1
		}
		for _, option := range s.lemma.Options {
			options = append(options, number(option))
		}
		replies = make([]int, len(l.Placements))
		for _, r := range s.lemma.Replies {
			replies[number(r.Move)-1] = number(r.Reply)
		}
	}
	whole := joined(b.parts(l))
	renumbered := make([]int, len(l.Placements)+1)
	for i, p := range whole.placements {
		old, _ := l.Find(p)
		renumbered[old+1] = i + 1
	}
	e := Entry{Key: whole.key, Replies: make([]int, len(replies))}
	for _, option := range options {
		e.Options = append(e.Options, renumbered[option])
	}
	for i, reply := range replies {
		e.Replies[renumbered[i+1]-1] = renumbered[reply]
	}
	return e
}

// Lemmas counts the lemmas of a strategy, whole-board or patterns proof.
func Lemmas(proof schema.Proof) (count int) {
	if p, ok := proof.(*schema.Patterns); ok {
		for range sources(&schema.Strategy{Packed: p.Packed}) {
			count++
		}
		return count + len(p.Lemmas)
	}
	if lemmas := emit.LemmasOf(proof); lemmas != nil {
		for range sources(lemmas) {
			count++
		}
	}
	return count
}

// Entries returns every lemma of a strategy or whole-board proof.
func (p *Player) Entries(ctx context.Context, jobs int) ([]Entry, error) {
	if p.book == nil {
		return nil, nil
	}
	lemmas := slices.Collect(sources(p.book.proof))
	entries := make([]Entry, len(lemmas))
	var group sync.WaitGroup
	for job := range jobs {
		group.Go(func() {
			for i := job; i < len(lemmas) && ctx.Err() == nil; i += jobs {
				entries[i] = p.book.read(lemmas[i])
			}
		})
	}
	group.Wait()
	return entries, context.Cause(ctx)
}
