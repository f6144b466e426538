package familyfile

import (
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

// readGameValue reads an outcome or a nimber: one value, rows, or "P if n = 3u - 1 else N".
func (c reader) readGameValue(node *yaml.Node) (err error) {
	var rows []schema.Row
	add := func(conditions family.Conditions, text string) error {
		value, err := c.gameValue(text)
		c.Rows = append(c.Rows, family.Row{If: conditions.Atoms(), Then: value})
		rows = append(rows, schema.Row{If: conditions.Texts(), Then: value.String()})
		return err
	}
	if node.Kind == yaml.SequenceNode && len(node.Content) > 0 && node.Content[0].Kind == yaml.MappingNode {
		err = c.readRows(node, add)
	} else {
		err = use(node, func(text string) error {
			for {
				then, when, otherwise, found := expr.CutConditional(text)
				if !found {
					return add(nil, text)
				}
				conditions, err := c.conditions(when)
				if err = errors.Join(err, add(conditions, then)); err != nil {
					return err
				}
				text = otherwise
			}
		})
	}
	if err == nil && len(rows) > 1 {
		c.Family.Rows = rows
	} else if err == nil {
		plain := c.Rows[0].Then.Of(c.Game, c.Quantity)
		c.Winner, c.Nimber = plain.Winner, plain.Nimber
	}
	return err
}

// readRows passes on the conditions and the value of each row of a list.
func (c reader) readRows(node *yaml.Node, add func(family.Conditions, string) error) error {
	for i, item := range node.Content {
		if item.Kind != yaml.MappingNode {
			return loose.Errorf(item, "a row has if and then, as in {if: n = 3u - 1, then: P}")
		}
		var when, then *yaml.Node
		for pair := range slices.Chunk(item.Content, 2) {
			switch key := strings.ToLower(pair[0].Value); {
			case (key == "if" || key == "when") && when == nil:
				when = pair[1]
			case (key == "then" || key == "else") && then == nil:
				then = pair[1]
			default:
				return loose.Errorf(pair[0], "a row has if and then, each once, and not %q; put conditions with commas in [ ]", pair[0].Value)
			}
		}
		conditions, err := c.readConditions(when)
		switch {
		case err != nil:
			return err
		case then == nil || (len(conditions) == 0) != (i == len(node.Content)-1):
			return loose.Errorf(item, "each row needs then, and each but the last needs if")
		}
		if err := use(then, func(text string) error { return add(conditions, text) }); err != nil {
			return err
		}
	}
	return nil
}

func (c reader) gameValue(text string) (v question.Value, err error) {
	if c.Quantity == schema.Outcome {
		v.Winner, err = input.Choice(text, []schema.Winner{schema.N, schema.P})
		return v, err
	}
	k, err := strconv.Atoi(strings.TrimLeft(strings.TrimSpace(text), "*∗"))
	if err != nil || k < 0 {
		return question.Number(0), fmt.Errorf("the nimber of a family is a number, or ? to find it, not %q", text)
	}
	return question.Number(k), nil
}
