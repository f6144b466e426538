package claims

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// expectations reads what is asserted of a quantity: one text for all members,
// or one for each.
func expectations(n *yaml.Node, members int) ([]string, error) {
	var texts []string
	for _, item := range loose.Items(n) {
		text, err := expectation(item)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	if n.Kind == yaml.ScalarNode {
		texts = splitOutsideBrackets(n.Value, ',')
	}
	if (n.Kind == yaml.SequenceNode || len(texts) > 1) && len(texts) != members {
		return nil, fmt.Errorf("the entry has %d members, and the values number %d; give one value for all, or one for each with ? for an unknown", members, len(texts))
	}
	return texts, nil
}

// expectation returns the text of one value.
func expectation(n *yaml.Node) (string, error) {
	switch {
	case n.Style == yaml.FoldedStyle:
		return "", errors.New("YAML drops a > before a value; write bounds as in {at-least: 5}")
	case n.Kind == yaml.ScalarNode && n.Value != "":
		return n.Value, nil
	case n.Kind != yaml.MappingNode || len(n.Content) == 0:
		return "", errors.New("give a value, or bounds such as {at-least: 5}; to assert nothing, name the quantity after prove")
	}
	ends := map[string]string{}
	for i := 0; i < len(n.Content); i += 2 {
		key, value := loose.Key(n.Content[i]), loose.Resolved(n.Content[i+1]).Value
		if key != "at-least" && key != "at-most" || ends[key] != "" || value == "" {
			return "", errors.New("bounds have at-least, at-most or both, each once and with a number")
		}
		ends[key] = value
	}
	return expr.JoinEnds(ends["at-least"], ends["at-most"])
}

func splitOutsideBrackets(text string, at rune) []string {
	if _, _, _, found := expr.CutConditional(text); found {
		return []string{text}
	}
	var parts []string
	depth, start := 0, 0
	for i, c := range text {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == at && depth == 0:
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

// ParseValue reads a value as a list gives it.
func ParseValue(text string, q schema.Quantity) (question.Value, error) {
	return expected(text, q, nil)
}

// expected works out the text of a value for one member.
func expected(text string, q schema.Quantity, values expr.Values) (question.Value, error) {
	text = strings.TrimSpace(text)
	if then, when, otherwise, found := expr.CutConditional(text); found {
		conditions, err := expr.ParseConditions(when)
		if err != nil {
			return question.Value{}, err
		}
		if holds, err := expr.AllMeant(conditions, values); err != nil {
			return question.Value{}, err
		} else if holds {
			return expected(then, q, values)
		}
		return expected(otherwise, q, values)
	}
	if loose.IsUnknown(text) {
		return question.Value{}, nil
	}
	if q == schema.Outcome {
		if winner := schema.Winner(strings.ToUpper(text)); winner == schema.N || winner == schema.P {
			return question.Value{Winner: winner}, nil
		}
		return question.Value{}, fmt.Errorf("%q is no outcome; give N, P or a rule such as \"P if n even else N\"", text)
	}
	if q == schema.Count {
		return expectedCount(text, values)
	}
	low, high := expr.CutEnds(text)
	var v question.Value
	var err error
	if v.AtLeast, err = end(low, values); err == nil {
		v.AtMost, err = end(high, values)
	}
	switch {
	case err != nil:
	case v.IsZero():
		err = errors.New("a value is missing; write ? for an unknown")
	case v.Contradicts(v):
		err = fmt.Errorf("no number lies in %s; put the lower bound first", v)
	case q == schema.Nimber && !v.Exact():
		err = errors.New("bounds are for packing and clumsy numbers; give one nimber")
	}
	return v, err
}

// expectedCount reads a count: digits, of which there may be any number, or an expression.
func expectedCount(text string, values expr.Values) (question.Value, error) {
	if v, err := ParseCount(text); err == nil {
		return v, nil
	}
	if low, high := expr.CutEnds(text); low != high || text == "" {
		return question.Value{}, errors.New("bounds are for packing and clumsy numbers; give one count")
	}
	n, err := end(text, values)
	return question.Value{Count: strconv.Itoa(*n)}, err
}

// ParseCount reads a count in digits.
func ParseCount(text string) (question.Value, error) {
	n, ok := new(big.Int).SetString(strings.TrimSpace(text), 10)
	if !ok || n.Sign() < 0 {
		return question.Value{}, errors.New("give a whole number, 0 or more, in digits")
	}
	return question.Value{Count: n.String()}, nil
}

// end works out one end of a range, which is nil if the text is blank.
func end(text string, values expr.Values) (*int, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	n, err := evaluate(text, values)
	if err == nil && n < 0 {
		err = fmt.Errorf("%q is %d, and no value is below 0", text, n)
	}
	return &n, err
}
