package window

import (
	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Total returns the sum of weight times number, as a score.
func Total(g *graph.Graph, proof *schema.Windows) int {
	return g.Score(seq.Sum(proof.Windows, func(w schema.Window) int { return w.Weight * w.Number }))
}

// Bound returns the score that a proof shows to be the highest possible.
func Bound(g *graph.Graph, proof *schema.Windows) int {
	return expr.FloorDiv(Total(g, proof), proof.Divisor)
}

// Weighted is a window of a sum.
type Weighted struct {
	*Window
	Weight, Early int // the same, if the sum has no early weights
}

// Sum is the windows of a proof, ready to give their numbers in any case.
type Sum struct {
	Proof   *schema.Windows
	Windows []Weighted
	builder
	memory int64
	early  bool
	twins  int
}

// NewSum builds the windows of a Finder's proof. Their searches may remember so many bytes.
func NewSum(g *graph.Graph, proof *schema.Windows, memory int64) *Sum {
	s := &Sum{Proof: proof, builder: newBuilder(g), memory: memory, early: emit.HasEarly(&schema.Sweep{Windows: *proof})}
	for _, w := range proof.Windows {
		built, _ := s.build(grid.AreaCells(w.Cells), kind{w.Inside, w.Covered})
		if !s.early {
			w.Early = w.Weight
		}
		s.Windows = append(s.Windows, Weighted{built, w.Weight, w.Early})
	}
	return s
}

// Twin returns the same sum for another core, and gives it a part of the memory.
func (s *Sum) Twin() *Sum {
	s.twins++
	return NewSum(s.graph, s.Proof, s.memory/int64(s.twins))
}

// TakeEffort returns the work since its last call, in about nanoseconds.
func (s *Sum) TakeEffort() (effort int64) {
	effort, s.meter.effort = s.meter.effort, 0
	return effort
}

// Relieve forgets the results of searches if they take too much memory.
func (s *Sum) Relieve() {
	if s.meter.states*stateBytes > s.memory {
		for _, c := range s.classes {
			c.forget()
		}
	}
}
