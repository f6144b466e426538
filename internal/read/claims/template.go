package claims

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// template is a piece or a board that may depend on parameters.
type template struct {
	label string
	at    func(expr.Values) ([]schema.Shape, error) // one shape, or the pieces of a set
}

// kind is what a template is read as.
type kind struct {
	noun string
	read func(string) ([]input.Named, error)
}

func pieceKind(shapes input.Reader) kind {
	return kind{"piece", shapes.Pieces}
}

func boardKind(shapes input.Reader) kind {
	return kind{"board", func(text string) ([]input.Named, error) {
		s, err := shapes.Board(text)
		if err != nil {
			return nil, err
		}
		name, _ := names.BoardName(s)
		return []input.Named{{Name: name, Shape: s}}, nil
	}}
}

func templates(texts []string, k kind, parameters []string) ([]template, error) {
	var all []template
	for _, text := range texts {
		more, err := k.templates(text, parameters)
		if parts := strings.Split(text, ","); err != nil && len(parts) > 1 && !slices.ContainsFunc(parts, isPartOfDrawing) {
			more, err = templates(parts, k, parameters)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, more...)
	}
	return all, nil
}

func (k kind) templates(text string, parameters []string) ([]template, error) {
	p, letters := k.formula(strings.TrimSpace(text))
	unknown := slices.IndexFunc(letters, func(letter string) bool { return !slices.Contains(parameters, letter) })
	if len(letters) > 0 && unknown < 0 {
		return []template{p}, nil
	}
	shapes, err := k.read(text)
	if err != nil && k.noun == "piece" {
		if p, ok, twice := k.joined(text, parameters); ok {
			return []template{p}, twice
		}
	}
	if err != nil && unknown >= 0 {
		err = fmt.Errorf("%s %q: %s has no range; give it one, such as for %[3]s=1..9", k.noun, text, letters[unknown])
	}
	var all []template
	for _, s := range shapes {
		all = append(all, template{s.Name, func(expr.Values) ([]schema.Shape, error) { return shapesOf(s), nil }})
	}
	return all, err
}

func shapesOf(n input.Named) []schema.Shape {
	if n.Set != nil {
		return n.Set
	}
	return []schema.Shape{n.Shape}
}

// joined reads a set in which some pieces have parameters, such as "domino + I n". Its pieces
// may be the same for some values, but not for all.
func (k kind) joined(text string, parameters []string) (_ template, ok bool, twice error) {
	parts := loose.Split(text, '+')
	if len(parts) < 2 || strings.Contains(text, ",") || !slices.ContainsFunc(parts, func(part string) bool { _, letters := k.formula(strings.TrimSpace(part)); return len(letters) > 0 }) {
		return template{}, false, nil
	}
	members, err := templates(parts, k, parameters)
	for i, m := range members {
		if slices.ContainsFunc(members[:i], func(other template) bool { return other.label == m.label }) {
			twice = input.Twice(text, m.label)
		}
	}
	return template{text, func(values expr.Values) (set []schema.Shape, err error) {
		for _, member := range members {
			pieces, err := member.at(values)
			if err != nil {
				return nil, err
			}
			set = append(set, pieces...)
		}
		return names.Sorted(set), nil
	}}, err == nil, twice
}

// formula reads a size such as "n x (3u-1)" or a name such as "aztec n", and
// returns its letters. Any other text has none.
func (k kind) formula(text string) (template, []string) {
	if size, err := expr.ParseSize(text); err == nil && !strings.Contains(text, "\n") {
		return k.written(text, func(values expr.Values) (string, error) {
			width, height, err := size.Meant(values)
			return fmt.Sprintf("%dx%d", width, height), err
		}), size.Letters()
	}
	if stem, index := Indexed(text); stem != "" {
		return k.written(text, func(values expr.Values) (string, error) {
			n, err := index.Meant(values)
			return stem + strconv.Itoa(max(n, 0)), err // a name takes no sign
		}), index.Letters()
	}
	return template{}, nil
}

// Indexed cuts up a name that ends in an expression with parameters, such as "aztec n". Any other text has no stem.
func Indexed(text string) (stem string, index expr.Expr) {
	for _, stem := range []string{"square", "i", "staircase", "aztec diamond", "aztec"} {
		rest, ok := strings.CutPrefix(strings.ToLower(text), stem)
		if index, err := expr.Parse(strings.TrimLeft(rest, " _-")); ok && err == nil && index.Letters() != nil {
			return stem, index
		}
	}
	return "", index
}

// written returns the template of the shapes whose texts write gives.
func (k kind) written(label string, write func(expr.Values) (string, error)) template {
	return template{label, func(values expr.Values) ([]schema.Shape, error) {
		text, err := write(values)
		if err != nil {
			return nil, fmt.Errorf("%s %q: %w", k.noun, label, err)
		}
		shapes, err := k.read(text)
		if err != nil {
			return nil, err
		}
		return shapesOf(shapes[0]), nil
	}}
}
