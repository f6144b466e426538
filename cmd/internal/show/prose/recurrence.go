package prose

import (
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// recurrence states a claim about the counts on a strip. A long one is only described.
func recurrence(c schema.Claim) Text {
	const longest = 200 // characters in its numbers
	s := c.Sequence
	subject := Fill("the number %s of %s with %s on %s", Symbol("a(n)"), Counted(c.Counted), Supplied(c.Game), strip(c.Game))
	from := Text{Symbol("n")[0].related(">=", Number(len(s.Start))[0])}
	if len(strings.Join(s.Start, " ")+strings.Join(s.Coefficients, " ")) > longest {
		return Fill("%s follows a linear recurrence of order %s for all %s", subject, Number(len(s.Coefficients)), from)
	}
	return Fill("%s satisfies %s for all %s, starting from %s with %s",
		subject, Recurrence("n", 1, s.Coefficients), from, Symbol("a(0)"), Join(", ", seq.Map(s.Start, Digits)...))
}

// SequenceName says what the terms of a recurrence are, if term n is about some more blocks than n.
func SequenceName(c schema.Claim, more int) Text {
	return Fill("number of %s with %s on %s", Counted(c.Counted), Supplied(c.Game), longer(c.Game, more))
}

// Recurrence writes a(n) as a sum of multiples of earlier terms, which lie a step apart.
func Recurrence(letter string, step int, coefficients []string) Text {
	earlier := func(i int) string { return fmt.Sprintf("a(%s - %d)", letter, step*(i+1)) }
	equation := "a(" + letter + ") = " + expr.Sum(coefficients, "", earlier)
	return Math(strings.ReplaceAll(equation, "-", "−"), equation)
}

// strip names the board that n copies of a game's board make.
func strip(g schema.Game) Text { return longer(g, 0) }

// longer is strip with some more copies.
func longer(g schema.Game, more int) Text {
	copies := expr.Letter("n").Shift(more)
	if question.IsDrawn(g) {
		return withEnds(g.Counted, Fill("%s copies, laid "+string(g.Counted.Repeat)+", of %s", Formula(copies.String()), Board(g.Board, g.Topology)))
	}
	length, breadth := question.Sides(&g.Board, g.Counted.Repeat)
	size := family.Size{W: copies.Times(length).Shift(question.EndsLength(g.Counted)), H: expr.Constant(breadth)}
	if g.Counted.Repeat == schema.Down {
		size = size.Transposed()
	}
	return Rectangle(SizeOf(size.String()), g.Topology)
}

// withEnds adds the head and the tail of a strip to the name of its blocks.
func withEnds(c schema.Counted, blocks Text) Text {
	if c.Head != nil {
		blocks = Fill("%s, after %s", blocks, Board(*c.Head, schema.Plane))
	}
	if c.Tail != nil {
		blocks = Fill("%s, before %s", blocks, Board(*c.Tail, schema.Plane))
	}
	return blocks
}
