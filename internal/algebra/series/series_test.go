package series

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// A generating function is found again from its terms, even if its coefficients need several primes.
func TestLiftFindsTheGeneratingFunction(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for length := 1; length < 8; length++ {
		numerator, denominator := Series{}, Of(1)
		for range length {
			large := new(big.Int).Lsh(big.NewInt(random.Int64()-1<<62), 100)
			numerator, denominator = append(numerator, big.NewInt(random.Int64())), append(denominator, large)
		}
		lifted, err := Lift(func(p Prime) ([][]uint64, error) {
			f := NewFitter(p)
			for _, term := range numerator.Over(denominator, 2*length) {
				f.Take(new(big.Int).Mod(term, big.NewInt(int64(p))).Uint64())
			}
			return [][]uint64{f.Denominator, f.Numerator()}, nil
		})
		if err != nil || lifted[0].String() != denominator.String() || lifted[1].String() != numerator.String() {
			t.Errorf("(%s)/(%s) is lifted as %v, %v", numerator, denominator, lifted, err)
		}
		if quotient, divides := numerator.Times(denominator).Cancel(denominator); !divides || quotient.String() != numerator.String() {
			t.Errorf("%s comes back as %s, %v", numerator, quotient, divides)
		}
		if _, divides := numerator.Cancel(denominator); divides {
			t.Errorf("%s divides %s", denominator, numerator)
		}
	}
}
