package expr

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// maxCoefficient bounds every number in a form that Linear returns, so that
// sums and products of two stay exact.
const maxCoefficient = 1 << 30

// Linear returns the form of an expression. It fails if the expression
// multiplies two parameters, or divides by one.
func (e Expr) Linear() (Form, error) {
	f, err := e.root.linear()
	if err != nil {
		return Form{}, fmt.Errorf("in %q: %w", e.text, err)
	}
	return f, nil
}

func (n *node) linear() (Form, error) {
	return fold(n, func(leaf *node) (Form, error) {
		if leaf.op == opLetter {
			return Letter(leaf.letter), nil
		}
		return small(Constant(leaf.number), nil)
	}, func(op operator, a, b Form) (Form, error) { return small(applyToForms(op, a, b)) })
}

func small(f Form, err error) (Form, error) {
	large := func(n int) bool { return n > maxCoefficient || n < -maxCoefficient }
	if large(f.Constant) || slices.ContainsFunc(f.Terms, func(t Term) bool { return large(t.Times) }) {
		return Form{}, errOverflow
	}
	return f, err
}

func applyToForms(op operator, a, b Form) (Form, error) {
	divides := len(b.Terms) == 0 && b.Constant > 0
	switch {
	case len(a.Terms) == 0 && len(b.Terms) == 0:
		value, err := apply(op, a.Constant, b.Constant)
		return Constant(value), err
	case op == opAdd:
		return a.Plus(b), nil
	case op == opSub:
		return a.Minus(b), nil
	case op == opMul && len(a.Terms) == 0:
		return b.Times(a.Constant), nil
	case op == opMul && len(b.Terms) == 0:
		return a.Times(b.Constant), nil
	case (op == opDiv || op == opRounded) && divides:
		return a.Div(b.Constant), nil
	case op == opMod && divides:
		return a.Minus(a.Div(b.Constant).Times(b.Constant)), nil
	}
	return Form{}, errors.New("a family must be linear: it may add, multiply by a number, and divide by a number above 0")
}

// Linear returns the condition in the grammar of docs/format.md, and the atoms
// that it stands for there: forms that are at least 0.
func (c Condition) Linear() (text string, forms []Form, err error) {
	left, err := c.Left.Linear()
	right, later := c.Right.Linear()
	text, d := fmt.Sprintf("%s %s %s", left, c.Relation, right), left.Minus(right)
	switch {
	case err != nil || later != nil:
		return "", nil, cmp.Or(err, later)
	case c.Modulus != nil:
		return c.congruence(text, d)
	case c.Relation == "!=":
		return "", nil, fmt.Errorf("in %q: a family takes != only with a modulus; state < and > each on its own", c)
	}
	for _, a := range atoms[c.Relation] {
		forms = append(forms, d.Times(a.sign).Shift(a.shift))
	}
	return text, forms, nil
}

func (c Condition) congruence(comparison string, d Form) (string, []Form, error) {
	modulus, err := c.Modulus.Linear()
	if err != nil || len(modulus.Terms) > 0 || modulus.Constant < 1 {
		return "", nil, fmt.Errorf("in %q: the modulus in a family must be a number above 0", c)
	}
	atom := d.Div(modulus.Constant).Times(modulus.Constant).Minus(d)
	if c.Relation == "!=" {
		atom = atom.Negation()
	}
	return fmt.Sprintf("%s (mod %d)", comparison, modulus.Constant), []Form{atom}, nil
}
