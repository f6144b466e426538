package figure

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// PDF writes the scene as one page of its own size, with its fonts embedded. The same
// scene gives the same bytes.
func (s *Scene) PDF(w io.Writer) (err error) {
	defer mistake.Catch(&err)
	s.checkLetters()
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: s.width, Ht: s.height}})
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetTitle(oneLine(s.title), true)
	doc.SetCreator("cramcert", false)
	doc.SetAutoPageBreak(false, 0)
	doc.AddPage()
	doc.SetLineJoinStyle("round")
	for _, p := range s.paths {
		p.pdf(doc)
	}
	for _, l := range s.labels {
		l.pdf(doc)
	}
	var file strings.Builder
	mistake.Check(doc.Output(&file))
	_, err = io.WriteString(w, withValidRanges(file.String()))
	return err
}

// withValidRanges mends the map from codes to Unicode that fpdf gives each font. It has one range
// for all, and the ends of a range may differ in their last byte only. What follows a map moves.
func withValidRanges(file string) string {
	unicodeMap := regexp.MustCompile(`<</Length \d+>>\nstream\n(/CIDInit /ProcSet [^\x00]*?)1 beginbfrange\n<0000> <FFFF> <0000>\nendbfrange\n([^\x00]*?)\nendstream`)
	position := regexp.MustCompile(`\d{10} 00000 n|startxref\n\d+`)
	each := seq.Map(seq.Count(0, 256), func(high int) string { return fmt.Sprintf("<%02X00> <%02[1]XFF> <%02[1]X00>\n", high) })
	var ranges strings.Builder
	for block := range slices.Chunk(slices.Delete(each, 0xD8, 0xE0), 100) { // without surrogates; a block has at most 100
		fmt.Fprintf(&ranges, "%d beginbfrange\n%sendbfrange\n", len(block), strings.Join(block, ""))
	}
	for _, at := range slices.Backward(unicodeMap.FindAllStringSubmatchIndex(file, -1)) {
		stream := file[at[2]:at[3]] + ranges.String() + file[at[4]:at[5]]
		object := fmt.Sprintf("<</Length %d>>\nstream\n%s\nendstream", len(stream), stream)
		table := strings.LastIndex(file, "\nxref\n")
		file = file[:at[0]] + object + file[at[1]:table] + position.ReplaceAllStringFunc(file[table:], func(entry string) string {
			format, offset := "%010d 00000 n", 0
			if entry[0] == 's' {
				format = "startxref\n%d"
			}
			if _, err := fmt.Sscanf(entry, format, &offset); err == nil && offset > at[0] {
				offset += len(object) - (at[1] - at[0])
			}
			return fmt.Sprintf(format, offset)
		})
	}
	return file
}

func (i ink) rgb() (r, g, b int) { return int(i.grey()), int(i.grey()), int(i.grey()) }

func (p path) pdf(doc *fpdf.Fpdf) {
	operator := "f*"
	if p.fill != none {
		doc.SetFillColor(p.fill.rgb())
	}
	if p.pen.width > 0 {
		operator = map[bool]string{true: "S", false: "B*"}[p.fill == none]
		doc.SetDrawColor(p.pen.ink.rgb())
		doc.SetLineWidth(p.pen.width)
		if p.pen.dash > 0 {
			doc.SetLineCapStyle("butt")
			doc.SetDashPattern([]float64{p.pen.dash}, 0)
		} else {
			doc.SetLineCapStyle("round")
			doc.SetDashPattern(nil, 0)
		}
	}
	for _, line := range p.lines {
		doc.MoveTo(line[0].x, line[0].y)
		for _, at := range line[1:] {
			doc.LineTo(at.x, at.y)
		}
		if p.closed {
			doc.ClosePath()
		}
	}
	doc.DrawPath(operator)
}

func (l label) pdf(doc *fpdf.Fpdf) {
	const family = "LiberationSerif"
	choose := func(italic bool) {
		face := typefaces()[italic]
		doc.AddUTF8FontFromBytes(family, face.style, face.file) // which does nothing the second time
		doc.SetFont(family, face.style, doc.UnitToPointConvert(l.size))
	}
	x, runs := l.at.x, l.runs()
	for _, run := range runs {
		choose(run.Italic)
		x -= doc.GetStringWidth(run.Text) / 2
	}
	doc.SetTextColor(l.ink.rgb())
	for _, run := range runs {
		choose(run.Italic)
		doc.Text(x, l.baseline(), run.Text)
		x += doc.GetStringWidth(run.Text)
	}
}
