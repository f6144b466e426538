package pack

import (
	"encoding/gob"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/certify/internal/pack/sat"
	"github.com/cramcert/cramcert/certify/internal/pack/sweep"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// A snapshot is all that a race has worked for. Its fields are a stored format.
type snapshot struct {
	Witness []int32
	Score   int
	Proof   schema.BoundProof // of that score, or nil
	Cost    int64

	Level, Width int
	Swept        int64
	Value        float64
	Guide        *schema.Windows
	Early        bool
	Run          *sweep.Paused

	Solvers savedLemmas
}

type savedLemmas struct {
	Target  int
	Counter schema.Counter
	Lemmas  []sat.Lemma
}

func init() {
	for name, proof := range map[string]schema.BoundProof{
		"refutation": &schema.Refutation{}, "windows": &schema.Windows{}, "sweep": &schema.Sweep{}, "colouring": &schema.Colouring{}, "parts": &schema.Parts{},
		"traces": &schema.Traces{},
	} {
		gob.RegisterName("cramcert "+name, proof)
	}
}

// RulesOf tells a game's pieces and topology from all others.
func RulesOf(g schema.Game) string {
	orientations := seq.Map(grid.Allowed(g), func(cells []grid.Cell) string { return emit.Area(grid.Area(cells)) })
	slices.Sort(orientations)
	return strings.Join(orientations, ";") + " " + string(g.Topology)
}

// drawingOf tells a board, in its frame, from all others.
func drawingOf(board schema.Shape) string {
	return fmt.Sprintf("%dx%d %s", board.Width, board.Height, emit.Area(grid.Area(grid.Cells(board))))
}

// resume takes up the checkpoint that the options name, if any. It returns a
// function that saves one when it is due, or at the end. The weigher must not be in a turn then.
func (s *standing) resume(t *team, o Options) (save func(end bool) error, err error) {
	if o.Checkpoint == "" {
		return func(bool) error { return nil }, nil
	}
	g := s.graph
	name := fmt.Sprint(claimOf(g, nil, nil).Quantity, " ", RulesOf(g.Game), " ", drawingOf(g.Game.Board))
	var old snapshot
	return checkpoint.Resume(checkpoint.Folder{Budget: o.Budget, Path: o.Checkpoint, Game: name, Interval: o.Interval}, func(saved snapshot) bool {
		if !s.restore(t, saved) {
			return false
		}
		old = saved
		o.Advise("resuming from the checkpoint, at " + s.words(new(s.reached()), &s.ceiling))
		return true
	}, func() snapshot { return s.snapshot(t, old) })
}

// snapshot keeps of an older one what this race has not bettered, as with another method.
func (s *standing) snapshot(t *team, old snapshot) snapshot {
	w := t.weigher
	saved := snapshot{
		Witness: s.witness, Score: s.proved.score, Proof: s.proved.proof, Cost: s.proved.cost,
		Level: w.level, Width: w.width, Swept: w.swept, Value: w.value, Guide: w.guide, Early: w.early, Solvers: old.Solvers,
	}
	if old.Proof != nil && (saved.Proof == nil || old.Score < saved.Score) {
		saved.Score, saved.Proof, saved.Cost = old.Score, old.Proof, old.Cost
	}
	if _, open := s.target(); !open {
		saved.Solvers, saved.Width = savedLemmas{}, max(firstWidth, w.width/9)
		return saved
	}
	if w.sweep != nil {
		saved.Run = w.sweep.Pause()
	}
	if t.cells != nil {
		t.cells.mutex.Lock()
		a := t.cells.attempt
		t.cells.mutex.Unlock()
		if a != nil && a.proof.Bytes() > 0 {
			saved.Solvers = savedLemmas{a.target, a.counter, a.proof.Lemmas()}
		}
	}
	return saved
}

// restore reports whether a snapshot makes sense, and then takes it in.
func (s *standing) restore(t *team, saved snapshot) bool {
	g, w := s.graph, t.weigher
	if slices.ContainsFunc(saved.Witness, func(i int32) bool { return i < 0 || int(i) >= g.Len() }) || checkWitness(g, saved.Witness) != nil {
		return false
	}
	s.learn(finding{witness: saved.Witness, guide: saved.Guide})
	if saved.Proof != nil {
		s.admit(bound{saved.Score, saved.Proof, saved.Cost})
	}
	if t.cells != nil {
		t.cells.saved = saved.Solvers
	}
	if saved.Guide == nil || s.method == Windows {
		return true
	}
	w.level, w.swept, w.value = saved.Level, saved.Swept, saved.Value
	w.adopt(saved.Guide, saved.Early)
	if w.width = max(saved.Width, firstWidth); saved.Run != nil {
		w.target = saved.Run.Target
		w.sweep.Resume(saved.Run, w.memory/4*3)
	}
	return true
}
