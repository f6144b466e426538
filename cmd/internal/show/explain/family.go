package explain

import (
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

func (w *writer) instance(c schema.Claim, proof *schema.Instance) {
	theorem := proof.Theorem.Claim
	turned := ""
	if proof.Transposed {
		turned = ", with the widths and heights of both piece and board exchanged,"
	}
	if len(proof.Values) > 0 {
		w.say("This is the case %s%s of a theorem, whose whole proof is in the certificate. %s",
			expr.Values(proof.Values).Format(theorem.Family.For...), turned, statement(theorem))
	}
	if c.Quantity != theorem.Quantity {
		w.say("Outcome P is the same as nimber 0.")
	}
	w.proof(&proof.Theorem)
}

// cases draws the member under the first case that has it.
func (w *writer) cases(c schema.Claim, proof *schema.Cases) {
	whole, member := mistake.Must(family.ParseClaim(c)), w.member
	w.say("The proof has %s. The certificate shows that they leave out no values of the parameters, and which value is claimed in each.", count(len(proof.Cases), "case"))
	if c.Quantity == schema.Nimber {
		w.say("Outcome P is the same as nimber 0.")
	}
	for i, part := range proof.Cases {
		if w.member = nil; member != nil && family.CaseAt(proof, member.Values) == i {
			w.member = member
		}
		theorem := whole.Case(part)
		w.say("Case %d. %s", i+1, statement(theorem.Claim))
		w.rule(theorem)
	}
	w.member = member
}

func (w *writer) family(c schema.Claim, proof *schema.FamilyProof) {
	const corner = " A piece is named by its top left cell, and lies upright unless it says turned."
	k := len(proof.Witness)
	switch c.Quantity {
	case schema.Outcome:
		w.replyMap(c)
		w.say("The strategy holds for all sizes." + corner + " Division rounds down.")
		w.list(strategyLines(proof))
	case schema.Packing:
		w.say("p ≥ %d, because these pieces lie on the board and do not overlap."+corner, k)
		w.list(seq.Map(proof.Witness, spotLine))
		w.say("p ≤ %d, because every placement covers one of these cells.", k)
		w.list(seq.Map(proof.Marks, spotLine))
	default:
		w.say("cp ≤ %d, because these pieces lie on the board, do not overlap, and leave room for no other."+corner, k)
		w.list(seq.Map(proof.Witness, spotLine))
		w.say("cp ≥ %d, because each of these placements must be blocked, and no piece blocks two.", k)
		w.list(seq.Map(proof.Marks, spotLine))
	}
	w.sayObligations(c, proof.Obligations, proof.Example)
	w.showMember(c, Replies, Packing, Windows)
}

func (w *writer) sayObligations(c schema.Claim, obligations []schema.Obligation, example expr.Values) {
	w.say("That makes %s in linear integer arithmetic. The certificate proves each for all values of the parameters: it supposes the opposite,"+
		" splits into cases, and in each adds up inequalities to a contradiction. The conditions can be met, as by %s.",
		count(len(obligations), "statement"), example.Format(c.Family.For...))
}

func (w *writer) list(lines []string) {
	if len(lines) == 0 {
		lines = []string{"(none)"}
	}
	for _, item := range lines {
		wrapped := strings.TrimSuffix(figure.Paragraph(item), "\n")
		w.out.WriteString("  - " + strings.ReplaceAll(wrapped, "\n", "\n    ") + "\n")
	}
	w.out.WriteString("\n")
}

func spotLine(spot string) string { return "(" + spot + ")" }

func strategyLines(proof *schema.FamilyProof) []string {
	var lines []string
	if proof.First != "" {
		lines = append(lines, "Open at ("+proof.First+").")
	}
	for _, c := range proof.Replies {
		line := "Answer a piece at (x, y)"
		if c.Turned {
			line = "Answer a piece at (x, y, turned)"
		}
		if len(c.If) > 0 {
			line += ", if " + strings.Join(c.If, " and ") + ","
		}
		lines = append(lines, line+" at ("+c.Reply+").")
	}
	if len(proof.Replies) == 0 {
		lines = append(lines, "No move is left to answer.")
	}
	return lines
}
