// Package oeis reads what the OEIS publishes: the formula lines of an entry, and its terms.
// It also holds a line against a sequence that is proved.
package oeis

// This file cuts a line into its statements, and drops the words round them.

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
)

// Line is all that a formula line says.
type Line struct {
	Formulas  []Formula
	Values    []Value
	Fractions []Fraction // generating functions
}

// Formula is an equation. It holds where all its conditions do.
type Formula struct {
	Left, Right string
	If          []expr.Condition
	Otherwise   bool // it holds only where no earlier formula with conditions applies
	Signature   bool // it was given as one, which says nothing of where it starts
}

func (f Formula) String() string { return f.Left + " = " + f.Right }

// Value is one term, as in a(1) = 3.
type Value struct {
	N  int
	Is *big.Int
}

// farthest is the largest index that a line may name.
const farthest = 1 << 15

const (
	date  = `(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d{1,2},? \d{4}`
	name  = `(?:_\pL[^_]*_|\p{Lu}[\pL.'’-]+(?: \pL[\pL.'’-]*)*(?: \([^()]*\(AT\)[^()]*\))?)`
	names = name + `(?:(?:,| and|, and) ` + name + `)*`
	guess = `(?:empirical(?:ly)?|conjectur(?:es?|ed|al|ally))`
)

var (
	// These say who wrote a line and how sure they were, and nothing about the sequence.
	asides = input.Lazy(`(?m)^\s*%[A-Z] A\d{6}\b|\((?i:start|end|` + guess + `)\.?\)|</?a\b[^<>]*>` +
		`|\[(?i:from|corrected|edited|amended|simplified|adapted|proved)\b[^\[\]=]*\]|\[` + names + `, ` + date + `\]|\b[km] ?= ?\d+:` +
		`|\b(?i:from) ` + names + `, ` + date + `:?` +
		`|\s[-–—] +(?:(?:` + names + `, ` + date + `|_\pL[^_]*_)(?:[^=<>\n]*$)?|\p{Lu}[\pL.]+(?: \p{Lu}[\pL.'’-]+)+ *$)` +
		`|(?i:\b(?:equivalent(?:ly)? )?` + guess + `\b(?: (?:formula|recurrence)s?)?(?: for (?:column|row) [a-z](?: ?= ?\d+)?)?|\bit (?:appears|seems) that\b|\bapparently\b` +
		`|\bindex entries for linear recurrences with constant coefficients(?:</a>)?,|^\s*(?:linear )?(?:recurrence|formula):|\(?\border \d+\)?\.?\s*$)`)
	generating = input.Lazy(`(?i)(?:^|\s)(?:o\.? ?)?g\.? ?f\b\.?|\b(?:ordinary )?generating function\b`)
	unread     = input.Lazy(`\bA\d{6}\b|(?i:\b[edl]\.g\.f\b|\bexponential generating|\b(?:sqrt|sum|product|prod|binomial|round|fibonacci|lucas|exp|log|cos|sin)(?:\b|_))|~`)
	wrapped    = input.Lazy(`([-+*/=,(])\s*\n|\n\s*([-+*/=)])`)
	valueRun   = input.Lazy(`a\((\d{1,4}) ?\.\. ?(\d{1,4})\) ?= ?\(?(\d+(?:, ?\d+)*)\)?`)
	sentence   = input.Lazy(`[;\n]|\.(?:\s|$)`)
	fraction   = input.Lazy(`(?i)^g\.f(?:\s*is\b)?[\s:=]*(?:[a-z]\([a-z]\)\s*=)?(.*)$`)
	signature  = input.Lazy(`(?i)^(?:signature[\s:]*)?[(\[{]?\s*([-+]?\s*\d+(?:\s*,\s*[-+]?\s*\d+)*)\s*[)\]}]?$`)
	joint      = input.Lazy(`(?i)^(?:[,:]|(?:with|where|and|for|if|when|whenever|then|otherwise|else|except|thereafter|all|initial (?:values|terms|conditions)|starting)\b)`)
	term       = input.Lazy(`\b[aAT]\s*\(|\da\(`)
	oneTerm    = input.Lazy(`^a\s*\(\s*(\d+)\s*\)$`)
	compares   = input.Lazy(`[<>=≤≥≠≡]|\b(?:even|odd)\b`)
	parity     = input.Lazy(`^(even|odd)\b\s*(.*)$`)
	inBrackets = input.Lazy(`\(\s*((?:for |if )?n\s*[>≥]=?\s*\d+)\s*\)`)
	subscript  = input.Lazy(`a_(?:\{([^{}]*)\}|(n|\d+))`)
	spellings  = strings.NewReplacer("[", "(", "]", ")", "\u00a0", " ", "\t", " ", "\r", "", "&gt;", ">", "&lt;", "<", "−", "-", "<>", "!=")
)

