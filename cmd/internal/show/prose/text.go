// Package prose puts claims in the words of a paper: pieces have their names, and
// sizes and formulas are mathematics. The verifier's own line knows no names, and
// is the one to trust.
package prose

import (
	"fmt"
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cramcert/cramcert/cmd/internal/show/tex"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Text is words with mathematics and drawings among them.
type Text []span

// span is words, unless it has one of tex and drawing.
type span struct {
	plain   string
	tex     string // for mathematics mode
	drawing schema.Shape
}

// Plain returns words, which stay text in every format.
func Plain(words string) Text {
	if words == "" {
		return nil
	}
	return Text{{plain: words}}
}

// Math returns mathematics, given in Unicode and in LaTeX.
func Math(plain, latex string) Text { return Text{{plain: plain, tex: latex}} }

// Symbol returns a letter or a number as mathematics.
func Symbol(text string) Text { return Math(text, text) }

// Drawing returns a shape that has rows.
func Drawing(s schema.Shape) Text { return Text{{plain: strings.Join(s.Rows, "/"), drawing: s}} }

// Fill puts texts in the places that a format marks with %s.
func Fill(format string, texts ...Text) (all Text) {
	for i, words := range strings.Split(format, "%s") {
		if i > 0 {
			all = append(all, texts[i-1]...)
		}
		all = append(all, Plain(words)...)
	}
	return all
}

// Join puts words between the texts that are not empty.
func Join(between string, texts ...Text) (all Text) {
	for _, t := range texts {
		if len(all) > 0 && len(t) > 0 {
			all = append(all, Plain(between)...)
		}
		all = append(all, t...)
	}
	return all
}

// List joins texts as in "a, b and c".
func List(texts ...Text) Text {
	last := max(0, len(texts)-1)
	return Join(" and ", Join(", ", texts[:last]...), Join("", texts[last:]...))
}

func (s span) isWords() bool { return s.tex == "" && s.drawing.Rows == nil }

// Capital returns the text with a capital first letter, if it starts with a word.
func (t Text) Capital() Text {
	if len(t) == 0 || !t[0].isWords() {
		return t
	}
	first, size := utf8.DecodeRuneInString(t[0].plain)
	return append(Plain(string(unicode.ToUpper(first))+t[0].plain[size:]), t[1:]...)
}

// Sentence returns the text with a capital and a full stop.
func (t Text) Sentence() Text { return Fill("%s.", t.Capital()) }

// Words cuts the text at the spaces that are not within mathematics.
func (t Text) Words() []Text {
	words := []Text{nil}
	for _, s := range t {
		if !s.isWords() {
			words[len(words)-1] = append(words[len(words)-1], s)
			continue
		}
		for i, word := range strings.Split(s.plain, " ") {
			if i > 0 {
				words = append(words, nil)
			}
			words[len(words)-1] = append(words[len(words)-1], Plain(word)...)
		}
	}
	return words
}

// String returns the text in Unicode.
func (t Text) String() string { return seq.Join(t, "", func(s span) string { return s.plain }) }

// LaTeX returns ASCII that needs no package, and that BibTeX can hold.
func (t Text) LaTeX() string { return seq.Join(t, "", span.latex) }

func (s span) latex() string {
	switch {
	case s.tex != "":
		return "$" + s.tex + "$"
	case s.drawing.Rows != nil:
		return `\texttt{` + strings.ReplaceAll(s.plain, "/", `/\allowbreak `) + "}"
	}
	return tex.Escape(s.plain)
}

// Pictured is LaTeX with a small picture for each drawing.
func (t Text) Pictured() string {
	return seq.Join(t, "", func(s span) string {
		if s.drawing.Rows == nil {
			return s.latex()
		}
		cells := seq.Join(grid.Cells(s.drawing), "", func(c grid.Cell) string {
			return fmt.Sprintf(`\put(%d,%d){\rule{.7ex}{.7ex}}`, c.X, s.drawing.Height-1-c.Y)
		})
		return fmt.Sprintf(`$\vcenter{\kern.2ex\hbox{\setlength{\unitlength}{.8ex}\begin{picture}(%d,%d)%s\end{picture}}\kern.2ex}$`,
			s.drawing.Width, s.drawing.Height, cells)
	})
}

// Run is a part of a text in one font.
type Run struct {
	Text   string
	Italic bool
}

var wordOrSign = input.Lazy(`\pL+|\PL`)

// Runs returns the text in Unicode, with the variables in italics.
func (t Text) Runs() (runs []Run) {
	add := func(text string, italic bool) {
		if n := len(runs); n > 0 && runs[n-1].Italic == italic {
			runs[n-1].Text += text
		} else if text != "" {
			runs = append(runs, Run{text, italic})
		}
	}
	for _, s := range t {
		if s.tex == "" {
			add(s.plain, false)
			continue
		}
		for _, part := range wordOrSign().FindAllString(s.plain, -1) {
			first, _ := utf8.DecodeRuneInString(part)
			add(part, unicode.IsLetter(first) && part != "mod" && part != "min" && part != "max" && !strings.Contains(s.tex, `\mathrm{`+part+`}`))
		}
	}
	return runs
}

// Markup returns the text for XML, with each run of italics in a format.
func (t Text) Markup(italics string) string {
	return seq.Join(t.Runs(), "", func(run Run) string {
		if run.Italic {
			return fmt.Sprintf(italics, html.EscapeString(run.Text))
		}
		return html.EscapeString(run.Text)
	})
}

// HTML returns the text as markup.
func (t Text) HTML() string {
	return t.html(func(s span) string { return `<span class="math">` + Text{s}.Markup("<var>%s</var>") + "</span>" })
}

// Typeset is HTML with the markup that a function makes of each formula.
func (t Text) Typeset(formula func(latex string) string) string {
	return t.html(func(s span) string { return formula(s.tex) })
}

func (t Text) html(math func(span) string) string {
	return seq.Join(t, "", func(s span) string {
		switch {
		case s.isWords():
			return html.EscapeString(s.plain)
		case s.tex == "":
			return "<code>" + s.plain + "</code>"
		}
		return math(s)
	})
}
