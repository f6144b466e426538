package expr

// This file decides whether what a user typed has one meaning. A certificate rounds each
// division down, so that 2/3*n is 0; a person who writes that divides exactly, and rounds
// once at the end or, in a comparison, not at all. What is typed is taken where the two agree.

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
)

// ErrTwoReadings is wrapped by each refusal of a text that does not say where it rounds.
var ErrTwoReadings = errors.New("has two readings")

// Meant is Eval for what a user typed.
func (e Expr) Meant(values Values) (int, error) {
	each, err := e.Eval(values)
	if err != nil && !errors.Is(err, errZero) || !e.root.has(isDivision) {
		return each, err
	}
	once, failed := mistake.Try(func() int { return e.root.roundedOnce(false).value(values) })
	if failed == nil && (err != nil || once != each) || failed != nil && err == nil && !e.root.roundsLast() {
		return 0, e.twoReadings()
	}
	return each, err
}

// AllMeant is AllHold for what a user typed.
func AllMeant(conditions []Condition, values Values) (bool, error) {
	var doubt error
	for _, c := range conditions {
		holds, err := c.Holds(values)
		switch {
		case err != nil:
			return false, err
		case !c.isExactly(holds, values):
			doubt = c.twoReadings()
		case !holds:
			return false, nil
		}
	}
	return doubt == nil, doubt
}

// isExactly reports whether a condition has a truth value when its divisions are exact.
func (c Condition) isExactly(holds bool, values Values) bool {
	defer mistake.Catch(new(error)) // then it has none
	d := c.difference()
	return !d.has(isDivision) || c.admits(min(d.roundedOnce(false).value(values), 0)+max(d.roundedOnce(true).value(values), 0)) == holds
}

// Scope is where the texts of a family apply. They must have one meaning in all of it.
type Scope struct {
	Where       []Condition
	Certificate bool // what the grammar of docs/format.md can say means what it says there
}

// With narrows the scope.
func (s Scope) With(conditions ...Condition) Scope {
	return Scope{slices.Concat(s.Where, conditions), s.Certificate}
}

// Check refuses an expression that may have two values.
func (s Scope) Check(all ...Expr) error {
	for _, e := range all {
		if !s.agrees(e.root) {
			return e.twoReadings()
		}
	}
	return nil
}

// CheckSize is Check for the sides of a size. It lets any other text pass.
func (s Scope) CheckSize(text string) error {
	if size, err := ParseSize(text); err == nil {
		return s.Check(size.Width, size.Height)
	}
	return nil
}

// CheckConditions refuses conditions that may all hold in one reading only. An exact
// difference is at least 0 just when its floor is.
func (s Scope) CheckConditions(all ...Condition) error {
	s = s.With(all...)
	for _, c := range all {
		d, reverse := c.difference(), binary(opSub, c.Right.root, c.Left.root)
		if c.Relation != ">" && c.Relation != "<=" && !s.agrees(d) || c.Relation != "<" && c.Relation != ">=" && !s.agrees(reverse) {
			return c.twoReadings()
		}
	}
	return nil
}

// agrees reports whether rounding each division is sure to give what rounding once does. On each
// class of residues both are polynomials, which are equal if they are on a box as wide as their degree.
func (s Scope) agrees(n *node) bool {
	const mostPoints = 1 << 16
	if n.roundsLast() || s.Certificate && !n.has(isProductOfBareQuotient) {
		return true
	}
	defer mistake.Catch(new(error)) // what cannot be worked out is not sure
	gap := binary(opSub, n, n.roundedOnce(false))
	all := gap
	var congruences []Condition
	for _, c := range s.Where {
		if period, _ := c.difference().period(); c.Modulus != nil && period > 0 && !c.difference().has(isDivision) {
			all, congruences = binary(opAdd, all, c.difference()), append(congruences, c)
		}
	}
	period, degree := all.period()
	side, letters := period*(degree+1), all.letters(nil)
	if points := math.Pow(float64(side), float64(len(letters))); points == 0 || points > mostPoints {
		return false
	}
	for values := range Box(letters, side) {
		if inside, err := AllHold(congruences, values); (inside || err != nil) && gap.value(values) != 0 {
			return false
		}
	}
	return true
}