// Parse reads a line, or the lines of a block between (Start) and (End).
func Parse(text string) (l Line, err error) {
	defer mistake.Catch(&err)
	text = asides().ReplaceAllString(strings.ReplaceAll(text, "\u00a0", " "), " ")
	if at := unread().FindStringIndex(text); at != nil {
		mistake.Fail("cannot read %s: a line may have a(n), n, numbers, + - * / ^ mod, floor and ceiling, or an ordinary generating function", quote(text[at[0]:]))
	}
	text = valueRun().ReplaceAllStringFunc(wrapped().ReplaceAllString(text, " $1$2 "), spellRun)
	text = generating().ReplaceAllString(text, ";g.f:")
	text = inBrackets().ReplaceAllString(subscript().ReplaceAllString(spellings.Replace(text), "a($1$2)"), ", $1")
	for _, s := range sentence().Split(text, -1) {
		s = strings.Trim(s, " :,")
		if m := fraction().FindStringSubmatch(s); m != nil {
			l.Fractions = append(l.Fractions, seq.Map(strings.Split(m[1], "="), readFraction)...)
		} else if m := signature().FindStringSubmatch(s); m != nil {
			l.Formulas = append(l.Formulas, Formula{Signature: true, Left: "a(n)", Right: Earlier(strings.Split(strings.NewReplacer(" ", "", "+", "").Replace(m[1]), ","))})
		} else {
			l.readSentence(s)
		}
	}
	if l.Formulas == nil && l.Values == nil && l.Fractions == nil {
		mistake.Fail("there is no formula; give the coefficients, as in 4,-1, an equation, as in a(n) = 4*a(n-1) - a(n-2), or G.f.: and a fraction")
	}
	return l, nil
}

// spellRun writes a(0..1) = 1, 3 as two initial values.
func spellRun(text string) string {
	m := valueRun().FindStringSubmatch(text)
	first, _ := strconv.Atoi(m[1]) // they have four digits at most
	last, _ := strconv.Atoi(m[2])
	values := strings.Split(m[3], ",")
	if len(values) != last-first+1 {
		mistake.Fail("cannot read %s: give a value for each index", quote(text))
	}
	return seq.Join(seq.Count(first, len(values)), ", ", func(n int) string { return fmt.Sprintf("a(%d) = %s", n, values[n-first]) })
}

// Earlier writes the right side of the recurrence with a signature.
func Earlier[N string | *big.Int](coefficients []N) string {
	return expr.Sum(coefficients, "*", func(i int) string { return fmt.Sprintf("a(n-%d)", i+1) })
}

func quote(text string) string {
	const longest = 60
	if text = strings.TrimSpace(text); len([]rune(text)) > longest {
		return fmt.Sprintf("%.*q...", longest, text)
	}
	return strconv.Quote(text)
}

// within is deferred to say which part of a line has a mistake.
func within(part string) func(error) error {
	return func(err error) error { return fmt.Errorf("cannot read %s: %w", quote(part), err) }
}

// clause is a text between joints, after the joints that lead to it.
type clause struct {
	after []string
	text  string
}

func (c clause) follows(joints ...string) bool {
	return slices.ContainsFunc(c.after, func(j string) bool { return slices.Contains(joints, j) })
}

// clauses cuts a sentence at the joints outside brackets. The last one may have no text.
func clauses(s string) (all []clause) {
	var c clause
	depth, start := 0, 0
	for at := 0; at < len(s); at++ {
		depth += strings.Count(s[at:at+1], "(") - strings.Count(s[at:at+1], ")")
		if depth != 0 || at > 0 && !strings.ContainsAny(s[at-1:at+1], " ,:)") {
			continue
		}
		if j := joint().FindString(s[at:min(len(s), at+20)]); j != "" {
			if c.text = strings.TrimSpace(s[start:at]); c.text != "" {
				all, c = append(all, c), clause{}
			}
			c.after, start, at = append(c.after, strings.ToLower(j)), at+len(j), at+len(j)-1
		}
	}
	c.text = strings.TrimSpace(s[start:])
	return append(all, c)
}

