package shelf

import (
	"context"
	"errors"
	"fmt"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// Bound is a packing or clumsy claim, with what a certificate gave for it.
type Bound struct {
	Claim      schema.Claim
	Counter    schema.Counter
	Witness    []schema.Area
	Refutation *schema.Refutation
}

// BoundIn verifies a certificate, and takes the question from it.
func BoundIn(ctx context.Context, path string, quantity schema.Quantity, limits work.Limits) (Bound, error) {
	report, err := Verified(ctx, path, limits)
	if err != nil {
		return Bound{}, err
	}
	b := Bound{Claim: report.Certificate.Claim}
	var bound schema.BoundProof
	switch proof := report.Certificate.Proof.(type) {
	case *schema.Bounds:
		b.Witness, bound = proof.Witness, proof.Bound
	case *schema.Parity:
		b.Claim, bound = schema.Claim{Game: b.Claim.Game, Quantity: quantity, Range: schema.Range{AtMost: &proof.Moves}}, proof.Packing
		if quantity == "" {
			return b, fmt.Errorf("%s has a bound on each of p and cp; write packing or clumsy before its name", path)
		}
		if quantity == schema.Clumsy {
			b.Claim.Range, bound = schema.Range{AtLeast: &proof.Moves}, proof.Clumsy
		}
	case *schema.Recount, *schema.Transfer, *schema.FamilyProof, *schema.Patterns, *schema.Stretch, *schema.Grid, *schema.Symmetry,
		*schema.Instance, *schema.ReplyMap, *schema.Strategy, *schema.WholeBoard: // no bound
	}
	b.Refutation, _ = bound.(*schema.Refutation)
	switch q := b.Claim.Quantity; {
	case b.Claim.Family != nil || !question.IsPacking(q):
		return b, fmt.Errorf("%s is about no packing of one board; give a certificate of prove packing or prove clumsy", path)
	case quantity != "" && q != quantity:
		return b, fmt.Errorf("%s is about the %s number; leave out the word %s", path, q, quantity)
	}
	return b, nil
}

// NeedEnd refuses a question without the end of the range that a CNF is about.
func (b Bound) NeedEnd() error {
	switch r := b.Claim.Range; {
	case b.Claim.Quantity == schema.Packing && r.AtMost == nil:
		return errors.New("a CNF is about an upper bound on the packing number; give --at-most K, or a certificate that claims one")
	case b.Claim.Quantity == schema.Clumsy && r.AtLeast == nil:
		return errors.New("a CNF is about a lower bound on the clumsy number; give --at-least K, or a certificate that claims one")
	}
	return nil
}
