package verify

// The stack lemmas of the rule stretch. A board is cut into layers. The pieces
// that meet one layer are a packing of its strip, and if they come from a maximal
// packing, they block all that lies within the layer. So the strip bounds the
// weight of the cells that they cover there. Every row has the same weight over
// all the layers, so the sum of those bounds is one on all covered cells.

import "github.com/cramcert/cramcert/schema"

func (w *worker) stackLemma(l schema.StackLemma) (facts []fact) {
	if w.claim.Topology != schema.Plane {
		fail(schema.ClassWrongRule, "a stack must be on the plane")
	}
	margin := w.piece.extent().y - 1
	if l.Upright {
		margin = w.piece.extent().x - 1
	}
	atMost(l.Weight, maxClasses, "the weight of a stack")
	follow := func(part int, cutAbove, cutBelow bool) (values []int, gain int) {
		rows := layer{own: l.Parts[part], weight: func(y int) int {
			if y >= l.Parts[part] {
				return l.Overlap[y-l.Parts[part]]
			} else if cutAbove && y < len(l.Overlap) {
				return l.Weight - l.Overlap[y]
			}
			return l.Weight
		}}
		if cutAbove {
			rows.above = margin
		}
		if cutBelow {
			rows.own, rows.below = rows.own+len(l.Overlap), margin
		}
		return w.newStrip(l.Upright, rows).follow(l.Period, l.Line)
	}
	first, firstGain := follow(0, false, true)
	middle, middleGain := follow(1, true, true)
	last, lastGain := follow(2, true, false)
	for n := l.From; n < l.From+l.Period.Period; n++ {
		f := fact{
			width: side{n, l.Period.Period}, height: side{l.Parts[0] + l.Parts[2], l.Parts[1]},
			sum:     [2][2]form{{constant(first[n] + last[n]), constant(middle[n])}, {constant(firstGain + lastGain), constant(middleGain)}},
			divisor: l.Weight * w.piece.size, atMost: w.claim.Quantity == schema.Packing,
		}
		if l.Upright {
			f = f.transposed()
		}
		facts = append(facts, f)
	}
	return facts
}
