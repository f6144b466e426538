package verify

// This file checks that a tree refutes an obligation. If some integers satisfied
// all its clauses, they would satisfy all the facts along one path of the tree,
// whose sum would add forms that are at least 0 to a total below 0.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// obligation holds atoms as their texts.
type obligation struct {
	algebra
	name    string
	clauses [][]string
	facts   map[string]bool
}

// refute checks the tree of the obligation that has these clauses, and those of where.
func (t *theorem) refute(name string, clauses ...[]clause) {
	tree, found := t.trees[name]
	if !found {
		fail(schema.ClassObligation, "the obligation %q is missing", name)
	}
	delete(t.trees, name)
	o := obligation{algebra: t.algebra, name: name, facts: map[string]bool{}}
	for _, c := range append(all(t.where), slices.Concat(clauses...)...) {
		atoms := mapped(c, t.text)
		slices.Sort(atoms)
		atoms = slices.Compact(atoms)
		if len(atoms) == 1 {
			o.facts[atoms[0]] = true
		}
		o.clauses = append(o.clauses, atoms)
	}
	line := t.line
	o.check(tree)
	t.line = line
}

func (o *obligation) check(tree schema.Tree) {
	o.line = tree.Line
	if tree.IsSum {
		o.checkSum(tree.Sum)
	} else {
		o.checkCases(tree.Cases)
	}
}

func (o *obligation) atom(text string) form {
	atoms := parse(o.algebra, text, nil, (*parser).condition)
	if len(atoms) != 1 {
		fail(schema.ClassMalformed, "in a tree, %q must stand for one atom", text)
	}
	return atoms[0]
}

func (o *obligation) checkSum(terms []schema.Term) {
	sum := form{}
	for _, term := range terms {
		atom := o.atom(term.Atom)
		if text := o.text(atom); !o.facts[text] && !o.quotientFacts[text] {
			fail(schema.ClassObligation, "in the obligation %q, %s is not a fact here", o.name, term.Atom)
		}
		o.spend(32 * len(sum))
		sum = sum.plus(big.NewInt(int64(term.Times)), atom)
	}
	if value := sum.value(); value == nil || value.Sign() >= 0 {
		fail(schema.ClassObligation, "in the obligation %q, a sum is %.200s, not a number below 0", o.name, sum)
	}
}

func (o *obligation) checkCases(branches []schema.Branch) {
	var atoms, negations []string
	present := map[string]bool{}
	for _, branch := range branches {
		atom := o.atom(branch.Atom)
		atoms, negations = append(atoms, o.text(atom)), append(negations, o.text(atom.negation()))
		present[o.text(atom)] = true
	}
	lacks := func(atom string) bool { o.spend(8 + len(atom)/8); return !present[atom] }
	coversClause := slices.ContainsFunc(o.clauses, func(c []string) bool { return !slices.ContainsFunc(c, lacks) })
	if !coversClause && !slices.ContainsFunc(negations, func(atom string) bool { return present[atom] }) {
		fail(schema.ClassObligation, "in the obligation %q, the cases hold neither a whole clause nor an atom and its negation", o.name)
	}
	for i, branch := range branches {
		known := o.facts[atoms[i]]
		o.facts[atoms[i]] = true
		o.check(branch.Tree)
		o.facts[atoms[i]] = known
	}
}
