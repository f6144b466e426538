package sweep

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/arena"
)

// The loss of a split's half is how much nearer to closing it is than the case
// that was split. It is a sum over the windows that the split touches, each of
// which sees only a few bits, so results are cached at two levels: the numbers
// of single windows, and within one step the losses of groups of windows that
// see the same bits. Both caches go by 64-bit hashes; a collision could spoil a
// proof, which the verifier would then reject.

// closed is a loss that no case can bear.
const closed = 1 << 30

// A loss is what a half takes from the slack of a case, and from its early slack.
type loss struct{ slack, early int32 }

// A wideLoss is a sum of losses.
type wideLoss struct{ slack, early int64 }

func (w *wideLoss) add(l loss) { w.slack, w.early = w.slack+int64(l.slack), w.early+int64(l.early) }

func (w wideLoss) narrow() loss {
	return loss{int32(min(w.slack, closed)), int32(min(w.early, closed))}
}

// A term is a window of the sum, in steps.
type term struct {
	index            int // in the sum
	weight, early    int64
	members, targets mask
	seed             uint64
}

type numberEntry struct {
	key    uint64
	number int32
}

type lossEntry struct {
	key        uint64
	skip, take loss
}

// A group is terms that see no bits of a case but these.
type group struct {
	bits  arena.Set
	parts mask // the same, without the empty words
	terms []*term
	seed  uint64
}

// groups returns the terms that a split at a step can change.
func (s *Sweep) groups(step int32, words []int32) []group {
	var single []group
	for _, j := range s.neighbors[step] {
		if j < step && !s.graph.Clumsy {
			continue
		}
		for _, k := range s.termsOf[j] {
			if s.visited[k] != s.clock {
				s.visited[k] = s.clock
				single = append(single, group{bits: s.sees(&s.terms[k], step, words), terms: []*term{&s.terms[k]}})
			}
		}
	}
	slices.SortStableFunc(single, func(a, b group) int { return cmp.Compare(b.bits.Len(), a.bits.Len()) })
	var merged []group
	for _, g := range single {
		if k := slices.IndexFunc(merged, func(m group) bool { return within(g.bits, m.bits) }); k >= 0 {
			merged[k].terms = append(merged[k].terms, g.terms...)
		} else {
			g.seed = arena.Mix(s.clock, uint64(len(merged))<<40)
			for k, word := range g.bits {
				if word != 0 {
					g.parts = append(g.parts, part{int32(k), word})
				}
			}
			merged = append(merged, g)
		}
	}
	s.effort += 300 * int64(len(single))
	return merged
}

// sees returns the bits of a term that can differ between the cases at a step.
func (s *Sweep) sees(t *term, step int32, words []int32) []uint64 {
	seen := make([]uint64, len(words))
	for _, p := range t.members {
		if k, live := slices.BinarySearch(words, p.word); live {
			seen[k] = p.bits & from(step, p.word) & s.touched[p.word]
		}
	}
	for _, p := range t.targets {
		if k, live := slices.BinarySearch(words, p.word); live {
			seen[k] |= p.bits & s.touched[p.word]
		}
	}
	return seen
}

func within(a, b []uint64) bool {
	for k, word := range a {
		if word&^b[k] != 0 {
			return false
		}
	}
	return true
}

// A scale works out losses. Each core has its own.
type scale struct {
	graph *graph.Graph
	steps []int32
	sum   *window.Sum
	// Full bit sets, of which only the words that no case holds last.
	full, after []uint64
	numberCache []numberEntry
	lossCache   []lossEntry
	effort      int64 // in about nanoseconds
}

// losses returns the losses of the two halves of a case.
func (s *scale) losses(sp *split, words []uint64) (skip, take loss) {
	var skipped, taken wideLoss
	taken.add(sp.worth)
	for i := range sp.groups {
		g := &sp.groups[i]
		key := g.seed
		for _, p := range g.parts {
			key = arena.Mix(key, words[p.word]&p.bits)
		}
		e := &s.lossCache[key&uint64(len(s.lossCache)-1)]
		if e.key != key {
			e.key = key
			e.skip, e.take = s.groupLosses(sp, g, words)
		}
		skipped.add(e.skip)
		taken.add(e.take)
	}
	return skipped.narrow(), taken.narrow()
}

func (s *scale) groupLosses(sp *split, g *group, words []uint64) (skip, take loss) {
	for k, word := range sp.words {
		s.full[word], s.after[word] = words[k], words[k]&^sp.blocks[k]
	}
	var skipped, taken wideLoss
	for _, t := range g.terms {
		before := s.number(t, s.full, sp.step)
		s.charge(&skipped, t, before, s.number(t, s.full, sp.step+1))
		s.charge(&taken, t, before, s.number(t, s.after, sp.step+1))
	}
	s.effort += 120 * int64(len(g.terms))
	return skipped.narrow(), taken.narrow()
}

// charge adds what it costs that the number of a term has changed.
func (s *scale) charge(sum *wideLoss, t *term, before, after int32) {
	if after >= window.Infinite {
		sum.slack += 1 << 40
		return
	}
	change := int64(s.graph.Score(int(before - after)))
	sum.slack, sum.early = sum.slack+change*t.weight, sum.early+change*t.early
}

// number returns the number of a window in the case that has these bits before a step.
func (s *scale) number(t *term, full arena.Set, step int32) int32 {
	key := t.seed
	for _, p := range t.members {
		key = arena.Mix(key, full[p.word]&p.bits&from(step, p.word))
	}
	for _, p := range t.targets {
		key = arena.Mix(key, full[p.word]&p.bits)
	}
	e := &s.numberCache[key&uint64(len(s.numberCache)-1)]
	if e.key != key {
		unblocked := func(i int32) bool { return full.Has(s.steps[i]) }
		usable := func(i int32) bool { return s.steps[i] >= step && unblocked(i) }
		*e = numberEntry{key, int32(s.sum.Windows[t.index].Number(usable, unblocked))}
		s.effort += 100
	}
	return e.number
}
