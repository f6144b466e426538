package expr

import (
	"fmt"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// maxCoefficient bounds every number in a form that Linear returns, so that
// sums and products of two stay exact.
const maxCoefficient = 1 << 30

// Linear returns the form of an expression. It fails if the expression
// multiplies two parameters, or divides by one.
func (e Expr) Linear() (Form, error) { return about(e, e.root.linear) }

func (n *node) linear() Form {
	return fold(n, func(n int) Form { return small(Constant(n)) }, Letter, func(op operator, a, b Form) Form { return small(applyToForms(op, a, b)) })
}

func small(f Form) Form {
	checkSmall(f.Constant)
	for _, t := range f.Terms {
		checkSmall(t.Times)
	}
	return f
}

func checkSmall(n int) {
	if n > maxCoefficient || n < -maxCoefficient {
		mistake.Check(errOverflow)
	}
}

func applyToForms(op operator, a, b Form) Form {
	switch {
	case len(a.Terms) == 0 && len(b.Terms) == 0:
		return Constant(apply(op, a.Constant, b.Constant))
	case op == opAdd:
		return a.Plus(b)
	case op == opSub:
		return a.Minus(b)
	case op == opMul && len(a.Terms) == 0:
		return b.Times(a.Constant)
	case op == opMul && len(b.Terms) == 0:
		return a.Times(b.Constant)
	case op != opDiv && op != opRounded && op != opMod || len(b.Terms) > 0 || b.Constant < 1:
		mistake.Fail("a family must be linear: it may add, multiply by a number, and divide by a number above 0")
	case op == opMod:
		return a.Minus(a.Div(b.Constant).Times(b.Constant))
	}
	return a.Div(b.Constant)
}

// Linear returns the condition in the grammar of docs/format.md, and the atoms
// that it stands for there: forms that are at least 0.
func (c Condition) Linear() (text string, forms []Form, err error) {
	defer mistake.Catch(&err)
	left, right := mistake.Must(c.Left.Linear()), mistake.Must(c.Right.Linear())
	text, d := fmt.Sprintf("%s %s %s", left, c.Relation, right), left.Minus(right)
	if c.Modulus != nil {
		modulus, err := c.Modulus.Linear()
		if err != nil || len(modulus.Terms) > 0 || modulus.Constant < 1 {
			mistake.Fail("in %q: the modulus in a family must be a number above 0", c)
		}
		atom := d.Div(modulus.Constant).Times(modulus.Constant).Minus(d)
		if c.Relation == "!=" {
			atom = atom.Negation()
		}
		return fmt.Sprintf("%s (mod %d)", text, modulus.Constant), []Form{atom}, nil
	} else if c.Relation == "!=" {
		mistake.Fail("in %q: a family takes != only with a modulus; state < and > each on its own", c)
	}
	return text, seq.Map(atoms[c.Relation], func(a atom) Form { return d.Times(a.sign).Shift(a.shift) }), nil
}
