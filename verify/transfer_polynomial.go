package verify

// This file holds polynomials whose coefficients are integers of any size.

import "math/big"

// polynomial lists coefficients, from the constant on.
type polynomial []big.Int

func coefficient(p polynomial, n int) *big.Int {
	if n >= len(p) {
		return new(big.Int)
	}
	return &p[n]
}

// integers reads numbers whose grammar is checked.
func (w *worker) integers(texts []string) polynomial {
	atMost(len(texts), maxOrder, "the numbers in a list of a recurrence")
	p := make(polynomial, len(texts))
	for i, text := range texts {
		w.begin(w.line)
		atMost(len(text), maxDigits, "the digits of a number in a recurrence")
		p[i].SetString(text, 10)
	}
	return p
}

// denominator returns 1 - c1 x - c2 x^2 - ... for the coefficients of a recurrence.
func (w *worker) denominator(coefficients []string) polynomial {
	p := append(polynomial{*big.NewInt(-1)}, w.integers(coefficients)...)
	for i := range p {
		p[i].Neg(&p[i])
	}
	return p
}

func (w *worker) product(p, q polynomial) polynomial {
	product := make(polynomial, len(p)+len(q))
	var term big.Int
	for i := range p {
		for j := 0; j < len(q) && p[i].Sign() != 0; j++ {
			w.begin(w.line)
			w.increase(&product[i+j], term.Mul(&p[i], &q[j]))
		}
	}
	return product
}

// increase adds to a sum, and counts the memory that this takes.
func (w *worker) increase(sum, by *big.Int) {
	before := cap(sum.Bits())
	if grown := cap(sum.Add(sum, by).Bits()) - before; grown > 0 {
		w.hold(8 * grown)
	}
}
