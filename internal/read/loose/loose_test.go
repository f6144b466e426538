package loose_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/loose"
)

// read describes the keys for, where and outcome of a text.
func read(text string) (_ string, err error) {
	defer mistake.Catch(&err)
	f := loose.Fields{}.Add(loose.PlainDocuments(text)[0].Content[0], "for", "where", "outcome")
	var where []string
	loose.Conditions(f["where"].Value, func(_ *yaml.Node, lines []string) { where = append(where, lines...) })
	return fmt.Sprintf("%q %q %t", loose.Ranges(f["for"].Value), where, loose.IsUnknown(loose.Text(f["outcome"].Value))), nil
}

func TestWaysToWrite(t *testing.T) {
	for text, want := range map[string]string{
		"---\n---\noutcome:\u00a0?":                     `[] [] true`,
		"{Parameters: [n=1,3,5], outcome: ?}":           `["n=1, 3, 5"] [] true`,
		"ranges: {n: [1, u], u: 2..4}\noutcome: P":      `["n=1, u" "u=2..4"] [] false`,
		"conditions: [n, m >= u, u > 1]":                `[] ["n, m >= u" "u > 1"] false`,
		"for: &both [n, m]\nwhere: |\n  n odd\n  m > 1": `["n, m"] ["n odd" "m > 1"] false`,
	} {
		if got, err := read(text); err != nil || got != want {
			t.Errorf("%q gives %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestMistakesHaveLines(t *testing.T) {
	for text, want := range map[string]string{
		"parameters: m":   "for is given twice",
		"outcome: ! P":    "for a tag",
		"outcome: &a P":   "for an anchor",
		"outcome: >= 2":   "in quotes",
		"outcome: {a: b}": "plain text",
		"n: 1..9":         "goes after for",
		"were: n odd":     "use one of for, where, outcome",
	} {
		_, err := read("for: n\n" + text)
		if e, ok := errors.AsType[*mistake.Error](err); !ok || e.Line != 2 || !strings.Contains(e.Reason, want) {
			t.Errorf("%q gives %v; want line 2 and %q", text, err, want)
		}
	}
}
