package pack

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// A bound says that no score is higher. Its proof may be nil.
type bound struct {
	score int
	proof schema.BoundProof
	cost  int64 // about the microseconds that verifying takes
}

// costOf estimates the microseconds that a proof takes to verify, from what it says of itself.
func costOf(proof schema.BoundProof) int64 {
	switch p := proof.(type) {
	case *schema.Refutation:
		return int64(emit.Size(p.Packed)) / 40
	case *schema.Sweep:
		return int64(p.Splits)
	case *schema.Parts:
		return seq.Sum(p.Parts, func(part schema.Part) int64 { return costOf(part.Bound) })
	case *schema.Traces:
		return int64(tracesBytes(p))
	case *schema.Windows, *schema.Colouring, *schema.Stocks, *schema.Search, *schema.Recount:
	}
	return 0
}

// standing is what is asked and what is known, in scores.
type standing struct {
	graph       *graph.Graph
	method      Method
	floor, roof *int    // the ends that are asked for; both nil for the exact value
	own         []int32 // the user's witness, or nil
	witness     []int32 // the best one
	ceiling     int     // the lowest bound, with or without a proof
	proved      bound   // the lowest bound with a proof; that is nil at first
	elsewhere   *int    // the caller's bound, or nil
	guide       *schema.Windows
	spent       int64 // the effort of all turns
}

// newStanding settles the options, and lists the placements with their conflicts.
func newStanding(ctx context.Context, game schema.Game, quantity schema.Quantity, o *Options) (_ *standing, err error) {
	defer mistake.Catch(&err)
	mistake.Check(o.settle())
	layout := mistake.Must(list(ctx, game, o.Memory))
	g, err := graph.New(ctx, layout, quantity == schema.Clumsy, o.Memory/4)
	if err != nil {
		return nil, &work.UndecidedError{Cause: err}
	}
	s := asking(g, *o)
	if s.witness = greedy(g.Arena, g.All()); o.Witness != nil {
		own := mistake.Must(findAll(g, o.Witness))
		mistake.Check(s.adopt(own, checkWitness(g, own)))
	}
	return s, nil
}

// asking returns the standing at which nothing is known, and there is no witness yet.
func asking(g *graph.Graph, o Options) *standing {
	if g.Clumsy {
		return &standing{graph: g, method: o.Method, floor: negated(o.AtMost), roof: negated(o.AtLeast)}
	}
	return &standing{graph: g, method: o.Method, floor: o.AtLeast, roof: o.AtMost, ceiling: g.Free.Len() / g.Least}
}

// adopt takes in the user's witness, unless it has a fault.
func (s *standing) adopt(own []int32, fault error) error {
	if fault != nil {
		return fmt.Errorf("in the witness, %w", fault)
	}
	score := s.graph.Score(len(own))
	if s.floor == nil {
		s.floor = &score
	} else if score < *s.floor {
		return fmt.Errorf("the witness has %d pieces, so it does not show %s", len(own), s.words(s.floor, nil))
	}
	s.own = own
	s.learn(finding{witness: own})
	return nil
}

func negated(n *int) *int {
	if n == nil {
		return nil
	}
	return new(-*n)
}

func (s *standing) reached() int { return s.graph.Score(len(s.witness)) }

// aboveRoof reports whether the best witness refutes the bound that is asked for.
func (s *standing) aboveRoof() bool { return s.roof != nil && s.reached() > *s.roof }

// belowFloor reports whether it falls short of the score that is asked for.
func (s *standing) belowFloor() bool { return s.floor != nil && s.reached() < *s.floor }

// target returns the score that is to be reached or ruled out next, or false if
// nothing is left to do.
func (s *standing) target() (int, bool) {
	target := s.reached() + 1
	switch {
	case s.aboveRoof():
		return 0, false
	case s.belowFloor():
		target = *s.floor
	case s.roof != nil:
		target = *s.roof + 1
	case s.floor != nil:
		return 0, false
	}
	return target, (s.proved.proof == nil || s.proved.score >= target) && (s.elsewhere == nil || *s.elsewhere >= target)
}

// claimedBound returns the bound that the certificate will claim once nothing
// is left to do, or false if it will claim none.
func (s *standing) claimedBound() (int, bool) {
	switch {
	case s.aboveRoof():
	case s.belowFloor(), s.floor == nil && s.roof == nil:
		return s.proved.score, true
	case s.roof != nil:
		return *s.roof, true
	}
	return 0, false
}

// learn takes in what a method found.
func (s *standing) learn(f finding) {
	s.spent += f.effort
	if f.witness != nil && s.graph.Score(len(f.witness)) > s.reached() {
		s.witness = f.witness
	}
	if f.guide != nil {
		s.guide = f.guide
	}
	if b := f.bound; b != nil {
		s.ceiling = min(s.ceiling, b.score)
		better := s.proved.proof == nil || b.score < s.proved.score || b.score == s.proved.score && 3*b.cost < 2*s.proved.cost
		if s.method.allows(b.proof) && better && s.fits(b.proof) {
			s.proved = *b
		}
	}
}

