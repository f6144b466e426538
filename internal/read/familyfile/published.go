package familyfile

// This file takes a line of the OEIS as the value of p, cp or a count.

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/internal/read/oeis"
)

var bareValue = input.Lazy(`(?m)^([ \t]*(?i:packing|clumsy|count)[ \t]*:[ \t]+)([^\s"'\[{|>#][^#\n]*)`)

// quoteLines puts quotes round such a line, since YAML takes its colons for keys.
func quoteLines(text string) string {
	return bareValue().ReplaceAllStringFunc(text, func(pair string) string {
		if m := bareValue().FindStringSubmatch(pair); oeis.IsLine(m[2]) && strings.Contains(m[2], ":") {
			return m[1] + strconv.Quote(strings.TrimSpace(loose.Spaced(m[2]))) + " "
		}
		return pair
	})
}

// published returns what reads the cases of a value. If that is a line, its range narrows the family.
func (c *reader) published(node *yaml.Node) func(*yaml.Node) []loose.Case {
	if node.Kind != yaml.ScalarNode || question.IsGame(c.Quantity) || !oeis.IsLine(node.Value) {
		return loose.Cases
	}
	defer mistake.On(node.Line)
	degree := 2
	if k := c.Counted.Size; k != nil {
		degree *= min(*k, limit.FamilyList)
	}
	cases, where := mistake.Must(oeis.Parse(node.Value)).Cases(degree)
	mistake.Check(c.scope.CheckConditions(where...))
	for _, text := range mistake.Must(family.LinearConditions(where)).Texts {
		if !slices.Contains(c.Family.Where, text) {
			c.Family.Where = append(c.Family.Where, text)
		}
	}
	c.scope, c.isLine = c.scope.With(where...), true
	return func(*yaml.Node) []loose.Case { return cases }
}
