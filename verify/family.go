package verify

// The rule family. The verifier derives obligations from the claim and the
// proof: sets of clauses in integer arithmetic, each describing a way for the
// proof to go wrong. Trees show that none has a solution. Then for all values
// of the parameters that meet the conditions, an outcome has a reply map, p has
// a packing of k and k cells that every placement meets, and cp has a maximal
// packing of k and k placements of which none blocks two.

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// rectangle is what docs/format/family.md calls a box.
type rectangle struct{ x, y, width, height form }

// clause is a set of atoms, of which at least one holds.
type clause []form

// all returns clauses that say that all the atoms hold; not, that they do not.
func all(atoms []form) []clause { return mapped(atoms, func(atom form) clause { return clause{atom} }) }
func not(atoms []form) []clause { return []clause{mapped(atoms, form.negation)} }

func meets(p, q rectangle) []form {
	return []form{
		q.x.add(q.width).exceeds(p.x), p.x.add(p.width).exceeds(q.x),
		q.y.add(q.height).exceeds(p.y), p.y.add(p.height).exceeds(q.y),
	}
}

// theorem is a family claim under check.
type theorem struct {
	algebra
	stated       schema.Claim
	parameters   letters
	where        []form
	rows         [][]form // the atoms of the if of each row
	piece, board rectangle
	turns        bool // turned pieces exist
	first        *rectangle
	trees        map[string]schema.Tree // of the obligations not yet met
}

// theorem parses a family claim, and checks its example.
func (w *worker) theorem(claim schema.Claim, example map[string]int) *theorem {
	t := &theorem{algebra: algebra{w, map[string]bool{}}, stated: claim, parameters: symbols(claim.Family)}
	t.where = t.atoms(claim.Family.Where, t.parameters)
	t.rows = mapped(claim.Family.Rows, func(row schema.Row) []form { return t.atoms(row.If, t.parameters) })
	if t.rows == nil {
		t.rows = [][]form{nil} // a plain value counts as a single row
	}
	t.piece.width, t.piece.height = constant(claim.Piece.Width), constant(claim.Piece.Height) // the frame of a drawing
	if claim.Family.Piece != "" {
		t.piece.width, t.piece.height = t.size(claim.Family.Piece, t.parameters)
	}
	t.board.width, t.board.height = t.size(claim.Family.Board, t.parameters)
	t.turns = claim.Orientation != schema.Fixed && len(t.piece.width.sub(t.piece.height)) > 0
	t.assign(claim.Family, example, schema.ClassExample)
	return t
}

func (w *worker) family(claim schema.Claim, proof *schema.FamilyProof) {
	if claim.Quantity == schema.Nimber || claim.Family.Rows != nil {
		fail(schema.ClassMalformed, "the rule family takes no nimber, no rows and no formula")
	}
	presentIf("first", proof.First != "", claim.Winner == schema.N)
	t := w.theorem(claim, proof.Example)
	t.meet(proof.Obligations, func() {
		t.refute("sides", not(t.sides()))
		if claim.Quantity == schema.Outcome {
			t.outcome(proof)
		} else {
			t.packing(proof, *claim.Range.AtMost, claim.Quantity == schema.Clumsy)
		}
	})
}

// meet runs checks that must refute exactly the given obligations.
func (t *theorem) meet(obligations []schema.Obligation, checks func()) {
	t.trees = map[string]schema.Tree{}
	for _, o := range obligations {
		t.trees[o.Name] = o.Tree
	}
	checks()
	if len(t.trees) > 0 {
		fail(schema.ClassObligation, "the claim has no obligation %.40q", slices.Sorted(maps.Keys(t.trees))[0])
	}
}

// sides returns the atoms which say that the sides of piece and board are above 0.
func (t *theorem) sides() []form {
	return mapped([]form{t.piece.width, t.piece.height, t.board.width, t.board.height}, func(side form) form { return side.exceeds(form{}) })
}

// centre returns where the centerish move starts, along a side of the board.
func (t *theorem) centre(piece, board form) form { return t.divide(board.sub(piece), 2) }

// assign checks that values are given for exactly the parameters, and meet the conditions.
func (a algebra) assign(f *schema.Family, values map[string]int, class schema.Class) letters {
	if !slices.Equal(slices.Sorted(maps.Keys(values)), slices.Sorted(slices.Values(f.For))) {
		fail(class, "values must be given for exactly the parameters %v", f.For)
	}
	l := letters{}
	for name, value := range values {
		l[name] = constant(value)
	}
	for _, condition := range f.Where {
		for _, atom := range a.atoms([]string{condition}, l) {
			if atom.value().Sign() < 0 {
				fail(class, "the values do not meet the condition %s", condition)
			}
		}
	}
	return l
}

// ways lists how a piece can lie, by name.
func (t *theorem) ways() []string {
	if t.turns {
		return []string{"upright", "turned"}
	}
	return []string{"upright"}
}

// at returns the piece at a spot.
func (t *theorem) at(s spot) rectangle {
	if !s.turned {
		return rectangle{s.x, s.y, t.piece.width, t.piece.height}
	}
	if !t.turns {
		fail(schema.ClassMalformed, "this family has no turned pieces")
	}
	return rectangle{s.x, s.y, t.piece.height, t.piece.width}
}

// anywhere returns the piece with its corner at two unknowns.
func (t *theorem) anywhere(x, y unknown, turned bool) rectangle {
	return t.at(spot{variable(x), variable(y), turned})
}

