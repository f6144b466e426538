package oeis

// This file reads the terms of a data line, and those of an entry in the internal format.

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/input"
)

// LongestTerm is the most digits that the OEIS takes in a term of a b-file.
const LongestTerm = 1000

// Term is a term, with the line that it stands on.
type Term struct {
	Value *big.Int
	Line  int
}

// Data is some terms in order.
type Data struct {
	Terms  []Term
	Offset *int // the index of the first; a data line has none
}

var (
	field    = input.Lazy(`^\s*%([A-Za-z])\s+(?:(A\d{6})\b)?(.*)$`)
	dataLine = input.Lazy(`\A\s*(?:#.*\n\s*)*(?:A\d{6}[\s:]*,?)?[\s\[{("]*[-−]?\d+\s*,\s*[-−]?\d+\s*,\s*[-−]?\d`)
	dataEnds = input.Lazy(`^\s*(?:A\d{6}[\s:]*,?)?[\s\[{("]*|[\s\]})".…]*$`)
	dataTag  = input.Lazy(`(?m)^\s*%S\s`)
)

// IsData reports whether a text is an entry, or starts with three numbers that have commas between them.
func IsData(text string) bool {
	return dataTag().MatchString(text) || dataLine().MatchString(strings.ReplaceAll(text, "\u00a0", " "))
}

// ParseData reads such a text.
func ParseData(text string) (d Data, err error) {
	defer mistake.Catch(&err)
	isEntry, open, seen, id := dataTag().MatchString(text), true, "", ""
	for i, line := range strings.Split(strings.NewReplacer("\u00a0", " ", "−", "-").Replace(text), "\n") {
		m := field().FindStringSubmatch(line)
		switch {
		case !isEntry:
			line, _, _ = strings.Cut(line, "#")
		case m == nil && strings.Trim(line, "0123456789,- \t") == "": // a line of terms was wrapped
		case m == nil || !strings.ContainsAny(m[1], "STUO"):
			continue
		case strings.Contains(seen, m[1]) || id != "" && m[2] != id:
			mistake.FailOn(i+1, "a second entry starts here; give one")
		case m[1] == "O":
			first, _, _ := strings.Cut(m[3], ",")
			offset, err := strconv.ParseInt(strings.TrimSpace(first), 10, 32)
			if err != nil {
				mistake.FailOn(i+1, "the offset %s is no whole number", quote(first))
			}
			d.Offset, seen, open = new(int(offset)), seen+m[1], false
			continue
		case m[1] != "STU"[min(2, len(seen)):][:1]:
			mistake.FailOn(i+1, "the lines of terms are %%S, %%T and %%U, in that order and before %%O")
		default:
			line, seen, id, open = m[3], seen+m[1], m[2], true
		}
		if line = dataEnds().ReplaceAllString(line, ""); line == "" {
			continue
		} else if !open {
			mistake.FailOn(i+1, "the line before this one does not end in a comma, so these are not its next terms; a b-file has an index and a term on each line")
		}
		line, open = strings.CutSuffix(line, ",")
		d.add(line, i+1)
	}
	if isEntry && d.Offset == nil || d.Terms == nil {
		mistake.Fail("an entry needs its terms after %%S, and its offset after %%O")
	}
	return d, nil
}

func (d *Data) add(terms string, line int) {
	for item := range strings.SplitSeq(terms, ",") {
		if len(item) > 20*LongestTerm {
			mistake.FailOn(line, "a term has more than %d digits; is it the right file?", 20*LongestTerm)
		}
		value, ok := new(big.Int).SetString(strings.TrimSpace(item), 10)
		if !ok {
			mistake.FailOn(line, "%s is no whole number; terms have commas between them", quote(item))
		}
		d.Terms = append(d.Terms, Term{value, line})
	}
}
