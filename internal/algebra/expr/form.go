package expr

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Form is an integer plus multiples of unknowns, as in docs/format.md. Its
// methods never change it, and do not check for overflow: Linear returns only
// small coefficients.
type Form struct {
	Constant int
	Terms    []Term // different unknowns in order of appearance, none times 0
}

// Term is a multiple of an unknown.
type Term struct {
	Times   int
	Unknown *Unknown
}

// Unknown is a letter or, if Divisor is not 0, a quotient that rounds down.
type Unknown struct {
	Key      string // the letter; equal exactly when unknowns are the same
	Dividend Form
	Divisor  int
}

// Constant returns the form of a number.
func Constant(n int) Form { return Form{Constant: n} }

// Letter returns the form of a letter.
func Letter(name string) Form { return Form{Terms: []Term{{1, &Unknown{Key: name}}}} }

// Plus adds a form.
func (f Form) Plus(g Form) Form { return f.plusTimes(1, g) }

// Minus subtracts a form.
func (f Form) Minus(g Form) Form { return f.plusTimes(-1, g) }

// Times multiplies by a number.
func (f Form) Times(n int) Form { return Form{}.plusTimes(n, f) }

// Shift adds a number.
func (f Form) Shift(n int) Form { return Form{f.Constant + n, f.Terms} }

// Negation returns the atom that holds exactly when the atom f does not.
func (f Form) Negation() Form { return f.Times(-1).Shift(-1) }

func (f Form) plusTimes(n int, g Form) Form {
	terms := append(make([]Term, 0, len(f.Terms)+len(g.Terms)), f.Terms...)
	for _, t := range g.Terms {
		i := slices.IndexFunc(terms, func(s Term) bool { return s.Unknown.Key == t.Unknown.Key })
		if i < 0 {
			terms = append(terms, Term{n * t.Times, t.Unknown})
		} else {
			terms[i].Times += n * t.Times
		}
	}
	return Form{f.Constant + n*g.Constant, slices.DeleteFunc(terms, func(t Term) bool { return t.Times == 0 })}
}

// Div divides by a number above 0, and rounds down.
func (f Form) Div(divisor int) Form {
	if len(f.Terms) == 0 {
		return Constant(FloorDiv(f.Constant, divisor))
	}
	key := "(" + f.Key() + ")/" + strconv.Itoa(divisor)
	return Form{Terms: []Term{{1, &Unknown{key, f, divisor}}}}
}

// Substitute puts forms for letters, all at once and inside quotients too.
func (f Form) Substitute(forms map[string]Form) Form {
	result := Constant(f.Constant)
	for _, t := range f.Terms {
		value, ok := forms[t.Unknown.Key]
		if u := t.Unknown; u.Divisor != 0 {
			value = u.Dividend.Substitute(forms).Div(u.Divisor)
		} else if !ok {
			value = Form{Terms: []Term{{1, u}}}
		}
		result = result.plusTimes(t.Times, value)
	}
	return result
}

// Eval works out the form. It fails on a letter without a value and on overflow.
func (f Form) Eval(values Values) (int, error) {
	return mistake.Try(func() int { return f.value(values) })
}

func (f Form) value(values Values) int {
	var e Exact
	sum := f.Constant
	for _, t := range f.Terms {
		if u := t.Unknown; u.Divisor == 0 {
			sum = e.MulAdd(1, sum, t.Times, values.of(u.Key))
		} else {
			sum = e.MulAdd(1, sum, t.Times, FloorDiv(u.Dividend.value(values), u.Divisor))
		}
	}
	e.check()
	return sum
}

// Key returns a text that is equal exactly when forms are.
func (f Form) Key() string {
	parts := seq.Map(f.Terms, func(t Term) string { return t.Unknown.Key + "*" + strconv.Itoa(t.Times) })
	slices.Sort(parts)
	return strings.Join(append(parts, strconv.Itoa(f.Constant)), " ")
}

// String writes the form in the grammar of docs/format.md.
func (f Form) String() string { return f.sum(1, 1, -1) }

// Atom writes the condition f >= 0, with no negative term on either side.
func (f Form) Atom() string { return f.sum(1, 1) + " >= " + f.sum(-1, -1) }

// Factor writes the form, in brackets unless it is one plain term.
func (f Form) Factor() string {
	text := f.String()
	if strings.ContainsAny(text, "+-/") {
		return "(" + text + ")"
	}
	return text
}

// one is what the constant multiplies.
var one Unknown

// sum writes, times a factor, the terms that have each of some signs in turn, each time with the constant last.
func (f Form) sum(factor int, signs ...int) string {
	const usual = 8 // so many terms need no allocation
	terms := append(append(make([]Term, 0, usual), f.Terms...), Term{f.Constant, &one})
	times, unknowns := make([]int, 0, usual), make([]*Unknown, 0, usual)
	for _, sign := range signs {
		for _, t := range terms {
			if cmp.Compare(t.Times, 0) == sign {
				times, unknowns = append(times, factor*t.Times), append(unknowns, t.Unknown)
			}
		}
	}
	return Sum(times, "", func(i int) string {
		switch u := unknowns[i]; {
		case u.Divisor == 0:
			return u.Key
		case max(times[i], -times[i]) == 1:
			return u.Dividend.Factor() + "/" + strconv.Itoa(u.Divisor)
		default:
			return "(" + u.Dividend.Factor() + "/" + strconv.Itoa(u.Divisor) + ")"
		}
	})
}

// GCD returns the greatest common divisor, which is not negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// LCM returns the least common multiple of two numbers above 0.
func LCM(a, b int) int { return a / GCD(a, b) * b }
