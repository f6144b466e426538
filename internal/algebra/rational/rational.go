// Package rational has polynomials whose coefficients are fractions of any size, as the formulas for counts need.
package rational

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Polynomial maps products of letters, such as "mnn", to their coefficients, none of which is 0.
// The methods never change it.
type Polynomial map[string]*big.Rat

// Fraction returns a polynomial without letters.
func Fraction(r *big.Rat) Polynomial { return Polynomial{}.plus(r, Letter("")) }

// Number is Fraction for a small integer.
func Number(n int) Polynomial { return Fraction(big.NewRat(int64(n), 1)) }

// Letter returns the polynomial of one letter.
func Letter(name string) Polynomial { return Polynomial{name: big.NewRat(1, 1)} }

// Of converts a polynomial whose unknowns are letters.
func Of(p expr.Polynomial) Polynomial {
	converted := Polynomial{}
	for product, coefficient := range p {
		converted[strings.Join(expr.Factors(product), "")] = big.NewRat(int64(coefficient), 1)
	}
	return converted
}

func (p Polynomial) plus(times *big.Rat, q Polynomial) Polynomial {
	sum := maps.Collect(maps.All(p))
	for product, coefficient := range q {
		Polynomial(sum).add(product, new(big.Rat).Mul(times, coefficient))
	}
	return sum
}

// add works in place, and keeps the term.
func (p Polynomial) add(product string, term *big.Rat) {
	if p[product] = term.Add(term, p.coefficient(product)); term.Sign() == 0 {
		delete(p, product)
	}
}

func (p Polynomial) coefficient(product string) *big.Rat { return cmp.Or(p[product], new(big.Rat)) }

// Plus adds a polynomial.
func (p Polynomial) Plus(q Polynomial) Polynomial { return p.plus(big.NewRat(1, 1), q) }

// Minus subtracts a polynomial.
func (p Polynomial) Minus(q Polynomial) Polynomial { return p.plus(big.NewRat(-1, 1), q) }

// Over divides by a number other than 0.
func (p Polynomial) Over(n int) Polynomial { return Polynomial{}.plus(big.NewRat(1, int64(n)), p) }

// Times multiplies by a polynomial. It raises a mistake if the result would be huge.
func (p Polynomial) Times(q Polynomial) Polynomial {
	result := Polynomial{}
	for left, a := range p {
		for right, b := range q {
			if len(p)*len(q) > mostPairs || len(left+right) > mostFactors || a.Num().BitLen()+a.Denom().BitLen() > mostBits {
				mistake.Check(errLarge)
			}
			result.add(string(slices.Sorted(slices.Values([]byte(left+right)))), new(big.Rat).Mul(a, b))
		}
	}
	return result
}

// The limits past which a formula is too large: the pairs of terms in a product, the letters in a term, and the bits in a number.
const mostPairs, mostFactors, mostBits, mostExponent = 1 << 13, 128, 1 << 14, 64

var errLarge = errors.New("the formula is too large to work out")

// Substitute puts polynomials for some letters, all at once.
func (p Polynomial) Substitute(values map[string]Polynomial) Polynomial {
	result := Polynomial{}
	for product, coefficient := range p {
		term := Fraction(coefficient)
		for _, name := range strings.Split(product, "") {
			value, given := values[name]
			if !given {
				value = Letter(name)
			}
			term = term.Times(value)
		}
		result = result.Plus(term)
	}
	return result
}

// Interpolate returns the polynomial in x of least degree that has given values at some places, by Newton's divided differences.
func Interpolate(x Polynomial, places []int, value func(int) Polynomial) (sum Polynomial) {
	differences := seq.Map(places, value)
	for order := 1; order < len(places); order++ {
		for i := len(places) - 1; i >= order; i-- {
			differences[i] = differences[i].Minus(differences[i-1]).Over(places[i] - places[i-order])
		}
	}
	for i, place := range slices.Backward(places) {
		sum = sum.Times(x.Minus(Number(place))).Plus(differences[i])
	}
	return sum
}

// Value returns the value of a polynomial that has no letter, or else nil.
func (p Polynomial) Value() *big.Rat {
	if len(p) > 1 || len(p) == 1 && p[""] == nil {
		return nil
	}
	return p.coefficient("")
}

// Equal reports whether all coefficients are.
func (p Polynomial) Equal(q Polynomial) bool { return len(p.Minus(q)) == 0 }

// IsWhole reports whether the polynomial is an integer wherever its letters are. Its differences are so
// if it is at the points from 0 to its degree.
func (p Polynomial) IsWhole() bool {
	for product := range p {
		if product != "" {
			return !slices.ContainsFunc(seq.Count(0, 1+seq.Max(slices.Collect(maps.Keys(p)), func(s string) int { return strings.Count(s, product[:1]) })), func(n int) bool {
				return !p.Substitute(map[string]Polynomial{product[:1]: Number(n)}).IsWhole()
			})
		}
	}
	return p.Value().IsInt()
}

// Parts writes the polynomial over its least common denominator, with the highest degree first.
func (p Polynomial) Parts() (top string, bottom *big.Int) {
	common := big.NewRat(1, 1)
	for _, coefficient := range p {
		common.Mul(common, new(big.Rat).SetInt(new(big.Rat).Mul(common, coefficient).Denom()))
	}
	products := slices.SortedFunc(maps.Keys(p), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	times := seq.Map(products, func(product string) *big.Int { return new(big.Rat).Mul(common, p[product]).Num() })
	return expr.Sum(times, "", func(i int) string { return expr.Powers(strings.Split(products[i], "")) }), common.Num()
}

// String writes the polynomial in the grammar of formulas, where it is rounded down.
func (p Polynomial) String() string {
	top, bottom := p.Parts()
	if bottom.BitLen() == 1 {
		return top
	}
	return fmt.Sprintf("(%s)/%s", top, bottom)
}
