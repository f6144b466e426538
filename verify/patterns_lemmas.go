package verify

// This file is "Lemmas and answers" of the rule patterns. A lemma says that every
// member of a pattern has nimber k. Its options show that each has a move to every
// number below k. Its answers show that no move leads to k: the lemmas give the
// result another value, or a reply leads on from there to k. Every value asked
// for is that of a position after a move, which has fewer live corners, so by
// induction all lemmas are true, in whatever order they are checked.

import (
	"fmt"

	"github.com/cramcert/cramcert/schema"
)

// patternLemma is a readable or a packed lemma.
type patternLemma struct {
	pattern
	nimber   int
	readable *schema.PatternLemma // nil for a packed lemma
	packed   schema.PackedPattern
	numbers  schema.PackedNumbers
	unread   []int  // the end of numbers
	xs, ys   []site // of its moves

	// The memory of the packed answer that was read last.
	reply schema.Corner
	cases schema.GapCases
}

// eachPatternLemma visits all lemmas, on all cores.
func (w *worker) eachPatternLemma(proof *schema.Patterns, visit func(*worker, *patternLemma)) {
	batches := batches(proof.Packed)
	w.parallel(len(proof.Lemmas)+len(batches), func(w *worker, i int) {
		var l patternLemma
		if i < len(proof.Lemmas) {
			r := &proof.Lemmas[i]
			w.begin(r.Line)
			l.pattern, l.nimber, l.readable = w.drafts.drawn(r.Across, r.Down, r.Points), r.Nimber, r
			visit(w, &l)
			w.drafts.rewind(moment{})
			return
		}
		for line, text := range batches[i-len(proof.Lemmas)].Lines() {
			w.begin(line)
			must(l.packed.Decode(text, line))
			l.pattern, l.nimber = w.drafts.unpacked(&l.packed), l.packed.Lemma.Nimber
			visit(w, &l)
			w.drafts.rewind(moment{})
		}
	})
}

func (d *drafts) drawn(across, down []schema.Gap, points schema.Shape) pattern {
	p := pattern{across: d.axis(points.Width, across), down: d.axis(points.Height, down)}
	p.rows = d.words.take(points.Height)
	for y := range p.rows {
		p.rows[y] = 0
		for x := range points.Width {
			if points.Has(x, y) {
				p.rows[y] |= 1 << x
			}
		}
	}
	return p
}

func (d *drafts) unpacked(l *schema.PackedPattern) pattern {
	p := pattern{across: d.axis(l.Lemma.Width, l.Across), down: d.axis(l.Lemma.Height, l.Down)}
	p.rows = d.words.take(p.down.n)
	for y := range p.rows {
		p.rows[y] = bitset(l.Lemma.Cells).run(y*p.across.n, p.across.n)
	}
	return p
}

// demand is what an answer must do: reach a number, as an option, or avoid it, after a move.
type demand struct {
	number int
	x, y   *site // the move; nil for an option
}

func (d demand) fail(l *patternLemma, format string, args ...any) {
	reason := fmt.Sprintf(format, args...)
	if d.x == nil {
		fail(schema.ClassOption, "in %s, the option for nimber %d %s", l.String(), d.number, reason)
	}
	move := cornerText(schema.Corner{X: d.x.place, Y: d.y.place})
	fail(schema.ClassUnanswered, "in %s (nimber %d), the move %s %s", l.String(), l.nimber, move, reason)
}

func (w *worker) checkPatternLemma(lemmas *patternIndex, l *patternLemma) {
	var options []schema.Answer
	var replies map[schema.Corner]schema.Answer
	if r := l.readable; r != nil {
		options, replies = r.Options, map[schema.Corner]schema.Answer{}
		if len(options) != l.nimber {
			fail(schema.ClassOption, "%s needs %d options for its nimber, and has %d", l.String(), l.nimber, len(options))
		}
		for _, reply := range r.Replies {
			replies[reply.Move] = reply.Answer
		}
	} else {
		must(l.numbers.Decode(l.packed.Lemma.Moves, w.line))
		l.unread = l.numbers
	}
	for j := range l.nimber {
		var written schema.Answer
		if l.readable != nil {
			written = options[j]
		}
		start := w.drafts.now()
		w.checkAnswer(lemmas, l, &l.pattern, written, demand{number: j}, 0)
		w.drafts.rewind(start)
	}
	w.eachPatternMove(l, func(x, y *site, after pattern) {
		var written schema.Answer
		if l.readable != nil {
			move := schema.Corner{X: x.place, Y: y.place}
			written = replies[move]
			delete(replies, move)
		}
		w.checkAnswer(lemmas, l, &after, written, demand{l.nimber, x, y}, 0)
	})
	if len(l.unread) > 0 {
		fail(schema.ClassUnanswered, "%s has more packed answers than moves", l.String())
	}
	for i := 0; len(replies) > 0; i++ {
		reply := l.readable.Replies[i]
		if _, unused := replies[reply.Move]; unused {
			w.line = reply.Line
			fail(schema.ClassIllegalMove, "%s is no move of %s", cornerText(reply.Move), l.String())
		}
	}
}

