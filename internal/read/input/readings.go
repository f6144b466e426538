package input

// This file is the one place that decides between readings. Where a text can be
// taken in two ways, the code that reads it asks either, and is run for each answer.

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

var errReadings = errors.New("it may be read")

// pass is one run through a text.
type pass struct {
	answers []bool   // of either, in order; true past their end
	taken   []string // the words for those answers
	doubts  []string
	titles  []string // the lines that were skipped
}

// either reports whether this pass takes the first of two ways.
func (r Reader) either(first, second string) bool {
	p, i := r.pass, len(r.pass.taken)
	if i == len(p.answers) {
		p.answers = append(p.answers, true)
	}
	if !p.answers[i] {
		first = second
	}
	p.taken = append(p.taken, first)
	return p.answers[i]
}

// doubt names a reading that is never taken, though a user may mean it.
func (r Reader) doubt(format string, args ...any) {
	r.pass.doubts = append(r.pass.doubts, fmt.Sprintf(format, args...))
}

// only returns what all the readings that make sense agree on, and else names each with its
// spelling. If none makes sense, the mistake is that of the first.
func only[T any](r Reader, read func(Reader) T, same func(a, b T) bool, spell func(T) string) T {
	var failure error
	var values []T
	var ways, doubts, titles []string
	for pending := [][]bool{nil}; len(pending) > 0; pending = pending[1:] {
		r.pass = &pass{answers: pending[0]}
		value, err := mistake.Try(func() T { return read(r) })
		for i := len(pending[0]); i < len(r.pass.answers); i++ {
			pending = append(pending, append(slices.Clone(r.pass.answers[:i]), false))
		}
		failure, doubts = cmp.Or(failure, err), append(doubts, r.pass.doubts...)
		if err == nil && !slices.ContainsFunc(values, func(v T) bool { return same(v, value) }) {
			values, titles = append(values, value), r.pass.titles
			ways = append(ways, cmp.Or(strings.Join(r.pass.taken, " and "), "as it stands"))
		}
	}
	switch {
	case values == nil:
		mistake.Check(failure)
	case len(values)+len(doubts) > 1:
		for i, value := range values {
			ways[i] += spell(value)
		}
		mistake.Fail("%w %s", errReadings, strings.Join(slices.Compact(append(ways, doubts...)), "; or "))
	case titles != nil && r.Note != nil:
		r.Note("skipped as a title or a comment: " + quote(strings.Join(titles, "\n")))
	}
	return values[0]
}

// written offers a text to type, unless it is too long to show.
func written(text string, options ...string) string {
	if len(text) > 200 {
		return ""
	}
	return strings.Join(append([]string{", written '" + text + "'"}, options...), " with ")
}
