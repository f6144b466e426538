package audit

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Gives reports whether a claim is a family that a list asks for. The two must have
// one statement, as the verifier prints it from their parse, but for the order of
// parameters and conditions, a first move that the list does not name, and an exact value that it leaves open.
func Gives(proved schema.Claim, listed *claims.Family) bool {
	statement := func(c schema.Claim) string {
		f := *c.Family
		f.For, f.Where = slices.Sorted(slices.Values(f.For)), slices.Sorted(slices.Values(f.Where))
		f.Centerish = f.Centerish && listed.Stated.Family.Centerish
		if listed.Open {
			c, f.Rows = schema.Claim{Game: c.Game, Quantity: c.Quantity}, nil
		}
		c.Family = &f
		return verify.Statement(c)
	}
	if proved.Family == nil {
		return false
	}
	proved, _ = family.Live(proved)
	bounds := slices.ContainsFunc(proved.Family.Rows, func(r schema.Row) bool { return r.AtLeast != r.AtMost })
	return statement(proved) == statement(listed.Stated) && (!listed.Open || !bounds)
}

// Unproved reports a family of a list that has no certificate, for some reason.
func Unproved(c claims.Claim, reason string) verdict.Report {
	return verdict.Report{Verdict: verdict.Undecided, Class: schema.ClassLimit, Rules: []string{}, Statement: "the " + c.String(), Reason: reason}
}

func (e *Evidence) judgeFamily(c claims.Claim) verdict.Report {
	r := Unproved(c, "no valid certificate gives the "+c.String())
	r.Verdict, r.Class = verdict.Rejected, schema.ClassConclusion
	for _, f := range e.families {
		switch {
		case !Gives(f.Certificate.Claim, c.Family):
		case f.Verdict == verdict.Verified:
			return verdict.Report{Verdict: verdict.Verified, Statement: f.Statement, Claim: f.Claim, Quantity: f.Quantity, Rules: []string{"claims"}}
		default:
			r = Unproved(c, fmt.Sprintf("the %s rests on a certificate that is undecided", c))
		}
	}
	return r
}
