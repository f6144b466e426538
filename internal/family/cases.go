package family

import (
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// Case returns a case of a proof by the rule cases as a theorem of its own.
func (c *Claim) Case(part schema.Subfamily) *schema.Certificate {
	stated, f := c.Claim, *c.Family
	f.Where, f.Rows = slices.Concat(f.Where, part.If), nil
	switch then := c.Rows[part.Row-1].Then; {
	case c.Quantity == schema.Nimber && *then.AtLeast == 0:
		stated = question.OutcomeOf(0).Of(c.Game, schema.Outcome)
	case !question.IsPacking(c.Quantity):
		stated = then.Of(c.Game, c.Quantity)
	default:
		row := FormulaRows(stated)[part.Row-1]
		if k, _ := strconv.Atoi(row.AtMost); k >= 0 && strconv.Itoa(k) == row.AtMost && row.AtLeast == row.AtMost {
			stated.Range = question.Number(k).Range
		} else {
			f.Rows = []schema.Row{{AtLeast: row.AtLeast, AtMost: row.AtMost}}
		}
	}
	stated.Family = &f
	return &schema.Certificate{Claim: stated, Proof: part.Proof}
}

// CaseAt returns the index of the first case whose conditions hold at some values, or -1.
func CaseAt(proof *schema.Cases, values expr.Values) int {
	return slices.IndexFunc(proof.Cases, func(part schema.Subfamily) bool {
		conditions, err := ParseConditions(part.If...)
		return err == nil && Hold(conditions.Atoms, values)
	})
}
