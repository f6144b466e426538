package entry

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/read/oeis"
	"github.com/cramcert/cramcert/schema"
)

// recurring has a(n) = a(n-1) + 2*a(n-2) only from a(3) on, so a wrong index shows.
func recurring() (c schema.Claim, terms []int) {
	c.Quantity, c.Piece, c.Board = schema.Recurrence, schema.Shape{Width: 2, Height: 1}, schema.Shape{Width: 1, Height: 2}
	c.Counted.Repeat = schema.Across
	c.Sequence = schema.Sequence{Start: []string{"7", "1", "3"}, Coefficients: []string{"1", "2"}}
	terms = []int{7, 1, 3}
	for n := 3; n < 40; n++ {
		terms = append(terms, terms[n-1]+2*terms[n-2])
	}
	return c, terms
}

func TestTermsAndSeriesFollowFromTheClaim(t *testing.T) {
	const count = 12
	claim, terms := recurring()
	for shift := -3; shift <= 5; shift++ {
		for offset := max(0, -shift); offset <= 7; offset++ {
			e, err := Of(claim, shift, &offset)
			if err != nil {
				t.Fatalf("shift %d, offset %d: %v", shift, offset, err)
			}
			_, series, _ := strings.Cut(e.Lines("A000000"), "G.f.: ")
			series, _, _ = strings.Cut(series, "\n")
			line, err := oeis.Parse("G.f.: " + series)
			if err != nil {
				t.Fatalf("shift %d, offset %d: %s: %v", shift, offset, series, err)
			}
			var want strings.Builder
			for n, got := range line.Fractions[0].Terms(offset + count) {
				term := 0
				if n >= offset {
					term = terms[n+shift]
					fmt.Fprintln(&want, n, term)
				}
				if got.Int64() != int64(term) {
					t.Errorf("shift %d, offset %d: %s has a(%d) = %v, want %d", shift, offset, series, n, got, term)
				}
			}
			if got, _ := e.BFile(count); got != want.String() {
				t.Errorf("shift %d, offset %d: the b-file is\n%swant\n%s", shift, offset, got, &want)
			}
		}
	}
}

func TestAnOffsetBeforeTheFirstTermIsRefused(t *testing.T) {
	claim, _ := recurring()
	if _, err := Of(claim, -2, new(1)); err == nil || !strings.Contains(err.Error(), "from a(2) on") {
		t.Errorf("got %v, want a refusal that names a(2)", err)
	}
}
