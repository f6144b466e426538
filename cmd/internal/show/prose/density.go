package prose

import (
	"math/big"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Density names the density of p or of cp.
func Density(of schema.Kind) Text {
	if of == schema.OfClumsy {
		return Plain("clumsy packing density")
	}
	return Plain("packing density")
}

func density(c schema.Claim) Text {
	text := Fill("the %s of %s is %s", Density(c.Counted.Of), Supplied(c.Game), fractions(c.Density, 1))
	text = Join(" ", text, Plain(map[bool]string{true: "piece per cell", false: "pieces per cell"}[question.ValueOf(c).String() == "1"]))
	sizes := seq.Distinct(c.AllPieces(), grid.Size)
	if c.Counted.Of == schema.OfClumsy || len(sizes) > 1 {
		return text
	}
	size, whole := int64(grid.Size(sizes[0])), big.NewRat(1, 1)
	switch d := c.Density; {
	case d.AtLeast != nil && times(d.AtLeast, size).Cmp(whole) == 0:
		return Fill("%s, which covers the whole plane", text)
	case d.AtMost != nil && times(d.AtMost, size).Cmp(whole) > 0: // of which no fraction can be given
		return text
	}
	return Fill("%s, which covers %s of the plane", text, fractions(c.Density, size))
}

func times(f *big.Rat, n int64) *big.Rat { return new(big.Rat).Mul(f, big.NewRat(n, 1)) }

// fractions words a multiple of a density, as in "at least 2/11".
func fractions(d schema.Fractions, multiple int64) Text {
	end := func(f *big.Rat) Text { return Symbol(times(f, multiple).RatString()) }
	switch {
	case d.AtMost == nil:
		return Fill("at least %s", end(d.AtLeast))
	case d.AtLeast == nil:
		return Fill("at most %s", end(d.AtMost))
	case d.AtLeast.Cmp(d.AtMost) == 0:
		return end(d.AtLeast)
	}
	return Fill("between %s and %s", end(d.AtLeast), end(d.AtMost))
}
