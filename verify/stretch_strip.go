package verify

// The strip lemmas of the rule stretch. Going along a strip, all that matters
// about a packing so far is its size and which placements it has blocked. Every
// column is passed by the same step, so once the cases recur with all counts
// raised alike, they do so for ever.

import (
	"maps"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// strip is the step that passes a column. A case is the blocked placements of the
// 2d - 1 columns round the next one, column after column.
type strip struct {
	*worker
	sign   int
	cases  *ledger // between two columns; the start is case 0
	visits []visit
	passed mask // the placements before the middle column
}

func (w *worker) stripLemma(l schema.StripLemma) (facts []fact) {
	if glued := gluings[w.claim.Topology]; l.Height > 0 && glued.gluesX || glued.gluesY {
		fail(schema.ClassWrongRule, "a strip must not be glued along its length")
	}
	values, gain := w.newStrip(l.Width > 0, layer{own: l.Width + l.Height}).follow(l.Period, l.Line)
	for n := 1; n < len(values)-1; n++ {
		f := fact{side{n, 0}, side{l.Width + l.Height, 0}, [2][2]form{{constant(values[n]), {}}, {constant(gain), {}}}, 1, false}
		if n >= l.From {
			f.width.step = l.Period.Period
		}
		if l.Width > 0 {
			f = f.transposed()
		}
		facts = append(facts, f, fact{f.width, f.height, f.sum, 1, true})
	}
	return facts
}

// follow returns the values up to the end of a period, and what each period adds to them.
func (s *strip) follow(p schema.Period, line int) (values []int, gain int) {
	atMost(p.From+p.Period, maxClasses, "the columns of a strip")
	s.begin(line)
	best, earlier := scores{0}, scores(nil)
	values = []int{0}
	for n := 1; n <= p.From+p.Period; n++ {
		best = s.advance(best, s.visits)
		values = append(values, s.value(best))
		if n == p.From {
			earlier = best
		}
	}
	gain = values[len(values)-1] - values[p.From]
	recurs := func(before, after int) bool {
		return before == unreached && after == unreached || before != unreached && after == before+s.sign*gain
	}
	if !slices.EqualFunc(earlier.padded(len(best)), best, recurs) {
		fail(schema.ClassConclusion, "the cases after %d columns do not recur after %d more", p.From, p.Period)
	}
	return values, gain
}

// layer is the rows of a strip. Only in a stack are there any but its own, or weights.
type layer struct {
	above, own, below int
	weight            func(row int) int // of a cell in each of its own rows
}

// newStrip reads the step off a board of 3d - 2 columns, whose last 2d - 1 have all their placements.
func (w *worker) newStrip(upright bool, l layer) *strip {
	clumsy, d := w.claim.Quantity == schema.Clumsy, w.piece.extent().exchanged(upright).x
	size := point{3*d - 2, l.above + l.own + l.below}.exchanged(upright)
	board := w.listed(schema.Shape{Width: size.x, Height: size.y})
	at := func(cell int32) point { return board.point(int(cell)).exchanged(upright) }
	last := func(m placement) point { // a cell in its last column
		return slices.MaxFunc(mapped(m.cells, at), func(p, q point) int { return p.x - q.x })
	}
	inLayer := func(m placement) (rows []int) { // of each of its cells that is in the layer
		for _, cell := range m.cells {
			if y := at(cell).y - l.above; 0 <= y && y < l.own {
				rows = append(rows, y)
			}
		}
		return rows
	}
	columns := make([][]placement, 2*d-1) // a move along the strip keeps the order within a column
	for _, m := range board.placements {
		if x := last(m).x - d + 1; x >= 0 && len(inLayer(m)) > 0 {
			columns[x] = append(columns[x], m)
		}
	}
	all, n := slices.Concat(columns...), len(columns[0])
	atMost(len(all), maxMembers, "the placements round a column of a strip")
	set := func(has func(i int, m placement) bool) (members mask) {
		for i, m := range all {
			if has(i, m) {
				members = members.with(i)
			}
		}
		return members
	}
	start := newBitset(len(all))
	start.addAll(set(func(_ int, m placement) bool { return m.anchor().exchanged(upright).x < 2*d-2 }))
	s := &strip{worker: w, sign: sign(clumsy), cases: newLedger(w.checker, len(start)), passed: fullBitset((d - 1) * n).mask()}
	s.cases.find(start)

	// The placements of the middle column that end in one cell conflict, so one visit chooses among them.
	byRow := map[int][]int{0: nil} // so that there is a visit
	for i := (d - 1) * n; i < d*n; i++ {
		byRow[last(all[i]).y] = append(byRow[last(all[i]).y], i)
	}
	from, first := s.cases, fullBitset(n).mask()
	for k, row := range slices.Sorted(maps.Keys(byRow)) {
		to, ends := s.cases, k == len(byRow)-1
		if !ends {
			to = newLedger(w.checker, len(start))
		}
		excused := set(func(i int, m placement) bool {
			return slices.Contains(byRow[row], i) && (!clumsy || len(inLayer(m)) < len(m.cells))
		})
		v := visit{gains: []int{0}, stage: newStage(from, to, func(blocked bitset) bool {
			blocked.addAll(excused)
			kept := !ends || blocked.hasAll(first)
			if ends {
				blocked.lower(n)
			}
			return kept
		})}
		for _, q := range byRow[row] {
			gain := 1
			if l.weight != nil {
				gain = 0
				for _, y := range inLayer(all[q]) {
					gain += l.weight(y)
				}
			}
			conflicts := set(func(_ int, m placement) bool { return m.meets(&all[q]) })
			v.options, v.gains = append(v.options, option{barred: mask{}.with(q), adds: conflicts}), append(v.gains, s.sign*gain)
		}
		s.visits, from = append(s.visits, v), to
	}
	return s
}

// value returns the best count of a case that has blocked all that was passed.
// Some packing is maximal, so there is one.
func (s *strip) value(best scores) int {
	most := unreached
	for i, score := range best {
		if score > most && bitset(s.cases.key(i)).hasAll(s.passed) {
			most = score
		}
	}
	return s.sign * most
}
