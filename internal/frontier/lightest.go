package frontier

// This file finds the lightest fillings of a window, and the cycles of a long one that fall short of a gain.
// Whole weights give exact results, as no sum comes near 2^53.

import (
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

// A Scale weighs the fillings of one window.
type Scale struct {
	*Fillings
	least     [][]float64 // the weight of each case, by table
	origin    [][]origin
	tolerance float64 // the least improvement that counts
}

// origin is the last link of the lightest way to a case. Its choice counts from 1, and is 0 for none.
type origin struct{ choice, link, from int32 }

// Choices is the traces and the gaps of a filling, or of a cycle of so many passes through the loop.
type Choices struct {
	Traces []int32
	Passes int
}

// NewScale makes the room for that.
func (f *Fillings) NewScale() *Scale {
	s := &Scale{Fillings: f}
	for _, cases := range f.Cases {
		s.least, s.origin = append(s.least, make([]float64, cases.Len)), append(s.origin, make([]origin, cases.Len))
	}
	s.restart()
	return s
}

func (s *Scale) restart() {
	s.tolerance = 0
	unreach(s.least)
	s.least[0][0] = 0
}

func unreach(tables [][]float64) {
	for _, table := range tables {
		for i := range table {
			table[i] = math.Inf(1)
		}
	}
}

// relax takes the weights before a step into a table, less a gain, and reports whether it lowered any.
func (s *Scale) relax(step, into int, weights []float64, gain float64) (lowered bool) {
	tolerance := s.tolerance
	before, after, origins := s.least[step], s.least[into], s.origin[into]
	var seen []float64
	if s.Sights != nil {
		seen = seq.Map(s.Sights[step].Gaps, func(gaps []int32) float64 { return seq.Sum(gaps, func(g int32) float64 { return weights[g] }) })
	}
	for choice, links := range s.Links[step] {
		weight := -gain
		if t := s.Steps[step].Choices[choice].Placement; t >= 0 {
			weight += weights[t]
		}
		for k, l := range links {
			sum := before[l.From] + weight
			if seen != nil {
				sum += seen[s.Sights[step].Of[choice][k]]
			}
			if sum+tolerance < after[l.To] {
				after[l.To], origins[l.To], lowered = sum, origin{int32(choice + 1), int32(k), l.From}, true
			}
		}
	}
	return lowered
}

// through relaxes the steps from one to below another.
func (s *Scale) through(first, end int, weights []float64) {
	for step := first; step < end; step++ {
		s.relax(step, step+1, weights, 0)
	}
}

// back follows the origins from a case after some steps to one before them, or to -1. It adds the links to some choices, unless those are nil.
func (s *Scale) back(first, end, table int, at int32, c *Choices) int32 {
	for step := end - 1; step >= first; step, table = step-1, step {
		o := s.origin[table][at]
		if o.choice == 0 {
			return -1
		}
		if at = o.from; c == nil {
			continue
		}
		if t := s.Steps[step].Choices[o.choice-1].Placement; t >= 0 {
			c.Traces = append(c.Traces, t)
		}
		if s.Sights != nil {
			c.Traces = append(c.Traces, s.Sights[step].Gaps[s.Sights[step].Of[o.choice-1][o.link]]...)
		}
	}
	return at
}

// Lightest returns the least weight of a filling, with each pass through the loop but the first weighing a gain less.
// The window must keep that gain. If it has no loop, the filling comes too.
func (s *Scale) Lightest(ctx context.Context, weights []float64, gain float64) (weight float64, filling Choices) {
	first, end, last := s.loop[0], s.loop[1], len(s.Steps)
	s.restart()
	if s.through(0, end, weights); end > first {
		copy(s.least[first], s.least[end])
		unreach(s.least[first+1 : end])
		s.ShortCycles(ctx, weights, gain, 0)
		copy(s.least[end], s.least[first])
	}
	if s.through(end, last, weights); end == first {
		s.back(0, last, last, 0, &filling)
	}
	return s.least[last][0], filling
}

// ShortCycles returns some cycles of the loop that weigh less than a gain for each pass, or none if the window keeps it
// but for a slack, or the context is done. It starts from the weights that the last call left, which saves passes.
func (s *Scale) ShortCycles(ctx context.Context, weights []float64, gain, slack float64) (cycles []Choices) {
	first, end := s.loop[0], s.loop[1]
	s.tolerance = max(1e-10, slack/float64(end-first))
	if math.IsInf(slices.Min(s.least[first]), 1) {
		s.through(0, first, weights)
	}
	for _, table := range s.origin[first:end] {
		clear(table)
	}
	const between = 3 // passes from one look for cycles to the next; later ones are better, so there is one more after the first success
	for pass, last := 0, math.MaxInt; pass <= last && ctx.Err() == nil; pass++ {
		if s.through(first, end-1, weights); !s.relax(end-1, first, weights, gain) {
			break
		}
		if pass%between == between-1 {
			if cycles = append(cycles, s.cycles()...); cycles != nil {
				last = min(last, pass+between)
			}
		}
	}
	return cycles
}

// cycles returns those that the origins form. Each falls short of the gain, since every link of it lowered a weight.
func (s *Scale) cycles() (cycles []Choices) {
	first, end := s.loop[0], s.loop[1]
	walk := make([]int32, len(s.least[first])) // that reached each case, from 1
	for start := range int32(len(walk)) {
		at := start
		for ; at >= 0 && walk[at] == 0; at = s.back(first, end, first, at, nil) {
			walk[at] = start + 1
		}
		if at >= 0 && walk[at] == start+1 {
			c := Choices{Passes: 1}
			for next := s.back(first, end, first, at, &c); next != at; c.Passes++ {
				next = s.back(first, end, first, next, &c)
			}
			cycles = append(cycles, c)
		}
	}
	return cycles
}
