package verify

// This file derives lemmas with the verifier's own steps, and never looks at a
// member. So if one of those steps is unsound, some lemma that it finds is false.

import (
	"context"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// Derived is a lemma in both forms.
type Derived struct {
	schema.PatternLemma
	Numbers []int
}

// PatternProver gathers the lemmas that it has proved.
type PatternProver struct {
	Lemmas []Derived
	w      *worker
	index  *patternIndex
	tried  map[string]bool
}

// NewPatternProver returns a prover without lemmas.
func NewPatternProver() *PatternProver {
	w := &worker{checker: &checker{ctx: context.Background(), options: Options{Memory: 1 << 40}}}
	return &PatternProver{w: w, index: new(patternIndex), tried: map[string]bool{}}
}

// Value returns the nimber of a pattern, after a first move if there is one, or -1.
func (p *PatternProver) Value(across, down []schema.Gap, points schema.Shape, first *schema.Corner) int {
	start := p.w.drafts.drawn(across, down, points)
	if first != nil {
		start = p.w.drafts.play(&start, *first)
	}
	return p.value(&start)
}

func (p *PatternProver) value(whole *pattern) int {
	p.w.begin(0)
	d := &p.w.drafts
	defer d.rewind(d.now())
	for rest := d.remainder(whole); rest.occupied != 0; {
		region := d.region(whole, &rest)
		if p.w.give(p.index, &region) == noValue {
			region.forget()
			p.prove(region)
		}
	}
	return p.w.give(p.index, whole)
}

func (p *PatternProver) prove(region pattern) {
	name := region.String()
	if p.tried[name] {
		return
	}
	p.tried[name] = true
	var l Derived
	for ; ; l.Nimber++ {
		proved, answered := l, true
		proved.Numbers = slices.Clone(l.Numbers)
		p.w.eachPatternMove(&patternLemma{pattern: region}, func(x, y *site, after pattern) {
			if answered {
				answer, numbers := p.answer(&after, l.Nimber, true, 2)
				move := schema.PatternReply{Move: schema.Corner{X: x.place, Y: y.place}, Answer: answer}
				proved.Replies, proved.Numbers, answered = append(proved.Replies, move), append(proved.Numbers, numbers...), numbers != nil
			}
		})
		if answered {
			proved.Across, proved.Down, proved.Points = gapsOf(region.across), gapsOf(region.down), shapeOf(&region)
			p.Lemmas = append(p.Lemmas, proved)
			p.w.addImages(p.index, region, l.Nimber)
			return
		}
		option, numbers := p.answer(&region, l.Nimber, false, 2)
		if numbers == nil {
			return
		}
		l.Options, l.Numbers = append(l.Options, option), append(l.Numbers, numbers...)
	}
}

// answer returns an answer that reaches or avoids k, with its packed numbers, which are nil if there is none.
func (p *PatternProver) answer(in *pattern, k int, avoid bool, depth int) (schema.Answer, []int) {
	d := &p.w.drafts
	defer d.rewind(d.now())
	if avoid {
		if value := p.value(in); value != noValue && value != k {
			return schema.Answer{}, []int{0}
		}
	}
	for y := range 3 * in.down.n {
		for x := range 3 * in.across.n {
			at := schema.Corner{X: in.across.place(x), Y: in.down.place(y)}
			if !isSure(in.across, at.X) || !isSure(in.down, at.Y) {
				continue
			}
			across, down := d.sure(in.across, at.X), d.sure(in.down, at.Y)
			if rowAt(d.widened(in, &across), &down)>>across.column&1 == 0 {
				continue
			}
			if after := d.play(in, at); p.value(&after) == k {
				return schema.Answer{Reply: &at}, []int{x + 2, y}
			}
		}
	}
	all, m := slices.Concat(in.across.gaps, in.down.gaps), len(in.across.gaps)
	for i, g := range all {
		if !g.open || g.least > 1 || depth == 0 {
			continue
		}
		gaps := slices.Clone(all)
		divided := pattern{axis{in.across.n, gaps[:m]}, axis{in.down.n, gaps[m:]}, in.rows}
		gaps[i] = gap{g.least, false}
		exact, first := p.answer(&divided, k, avoid, depth-1)
		if first == nil {
			continue
		}
		gaps[i] = gap{g.least + 1, true}
		if more, second := p.answer(&divided, k, avoid, depth-1); second != nil {
			cases := &schema.GapCases{Down: i >= m, Gap: i, Exact: exact, More: more}
			if cases.Down {
				cases.Gap -= m
			}
			return schema.Answer{Cases: cases}, slices.Concat([]int{1, i}, first, second)
		}
	}
	return schema.Answer{}, nil
}

// isSure is for places at most one residue from a column.
func isSure(a axis, at schema.Place) bool {
	i := at.Point + min(at.Offset, 0)
	return at.Offset == 0 || i >= 0 && i+1 < a.n && a.gaps[i%len(a.gaps)].least > 0
}

func gapsOf(a axis) (gaps []schema.Gap) {
	for _, g := range a.gaps {
		gaps = append(gaps, schema.Gap{Least: int(g.least), Open: g.open})
	}
	return gaps
}

func shapeOf(p *pattern) schema.Shape {
	s := schema.Shape{Width: p.across.n, Height: p.down.n}
	for _, row := range p.rows {
		text := slices.Repeat([]byte{'.'}, s.Width)
		for ; row != 0; row &= row - 1 {
			text[bits.TrailingZeros64(row)] = 'x'
		}
		s.Rows = append(s.Rows, string(text))
	}
	return s
}

// Forgotten returns the regions of a pattern, each after it has forgotten.
func Forgotten(across, down []schema.Gap, points schema.Shape) (regions []schema.PatternLemma) {
	d := new(drafts)
	whole := d.drawn(across, down, points)
	for rest := d.remainder(&whole); rest.occupied != 0; {
		region := d.region(&whole, &rest)
		region.forget()
		regions = append(regions, schema.PatternLemma{Across: gapsOf(region.across), Down: gapsOf(region.down), Points: shapeOf(&region)})
	}
	return regions
}