// eachPatternMove visits the moves in order, each with the pattern after it.
// Each live corner of each member is one of them.
func (w *worker) eachPatternMove(l *patternLemma, visit func(x, y *site, after pattern)) {
	d := &w.drafts
	var pairsAcross, pairsDown uint64 // the columns, and the rows, that share a point with the next
	for y, row := range l.rows {
		pairsAcross |= row & (row >> 1)
		if y > 0 && l.rows[y-1]&row != 0 {
			pairsDown |= 1 << (y - 1)
		}
	}
	l.xs, l.ys = d.sites(l.xs[:0], l.across, pairsAcross), d.sites(l.ys[:0], l.down, pairsDown)
	var widened [1 + maxColumns][]uint64 // for no gap, and for each
	for i := range l.xs {
		if x := &l.xs[i]; widened[1+x.gap] == nil {
			widened[1+x.gap] = d.widened(&l.pattern, x)
		}
	}
	start := d.now()
	for j := range l.ys {
		w.spend(4 * len(l.xs))
		for i := range l.xs {
			x, y := &l.xs[i], &l.ys[j]
			if rows := widened[1+x.gap]; rowAt(rows, y)>>uint(x.column&63)&1 != 0 {
				visit(x, y, d.after(rows, x, y))
				d.rewind(start)
			}
		}
	}
}

// sites appends those of each column, and of the gaps after some of them.
func (d *drafts) sites(sites []site, a axis, pairs uint64) []site {
	for i := range a.n {
		sites = append(sites, d.sure(a, schema.Place{Point: i}))
		if pairs>>i&1 != 0 {
			sites = d.inGap(sites, a, i)
		}
	}
	return sites
}

// checkAnswer checks that an answer meets a demand in every member of p. In a
// readable lemma the answer is the one given; in a packed one it comes next.
func (w *worker) checkAnswer(lemmas *patternIndex, l *patternLemma, p *pattern, a schema.Answer, d demand, depth int) {
	w.spend(64 + 4*len(p.rows))
	if l.readable == nil {
		a = l.unpackAnswer(p, d)
	}
	switch {
	case a.Reply != nil:
		after := w.drafts.play(p, *a.Reply)
		if value := w.give(lemmas, &after); value != d.number {
			d.fail(l, "is answered by %s, which leads to %s, in %s", cornerText(*a.Reply), valueText(value), after.String())
		}
	case a.Cases != nil:
		atMost(depth+1, maxCaseDepth, "the depth of cases in an answer")
		start := w.drafts.now()
		divided, c := *p, *a.Cases // a copy, since the next packed answer takes its memory
		axis := &divided.across
		if c.Down {
			axis = &divided.down
		}
		if c.Gap >= len(axis.gaps) || !axis.gaps[c.Gap].open {
			d.fail(l, "has cases on a gap that is not an open one of %s", p.String())
		}
		least := axis.gaps[c.Gap].least
		axis.gaps = w.drafts.gaps.clone(axis.gaps)
		axis.gaps[c.Gap] = gap{least, false}
		w.checkAnswer(lemmas, l, &divided, c.Exact, d, depth+1)
		axis.gaps[c.Gap] = gap{least + 1, true}
		w.checkAnswer(lemmas, l, &divided, c.More, d, depth+1)
		w.drafts.rewind(start)
	default:
		if d.x == nil {
			d.fail(l, "is missing")
		}
		if value := w.give(lemmas, p); value == noValue || value == d.number {
			d.fail(l, "has no reply and leads to %s, in %s", valueText(value), p.String())
		}
	}
}

// unpackAnswer returns the outermost part of the next packed answer. It is valid until the next call.
func (l *patternLemma) unpackAnswer(p *pattern, d demand) schema.Answer {
	first := l.nextNumber(d)
	if first == 0 {
		return schema.Answer{}
	}
	second := l.nextNumber(d)
	if first > 1 {
		l.reply = schema.Corner{X: p.across.place(first - 2), Y: p.down.place(second)}
		return schema.Answer{Reply: &l.reply}
	}
	l.cases.Down, l.cases.Gap = second >= len(p.across.gaps), second
	if l.cases.Down {
		l.cases.Gap -= len(p.across.gaps)
	}
	return schema.Answer{Cases: &l.cases}
}

func (l *patternLemma) nextNumber(d demand) int {
	if len(l.unread) == 0 {
		d.fail(l, "is past the end of the packed answers")
	}
	number := l.unread[0]
	l.unread = l.unread[1:]
	return number
}

// place returns the place that has a packed number.
func (a axis) place(number int) schema.Place {
	if number < a.n {
		return schema.Place{Point: number}
	}
	i, turns := number%a.n, number/a.n
	if turns%2 == 1 {
		return schema.Place{Point: i, Offset: (turns + 1) / 2}
	}
	return schema.Place{Point: i, Offset: -turns / 2}
}
