package main

import (
	"strings"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// The report is made up, as a sound verifier gives none like it.
func TestDisagreementIsLoud(t *testing.T) {
	game, err := cramcert.ParseGame("square2", "5x7")
	if err != nil {
		t.Fatal(err)
	}
	claim := schema.Claim{Game: game, Quantity: schema.Outcome, Winner: schema.N}
	report := verdict.New("false.yaml", verify.Result{Claim: claim, Certificate: &schema.Certificate{Claim: claim}}, nil)
	err = batch.Replay(t.Context(), &report, cramcert.Theorems(), verify.Options{})
	if codeOf(err) != exitRejected || !strings.HasPrefix(report.String(), "REJECTED false.yaml: FAULT IN THE VERIFIER") {
		t.Errorf("got %s, %v", report, err)
	}
}
