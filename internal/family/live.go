package family

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// Live returns a claim that says the same without the rows that never apply, and those rows.
func Live(stated schema.Claim) (live schema.Claim, void []schema.Row) {
	if stated.Family == nil || len(stated.Family.Rows) < 2 {
		return stated, nil
	}
	c, err := ParseClaim(stated)
	if err != nil {
		return stated, nil
	}
	f, reach := *stated.Family, arith.All(c.Where...)
	f.Rows = nil
	var last Row
	for i, row := range c.Rows {
		// The solver bounds its own work, and a row that it cannot judge stays.
		answer, err := arith.Solve(context.Background(), slices.Concat(reach, arith.All(row.If...)))
		if err == nil && answer.Solution == nil {
			void = append(void, stated.Family.Rows[i])
			continue
		}
		f.Rows, last, reach = append(f.Rows, stated.Family.Rows[i]), row, append(reach, arith.NotAll(row.If...))
	}
	if f.Rows == nil { // the family is empty
		return stated, nil
	}
	f.Rows[len(f.Rows)-1].If = nil
	if len(f.Rows) == 1 && question.IsGame(c.Quantity) {
		stated, f.Rows = last.Then.Of(c.Game, c.Quantity), nil
	}
	stated.Family = &f
	return stated, void
}
