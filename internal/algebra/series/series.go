// Package series has power series in exact integers: their products and quotients, which
// are generating functions, and the shortest linear recurrence of their coefficients.
package series

import (
	"fmt"
	"math/big"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/seq"
)

// Series is a polynomial in x, or the start of a power series, from its constant up. Its methods never change it.
type Series []*big.Int

// Of returns the series with some coefficients.
func Of(coefficients ...int) Series {
	return seq.Map(coefficients, func(c int) *big.Int { return big.NewInt(int64(c)) })
}

// Plus adds a polynomial.
func (p Series) Plus(q Series) Series {
	sum := Of(make([]int, max(len(p), len(q)))...)
	sum.add(big.NewInt(1), p)
	sum.add(big.NewInt(1), q)
	return sum
}

// Times multiplies by a polynomial.
func (p Series) Times(q Series) Series {
	product := Of(make([]int, len(p)+len(q)-1)...)
	for i, c := range q {
		product[i:].add(c, p)
	}
	return product
}

// Over returns the first so many coefficients of p/q. The constant of q is 1.
func (p Series) Over(q Series, count int) Series {
	quotient := Of(make([]int, count)...)
	quotient.add(big.NewInt(1), p)
	for n, c := range quotient {
		quotient[n+1:].add(new(big.Int).Neg(c), q[1:])
	}
	return quotient
}

// add adds a multiple of q in place, as far as p goes.
func (p Series) add(times *big.Int, q Series) {
	var product big.Int
	for i := 0; times.Sign() != 0 && i < min(len(p), len(q)); i++ {
		p[i].Add(p[i], product.Mul(times, q[i]))
	}
}

// Cancel divides by a polynomial whose constant is 1, and reports whether nothing is left over.
func (p Series) Cancel(q Series) (Series, bool) {
	quotient := p.Over(q, len(p)).Trimmed()
	return quotient, len(quotient) <= max(0, len(p)-len(q)+1)
}

// Trimmed drops the zeros at the end.
func (p Series) Trimmed() Series {
	for len(p) > 0 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}

// Recurrence returns c1, c2 and so on, of the denominator 1 - c1 x - c2 x^2 - ...
func (p Series) Recurrence() Series { return p[1:].Times(Of(-1)) }

// Digits writes each coefficient.
func (p Series) Digits() []string { return seq.Map(p, (*big.Int).String) }

// String writes the polynomial as the OEIS does.
func (p Series) String() string { return expr.Sum(p, "*", PowerOfX) }

// PowerOfX writes x^i, and nothing for x^0.
func PowerOfX(i int) string {
	if i < 2 {
		return "x"[:i]
	}
	return fmt.Sprint("x^", i)
}
