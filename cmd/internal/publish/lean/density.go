package lean

// This file writes proofs by the rule density.

import (
	"fmt"
	"math/big"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// maxTorus is the most cells that a witness is unrolled to.
const maxTorus = 1 << 20

func (d *draft) density(name string, c schema.Claim, p *schema.DensityProof) string {
	clumsy := c.Counted.Of == schema.OfClumsy
	g := game(fields(c.Game, seq.Join(c.AllPieces(), ", ", shape), "rectangle 0 0"))
	var proofs []string
	for i, end := range []*big.Rat{c.Density.AtLeast, c.Density.AtMost} {
		if end == nil {
			continue
		}
		var rule, data string
		if lower := i == 0; lower == clumsy {
			rule, data = "Bound", d.include(name, "bound", tracer{grid.Allowed(c.Game), clumsy}.everywhere(p.Bound))
		} else {
			rule, data = "Witness", d.include(name, "witness", onTorus(p.Witness))
		}
		proofs = append(proofs, fmt.Sprintf("Density.%s.sound %s %t %s\n    %s (by native_decide)", rule, g, clumsy, fraction(end), data))
	}
	if len(proofs) == 1 {
		return proofs[0]
	}
	return both("And.intro ?_ ?_", proofs[0], proofs[1])
}

// onTorus repeats a witness downwards until its skew has gone round, and writes that as a Layout.
func onTorus(p *schema.PeriodicPacking) (data packed) {
	turns := p.Width / expr.GCD(p.Width, p.Skew)
	if turns > maxTorus/p.Width/p.Height {
		mistake.Check(&UncoveredError{fmt.Sprintf("density with a witness that fits no torus of up to %d cells", maxTorus)})
	}
	torus, items := schema.Shape{Width: p.Width, Height: turns * p.Height}, anchored{}
	for _, area := range p.Pieces {
		cells := grid.AreaCells(area)
		corner, _, _ := grid.Box(cells)
		var item packed
		item.cells(cells)
		for j := range turns {
			anchor := grid.Wrap(schema.Torus, corner.Plus(grid.Cell{X: j * p.Skew, Y: j * p.Height}), torus.Width, torus.Height)
			items[anchor] = append(items[anchor], item)
		}
	}
	items.layout(&data, schema.BoardLemma{Board: torus, Columns: schema.Period{Period: torus.Width}, Rows: schema.Period{Period: torus.Height}})
	return data
}
