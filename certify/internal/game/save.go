package game

import (
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
)

// A journal holds the nimbers that a worker has found since its last poll, as
// packed lemmas without their moves. All else that the search knows follows from
// these in one step.
type journal struct {
	lines   []byte
	drawing drawing
}

func (j *journal) add(p position, nimber int) {
	p.drawable().draw(p, &j.drawing)
	j.lines = append(emit.AppendLemma(j.lines, nimber, &j.drawing.Bitmap, nil), '\n')
}

// Folder returns the checkpoint of a search, given one line that tells its game from all others.
func (o Options) Folder(game string) checkpoint.Folder {
	return checkpoint.Folder{Budget: o.Budget, Path: o.Checkpoint, Game: game, Interval: o.Interval}
}
