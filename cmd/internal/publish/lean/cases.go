package lean

// This file writes a proof by the rule cases, from a theorem for each case. Lean's arithmetic proves the obligations.

import (
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

func (d *draft) cases(name string, f *parsed, proof *schema.Cases) string {
	const arithmetic = " (by omega)"
	var text strings.Builder
	for i, part := range proof.Cases {
		c := f.Case(part)
		member := strings.Join(append([]string{d.add(fmt.Sprint(name, "_case", i+1), c)}, f.Family.For...), " ")
		member += f.hypotheses() + strings.Repeat(arithmetic, len(part.If))
		switch {
		case c.Claim.Quantity != f.Quantity:
			member = "(Game.isP_iff _ ⟨rfl, rfl⟩).1 (" + member + ")"
		case f.hasFormulas() && c.Claim.Family.Rows == nil:
			member = "congrArg Int.ofNat (" + member + ")"
		}
		if part.Row <= len(f.ifs) {
			member = "Rows.first" + arithmetic + " (" + member + ")"
		}
		for range part.Row - 1 {
			member = "Rows.later" + arithmetic + " (" + member + ")"
		}
		if part.If == nil {
			return text.String() + member
		}
		fmt.Fprintf(&text, "if _ : %s then %s\n  else ", conditions(part.If...), member)
	}
	return text.String() + "False.elim" + arithmetic
}
