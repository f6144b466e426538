package window

import (
	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/grid"
)

// Numbers finds the numbers of single windows on one board.
type Numbers struct{ builder }

// NewNumbers prepares that for a board.
func NewNumbers(g *graph.Graph) *Numbers { return &Numbers{newBuilder(g)} }

// Of returns the number of a window, which is 0 if it says nothing. It returns
// false if the search for it takes more than so many states.
func (n *Numbers) Of(cells []grid.Cell, inside, covered bool, states int) (int, bool) {
	switch w, ok := n.build(cells, kind{inside, covered}); {
	case w == nil:
		return 0, ok
	case w.class == nil:
		return 1, true
	default:
		return w.class.whole(states)
	}
}
