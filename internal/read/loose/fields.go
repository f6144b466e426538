package loose

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// Field is a key with its value. Both are nil if the key is missing.
type Field struct{ Key, Value *yaml.Node }

// Fields are those of a mapping, by the usual spelling of their keys.
type Fields map[string]Field

var synonyms = map[string]string{
	"pieces": "piece", "boards": "board", "misère": "misere", "claim": "claims",
	"parameters": "for", "ranges": "for", "range": "for", "conditions": "where",
	"quantity": "prove", "expected": "expect", "value": "expect", "time-limit": "timeout",
	"first-move": "first", "opening": "first", "strategy": "replies", "then": "replies", "reply": "replies", "when": "if",
}

// Key returns the usual spelling of a key. One of the known keys is no synonym of another.
func Key(n *yaml.Node, known ...string) string {
	key := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(strings.TrimSpace(n.Value)))
	if slices.Contains(known, key) {
		return key
	}
	return cmp.Or(synonyms[key], key)
}

// Add takes in a mapping that may have the given keys, each once, and returns f.
func (f Fields) Add(n *yaml.Node, keys ...string) Fields { return f.add(n, keys, true) }

// AddGiven is Add, except that a key with no value counts as missing.
func (f Fields) AddGiven(n *yaml.Node, keys ...string) Fields { return f.add(n, keys, false) }

func (f Fields) add(n *yaml.Node, keys []string, keepBlank bool) Fields {
	if n.Kind != yaml.MappingNode {
		mistake.FailOn(n.Line, "expected keys and values, as in \"key: value\"; the keys are %s", strings.Join(keys, ", "))
	}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], Resolved(pair[1])
		name := Key(key, keys...)
		switch first, twice := f[name]; {
		case twice:
			mistake.FailOn(key.Line, "%s is given twice: it is on line %d already; in a list, start each entry with a dash", name, first.Key.Line)
		case slices.Contains(keys, name):
			if keepBlank || !isBlank(value) {
				f[name] = Field{key, value}
			}
		case name == "cramcert":
			mistake.FailOn(key.Line, "this is a certificate, not a claim list")
		case n.Style == yaml.FlowStyle && isBlank(value):
			mistake.FailOn(key.Line, "unknown key %q; between { and }, put a value that has commas in quotes", key.Value)
		case len(name) == 1 && slices.Contains(keys, "for"):
			mistake.FailOn(key.Line, "unknown key %q; a parameter goes after for, as in \"for: %s=1..9\"", key.Value, name)
		default:
			mistake.FailOn(key.Line, "unknown key %q; use one of %s", key.Value, strings.Join(keys, ", "))
		}
	}
	return f
}

// Resolved returns what an alias stands for, or else the node itself.
func Resolved(n *yaml.Node) *yaml.Node { return cmp.Or(n.Alias, n) }

// Items returns the items of a list. Any other node is a list of one, and nil is empty.
func Items(n *yaml.Node) []*yaml.Node {
	if n == nil {
		return nil
	} else if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	return seq.Map(n.Content, Resolved)
}

const notText = "give plain text or a list of texts; put one in quotes if it starts with { or ["

// Texts reads one text, or a list of them. None may be empty.
func Texts(n *yaml.Node) (all []string) {
	for _, item := range Items(n) {
		if item.Kind != yaml.ScalarNode || item.Value == "" {
			mistake.Fail(notText)
		}
		all = append(all, item.Value)
	}
	return all
}

// Text reads one text. YAML takes "[u, 0]" for a list, so a list is joined again.
func Text(n *yaml.Node) string {
	var parts []string
	for _, item := range Items(n) {
		if item.Kind != yaml.ScalarNode {
			mistake.FailOn(item.Line, notText)
		}
		parts = append(parts, strings.TrimSpace(item.Value))
	}
	return strings.Join(parts, ", ")
}

// Flag reads true or false.
func Flag(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	on := slices.Contains([]string{"true", "yes", "on", "t", "1"}, text)
	if !on && !slices.Contains([]string{"false", "no", "off", "f", "0"}, text) {
		mistake.Fail("give true or false")
	}
	return on
}

// Ranges reads "u=2..4, n=1..9", a list of such texts, or {u: 2..4, n: [1, 3]}.
// Each text that it returns is one for expr.ParseRanges.
func Ranges(n *yaml.Node) (all []string) {
	open := false // the last text may go on, since YAML cuts [n=1,3,5] at every comma
	for _, item := range Items(n) {
		switch {
		case item.Kind == yaml.MappingNode:
			for pair := range slices.Chunk(item.Content, 2) {
				all, open = append(all, pair[0].Value+"="+Text(Resolved(pair[1]))), false
			}
		case open:
			all[len(all)-1] += ", " + Text(item)
		default:
			all, open = append(all, Text(item)), true
		}
	}
	return all
}

// Conditions passes on conditions that stand in a list or on lines of their own,
// an item at a time. Each line is a text for expr.ParseConditions.
func Conditions(n *yaml.Node, use func(item *yaml.Node, lines []string)) {
	pending, items := "", Items(n)
	for i, item := range items {
		text := Text(item)
		if _, err := expr.Parse(text); err == nil && i+1 < len(items) {
			pending += text + ", " // YAML cuts "[n, m >= u]" at its comma
			continue
		}
		use(item, strings.FieldsFunc(pending+text, func(r rune) bool { return r == '\n' }))
		pending = ""
	}
}

// ParseConditions reads all those conditions.
func ParseConditions(n *yaml.Node) (all []expr.Condition) {
	Conditions(n, func(item *yaml.Node, lines []string) {
		defer mistake.On(item.Line)
		all = append(all, mistake.Must(expr.ParseConditions(lines...))...)
	})
	return all
}
