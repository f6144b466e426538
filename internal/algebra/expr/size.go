package expr

import "cmp"

// Size is the width and the height of a rectangle.
type Size struct{ Width, Height Expr }

// ParseSize reads a size such as "u x u", "nxn", "n × (5u-1)", "2 by n" or "5*7".
func ParseSize(text string) (Size, error) {
	return read(text, true, func(p *parser) Size {
		p.starAsCross()
		width := p.expr()
		if !p.accept("×", "by") {
			p.missing("x between the width and the height")
		}
		return Size{width, p.expr()}
	})
}

// starAsCross reads the * of "5*7" as the x of a size, if nothing else could be.
func (p *parser) starAsCross() {
	var stars []int
	depth := 0
	for i, t := range p.tokens {
		switch t.text {
		case "×", "by":
			return
		case "(":
			depth++
		case ")":
			depth--
		case "*":
			if depth == 0 {
				stars = append(stars, i)
			}
		}
	}
	if len(stars) == 1 {
		p.tokens[stars[0]].text = "×"
	}
}

// Letters lists the parameters of the size, in order of appearance.
func (s Size) Letters() []string { return s.Height.root.letters(s.Width.Letters()) }

// Eval works out both sides. They may come out as 0 or less.
func (s Size) Eval(values Values) (width, height int, err error) {
	width, err = s.Width.Eval(values)
	height, later := s.Height.Eval(values)
	return width, height, cmp.Or(err, later)
}
