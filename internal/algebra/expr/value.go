package expr

import (
	"errors"
	"regexp"
	"strings"
	"sync"
)

var (
	conditional = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?is)^(.+?)\s+if\s+(.+?)[,;]?\s+else\s+(.+)$`) })
	oneEnd      = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)^(?:(?:>=|≥|at[ -]least)(.+)|(?:<=|≤|at[ -]most)(.+))$`)
	})
)

// CutConditional cuts up a value such as "P if n even else N".
func CutConditional(text string) (then, conditions, otherwise string, found bool) {
	if m := conditional().FindStringSubmatch(text); m != nil {
		return m[1], m[2], m[3], true
	}
	return "", "", "", false
}

// JoinEnds writes two ends, of which one may be blank, as one value. If one
// has cases, the other holds in each of them.
func JoinEnds(low, high string) (string, error) {
	lowThen, lowIf, lowElse, lowHasCases := CutConditional(low)
	highThen, highIf, highElse, highHasCases := CutConditional(high)
	switch {
	case lowHasCases && highHasCases:
		return "", errors.New("only one of at-least and at-most may have cases; for both, write as in 1..2 if n even else 3..4")
	case lowHasCases:
		rest, err := JoinEnds(lowElse, high)
		return lowThen + ".." + high + " if " + lowIf + " else " + rest, err
	case highHasCases:
		rest, err := JoinEnds(low, highElse)
		return low + ".." + highThen + " if " + highIf + " else " + rest, err
	}
	return low + ".." + high, nil
}

// CutEnds cuts up a value such as "n", "5..n", ">= 5" or "at most n". An end
// that is missing is blank.
func CutEnds(text string) (low, high string) {
	if m := oneEnd().FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	if low, high, isRange := strings.Cut(text, ".."); isRange {
		return low, high
	}
	return text, text
}
