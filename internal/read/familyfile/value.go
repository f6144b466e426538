package familyfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// readValue reads what a family states, and reports whether that is left to be found.
func (c reader) readValue(f loose.Fields) (open bool, err error) {
	given := slices.DeleteFunc(slices.Clone(question.Quantities), func(q schema.Quantity) bool { return f[string(q)].Value == nil })
	if len(given) != 1 {
		return false, errors.New("a family states exactly one of outcome, nimber, packing and clumsy, such as \"outcome: N\"")
	}
	c.Quantity = given[0]
	node := f[string(c.Quantity)].Value
	if node.Kind == yaml.ScalarNode && loose.IsUnknown(node.Value) {
		return true, nil
	}
	rows, err := c.readRows(node)
	if err != nil {
		return false, err
	}
	k, notNumber := strconv.Atoi(cmp.Or(rows[0].Then, rows[0].AtLeast))
	switch {
	case len(rows) > 1 || c.Quantity != schema.Outcome && (notNumber != nil || k < 0 || rows[0].AtLeast != rows[0].AtMost):
		c.Family.Rows = rows
	case c.Quantity == schema.Outcome:
		c.Winner = schema.Winner(rows[0].Then)
	case c.Quantity == schema.Nimber:
		c.Nimber = k
	default:
		c.Range = question.Number(k).Range
	}
	return false, nil
}

// readRows reads a value or a list of rows, and returns them as a certificate has them.
func (c reader) readRows(node *yaml.Node) (rows []schema.Row, err error) {
	left := c.scope // where no earlier row applies
	for _, item := range loose.Items(node) {
		cases, err := loose.Cases(item)
		if err != nil {
			return nil, loose.At(item, err)
		}
		for _, one := range cases {
			row, wrong := c.row(one, left.With(one.If...))
			more, err := under(one.If, row)
			if err = cmp.Or(c.scope.CheckConditions(one.If...), wrong, err); err != nil {
				return nil, loose.At(item, err)
			}
			if rows = append(rows, more...); len(one.If) == 1 && one.If[0].Modulus != nil {
				opposite := one.If[0]
				opposite.Relation = map[string]string{"=": "!=", "!=": "="}[opposite.Relation]
				left = left.With(opposite)
			}
		}
	}
	if slices.IndexFunc(rows, func(r schema.Row) bool { return r.If == nil }) != len(rows)-1 || rows == nil {
		return nil, loose.Errorf(node, "each row but the last needs an if, and the last has none")
	}
	return rows, nil
}

// row returns the value of a case, which must have one meaning in some scope.
func (c reader) row(one loose.Case, scope expr.Scope) (row schema.Row, err error) {
	switch c.Quantity {
	case schema.Outcome:
		row.Then, err = input.Choice(one.Text, []string{string(schema.N), string(schema.P)})
		return row, err
	case schema.Nimber:
		k, err := strconv.Atoi(strings.TrimLeft(one.Text, "*∗"))
		if err != nil || k < 0 {
			return row, fmt.Errorf("the nimber of a family is a number, or ? to find it, not %q", one.Text)
		}
		return schema.Row{Then: strconv.Itoa(k)}, nil
	default:
		ends, err := one.Ends()
		for i, text := range []*string{&row.AtLeast, &row.AtMost} {
			if ends[i] != nil && err == nil {
				*text, err = ends[i].Formula()
				err = cmp.Or(err, scope.Check(*ends[i]))
			}
		}
		return row, err
	}
}

// under puts a row under some conditions. Each plain != makes two rows of one.
func under(conditions []expr.Condition, row schema.Row) (rows []schema.Row, err error) {
	if len(conditions) == 0 {
		return []schema.Row{row}, nil
	}
	ways := conditions[:1]
	if c := conditions[0]; c.Relation == "!=" && c.Modulus == nil {
		ways = []expr.Condition{c, c}
		ways[0].Relation, ways[1].Relation = "<", ">"
	}
	linear, err := family.LinearConditions(ways)
	rest, later := under(conditions[1:], row)
	for _, way := range linear.Texts {
		for _, row := range rest {
			row.If = append([]string{way}, row.If...)
			rows = append(rows, row)
		}
	}
	return rows, cmp.Or(err, later)
}
