package figure

import (
	"fmt"
	"html"
	"strings"
)

// SVG returns the scene as an SVG document, at its size in print.
func (s *Scene) SVG() string {
	var out strings.Builder
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%[1]smm" height="%[2]smm" viewBox="0 0 %[1]s %[2]s">
<title>%[3]s</title>
<desc>%[4]s</desc>
<rect width="%[1]s" height="%[2]s" fill="#ffffff"/>
<g fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">
`, decimal(s.width), decimal(s.height), html.EscapeString(oneLine(s.title)), html.EscapeString(oneLine(s.legend)))
	for _, p := range s.paths {
		fmt.Fprintf(&out, `<path d="%s" fill="%s"`, p.text("M%s %s", "L%s %s", "Z"), p.fill.svg())
		if p.pen.width > 0 {
			fmt.Fprintf(&out, ` stroke="%s" stroke-width="%s"`, p.pen.ink.svg(), decimal(p.pen.width))
		}
		if p.pen.dash > 0 {
			fmt.Fprintf(&out, ` stroke-dasharray="%s" stroke-linecap="butt"`, decimal(p.pen.dash))
		}
		out.WriteString("/>\n")
	}
	out.WriteString("</g>\n" + `<g font-family="'Times New Roman', Times, 'Liberation Serif', serif" text-anchor="middle">` + "\n")
	for _, l := range s.labels {
		fmt.Fprintf(&out, `<text x="%s" y="%s" font-size="%s" fill="%s">%s</text>`+"\n",
			decimal(l.at.x), decimal(l.baseline()), decimal(l.size), l.ink.svg(), oneLine(l.text.Markup(`<tspan font-style="italic">%s</tspan>`)))
	}
	return out.String() + "</g>\n</svg>\n"
}

func (i ink) svg() string {
	if i == none {
		return "none"
	}
	return fmt.Sprintf("#%02[1]x%02[1]x%02[1]x", i.grey())
}
