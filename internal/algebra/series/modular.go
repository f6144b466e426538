package series

// This file finds recurrences modulo primes, and puts integers together from their residues.

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

// A Prime is below 2^56, so that a sum of 2^16 products fits in two words.
type Prime uint64

// FirstPrime is the greatest.
func FirstPrime() Prime { return Prime(1 << 56).below() }

// Residue returns that of an integer.
func (p Prime) Residue(n *big.Int) uint64 { return new(big.Int).Mod(n, big.NewInt(int64(p))).Uint64() }

func (p Prime) below() Prime {
	for p--; !new(big.Int).SetUint64(uint64(p)).ProbablyPrime(0); {
		p--
	}
	return p
}

// Add adds two residues.
func (p Prime) Add(a, b uint64) uint64 { return min(a+b, a+b-uint64(p)) }

// Times multiplies two residues.
func (p Prime) Times(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	_, rest := bits.Div64(high, low, uint64(p))
	return rest
}

func (p Prime) inverse(a uint64) uint64 {
	n := new(big.Int).SetUint64(a)
	return n.ModInverse(n, new(big.Int).SetUint64(uint64(p))).Uint64()
}

// convolved returns coefficient n of the product of two polynomials, of which the second has that many.
func (p Prime) convolved(a, b []uint64, n int) uint64 {
	var high, low, carry uint64
	for i, c := range a[:min(len(a), n+1)] {
		h, l := bits.Mul64(c, b[n-i])
		low, carry = bits.Add64(low, l, 0)
		high += h + carry
	}
	return bits.Rem64(high, low, uint64(p))
}

// A Fitter keeps the shortest recurrence of the terms so far, by the method of Berlekamp and Massey.
type Fitter struct {
	Prime
	Terms       []uint64
	Denominator []uint64 // 1, -c1, -c2 and so on, with one for each term that the recurrence starts from

	earlier []uint64 // the denominator before its length last changed
	failed  int      // the term that changed it
	scale   uint64   // minus the inverse of the error there
}

// NewFitter returns a fitter that has no terms.
func NewFitter(p Prime) *Fitter {
	return &Fitter{Prime: p, Denominator: []uint64{1}, earlier: []uint64{1}, failed: -1, scale: uint64(p) - 1}
}

// Fit returns a fitter that has some terms.
func Fit(p Prime, terms Series) *Fitter {
	f := NewFitter(p)
	for _, term := range terms {
		f.Take(p.Residue(term))
	}
	return f
}

// Length is the number of terms that the recurrence starts from.
func (f *Fitter) Length() int { return len(f.Denominator) - 1 }

// Take adds a term.
func (f *Fitter) Take(term uint64) {
	n := len(f.Terms)
	f.Terms = append(f.Terms, term)
	miss := f.convolved(f.Denominator, f.Terms, n)
	if miss == 0 {
		return
	}
	earlier, shift, factor := f.earlier, n-f.failed, f.Times(miss, f.scale)
	if length := f.Length(); 2*length <= n {
		f.earlier, f.failed, f.scale = slices.Clone(f.Denominator), n, uint64(f.Prime)-f.inverse(miss)
		f.Denominator = append(f.Denominator, make([]uint64, n+1-2*length)...)
	}
	for i, c := range earlier {
		f.Denominator[i+shift] = f.Add(f.Denominator[i+shift], f.Times(factor, c))
	}
}

// Numerator returns that of the generating function. It has one coefficient less than the denominator.
func (f *Fitter) Numerator() []uint64 {
	numerator := make([]uint64, f.Length())
	for n := range numerator {
		numerator[n] = f.convolved(f.Denominator, f.Terms, n)
	}
	return numerator
}

// Lift returns the polynomials with the least coefficients that have the given residues.
// It takes one prime after another, until one of them changes nothing.
func Lift(modulo func(Prime) ([][]uint64, error)) ([]Series, error) {
	var lifted []Series
	var modulus *big.Int
	for p, stable := FirstPrime(), false; !stable; p = p.below() {
		residues, err := modulo(p)
		if err != nil {
			return nil, err
		}
		// A prime that divides some minor gives a recurrence that is too short.
		longer := slices.CompareFunc(residues, lifted, func(r []uint64, s Series) int { return len(r) - len(s) })
		if longer < 0 {
			continue
		} else if longer > 0 {
			lifted, modulus = seq.Map(residues, func(r []uint64) Series { return Of(make([]int, len(r))...) }), big.NewInt(1)
		}
		stable = p.extend(slices.Concat(lifted...), modulus, slices.Concat(residues...))
	}
	return lifted, nil
}

// extend gives values, in place, their residues modulo one more prime, and reports whether they had them already.
func (p Prime) extend(values Series, modulus *big.Int, residues []uint64) (stable bool) {
	wide, rest := new(big.Int).SetUint64(uint64(p)), new(big.Int)
	inverse, stable := p.inverse(p.Residue(modulus)), true
	for i, residue := range residues {
		digit := int64(p.Times(p.Add(residue, uint64(p)-p.Residue(values[i])), inverse))
		if digit > int64(p/2) {
			digit -= int64(p)
		}
		stable = stable && digit == 0
		values[i].Add(values[i], rest.Mul(modulus, big.NewInt(digit)))
	}
	modulus.Mul(modulus, wide)
	return stable
}
