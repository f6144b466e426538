package claims

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// expectations reads what is asserted of a quantity: one value for all members,
// or one for each.
func expectations(n *yaml.Node, members int) (all [][]loose.Case, err error) {
	items := loose.Items(n)
	if texts := loose.Values(n.Value); len(texts) > 1 {
		items = nil
		for _, text := range texts {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Style: n.Style, Value: text})
		}
	}
	for _, item := range items {
		cases, err := loose.Cases(item)
		if err != nil {
			return nil, err
		}
		all = append(all, cases)
	}
	if (n.Kind == yaml.SequenceNode || len(all) > 1) && len(all) != members {
		return nil, fmt.Errorf("the entry has %d members, and the values number %d; give one value for all, or one for each with ? for an unknown", members, len(all))
	}
	return all, nil
}

// ParseValue reads a value as a list gives it.
func ParseValue(text string, q schema.Quantity) (question.Value, error) {
	cases, err := loose.ParseCases(text)
	if err != nil {
		return question.Value{}, err
	}
	return expected(cases, q, nil)
}

// expected works out a value for one member.
func expected(cases []loose.Case, q schema.Quantity, values expr.Values) (v question.Value, err error) {
	if cases[len(cases)-1].If != nil {
		return v, errors.New("a value with a condition needs an else, as in \"P if n even else N\"")
	}
	for ; ; cases = cases[1:] {
		if holds, err := expr.AllMeant(cases[0].If, values); err != nil {
			return v, err
		} else if holds {
			return valueOf(cases[0], q, values)
		}
	}
}

func valueOf(c loose.Case, q schema.Quantity, values expr.Values) (v question.Value, err error) {
	if loose.IsUnknown(c.Text) {
		return v, nil
	}
	if q == schema.Outcome {
		if v.Winner = schema.Winner(strings.ToUpper(c.Text)); v.Winner != schema.N && v.Winner != schema.P {
			err = fmt.Errorf("%q is no outcome; give N, P or a rule such as \"P if n even else N\"", c.Text)
		}
		return v, err
	}
	if count, err := ParseCount(c.Text); q == schema.Count && err == nil { // which may have any number of digits
		return count, nil
	}
	ends, err := c.Ends()
	for i, end := range []**int{&v.AtLeast, &v.AtMost} {
		if err == nil {
			*end, err = natural(ends[i], values)
		}
	}
	switch {
	case err != nil:
	case v.Contradicts(v):
		err = fmt.Errorf("no number lies in %s; put the lower bound first", v)
	case !question.IsPacking(q) && !v.Exact():
		err = fmt.Errorf("bounds are for packing and clumsy numbers; give one %s", q)
	case q == schema.Count:
		v = question.Value{Count: v.String()}
	}
	return v, err
}

// ParseCount reads a count in digits.
func ParseCount(text string) (question.Value, error) {
	n, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	if !ok || n.Sign() < 0 {
		return question.Value{}, errors.New("give a whole number, 0 or more, in digits")
	}
	return question.Value{Count: n.String()}, nil
}

// natural works out a number that is not negative, if there is an expression.
func natural(e *expr.Expr, values expr.Values) (*int, error) {
	if e == nil {
		return nil, nil
	}
	n, err := e.Meant(values)
	if err == nil && n < 0 {
		err = fmt.Errorf("%q is %d, and no value is below 0", e, n)
	}
	return &n, err
}
