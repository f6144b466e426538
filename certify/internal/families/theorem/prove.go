// Package theorem proves a family for all values of its parameters: it derives
// the obligations of a plan, and refutes each or shows how the plan breaks.
package theorem

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// prover derives and refutes the obligations of a claim.
type prover struct{ *family.Claim }

// Prove returns a certificate by the first plan that holds for all parameters.
// If none does, the error is a *UnprovedError.
func Prove(ctx context.Context, s *family.Source) (_ *schema.Certificate, err error) {
	defer mistake.Catch(&err)
	c := prover{s.Claim}
	example := mistake.Must(Example(ctx, s.Claim))
	failure := &family.UnprovedError{Given: s.Given, Claim: s.Claim}
	for _, p := range s.Plans {
		proof, proved := p.Proof(), c.Claim.Claim
		trees, broken := attempt(ctx, c.obligations(p))
		if broken != nil {
			failure.Breaks = append(failure.Breaks, c.describe(ctx, p, *broken))
			continue
		}
		proof.Example, proof.Obligations = example, trees
		if c.IsOpen() && proved.Quantity == schema.Outcome {
			if proved.Winner = schema.P; p.First != nil {
				proved.Winner = schema.N
			}
		}
		return &schema.Certificate{Claim: proved, Proof: proof}, nil
	}
	return nil, failure
}

// Example returns the least values that meet the conditions. It fails if the
// claim is about no game at all, or about something that is no game.
func Example(ctx context.Context, claim *family.Claim) (_ expr.Values, err error) {
	defer mistake.Catch(&err)
	c, names := prover{claim}, claim.Family.For
	example := mistake.Must(arith.Least(ctx, all(c.Writable()), names))
	if example == nil {
		return nil, &family.UnprovedError{Given: true, Flaw: c.whyEmpty(ctx), Claim: c.Claim}
	}
	values, err := arith.Least(ctx, c.sides().clauses, names)
	if values == nil {
		return example, err
	}
	flaw := fmt.Sprintf("%s has a side below 1; add a condition that rules this out", mistake.Must(c.Member(values)).Place)
	return nil, &family.UnprovedError{Given: true, Flaw: flaw, Claim: c.Claim}
}

// whyEmpty names conditions that cannot hold together, of which none can be spared.
func (c prover) whyEmpty(ctx context.Context) string {
	clash := func(texts []string) bool {
		where, err := family.ParseConditions(texts...)
		if err != nil {
			return false
		}
		answer, err := arith.Solve(ctx, all(where.Atoms))
		return err == nil && answer.Solution == nil
	}
	if !clash(c.Family.Where) {
		return "the conditions hold only when a parameter is negative; state the family so that some member has none"
	}
	return "no values meet the conditions, so the family is empty: " + strings.Join(Minimal(c.Family.Where, clash), " and ") + " cannot hold"
}

// Minimal drops from a list, starting at its end, each item without which it is still enough.
func Minimal[T any](list []T, enough func([]T) bool) []T {
	for i := len(list) - 1; i >= 0; i-- {
		if fewer := slices.Concat(list[:i], list[i+1:]); enough(fewer) {
			list = fewer
		}
	}
	return list
}
