package expr

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
func scan(text string, size bool) ([]token, error) {
	var tokens []token
	for at := 0; at < len(text); {
		if r, width := utf8.DecodeRuneInString(text[at:]); unicode.IsSpace(r) {
			at += width
			continue
		}
		t, width, err := scanOne(text[at:], size)
		if err != nil {
			return nil, err
		}
		t.start, t.end = at, at+width
		if t.text != "" {
			tokens = append(tokens, t)
		}
		at += width
	}
	return append(tokens, token{start: len(text), end: len(text)}), nil
}

func scanOne(rest string, size bool) (t token, width int, err error) {
	if digits := prefix(rest, "0123456789"); digits != "" {
		return token{kind: tokenNumber, text: digits}, len(digits), nil
	}
	if run := prefix(rest, alphabet); run != "" {
		return scanLetters(strings.ToLower(run), size)
	}
	for _, s := range spellings {
		if strings.HasPrefix(rest, s[0]) {
			return token{kind: tokenSign, text: s[1]}, len(s[0]), nil
		}
	}
	if after, ok := strings.CutPrefix(rest, `\`); ok {
		name := prefix(after, alphabet)
		if sign, known := commands[name]; known {
			return token{kind: tokenSign, text: sign}, 1 + len(name), nil
		}
		return t, 0, fmt.Errorf(`\%s has no meaning here`, name)
	}
	r, _ := utf8.DecodeRuneInString(rest)
	if r == '.' {
		return t, 0, fmt.Errorf("numbers are whole, and a range has two dots, as in 2..5")
	}
	return t, 0, fmt.Errorf("%q has no meaning here", r)
}

func scanLetters(run string, size bool) (t token, width int, err error) {
	for _, word := range words {
		if run == word {
			return token{kind: tokenSign, text: word}, len(word), nil
		}
	}
	switch {
	case size && run[0] == 'x':
		return token{kind: tokenSign, text: "×"}, 1, nil
	case len(run) == 1, size && run[1] == 'x', isProduct(run):
		return token{kind: tokenLetter, text: run[:1]}, 1, nil
	case run == "or":
		return t, 0, fmt.Errorf("conditions cannot be joined by \"or\"; state each case on its own")
	}
	return t, 0, fmt.Errorf("%q is no known word; a parameter is one letter, and a product is written u*v", run)
}

// isProduct reports whether some letters are two parameters, as in nm, and no word.
func isProduct(run string) bool {
	return len(run) == 2 && run[0] != run[1] && !slices.Contains(words, run) && !slices.Contains([]string{"or", "if", "to", "of", "at"}, run)
}

func prefix(text, set string) string {
	return text[:len(text)-len(strings.TrimLeft(text, set))]
}
