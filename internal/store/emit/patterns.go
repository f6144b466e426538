package emit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

func (w *writer) patterns(p *schema.Patterns) {
	w.line("rule: patterns")
	w.values("example", p.Example)
	w.node("boards", p.Boards)
	mappings(w, "lemmas", p.Lemmas, func(l schema.PatternLemma) {
		w.line("across: %s", Gaps(l.Across))
		w.line("down: %s", Gaps(l.Down))
		w.shape("points", l.Points)
		w.line("nimber: %d", l.Nimber)
		each(w, "options", l.Options, func(a schema.Answer) { w.line("- %s", answer(a, "%s")) })
		each(w, "replies", l.Replies, func(r schema.PatternReply) { w.line("%s: %s", Corner(r.Move), answer(r.Answer, "%s")) })
	})
	w.blocks("lemmas", p.Packed)
}

func (w *writer) node(key string, n *schema.Node) {
	if n == nil {
		mistake.Fail("cannot write the proof: the node %s is missing", key)
	}
	w.section(key, func() {
		switch {
		case n.If != "":
			w.line("if: %s", scalar(n.If))
			w.node("then", n.Then)
			w.node("else", n.Else)
		case n.Never != nil:
			w.tree("never", *n.Never)
		default:
			if n.Row > 1 {
				w.line("row: %d", n.Row)
			}
			w.span("across", n.Across)
			w.span("down", n.Down)
			w.obligations(n.Obligations)
		}
	})
}

func (w *writer) span(key string, s *schema.Span) {
	if s != nil {
		w.line("%s: {gaps: %q, sizes: [%s], points: %d%s}", key, Gaps(s.Gaps), strings.Join(s.Sizes, ", "), s.Points, ifGiven(", first: %d", s.First))
	}
}

// answer writes an answer on one line. A pair takes the given format, as it needs quotes within braces.
func answer(a schema.Answer, pair string) string {
	switch c := a.Cases; {
	case a.Reply != nil:
		return fmt.Sprintf(pair, Corner(*a.Reply))
	case c == nil:
		return "none"
	case c.Down:
		return fmt.Sprintf("{down: %d, exact: %s, more: %s}", c.Gap, answer(c.Exact, "%q"), answer(c.More, "%q"))
	default:
		return fmt.Sprintf("{across: %d, exact: %s, more: %s}", c.Gap, answer(c.Exact, "%q"), answer(c.More, "%q"))
	}
}

// Gaps returns the text of an axis.
func Gaps(gaps []schema.Gap) string {
	return seq.Join(gaps, ",", func(g schema.Gap) string {
		if g.Open {
			return strconv.Itoa(g.Least) + "+"
		}
		return strconv.Itoa(g.Least)
	})
}

// Corner returns the text of a pair of places.
func Corner(c schema.Corner) string {
	place := func(p schema.Place) string { return strconv.Itoa(p.Point) + ifSet("%+d", p.Offset) }
	return place(c.X) + "," + place(c.Y)
}
