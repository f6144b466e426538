package verify

// The rule symmetry. A map of the frame that is its own inverse, and keeps the
// orientations and the first move, sends live placements to live placements and
// keeps conflicts. So it is a reply map if no live placement meets its image.

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// way is how a piece can lie: a frame, and the boxes of its cells and of the others.
type way struct {
	frame        rectangle
	boxes, holes []rectangle
}

// mirrored is a symmetry proof under check.
type mirrored struct {
	*theorem
	*schema.Symmetry
	gluing
}

func (w *worker) symmetry(claim schema.Claim, proof *schema.Symmetry) {
	presentIf("first", proof.First != "", claim.Winner == schema.N)
	m := mirrored{w.theorem(claim, proof.Example), proof, gluings[claim.Topology]}
	shiftsX, shiftsY := m.Across == schema.Shift, m.Down == schema.Shift
	if shiftsX && !m.gluesX || shiftsY && !m.gluesY || (shiftsX || shiftsY) && (m.flips || m.First != "") {
		fail(schema.ClassMalformed, "shift needs a glued axis of a cylinder or a torus, and no first move")
	}
	if claim.Family.Centerish && m.First != schema.Upright {
		fail(schema.ClassConclusion, "a centerish move is upright")
	}
	m.meet(proof.Obligations, m.checkImages)
}

func (m mirrored) checkImages() {
	ways, first := m.rectangleWays()
	if m.stated.Family.Piece == "" {
		ways, first = m.drawnWays(m.stated)
	}
	m.checkSides(ways)
	var taken []rectangle
	if m.First != "" {
		if first == nil {
			fail(schema.ClassIllegalMove, "the first move is no way to lie that is its own image")
		}
		for _, box := range m.centred(*first).boxes {
			for _, c := range m.copies(0, 1) {
				taken = append(taken, m.copy(box, c))
			}
		}
	}
	cell := rectangle{variable("X"), variable("Y"), constant(1), constant(1)}
	image := rectangle{m.image(m.Across, cell.x, m.board.width), m.image(m.Down, cell.y, m.board.height), cell.width, cell.height}
	for k, lying := range ways {
		a := lying.at(variable("x"), variable("y"))
		live := all(m.placed(a.frame))
		for _, box := range a.boxes {
			live = append(live, avoids(box, taken)...)
		}
		for _, c := range m.copies(-2, 2) {
			m.refute(fmt.Sprint("apart ", k+1, c.x, c.y), live, a.holds(cell), a.holds(m.copy(image, c)))
		}
	}
}

// rectangleWays returns the ways of a rectangle, and that of the first move if it is one.
func (m mirrored) rectangleWays() (ways []way, first *way) {
	for _, name := range m.ways() {
		frame := m.at(spot{form{}, form{}, name == "turned"})
		ways = append(ways, way{frame, []rectangle{frame}, nil})
		if name == string(m.First) {
			first = &way{frame, []rectangle{frame}, nil}
		}
	}
	return ways, first
}

// drawnWays does the same for a drawing, whose first move must be its own image.
func (m mirrored) drawnWays(claim schema.Claim) (ways []way, first *way) {
	var mirrors symmetry
	if m.Across == schema.Mirror {
		mirrors += mirrorX
	}
	if m.Down == schema.Mirror {
		mirrors += mirrorY
	}
	p := newPiece(claim.Piece, claim.Orientation)
	if !p.keeps[mirrors] {
		fail(schema.ClassReplyMap, "the image of a piece is not an allowed orientation")
	}
	f := p.orientations[0]
	if m.First == schema.Turned {
		f = f.image(exchange + mirrorX)
	}
	if p.allows(f) && slices.Equal(f.image(mirrors).cells, f.cells) {
		lying := m.drawnWay(f)
		first = &lying
	}
	slices.SortFunc(p.orientations, func(a, b orientation) int { return slices.CompareFunc(a.cells, b.cells, readingOrder) })
	return mapped(p.orientations, m.drawnWay), first
}

