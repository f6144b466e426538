package pack

import (
	"context"
	"math"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/traces"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/schema"
)

const (
	bandWait   = 1_000_000 // the effort of the other methods before the first bands; most boards are settled by then
	bandPasses = 50        // at each sharpness
	bandHope   = 0.6       // what thicker bands may gain on the first, in pieces
	bandLinks  = 8 << 20
	bandBytes  = 64 // of memory for each link
	traceBytes = 28 // of a certificate for each trace, about
)

// sharpnesses are for bands of one row, and rise until the odds near the range of floating point.
var sharpnesses = [...]float64{15, 50, 110}

// bander bounds a board by the rule traces, in ever thicker bands.
type bander struct {
	graph     *graph.Graph
	memory    int64
	thickness int
	bands     *traces.Bands // nil between two thicknesses
	stage     int
	reached   float64 // the bound on the score from the last thickness, or 0
}

// newBander returns nil if the board has no use for bands.
func newBander(g *graph.Graph, memory int64) *bander {
	board := g.Game.Board
	reach := traces.Problem{Orientations: grid.Allowed(g.Game)}.Reach()
	b := &bander{graph: g, memory: memory, thickness: max(reach.X, reach.Y) + 1}
	if grid.Glued(g.Game) || min(board.Width, board.Height) < 2*b.thickness || g.Len()*2*b.thickness*traceBytes > limit.Document {
		return nil
	}
	return b
}

func (b *bander) turn(ctx context.Context, q task) (found finding, err error) {
	if b.bands == nil {
		if board := b.graph.Game.Board; b.thickness > min(board.Width, board.Height) {
			return found, errRetired
		}
		if b.bands, err = traces.NewBands(ctx, b.graph.Layout, b.graph.Clumsy, b.thickness, int(min(bandLinks, b.memory/bandBytes))); err != nil {
			return finding{effort: bandLinks / 8}, errRetired
		}
		b.stage, found.effort = 0, int64(b.bands.Links)/8
	}
	b.bands.Improve(ctx, sharpnesses[b.stage]*float64(b.thickness), bandPasses)
	found.effort += int64(bandPasses*(b.bands.Links+20*b.bands.Traces)) / 200
	proof, cost := b.bands.Bound(ctx, 100_000)
	if score := int(math.Floor(1e-9 - cost)); proof != nil && score < q.ceiling {
		found.bound = &bound{score, proof, costOf(proof)}
	}
	if b.stage++; b.stage < len(sharpnesses) {
		return found, nil
	}
	hope := bandHope
	if b.reached != 0 { // each row gains less than the one before, and costs three times as much
		hope = 4 * (b.reached + cost)
	}
	if -cost-hope > float64(q.ceiling) && found.bound == nil {
		err = errRetired
	}
	b.bands, b.thickness, b.reached = nil, b.thickness+1, -cost
	return found, err
}

// tracesBytes bounds what a bound by traces adds to a document.
func tracesBytes(proof *schema.Traces) (size int) {
	for _, w := range proof.Windows {
		size += 100 + len(w.Cells.Rows)*(w.Cells.Width+16)
		for _, t := range w.Traces {
			size += 20 + 12*len(t.Cells)
		}
	}
	return size
}
