package rational

import (
	"errors"
	"testing"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]struct {
		written string
		whole   bool
	}{
		"n(n-1)/2":                     {"(n^2 - n)/2", true},
		"n^3/6 - 1/2*n^2 + n/3":        {"(n^3 - 3n^2 + 2n)/6", true},
		"(n^3 + n)/6":                  {"(n^3 + n)/6", false},
		"n*m*(n + m)/2":                {"(m^2*n + m*n^2)/2", true},
		"n*(m - 1)/2":                  {"(m*n - n)/2", false},
		"n - n":                        {"0", true},
		"100000000000000000000*n^12/4": {"25000000000000000000n^12", true},
	} {
		if p, err := Parse(text); err != nil || p.String() != want.written || p.IsWhole() != want.whole {
			t.Errorf("%s: got %v, %v; want %v", text, p, err, want)
		}
	}
	for _, text := range []string{"1/n", "n/0", "2^n", "n^-1", "floor(n/2)", "min(n, 2)", "a(n-1)", "(n^64)^64"} {
		if p, err := Parse(text); err == nil {
			t.Errorf("%s: got %v", text, p)
		}
	}
}

func TestWorkOutRoundsDown(t *testing.T) {
	letters := map[string]Polynomial{"n": Letter("t").Plus(Number(2))}
	workOut := func(text string) (Polynomial, error) { return WorkOut(mistake.Must(expr.Parse(text)), letters) }
	for text, want := range map[string]string{
		"(n^2 - n + 1)/2": "(t^2 + 3t + 2)/2", "(2n + 1)/2 + (2n + 1)/2": "2t + 4", "max(n, 1) + min(n, 1)": "t + 3", "(2n + 1) % 2": "1", "(0 - 3)/2": "-2",
	} {
		if p, err := workOut(text); err != nil || p.String() != want {
			t.Errorf("%s: got %v, %v; want %s", text, p, err, want)
		}
		at, err := At(mistake.Must(expr.Parse(text)), expr.Values{"n": 7})
		if want := mistake.Must(Parse(want)).Substitute(Numbers(expr.Values{"t": 5})); err != nil || at.String() != want.String() {
			t.Errorf("%s at 7: got %v, %v; want %s", text, at, err, want)
		}
	}
	if _, err := workOut("(n^2 - n)/2 + 1"); !errors.Is(err, expr.PeriodError{Factor: 2}) {
		t.Errorf("only the last division may have coefficients that are not whole; got %v", err)
	}
	if _, err := workOut("min(n, 3)"); !errors.Is(err, expr.ErrUnordered) {
		t.Errorf("got %v", err)
	}
}
