package prose

// This file puts families in words.

import (
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

func theorem(c schema.Claim) Text {
	f := c.Family
	var pieces Text
	if f.Piece == "" {
		pieces = Pieces(c.Game)
	} else {
		pieces = SizedPieces(f.Piece, c.Orientation)
	}
	text := Fill("%s %s", subject(c.Game, c.Quantity, pieces, Rectangle(SizeOf(f.Board), c.Topology)), cases(c))
	if f.Centerish {
		text = Fill("%s, by a centerish first move", text)
	}
	if len(f.For) == 0 {
		return text
	}
	var letters []Text
	for _, letter := range f.For {
		letters = append(letters, Symbol(letter))
	}
	scope := Join(" with ", Join(", ", letters...), Conditions(f.Where))
	if len(f.For) == 1 && len(f.Where) == 1 {
		if one, err := expr.ParseConditions(f.Where[0]); err == nil && one[0].Left.String() == f.For[0] {
			scope = Conditions(f.Where)
		}
	}
	return Fill("for all integers %s, %s", scope, text)
}

// cases is the predicate of a family.
func cases(c schema.Claim) Text {
	rows := c.Family.Rows
	if rows == nil {
		return predicate(c)
	}
	start := Plain("has nimber")
	value := func(row schema.Row) Text { return Symbol(row.Then) }
	if c.Quantity == schema.Outcome {
		start = Plain("is a win")
		value = func(row schema.Row) Text { return Plain("for the " + winners[schema.Winner(row.Then)] + " player") }
	} else if question.IsPacking(c.Quantity) {
		start = Plain("has size")
		value = func(row schema.Row) Text { return between(c.Quantity, formula(row.AtLeast), formula(row.AtMost)) }
	}
	text := Join(" if ", Join(" ", start, value(rows[0])), Conditions(rows[0].If))
	for i, row := range rows[1:] {
		if row.If != nil && value(row).String() == value(rows[i]).String() {
			text = Fill("%s, or if %s", text, Conditions(row.If))
		} else {
			text = Fill("%s; otherwise %s", text, Join(" if ", value(row), Conditions(row.If)))
		}
	}
	return text
}

// Formula returns an expression as mathematics, or as it is if it cannot be read.
func Formula(text string) Text { return Text{formula(text)} }

func formula(text string) span {
	e, err := expr.Parse(text)
	if err != nil {
		return span{plain: text}
	}
	return typeset(e, false)
}

func typeset(e expr.Expr, factor bool) (s span) {
	s.plain, s.tex = e.Typeset(factor)
	return s
}

// SizeOf returns a size with parameters, such as "n x (3u - 1)", as mathematics, or as it is if it cannot be read.
func SizeOf(text string) Text {
	size, err := expr.ParseSize(text)
	if err != nil {
		return Plain(text)
	}
	if width, height, err := size.Eval(nil); err == nil {
		return Size(width, height)
	}
	return times(typeset(size.Width, true), typeset(size.Height, true))
}

// SizedPiece names a rectangle whose sides may have parameters.
func SizedPiece(text string, o schema.Orientation) Text { return sizeNoun(text, o).singular() }

// SizedPieces is Pieces for such a rectangle.
func SizedPieces(text string, o schema.Orientation) Text {
	return oriented(o, sizeNoun(text, o).plural())
}

func sizeNoun(text string, o schema.Orientation) noun {
	size, err := expr.ParseSize(text)
	if err != nil {
		return noun{name: Plain(text)}
	}
	if width, height, err := size.Eval(nil); err == nil {
		return rectangleNoun(width, height, o)
	}
	return sizedNoun(SizeOf(text), typeset(size.Width, false).tex == typeset(size.Height, false).tex)
}

// comparison is a condition. A chain has a further relation and side.
type comparison struct {
	sides     []span
	relations []string
	modulus   string // as it follows the sides, in each notation
	texMod    string
}

// Conditions joins conditions, and chains two that bound one thing from both sides.
func Conditions(texts []string) Text {
	var all []comparison
	for _, text := range texts {
		parsed, err := expr.ParseConditions(text)
		if err != nil {
			all = append(all, comparison{sides: []span{{plain: text}}})
		}
		for _, c := range parsed {
			next := comparison{sides: []span{typeset(c.Left, false), typeset(c.Right, false)}, relations: []string{c.Relation}}
			if c.Modulus != nil {
				m := typeset(*c.Modulus, false)
				next.relations[0], next.modulus, next.texMod = c.Relation+" mod", " (mod "+m.plain+")", ` \pmod{`+m.tex+`}`
			}
			all = append(all, next)
		}
	}
	for i := len(all) - 1; i > 0; i-- { // from the end, as in "u ≥ 2 and u ≤ n ≤ 3u"
		if all[i-1].chain(all[i]) {
			all = slices.Delete(all, i, i+1)
		}
	}
	var shown []Text
	for _, c := range all {
		s := c.sides[0]
		for i, relation := range c.relations {
			s = s.related(relation, c.sides[i+1])
		}
		shown = append(shown, Text{{plain: s.plain + c.modulus, tex: s.tex + c.texMod}})
	}
	return List(shown...)
}

// rising returns an inequality from its lesser side to its greater, and false for anything else.
func (c comparison) rising() (comparison, bool) {
	if len(c.relations) != 1 {
		return c, false
	}
	if turned, ok := map[string]string{">": "<", ">=": "<="}[c.relations[0]]; ok {
		return comparison{sides: []span{c.sides[1], c.sides[0]}, relations: []string{turned}}, true
	}
	return c, c.relations[0] == "<" || c.relations[0] == "<="
}

// chain makes "a ≤ n ≤ b" of this comparison and the next, if they are bounds of one thing from below and above.
func (c *comparison) chain(next comparison) bool {
	low, isLow := c.rising()
	high, isHigh := next.rising()
	// In "u ≥ 2 and n ≥ u", the second is not about u.
	if !isLow || !isHigh || low.sides[1].tex != high.sides[0].tex || next.sides[0].tex != high.sides[0].tex {
		return false
	}
	*c = comparison{sides: append(low.sides, high.sides[1]), relations: slices.Concat(low.relations, high.relations)}
	return true
}
