package verify

// This file brings readable and packed lemmas to one form.

import (
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// lemma is a position with the moves that its line or mapping names.
type lemma struct {
	position
	nimber   int
	readable *schema.Lemma // nil for a packed lemma
	packed   schema.PackedLemma
	numbers  schema.PackedNumbers
}

// eachLemma visits all lemmas, on all cores. Their placements are not yet listed.
func (w *worker) eachLemma(s *schema.Strategy, visit func(*worker, *lemma)) {
	cells := 0
	for _, l := range s.Lemmas {
		cells += min(l.Position.Width, maxDrawn+1) * min(l.Position.Height, maxDrawn+1)
		atMost(cells, maxDrawn, "the frames of all readable lemmas")
	}
	batches := batches(s.Packed)
	w.parallel(len(s.Lemmas)+len(batches), func(w *worker, i int) {
		var l lemma
		if i < len(s.Lemmas) {
			r := &s.Lemmas[i]
			w.begin(r.Line)
			w.checkFrame(r.Position.Width, r.Position.Height)
			l = lemma{position: w.drawn(r.Position), nimber: r.Nimber, readable: r}
			visit(w, &l)
			return
		}
		for line, text := range batches[i-len(s.Lemmas)].Lines() {
			w.begin(line)
			must(l.packed.Decode(text, line))
			w.checkFrame(l.packed.Width, l.packed.Height)
			l.frame, l.cells, l.nimber = w.frame(l.packed.Width, l.packed.Height), l.packed.Cells, l.packed.Nimber
			visit(w, &l)
		}
	})
}

// batches cuts blocks at line ends, into pieces small enough to share out evenly.
func batches(blocks []schema.Block) (pieces []schema.Block) {
	const size = 1 << 14
	for _, rest := range blocks {
		for len(rest.Text) > size && strings.Contains(rest.Text[size:], "\n") {
			end := size + strings.IndexByte(rest.Text[size:], '\n') + 1
			pieces = append(pieces, schema.Block{Text: rest.Text[:end], Line: rest.Line})
			rest = schema.Block{Text: rest.Text[end:], Line: rest.Line + strings.Count(rest.Text[:end], "\n")}
		}
		pieces = append(pieces, rest)
	}
	return pieces
}

func (w *worker) checkFrame(width, height int) {
	board := &w.claim.Board
	if (w.claim.Topology != schema.Plane || w.claim.Gravity) && (width != board.Width || height != board.Height) {
		fail(schema.ClassFrame, "a lemma is drawn in a %dx%d frame, not in the board's %dx%d", width, height, board.Width, board.Height)
	}
}

// moves returns a lemma's options and its replies. Each is a placement or 0.
// A readable lemma has a reply for each placement; a packed one, any number.
func (w *worker) moves(l *lemma) (options, replies []int) {
	if l.readable != nil {
		options = mapped(l.readable.Options, func(area schema.Area) int { return w.move(&l.position, area) })
		return options, w.namedReplies(&l.position, l.readable.Replies)
	}
	must(l.numbers.Decode(l.packed.Moves, w.line))
	moves := l.numbers[len(l.used):]
	l.checkNumbers(moves)
	k := min(l.nimber, len(moves))
	return moves[:k], moves[k:]
}

func (p *position) checkReplyCount(replies, moves int) {
	if replies != moves {
		fail(schema.ClassUnanswered, "%s has %d moves, but %d replies are packed", p, moves, replies)
	}
}
