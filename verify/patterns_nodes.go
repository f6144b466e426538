package verify

// This file checks the rows of a family's value, and the nodes that divide its
// boards. Parameters that meet the conditions follow one path of nodes, which
// cannot end at never; so they reach a leaf, and meet the atoms of its path.

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/schema"
)

// eachLeaf checks the nodes. While it visits a leaf, the leaf's path stands for
// the conditions, and each of the leaf's obligations must be met.
func (t *theorem) eachLeaf(n *schema.Node, visit func(leaf *schema.Node)) {
	t.begin(n.Line)
	switch {
	case n.If != "":
		atoms := t.atoms([]string{n.If}, t.parameters)
		if len(atoms) != 1 {
			fail(schema.ClassMalformed, "in a node, %q must stand for one atom", n.If)
		}
		path := t.where
		t.where = append(slices.Clip(path), atoms[0])
		t.eachLeaf(n.Then, visit)
		t.where = append(slices.Clip(path), atoms[0].negation())
		t.eachLeaf(n.Else, visit)
		t.where = path
	case n.Never != nil:
		t.meet([]schema.Obligation{{Name: "never", Tree: *n.Never}}, func() { t.refute("never") })
	default:
		t.meet(n.Obligations, func() { visit(n) })
	}
}

// row checks that no row before the given one applies on the path, and returns the atoms of its own if.
func (t *theorem) row(number int) []form {
	if number < 1 || number > len(t.rows) {
		fail(schema.ClassMalformed, "the claim has no row %d", number)
	}
	for j, atoms := range t.rows[:number-1] {
		t.refute(fmt.Sprint("not row ", j+1), all(atoms))
	}
	t.reached[number] = true
	return t.rows[number-1]
}

// unsettled leaves out each atom that has no unknown and holds.
func unsettled(atoms []form) []form {
	return slices.DeleteFunc(slices.Clone(atoms), func(atom form) bool { return atom.value() != nil && atom.value().Sign() >= 0 })
}

// valueOfRow returns a family's claim with the outcome or nimber of one of its rows, counting from 1.
func valueOfRow(c schema.Claim, number int) schema.Claim {
	if c.Family.Rows == nil {
		return c
	}
	then := c.Family.Rows[number-1].Then
	if c.Quantity == schema.Outcome {
		c.Winner = schema.Winner(then)
		return c
	}
	c.Nimber, _ = strconv.Atoi(then) // it was read as a number
	return c
}

// rowAt returns the number of the first row whose conditions hold at some values.
func (a algebra) rowAt(f *schema.Family, values letters) int {
	fails := func(atom form) bool { return atom.value().Sign() < 0 }
	for i, row := range f.Rows {
		if !slices.ContainsFunc(a.atoms(row.If, values), fails) {
			return i + 1
		}
	}
	return 1 // of a plain value
}
