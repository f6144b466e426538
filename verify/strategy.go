package verify

// The rule strategy. A lemma says that a position has nimber k. It holds if
// its options reach every number below k, and no move reaches k: either the
// lemmas give the move's result another value, or a reply leads on from there
// to k, which a position of nimber k cannot do. The lemmas give a position the
// exclusive or of its regions' nimbers (Sprague and Grundy), in which alike
// regions cancel. A lemma leans only on positions with fewer cells, so by
// induction all are true, in whatever order they are checked.

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// noValue stands for a position to which the lemmas give no value.
const noValue = -1

// play is a move and a reply, which may be 0, and the value after them.
type play struct{ move, reply, value int }

func (w *worker) strategy(s *schema.Strategy) {
	presentIf("first", s.First != nil, w.claim.Winner == schema.N)
	w.holdText(s.Packed)
	board, lemmas := w.board(), new(index)
	w.eachLemma(s, func(w *worker, l *lemma) {
		if l.nimber > l.size() { // no game there is that long; so a nimber fits the index
			fail(schema.ClassOption, "%s has too few moves for nimber %d", l, l.nimber)
		}
		if known := lemmas.add(w.checker, w.keyOf(&l.position), l.nimber); known != l.nimber {
			fail(schema.ClassDisagreement, "%s has nimber %d here, and %d in another lemma", l, l.nimber, known)
		}
	})
	w.eachLemma(s, func(w *worker, l *lemma) { w.checkLemma(lemmas, l) })
	first, subject := 0, "the board"
	if s.First != nil {
		first, subject = w.move(board, s.First), "the position after the first move"
	}
	if value := w.value(lemmas, board, w.survivors(board, first, 0)); value != w.claim.Nimber { // which is 0 for an outcome
		fail(schema.ClassConclusion, "the lemmas give %s %s, and the claim needs nimber %d", subject, valueText(value), w.claim.Nimber)
	}
}

func (w *worker) checkLemma(lemmas *index, l *lemma) {
	w.list(&l.position)
	w.link(&l.position)
	options, replies := w.moves(l)
	if len(options) != l.nimber {
		fail(schema.ClassOption, "%s needs %d options for its nimber, and has %d", l, l.nimber, len(options))
	}
	l.checkReplyCount(len(replies), len(l.placements))
	plays := w.plays[:0]
	for j, option := range options {
		if option == 0 {
			fail(schema.ClassOption, "in %s, the option for nimber %d is missing", l, j)
		}
		plays = append(plays, play{move: option, value: noValue})
	}
	for i, reply := range replies {
		if reply != 0 {
			l.checkApart(i+1, reply)
		}
		if reply == 0 || reply > i || replies[reply-1] != i+1 { // else the same two were played the other way round
			plays = append(plays, play{move: i + 1, reply: reply, value: noValue})
		}
	}
	w.plays = plays
	var strip *lined
	if w.isSmall(l.frame) {
		w.smallValues(lemmas, &l.position, plays)
	} else {
		strip = w.linedOf(&l.position)
	}
	known := map[string]int{}
	for j, p := range plays {
		if strip != nil && p.reply == 0 {
			p.value = w.cutValue(lemmas, strip, p.move)
		}
		if p.value == noValue {
			p.value = w.rememberedValue(lemmas, l, p, known)
		}
		switch option := j < len(options); {
		case option && p.value != j:
			fail(schema.ClassOption, "in %s, the option %s leads to %s, not to nimber %d", l, l.name(p.move), valueText(p.value), j)
		case !option && p.reply == 0 && (p.value == noValue || p.value == l.nimber):
			fail(schema.ClassUnanswered, "in %s (nimber %d), the move %s has no reply and leads to %s",
				l, l.nimber, l.name(p.move), valueText(p.value))
		case p.reply != 0 && p.value != l.nimber:
			fail(schema.ClassUnanswered, "in %s (nimber %d), the move %s and its reply %s lead to %s",
				l, l.nimber, l.name(p.move), l.name(p.reply), valueText(p.value))
		}
	}
}

// rememberedValue is the value after a play. With a large piece, many plays
// of a lemma leave the same placements.
func (w *worker) rememberedValue(lemmas *index, l *lemma, p play, known map[string]int) int {
	survivors := w.survivors(&l.position, p.move, p.reply)
	text := survivors.appendTo(make([]byte, 0, 128))
	value, found := known[string(text)]
	if !found {
		value = w.value(lemmas, &l.position, survivors)
		known[string(text)] = value
	}
	return value
}

// value returns what the lemmas give the position that some placements of p form.
func (w *worker) value(lemmas *index, p *position, survivors bitset) int {
	value := 0
	var unknown []key
	w.eachRegion(p, survivors, func(k key) {
		if nimber, found := lemmas.find(k); found {
			value ^= nimber
		} else {
			unknown = append(unknown, slices.Clone(k))
		}
	})
	slices.SortFunc(unknown, slices.Compare)
	for pair := range slices.Chunk(unknown, 2) {
		if len(pair) < 2 || !slices.Equal(pair[0], pair[1]) {
			return noValue
		}
	}
	return value
}

func valueText(value int) string {
	if value == noValue {
		return "no value (a region has no lemma)"
	}
	return fmt.Sprint("nimber ", value)
}
