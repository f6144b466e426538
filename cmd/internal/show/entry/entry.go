// Package entry writes a theorem about one sequence as an entry of the OEIS.
package entry

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/rational"
	"github.com/cramcert/cramcert/internal/algebra/series"
	"github.com/cramcert/cramcert/internal/family/forms"
	"github.com/cramcert/cramcert/internal/read/oeis"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Entry is a sequence that a verified claim gives for all n from an offset on.
type Entry struct {
	Offset   int
	Comments []string

	name, formula string        // the second may be empty
	fraction      oeis.Fraction // its series is 0 before the offset
	written       string        // the same with factors, if those are known
}

// Of returns the sequence of a recurrence, or of a formula in one parameter. The offset may be nil for the least.
// The a(n) of a recurrence becomes its a(n + shift).
func Of(c schema.Claim, shift int, offset *int) (*Entry, error) {
	e := new(Entry)
	if f := forms.Of(c); c.Quantity == schema.Recurrence {
		e.fraction, e.name = oeis.FractionOf(c.Sequence), strings.NewReplacer("×", "X", "−", "-").Replace(prose.SequenceName(c, shift).Capital().String())
		e.move(shift)
	} else if shift != 0 {
		return nil, errors.New("only a recurrence is shifted; a formula has the index of its family file")
	} else if line, err := oeis.Parse("G.f.: " + f.GeneratingFunction); err == nil {
		e.fraction, e.Offset, e.written = line.Fractions[0], *f.Offset, f.GeneratingFunction
		if c.Quantity == schema.Count {
			e.describeCount(verify.Statement(c), f.Index)
		} else {
			e.describe(verify.Statement(c), f.Index)
		}
	} else {
		return nil, errors.New("an entry needs a recurrence, or an exact formula for p, cp or a count in one parameter without end; for other values, table --format bfile writes the terms")
	}
	first := *cmp.Or(offset, &e.Offset)
	if first < e.Offset {
		return nil, fmt.Errorf("the certificate gives the terms from a(%d) on; give an offset that is not below that", e.Offset)
	} else if first > e.Offset {
		e.restart(first, first)
	}
	return e, nil
}

// move makes a(n) what a(n + shift) was.
func (e *Entry) move(shift int) {
	if shift != 0 {
		e.Comments = append(e.Comments, fmt.Sprintf("a(n) is the a(%s) of the certificate below.", expr.Letter("n").Shift(shift)))
		e.restart(max(0, shift), max(0, -shift))
	}
}

// restart drops the terms before one, and gives that another index.
func (e *Entry) restart(old, index int) {
	kept := e.fraction.Terms(max(len(e.fraction.Numerator), old+len(e.fraction.Denominator)))[old:]
	terms := append(series.Of(make([]int, index)...), kept...)
	e.Offset, e.written, e.fraction.Numerator = index, "", terms.Times(e.fraction.Denominator)[:len(terms)]
}

// describe takes the name and the formula from the verifier's statement of a family.
func (e *Entry) describe(statement, index string) {
	_, claim, _ := strings.Cut(statement, ": ")
	subject, formula, _ := strings.Cut(claim, " has size ")
	if e.name = "Size of " + subject; index != "" {
		e.name += "; " + index
	} else if exact := regexp.MustCompile(`(^|; else )c?p = `); exact.MatchString(formula) && !strings.Contains(formula, "p >= ") && !strings.Contains(formula, "p <= ") {
		e.formula = exact.ReplaceAllString(formula, "${1}a(n) = ")
	}
}

// describeCount is describe for a count. It leaves out each floor that rounds nothing.
func (e *Entry) describeCount(statement, index string) {
	_, claim, _ := strings.Cut(statement, ": the n")
	subject, rows, _ := strings.Cut(claim, " is ")
	if e.name = "N" + subject; index != "" {
		e.name += "; " + index
		return
	}
	e.formula = seq.Join(strings.Split(rows, "; else "), "; else ", func(row string) string {
		if m := regexp.MustCompile(`^floor\((.*/\d+)\)( if .*)?$`).FindStringSubmatch(row); m != nil {
			if p, err := rational.Parse(m[1]); err == nil && p.IsWhole() {
				row = m[1] + m[2]
			}
		}
		return "a(n) = " + row
	})
}

// terms returns so many from the offset on, but ends before the first for which stop is true.
func (e *Entry) terms(count int, stop func(digits string) bool) (all []string) {
	for size := min(64, count); len(all) < count; size = min(2*size, count) {
		for _, term := range e.fraction.Terms(e.Offset + size)[e.Offset+len(all):] {
			if stop(term.String()) {
				return all
			}
			all = append(all, term.String())
		}
	}
	return all
}

// BFile writes so many terms. If the count is 0, it goes to a(1000) and ends before a term that the OEIS does not take.
// The index is that of the first such term, if one is met.
func (e *Entry) BFile(count int) (text string, long *int) {
	const last = 1000
	var b strings.Builder
	n := e.Offset
	e.terms(cmp.Or(count, max(last+1-e.Offset, 100)), func(digits string) bool {
		if len(digits) > oeis.LongestTerm && long == nil {
			if long = new(n); count == 0 {
				return true
			}
		}
		fmt.Fprintln(&b, n, digits)
		n++
		return false
	})
	return b.String(), long
}

// Lines writes the entry in the internal format, under an A-number.
func (e *Entry) Lines(id string) string {
	const mostData = 260 // characters, with a comma and a space after each term
	var b strings.Builder
	line := func(tag byte, format string, args ...any) {
		fmt.Fprintf(&b, "%%%c %s %s\n", tag, id, fmt.Sprintf(format, args...))
	}
	length := 0
	terms := e.terms(mostData, func(digits string) bool {
		first := length == 0
		length += len(digits) + 2
		return !first && length > mostData
	})
	data := strings.Join(terms, ",")
	for i := 0; data != ""; i++ {
		end := len(data)
		if comma := strings.IndexByte(data[min(end, mostData/4):], ','); i < 2 && comma >= 0 {
			end = mostData/4 + comma + 1
		}
		line("STU"[i], "%s", data[:end])
		data = data[end:]
	}
	line('N', "%s.", e.name)
	large := slices.IndexFunc(terms, func(t string) bool { return t != "0" && t != "1" })
	line('O', "%d,%d", e.Offset, max(0, large)+1)
	for _, comment := range e.Comments {
		line('C', "%s", comment)
	}
	numerator, denominator := e.fraction.Numerator.Trimmed(), e.fraction.Denominator.Trimmed()
	signature := denominator.Recurrence()
	if len(signature) > 0 {
		line('H', `<a href="/index/Rec#order_%02d">Index entries for linear recurrences with constant coefficients</a>, signature (%s).`, len(signature), strings.Join(signature.Digits(), ","))
	}
	if e.formula != "" {
		line('F', "%s.", e.formula)
	}
	line('F', "a(n) = %s for n >= %d.", oeis.Earlier([]*big.Int(signature)), max(len(numerator), e.Offset+len(signature)))
	top := numerator.String()
	if strings.Contains(top, " ") {
		top = "(" + top + ")"
	}
	line('F', "G.f.: %s.", cmp.Or(e.written, strings.TrimSuffix(top+"/("+denominator.String()+")", "/(1)")))
	line('K', "nonn,easy")
	return b.String()
}
