package sweep

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
)

// Progress is how far a run has come.
type Progress struct {
	Target, Width int
	Step          int32 // the next one
	Dropped       int32 // the most slack of a case that did not fit into the beam, or -1
	Splits        []int // by the whole pieces of slack that the case had
	Effort        int64
}

// A beam is a run, with the cases that it keeps.
type beam struct {
	Progress
	table
	start arena.Set // the bits of the first case
}

// Paused is a run between two steps, in a form that can be stored.
type Paused struct {
	Progress
	Words   []int32
	Bits    []uint64
	Tallies []tally
	Links   []link
}

// Pause returns the run that is under way, or nil. That is good until the run continues.
func (s *Sweep) Pause() *Paused {
	if b := s.beam; b != nil {
		return &Paused{b.Progress, b.words, b.bits, b.tallies, b.links}
	}
	return nil
}

// Abandon ends the run that is under way.
func (s *Sweep) Abandon() { s.beam = nil }

// Resume takes up a run that a sweep with the same sum and direction has paused.
func (s *Sweep) Resume(p *Paused, memory int64) {
	s.reset(p.Width, memory)
	s.beam = &beam{p.Progress, table{words: p.Words, bits: p.Bits, tallies: p.Tallies, links: p.Links}, slices.Clone(s.full)}
	for step := range p.Step {
		s.touch(step)
	}
	s.beam.alive = len(seq.Filter(p.Tallies, func(v tally) bool { return v.Slack >= 0 }))
	s.settle(p.Step)
}

// begin sets up the case that the full bit set holds.
func (s *Sweep) begin(slack int) {
	b := s.beam
	slack = max(slack, -1)
	b.table = table{tallies: []tally{{int32(slack), int32(slack), -1}}, alive: min(slack+1, 1)}
	b.Dropped, b.Splits, b.start = -1, make([]int, slack/s.divisor+2), slices.Clone(s.full)
}

// run takes steps until the effort is spent, and reports whether it came to the end.
func (s *Sweep) run(ctx context.Context, effort int64, jobs int) (bool, error) {
	b, t := s.beam, &s.beam.table
	for ; int(b.Step) < len(s.placements) && t.alive > 0; b.Step++ {
		if !b.start.Has(b.Step) {
			continue
		}
		if s.effort >= effort {
			return false, nil
		}
		if 2*t.bytes() > s.memory {
			return false, work.ErrMemory
		}
		if words := s.liveWords(b.Step); !slices.Equal(words, t.words) || len(t.tallies) > 2*t.alive+64 {
			s.settle(b.Step)
			t.rebuild(words, s.full)
			s.effort += 30 * int64(t.alive)
		}
		if err := s.advance(ctx, t, s.prepare(b.Step, t.words), b.Splits, jobs); err != nil {
			return false, err
		}
		if t.alive > b.Width+b.Width/4 {
			b.Dropped = max(b.Dropped, t.narrow(b.Width, s.clock))
			s.effort += 12*int64(len(t.tallies)) + 60*int64(min(t.alive, 512))
		}
		for _, sc := range s.scales {
			s.effort, sc.effort = s.effort+sc.effort+sc.sum.TakeEffort(), 0
		}
	}
	return true, nil
}

// survivor returns the packing of the case that is left at the end, and then the pieces that it started from; or nil.
func (s *Sweep) survivor(pieces []int32) []int32 {
	t := &s.beam.table
	last := slices.IndexFunc(t.tallies, func(v tally) bool { return v.Slack >= 0 })
	if last < 0 {
		return nil
	}
	packing := []int32{}
	for l := t.tallies[last].Trail; l >= 0; l = t.links[l].Previous {
		packing = append(packing, s.placements[t.links[l].Step])
	}
	return append(packing, pieces...)
}

func (s *Sweep) reset(width int, memory int64) {
	s.full, s.touched, s.effort = arena.NewSet(len(s.steps), s.steps...), arena.NewSet(len(s.steps)), 0
	s.beam, s.memory = &beam{Progress: Progress{Width: width}}, memory
}

// equip makes so many scales ready for a step. They share the memory for caches.
func (s *Sweep) equip(count int) {
	for len(s.scales) < count {
		sc := &scale{graph: s.graph, steps: s.steps, sum: s.sum}
		if len(s.scales) > 0 {
			sc.sum = s.sum.Twin()
		}
		s.scales = append(s.scales, sc)
	}
	entries := func(wanted int) int { return 1 << bits.Len64(uint64(min(int64(wanted), s.memory/512/int64(count)))) }
	for _, sc := range s.scales[:count] {
		sc.full, sc.after = append(sc.full[:0], s.full...), append(sc.after[:0], s.full...)
		if size := entries(min(256*s.beam.Width, 1<<19)); size > len(sc.numberCache) {
			sc.numberCache = make([]numberEntry, size)
		}
		if size := entries(min(8*s.beam.Width, 1<<16)); size > len(sc.lossCache) {
			sc.lossCache = make([]lossEntry, size)
		}
	}
}

// settle clears, in the full bit set, the words that no case will hold again.
func (s *Sweep) settle(step int32) {
	for word, last := range s.last {
		if last < step {
			s.full[word] = 0
		}
	}
}
