package table

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"unicode"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/oeis"
)

// longestLine bounds the time to read a term, which grows with the square of its digits.
const longestLine = 20_000

// ParseBFile returns the terms of a b-file by their indexes.
func ParseBFile(path, text string) (map[int]oeis.Term, error) {
	terms := map[int]oeis.Term{}
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		fields := strings.FieldsFunc(strings.ReplaceAll(line, "−", "-"), func(c rune) bool {
			return unicode.IsSpace(c) || strings.ContainsRune(`,;"`, c)
		})
		if len(fields) == 0 {
			continue
		}
		if len(line) > longestLine {
			return nil, fmt.Errorf("%s:%d: the line has more than %d characters; is it the right file?", path, i+1, longestLine)
		}
		index, err := strconv.Atoi(fields[0])
		value, ok := new(big.Int).SetString(fields[len(fields)-1], 10)
		if len(fields) != 2 || err != nil || !ok {
			return nil, fmt.Errorf("%s:%d: a line of a b-file is an index, a space and a term; start any other line with #", path, i+1)
		}
		if first, twice := terms[index]; twice {
			return nil, fmt.Errorf("%s:%d: the index %d is on line %d already; remove one of them", path, i+1, index, first.Line)
		}
		terms[index] = oeis.Term{Value: value, Line: i + 1}
	}
	if len(terms) == 0 {
		return nil, errors.New(path + " holds no term; is it the right file?")
	}
	return terms, nil
}

// Comparison says how some cells stand to an existing b-file.
type Comparison struct {
	Agree, New int   // exact values
	Within     int   // terms that lie within proved bounds
	Differ     []int // places in the cells, of values and bounds that exclude their term
}

// Compare holds all that is proved against the terms at the given indexes.
func Compare(cells []Cell, indexes []int, existing map[int]oeis.Term) Comparison {
	var c Comparison
	for i, cell := range cells {
		term, there := existing[indexes[i]]
		switch v := cell.Value; {
		case v.IsZero(), !there && !v.Exact():
		case !there:
			c.New++
		case excludes(v, term.Value):
			c.Differ = append(c.Differ, i)
		case v.Exact():
			c.Agree++
		default:
			c.Within++
		}
	}
	return c
}

func excludes(v question.Value, term *big.Int) bool {
	against := func(n int) int { return term.Cmp(big.NewInt(int64(n))) }
	if v.Winner != "" {
		return against(outcomeTerms[v.Winner]) != 0
	}
	if v.Count != "" {
		return term.String() != v.Count
	}
	return term.Sign() < 0 || v.AtLeast != nil && against(*v.AtLeast) < 0 || v.AtMost != nil && against(*v.AtMost) > 0
}

// TermText writes a value as a b-file would count it.
func TermText(v question.Value) string {
	if v.Winner != "" {
		return strconv.Itoa(outcomeTerms[v.Winner])
	}
	return v.String()
}
