package rational

// This file works expressions out to polynomials: exactly, or as a certificate's formulas are.

import (
	"errors"
	"math/big"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
)

// Parse reads a polynomial, in which division is exact.
func Parse(text string) (Polynomial, error) { return expr.Exactly(text, exact{}) }

// exact is the algebra of Parse.
type exact struct{}

var errNoPolynomial = errors.New("it is no polynomial")

func (exact) Number(n *big.Int) Polynomial  { return Fraction(new(big.Rat).SetInt(n)) }
func (exact) Letter(name string) Polynomial { return Letter(name) }
func (exact) Term(p Polynomial) Polynomial  { return mistake.Must(p, errNoPolynomial) }
func (exact) Floor(p Polynomial) Polynomial { return mistake.Must(p, errNoPolynomial) }

func (exact) Apply(sign string, a, b Polynomial) Polynomial {
	switch number := b.Value(); {
	case sign == "+":
		return a.Plus(b)
	case sign == "-":
		return a.Minus(b)
	case sign == "*":
		return a.Times(b)
	case sign == "/" && number != nil && number.Sign() != 0:
		return a.Times(Fraction(new(big.Rat).Inv(number)))
	case sign == "^" && number != nil && number.IsInt() && number.Sign() >= 0 && number.Cmp(big.NewRat(mostExponent, 1)) <= 0:
		power := Number(1)
		for range number.Num().Int64() {
			power = power.Times(a)
		}
		return power
	}
	return mistake.Must(a, errNoPolynomial)
}

// WorkOut returns the polynomial of a formula, given one for each letter in unknowns that are at least 0.
// It is expr.Letters.WorkOut for large numbers, with the same errors, and takes a last division as the rule polynomial does.
func WorkOut(e expr.Expr, letters map[string]Polynomial) (_ Polynomial, err error) {
	defer mistake.Catch(&err)
	// A quotient waits to be rounded until it is known not to be the last.
	apply := func(sign string, a, b Polynomial) Polynomial { return formulas(sign, a.floor(), b.floor()) }
	p := expr.Fold(e, Number, func(name string) Polynomial { return letters[name] }, apply)
	if whole := p.Minus(fractionOf(p.coefficient(""))); whole.IsWhole() {
		return whole, nil
	}
	return p.floor(), nil
}

// At returns the value of a formula, which may have any number of digits.
func At(e expr.Expr, values expr.Values) (*big.Int, error) {
	number := func(n int) *big.Int { return big.NewInt(int64(n)) }
	operations := map[string]func(z, a, b *big.Int) *big.Int{
		"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Div, "%": (*big.Int).Mod,
		"^": func(z, a, b *big.Int) *big.Int { return z.Exp(a, b, nil) },
	}
	apply := func(sign string, a, b *big.Int) *big.Int {
		switch {
		case sign == "min" || sign == "max":
			return map[bool]*big.Int{true: a, false: b}[a.Cmp(b) < 0 == (sign == "min")]
		case (sign == "/" || sign == "%") && b.Sign() <= 0:
			mistake.Check(errDivisor)
		case a.BitLen() > mostBits || sign == "^" && (b.Sign() < 0 || b.Cmp(number(mostExponent)) > 0):
			mistake.Check(errLarge)
		}
		return operations[sign](new(big.Int), a, b)
	}
	return mistake.Try(func() *big.Int {
		return expr.Fold(e, number, func(name string) *big.Int { return number(values[name]) }, apply)
	})
}

var errDivisor = errors.New("a divisor is not known to be a number above 0")

// Numbers gives each letter its value as a polynomial.
func Numbers(values expr.Values) map[string]Polynomial {
	letters := map[string]Polynomial{}
	for name, value := range values {
		letters[name] = Number(value)
	}
	return letters
}

// Letters converts the polynomial of each letter.
func Letters(values map[string]expr.Polynomial) map[string]Polynomial {
	letters := map[string]Polynomial{}
	for name, value := range values {
		letters[name] = Of(value)
	}
	return letters
}

func formulas(sign string, a, b Polynomial) Polynomial {
	switch sign {
	case "min", "max":
		if !b.Minus(a).plain() {
			a, b = b, a
		}
		if !b.Minus(a).plain() {
			mistake.Check(expr.ErrUnordered)
		}
		return map[string]Polynomial{"min": a, "max": b}[sign]
	case "%":
		return a.Minus(b.Times(formulas("/", a, b).floor()))
	case "/":
		if b.Value() == nil || b.Value().Sign() <= 0 {
			mistake.Check(errDivisor)
		}
	}
	return exact{}.Apply(sign, a, b)
}

func (p Polynomial) plain() bool {
	for _, coefficient := range p {
		if coefficient.Sign() < 0 {
			return false
		}
	}
	return true
}

// floor rounds the constant down. It raises an expr.PeriodError unless the other coefficients are whole.
func (p Polynomial) floor() Polynomial {
	whole := p.Minus(fractionOf(p.coefficient("")))
	if _, bottom := whole.Parts(); !bottom.IsInt64() {
		mistake.Check(errLarge)
	} else if bottom.Int64() > 1 {
		mistake.Check(expr.PeriodError{Factor: int(bottom.Int64())})
	}
	return whole
}

// fractionOf returns what a number has above its floor.
func fractionOf(r *big.Rat) Polynomial {
	return Fraction(new(big.Rat).SetFrac(new(big.Int).Mod(r.Num(), r.Denom()), r.Denom()))
}
