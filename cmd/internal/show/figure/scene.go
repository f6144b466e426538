package figure

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/seq"
)

// Scene is a figure or a sheet laid out for print, in millimetres, with y running down.
type Scene struct {
	title, legend string // for those who cannot see it
	width, height float64
	paths         []path
	labels        []label // drawn over the paths
}

type point struct{ x, y float64 }

// ink is a percentage of black.
type ink int

const (
	none  ink = -1
	white ink = 0
	black ink = 100
)

// path is some lines, filled by the even-odd rule and then stroked.
type path struct {
	lines  [][]point
	closed bool
	fill   ink
	pen    pen
}

// text writes the lines of a path, by formats for the x and y of a first point and of a further one.
func (p path) text(first, further, closing string) string {
	var out strings.Builder
	for _, line := range p.lines {
		format := first
		for _, at := range line {
			fmt.Fprintf(&out, format, decimal(at.x), decimal(at.y))
			format = further
		}
		if p.closed {
			out.WriteString(closing)
		}
	}
	return out.String()
}

// pen strokes a path, unless its width is 0.
type pen struct {
	width float64
	ink   ink
	dash  float64 // the length of dashes and gaps; 0 is solid
}

// label is a text that is centred on a point.
type label struct {
	at   point
	size float64
	ink  ink
	text prose.Text
}

// baseline is the y of the line that the text stands on.
func (l label) baseline() float64 { return l.at.y + 0.33*l.size }

// textWidth estimates the width of a text from above.
func textWidth(text string, size float64) float64 {
	return 0.52 * size * float64(utf8.RuneCountInString(text))
}

func widest(lines []prose.Text, size float64) float64 {
	return seq.Max(lines, func(line prose.Text) float64 { return textWidth(line.String(), size) })
}

// writeLines centres lines of text below a point, and returns the y of their lower end.
func (s *Scene) writeLines(lines []prose.Text, top point, size, leading float64) float64 {
	for _, line := range lines {
		s.labels = append(s.labels, label{point{top.x, top.y + leading/2}, size, black, line})
		top.y += leading
	}
	return top.y
}

func (s *Scene) stroke(p pen, lines ...[]point) {
	if len(lines) > 0 {
		s.paths = append(s.paths, path{lines: lines, fill: none, pen: p})
	}
}

func (s *Scene) polygon(fill ink, p pen, lines ...[]point) {
	s.paths = append(s.paths, path{lines: lines, closed: true, fill: fill, pen: p})
}

func (s *Scene) dot(centre point, radius float64, fill ink, p pen) {
	const corners = 24
	s.polygon(fill, p, seq.Map(seq.Count(0, corners), func(i int) point {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
		return point{centre.x + radius*cos, centre.y + radius*sin}
	}))
}

// add copies another scene into this one, with its top left corner at a point.
func (s *Scene) add(other *Scene, corner point) {
	moved := func(at point) point { return point{at.x + corner.x, at.y + corner.y} }
	for _, p := range other.paths {
		p.lines = seq.Map(p.lines, func(line []point) []point { return seq.Map(line, moved) })
		s.paths = append(s.paths, p)
	}
	for _, l := range other.labels {
		l.at = moved(l.at)
		s.labels = append(s.labels, l)
	}
}

// grey returns the brightness of an ink, up to 255.
func (i ink) grey() uint8 { return uint8(255 - 255*int(i)/100) }

// decimal writes a length to a hundredth. The nudge keeps halves from rounding
// differently on processors that fuse a product with a sum.
func decimal(v float64) string {
	return strconv.FormatFloat(math.Round(v*100+1e-6)/100+0, 'f', -1, 64)
}
