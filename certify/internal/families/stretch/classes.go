package stretch

// This file divides the parameters into classes, as the rule stretch does, and makes
// them finer until conditions and formulas are polynomials in each.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/schema"
)

// class is a choice of a class for each parameter. The unknown of a parameter has its name.
type class struct {
	expr.Letters
	width, height expr.Polynomial
}

// moving lists the parameters that are not constant in the class.
func (c class) moving() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(c.Values)), func(name string) bool { return c.Values[name].IsNumber() })
}

// dimension counts the sides of the board that are not constant.
func (c class) dimension() (n int) {
	for _, side := range []expr.Polynomial{c.width, c.height} {
		if !side.IsNumber() {
			n++
		}
	}
	return n
}

// String names the boards of the class, with the least as the start of a list.
func (c class) String() string {
	text := fmt.Sprintf("%dx%d", c.width[""], c.height[""])
	for _, name := range c.moving() {
		text += fmt.Sprintf(", %dx%d", c.width[""]+c.width[name], c.height[""]+c.height[name])
	}
	if c.dimension() > 0 {
		text += " and so on"
	}
	return text
}

// need is an end of the claim in a class.
type need struct {
	class
	end    stretch.Floor
	atMost bool
}

// metBy reports whether a fact gives the end.
func (n need) metBy(f stretch.Fact) bool {
	if f.AtMost != n.atMost {
		return false
	}
	bound, ok := f.On(n.width, n.height)
	return ok && (n.atMost && n.end.Reaches(bound) || !n.atMost && bound.Reaches(n.end))
}

// periods give the classes of each parameter.
type periods map[string]schema.Period

var errClasses = errors.New("the claim needs more classes of its parameters than the verifier takes")

// list returns the classes in which the conditions may hold, and the ends that the rows
// claim in them: those with more sides that grow first, and then the smaller. It raises a mistake if there is no such list.
func (p periods) list(ctx context.Context, c *family.Claim) ([]class, []need) {
	if p.count() > limit.Classes {
		mistake.Check(errClasses)
	}
	l := lister{ctx: ctx, periods: p, Claim: c}
	if !l.visit(c.Family.For, map[string]expr.Polynomial{}) {
		return p.list(ctx, c)
	}
	order := func(a, b class) int {
		return cmp.Or(b.dimension()-a.dimension(), a.width[""]*a.height[""]-b.width[""]*b.height[""])
	}
	slices.SortStableFunc(l.classes, order)
	slices.SortStableFunc(l.needs, func(a, b need) int { return order(a.class, b.class) })
	return l.classes, l.needs
}

// count is the number of choices of classes, or a number past the limit.
func (p periods) count() int {
	count := 1
	for _, period := range p {
		count = min(count*min(period.From+2*period.Period, limit.Classes+1), limit.Classes+1)
	}
	return count
}

type lister struct {
	ctx context.Context
	periods
	*family.Claim
	classes []class
	needs   []need
}

// visit adds the classes with some values, and reports false if it had to make the periods finer.
func (l *lister) visit(names []string, values map[string]expr.Polynomial) bool {
	mistake.Check(context.Cause(l.ctx))
	if len(names) == 0 {
		return l.add(class{Letters: expr.Letters{Values: maps.Clone(values)}})
	}
	name, p := names[0], l.periods[names[0]]
	for k := -p.Period; k < p.From+p.Period; k++ {
		values[name] = expr.Monomial(k, "")
		if k < 0 {
			values[name][name] = -p.Period
		} else if k >= p.From {
			values[name][name] = p.Period
		}
		if !l.visit(names[1:], values) {
			return false
		}
	}
	return true
}

func (l *lister) add(c class) bool {
	in, err := l.In(c.Letters, func(condition expr.Condition) bool { return l.settles(c, condition) })
	if in != nil {
		c.width, c.height = in.Width, in.Height
		c.check()
		l.classes = append(l.classes, c)
		for _, ends := range in.Ends {
			for k, end := range ends {
				if end != nil {
					l.needs = append(l.needs, need{c, stretch.Floor{Polynomial: end, Divisor: 1}, k == 1})
				}
			}
		}
	}
	if open, ok := errors.AsType[*family.ClassError](err); ok {
		l.refine(c.movingAmong(open.Letters), err)
		return false
	}
	mistake.Check(err)
	return true
}

