package lean

// This file writes a proof by the rule recount.

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

var counted = map[schema.Kind]string{
	schema.Tilings: ".any .tilings", schema.Maximal: ".any .maximal", schema.All: ".any .all",
	schema.Largest: ".best false", schema.Smallest: ".best true",
}

func (d *draft) recount(name string, c schema.Claim, proof *schema.Recount) string {
	if c.Counted.UpTo != "" {
		mistake.Check(&UncoveredError{"recount with the key up-to"})
	}
	if c.Supply != nil {
		mistake.Check(&UncoveredError{"recount with the key supply"})
	}
	l := grid.NewLayout(c.Game)
	order := l.All()
	cells := backwards(l, order, proof.Columns)
	slices.Reverse(order)
	var breaks []int
	for n, i := range order {
		if n+1 == len(order) || cells[i][0] != cells[order[n+1]][0] {
			breaks = append(breaks, n)
		}
	}
	var data packed
	data.listing(l, order)
	listOf(&data, breaks)
	size := "none"
	if c.Counted.Size != nil {
		size = fmt.Sprintf("(some %d)", *c.Counted.Size)
	}
	return fmt.Sprintf("Recount.sound (%s) %s %s %s (by native_decide)", counted[c.Counted.Of], size, c.Count, d.include(name, "count", data))
}
