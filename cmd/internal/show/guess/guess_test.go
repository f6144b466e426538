package guess

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/internal/algebra/expr"
)

func TestFormulas(t *testing.T) {
	for _, c := range []struct {
		text               string
		first, step, count int
	}{
		{"ceil(n^2/3)", 2, 1, 6}, {"floor(n^2/2)", 1, 1, 7}, {"n", 1, 1, 5}, {"floor((2n + 2)/5)", 1, 1, 12},
		{"floor(3n/2)", 3, 1, 8}, {"ceil((n^2 - 2n)/5)", 4, 1, 14}, {"ceil(n/3)", 2, 2, 9}, {"7n - 40", 10, 3, 9}, {"3n^2 + n", 0, 1, 8},
	} {
		e, err := expr.Parse(c.text)
		terms := Terms{First: c.first, Step: c.step}
		for i := 0; i < c.count && err == nil; i++ {
			var value int
			value, err = e.Eval(expr.Values{"n": terms.At(i)})
			terms.Values = append(terms.Values, value)
		}
		if f, found := FindFormula(terms); err != nil || !found || f.Start != 0 || f.Text("n") != c.text {
			t.Errorf("%s is guessed as %+v (%v, %v)", c.text, f, found, err)
		}
	}
	if f, found := FindFormula(Terms{1, 1, []int{9, 9, 3, 4, 5, 6, 7, 8, 9, 10}}); !found || f.Start != 2 {
		t.Errorf("two exceptions give %+v", f)
	}
}

// Dominoes on a row are Dawson's Kayles, whose nimbers have the period 34 from 53 cells on.
func TestTheCycleOfDawsonsKayles(t *testing.T) {
	nimbers := []int{0, 0}
	for n := 2; n <= 140; n++ {
		var options []int
		for left := range n - 1 {
			options = append(options, nimbers[left]^nimbers[n-2-left])
		}
		least := 0
		for slices.Contains(options, least) {
			least++
		}
		nimbers = append(nimbers, least)
		if c, found := FindCycle(nimbers); found != (n >= 53+2*34-1) || found && c != (Cycle{Start: 53, Period: 34}) {
			t.Errorf("up to %d cells: %+v, %v", n, c, found)
		}
	}
}

func TestNoiseSeldomLooksLikeARule(t *testing.T) {
	const tries = 2000
	source, seen := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range tries {
		var coins, walk, noisy []int
		sum := 0
		for n := range 8 + source.IntN(16) {
			sum += source.IntN(3)
			coins, walk, noisy = append(coins, source.IntN(2)), append(walk, sum), append(noisy, (n+3)*(n+3)/4+source.IntN(3))
		}
		for name, values := range map[string][]int{"coins": coins, "walk": walk, "noisy": noisy} {
			_, cycle := FindCycle(values)
			if _, formula := FindFormula(Terms{3, 1, values}); cycle || formula {
				seen[name]++
			}
		}
	}
	for name, count := range seen {
		if t.Logf("%s: %d of %d", name, count, tries); count > tries/20 {
			t.Errorf("%s: too many", name)
		}
	}
}

func TestRecurrences(t *testing.T) {
	for _, c := range []struct {
		values []int64
		want   []string
	}{
		{[]int64{1, 2, 3, 5, 8, 13, 21}, []string{"1", "1"}},
		{[]int64{1, 2, 3, 5, 8, 13}, nil},
		{[]int64{0, 3, 0, 11, 0, 41, 0, 153, 0, 571, 0}, []string{"0", "4", "0", "-1"}},
		{[]int64{7, 1, 2, 4, 8, 16, 32}, []string{"2"}},
		{[]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41}, nil},
		{[]int64{0, 0, 0, 0, 0}, nil},
	} {
		var values []*big.Int
		for _, v := range c.values {
			values = append(values, big.NewInt(v))
		}
		if r, found := FindRecurrence(values); found != (c.want != nil) || found && !slices.Equal(r.Coefficients, c.want) {
			t.Errorf("%v: %+v, %v", c.values, r, found)
		}
	}
}
