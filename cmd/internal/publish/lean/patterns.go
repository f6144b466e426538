package lean

// This file writes the data of Cram/Patterns/Answers.lean. As for a strategy, each
// lemma that is used comes after all those that it leans on.

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// The tags of parts and answers. A part below smallPart is that image of a lemma.
const (
	smallPart = 8
	gapPart   = 9

	noAnswer    = 0
	pairAnswer  = 1
	casesAnswer = 2
)

type patternWriter struct {
	ctx     context.Context //nolint:containedctx // it lasts for one proof
	book    *patterns.Book
	written map[int]int     // the index in the data of each lemma of the book
	pending []patterns.Part // of the answers that are being written
	text    packed
}

// parts writes the regions of a pattern.
func (w *patternWriter) parts(out *packed, p patterns.Laid) {
	var text packed
	count := 0
	for axis := range 2 {
		// A piece of one cell across leaves the columns apart, though a box may span them.
		for i := 0; p.Reach(axis) == 0 && i+1 < p.Size[axis]; i++ {
			text.numbers(gapPart, 1-axis)
			text.signed(i)
			count++
		}
	}
	start := len(w.pending)
	w.pending = w.book.Parts(&p, w.pending)
	for i := start; i < len(w.pending); i++ {
		w.part(&text, &w.pending[i])
	}
	out.items(count+len(w.pending)-start, text)
	w.pending = w.pending[:start]
}

// part writes a region by its frame, or as the image of a lemma.
func (w *patternWriter) part(out *packed, p *patterns.Part) {
	across, down := p.Rulers[bit(p.Exchanged)], p.Rulers[bit(!p.Exchanged)]
	if p.Lemma == patterns.Small {
		out.numbers(smallPart)
		out.signed(across[0], across.At(p.Size[0]-1), down[0], down.At(p.Size[1]-1))
		return
	}
	if _, done := w.written[p.Lemma]; !done && w.ctx.Err() == nil {
		w.write(p.Lemma)
	}
	out.numbers(4*bit(p.Exchanged)+2*bit(down.Direction() < 0)+bit(across.Direction() < 0), w.written[p.Lemma])
	for _, r := range []patterns.Ruler{across, down} {
		out.numbers(len(r) - 1)
		for i := range len(r) - 1 {
			out.signed(r.At(i * r.Direction())) // Lean mirrors about column 0
		}
	}
}

func (w *patternWriter) write(number int) {
	l := w.book.Lemma(number)
	answers := packedOf(len(l.Options))
	for _, option := range l.Options {
		w.answer(&answers, *l.Pattern, option)
	}
	answers.numbers(len(l.Replies))
	for _, r := range l.Replies {
		w.answer(&answers, l.After(r.Move), r.Answer)
	}
	for axis := range 2 {
		listOf(&w.text, seq.Map(l.Axis(axis), func(g patterns.Gap) int { return 2*g.Least() + bit(g.Open()) }))
	}
	w.text.boxes(l.Points())
	w.text.numbers(len(l.Options))
	w.text.later(answers)
	w.written[number] = len(w.written)
}

// boxes writes points as Lean holds them: as the maximal rectangles.
func (p *packed) boxes(points []uint64) {
	var boxes packed
	count, rows := 0, slices.Concat([]uint64{0}, points, []uint64{0})
	for top := range points {
		shared := ^uint64(0)
		for bottom := top; bottom < len(points); bottom++ {
			shared &= points[bottom]
			for firsts, lasts := corners.Ends(shared); firsts != 0; firsts, lasts = firsts&(firsts-1), lasts&(lasts-1) {
				left, right := bits.TrailingZeros64(firsts), bits.TrailingZeros64(lasts)
				if run := corners.Run(left, right); run&^rows[top] != 0 && run&^rows[bottom+2] != 0 {
					boxes.signed(left, right, top, bottom)
					count++
				}
			}
		}
	}
	p.items(count, boxes)
}

func (w *patternWriter) answer(out *packed, p patterns.Pattern, a schema.Answer) {
	switch c := a.Cases; {
	case c != nil:
		axis, exact, more := p.Cases(c)
		out.numbers(casesAnswer, 1-axis)
		out.signed(c.Gap)
		p.Gaps[axis][c.Gap] = exact
		w.answer(out, p, c.Exact)
		p.Gaps[axis][c.Gap] = more
		w.answer(out, p, c.More)
		return
	case a.Reply != nil:
		out.numbers(pairAnswer)
		for _, at := range []schema.Place{a.Reply.X, a.Reply.Y} {
			out.signed(at.Point)
			out.numbers(2*max(at.Offset, -at.Offset) + bit(at.Offset < 0))
		}
		p.Play(*a.Reply, true)
	default:
		out.numbers(noAnswer)
	}
	w.parts(out, patterns.Lay(&p, [2][]int{}))
}
