package loose

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/algebra/expr"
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

// Add takes in a mapping that may have the given keys, each once.
func (f Fields) Add(n *yaml.Node, keys ...string) error { return f.add(n, keys, true) }

// AddGiven is Add, except that a key with no value counts as missing.
func (f Fields) AddGiven(n *yaml.Node, keys ...string) error { return f.add(n, keys, false) }

func (f Fields) add(n *yaml.Node, keys []string, keepBlank bool) error {
	if n.Kind != yaml.MappingNode {
		return Errorf(n, "expected keys and values, as in \"key: value\"; the keys are %s", strings.Join(keys, ", "))
	}
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], Resolved(pair[1])
		name := Key(key, keys...)
		switch first, twice := f[name]; {
		case twice:
			return Errorf(key, "%s is given twice: it is on line %d already; in a list, start each entry with a dash", name, first.Key.Line)
		case slices.Contains(keys, name):
			if keepBlank || !isBlank(value) {
				f[name] = Field{key, value}
			}
		case name == "cramcert":
			return Errorf(key, "this is a certificate, not a claim list")
		case n.Style == yaml.FlowStyle && isBlank(value):
			return Errorf(key, "unknown key %q; between { and }, put a value that has commas in quotes", key.Value)
		case len(name) == 1 && slices.Contains(keys, "for"):
			return Errorf(key, "unknown key %q; a parameter goes after for, as in \"for: %s=1..9\"", key.Value, name)
		default:
			return Errorf(key, "unknown key %q; use one of %s", key.Value, strings.Join(keys, ", "))
		}
	}
	return nil
}

// Resolved returns what an alias stands for, or else the node itself.
func Resolved(n *yaml.Node) *yaml.Node { return cmp.Or(n.Alias, n) }

// Items returns the items of a list. Any other node is a list of one, and nil is empty.
func Items(n *yaml.Node) []*yaml.Node {
	if n == nil {
		return nil
	}
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	items := make([]*yaml.Node, len(n.Content))
	for i, item := range n.Content {
		items[i] = Resolved(item)
	}
	return items
}

const notText = "give plain text or a list of texts; put one in quotes if it starts with { or ["

// Texts reads one text, or a list of them. None may be empty.
func Texts(n *yaml.Node) ([]string, error) {
	var all []string
	for _, item := range Items(n) {
		if item.Kind != yaml.ScalarNode || item.Value == "" {
			return nil, errors.New(notText)
		}
		all = append(all, item.Value)
	}
	return all, nil
}

// Text reads one text. YAML takes "[u, 0]" for a list, so a list is joined again.
func Text(n *yaml.Node) (string, error) {
	var parts []string
	for _, item := range Items(n) {
		if item.Kind != yaml.ScalarNode {
			return "", Errorf(item, notText)
		}
		parts = append(parts, strings.TrimSpace(item.Value))
	}
	return strings.Join(parts, ", "), nil
}

// Flag reads true or false.
func Flag(text string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "on", "t", "1":
		return true, nil
	case "false", "no", "off", "f", "0":
		return false, nil
	}
	return false, errors.New("give true or false")
}

// Ranges reads "u=2..4, n=1..9", a list of such texts, or {u: 2..4, n: [1, 3]}.
// Each text that it returns is one for expr.ParseRanges.
func Ranges(n *yaml.Node) ([]string, error) {
	var all []string
	open := false // the last text may go on, since YAML cuts [n=1,3,5] at every comma
	for _, item := range Items(n) {
		if item.Kind == yaml.MappingNode {
			for pair := range slices.Chunk(item.Content, 2) {
				values, err := Text(Resolved(pair[1]))
				if err != nil {
					return nil, err
				}
				all, open = append(all, pair[0].Value+"="+values), false
			}
			continue
		}
		switch text, err := Text(item); {
		case err != nil:
			return nil, err
		case open:
			all[len(all)-1] += ", " + text
		default:
			all, open = append(all, text), true
		}
	}
	return all, nil
}

// Conditions passes on conditions that stand in a list or on lines of their own,
// an item at a time. Each line is a text for expr.ParseConditions.
func Conditions(n *yaml.Node, use func(lines []string) error) error {
	pending, items := "", Items(n)
	for i, item := range items {
		text, err := Text(item)
		if err != nil {
			return err
		}
		if _, err := expr.Parse(text); err == nil && i+1 < len(items) {
			pending += text + ", " // YAML cuts "[n, m >= u]" at its comma
			continue
		}
		if err := use(strings.FieldsFunc(pending+text, func(r rune) bool { return r == '\n' })); err != nil {
			return At(item, err)
		}
		pending = ""
	}
	return nil
}

// ParseConditions reads all those conditions.
func ParseConditions(n *yaml.Node) (all []expr.Condition, err error) {
	err = Conditions(n, func(lines []string) error {
		more, err := expr.ParseConditions(lines...)
		all = append(all, more...)
		return err
	})
	return all, err
}
