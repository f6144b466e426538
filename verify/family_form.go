package verify

// This file is the exact arithmetic of "Expressions" in docs/format/family.md.

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strings"
)

// form maps unknowns to their coefficients, none of which is 0. A form is never changed.
type form map[unknown]*big.Int

// unknown is a letter, a quotient, or one, the name of the constant term.
// A quotient is named by its form and divisor, so equal ones have one name.
type unknown string

const one unknown = ""

func constant(n int) form { return form{}.plus(big.NewInt(int64(n)), variable(one)) }

func variable(name unknown) form { return form{name: big.NewInt(1)} }

// plus returns f + times*g.
func (f form) plus(times *big.Int, g form) form {
	sum := maps.Clone(f)
	for name, coefficient := range g {
		total := new(big.Int).Mul(times, coefficient)
		if sum[name] != nil {
			total.Add(total, sum[name])
		}
		sum[name] = total
		if total.Sign() == 0 {
			delete(sum, name)
		}
	}
	return sum
}

func (f form) add(g form) form  { return f.plus(big.NewInt(1), g) }
func (f form) sub(g form) form  { return f.plus(big.NewInt(-1), g) }
func (f form) times(n int) form { return form{}.plus(big.NewInt(int64(n)), f) }

// exceeds returns the atom f > g, and negation the atom that f does not hold.
func (f form) exceeds(g form) form { return f.sub(g).sub(constant(1)) }
func (f form) negation() form      { return constant(-1).sub(f) }

// value returns the value of a form that has no unknown, or else nil.
func (f form) value() *big.Int {
	switch len(f) {
	case 0:
		return new(big.Int)
	case 1:
		return f[one]
	}
	return nil
}

// String returns a text that two forms share exactly when they are equal, and that
// a person can read: what is added, then what is subtracted, and last the constant.
func (f form) String() string {
	names := slices.SortedFunc(maps.Keys(f), func(a, b unknown) int {
		if a == one || b == one {
			return len(b) - len(a)
		}
		return cmp.Or(f[b].Sign()-f[a].Sign(), min(len(a), 2)-min(len(b), 2), cmp.Compare(a, b))
	})
	var text strings.Builder
	for i, name := range names {
		size, negative := strings.CutPrefix(f[name].String(), "-")
		switch {
		case i > 0 && negative:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		case negative:
			text.WriteString("-")
		}
		if size != "1" || name == one {
			text.WriteString(size)
		}
		if size != "1" && len(name) > 1 {
			text.WriteString("*")
		}
		text.WriteString(string(name))
	}
	return cmp.Or(text.String(), "0")
}

// bracketed returns the text of a form, in brackets unless it is one term without a sign.
func (f form) bracketed() string {
	text := f.String()
	if len(f) > 1 || text[0] == '-' {
		return "(" + text + ")"
	}
	return text
}