func (t *theorem) spot(text string, l letters) spot { return parse(t.algebra, text, l, (*parser).spot) }

func (t *theorem) on(p rectangle) []form {
	return []form{p.x, p.y, t.board.width.sub(p.x).sub(p.width), t.board.height.sub(p.y).sub(p.height)}
}

func (t *theorem) live(p rectangle) []clause {
	if t.first == nil {
		return all(t.on(p))
	}
	return slices.Concat(all(t.on(p)), not(meets(p, *t.first)))
}

// exchanged is a move to which a case applies, and the case's reply.
type exchanged struct {
	move, reply rectangle
	conditions  []form
	applies     []clause
}

func (t *theorem) apply(c schema.Case, x, y unknown) exchanged {
	l := maps.Clone(t.parameters)
	l["x"], l["y"] = variable(x), variable(y)
	e := exchanged{move: t.anywhere(x, y, c.Turned), reply: t.at(t.spot(c.Reply, l)), conditions: t.atoms(c.If, l)}
	e.applies = slices.Concat(t.live(e.move), all(e.conditions))
	return e
}

func (t *theorem) outcome(proof *schema.FamilyProof) {
	if len(proof.Witness)+len(proof.Marks) > 0 {
		fail(schema.ClassMalformed, "a proof of an outcome has no witness and no marks")
	}
	atMost(len(proof.Replies), maxList, "the cases of a family")
	if proof.First != "" {
		at := t.spot(proof.First, t.parameters)
		if t.stated.Family.Centerish && !t.isCenterish(at) {
			fail(schema.ClassConclusion, "the first move %s is not written as the centerish one", proof.First)
		}
		first := t.at(at)
		t.first = &first
		t.refute("first", not(t.on(*t.first)))
	}
	var as, bs []exchanged
	for _, c := range proof.Replies {
		as, bs = append(as, t.apply(c, "x", "y")), append(bs, t.apply(c, "X", "Y"))
	}
	for _, way := range t.ways() {
		uncovered := t.live(t.anywhere("x", "y", way == "turned"))
		for i, c := range proof.Replies {
			if c.Turned == (way == "turned") {
				uncovered = append(uncovered, not(as[i].conditions)...)
			}
		}
		t.refute("cover "+way, uncovered)
	}
	for i, a := range as {
		t.refute(fmt.Sprint("on ", i+1), a.applies, not(t.on(a.reply)))
		if t.first != nil {
			t.refute(fmt.Sprint("free ", i+1), a.applies, all(meets(a.reply, *t.first)))
		}
		t.refute(fmt.Sprint("apart ", i+1), a.applies, all(meets(a.reply, a.move)))
		for j, b := range bs {
			stillFree := slices.Concat(a.applies, b.applies, not(meets(b.move, a.move)), not(meets(b.move, a.reply)))
			t.refute(fmt.Sprint("keeps move ", i+1, j+1), stillFree, all(meets(b.reply, a.move)))
			t.refute(fmt.Sprint("keeps reply ", i+1, j+1), stillFree, all(meets(b.reply, a.reply)))
		}
	}
}

func (t *theorem) isCenterish(s spot) bool {
	x, y := t.centre(t.piece.width, t.board.width), t.centre(t.piece.height, t.board.height)
	return !s.turned && len(s.x.sub(x)) == 0 && len(s.y.sub(y)) == 0
}

func (t *theorem) packing(proof *schema.FamilyProof, k int, clumsy bool) {
	if len(proof.Replies) > 0 {
		fail(schema.ClassMalformed, "a proof of a packing or clumsy number has no replies")
	}
	if len(proof.Witness) != k || len(proof.Marks) != k {
		fail(schema.ClassObligation, "the witness and the marks must each have %d spots", k)
	}
	atMost(k, maxList, "the k of a family")
	var witness, marks []rectangle
	for i := range k {
		witness = append(witness, t.at(t.spot(proof.Witness[i], t.parameters)))
		t.refute(fmt.Sprint("witness ", i+1), not(t.on(witness[i])))
		for j := range i {
			t.refute(fmt.Sprint("disjoint ", j+1, i+1), all(meets(witness[j], witness[i])))
		}
		switch mark := t.spot(proof.Marks[i], t.parameters); {
		case clumsy:
			marks = append(marks, t.at(mark))
			t.refute(fmt.Sprint("mark ", i+1), not(t.on(marks[i])))
		case mark.turned:
			fail(schema.ClassMalformed, "a mark for p is a cell, which is never turned")
		default:
			marks = append(marks, rectangle{mark.x, mark.y, constant(1), constant(1)})
		}
	}
	for _, way := range t.ways() {
		a := t.anywhere("x", "y", way == "turned")
		if !clumsy {
			t.refute("pinned "+way, all(t.on(a)), avoids(a, marks))
			continue
		}
		t.refute("maximal "+way, all(t.on(a)), avoids(a, witness))
		for j := range k {
			for i := range j {
				t.refute(fmt.Sprint("alone ", way, " ", i+1, j+1), all(t.on(a)), all(meets(a, marks[i])), all(meets(a, marks[j])))
			}
		}
	}
}

func avoids(a rectangle, others []rectangle) []clause {
	return mapped(others, func(other rectangle) clause { return mapped(meets(a, other), form.negation) })
}
