package claims

import (
	"math/big"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
)

// term is a side of a fraction. It has no sign outside brackets, and no division that could be rounded.
const term = `\s*((?:\d+|[a-zA-Z]|\([^()/]+\))(?:\^\d+)?)\s*`

var quotient, decimal = lazy(`^` + term + `(?:[/⁄∕]` + term + `)?$`), lazy(`^\d{0,17}\.\d{1,17}$`)

// ParseFraction reads a density such as 2/11, 4/22 or 0.25. A decimal means exactly what it says.
func ParseFraction(text string) (*big.Rat, error) {
	return mistake.Try(func() *big.Rat {
		f := fraction(text, nil)
		if f == nil {
			mistake.Fail("give a fraction such as 2/11")
		}
		return f
	})
}

// fraction works out a density, if there is a text.
func fraction(text string, values expr.Values) (f *big.Rat) {
	side := func(text string) int64 { return int64(*natural(new(mistake.Must(expr.Parse(text))), values)) }
	text = strings.TrimSpace(text)
	switch m := quotient().FindStringSubmatch(text); {
	case text == "":
		return nil
	case decimal().MatchString(text):
		f, _ = new(big.Rat).SetString(text) // it is well formed
	case m == nil || m[2] != "" && side(m[2]) == 0:
		mistake.Fail("%q is no density; give a fraction such as 2/11, or an exact decimal such as 0.25", text)
	case m[2] == "":
		f = big.NewRat(side(m[1]), 1)
	default:
		f = big.NewRat(side(m[1]), side(m[2]))
	}
	if f.Cmp(big.NewRat(1, 1)) > 0 {
		mistake.Fail("%s is above 1, and a density is pieces per cell; give a fraction such as 2/11", text)
	}
	return f
}
