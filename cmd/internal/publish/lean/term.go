package lean

// This file writes formulas and conditions in two ways: as a statement has them, and as
// the data of Cram/Formulas that unfolds to that very text.

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// A term is a number or a letter, or else a sign with its arguments.
type term struct {
	sign      string
	arguments []term
}

// How tightly a text holds together in Lean.
const (
	asConjunction = iota
	asRelation
	asSum
	asProduct
	asNegation
	asPower
	asCall
	asWord
)

// operators has the level of each sign, and its Formula or Condition. That takes the
// arguments in the other order if it is reversed.
var operators = map[string]struct {
	level    int
	name     string
	reversed bool
}{
	"∧": {asConjunction, "and", false},
	"=": {asRelation, "eq", false}, "≠": {asRelation, "eq", false},
	"<": {asRelation, "lt", false}, ">": {asRelation, "lt", true},
	"≤": {asRelation, "le", false}, "≥": {asRelation, "le", true},
	"+": {asSum, "add", false}, "-": {asSum, "sub", false},
	"*": {asProduct, "mul", false}, "/": {asProduct, "div", false}, "%": {asProduct, "mod", false},
	"neg": {asNegation, "neg", false}, "^": {asPower, "pow", false},
	"min": {asCall, "min", false}, "max": {asCall, "max", false},
}

func word(text string) term { return term{sign: text} }

func number(n int) term {
	if n < 0 {
		return apply("-", number(0), number(-n))
	}
	return word(strconv.Itoa(n))
}

func apply(sign string, left, right term) term {
	if sign == "-" && left.sign == "0" {
		return term{"neg", []term{right}}
	}
	return term{sign, []term{left, right}}
}

func (t term) isNumber() bool { return '0' <= t.sign[0] && t.sign[0] <= '9' }

func (t term) hasLetter() bool {
	return t.arguments == nil && !t.isNumber() || slices.ContainsFunc(t.arguments, term.hasLetter)
}

func (t term) String() string { return t.within(asConjunction) }

// within writes the term, in brackets unless it holds together as tightly as a level.
func (t term) within(level int) string {
	if t.arguments == nil {
		return t.sign
	}
	own, left, right := operators[t.sign].level, t.arguments[0], t.arguments[len(t.arguments)-1]
	var text string
	switch {
	case own == asNegation:
		text = "-" + right.within(asCall)
	case own == asCall:
		text = t.sign + " " + left.within(asWord) + " " + right.within(asWord)
	case own == asRelation && !t.hasLetter(): // or Lean would take natural numbers
		text = fmt.Sprintf("(%s : Int) %s %s", left, t.sign, right)
	case own == asConjunction || own == asPower:
		text = left.within(own+1) + " " + t.sign + " " + right.within(own)
	case own == asProduct && left.sign == "/": // for the reader
		text = left.within(asWord) + " " + t.sign + " " + right.within(own+1)
	default:
		text = left.within(own) + " " + t.sign + " " + right.within(own+1)
	}
	if own < level {
		return "(" + text + ")"
	}
	return text
}

// data writes the term as a Formula or a Condition in some parameters.
func (t term) data(parameters []string) string {
	switch {
	case t.isNumber():
		return "(.number " + t.sign + ")"
	case t.arguments == nil:
		return fmt.Sprintf("(.letter %d)", slices.Index(parameters, t.sign))
	case t.sign == "^":
		return fmt.Sprintf("(.pow %s %s)", t.arguments[0].data(parameters), t.arguments[1])
	case t.sign == "≠":
		return "(.not " + term{"=", t.arguments}.data(parameters) + ")"
	}
	parts := seq.Map(t.arguments, func(argument term) string { return argument.data(parameters) })
	if operators[t.sign].reversed {
		slices.Reverse(parts)
	}
	return "(." + operators[t.sign].name + " " + strings.Join(parts, " ") + ")"
}

func formula(e expr.Expr) term { return expr.Fold(e, number, word, apply) }

func parse(text string) expr.Expr { return mistake.Must(expr.Parse(text)) }

func form(linear expr.Form) term { return formula(parse(linear.String())) }

func linear(e expr.Expr) expr.Form { return mistake.Must(e.Linear()) }

// simplified reads a linear expression, and gathers its terms.
func simplified(text string) term { return form(linear(parse(text))) }

func sides(s family.Size) string {
	return form(s.W).within(asWord) + " " + form(s.H).within(asWord)
}

var relations = map[string]string{"<=": "≤", "!=": "≠", ">=": "≥"}

// conditions says that all of some conditions hold.
func conditions(texts ...string) term {
	all := mistake.Must(expr.ParseConditions(texts...))
	if len(all) == 0 {
		return word("True")
	}
	holds := condition(all[len(all)-1])
	for _, c := range slices.Backward(all[:len(all)-1]) {
		holds = apply("∧", condition(c), holds)
	}
	return holds
}

func condition(c expr.Condition) term {
	left, right, relation := linear(c.Left), linear(c.Right), cmp.Or(relations[c.Relation], c.Relation)
	if c.Modulus == nil {
		return apply(relation, form(left), form(right))
	}
	modulus := linear(*c.Modulus).Constant
	if len(right.Terms) > 0 || right.Constant < 0 || right.Constant >= modulus {
		left, right = left.Minus(right), expr.Constant(0)
	}
	return apply(relation, apply("%", form(left), number(modulus)), form(right))
}
