package schema

// This file holds the rules that count packings, and reads their claims.

import (
	"regexp"
	"slices"
)

// Recount has the verifier count the packings itself, cell by cell.
type Recount struct {
	Columns bool // along columns, not rows
	Splits  int
}

func (*Recount) proof() {}

// Polynomial proves the number of packings of k pieces on rectangles of every size, from that on small ones.
type Polynomial struct {
	Example  map[string]int
	Classes  map[string]Period
	Recounts []BoardCount
}

// BoardCount is the count on one rectangle.
type BoardCount struct {
	Board   Shape
	Count   string // in decimal
	Recount Recount
	Line    int
}

func (*Polynomial) proof() {}

func (n node) polynomial() *Polynomial {
	n.allow("rule", "example", "classes", "recounts")
	return &Polynomial{Example: n.required("example").values(), Classes: n.required("classes").classes(), Recounts: list(n.optional("recounts"), node.boardCount)}
}

func (n node) boardCount() BoardCount {
	b := BoardCount{Recount: *n.recount("board", "count"), Board: n.required("board").shape(), Count: n.required("count").longNumber(), Line: n.Line}
	if b.Board.Rows != nil {
		fail(ClassMalformed, n.Line, "the board of a recount is written WIDTHxHEIGHT")
	}
	return b
}

// Transfer proves a recurrence by a longer one, which the ways of all cases at a cut follow.
type Transfer struct {
	Cases      int
	Recurrence []string // its coefficients, in decimal
}

func (*Transfer) proof() {}

// Layers proves a recurrence by one that the ways of all cases follow, at cuts that lie a period apart.
type Layers struct {
	Period     // in layers
	Recurrence []string
	Splits     int
}

func (*Layers) proof() {}

// counted reads which packings a claim counts.
func (n node) counted(c Claim) (counted Counted) {
	var keys []string
	switch c.Quantity {
	case Count, Recurrence:
		keys = []string{"of", "size", "up-to", "supply"}
		counted = Counted{Of: oneOf(n.required("of"), Tilings, Largest, Smallest, Maximal, All), Size: n.optional("size").end()}
		if group := n.optional("up-to"); group.present() {
			counted.UpTo = oneOf(group, Symmetries, Rotations, Rectangle)
		}
		if c.Quantity == Recurrence {
			keys, counted = append(keys, "repeat", "start", "head", "tail"), n.strip(c, counted)
		}
	case Density:
		keys, counted = []string{"of"}, Counted{Of: oneOf(n.required("of"), OfPacking, OfClumsy)}
		if c.Topology != Plane || n.optional("board").present() {
			fail(ClassMalformed, n.Line, "a density is about the plane, and has no board")
		}
	default:
		keys = []string{"supply"}
	}
	for _, key := range []string{"of", "size", "repeat", "start", "head", "tail", "up-to", "supply"} {
		if value := n.optional(key); value.present() && !slices.Contains(keys, key) {
			fail(ClassMalformed, value.Line, "%s does not go with %s", key, c.Quantity)
		}
	}
	return counted
}

// strip reads how the board of a recurrence is repeated.
func (n node) strip(c Claim, counted Counted) Counted {
	counted.Repeat = oneOf(n.required("repeat"), Across, Down)
	block, down := n.required("board").shape(), counted.Repeat == Down
	drawn := block.Rows != nil
	end := func(key node) *Shape {
		if !key.present() {
			return nil
		}
		s := key.shape()
		if drawn = drawn || s.Rows != nil; down && s.Width != block.Width || !down && s.Height != block.Height {
			fail(ClassMalformed, key.Line, "a head or a tail must be as broad as the block")
		}
		return &s
	}
	counted.Head, counted.Tail = end(n.optional("head")), end(n.optional("tail"))
	switch shiftsGrow := c.Topology == Torus || c.Topology != Plane && !down; {
	case counted.UpTo != "" && drawn:
		fail(ClassMalformed, n.Line, "a strip that is counted up to symmetry is made of full rectangles")
	case counted.UpTo != "" && counted.UpTo != Rectangle && shiftsGrow:
		fail(ClassMalformed, n.Line, "the shifts along this strip grow with n, so it can only be counted up to rectangle")
	case len(c.Sequence.Start) < len(c.Sequence.Coefficients):
		fail(ClassMalformed, n.Line, "start needs a term for each coefficient of the recurrence")
	}
	return counted
}

var longNumber, integer = regexp.MustCompile(`^(0|[1-9][0-9]*)$`), regexp.MustCompile(`^(0|-?[1-9][0-9]*)$`)

func (n node) longNumber() string { return n.decimal(longNumber) }
func (n node) integer() string    { return n.decimal(integer) }

func (n node) decimal(grammar *regexp.Regexp) string {
	if !grammar.MatchString(n.text()) {
		fail(ClassMalformed, n.Line, "%.40q is not a number in plain decimal", n.Value)
	}
	return n.Value
}
