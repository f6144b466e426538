package claims

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

// entry adds the claims of one entry.
func (r *reader) entry(n *yaml.Node, all loose.Fields) error {
	e, settings, err := r.readKeys(all, allKeys)
	if err != nil {
		return err
	}
	expect, hasExpect := all["expect"]
	switch {
	case e.Pieces == nil || e.Boards == nil:
		return loose.Errorf(n, "an entry needs a piece and a board")
	case all["first"].Key != nil:
		return loose.Errorf(all["first"].Key, "first belongs to a family; on one board, claim P with \"after: centerish\"")
	case e.Quantities == nil:
		return loose.Errorf(n, "say what is claimed, as in \"outcome: P\" or \"prove: nimber\"")
	case hasExpect && (len(e.Quantities) > 1 || all[string(e.Quantities[0])].Key != nil):
		return loose.Errorf(expect.Key, "expect goes with one quantity after prove; otherwise write values as in \"packing: 4\"")
	case hasExpect:
		all[string(e.Quantities[0])] = expect
	}
	r.at = n.Line
	members, err := e.members(r.input)
	if err != nil {
		return loose.At(n, err)
	}
	for _, m := range members {
		r.drawn += m.drawn
	}
	if r.drawn > mostDrawn {
		return loose.At(n, errTooMuchDrawn)
	}
	if len(r.claims)+len(members)*len(e.Quantities) > Most {
		return loose.At(n, errTooManyClaims)
	}
	claims, err := e.claims(members)
	if err != nil {
		return loose.At(n, err)
	}
	for i := range claims {
		claims[i].Line, claims[i].Settings, claims[i].entry = n.Line, settings, len(r.claims)
	}
	for k, q := range e.Quantities {
		f, given := all[string(q)]
		if !given {
			continue
		}
		values, err := expectations(f.Value, len(members))
		for i := 0; err == nil && i < len(members); i++ {
			c := &claims[i*len(e.Quantities)+k]
			if c.Expect, err = expected(values[i%len(values)], q, members[i].values); err != nil {
				err = at(members[i].values, err)
			}
		}
		if err != nil {
			return loose.At(f.Key, fmt.Errorf("%s: %w", f.Key.Value, err))
		}
	}
	r.claims = append(r.claims, claims...)
	return nil
}

// Methods lists the names of certify's methods, the default first.
var Methods = []string{"auto", "strategy", "reply-map", "parity", "theorem", "sat", "windows", "sweep"}

var extension = lazy(`(?i)(\.ya?ml)?(\.gz)?$`)

// readKeys takes in some of the keys of an entry, in that order, up to the first mistake.
func (r *reader) readKeys(all loose.Fields, keys []string) (e Entry, s Settings, err error) {
	e.Rules = question.Choices{}
	for _, key := range keys {
		if f, given := all[key]; given {
			if err := r.read(key, f, &e, &s); err != nil {
				return e, s, loose.At(f.Key, fmt.Errorf("%s: %w", key, err))
			}
		}
	}
	return e, s, nil
}

// read takes in one key. Expected values wait until the members are known.
func (r *reader) read(key string, f loose.Field, e *Entry, s *Settings) (err error) {
	text := f.Value.Value // empty unless the value is a scalar
	if i := slices.Index(question.Keys(), key); i >= 0 && question.Rules[i].Words != nil {
		e.Rules[key], err = choices(f.Value, question.Rules[i].Words)
	} else if i >= 0 {
		on, err := loose.Flag(text)
		e.Rules[key] = []string{strconv.FormatBool(on)}
		return err
	}
	switch key {
	case "piece":
		e.Pieces, err = r.shapes(f)
	case "board":
		e.Boards, err = r.shapes(f)
	case "cell":
		e.Cell, err = input.CellMark(text)
	case "for":
		e.For, err = loose.Ranges(f.Value)
	case "where":
		if e.Where, err = loose.Texts(f.Value); len(e.Where) > 1 {
			e.Where = []string{strings.Join(e.Where, ", ")} // YAML cuts [n, m odd] at its comma
		}
	case "after":
		e.After, err = loose.Texts(f.Value)
		if err == nil && slices.ContainsFunc(e.After, func(move string) bool { return strings.Trim(move, "0123456789") == "" }) {
			err = errors.New("YAML cuts a move at its commas between [ and ]; put each move in quotes")
		}
	case "prove":
		e.Quantities, err = choices(f.Value, question.Quantities)
	case "outcome", "nimber", "packing", "clumsy", "count":
		if q := schema.Quantity(key); !slices.Contains(e.Quantities, q) {
			e.Quantities = append(e.Quantities, q)
		}
	case "of":
		e.Of, err = choices(f.Value, question.Kinds)
	case "size":
		if e.Size = text; text == "" {
			err = errors.New("give a number of pieces, or an expression in the parameters")
		}
	case "method":
		s.Method, err = input.Choice(text, Methods)
	case "timeout":
		s.Timeout, err = input.Duration(text)
	case "gzip":
		s.Gzip = new(bool)
		*s.Gzip, err = loose.Flag(text)
	case "file":
		suffix := extension().FindString(text)
		if e.Name = strings.TrimSuffix(text, suffix); e.Name == "" {
			return errors.New("give a name, in quotes if it starts with {")
		}
		if suffix != "" && s.Gzip == nil {
			s.Gzip = new(strings.HasSuffix(strings.ToLower(suffix), ".gz"))
		}
	}
	return err
}

func choices[T ~string](n *yaml.Node, words []T) ([]T, error) {
	all, err := loose.Texts(n)
	if err != nil {
		return nil, err
	}
	return Choices(strings.Join(all, ","), words)
}

// Choices reads one or more words with commas between them.
func Choices[T ~string](text string, words []T) ([]T, error) {
	var chosen []T
	for part := range strings.SplitSeq(text, ",") {
		word, err := input.Choice(part, words)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(chosen, word) {
			chosen = append(chosen, word)
		}
	}
	return chosen, nil
}
