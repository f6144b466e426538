package expr

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func mustParse(t *testing.T, text string) Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func mustConditions(t *testing.T, text string) []Condition {
	t.Helper()
	all, err := ParseConditions(text)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestFamiliesTakeOnlyOneReading(t *testing.T) {
	for text, want := range map[string]string{
		"2/3*n^2":           "write floor(2/3*n^2) to round once, or floor(2/3)*n^2 to round each",
		`\frac{2}{3} n^2`:   `floor(\frac{2}{3} n^2) to round once`,
		"(2/3)*n^2":         "two readings",
		"(3/2)n":            "two readings",
		"(2/3)*16":          "two readings",
		"n/2 + m/2":         "or floor(n/2) + floor(m/2) to",
		"n - n/3":           "or n - floor(n/3) to",
		"-n/2":              "two readings",
		"2(n/2 + 1)":        "two readings",
		"n/u*m":             "two readings",
		"(n/2*m/3)":         "two readings",
		"n/2*m//3":          "two readings",
		"abs((n-m)/2)":      "two readings",
		"n^(1/2)":           "a fraction cannot stand there",
		"n/1000 + m/1001":   "two readings",
		"n/2*m; m even":     "two readings",
		"n/2*m; n even":     "",
		"n/4*m; n even":     "two readings",
		"n(n+1)/2*m":        "",
		"n^2/2 - n/2":       "",
		"6/3*n":             "",
		"n^2/3":             "",
		"n*m/u - 3":         "",
		"n/u/v":             "",
		"n/u % 2":           "",
		"(n/u) * (m/v)":     "",
		"(7/2)*(7/2)":       "",
		"-(n/3) + n":        "",
		"n//2*m":            "",
		"min(n/u, m/2 + 1)": "",
		"ceil(2/3*n^2)":     "",
	} {
		var scope Scope
		text, where, narrowed := strings.Cut(text, "; ")
		if narrowed {
			scope.Where = mustConditions(t, where)
		}
		if err := scope.Check(mustParse(t, text)); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	for text, want := range map[string]string{
		"m < n/2": "write 2m < n to compare exactly, or m < floor(n/2) to", "m <= n/2": "", "n/u >= m": "", "m = n/2": "2m = n", "m < (n/2)": "",
		"n <= 3/2*u": "2n <= 3u", "n/2 odd": "n = 2*1 (mod 2*2)", "m < n/2, n even": "", "n/2*2 odd": "two readings",
	} {
		all := mustConditions(t, text)
		if err := (Scope{Where: all}).CheckConditions(all...); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	certificate := Scope{Certificate: true}
	if certificate.Check(mustParse(t, "n - n/3 + m/2"), mustParse(t, "(2/3)*n")) != nil || certificate.Check(mustParse(t, "2/3*n")) == nil {
		t.Error("a certificate must keep its grammar, and no more")
	}
}

// drawn is a random text, with its values when each division is rounded and when none is.
type drawn struct {
	text        string
	level       int
	each, exact func(Values) *big.Rat
}

func floorOf(r *big.Rat) *big.Rat { return new(big.Rat).SetInt(new(big.Int).Div(r.Num(), r.Denom())) }

// draw makes an expression whose divisors are above 0 if u is. No quotient has brackets of its own.
func draw(r *rand.Rand, depth int) drawn {
	leaf := func(letters string) drawn {
		text, n := "", int64(1+r.IntN(4))
		value := func(Values) *big.Rat { return big.NewRat(n, 1) }
		if text = fmt.Sprint(n); r.IntN(3) < len(letters) {
			text = string(letters[r.IntN(len(letters))])
			value = func(v Values) *big.Rat { return big.NewRat(int64(v[text]), 1) }
		}
		return drawn{text, asSimple, value, value}
	}
	if depth == 0 || r.IntN(6) == 0 {
		return leaf("nm")
	}
	a, b := draw(r, depth-1), draw(r, depth-1)
	within := func(d drawn, level int) string {
		switch {
		case d.level >= level:
			return d.text
		case d.level == asQuotient:
			return "(" + d.text + " + 0)"
		}
		return "(" + d.text + ")"
	}
	join := func(text string, level int, do func(x, y *big.Rat) *big.Rat) drawn {
		return drawn{text, level, func(v Values) *big.Rat { return floorOf(do(a.each(v), b.each(v))) }, func(v Values) *big.Rat { return do(a.exact(v), b.exact(v)) }}
	}
	switch r.IntN(9) {
	case 0:
		return join(a.text+" + "+within(b, asQuotient), asSum, func(x, y *big.Rat) *big.Rat { return new(big.Rat).Add(x, y) })
	case 1:
		return join(a.text+" - "+within(b, asQuotient), asSum, func(x, y *big.Rat) *big.Rat { return new(big.Rat).Sub(x, y) })
	case 2, 3:
		return join(within(a, asQuotient)+"*"+within(b, asPower), asProduct, func(x, y *big.Rat) *big.Rat { return new(big.Rat).Mul(x, y) })
	case 4:
		return join("min("+a.text+", "+b.text+")", asSimple, func(x, y *big.Rat) *big.Rat { return map[bool]*big.Rat{true: x, false: y}[x.Cmp(y) < 0] })
	case 5:
		return join(within(a, asSimple)+"^2", asPower, func(x, _ *big.Rat) *big.Rat { return new(big.Rat).Mul(x, x) })
	case 6:
		b = leaf("u")
		return join("("+within(a, asQuotient)+" % "+b.text+")", asSimple, func(x, y *big.Rat) *big.Rat {
			return new(big.Rat).Sub(x, new(big.Rat).Mul(y, floorOf(new(big.Rat).Quo(x, y))))
		})
	}
	b = leaf("u")
	return join(within(a, asQuotient)+"/"+b.text, asQuotient, func(x, y *big.Rat) *big.Rat { return new(big.Rat).Quo(x, y) })
}

var offered = regexp.MustCompile(`; write (?:(.*) to (?:round once|compare exactly), or )?(.*) to round each`)

func randomValues(r *rand.Rand) Values {
	return Values{"n": r.IntN(40) - 8, "m": r.IntN(40), "u": 1 + r.IntN(5)}
}

func TestTypedValuesAreThoseOfExactArithmetic(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	refused, taken := 0, 0
	for range 1500 {
		d := draw(r, 3)
		e := mustParse(t, d.text)
		forAll := Scope{}.Check(e)
		plain, latex := e.Typeset(false)
		for range 4 {
			v := randomValues(r)
			each, once := int(d.each(v).Num().Int64()), int(floorOf(d.exact(v)).Num().Int64())
			reads := func(text string, want int) {
				if got, err := mustParse(t, text).Meant(v); err != nil || got != want || (Scope{}).Check(mustParse(t, text)) != nil {
					t.Fatalf("%s at %s: %s is %d, %v; want %d", d.text, v.Format(), text, got, err, want)
				}
			}
			for _, printed := range []string{plain, latex, e.LaTeX()} {
				reads(printed, each)
			}
			got, err := e.Meant(v)
			if err == nil {
				if taken++; got != once || got != each {
					t.Fatalf("%s at %s is taken for %d, but is %d or %d", d.text, v.Format(), got, once, each)
				}
				continue
			}
			spellings := offered.FindStringSubmatch(err.Error())
			if refused++; !errors.Is(err, ErrTwoReadings) || forAll == nil || each == once && spellings[1] != "" {
				t.Fatalf("%s at %s is %d or %d, but got %v, and for a family %v", d.text, v.Format(), once, each, err, forAll)
			}
			if reads(spellings[2], each); spellings[1] != "" {
				reads(spellings[1], once)
			}
		}
	}
	if refused < 300 || taken < 3000 {
		t.Errorf("%d were refused and %d taken", refused, taken)
	}
}

func TestTypedConditionsAreThoseOfExactArithmetic(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	refused := 0
	for range 1500 {
		a, b := draw(r, 2), draw(r, 1)
		all := mustConditions(t, a.text+" "+relations[r.IntN(len(relations))]+" "+b.text)
		forAll := Scope{}.CheckConditions(all...)
		for range 12 {
			v := Values{"n": r.IntN(9), "m": r.IntN(9), "u": 1 + r.IntN(3)}
			each, exact := all[0].admits(a.each(v).Cmp(b.each(v))), all[0].admits(a.exact(v).Cmp(b.exact(v)))
			got, err := AllMeant(all, v)
			if err == nil {
				if got != each || got != exact {
					t.Fatalf("%s at %s is taken for %t, but is %t or %t", all, v.Format(), got, exact, each)
				}
				continue
			}
			spellings := offered.FindStringSubmatch(err.Error())
			if refused++; forAll == nil && spellings[1] != "" || each == exact && spellings[1] != "" {
				t.Fatalf("%s at %s is %t or %t, but got %v, and for a family %v", all, v.Format(), exact, each, err, forAll)
			}
			for i, want := range []bool{exact, each} {
				if text := spellings[i+1]; text != "" {
					if got, err := AllMeant(mustConditions(t, text), v); err != nil || got != want {
						t.Fatalf("%s at %s: %s is %t, %v; want %t", all, v.Format(), text, got, err, want)
					}
				}
			}
		}
	}
	if refused < 200 {
		t.Errorf("only %d were refused", refused)
	}
}
