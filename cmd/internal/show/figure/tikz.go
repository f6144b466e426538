package figure

import (
	"fmt"
	"strings"

	"github.com/mitchellh/go-wordwrap"
)

// TikZ returns the scene as a tikzpicture, which needs no TikZ library. Its
// labels are in the font of the document.
func (s *Scene) TikZ() string {
	var out strings.Builder
	for line := range strings.Lines(wordwrap.WrapString(oneLine(s.title)+"\n"+oneLine(s.legend), 98) + "\n") {
		out.WriteString("% " + line)
	}
	out.WriteString(`\begin{tikzpicture}[x=1mm, y=-1mm, even odd rule, line join=round, line cap=round,
    every node/.style={anchor=base, inner sep=0, font=\fontsize{10}{12}\selectfont, transform shape}]
`)
	fmt.Fprintf(&out, "  \\useasboundingbox (0,0) rectangle (%s,%s);\n", decimal(s.width), decimal(s.height))
	for _, p := range s.paths {
		fmt.Fprintf(&out, "  \\path[%s]%s;\n", strings.Join(p.tikzOptions(), ", "), p.text("\n    (%s,%s)", " -- (%s,%s)", " -- cycle"))
	}
	const tenPoints = 3.515 // millimetres
	for _, l := range s.labels {
		fmt.Fprintf(&out, "  \\node[text=black!%d, scale=%s] at (%s,%s) {%s};\n",
			l.ink, decimal(l.size/tenPoints), decimal(l.at.x), decimal(l.baseline()), l.text.LaTeX())
	}
	return out.String() + "\\end{tikzpicture}\n"
}

func (p path) tikzOptions() []string {
	var options []string
	if p.fill != none {
		options = append(options, fmt.Sprintf("fill=black!%d", p.fill))
	}
	if p.pen.width > 0 {
		options = append(options, fmt.Sprintf("draw=black!%d, line width=%smm", p.pen.ink, decimal(p.pen.width)))
	}
	if p.pen.dash > 0 {
		options = append(options, fmt.Sprintf("dash pattern=on %[1]smm off %[1]smm, line cap=butt", decimal(p.pen.dash)))
	}
	return options
}
