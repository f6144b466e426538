package schema

// This file holds the rules stretch, grid and symmetry, and reads their keys.

import "slices"

// Stretch proves formulas for one piece, from boards that stretch and strips that repeat.
type Stretch struct {
	Example map[string]int
	Classes map[string]Period
	Boards  []BoardLemma
	Strips  []StripLemma
	Stacks  []StackLemma
}

// Period is something that repeats after so many steps, from some place on.
// The zero Period does not repeat.
type Period struct{ From, Period int }

// BoardLemma bounds the quantity on a board, and on those that repeat its bands.
type BoardLemma struct {
	Board         Shape
	Columns, Rows Period
	Witness       []Area     // nil if there is none
	Bound         BoundProof // likewise
	Number        int        // what Bound proves, unless it is by windows or traces
	Line          int
}

// Numbered reports whether the lemma has a bound that does not give its own number.
func (l BoardLemma) Numbered() bool {
	_, byWindows := l.Bound.(*Windows)
	_, byTraces := l.Bound.(*Traces)
	return l.Bound != nil && !byWindows && !byTraces
}

// StripLemma gives the quantity on all boards of one height, or of one width.
type StripLemma struct {
	Width, Height int // one of them is 0
	Period
	Line int
}

// StackLemma bounds the quantity on the boards of a first layer, any number of middle ones, and a last.
type StackLemma struct {
	Parts   [3]int // their heights, or widths
	Upright bool   // they stand side by side
	Weight  int    // of a row
	Overlap []int  // what each row after a cut gives of that to the layer before
	Period
	Line int
}

// Grid proves a formula for rectangles of every size, by two progressions on each axis.
type Grid struct {
	Example      map[string]int
	Across, Down Progressions
	Obligations  []Obligation
}

// Progressions are the witness and the marks along one axis of a Grid.
type Progressions struct {
	Length, Witness, Marks string
	Count                  *int // nil if there is none
}

// Symmetry proves an outcome by answering each move with its image.
type Symmetry struct {
	Example      map[string]int
	Across, Down Motion
	First        Lie // empty if there is none
	Obligations  []Obligation
}

// Motion is what a Symmetry does to one axis.
type Motion string

// The motions.
const (
	Keep   Motion = "keep"
	Mirror Motion = "mirror"
	Shift  Motion = "shift" // half way round
)

// Lie is how the first move of a Symmetry lies.
type Lie string

// The lies.
const (
	Upright Lie = "upright"
	Turned  Lie = "turned"
)

func (*Stretch) proof()  {}
func (*Grid) proof()     {}
func (*Symmetry) proof() {}

func (r *reader) stretch(n node) *Stretch {
	n.allow("rule", "example", "classes", "boards", "strips", "stacks")
	return &Stretch{
		Example: n.required("example").values(),
		Classes: n.required("classes").classes(),
		Boards:  list(n.optional("boards"), r.boardLemma),
		Strips:  list(n.optional("strips"), node.stripLemma),
		Stacks:  list(n.optional("stacks"), node.stackLemma),
	}
}

func (n node) classes() map[string]Period {
	classes := map[string]Period{}
	for name, period := range n.entries() {
		classes[name.Value] = period.period()
	}
	return classes
}

// period reads a period, in a mapping that may have some other keys.
func (n node) period(others ...string) Period {
	if !n.present() {
		return Period{}
	}
	n.allow(append(others, "from", "period")...)
	return Period{From: n.required("from").number(), Period: n.required("period").positive()}
}

// positive reads a number above 0. A missing one is 0.
func (n node) positive() int {
	if !n.present() {
		return 0
	}
	if n.number() == 0 {
		fail(ClassMalformed, n.Line, "this number must be above 0")
	}
	return n.number()
}

func (r *reader) boardLemma(n node) BoardLemma {
	n.allow("board", "columns", "rows", "witness", "bound", "number")
	l := BoardLemma{
		Board:   n.required("board").shape(),
		Columns: n.optional("columns").period(),
		Rows:    n.optional("rows").period(),
		Witness: list(n.optional("witness"), node.area),
		Bound:   r.boundWith(n.optional("bound"), node.stretchedWindow),
		Line:    n.Line,
	}
	if l.Board.Rows != nil {
		fail(ClassMalformed, n.Line, "the board of a lemma is written WIDTHxHEIGHT")
	}
	numbered := l.Numbered()
	if numbered != n.optional("number").present() || numbered && l.Columns.Period+l.Rows.Period > 0 {
		fail(ClassMalformed, n.Line, "a bound by another rule than windows and traces has a number and no band, and nothing else has a number")
	}
	if numbered {
		l.Number = n.required("number").number()
	}
	return l
}

func (n node) stripLemma() StripLemma {
	l := StripLemma{Period: n.period("width", "height"), Line: n.Line}
	l.Width, l.Height, l.From = n.optional("width").positive(), n.optional("height").positive(), n.required("from").positive()
	if (l.Width == 0) == (l.Height == 0) {
		fail(ClassMalformed, n.Line, "a strip needs exactly one of width and height")
	}
	return l
}

func (n node) stackLemma() StackLemma {
	l := StackLemma{Period: n.period("widths", "heights", "weight", "overlap"), Upright: n.optional("widths").present(), Line: n.Line}
	l.From, l.Weight, l.Overlap = n.required("from").positive(), n.required("weight").positive(), list(n.optional("overlap"), node.positive)
	sizes := append(list(n.optional("widths"), node.positive), list(n.optional("heights"), node.positive)...)
	if l.Upright == n.optional("heights").present() || len(sizes) != len(l.Parts) {
		fail(ClassMalformed, n.Line, "a stack needs exactly one of widths and heights, with three numbers")
	}
	l.Parts = [3]int(sizes)
	if len(l.Overlap) > l.Parts[1] || len(l.Overlap) > l.Parts[2] || slices.ContainsFunc(l.Overlap, func(t int) bool { return t >= l.Weight }) {
		fail(ClassMalformed, n.Line, "an overlap must fit the middle and the last part, and its numbers must be below the weight")
	}
	return l
}

func (n node) grid() *Grid {
	n.allow("rule", "example", "across", "down", "obligations")
	return &Grid{
		Example:     n.required("example").values(),
		Across:      n.required("across").progressions(),
		Down:        n.required("down").progressions(),
		Obligations: n.required("obligations").obligations(),
	}
}

func (n node) progressions() Progressions {
	n.allow("length", "witness", "marks", "count")
	return Progressions{
		Length:  n.required("length").formula(),
		Witness: n.required("witness").formula(),
		Marks:   n.required("marks").formula(),
		Count:   n.optional("count").end(),
	}
}

func (n node) symmetry() *Symmetry {
	n.allow("rule", "example", "across", "down", "first", "obligations")
	p := &Symmetry{
		Example:     n.required("example").values(),
		Across:      oneOf(n.required("across"), Keep, Mirror, Shift),
		Down:        oneOf(n.required("down"), Keep, Mirror, Shift),
		Obligations: n.required("obligations").obligations(),
	}
	if first := n.optional("first"); first.present() {
		p.First = oneOf(first, Upright, Turned)
	}
	return p
}
