package expr

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Condition is one comparison or congruence.
type Condition struct {
	Left, Right Expr
	Relation    string // <, <=, =, !=, >= or >
	Modulus     *Expr  // nil unless this is a congruence, by = or !=
}

// ParseConditions reads conditions that must all hold, joined by "and" or by
// commas. Each is a chain such as "u <= n <= 3u-2" or "n = m = u (mod 2)", or
// "n even", "n is odd" or "n between 1 and u". Several expressions may share
// one: "n, m >= u", "n and m even".
func ParseConditions(texts ...string) ([]Condition, error) {
	return readAll(texts, (*parser).conditions)
}

var relations = []string{"<", "<=", "=", "!=", ">=", ">"}

func (p *parser) conditions() []Condition {
	p.inCondition = true
	var all, last []Condition
	var subjects []Expr
	for {
		subjects = append(subjects, p.expr())
		if p.peek(0).kind != tokenEnd && !p.sees(",", "and") {
			last = p.predicate(subjects)
			all, subjects = append(all, last...), nil
			p.refuseSharedMiddle()
		}
		comma := p.accept(",")
		if !p.accept("and") && !comma {
			break
		}
	}
	for _, s := range subjects { // as in "1 <= n, m"
		if len(last) != 1 || last[0].Right.Letters() == nil {
			p.missing("a comparison, such as >= 1,")
		}
		all = append(all, Condition{last[0].Left, s, last[0].Relation, last[0].Modulus})
	}
	return all
}

// refuseSharedMiddle refuses "u <= n, m <= 3u", which people write both for two
// conditions and for four.
func (p *parser) refuseSharedMiddle() {
	less := func(t token) bool { return t.text == "<" || t.text == "<=" }
	if p.sees(",") && p.at >= 2 && less(p.tokens[p.at-2]) && p.tokens[p.at-1].kind == tokenLetter &&
		p.peek(1).kind == tokenLetter && p.peek(1).text != p.tokens[p.at-1].text && less(p.peek(2)) {
		mistake.Fail("the comma has two readings; write \"and\" for two conditions, or \"n, m between a and b\" for four")
	}
}

func (p *parser) predicate(subjects []Expr) (all []Condition) {
	p.accept("is", "are")
	p.accept("both")
	switch {
	case p.accept("even"):
		return compare(subjects, "=", constant(0), new(constant(2)))
	case p.accept("odd"):
		return compare(subjects, "=", constant(1), new(constant(2)))
	case p.sees(relations...):
		return p.chain(subjects)
	case !p.accept("between"):
		p.missing("a comparison, \"even\" or \"odd\"")
	}
	low := p.expr()
	p.expect("and")
	high := p.expr()
	for _, s := range subjects {
		all = append(all, Condition{Left: s, Relation: ">=", Right: low}, Condition{Left: s, Relation: "<=", Right: high})
	}
	return all
}

func compare(subjects []Expr, relation string, right Expr, modulus *Expr) []Condition {
	return seq.Map(subjects, func(s Expr) Condition { return Condition{s, right, relation, modulus} })
}

func constant(n int) Expr { return Expr{number(n), fmt.Sprint(n)} }

func (p *parser) chain(subjects []Expr) (all []Condition) {
	for p.sees(relations...) {
		p.spaced = false
		relation, right := p.take().text, p.expr()
		if p.spaced && p.sees(relations...) {
			mistake.Fail("%q has two readings; put a comma between two conditions, or * in a product", right)
		}
		all, subjects = append(all, compare(subjects, relation, right, nil)...), []Expr{right}
	}
	if !p.seesModulus() {
		return all
	}
	bracket := p.accept("(")
	p.accept("mod", "pmod")
	modulus := p.expr()
	if bracket {
		p.expect(")")
	}
	for i := range all {
		if all[i].Relation != "=" && all[i].Relation != "!=" {
			mistake.Fail("a congruence takes = or !=; for a remainder, write n %% 2")
		}
		all[i].Modulus = &modulus
	}
	return all
}

// String writes the condition with its expressions as they were typed.
func (c Condition) String() string {
	text := fmt.Sprintf("%s %s %s", c.Left, c.Relation, c.Right)
	if c.Modulus != nil {
		text += fmt.Sprintf(" (mod %s)", c.Modulus)
	}
	return text
}

// Letters lists the parameters of the condition, in order of appearance.
func (c Condition) Letters() []string { return c.difference().letters(nil) }

// difference returns what the condition compares with 0.
func (c Condition) difference() *node {
	d := binary(opSub, c.Left.root, c.Right.root)
	if c.Modulus != nil {
		return binary(opMod, d, c.Modulus.root)
	}
	return d
}

// Holds reports whether the values meet the condition.
func (c Condition) Holds(values Values) (bool, error) {
	return about(c, func() bool { return c.admits(c.difference().value(values)) })
}

// atom says that sign*d + shift is at least 0, for the difference d of a condition.
type atom struct{ sign, shift int }

// atoms has what each relation stands for. That of != holds only for a remainder, which is never negative.
var atoms = map[string][]atom{">=": {{1, 0}}, ">": {{1, -1}}, "<=": {{-1, 0}}, "<": {{-1, -1}}, "=": {{1, 0}, {-1, 0}}, "!=": {{1, -1}}}

func (c Condition) admits(difference int) bool {
	if c.Relation == "!=" {
		return difference != 0
	}
	return !slices.ContainsFunc(atoms[c.Relation], func(a atom) bool { return a.sign*cmp.Compare(difference, 0)+a.shift < 0 })
}

// AllHold reports whether the values meet every condition.
func AllHold(conditions []Condition, values Values) (bool, error) {
	for _, c := range conditions {
		if ok, err := c.Holds(values); !ok {
			return false, err
		}
	}
	return true, nil
}