// check refuses a class that the rule does not take. Its sides may be unknown yet.
func (c class) check() {
	for _, name := range c.moving() {
		if c.Values[name][name] < 0 {
			mistake.Fail("the conditions do not plainly keep %s from being negative; add one such as %[1]s >= 0", name)
		}
	}
	if c.height != nil && (!c.width.Shift(-1).Plain() || !c.height.Shift(-1).Plain()) {
		mistake.Fail("a side of the board shrinks as a parameter grows; let each side be a sum of multiples of parameters")
	}
}

// settles reports whether a condition on one growing parameter is to be settled by finer classes: while they
// start early, or if it always or never holds from some value on, and there is room for a class of each value before that.
func (l *lister) settles(c class, condition expr.Condition) bool {
	name := condition.Letters()[0]
	own := l.periods[name]
	room := limit.Classes / 4 / max(1, l.count()/(own.From+2*own.Period))
	later := c.Values[name].Shift(max(0, room-own.From) / own.Period * own.Period)
	never, always, _ := expr.Letters{Values: map[string]expr.Polynomial{name: later}}.Judge(condition)
	return c.Values[name][name] > 0 && (own.From < large || never || always)
}

func (c class) movingAmong(names []string) []string {
	return slices.DeleteFunc(c.moving(), func(name string) bool { return !slices.Contains(names, name) })
}

// refine changes the periods of some parameters, if that may mend an error, and otherwise raises it.
func (p periods) refine(names []string, err error) {
	wrong, isPeriod := errors.AsType[expr.PeriodError](err)
	if !isPeriod && !errors.Is(err, expr.ErrUnordered) {
		mistake.Check(err)
	}
	for _, name := range names {
		period := p[name]
		if isPeriod {
			period.Period *= wrong.Step(limit.Classes)
		} else if period.From += 1 + period.From/8; len(names) > 1 && period.From > 32 {
			mistake.Check(err)
		}
		p[name] = period
	}
}

// latest is how large a board may have to be before a fact gives a need.
const latest = 40

// suit returns periods by which the large boards of a need, or an even share of them,
// form a class in which a fact gives it.
func (p periods) suit(n need, f stretch.Fact) (periods, bool) {
	if f.AtMost != n.atMost {
		return nil, false
	}
	every := map[string]int{}
	for side, length := range map[*stretch.Side]expr.Polynomial{&f.Width: n.width, &f.Height: n.height} {
		if side.Step == 0 && (!length.IsNumber() || length[""] != side.Base) || side.Step > 0 && (length[""]-side.Base)%side.Step != 0 {
			return nil, false
		}
		for _, name := range n.moving() {
			every[name] = expr.LCM(max(1, every[name]), max(1, side.Step/max(1, expr.GCD(side.Step, length[name]))))
		}
	}
	for skipped := range 200 {
		later, finer := map[string]expr.Polynomial{}, maps.Clone(p)
		for name, k := range every {
			later[name] = expr.Monomial(k, name).Shift(skipped * k)
			period := schema.Period{From: p[name].From, Period: k * p[name].Period}
			period.From = max(period.From, n.Values[name][""]+(skipped-1)*period.Period+1)
			finer[name] = period
		}
		m := n
		m.width, m.height, m.end.Polynomial = n.width.Substitute(later), n.height.Substitute(later), n.end.Substitute(later)
		if m.metBy(f) {
			return finer, true
		}
		if n.dimension() == 0 || (m.width[""] >= max(latest, f.Width.Base) || n.width.IsNumber()) && (m.height[""] >= max(latest, f.Height.Base) || n.height.IsNumber()) {
			break
		}
	}
	return nil, false
}