// maxDocument is the verifier's limit on a document, less room for the keys.
const maxDocument = limit.Document - 4<<10

// fits reports whether the first document has room for a proof, beside the
// claim and a witness like the best so far.
func (s *standing) fits(proof schema.BoundProof) bool {
	size := proofBytes(proof)
	for _, shape := range append([]schema.Shape{s.graph.Game.Board}, s.graph.Game.AllPieces()...) {
		size += len(shape.Rows) * (shape.Width + 8)
	}
	if s.floor != nil || s.roof == nil {
		size += seq.Sum(s.witness, func(i int32) int { return len(emit.Area(s.graph.Area(int(i)))) + 8 })
	}
	return size <= maxDocument
}

// proofBytes bounds what a proof adds to the first document.
func proofBytes(proof schema.BoundProof) (size int) {
	if sum := emit.WindowsOf(proof); sum != nil { // the steps of a refutation lie in later documents
		size += seq.Sum(sum.Windows, func(w schema.Window) int { return len(emit.Area(w.Cells)) + 72 })
	}
	if traces, ok := proof.(*schema.Traces); ok {
		size += tracesBytes(traces)
	}
	if colouring, ok := proof.(*schema.Colouring); ok {
		size += seq.Sum(colouring.Colours, func(c schema.Colour) int { return len(emit.Area(c.Cells)) + 40 })
	}
	if parts, ok := proof.(*schema.Parts); ok {
		for _, part := range parts.Parts {
			size += part.Board.Height*(part.Board.Width+16) + 200 + proofBytes(part.Bound)*9/8 // it is indented further
		}
	}
	return size
}

// certificate returns what was asked for, or else what is known. The cause says
// why the race ended, if it did so early.
func (s *standing) certificate(cause error) (*schema.Certificate, error) {
	floor, roof := new(s.reached()), &s.proved.score
	var err error
	_, open := s.target()
	switch {
	case open && !isLimit(cause):
		return nil, cause
	case open:
		if s.proved.proof == nil {
			roof = nil
		}
		err = &work.UndecidedError{Cause: cause, Known: s.words(floor, roof)}
	case s.aboveRoof():
		roof = nil
		err = &FalseError{Asked: s.words(nil, s.roof), Proved: s.words(floor, nil)}
	case s.belowFloor():
		floor = nil
		err = &FalseError{Asked: s.words(s.floor, nil), Proved: s.words(nil, roof)}
	case s.floor != nil || s.roof != nil:
		floor, roof = s.floor, s.roof
		if s.own != nil {
			s.witness = s.own
		}
	}
	if !s.fits(s.proved.proof) {
		return nil, &work.UndecidedError{Cause: ErrTooLarge, Known: s.words(floor, roof)}
	}
	proof := &schema.Bounds{}
	if floor != nil {
		proof.Witness = s.areas()
	}
	if roof != nil {
		proof.Bound = s.proved.proof
	}
	return &schema.Certificate{Claim: claimOf(s.graph, floor, roof), Proof: proof}, err
}

// areas returns the witness as a certificate has it, which is never nil.
func (s *standing) areas() []schema.Area {
	return append([]schema.Area{}, seq.Map(slices.Sorted(slices.Values(s.witness)), func(i int32) schema.Area { return s.graph.Area(int(i)) })...)
}

// A limitError is a reason to stop that is nobody's mistake.
type limitError struct{ error }

func (e limitError) Unwrap() error { return e.error }

func isLimit(err error) bool {
	_, ok := errors.AsType[limitError](err)
	return ok
}

// claimOf says that the best score is between two ends, of which either may be nil.
func claimOf(g *graph.Graph, floor, roof *int) schema.Claim {
	if g.Clumsy {
		return question.Between(negated(roof), negated(floor)).Of(g.Game, schema.Clumsy)
	}
	return question.Between(floor, roof).Of(g.Game, schema.Packing)
}

// words writes such a claim as, for instance, "8 <= p <= 9".
func (s *standing) words(floor, roof *int) string { return Words(claimOf(s.graph, floor, roof)) }

// Words writes the range of a packing or clumsy claim.
func Words(c schema.Claim) string {
	r, name := c.Range, "p"
	if c.Quantity == schema.Clumsy {
		name = "cp"
	}
	switch {
	case r.AtMost == nil:
		return fmt.Sprint(name, " >= ", *r.AtLeast)
	case r.AtLeast == nil:
		return fmt.Sprint(name, " <= ", *r.AtMost)
	}
	return fmt.Sprintf("%d <= %s <= %d", *r.AtLeast, name, *r.AtMost)
}
