package lean

// This file writes the data of Cram/Patterns/Answers.lean. As for a strategy, each
// lemma that is used comes after all those that it leans on.

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/store/emit"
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

type patternLemma struct {
	pattern
	nimber   int
	readable *schema.PatternLemma // or else
	run      string
	index    int // in the data, plus 1; 0 until it is written
}

type lemmaImage struct {
	gaps     [2][]schema.Gap
	size     [2]int
	lemma    *patternLemma
	symmetry int
}

type patternWriter struct {
	ctx    context.Context //nolint:containedctx // it lasts for one proof
	images map[string][]lemmaImage
	count  int
	text   packed
}

func newPatternWriter(ctx context.Context, proof *schema.Patterns) (*patternWriter, error) {
	w := &patternWriter{ctx: ctx, images: map[string][]lemmaImage{}}
	learn := func(l *patternLemma) {
		for symmetry := range 8 {
			p := l.image(symmetry)
			w.images[p.key()] = append(w.images[p.key()], lemmaImage{p.gaps, p.size, l, symmetry})
		}
	}
	for _, l := range proof.Lemmas {
		learn(&patternLemma{pattern: patternOf(l.Across, l.Down, l.Points), nimber: l.Nimber, readable: &l})
	}
	var l schema.PackedPattern
	for line := range lines(proof.Packed) {
		if err := l.Decode(line, 0); err != nil {
			return nil, err
		}
		points := emit.Position(&l.Lemma)
		learn(&patternLemma{pattern: patternOf(l.Across, l.Down, points.Shape()), nimber: l.Lemma.Nimber, run: l.Lemma.Moves})
	}
	return w, nil
}

// parts writes the regions of a pattern.
func (w *patternWriter) parts(out *packed, p pattern) {
	var parts packed
	count := 0
	for axis := range 2 {
		// A piece of one cell across leaves the columns apart, though a box may span them.
		for i := 0; p.reach(axis) == 0 && i+1 < p.size[axis]; i++ {
			var hole box
			hole[axis], hole[1-axis] = [2]int{i, i + 1}, [2]int{-1, p.size[1-axis]}
			p = p.cut(hole)
			parts.numbers(gapPart, 1-axis)
			parts.signed(i)
			count++
		}
	}
	for _, region := range p.regions() {
		if f := frameOf(region); f[0][1]-f[0][0] < len(p.gaps[0]) && f[1][1]-f[1][0] < len(p.gaps[1]) {
			parts.numbers(smallPart)
			parts.signed(f[0][0], f[0][1], f[1][0], f[1][1])
			count++
		} else if w.known(&parts, p, region) { // if not, Lean will not take the answer
			count++
		}
	}
	out.items(count, parts)
}

// known writes a region as the image of a lemma, if there is one that covers it.
func (w *patternWriter) known(out *packed, p pattern, region []box) bool {
	r, kept := p.forget(region)
	images := w.images[r.key()]
	i := slices.IndexFunc(images, func(m lemmaImage) bool { return covers(m.gaps[0], r.gaps[0]) && covers(m.gaps[1], r.gaps[1]) })
	if i < 0 || w.ctx.Err() != nil {
		return false
	}
	image := images[i]
	if image.lemma.index == 0 {
		w.write(image.lemma)
	}
	out.numbers(image.symmetry, image.lemma.index-1)
	for axis, columns := range kept {
		// Lean mirrors about column 0, so that is the image's last.
		start := (image.symmetry >> axis & 1) * (image.size[axis] - 1)
		out.numbers(len(columns))
		for i := start; i < start+len(columns); i++ {
			out.signed(columns[i%len(columns)] + i/len(columns)*len(p.gaps[axis]))
		}
	}
	return true
}

func (w *patternWriter) write(l *patternLemma) {
	run := emit.Numbers(l.run)
	next := func(p pattern) (a schema.Answer) {
		a, run = emit.DecodeAnswer(run, len(p.gaps[0]), p.size)
		return a
	}
	option, reply := func(int) schema.Answer { return next(l.pattern) }, func(p pattern, _ schema.Corner) schema.Answer { return next(p) }
	if l.readable != nil {
		replies := map[schema.Corner]schema.Answer{}
		for _, r := range l.readable.Replies {
			replies[r.Move] = r.Answer
		}
		option = func(j int) schema.Answer { return l.readable.Options[j] }
		reply = func(_ pattern, move schema.Corner) schema.Answer { return replies[move] }
	}
	var answers, replies packed
	answers.numbers(l.nimber)
	for j := range l.nimber {
		w.answer(&answers, l.pattern, option(j))
	}
	moves, columns := 0, l.moves(0)
	for _, y := range l.moves(1) {
		for _, x := range columns {
			move := schema.Corner{X: x, Y: y}
			if after, legal := l.play(move, false); legal {
				w.answer(&replies, after, reply(after, move))
				moves++
			}
		}
	}
	answers.items(moves, replies)

	for _, gaps := range l.gaps {
		w.text.numbers(len(gaps))
		for _, g := range gaps {
			w.text.numbers(2*g.Least + bit(g.Open))
		}
	}
	w.text.numbers(len(l.boxes))
	for _, b := range l.boxes {
		w.text.signed(b[0][0], b[0][1], b[1][0], b[1][1])
	}
	w.text.numbers(l.nimber)
	w.text.later(answers)
	w.count++
	l.index = w.count
}

func (w *patternWriter) answer(out *packed, p pattern, a schema.Answer) {
	switch {
	case a.Cases != nil:
		axis := bit(a.Cases.Down)
		least := p.gaps[axis][a.Cases.Gap].Least
		out.numbers(casesAnswer, 1-axis)
		out.signed(a.Cases.Gap)
		w.answer(out, p.with(axis, a.Cases.Gap, schema.Gap{Least: least}), a.Cases.Exact)
		w.answer(out, p.with(axis, a.Cases.Gap, schema.Gap{Least: least + 1, Open: true}), a.Cases.More)
	case a.Reply != nil:
		out.numbers(pairAnswer)
		for _, at := range []schema.Place{a.Reply.X, a.Reply.Y} {
			out.signed(at.Point)
			out.numbers(2*max(at.Offset, -at.Offset) + bit(at.Offset < 0))
		}
		after, _ := p.play(*a.Reply, true)
		w.parts(out, after)
	default:
		out.numbers(noAnswer)
		w.parts(out, p)
	}
}
