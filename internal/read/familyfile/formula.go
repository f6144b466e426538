package familyfile

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// formulaRow is a row, with its formulas as they were typed.
type formulaRow struct {
	schema.Row
	typed []expr.Expr
}

// readFormulas reads the value of a packing or clumsy number.
func (c reader) readFormulas(node *yaml.Node) error {
	var rows []schema.Row
	left := c.scope // where no earlier row applies
	for _, item := range loose.Items(node) {
		more, err := c.readFormulaRows(item)
		if err != nil {
			return loose.At(item, err)
		}
		for _, row := range more {
			when, _ := expr.ParseConditions(strings.Join(row.If, " and ")) // none in the last row
			if err := left.With(when...).Check(row.typed...); err != nil {
				return loose.At(item, err)
			}
			if len(when) == 1 && when[0].Modulus != nil {
				when[0].Relation = map[string]string{"=": "!=", "!=": "="}[when[0].Relation]
				left = left.With(when...)
			}
			rows = append(rows, row.Row)
		}
	}
	if slices.IndexFunc(rows, func(r schema.Row) bool { return r.If == nil }) != len(rows)-1 || rows == nil {
		return loose.Errorf(node, "each row but the last needs an if, and the last has none")
	}
	if k, err := strconv.Atoi(rows[0].AtLeast); err == nil && k >= 0 && len(rows) == 1 && rows[0].AtLeast == rows[0].AtMost {
		c.Range = schema.Range{AtLeast: &k, AtMost: &k}
	} else {
		c.Family.Rows = rows
	}
	return nil
}

// readFormulaRows reads a text, bounds, or a mapping with if and then.
func (c reader) readFormulaRows(node *yaml.Node) ([]formulaRow, error) {
	if node.Style == yaml.FoldedStyle {
		return nil, errors.New("YAML drops a > before a value; write bounds as in {at-least: n/2}")
	}
	if node.Kind == yaml.ScalarNode {
		return c.parseFormulaRows(node.Value)
	}
	f := loose.Fields{}
	if err := f.AddGiven(node, "if", "then", "else", "at-least", "at-most"); err != nil {
		return nil, err
	}
	var rows []formulaRow
	var err error
	if value := cmp.Or(f["then"].Value, f["else"].Value); value != nil && len(f) == 1+min(1, len(loose.Items(f["if"].Value))) {
		rows, err = c.readFormulaRows(value)
	} else if value != nil {
		err = errors.New("a row has one value, after then")
	} else {
		var low, high, both string
		err = cmp.Or(
			use(f["at-least"].Value, func(text string) error { low = text; return nil }),
			use(f["at-most"].Value, func(text string) error { high = text; return nil }),
		)
		if err == nil {
			both, err = expr.JoinEnds(low, high)
		}
		if err == nil {
			rows, err = c.parseFormulaRows(both)
		}
	}
	if err != nil {
		return nil, err
	}
	var texts []string
	if err := loose.Conditions(f["if"].Value, func(lines []string) error { texts = append(texts, lines...); return nil }); err != nil {
		return nil, err
	}
	return c.under(texts, rows)
}

// parseFormulaRows reads a value in the language of claim lists.
func (c reader) parseFormulaRows(text string) ([]formulaRow, error) {
	then, conditions, otherwise, found := expr.CutConditional(strings.TrimSpace(text))
	if found {
		first, err := c.parseFormulaRows(then)
		if err == nil {
			first, err = c.under([]string{conditions}, first)
		}
		rest, later := c.parseFormulaRows(otherwise)
		return append(first, rest...), cmp.Or(err, later)
	}
	low, high := expr.CutEnds(strings.TrimSpace(text))
	var row formulaRow
	err := cmp.Or(row.read(low, &row.AtLeast), row.read(high, &row.AtMost))
	if err == nil && row.typed == nil {
		err = errors.New("a value is missing; write ? to have it found")
	}
	return []formulaRow{row}, err
}

// read writes one end, unless it is blank, as a certificate has it.
func (r *formulaRow) read(text string, end *string) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	e, err := expr.Parse(text)
	if err == nil {
		r.typed = append(r.typed, e)
		*end, err = e.Formula()
	}
	return err
}

// under puts rows under further conditions. A plain != makes two rows of each.
func (c reader) under(texts []string, rows []formulaRow) ([]formulaRow, error) {
	for _, text := range slices.Backward(texts) {
		conditions, err := expr.ParseConditions(text)
		if err = cmp.Or(err, c.scope.With(conditions...).CheckConditions(conditions...)); err != nil {
			return nil, err
		}
		for _, condition := range slices.Backward(conditions) {
			cases := []expr.Condition{condition}
			if condition.Relation == "!=" && condition.Modulus == nil {
				cases = append(cases, condition)
				cases[0].Relation, cases[1].Relation = "<", ">"
			}
			linear, err := family.LinearConditions(cases)
			if err != nil {
				return nil, err
			}
			var narrowed []formulaRow
			for _, one := range linear {
				for _, row := range rows {
					row.If = append([]string{one.Text}, row.If...)
					narrowed = append(narrowed, row)
				}
			}
			rows = narrowed
		}
	}
	return rows, nil
}

// rowTexts lists the conditions and formulas of some rows, without the words min and max.
func rowTexts(rows []schema.Row) (texts []string) {
	words := strings.NewReplacer("min(", "(", "max(", "(")
	for _, r := range rows {
		texts = append(append(texts, r.If...), words.Replace(r.AtLeast), words.Replace(r.AtMost))
	}
	return texts
}
