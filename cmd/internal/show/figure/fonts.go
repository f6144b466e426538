package figure

import (
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/mistake"
)

// typeface is a font that PNG and PDF carry with them.
type typeface struct {
	*sfnt.Font
	file  []byte
	style string // as fpdf names it
}

// typefaces are the upright and the italic one, by whether they are italic.
var typefaces = sync.OnceValue(func() map[bool]typeface {
	load := func(file []byte, style string) typeface { return typeface{mistake.Must(sfnt.Parse(file)), file, style} }
	return map[bool]typeface{false: load(liberationserifregular.TTF, ""), true: load(liberationserifitalic.TTF, "I")}
})

// runs returns a label as it is set. The typefaces have only the plain asterisk, and accents on their letters.
func (l label) runs() []prose.Run {
	runs := l.text.Runs()
	for i, run := range runs {
		runs[i].Text = norm.NFC.String(strings.ReplaceAll(oneLine(run.Text), "∗", "*"))
	}
	return runs
}

// checkLetters refuses a label that the typefaces cannot set as it is. Hebrew they would set backwards.
func (s *Scene) checkLetters() {
	var buffer sfnt.Buffer
	for _, l := range s.labels {
		for _, run := range l.runs() {
			for _, c := range run.Text {
				if glyph, err := typefaces()[run.Italic].GlyphIndex(&buffer, c); err != nil || glyph == 0 || unicode.Is(unicode.Hebrew, c) {
					mistake.Fail("the font of PDF and PNG cannot set %q (%[1]U) in %q; change the --title, or write SVG", c, l.text.String())
				}
			}
		}
	}
}
