package verify

// The rule cases. Parameters that meet the conditions lie in some case. There the
// case's row is the first that applies, and the case's own proof gives its value.

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/schema"
)

func (w *worker) byCases(claim schema.Claim, proof *schema.Cases) {
	atMost(len(proof.Cases), maxList, "the cases of a family")
	t := w.theorem(claim, proof.Example)
	if claim.Quantity == schema.Packing || claim.Quantity == schema.Clumsy {
		t.valueRows(claim) // a row that no case has must be well formed too
	}
	t.meet(proof.Obligations, func() {
		var inNone []clause
		for i, c := range proof.Cases {
			if c.Row < 1 || c.Row > len(t.rows) {
				fail(schema.ClassMalformed, "the claim has no row %d", c.Row)
			}
			atoms := t.atoms(c.If, t.parameters)
			for j, earlier := range t.rows[:c.Row-1] {
				t.refute(fmt.Sprint("case ", i+1, " row ", j+1), all(atoms), all(earlier))
			}
			if c.Row < len(t.rows) {
				t.refute(fmt.Sprint("case ", i+1, " row ", c.Row), all(atoms), not(t.rows[c.Row-1]))
			}
			inNone = append(inNone, not(atoms)...)
		}
		t.refute("cover", inNone)
	})
	for _, c := range proof.Cases {
		w.line = c.Line
		w.familyRule(claimOfCase(claim, c), c.Proof)
	}
	clear(w.reached) // of the cases' own rows
	for _, c := range proof.Cases {
		w.reached[c.Row] = true
	}
}

func claimOfCase(claim schema.Claim, c schema.Subfamily) schema.Claim {
	f := *claim.Family
	f.Where, f.Rows = slices.Concat(f.Where, c.If), nil
	if claim.Quantity == schema.Outcome || claim.Quantity == schema.Nimber {
		claim = valueOfRow(claim, c.Row)
	} else if claim.Family.Rows != nil {
		row := claim.Family.Rows[c.Row-1]
		if k, _ := strconv.Atoi(row.AtMost); k >= 0 && strconv.Itoa(k) == row.AtMost && row.AtLeast == row.AtMost {
			claim.Range = schema.Range{AtLeast: &k, AtMost: &k}
		} else {
			f.Rows = []schema.Row{{AtLeast: row.AtLeast, AtMost: row.AtMost}}
		}
	}
	if claim.Quantity == schema.Nimber && claim.Nimber == 0 {
		claim.Quantity, claim.Winner = schema.Outcome, schema.P
	}
	claim.Family = &f
	return claim
}
