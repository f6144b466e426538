package sweep

import (
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
)

// An order is the placements as a sweep meets them. A placement's step is its
// index here, and is also its bit in a case. The bit is set while no used
// placement conflicts with it: so it is in A until its step has passed, and for
// cp in U. For p it is cleared at its step.
type order struct {
	columns    bool
	placements []int32   // by step
	steps      []int32   // by placement
	neighbors  [][]int32 // by step, as steps in rising order
	// A word of bits can differ between cases from its first step to its last.
	first, last []int32
}

// PrefersColumns reports whether the frontier is narrower along columns than along rows.
func PrefersColumns(g *graph.Graph) bool {
	return newOrder(g, true).breadth() < newOrder(g, false).breadth()
}

func newOrder(g *graph.Graph, columns bool) *order {
	n := g.Len()
	o := &order{columns: columns, placements: g.All(), neighbors: make([][]int32, n)}
	if columns {
		exchanged := make([][]grid.Cell, n)
		for i, p := range g.Placements {
			exchanged[i] = seq.Map(p, func(c grid.Cell) grid.Cell { return grid.Cell{X: c.Y, Y: c.X} })
			slices.SortFunc(exchanged[i], grid.Compare)
		}
		slices.SortFunc(o.placements, func(i, j int32) int { return slices.CompareFunc(exchanged[i], exchanged[j], grid.Compare) })
	}
	o.steps = arena.Inverse(o.placements)
	o.first, o.last = slices.Repeat([]int32{int32(n)}, (n+63)/64), make([]int32, (n+63)/64)
	for step, i := range o.placements {
		near := arena.Image(g.Neighbors[i], o.steps)
		o.neighbors[step] = near
		end := int32(step)
		if g.Clumsy {
			end = near[len(near)-1]
		}
		o.first[step/64], o.last[step/64] = min(o.first[step/64], near[0]), max(o.last[step/64], end)
	}
	return o
}

// breadth sums, over the steps, the later placements that earlier ones can block.
func (o *order) breadth() (sum int) {
	for step, near := range o.neighbors {
		sum += step - int(near[0])
	}
	return sum
}

// liveWords lists the words that a case must hold at a step.
func (o *order) liveWords(step int32) (words []int32) {
	for word := range o.first {
		if o.first[word] <= step && step <= o.last[word] {
			words = append(words, int32(word))
		}
	}
	return words
}

// A part is some bits of one word, and a mask is a set of steps.
type (
	part struct {
		word int32
		bits uint64
	}
	mask []part
)

// maskOf takes steps in rising order.
func maskOf(steps []int32) (m mask) {
	for _, step := range steps {
		if len(m) == 0 || m[len(m)-1].word != step/64 {
			m = append(m, part{word: step / 64})
		}
		m[len(m)-1].bits |= 1 << (step % 64)
	}
	return m
}

// from returns those bits of a word that belong to a step or a later one.
func from(step, word int32) uint64 { return ^uint64(0) << max(0, step-64*word) }
