package verify

// This file makes a move in a long strip cost the same at any length. If a move
// leaves no placement across some cut between two lines of the strip, each
// region lies in one of the two flanks of that cut. So if the lemmas give both
// flanks a value, they give the whole the exclusive or of the two. The value of
// a flank depends on its cells alone, and the same flanks come up in lemma after lemma.

import "slices"

// flank is the number of a sequence of lines, counted from an end of a strip.
// Two flanks have one number only if they have the same cells and run the same way.
type flank int

// The flanks of no lines, by the edge of the frame at which they start.
const (
	fromLeft flank = iota
	fromRight
	fromTop
	fromBottom
)

// extension is a flank and one more line.
type extension struct {
	flank
	line uint64
}

const (
	unseen     = -2      // the value of a flank, until it is asked for
	keptFlanks = 1 << 18 // a worker that has more forgets them before its next lemma
	flankBytes = 64
)

// flanks are those that a worker has met. It serves one set of lemmas.
type flanks struct {
	numbers map[extension]flank
	values  []int // of each
}

func (w *worker) extend(shorter flank, line uint64) flank {
	f := &w.flanks
	longer, found := f.numbers[extension{shorter, line}]
	if !found {
		w.hold(flankBytes)
		longer, f.values = flank(len(f.values)), append(f.values, unseen)
		f.numbers[extension{shorter, line}] = longer
	}
	return longer
}

// lined is a position as a sequence of lines: its columns, or its rows if it is
// upright. The cut i lies just before the line i.
type lined struct {
	*position
	upright       bool
	lines         []uint64
	crossing      [][]*placement // at each cut
	before, after []flank        // likewise
}

// span returns the cuts just before and just after a placement.
func (s *lined) span(m *placement) (first, end int) {
	if s.upright {
		return int(m.top), int(m.bottom) + 1
	}
	return int(m.left), int(m.right) + 1
}

// toggle puts a cell into its line, or takes it out.
func (s *lined) toggle(cell int) {
	at := s.point(cell).exchanged(s.upright)
	s.lines[at.x] ^= 1 << at.y
}

// linedOf returns a listed position as a strip, or nil if it is not a long one whose lines each fit a word.
func (w *worker) linedOf(p *position) *lined {
	n, breadth := max(p.width, p.height), min(p.width, p.height)
	if !p.isPlane() || breadth > 64 || n < 4*breadth {
		return nil
	}
	if w.flanks.numbers == nil || len(w.flanks.values) > keptFlanks {
		w.hold(-flankBytes * len(w.flanks.numbers))
		w.flanks = flanks{map[extension]flank{}, slices.Repeat([]int{unseen}, int(fromBottom)+1)}
	}
	w.spend(p.size() + 16*n + w.piece.size*len(p.placements))
	s := &lined{p, p.height > p.width, make([]uint64, n), make([][]*placement, n+1), make([]flank, n+1), make([]flank, n+1)}
	for cell := range p.cells.all() {
		s.toggle(cell)
	}
	for i := range p.placements {
		first, end := s.span(&p.placements[i])
		for cut := first + 1; cut < end; cut++ {
			s.crossing[cut] = append(s.crossing[cut], &p.placements[i])
		}
	}
	s.before[0], s.after[n] = fromLeft, fromRight
	if s.upright {
		s.before[0], s.after[n] = fromTop, fromBottom
	}
	for i := range n {
		s.before[i+1] = w.extend(s.before[i], s.lines[i])
		s.after[n-1-i] = w.extend(s.after[n-i], s.lines[n-1-i])
	}
	return s
}

// cutValue returns the value after a move, or noValue if the flanks do not give it.
func (w *worker) cutValue(lemmas *index, s *lined, move int) int {
	m := s.placement(move)
	first, end := s.span(m)
	survives := func(other *placement) bool { w.spend(len(m.mask) + len(other.mask)); return !other.meets(m) }
	cut := first
	for slices.ContainsFunc(s.crossing[cut], survives) {
		if cut++; cut > end {
			return noValue
		}
	}
	before, after := w.flanksAt(s, m, cut)
	values := w.flanks.values
	if values[before] == unseen || values[after] == unseen {
		earlier, later := newBitset(len(s.placements)), w.survivors(s.position, move, 0)
		for i := range later.all() {
			if start, _ := s.span(&s.placements[i]); start < cut {
				earlier.add(i)
				later.remove(i)
			}
		}
		values[before], values[after] = w.value(lemmas, s.position, earlier), w.value(lemmas, s.position, later)
	}
	if values[before] == noValue || values[after] == noValue {
		return noValue
	}
	return values[before] ^ values[after]
}

// flanksAt returns the flanks that a placement leaves of a cut within its span.
func (w *worker) flanksAt(s *lined, m *placement, cut int) (before, after flank) {
	w.spend(16 * len(m.cells))
	for _, cell := range m.cells {
		s.toggle(int(cell))
	}
	first, end := s.span(m)
	before, after = s.before[first], s.after[end]
	for _, line := range s.lines[first:cut] {
		before = w.extend(before, line)
	}
	for _, line := range slices.Backward(s.lines[cut:end]) {
		after = w.extend(after, line)
	}
	for _, cell := range m.cells {
		s.toggle(int(cell))
	}
	return before, after
}
