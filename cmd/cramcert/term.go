package main

// This file answers prove count from a recurrence.

import (
	"context"
	"fmt"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// recurrenceFor returns the verdict on a recurrence that gives a count. It is one of the user's theorems, or is
// proved now if the method says so or the board is too long to be counted. Otherwise there is none.
func (p *proveCommand) recurrenceFor(ctx context.Context, g schema.Game, options certify.Options) (_ verdict.Report, found bool) {
	for _, r := range p.prover.theorems.recurrences {
		if _, gives := audit.Blocks(r.Certificate.Claim.Game, g); gives && p.path != "" {
			return batch.Saved(p.path, mistake.Must(cramcert.Save(ctx, r.Certificate, p.path, verify.Options{Jobs: options.Jobs, Memory: options.Memory}))), true
		} else if gives {
			return r, true
		}
	}
	way := schema.Across
	if g.Board.Height > g.Board.Width {
		way = schema.Down
	}
	block, ok := batch.BlockOf(g, way)
	if family.CountsPieces(g) && family.IsRectangle(g.Board) && (!ok || *g.Counted.Size <= fewPieces) {
		return verdict.Report{}, false
	}
	if options.Method != certify.Theorem && (!ok || grid.Listable(g) || min(g.Board.Width, g.Board.Height) > widestStrip) {
		return verdict.Report{}, false
	}
	refuseIf(!ok, "no recurrence gives this count; one gives the counts on rectangles, but not up to shifts along them")
	options.Method = ""
	strip := proveCommand{quantity: schema.Recurrence, path: p.path}
	result, err := strip.save(ctx, block, options)
	if codeOf(err) != 0 {
		mistake.Check(p.conclude(g, cramcert.Result{}, err))
	}
	return batch.Saved(strip.path, result), true
}

// widestStrip is the most cells across a board whose recurrence is tried unasked.
const widestStrip = 16

// fewPieces is the most for which a polynomial is preferred. That of more has numbers too long for a certificate.
const fewPieces = 9

// concludeTerm prints the verdict on a recurrence, and then that on the count, as verify --claims would.
func (p *proveCommand) concludeTerm(g schema.Game, recurrence verdict.Report) error {
	term := batch.Judge(recurrence.File, []claims.Claim{claims.Single(g, schema.Count)}, []verdict.Report{recurrence})[0]
	mistake.Check(printProved(verdictStream(p.path), recurrence, *p.json))
	mistake.Check(printProved(verdictStream(p.path), term, *p.json))
	if term.Verdict == verdict.Verified && question.ValueOf(term.Certificate.Claim).Contradicts(p.expect) {
		return exitRejected.because(fmt.Errorf("--expect %s is false: %s", p.expect, term.Statement))
	}
	return exitCode(term.Code()).orNil()
}
