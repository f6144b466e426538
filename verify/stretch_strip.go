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

// blocked is the placements of the 2d - 1 columns round the next one, as bits,
// column after column.
type blocked string

// strip is the step that passes a column.
type strip struct {
	*worker
	clumsy    bool
	d         int
	bytes     int      // for a column
	absent    []byte   // of a column: the bits that stand for no placement
	excused   []byte   // of a column: the placements that may stay free
	conflicts [][]byte // of each placement of the middle column
	gains     []int    // what each adds to the count
	start     blocked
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
	cases := map[blocked]int{s.start: 0}
	var earlier map[blocked]int
	values = []int{0}
	for n := 1; n <= p.From+p.Period; n++ {
		cases = s.pass(cases, line)
		values = append(values, s.value(cases))
		if n == p.From {
			earlier = maps.Clone(cases)
		}
	}
	gain = values[len(values)-1] - values[p.From]
	if !maps.EqualFunc(earlier, cases, func(before, after int) bool { return after == before+gain }) {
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
	s := &strip{worker: w, clumsy: w.claim.Quantity == schema.Clumsy, d: w.piece.extent().x}
	shape := schema.Shape{Width: 3*s.d - 2, Height: l.above + l.own + l.below}
	ends := func(m placement) (first, last int) { return int(m.left), int(m.right) }
	row := func(cell int32) int { return int(cell) / shape.Width }
	if upright {
		s.d = w.piece.extent().y
		shape = schema.Shape{Width: shape.Height, Height: 3*s.d - 2}
		ends = func(m placement) (first, last int) { return int(m.top), int(m.bottom) }
		row = func(cell int32) int { return int(cell) % shape.Width }
	}
	inLayer := func(m placement) (rows []int) { // of each of its cells that is in the layer
		for _, cell := range m.cells {
			if y := row(cell) - l.above; 0 <= y && y < l.own {
				rows = append(rows, y)
			}
		}
		return rows
	}
	columns := make([][]placement, 2*s.d-1) // a move along the strip keeps the order within a column
	for _, m := range w.listed(shape).placements {
		if _, last := ends(m); last >= s.d-1 && len(inLayer(m)) > 0 {
			columns[last-s.d+1] = append(columns[last-s.d+1], m)
		}
	}
	atMost(len(columns)*len(columns[0]), maxMembers, "the placements round a column of a strip")
	s.bytes = len(columns[0])/8 + 1
	set := func(has func(m placement) bool) []byte {
		bits := make([]byte, s.bytes*len(columns))
		for x, column := range columns {
			for i := range 8 * s.bytes {
				if i >= len(column) || has(column[i]) {
					bits[x*s.bytes+i/8] |= 1 << (i % 8)
				}
			}
		}
		return bits
	}
	for _, q := range columns[s.d-1] {
		s.conflicts = append(s.conflicts, set(func(m placement) bool { return m.meets(&q) }))
		gain := 1
		if l.weight != nil {
			gain = 0
			for _, y := range inLayer(q) {
				gain += l.weight(y)
			}
		}
		s.gains = append(s.gains, gain)
	}
	s.excused = set(func(m placement) bool { return !s.clumsy || len(inLayer(m)) < len(m.cells) })[:s.bytes]
	s.absent = set(func(placement) bool { return false })[:s.bytes]
	s.start = blocked(set(func(m placement) bool { first, _ := ends(m); return first < 2*s.d-2 }))
	return s
}

// pass returns the cases after the middle column, moved so that the next is in the middle.
func (s *strip) pass(cases map[blocked]int, line int) map[blocked]int {
	var buffer []byte
	keep := func(cases map[blocked]int, count int) {
		s.spend(32 + len(buffer))
		if old, known := cases[blocked(buffer)]; !known || s.better(count, old) {
			cases[blocked(buffer)] = count
		}
	}
	for q, conflicts := range s.conflicts {
		s.begin(line)
		// A case that is added meanwhile has q blocked, so it is skipped if it is visited.
		for set, count := range cases {
			if set[(s.d-1)*s.bytes+q/8]>>(q%8)&1 == 0 {
				buffer = append(buffer[:0], set...)
				for i, bits := range conflicts {
					buffer[i] |= bits
				}
				keep(cases, count+s.gains[q])
			}
		}
		held := len(cases) * (64 + len(s.start))
		s.hold(held)
		s.hold(-held)
	}
	next := map[blocked]int{}
	for set, count := range cases {
		buffer = append(append(buffer[:0], set...), s.absent...)
		for i, bits := range s.excused {
			buffer[(s.d-1)*s.bytes+i] |= bits
		}
		if !s.clumsy || s.allBlocked(blocked(buffer[:s.bytes]), 1) {
			buffer = append(buffer[:0], buffer[s.bytes:]...)
			keep(next, count)
		}
	}
	return next
}

func (s *strip) better(count, than int) bool {
	return s.clumsy && count < than || !s.clumsy && count > than
}

// allBlocked reports whether a set has all the placements of its first columns.
func (s *strip) allBlocked(set blocked, columns int) bool {
	return !slices.ContainsFunc([]byte(set[:columns*s.bytes]), func(bits byte) bool { return bits != 0xff })
}

// value returns the best count of a case that has blocked all that was passed.
// Some packing is maximal, so there is one.
func (s *strip) value(cases map[blocked]int) int {
	best := -1
	for set, count := range cases {
		if s.allBlocked(set, s.d-1) && (best < 0 || s.better(count, best)) {
			best = count
		}
	}
	return best
}
