package patterns

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/families/theorem"
	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// discovered returns the claim with the values that were found, in few and short rows.
// The value of most findings goes last, where it needs no condition.
func (d *divider) discovered() *family.Claim {
	groups := seq.Group(d.found, func(f finding) string { return f.value.String() })
	slices.SortStableFunc(groups, func(a, b []finding) int { return cmp.Compare(len(a), len(b)) })

	stated := groups[0][0].value.Of(d.claim.Game, d.claim.Quantity)
	stated.Family = new(*d.claim.Family)
	if len(groups) > 1 {
		stated = schema.Claim{Game: stated.Game, Family: stated.Family, Quantity: stated.Quantity}
		for i, group := range groups {
			cubes := [][]expr.Form{nil}
			if i+1 < len(groups) { // each row is true by itself, whatever stands before it
				cubes = d.cubes(group, slices.Concat(slices.Concat(groups[:i], groups[i+1:])...))
			}
			for _, cube := range cubes {
				stated.Family.Rows = append(stated.Family.Rows, schema.Row{If: conditions(cube, stated.Family.For), Then: group[0].value.String()})
			}
		}
	}
	return mistake.Must(family.ParseClaim(stated))
}

// cubes returns lists of atoms, such that each board of a group meets all of some
// list, and no board of the others does.
func (d *divider) cubes(group, others []finding) (cubes [][]expr.Form) {
	covered := func(f finding, cubes [][]expr.Form) bool {
		outside := seq.Map(cubes, func(cube []expr.Form) arith.Clause { return arith.NotAll(cube...) })
		return !d.solvable(append(arith.All(f.path...), outside...))
	}
	// Wide findings first: those are the last on their paths to have been split off.
	for _, f := range slices.Backward(group) {
		if !covered(f, cubes) {
			cubes = append(cubes, theorem.Minimal(f.path[len(d.claim.Where):], func(cube []expr.Form) bool {
				return !slices.ContainsFunc(others, func(other finding) bool { return d.possible(other.path, cube) })
			}))
		}
	}
	cubes = theorem.Minimal(cubes, func(fewer [][]expr.Form) bool {
		return !slices.ContainsFunc(group, func(f finding) bool { return !covered(f, fewer) })
	})
	slices.Reverse(cubes)
	return cubes
}

// conditions words some atoms. Each is solved for the last parameter in it, and two
// that leave one value make an equation.
func conditions(atoms []expr.Form, parameters []string) (texts []string) {
	for i, atom := range atoms {
		opposite := slices.IndexFunc(atoms, func(other expr.Form) bool { return other.Key() == atom.Times(-1).Key() })
		if 0 <= opposite && opposite < i {
			continue
		}
		subject := slices.MaxFunc(atom.Terms, func(a, b expr.Term) int {
			return cmp.Compare(slices.Index(parameters, a.Unknown.Key), slices.Index(parameters, b.Unknown.Key))
		})
		left, relation := expr.Form{Terms: []expr.Term{subject}}, ">="
		right := left.Minus(atom)
		if subject.Times < 0 {
			left, relation, right = left.Times(-1), "<=", right.Times(-1)
		}
		if opposite >= 0 {
			relation = "="
		}
		texts = append(texts, fmt.Sprint(left, " ", relation, " ", right))
	}
	return texts
}
