package arith

import (
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
)

// vector is a linear form: its constant, then a coefficient for each unknown.
type vector []int

// exact does arithmetic on vectors too.
type exact struct{ expr.Exact }

// combine returns a*v + b*w.
func (e *exact) combine(a int, v vector, b int, w vector) vector {
	sum := make(vector, len(v))
	for i := range sum {
		sum[i] = e.MulAdd(a, v[i], b, w[i])
	}
	return sum
}

func (e *exact) dot(v, w vector) int {
	sum := 0
	for i := range v {
		sum = e.MulAdd(1, sum, v[i], w[i])
	}
	return sum
}

func abs(n int) int { return max(n, -n) }

// row says that scale times a variable is a form in the tableau's columns.
type row struct {
	scale int // above 0
	form  vector
	fact  int // the fact whose value is the variable, or none for an unknown
}

const none = -1

func reduced(scale int, form vector, fact int) row {
	common := scale
	for _, c := range form {
		common = expr.GCD(common, c)
	}
	if common > 1 {
		for i := range form {
			form[i] /= common
		}
		scale /= common
	}
	return row{scale, form, fact}
}

// tableau is a solution over the rationals of facts "form >= 0", kept by the
// simplex method without fractions. Its columns are variables that stand at 0:
// the values of tight facts, and unknowns that no fact has needed yet. Forms
// are never changed in place, so tableaus share them.
type tableau struct {
	*exact
	columns []int // a fact or none; index 0 stands for the constant
	rows    []row // first the unknowns, then the facts that are no columns
}

func newTableau(e *exact, unknowns int) *tableau {
	t := &tableau{exact: e, columns: slices.Repeat([]int{none}, unknowns+1)}
	for i := range unknowns {
		t.rows = append(t.rows, row{1, unit(unknowns+1, i+1), none})
	}
	return t
}

func unit(length, at int) vector {
	v := make(vector, length)
	v[at] = 1
	return v
}

// multiple is a fact with its multiplier in a contradiction.
type multiple struct{ fact, times int }

// with returns the tableau with one more fact. If the facts have no rational
// solution, it returns instead multiples of them that add up to a number below 0.
func (t *tableau) with(fact int, form vector) (*tableau, []multiple) {
	added := t.express(form)
	added.fact = fact
	next := &tableau{t.exact, slices.Clone(t.columns), append(slices.Clip(t.rows), added)}
	for j := 1; j < len(next.columns); j++ {
		if next.columns[j] == none && added.form[j] != 0 {
			next.pivot(len(t.rows), j)
			break
		}
	}
	if sum := next.repair(); sum != nil {
		return nil, sum
	}
	return next, nil
}

// express rewrites a form in the unknowns as a form in the columns.
func (t *tableau) express(form vector) row {
	r := row{1, make(vector, len(form)), none}
	r.form[0] = form[0]
	for i, c := range form[1:] {
		if u := t.rows[i]; c != 0 {
			r = reduced(t.Mul(r.scale, u.scale), t.combine(u.scale, r.form, t.Mul(c, r.scale), u.form), none)
		}
	}
	return r
}

// repair pivots, by Bland's rule, until no fact is below 0.
func (t *tableau) repair() []multiple {
	for !t.Overflowed {
		broken := none
		for i, r := range t.rows {
			if r.fact != none && r.form[0] < 0 && (broken == none || r.fact < t.rows[broken].fact) {
				broken = i
			}
		}
		if broken == none {
			break
		}
		r, helper := t.rows[broken], none
		sum := []multiple{{r.fact, r.scale}}
		for j := 1; j < len(r.form); j++ {
			if r.form[j] < 0 {
				sum = append(sum, multiple{t.columns[j], -r.form[j]})
			} else if r.form[j] > 0 && (helper == none || t.columns[j] < t.columns[helper]) {
				helper = j
			}
		}
		if helper == none {
			return sum
		}
		t.pivot(broken, helper)
	}
	return nil
}

// pivot makes the fact of row i the column j. The old column becomes row i,
// unless it is an unknown, which has a row already.
func (t *tableau) pivot(i, j int) {
	r := t.rows[i]
	sign := r.form[j] / abs(r.form[j])
	solved := t.combine(-sign, r.form, 0, r.form)
	solved[j] = sign * r.scale
	scale := abs(r.form[j])
	for k, other := range t.rows {
		if c := other.form[j]; c != 0 && k != i {
			form := t.combine(scale, other.form, c, solved)
			form[j] = t.Mul(c, solved[j])
			t.rows[k] = reduced(t.Mul(scale, other.scale), form, other.fact)
		}
	}
	t.rows[i] = row{scale, solved, t.columns[j]}
	if t.columns[j] == none {
		t.rows = slices.Delete(t.rows, i, i+1)
	}
	t.columns[j] = r.fact
}

// point returns the solution: a common denominator, then the numerators. So
// its product with a form has the sign of the form's value.
func (t *tableau) point() vector {
	p := unit(len(t.columns), 0)
	unknowns := t.rows[:len(p)-1]
	for _, r := range unknowns {
		denominator := r.scale / expr.GCD(r.scale, r.form[0])
		p[0] = t.Mul(p[0]/expr.GCD(p[0], denominator), denominator)
	}
	for i, r := range unknowns {
		common := expr.GCD(r.scale, r.form[0])
		p[i+1] = t.Mul(r.form[0]/common, p[0]/(r.scale/common))
	}
	return p
}
