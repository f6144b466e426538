package stretch

// This file chooses stack lemmas. Their layers are as long as the board, so they see
// a chain of forced pieces along an edge, which no window does.

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

const thickestMiddle = 6

// tryStacks tries thin stacks for a class in which both sides grow, until a fact is enough.
func (p *prover) tryStacks(c class, effort int, enough func(stretch.Fact) bool) bool {
	if c = p.generalised(c); c.dimension() < 2 || grid.Glued(p.game) {
		return false
	}
	for k := 1; k <= thickestMiddle; k++ {
		for _, l := range middles(k) {
			if p.tryEnds(l, c.height[""], effort, enough) {
				return true
			}
			l.Upright = true
			if (!stretch.Transposes(p.game) || c.width[""]%k != c.height[""]%k) && p.tryEnds(l, c.width[""], effort, enough) {
				return true
			}
		}
	}
	return false
}

// middles returns stacks whose middle part has k rows, as yet without the other parts. One has
// sharp cuts. One is the sum of that at all k offsets, and one has an offset twice.
func middles(k int) []schema.StackLemma {
	stacks := []schema.StackLemma{{Parts: [3]int{frontier.Middle: k}, Weight: 1}}
	ramp := seq.Count(1, k-1)
	slices.Reverse(ramp)
	for weight := k; weight <= k+1 && k > 1; weight++ {
		stacks = append(stacks, schema.StackLemma{Parts: stacks[0].Parts, Weight: weight, Overlap: ramp})
	}
	return stacks
}

// tryEnds gives a stack the first and last parts that lead to a height, the thinnest first.
func (p *prover) tryEnds(l schema.StackLemma, height, effort int, enough func(stretch.Fact) bool) bool {
	k, cells := l.Parts[frontier.Middle], len(grid.Cells(p.game.Piece))
	var layers [3]*frontier.Strip
	solved := func(part int) bool {
		layers[part] = p.layer(l, part, effort)
		return layers[part] != nil
	}
	if !solved(frontier.Middle) {
		return false
	}
	for ends := (height-1)%k + 1; ends <= 3*k; ends += k {
		for first := 1; first <= ends-max(1, len(l.Overlap)); first++ {
			l.Parts[frontier.First], l.Parts[frontier.Last] = first, ends-first
			if !solved(frontier.First) || !solved(frontier.Last) {
				continue
			}
			l.Period = schema.Period{From: 1, Period: 1}
			for _, s := range layers {
				l.Period = schema.Period{From: max(l.From, s.Lemma.From), Period: expr.LCM(l.Period.Period, s.Lemma.Period.Period)}
			}
			facts := stretch.StackFacts(l, cells, p.clumsy, func(part, length int) int { return layers[part].Value(length) })
			if p.learn(&record{Stack: new(l), Facts: facts}, enough) {
				return true
			}
		}
	}
	return false
}

// layer solves that of one part, or returns nil.
func (p *prover) layer(l schema.StackLemma, part, effort int) *frontier.Strip {
	key := fmt.Sprint(part, l.Parts[part], l.Upright, l.Weight, l.Overlap, effort)
	s, tried := p.layers[key]
	if !tried {
		if s, _ = frontier.Layer(p.ctx, p.game, p.clumsy, effort, l, part); p.ctx.Err() == nil {
			p.layers[key] = s
		}
	}
	return s
}
