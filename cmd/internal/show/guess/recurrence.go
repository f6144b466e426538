package guess

import (
	"math/big"
	"slices"
)

// Recurrence says that from some value on, each is a sum of multiples of those before it, the nearest first.
type Recurrence struct {
	Start        int
	Coefficients []string // in digits
}

// FindRecurrence returns the shortest linear recurrence of some numbers, by the method of Berlekamp
// and Massey, if its coefficients are whole and there are numbers left over to confirm it.
func FindRecurrence(values []*big.Int) (r Recurrence, found bool) {
	const spare, longest = 3, 40
	// A multiplier of the series that clears it, and the one before it last grew, with its error and its age.
	now, before := []*big.Rat{big.NewRat(1, 1)}, []*big.Rat{big.NewRat(1, 1)}
	missed, age := big.NewRat(1, 1), 0
	for n := range values {
		age++
		miss := new(big.Rat)
		for i, c := range now[:min(len(now), n+1)] {
			miss.Add(miss, new(big.Rat).Mul(c, new(big.Rat).SetInt(values[n-i])))
		}
		if miss.Sign() == 0 {
			continue
		}
		next, ratio := slices.Clone(now), new(big.Rat).Quo(miss, missed)
		for len(next) < age+len(before) {
			next = append(next, new(big.Rat))
		}
		for i, c := range before {
			next[age+i] = new(big.Rat).Sub(next[age+i], new(big.Rat).Mul(ratio, c))
		}
		if 2*r.Start <= n {
			r.Start, before, missed, age = n+1-r.Start, now, miss, 0
		}
		if now = next; r.Start > longest {
			return r, false
		}
	}
	for _, c := range now[1:] {
		if !c.IsInt() {
			return r, false
		}
		r.Coefficients = append(r.Coefficients, new(big.Int).Neg(c.Num()).String())
	}
	for len(r.Coefficients) > 0 && r.Coefficients[len(r.Coefficients)-1] == "0" {
		r.Coefficients = r.Coefficients[:len(r.Coefficients)-1]
	}
	return r, len(r.Coefficients) > 0 && len(values) >= 2*r.Start+spare
}
