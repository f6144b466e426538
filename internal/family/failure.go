package family

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// UnprovedError says why a family was not proved.
type UnprovedError struct {
	Claim  *Claim
	Flaw   string  // what is wrong with the claim before any strategy is tried; or else
	Breaks []Break // one for each plan that was tried
	Given  bool    // what failed is the user's own, and was not a guess

	Beyond string // why no further rule serves the claim; may be empty

	// Evidence, unless nil, claims a bound that contradicts the family at False, which then need not be solved.
	Evidence *schema.Certificate

	// A prover may name False. Investigate and Certify fill in the rest.
	False  *Member  // the least member at which the claim is false
	File   string   // that certifies its value; may be empty
	Solved []Member // the small members at which it was found true or, if it is open, that were solved
}

// Member is one game of a family.
type Member struct {
	Values expr.Values
	Claim  schema.Claim   // what the family says of it
	Found  question.Value // its verified value, or zero if that is not known
	Place  string         // the values and sizes, in words
}

// cells is exact for all but huge boards, and never overflows.
func (m Member) cells() float64 { return float64(m.Claim.Board.Width) * float64(m.Claim.Board.Height) }

func (m Member) isTrue() bool { return m.Found.Implies(question.ValueOf(m.Claim)) }

// Break is a member of a family, and the moves there that break a plan.
type Break struct {
	Member
	Strategy   string
	Obligation string
	Moves      string   // in words
	Drawing    []string // the rows of the board, unless it is large
}

// Refused reports whether the family is wrong as written. If not, it may be
// true and only need another strategy.
func (f *UnprovedError) Refused() bool { return f.Given || f.False != nil }

// Error gives the failure in one line.
func (f *UnprovedError) Error() string {
	if f.Flaw != "" {
		return f.Flaw
	}
	var parts []string
	if m := f.False; m != nil && m.Found.IsZero() {
		parts = append(parts, "the claim is false at "+m.Place)
	} else if m != nil {
		parts = append(parts, fmt.Sprintf("the claim is false at %s, where %s", m.Place, ValueText(f.Claim.Quantity, m.Found)))
	}
	if len(f.Breaks) > 0 && f.breaksMatter() {
		parts = append(parts, f.broken())
	}
	if f.File != "" {
		parts = append(parts, f.File+" certifies the counterexample")
	}
	if f.Beyond != "" && f.False == nil {
		parts = append(parts, f.Beyond)
	}
	return strings.Join(parts, "; ")
}

// breaksMatter is false where a counterexample explains why every guess had to fail.
func (f *UnprovedError) breaksMatter() bool { return f.Given || f.False == nil }

func (f *UnprovedError) broken() string {
	// The strategy that lasts until the largest board is the likeliest to be meant.
	b := slices.MaxFunc(f.Breaks, func(a, b Break) int { return cmp.Compare(a.cells(), b.cells()) })
	text := fmt.Sprintf("the strategy fails at %s: %s", b.Place, b.Moves)
	if len(f.Breaks) > 1 {
		tried := "none of the usual strategies works"
		if f.Given {
			tried = "no form of the named strategy works"
		}
		text = fmt.Sprintf("%s; with %s, %s", tried, b.Strategy, text)
	}
	return text
}

// Details gives the lines that follow Error: each break with its drawing, and
// what is known of the claim itself.
func (f *UnprovedError) Details() []string {
	if !f.breaksMatter() {
		return nil
	}
	var lines []string
	for _, b := range f.Breaks {
		lines = append(lines, fmt.Sprintf("With %s, at %s:", b.Strategy, b.Place), "  "+b.Moves)
		if len(f.Breaks) <= 2 {
			for _, row := range b.Drawing {
				lines = append(lines, "    "+row)
			}
		}
		switch found := ValueText(b.Claim.Quantity, b.Found); {
		case b.Found.IsZero():
			lines = append(lines, "  That board was not solved.")
		case f.Claim.IsOpen():
			lines = append(lines, "  There "+found+".")
		case b.isTrue():
			lines = append(lines, "  The claim itself is true there: "+found+".")
		default:
			lines = append(lines, "  The claim itself is false there: "+found+".")
		}
	}
	if f.False == nil && f.Solved != nil {
		lines = append(lines, f.onSmallBoards())
	}
	return lines
}

func (f *UnprovedError) onSmallBoards() string {
	if !f.Claim.IsOpen() {
		return fmt.Sprintf("The claim is true on every small board that was solved, %d in all; another strategy may prove it.", len(f.Solved))
	}
	first, q := f.Solved[0], f.Claim.Quantity
	for _, m := range f.Solved {
		if m.Found.Contradicts(first.Found) {
			return fmt.Sprintf("No one value holds for all: at %s %s, and at %s %s.", first.Place, ValueText(q, first.Found), m.Place, ValueText(q, m.Found))
		}
	}
	return fmt.Sprintf("On every small board that was solved, %d in all, %s.", len(f.Solved), ValueText(q, first.Found))
}

// ValueText words a value of a quantity.
func ValueText(q schema.Quantity, v question.Value) string {
	if question.IsPacking(q) {
		q += " number"
	}
	return fmt.Sprintf("the %s is %s", q, strings.NewReplacer("<=", "at most ", ">=", "at least ").Replace(v.String()))
}
