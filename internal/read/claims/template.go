package claims

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// template is a piece or a board that may depend on parameters.
type template struct {
	label string
	at    func(expr.Values) []schema.Shape // one shape, or the pieces of a set
}

// kind is what a template is read as.
type kind struct {
	noun string
	read func(string) ([]input.Named, error)
}

func boardKind(shapes input.Reader) kind {
	return kind{"board", func(text string) ([]input.Named, error) {
		s, err := shapes.Board(text)
		name, _ := names.BoardName(s)
		return []input.Named{{Name: name, Shape: s}}, err
	}}
}

func templates(texts []string, k kind, parameters []string) (all []template) {
	for _, text := range texts {
		more, err := mistake.Try(func() []template { return k.templates(text, parameters) })
		if parts := strings.Split(text, ","); err != nil && len(parts) > 1 && !slices.ContainsFunc(parts, isPartOfDrawing) {
			more, err = templates(parts, k, parameters), nil
		}
		all = append(all, mistake.Must(more, err)...)
	}
	return all
}

func (k kind) templates(text string, parameters []string) []template {
	p, letters := k.formula(text)
	unknown := slices.IndexFunc(letters, func(letter string) bool { return !slices.Contains(parameters, letter) })
	if len(letters) > 0 && unknown < 0 {
		return []template{p}
	}
	shapes, err := k.read(text)
	if err != nil && k.noun == "piece" {
		if p, ok := k.joined(text, parameters); ok {
			return []template{p}
		}
	}
	if err != nil && unknown >= 0 {
		mistake.Fail("%s %q: %s has no range; give it one, such as for %[3]s=1..9", k.noun, text, letters[unknown])
	}
	return seq.Map(mistake.Must(shapes, err), func(s input.Named) template {
		return template{s.Name, func(expr.Values) []schema.Shape { return shapesOf(s) }}
	})
}

func shapesOf(n input.Named) []schema.Shape {
	if n.Set != nil {
		return n.Set
	}
	return []schema.Shape{n.Shape}
}

// joined reads a set in which some pieces have parameters, such as "domino + I n". Its pieces
// may be the same for some values, but not for all.
func (k kind) joined(text string, parameters []string) (_ template, ok bool) {
	parts := loose.Split(text, '+')
	varies := func(part string) bool { _, letters := k.formula(part); return len(letters) > 0 }
	if len(parts) < 2 || strings.Contains(text, ",") || !slices.ContainsFunc(parts, varies) {
		return template{}, false
	}
	members, err := mistake.Try(func() []template { return templates(parts, k, parameters) })
	for i, m := range members {
		if slices.ContainsFunc(members[:i], func(other template) bool { return other.label == m.label }) {
			mistake.Check(input.Twice(text, m.label))
		}
	}
	return template{text, func(values expr.Values) []schema.Shape {
		return names.Sorted(slices.Concat(seq.Map(members, func(m template) []schema.Shape { return m.at(values) })...))
	}}, err == nil
}

// noCells is the board of which a parameter makes a side 0.
var noCells = []schema.Shape{{Width: 1, Height: 1, Rows: []string{"."}}}

// formula reads a size such as "n x (3u-1)" or a name such as "aztec n", and
// returns its letters. Any other text has none.
func (k kind) formula(text string) (template, []string) {
	text = strings.TrimSpace(text)
	meant := func(e expr.Expr, values expr.Values) int {
		defer mistake.Reword(func(err error) error { return fmt.Errorf("%s %q: %w", k.noun, text, err) })
		return mistake.Must(e.Meant(values))
	}
	read := func(written string) []schema.Shape { return shapesOf(mistake.Must(k.read(written))[0]) }
	if size, err := expr.ParseSize(text); err == nil && !strings.Contains(text, "\n") {
		return template{text, func(values expr.Values) []schema.Shape {
			width, height := meant(size.Width, values), meant(size.Height, values)
			if min(width, height) == 0 && k.noun == "board" {
				return noCells
			}
			return read(fmt.Sprintf("%dx%d", width, height))
		}}, size.Letters()
	}
	stem, index := Indexed(text)
	return template{text, func(values expr.Values) []schema.Shape {
		if meant(index, values) == 0 && k.noun == "board" {
			return noCells
		}
		return read(stem + strconv.Itoa(max(meant(index, values), 0))) // a name takes no sign
	}}, index.Letters()
}

// Indexed cuts up a name that ends in an expression with parameters, such as "aztec n". Any other text has no stem.
func Indexed(text string) (stem string, index expr.Expr) {
	for _, stem := range []string{"square", "i", "staircase", "aztec diamond", "aztec"} {
		if rest, ok := strings.CutPrefix(strings.ToLower(text), stem); ok {
			if index, err := expr.Parse(strings.TrimLeft(rest, " _-")); err == nil && index.Letters() != nil {
				return stem, index
			}
		}
	}
	return "", index
}
