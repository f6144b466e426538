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

// Transfer proves a recurrence by a longer one, which the ways of all cases at a cut follow.
type Transfer struct {
	Cases      int
	Recurrence []string // its coefficients, in decimal
}

func (*Transfer) proof() {}

// counted reads which packings a claim counts.
func (n node) counted(c Claim) (counted Counted) {
	var keys []string
	switch c.Quantity {
	case Count:
		keys = []string{"of", "size", "up-to", "supply"}
		counted = Counted{Of: oneOf(n.required("of"), Tilings, Largest, Smallest, Maximal, All), Size: n.optional("size").end()}
		if group := n.optional("up-to"); group.present() {
			counted.UpTo = oneOf(group, Symmetries, Rotations, Rectangle)
		}
	case Recurrence:
		keys = []string{"of", "repeat", "start"}
		counted = Counted{Of: oneOf(n.required("of"), Tilings, Maximal, All), Repeat: oneOf(n.required("repeat"), Across, Down)}
		if c.Topology != Plane && (c.Topology != Cylinder || counted.Repeat != Down) {
			fail(ClassMalformed, n.Line, "a strip lies on the plane, or runs down a cylinder")
		}
		if len(c.Sequence.Start) < len(c.Sequence.Coefficients) {
			fail(ClassMalformed, n.Line, "start needs a term for each coefficient of the recurrence")
		}
	case Density:
		keys, counted = []string{"of"}, Counted{Of: oneOf(n.required("of"), OfPacking, OfClumsy)}
		if c.Topology != Plane || n.optional("board").present() {
			fail(ClassMalformed, n.Line, "a density is about the plane, and has no board")
		}
	default:
	}
	for _, key := range []string{"of", "size", "repeat", "start", "up-to", "supply"} {
		if value := n.optional(key); value.present() && !slices.Contains(keys, key) {
			fail(ClassMalformed, value.Line, "%s does not go with %s", key, c.Quantity)
		}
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
