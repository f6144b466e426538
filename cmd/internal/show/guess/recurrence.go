package guess

import (
	"errors"
	"math/big"

	"github.com/cramcert/cramcert/internal/algebra/series"
)

// Recurrence says that from some value on, each is a sum of multiples of those before it, the nearest first.
type Recurrence struct {
	Start        int
	Coefficients []string // in digits
}

// FindRecurrence returns the shortest linear recurrence of some numbers, if its
// coefficients are whole and there are numbers left over to confirm it.
func FindRecurrence(values []*big.Int) (r Recurrence, found bool) {
	const spare, longest, mostPrimes = 3, 40, 64 // a fraction changes with every prime
	primes := 0
	lifted, err := series.Lift(func(p series.Prime) ([][]uint64, error) {
		f := series.NewFitter(p)
		for i := 0; i < len(values) && f.Length() <= longest; i++ {
			f.Take(p.Residue(values[i]))
		}
		if primes++; primes > mostPrimes || f.Length() > longest || len(values) < 2*f.Length()+spare {
			return nil, errors.New("no recurrence is confirmed")
		}
		return [][]uint64{f.Denominator}, nil
	})
	if err != nil {
		return r, false
	}
	r = Recurrence{len(lifted[0]) - 1, lifted[0].Trimmed().Recurrence().Digits()}
	return r, r.Coefficients != nil
}
