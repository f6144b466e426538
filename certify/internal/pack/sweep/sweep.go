// Package sweep runs the case analysis of the rule "sweep": a dynamic programme
// along the board, pruned by a sum of windows.
//
// A run keeps only so many cases, those with the best bounds. That makes it a
// beam search for good packings, and still a proof for every score that is too
// high for the cases it dropped.
package sweep

import (
	"context"
	"math"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Sweep is a board with a sum of windows.
type Sweep struct {
	*order
	graph     *graph.Graph
	sum       *window.Sum
	divisor   int
	worths    []int // by placement, for the early weights
	terms     []term
	termsOf   [][]int32 // by step: the terms of which it is a member
	conflicts []mask    // by step
	// A window with one target has the number 1 until that is blocked, in any case that
	// is not stranded. This is, by step, the loss of all such windows when it is.
	lone  []loss
	place []int32 // by word: where the cases hold it, if they do

	full    []uint64 // the words that no case holds
	touched []uint64 // the bits that the steps so far could clear
	scales  []*scale
	halves  []halves
	clock   uint64   // counts the steps of all runs
	visited []uint64 // by term: the clock when it was last gathered
	effort  int64    // in about nanoseconds
	history []milestone

	beam   *beam // the run that is under way
	memory int64 // that it may take
}

// New prepares sweeps along rows or columns. Those that share a sum must not run
// at the same time.
func New(g *graph.Graph, sum *window.Sum, columns bool) *Sweep {
	s := &Sweep{order: newOrder(g, columns), graph: g, sum: sum, divisor: sum.Proof.Divisor, worths: sum.Worths()}
	s.termsOf, s.visited = make([][]int32, g.Len()), make([]uint64, len(sum.Windows))
	s.place, s.lone = make([]int32, len(s.first)), make([]loss, g.Len())
	s.conflicts = seq.Map(s.neighbors, maskOf)
	for k, w := range sum.Windows {
		members, targets := arena.Image(w.Members, s.steps), arena.Image(w.Targets, s.steps)
		s.terms = append(s.terms, term{k, int64(w.Weight), int64(w.Early), maskOf(members), maskOf(targets), arena.Mix(uint64(k), 1<<40)})
		if len(targets) == 1 && !sum.Proof.Windows[k].Covered {
			lone := &s.lone[targets[0]]
			lone.slack, lone.early = lone.slack-int32(w.Weight), lone.early-int32(w.Early)
			continue
		}
		for _, step := range members {
			s.termsOf[step] = append(s.termsOf[step], int32(k))
		}
	}
	return s
}

// Result is what a run found.
type Result struct {
	Packing []int32       // the best that reaches the target, or nil
	Bound   int           // no score is higher
	Proof   *schema.Sweep // of Bound; nil if it is too long for the verifier
	Optimal bool          // Packing reaches Bound
	Replay  int64         // about the microseconds of running just Proof, with empty caches
}

// Start begins a run that looks for packings that reach a target score, and
// keeps about width cases within so many bytes.
func (s *Sweep) Start(target, width int, memory int64) {
	s.reset(width, memory)
	// A target far below the windows' bound is raised, to keep slacks small.
	s.beam.Target = max(target, window.Bound(s.graph, s.sum.Proof)-closed/2/s.divisor)
	s.begin(window.Total(s.graph, s.sum.Proof) - s.beam.Target*s.divisor)
}

// Continue takes the run further on some cores, for about so many microseconds of
// counted work. It returns that work, and the result if the run has ended. A run
// that the context has stopped can be continued.
func (s *Sweep) Continue(ctx context.Context, effort int64, jobs int) (*Result, int64, error) {
	b := s.beam
	ended, err := s.run(ctx, 1000*effort, jobs)
	effort, s.effort = s.effort/1000, 0
	if b.Effort += effort; !ended {
		return nil, effort, err
	}
	result := &Result{Packing: s.survivor(nil), Bound: b.Target - 1}
	s.beam = nil
	if b.Dropped >= 0 {
		result.Bound = b.Target + int(b.Dropped)/s.divisor
	}
	if result.Packing != nil {
		result.Bound = max(result.Bound, s.graph.Score(len(result.Packing)))
		result.Optimal = result.Bound == s.graph.Score(len(result.Packing))
	}
	// The sweep for a higher target splits no cases but those with that much more slack.
	proof := &schema.Sweep{Windows: *s.sum.Proof, Columns: s.columns, Splits: total(b.Splits[result.Bound+1-b.Target:])}
	result.Replay = s.record(b.Splits, b.Effort, proof.Splits)
	if proof.Splits <= limit.Splits && len(s.placements) <= limit.SweepLength {
		result.Proof = proof
	}
	return result, effort, nil
}

func total(splits []int) int { return seq.Sum(splits, func(n int) int { return n }) }

// A milestone is the splits of a run, and the effort of it and all before it.
type milestone struct {
	splits int
	effort int64
}

// record notes a run, and estimates the effort for a number of splits from the
// first run that made as many.
func (s *Sweep) record(splits []int, effort int64, wanted int) int64 {
	last := milestone{1 + total(splits), effort}
	if len(s.history) > 0 {
		last.effort += s.history[len(s.history)-1].effort
	}
	s.history = append(s.history, last)
	m := s.history[slices.IndexFunc(s.history, func(m milestone) bool { return m.splits >= wanted })]
	return m.effort * int64(wanted) / int64(m.splits)
}

// Complete looks for a packing that has the given pieces and reaches a target
// score. It returns the best that it finds or nil, and its effort. The sum must
// have no early weights.
func (s *Sweep) Complete(ctx context.Context, pieces []int32, target, width int, memory int64) ([]int32, int64, error) {
	s.reset(width, memory)
	for _, i := range pieces {
		for _, p := range s.conflicts[s.steps[i]] {
			s.full[p.word] &^= p.bits
		}
	}
	s.equip(1)
	slack := (s.graph.Score(len(pieces)) - target) * s.divisor
	for k := range s.terms {
		slack += s.graph.Score(int(s.scales[0].number(&s.terms[k], s.full, 0)) * int(s.terms[k].weight))
	}
	s.effort += 100 * int64(len(s.terms))
	s.begin(min(slack, closed/2))
	if _, err := s.run(ctx, math.MaxInt64, 1); err != nil {
		return nil, s.effort / 1000, err
	}
	return s.survivor(pieces), s.effort / 1000, nil
}
