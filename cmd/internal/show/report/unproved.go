package report

import (
	"errors"

	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Unproved reports a question that a prover left open, with no file and no value.
func Unproved(game schema.Game, quantity schema.Quantity, reason string) verdict.Report {
	r := verdict.New("", verify.Result{Claim: schema.Claim{Game: game, Quantity: quantity}, Statement: verify.Question(game, quantity)}, errors.New(reason))
	r.Value, r.Claim.Outcome, r.Claim.Nimber, r.Claim.Packing, r.Claim.Clumsy = nil, nil, nil, nil, nil
	return r
}
