// Package audit decides whether the claims of a list follow from some certificates. A green run of
// verify --claims rests on it. For a strict list it rests on nothing else that is not trusted already,
// but for the inferences of package question.
package audit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Claim is what a list asks of the certificates.
type Claim struct {
	Stated schema.Claim   // of a family, all of it; of one board, the game and the quantity
	Expect question.Value // of one board; zero asks for the exact value
	Open   bool           // the value of a family is left open
	Name   string         // of the question, in the list's own words
	Line   int
}

// Strict gives the verdict on each claim of a strict list.
func Strict(list string, claims []schema.Listed, certificates []verdict.Report) []verdict.Report {
	evidence, reports := NewEvidence(certificates, func() Facts { return new(question.Facts) }), make([]verdict.Report, len(claims))
	for i, c := range claims {
		reports[i] = evidence.Judge(list, Claim{Stated: c.Claim, Expect: question.ValueOf(c.Claim), Name: "value", Line: c.Line})
	}
	return reports
}

// Facts is what follows about single boards from some claims.
type Facts interface {
	Add(schema.Claim)
	Value(schema.Game, schema.Quantity) question.Value
}

// Evidence is what some certificates state.
type Evidence struct {
	proved, pending Facts            // the second as if the undecided certificates were valid too
	families        []verdict.Report // verified or undecided

	strips, pendingStrips Strips
}

// NewEvidence takes in the verdicts on certificates, and draws from them what one kind of facts does.
func NewEvidence(reports []verdict.Report, facts func() Facts) *Evidence {
	e := &Evidence{proved: facts(), pending: facts()}
	for _, r := range reports {
		if r.Verdict == verdict.Verified {
			e.proved.Add(r.Certificate.Claim)
			e.strips.Add(r.Certificate.Claim)
		}
		if r.Verdict != verdict.Rejected && r.Certificate != nil {
			e.pending.Add(r.Certificate.Claim)
			e.pendingStrips.Add(r.Certificate.Claim)
			if r.Certificate.Claim.Family != nil {
				e.families = append(e.families, r)
			}
		}
	}
	return e
}

// Judge gives the verdict on a claim of a list. It states the claim as the verifier words it, so that a
// reader sees how the list was read. If the claim follows, its certificate is one without a proof.
func (e *Evidence) Judge(list string, c Claim) verdict.Report {
	follows, pending, reason := e.board(c)
	if c.Stated.Family != nil {
		follows, pending, reason = e.family(c)
	}
	r := c.Unproved(reason)
	switch {
	case follows != nil:
		r = verdict.New("", verify.Result{Certificate: &schema.Certificate{Claim: *follows}, Claim: *follows, Statement: verify.Statement(*follows), Rules: []string{"claims"}}, nil)
	case !pending:
		r.Verdict, r.Class = verdict.Rejected, schema.ClassConclusion
	}
	r.File, r.Line = list, c.Line
	return r
}

func (e *Evidence) board(c Claim) (follows *schema.Claim, pending bool, reason string) {
	g, q := c.Stated.Game, c.Stated.Quantity
	known := e.proved.Value(g, q)
	if known.IsZero() {
		var err error
		if known, err = e.strips.Value(g, q); err != nil {
			return nil, true, fmt.Sprintf("the %s: %v", c.Name, err)
		}
	}
	if known.Gives(c.Expect) {
		stated := cmp.Or(c.Expect, known).Of(g, q)
		return &stated, false, ""
	}
	term, _ := e.pendingStrips.Value(g, q) // one that is too far out gives nothing
	if (e.pending.Value(g, q).Gives(c.Expect) || term.Gives(c.Expect)) && !known.Contradicts(c.Expect) {
		return nil, true, c.waiting()
	}
	return nil, false, question.Shortfall(c.Name, known, c.Expect)
}

func (c Claim) waiting() string {
	return fmt.Sprintf("the %s rests on a certificate that is undecided", c.Name)
}

func (e *Evidence) family(c Claim) (follows *schema.Claim, pending bool, reason string) {
	reason = "no valid certificate gives the " + c.Name
	for _, r := range e.families {
		if gives := c.GivenBy(r.Certificate.Claim); gives && r.Verdict == verdict.Verified {
			return &r.Certificate.Claim, false, ""
		} else if gives {
			pending, reason = true, c.waiting()
		}
	}
	return nil, pending, reason
}

// GivenBy reports whether a claim is the family that is asked for. The two must have one statement,
// as the verifier prints it from their parse, but for the order of parameters and conditions, a first
// move that the list does not name, and an exact value that it leaves open.
func (c Claim) GivenBy(proved schema.Claim) bool {
	statement := func(one schema.Claim) string {
		f := *one.Family
		f.For, f.Where = slices.Sorted(slices.Values(f.For)), slices.Sorted(slices.Values(f.Where))
		f.Centerish = f.Centerish && c.Stated.Family.Centerish
		if c.Open {
			one, f.Rows = schema.Claim{Game: one.Game, Quantity: one.Quantity}, nil
		}
		one.Family = &f
		return verify.Statement(one)
	}
	if proved.Family == nil {
		return false
	}
	bounds := slices.ContainsFunc(proved.Family.Rows, func(r schema.Row) bool { return r.AtLeast != r.AtMost })
	return statement(proved) == statement(c.Stated) && (!c.Open || !bounds)
}

// Unproved reports the claim as undecided for some reason, with no file and no value.
func (c Claim) Unproved(reason string) verdict.Report {
	statement := verify.Question(c.Stated.Game, c.Stated.Quantity)
	if c.Stated.Family != nil {
		statement = verify.FamilyQuestion(c.Stated)
	}
	r := verdict.New("", verify.Result{Claim: c.Stated, Statement: statement}, errors.New(reason))
	r.Value, r.Claim.Outcome, r.Claim.Nimber, r.Claim.Packing, r.Claim.Clumsy, r.Claim.Density, r.Claim.Count = nil, nil, nil, nil, nil, nil, nil
	return r
}
