package frontier

// This file finds the lightest fillings of a window, and the cycles of a long one that fall short of a gain.
// Whole weights give exact results, as no sum comes near 2^53.

import (
	"context"
	"math"
	"slices"
)

// A Scale weighs the fillings of one window.
type Scale struct {
	*Fillings
	least  [][]float64 // the weight of each case, by table
	origin [][]origin
	Passed int64 // links so far
}

// origin is the last link of the lightest way to a case. Its choice counts from 1, and is 0 for none.
type origin struct{ choice, from int32 }

// Choices is the traces of a filling, or of a cycle of so many passes through the loop.
type Choices struct {
	Traces []int32
	Passes int
}

// tolerance is the least improvement that counts.
const tolerance = 1e-10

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
	before, after, origins := s.least[step], s.least[into], s.origin[into]
	for choice, links := range s.Links[step] {
		weight := -gain
		if t := s.Steps[step].Choices[choice].Placement; t >= 0 {
			weight += weights[t]
		}
		for _, l := range links {
			if sum := before[l.From] + weight; sum+tolerance < after[l.To] {
				after[l.To], origins[l.To], lowered = sum, origin{int32(choice + 1), l.From}, true
			}
		}
		s.Passed += int64(len(links))
	}
	return lowered
}

// through relaxes the steps from one to below another.
func (s *Scale) through(first, end int, weights []float64) {
	for step := first; step < end; step++ {
		s.relax(step, step+1, weights, 0)
	}
}

// back follows the origins from a case after some steps to one before them, or to -1. It adds the traces to a list, unless that is nil.
func (s *Scale) back(first, end, table int, at int32, traces *[]int32) int32 {
	for step := end - 1; step >= first; step, table = step-1, step {
		o := s.origin[table][at]
		if o.choice == 0 {
			return -1
		}
		if t := s.Steps[step].Choices[o.choice-1].Placement; t >= 0 && traces != nil {
			*traces = append(*traces, t)
		}
		at = o.from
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
		s.ShortCycles(ctx, weights, gain)
		copy(s.least[end], s.least[first])
	}
	if s.through(end, last, weights); end == first {
		s.back(0, last, last, 0, &filling.Traces)
	}
	return s.least[last][0], filling
}

// ShortCycles returns some cycles of the loop that weigh less than a gain for each pass, or none if the window keeps it
// or the context is done. It starts from the weights that the last call left, which saves passes.
func (s *Scale) ShortCycles(ctx context.Context, weights []float64, gain float64) (cycles []Choices) {
	first, end := s.loop[0], s.loop[1]
	if math.IsInf(slices.Min(s.least[first]), 1) {
		s.through(0, first, weights)
	}
	for _, table := range s.origin[first:end] {
		clear(table)
	}
	for lowered := true; lowered && cycles == nil && ctx.Err() == nil; cycles = s.cycles() {
		s.through(first, end-1, weights)
		lowered = s.relax(end-1, first, weights, gain)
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
			for next := s.back(first, end, first, at, &c.Traces); next != at; c.Passes++ {
				next = s.back(first, end, first, next, &c.Traces)
			}
			cycles = append(cycles, c)
		}
	}
	return cycles
}