// readSentence gives each condition to the formula before it or, if there is none in the sentence, to the one after it.
// Where the first formula has conditions on both sides, those before it hold for the whole sentence.
func (l *Line) readSentence(s string) {
	var leading, opening []expr.Condition
	first := len(l.Formulas)
	for _, c := range clauses(s) {
		last, otherwise := len(l.Formulas)-1, c.follows("otherwise", "else")
		switch isTerm := term().MatchString(c.text); {
		case c.text == "":
			if otherwise && last >= first {
				l.Formulas[last].Otherwise = true
			}
		case isTerm && l.readValues(c.text):
			if c.follows("except") && last >= 0 {
				l.Formulas[last].If = append(l.Formulas[last].If, conditions(fmt.Sprint("n != ", l.Values[len(l.Values)-1].N))...)
			}
		case isTerm && strings.Contains(c.text, "="):
			sides := strings.Split(strings.ReplaceAll(c.text, "==", "="), "=")
			if strings.ContainsAny(c.text, "<>!≤≥≠") {
				mistake.Fail("cannot read %s: only an equation can be checked, and a range follows a comma or \"for\"", quote(c.text))
			}
			for _, right := range sides[1:] {
				l.Formulas = append(l.Formulas, Formula{Left: strings.TrimSpace(sides[0]), Right: strings.TrimSpace(right), If: slices.Clone(leading), Otherwise: otherwise})
			}
			if last < first {
				opening = leading
			}
			leading = nil
		case compares().MatchString(c.text):
			when := conditions(c.text)
			if c.follows("except") && (len(when) != 1 || when[0].Relation != "=") {
				mistake.Fail("cannot read the exception %s; write it as in \"except for n = 5\"", quote(c.text))
			} else if c.follows("except") {
				when[0].Relation = "!="
			}
			if last < first || opening != nil && c.follows("for", "if", "when") && c.follows(",", "else") {
				leading = append(leading, when...)
			} else {
				l.Formulas[last].If = append(l.Formulas[last].If, when...)
			}
		case last >= 0 && (otherwise || last >= first && l.Formulas[last].If != nil): // as in "a(n) = 1 for n odd, 2 for n even"
			l.Formulas = append(l.Formulas, Formula{Left: l.Formulas[last].Left, Right: c.text, Otherwise: otherwise})
		default:
			mistake.Fail("cannot read %s: it is no equation, initial value or range; give the coefficients, as in 4,-1, or an equation, as in a(n) = 4*a(n-1) - a(n-2)", quote(c.text))
		}
	}
	for i := first + 1; i < len(l.Formulas) && len(l.Formulas[first].If) > len(opening); i++ {
		l.Formulas[i].If = slices.Concat(opening, l.Formulas[i].If)
	}
	l.settle(s, first, leading)
}

// settle gives the conditions that are left over to the last formula, and refuses a sentence whose conditions might be shared.
func (l *Line) settle(s string, first int, left []expr.Condition) {
	if left != nil && len(l.Formulas) == 0 {
		mistake.Fail("cannot read %s: the range belongs to no formula", quote(s))
	} else if left != nil {
		last := &l.Formulas[len(l.Formulas)-1]
		last.If = append(last.If, left...)
	}
	own := l.Formulas[first:]
	if slices.ContainsFunc(own, func(f Formula) bool { return f.If != nil }) && slices.ContainsFunc(own, func(f Formula) bool { return f.If == nil && !f.Otherwise }) {
		mistake.Fail("%s has two readings, as its range may be that of one equation or of all; give each its own, with ; between them", quote(s))
	}
}

// readValues reads such as a(0) = a(1) = 1, and reports whether a text is that.
func (l *Line) readValues(text string) bool {
	sides := strings.Split(text, "=")
	is, ok := new(big.Int).SetString(strings.TrimSpace(sides[len(sides)-1]), 10)
	var values []Value
	for _, side := range sides[:len(sides)-1] {
		m := oneTerm().FindStringSubmatch(strings.TrimSpace(side))
		if m == nil || !ok {
			return false
		}
		n, err := strconv.Atoi(m[1])
		if err != nil || n > limit.Order {
			mistake.Fail("cannot read %s: the index is above %d", quote(side), limit.Order)
		}
		values = append(values, Value{n, is})
	}
	l.Values = append(l.Values, values...)
	return values != nil
}

func conditions(text string) []expr.Condition {
	if m := parity().FindStringSubmatch(text); m != nil { // "even", "even n" or "even n > 3"
		if text = "n " + m[1]; m[2] != "" && m[2] != "n" {
			text += " and " + m[2]
		}
	}
	return mistake.Must(expr.ParseConditions(text))
}