func (m mirrored) drawnWay(o orientation) way {
	m.spend(64 * o.width * o.height)
	lying := way{frame: rectangle{form{}, form{}, constant(o.width), constant(o.height)}}
	has := func(x, y int) bool {
		_, found := slices.BinarySearchFunc(o.cells, point{x, y}, readingOrder)
		return found
	}
	for y := range o.height {
		for start, x := 0, 1; x <= o.width; x++ {
			if x < o.width && has(x, y) == has(start, y) {
				continue
			}
			run := rectangle{constant(start), constant(y), constant(x - start), constant(1)}
			if has(start, y) {
				lying.boxes = append(lying.boxes, run)
			} else {
				lying.holes = append(lying.holes, run)
			}
			start = x
		}
	}
	atMost(len(lying.boxes)+len(lying.holes), maxList, "the boxes and holes of a piece")
	return lying
}

// at returns a way with its corner at (x, y).
func (lying way) at(x, y form) way {
	move := func(b rectangle) rectangle { return rectangle{b.x.add(x), b.y.add(y), b.width, b.height} }
	return way{move(lying.frame), mapped(lying.boxes, move), mapped(lying.holes, move)}
}

// holds returns the clauses that say that a cell is one of the way's.
func (lying way) holds(cell rectangle) []clause {
	return append(all(meets(cell, lying.frame)), avoids(cell, lying.holes)...)
}

// checkSides checks that no piece wraps onto itself, and that half a side is whole.
func (m mirrored) checkSides(ways []way) {
	atoms := m.sides()
	for _, lying := range ways {
		if m.gluesX {
			atoms = append(atoms, m.board.width.sub(lying.frame.width))
		}
		if m.gluesY {
			atoms = append(atoms, m.board.height.sub(lying.frame.height))
		}
	}
	m.refute("sides", not(slices.Concat(atoms, m.even(m.Across == schema.Shift, m.board.width), m.even(m.Down == schema.Shift, m.board.height))))
}

// even returns the atom that a form is even, if that is needed.
func (m mirrored) even(needed bool, f form) []form {
	if !needed {
		return nil
	}
	return []form{m.divide(f, 2).times(2).sub(f)}
}

// centred returns the first move, which the mirrors must leave where it is.
func (m mirrored) centred(lying way) way {
	across, down := m.board.width.sub(lying.frame.width), m.board.height.sub(lying.frame.height)
	f := lying.at(m.centre(lying.frame.width, m.board.width), m.centre(lying.frame.height, m.board.height))
	m.refute("first", not(slices.Concat(m.on(f.frame), m.even(m.Across == schema.Mirror, across), m.even(m.Down == schema.Mirror, down))))
	return f
}

func (m mirrored) image(motion schema.Motion, coordinate, side form) form {
	switch motion {
	case schema.Mirror:
		return side.exceeds(coordinate)
	case schema.Shift:
		return coordinate.add(m.divide(side, 2))
	default:
		return coordinate
	}
}

func (m mirrored) placed(frame rectangle) []form {
	if m.gluesX {
		frame.width = constant(1)
	}
	if m.gluesY {
		frame.height = constant(1)
	}
	return m.on(frame)
}

// copies lists the (i, j) in a range that the gluing allows.
func (m mirrored) copies(from, to int) (copies []point) {
	for i := from; i <= to; i++ {
		for j := from; j <= to; j++ {
			if (i == 0 || m.gluesX) && (j == 0 || m.gluesY) {
				copies = append(copies, point{i, j})
			}
		}
	}
	return copies
}

func (m mirrored) copy(box rectangle, c point) rectangle {
	if m.flips && c.x%2 != 0 {
		box.y = m.board.height.sub(box.y).sub(box.height)
	}
	return rectangle{box.x.add(m.board.width.times(c.x)), box.y.add(m.board.height.times(c.y)), box.width, box.height}
}