// period returns a modulus on whose classes the node is a polynomial of at most some degree, or else 0.
func (n *node) period() (period, degree int) {
	const most = 1 << 16
	if n.op == opLetter {
		return 1, 1
	} else if len(n.letters(nil)) == 0 {
		return 1, 0
	}
	period, degree = n.left.period()
	other, more := n.right.period()
	k, varies := n.right.constant()
	switch {
	case period == 0 || other == 0:
		return 0, 0
	case n.op == opAdd || n.op == opSub:
		period, degree = LCM(period, other), max(degree, more)
	case n.op == opMul:
		period, degree = LCM(period, other), degree+more
	case varies != nil || k < 1 || k > most || n.op == opMin || n.op == opMax:
		return 0, 0
	case n.op == opPow:
		degree *= k
	default:
		period *= k
	}
	if max(period, degree) > most {
		return 0, 0
	}
	return period, degree
}

func (n *node) has(is func(*node) bool) bool {
	return n != nil && (is(n) || n.left.has(is) || n.right.has(is))
}

func isDivision(n *node) bool { return n.op == opDiv }

func isProductOfBareQuotient(n *node) bool {
	return n.op == opMul && n.left.op == opDiv && !n.left.bracketed
}

// isSettled reports whether brackets say that a quotient within an expression is rounded.
// Those round a coefficient, as in (3/2)*n or (2/3)*16, only hold it together.
func (n *node) isSettled(whole *node) bool {
	if !n.bracketed {
		return false
	}
	value, varies := n.constant()
	return varies != nil || value != 0 && len(whole.letters(nil)) == 0
}

// roundsLast reports whether the form of an expression shows that its readings agree, as that of n/u + 1
// does: all that is done to a quotient commutes with rounding down. Divisors with a letter count as positive.
func (n *node) roundsLast() bool {
	_, last := n.rounding(n)
	return last
}

// rounding reports whether the exact value of a part is sure to be whole, and whether it rounds last.
func (n *node) rounding(all *node) (whole, last bool) {
	if n.left == nil {
		return true, true
	}
	leftWhole, leftLast := n.left.rounding(all)
	rightWhole, rightLast := n.right.rounding(all)
	whole = leftWhole && rightWhole
	switch n.op {
	case opAdd:
		last = leftWhole && rightLast || rightWhole && leftLast
	case opSub:
		last = rightWhole && leftLast
	case opMin, opMax:
		last = leftLast && rightLast
	case opDiv, opRounded, opMod:
		divisor, varies := n.right.constant()
		last = whole || rightWhole && leftLast && (varies != nil || divisor > 0)
		if n.op != opMod {
			whole = last && (n.op == opRounded || n.isSettled(all))
		}
	}
	return whole, last || whole
}

// settled returns a node with the quotients rounded that its brackets say are.
func (n *node) settled(whole *node) *node {
	if !n.has(isDivision) {
		return n
	}
	left, right := n.left.settled(whole), n.right.settled(whole)
	if n.op == opRounded || n.isSettled(whole) {
		return binary(opDiv, left, right).rounded(false)
	}
	return binary(n.op, left, right)
}

// roundedOnce returns the floor or the ceiling of the exact value. It raises a mistake if no expression gives that.
func (n *node) roundedOnce(up bool) *node { return n.settled(n).rounded(up) }

func (e Expr) twoReadings() error {
	once := "floor(" + e.text + ")"
	_, err := Parse(once)
	return offer(e, asTyped.write(e.root, asSum), once+" to round once", err)
}

func (c Condition) twoReadings() error {
	spell := func(left, right, modulus *node) string {
		text := fmt.Sprint(asTyped.write(left, asSum), " ", c.Relation, " ", asTyped.write(right, asSum))
		if c.Modulus != nil {
			text += " (mod " + asTyped.write(modulus, asSum) + ")"
		}
		return text
	}
	modulus, whole := cmp.Or(c.Modulus, new(constant(1))).root, c.difference()
	exact, err := mistake.Try(func() string {
		left, a := c.Left.root.settled(whole).fraction()
		right, b := c.Right.root.settled(whole).fraction()
		top, m := modulus.settled(whole).fraction()
		return spell(times(times(b, m), left), times(times(a, m), right), times(times(a, b), top))
	})
	return offer(c, spell(c.Left.root, c.Right.root, modulus), exact+" to compare exactly", err)
}

// offer says how to write each reading of a text, or only the first if the other has a fault.
func offer(text fmt.Stringer, each, other string, fault error) error {
	if fault != nil {
		return fmt.Errorf("%q %w; write %s to round each division down, as a fraction cannot stand there", text, ErrTwoReadings, each)
	}
	return fmt.Errorf("%q %w; write %s, or %s to round each division", text, ErrTwoReadings, other, each)
}
