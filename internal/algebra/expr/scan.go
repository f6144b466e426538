package expr

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cramcert/cramcert/internal/mistake"
)

// maxText is the most bytes in one text. It bounds the depth of the parser too.
const maxText = 1000

type tokenKind int

const (
	tokenEnd tokenKind = iota
	tokenNumber
	tokenLetter
	tokenSign // a sign or a word
)

// token is a number, a letter or a sign in its usual spelling, with the bytes
// of the text that it was read from.
type token struct {
	kind       tokenKind
	text       string
	start, end int
}

// spellings pairs what may be typed with the sign that it stands for. Of two
// that start alike, the longer comes first.
var spellings = [][2]string{
	{"<=", "<="}, {"=<", "<="}, {"≤", "<="}, {"⩽", "<="}, {"≦", "<="},
	{">=", ">="}, {"≥", ">="}, {"⩾", ">="}, {"≧", ">="},
	{"!=", "!="}, {`\not\equiv`, "!="}, {"<>", "!="}, {"≠", "!="}, {"≢", "!="},
	{"==", "="}, {"=", "="}, {"≡", "="}, {"<", "<"}, {">", ">"},
	{"...", ".."}, {"..", ".."}, {"…", ".."}, {"∈", "in"},
	{"+", "+"}, {"-", "-"}, {"−", "-"}, {"–", "-"},
	{"**", "^"}, {"^", "^"}, {"²", "²"}, {"³", "³"}, {"⁴", "⁴"}, {"*", "*"}, {"·", "*"}, {"⋅", "*"}, {"×", "×"},
	{"//", "//"}, {"/", "/"}, {"÷", "/"}, {"%", "%"},
	{"(", "("}, {")", ")"}, {"{", "{"}, {"}", "}"}, {"⌊", "⌊"}, {"⌋", "⌋"}, {"⌈", "⌈"}, {"⌉", "⌉"},
	{",", ","}, {";", "and"}, {"&&", "and"}, {"∧", "and"},
}

// commands gives the signs that commands of LaTeX stand for. Those with none only change the print.
var commands = map[string]string{
	"le": "<=", "leq": "<=", "ge": ">=", "geq": ">=", "ne": "!=", "neq": "!=", "equiv": "=", "cdot": "*", "times": "×",
	"lfloor": "⌊", "rfloor": "⌋", "lceil": "⌈", "rceil": "⌉", "frac": "frac", "dfrac": "frac", "tfrac": "frac",
	"bmod": "%", "pmod": "pmod", "min": "min", "max": "max", "left": "", "right": "",
}

const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

var words = []string{
	"floor", "ceil", "min", "max", "abs", "mod", "even", "odd",
	"and", "both", "between", "is", "are", "in", "by", "step",
}

// scan cuts a text into tokens. In a size, x is a sign and not a letter.
func scan(text string, size bool) (tokens []token) {
	for at := 0; at < len(text); {
		t, width := scanOne(text[at:], size)
		if t.start, t.end = at, at+width; t.text != "" {
			tokens = append(tokens, t)
		}
		at += width
	}
	return append(tokens, token{start: len(text), end: len(text)})
}

func scanOne(rest string, size bool) (t token, width int) {
	r, width := utf8.DecodeRuneInString(rest)
	if unicode.IsSpace(r) {
		return token{}, width
	} else if digits := prefix(rest, "0123456789"); digits != "" {
		return token{kind: tokenNumber, text: digits}, len(digits)
	}
	if run := prefix(rest, alphabet); run != "" {
		return scanLetters(strings.ToLower(run), size)
	}
	for _, s := range spellings {
		if strings.HasPrefix(rest, s[0]) {
			return token{kind: tokenSign, text: s[1]}, len(s[0])
		}
	}
	if after, ok := strings.CutPrefix(rest, `\`); ok {
		name := prefix(after, alphabet)
		if sign, known := commands[name]; known {
			return token{kind: tokenSign, text: sign}, 1 + len(name)
		}
		mistake.Fail(`\%s has no meaning here`, name)
	}
	if r == '.' {
		mistake.Fail("numbers are whole, and a range has two dots, as in 2..5")
	}
	mistake.Fail("%q has no meaning here", r)
	return t, 0
}

func scanLetters(run string, size bool) (t token, width int) {
	switch {
	case run == "ceiling":
		return token{kind: tokenSign, text: "ceil"}, len(run)
	case slices.Contains(words, run):
		return token{kind: tokenSign, text: run}, len(run)
	case size && run[0] == 'x':
		return token{kind: tokenSign, text: "×"}, 1
	case run == "or":
		mistake.Fail("conditions cannot be joined by \"or\"; state each case on its own")
	case len(run) > 1 && (!size || run[1] != 'x') && !isProduct(run):
		mistake.Fail("%q is no known word; a parameter is one letter, and a product is written u*v", run)
	}
	return token{kind: tokenLetter, text: run[:1]}, 1
}

// isProduct reports whether some letters are two parameters, as in nm, and no word.
func isProduct(run string) bool {
	return len(run) == 2 && run[0] != run[1] && !slices.Contains(words, run) && !slices.Contains([]string{"or", "if", "to", "of", "at"}, run)
}

func prefix(text, set string) string {
	return text[:len(text)-len(strings.TrimLeft(text, set))]
}
