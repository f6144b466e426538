package schema

// This file reads the terms of the format from YAML nodes. Every scalar is
// text: none of the YAML library's conversions is used.

import (
	"iter"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

const (
	maxNesting    = 200
	maxRectangles = 1 << 10
	maxNumber     = 999_999_999_999_999_999
)

// node is a YAML node, or a missing optional one if Node is nil.
type node struct{ *yaml.Node }

func (n node) present() bool { return n.Node != nil }

// checkPlain refuses the features of YAML that the format leaves out, and
// makes line numbers count from the top of the file.
func (n node) checkPlain(linesBefore, depth int) {
	n.Line += linesBefore
	switch {
	case depth > maxNesting:
		fail(ClassLimit, n.Line, "nesting is deeper than the limit of %d levels", maxNesting)
	case n.Anchor != "": // an alias needs an anchor before it
		fail(ClassMalformed, n.Line, "an anchor or alias is not allowed; write the value out")
	case n.Style&yaml.TaggedStyle != 0:
		fail(ClassMalformed, n.Line, "a tag is not allowed")
	case n.Tag == "!!null":
		fail(ClassMalformed, n.Line, "a value is missing or null (# starts a comment; draw cells with x)")
	}
	for _, child := range n.Content {
		node{child}.checkPlain(linesBefore, depth+1)
	}
}

func (n node) text() string {
	if n.Kind != yaml.ScalarNode {
		fail(ClassMalformed, n.Line, "expected a single value, not a list or mapping")
	}
	return n.Value
}

// list reads each item of a list. It returns nil only for a missing list.
func list[T any](n node, read func(node) T) []T {
	if !n.present() {
		return nil
	}
	if n.Kind != yaml.SequenceNode {
		fail(ClassMalformed, n.Line, "expected a list")
	}
	items := make([]T, len(n.Content))
	for i, item := range n.Content {
		items[i] = read(node{item})
	}
	return items
}

// entries yields the keys and values of a mapping.
func (n node) entries() iter.Seq2[node, node] {
	return func(yield func(key, value node) bool) {
		if !n.present() {
			return
		}
		if n.Kind != yaml.MappingNode {
			fail(ClassMalformed, n.Line, "expected a mapping of keys to values")
		}
		seen := map[string]bool{}
		for pair := range slices.Chunk(n.Content, 2) {
			key := node{pair[0]}
			if seen[key.text()] {
				fail(ClassMalformed, key.Line, "the key %.40q appears twice", key.Value)
			}
			seen[key.Value] = true
			if !yield(key, node{pair[1]}) {
				return
			}
		}
	}
}

// mapping reads each entry of a mapping. It returns nil if there is none.
func mapping[T any](n node, read func(key, value node) T) (items []T) {
	for key, value := range n.entries() {
		items = append(items, read(key, value))
	}
	return items
}

// allow refuses a mapping with any other key.
func (n node) allow(keys ...string) {
	for key := range n.entries() {
		if !slices.Contains(keys, key.Value) {
			fail(ClassMalformed, key.Line, "unknown key %.40q; the keys here are %s", key.Value, strings.Join(keys, ", "))
		}
	}
}

func (n node) optional(name string) node {
	for key, value := range n.entries() {
		if key.Value == name {
			return value
		}
	}
	return node{}
}

func (n node) required(name string) node {
	value := n.optional(name)
	if !value.present() {
		fail(ClassMalformed, n.Line, "the key %q is missing", name)
	}
	return value
}

// oneOf reads one of some words. A missing node stands for the first.
func oneOf[T ~string](n node, words ...T) T {
	if !n.present() {
		return words[0]
	}
	if !slices.Contains(words, T(n.text())) {
		fail(ClassMalformed, n.Line, "expected one of %v, not %.40q", words, n.Value)
	}
	return T(n.Value)
}

func (n node) flag() bool { return oneOf(n, "false", "true") == "true" }

func (n node) number() int { return number(n.text(), n.Line) }

func number(text string, line int) int {
	value, ok := 0, text != "" && len(text) <= 18 && (text[0] != '0' || text == "0")
	for i := 0; ok && i < len(text); i++ {
		ok = '0' <= text[i] && text[i] <= '9'
		value = 10*value + int(text[i]-'0')
	}
	if !ok {
		fail(ClassMalformed, line, "%.40q is not a number from 0 to %d in plain decimal", text, maxNumber)
	}
	return value
}

func (n node) shape() Shape {
	if n.Kind == yaml.ScalarNode {
		width, height, _ := strings.Cut(n.Value, "x")
		if strings.IndexAny(n.Value, "0123456789") != 0 {
			fail(ClassMalformed, n.Line, "%.40q is not a shape; write WIDTHxHEIGHT, or a list of rows in x and .", n.Value)
		}
		return rectangle(width, height, n.Line)
	}
	rows := list(n, node.text)
	if len(rows) == 0 {
		fail(ClassMalformed, n.Line, "a drawing needs a row")
	}
	for i, row := range rows {
		if row == "" || len(row) != len(rows[0]) || strings.Trim(row, "x.") != "" {
			fail(ClassMalformed, n.Content[i].Line, "the rows of a drawing must be equally long, and written in x and .")
		}
	}
	return Shape{Width: len(rows[0]), Height: len(rows), Rows: rows}
}

func rectangle(width, height string, line int) Shape {
	s := Shape{Width: number(width, line), Height: number(height, line)}
	if s.Width == 0 || s.Height == 0 {
		fail(ClassMalformed, line, "a width and a height must be above 0")
	}
	return s
}

// area returns nil only for a missing node.
func (n node) area() Area {
	if !n.present() {
		return nil
	}
	var area Area
	for text := range strings.SplitSeq(n.text(), " ") {
		if len(area) == maxRectangles {
			fail(ClassLimit, n.Line, "an area has more rectangles than the limit of %d", maxRectangles)
		}
		from, to, found := strings.Cut(text, "-")
		if !found {
			to = from
		}
		x0, y0, _ := strings.Cut(from, ",")
		x1, y1, _ := strings.Cut(to, ",")
		r := Rect{number(x0, n.Line), number(y0, n.Line), number(x1, n.Line), number(y1, n.Line)}
		if r.X0 > r.X1 || r.Y0 > r.Y1 {
			fail(ClassMalformed, n.Line, "the rectangle %s must run from its top left to its bottom right", text)
		}
		if slices.ContainsFunc(area, r.overlaps) {
			fail(ClassMalformed, n.Line, "the rectangle %s overlaps another of its area", text)
		}
		area = append(area, r)
	}
	return area
}

func (r Rect) overlaps(s Rect) bool {
	return r.X0 <= s.X1 && s.X0 <= r.X1 && r.Y0 <= s.Y1 && s.Y0 <= r.Y1
}
