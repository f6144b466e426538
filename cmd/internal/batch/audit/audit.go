// Package audit decides whether the claims of a list follow from some
// certificates. A green run of verify --claims rests on it.
package audit

import (
	"fmt"

	"github.com/cramcert/cramcert/cmd/internal/show/report"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
)

// Evidence is what some certificates state. Its zero value has none.
type Evidence struct {
	proved   family.Facts
	pending  family.Facts     // if the undecided certificates were valid too
	families []verdict.Report // verified or undecided
}

// Add takes in the verdict on a certificate.
func (e *Evidence) Add(r verdict.Report) {
	if r.Verdict == verdict.Verified {
		e.proved.Add(r.Certificate.Claim)
	}
	if r.Verdict != verdict.Rejected && r.Certificate != nil {
		e.pending.Add(r.Certificate.Claim)
		if r.Certificate.Claim.Family != nil {
			r.Certificate = &schema.Certificate{Claim: r.Certificate.Claim}
			e.families = append(e.families, r)
		}
	}
}

// Judge gives the verdict on a claim of a list.
func (e *Evidence) Judge(list string, c claims.Claim) verdict.Report {
	judge := e.judgeBoard
	if c.Family != nil {
		judge = e.judgeFamily
	}
	r := judge(c)
	r.File, r.Line = list, c.Line
	return r
}

func (e *Evidence) judgeBoard(c claims.Claim) verdict.Report {
	known := e.proved.Value(c.Game, c.Quantity)
	r := report.Unproved(c.Game, c.Quantity, c.Shortfall(known))
	switch {
	case known.Gives(c.Expect):
		r.Verdict, r.Reason, r.Class = verdict.Verified, "", ""
		r.Statement, r.Rules = fmt.Sprintf("the %s is %s", c, known), []string{"claims"}
	case e.pending.Value(c.Game, c.Quantity).Gives(c.Expect) && !known.Contradicts(c.Expect):
		r.Reason = fmt.Sprintf("the %s rests on a certificate that is undecided", c)
	default:
		r.Verdict, r.Class = verdict.Rejected, schema.ClassConclusion
	}
	return r
}
