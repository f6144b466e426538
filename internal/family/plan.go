package family

import (
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Spot is where the top left cell of a piece goes, and how the piece lies.
type Spot struct {
	X, Y   expr.Form
	Turned bool
}

func (s Spot) String() string {
	text := s.X.String() + ", " + s.Y.String()
	if s.Turned {
		text += ", turned"
	}
	return text
}

// Case answers the moves that lie one way and meet some conditions.
type Case struct {
	Turned bool
	When   Conditions
	Reply  Spot
}

// Plan is a proof without its obligations: a first move and replies for an
// outcome, or a witness and marks for a packing number.
type Plan struct {
	Name           string
	First          *Spot
	Replies        []Case
	Witness, Marks []Spot
}

// Source is a family claim, with the plans to try for it.
type Source struct {
	Claim      *Claim
	Plans      []Plan
	Symmetries []Symmetry // to try in their place, for a drawn piece or a glued board
	Given      bool       // the user named a strategy, and did not leave it to be found

	Exact []string // the formulas of a count that were typed as polynomials, whose division leaves no remainder

	Void []schema.Row // the rows of the text that never apply, which the claim leaves out

	// IsCertificate says that the text had obligations, which were not read.
	IsCertificate bool
}

// Proof writes the plan as a certificate does.
func (p Plan) Proof() *schema.FamilyProof {
	proof := &schema.FamilyProof{Witness: seq.Map(p.Witness, Spot.String), Marks: seq.Map(p.Marks, Spot.String)}
	if p.First != nil {
		proof.First = p.First.String()
	}
	proof.Replies = seq.Map(p.Replies, func(c Case) schema.Case {
		return schema.Case{Turned: c.Turned, If: c.When.Texts, Reply: c.Reply.String()}
	})
	return proof
}

// ParsePlan is the inverse of Proof.
func ParsePlan(proof *schema.FamilyProof) (p Plan, err error) {
	defer mistake.Catch(&err)
	spot := func(text string) Spot { return mistake.Must(ParseSpot(text)) }
	if proof.First != "" {
		p.First = new(spot(proof.First))
	}
	p.Replies = seq.Map(proof.Replies, func(c schema.Case) Case { return Case{c.Turned, mistake.Must(ParseConditions(c.If...)), spot(c.Reply)} })
	p.Witness, p.Marks = seq.Map(proof.Witness, spot), seq.Map(proof.Marks, spot)
	return p, nil
}

// CutTurned takes the word "turned" off the end of a spot.
func CutTurned(text string) (rest string, turned bool) {
	rest, turned = strings.CutSuffix(strings.TrimSpace(text), "turned")
	if turned {
		rest = strings.TrimRight(rest, ", \t")
	}
	return rest, turned
}

// ParseSpot reads a place such as "u, 0" or "u, 0, turned".
func ParseSpot(text string) (_ Spot, err error) {
	defer mistake.Catch(&err)
	text, turned := CutTurned(text)
	pair := mistake.Must(expr.ParseList(text))
	if len(pair) != 2 {
		mistake.Fail("%q is no place; give the column and the row of the top left cell, such as \"u, 0\"", text)
	}
	return Spot{mistake.Must(pair[0].Linear()), mistake.Must(pair[1].Linear()), turned}, nil
}
