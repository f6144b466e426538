package main

// This file holds the values of a table against published terms.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/cmd/internal/show/table"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/read/oeis"
)

// published is the terms that --compare names.
type published struct {
	name  string
	terms map[int]oeis.Term
	data  []oeis.Term // of a data line, which has no indexes
}

// readPublished reads a b-file, an entry or a data line, which may stand in place of a path.
func readPublished(path string) (p *published, err error) {
	defer mistake.Catch(&err)
	text := path
	if !input.IsFile(path) && oeis.IsData(text) {
		path = "--compare"
	} else {
		text = mistake.Must(input.ReadText(path))
	}
	if p = (&published{name: path}); !oeis.IsData(text) {
		p.terms, err = table.ParseBFile(path, text)
		return p, err
	}
	data, err := oeis.ParseData(text)
	if located, ok := errors.AsType[*mistake.Error](err); ok {
		return nil, fmt.Errorf("%s:%d: %s", path, located.Line, located.Reason)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if data.Offset == nil {
		p.data = data.Terms
	} else {
		p.terms = numbered(data.Terms, *data.Offset)
	}
	return p, nil
}

func numbered(data []oeis.Term, first int) map[int]oeis.Term {
	terms := map[int]oeis.Term{}
	for i, term := range data {
		terms[first+i] = term
	}
	return terms
}

// align sets the first term of a data line against the first cell. It fails if they differ, but agree at another index.
func (p *published) align(cells []table.Cell, indexes []int) error {
	const reach, telling = 8, 4
	first := slices.Min(indexes)
	advise("%s has no indexes, so its first term is taken for a(%d)", p.name, first)
	if p.terms = numbered(p.data, first); table.Compare(cells, indexes, p.terms).Differ == nil {
		return nil
	}
	for i := 2; i <= 2*reach+1; i++ {
		other := first + i/2*(i%2*2-1)
		if c := table.Compare(cells, indexes, numbered(p.data, other)); c.Differ == nil && c.Agree >= telling {
			return fmt.Errorf("%s differs so, but %d terms agree if its first is a(%d); start the ranges at its first term, or give a b-file or a .seq file", p.name, c.Agree, other)
		}
	}
	return nil
}

// check says how the cells stand to some terms, and fails unless they agree.
func (t *tableCommand) check(cells []table.Cell, indexes []int, p *published) error {
	if p.data != nil {
		if err := p.align(cells, indexes); err != nil {
			return err
		}
	}
	path, existing := p.name, p.terms
	c := table.Compare(cells, indexes, existing)
	for _, i := range c.Differ {
		term := existing[indexes[i]]
		advise("%s:%d: a(%d) is %d there, but is proved to be %s", path, term.Line, indexes[i], term.Value, table.TermText(cells[i].Value))
	}
	more := ""
	if c.Within > 0 {
		more = fmt.Sprint(", that lie within proved bounds: ", c.Within)
	}
	advise("%s: terms that agree: %d, that differ: %d, that are new: %d%s", path, c.Agree, len(c.Differ), c.New, more)
	switch {
	case len(c.Differ) > 0:
		return exitRejected
	case c.Agree+c.Within == 0 && t.source.code == 0:
		return fmt.Errorf("%s has none of these indexes, so nothing was compared; check --index and --offset", path)
	}
	return nil
}
