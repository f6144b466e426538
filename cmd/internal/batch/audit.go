package batch

// This file takes lists as people write them to package audit.

import (
	"slices"

	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
)

// Asked returns what a claim of a list asks of the certificates.
func Asked(c claims.Claim) audit.Claim {
	asked := audit.Claim{Stated: schema.Claim{Game: c.Game, Quantity: c.Quantity}, Expect: c.Expect, Name: c.String(), Line: c.Line}
	if c.Family != nil {
		asked.Stated, asked.Open = c.Family.Stated, c.Family.Open
	}
	return asked
}

// Gives reports whether a claim is the family that a list asks for, but for rows that never apply.
func Gives(proved schema.Claim, listed claims.Claim) bool {
	proved, _ = family.Live(proved)
	return Asked(listed).GivenBy(proved)
}

// Judge gives the verdict on each claim of a list. A family among the certificates gives its members too.
func Judge(list string, all []claims.Claim, certificates []verdict.Report) []verdict.Report {
	certificates = slices.Clone(certificates)
	for i, r := range certificates {
		if r.Certificate != nil {
			live, _ := family.Live(r.Certificate.Claim)
			certificates[i].Certificate = &schema.Certificate{Claim: live}
		}
	}
	evidence := audit.NewEvidence(certificates, func() audit.Facts { return new(family.Facts) })
	return seq.Map(all, func(c claims.Claim) verdict.Report { return evidence.Judge(list, Asked(c)) })
}
