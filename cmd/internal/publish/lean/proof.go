package lean

// This file writes the term that proves a claim, by the soundness theorem of its rule.

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/schema"
)

// proof returns a term, or tactics after "by" and a line end. For a family it also
// returns values of the parameters that meet the conditions.
func (d *draft) proof(name string, c *schema.Certificate, f *parsed) (text string, example map[string]int, err error) {
	switch p := c.Proof.(type) {
	case *schema.Strategy:
		text = d.checked(name, "Strategy", goal(c.Claim), byStrategy(d.ctx, c.Claim.Game, p))
	case *schema.WholeBoard:
		text = d.checked(name, "WholeBoard", goal(c.Claim), wholeBoard(d.ctx, c.Claim, (*schema.Strategy)(p)))
	case *schema.ReplyMap:
		text = d.checked(name, "ReplyMap", goal(c.Claim), replyMap(c.Claim.Game, p))
	case *schema.Parity:
		text, err = d.parity(name, c.Claim, p)
	case *schema.Bounds:
		text, err = ends(c.Claim, func(e end) (string, error) {
			if e.isBound() {
				return d.bound(name, c.Claim.Game, e, p.Bound)
			}
			return d.checked(name, "Witness", e.String(), witness(c.Claim.Game, p.Witness)), nil
		})
	case *schema.Recount:
		text = d.recount(name, c.Claim, p)
	case *schema.Instance:
		text, err = d.instance(name, c.Claim, p)
	case *schema.FamilyProof:
		text, err = f.family(p)
		example = p.Example
	case *schema.Patterns:
		text, err = d.patterns(name, f, p)
		example = p.Example
	case *schema.Stretch:
		text, err = d.stretch(name, f, p)
		example = p.Example
	case *schema.Grid:
		text, err = f.grid(p)
		example = p.Example
	case *schema.Symmetry:
		text, example = f.symmetry(p), p.Example
	case *schema.Transfer:
		err = &UncoveredError{"transfer"}
	}
	return text, example, err
}

// checked proves a value by running the check of a rule on some data.
func (d *draft) checked(name, rule, value string, data packed) string {
	return fmt.Sprintf("%s.sound %s %s (by native_decide)", rule, value, d.include(name, strings.Trim(strings.Fields(value)[0], "(."), data))
}

// goal is the Value of an outcome or a nimber.
func goal(c schema.Claim) string {
	if c.Quantity == schema.Outcome {
		return "." + string(c.Winner)
	}
	return fmt.Sprintf("(.nimber %d)", c.Nimber)
}

// An end is one inequality on p or cp.
type end struct {
	clumsy, upper bool
	number        int
}

// isBound reports whether it takes a bound proof, and not a witness.
func (e end) isBound() bool { return e.upper != e.clumsy }

// String is the end as a Value.
func (e end) String() string {
	return fmt.Sprintf("(.%s%s %d)", [...]string{"p", "cp"}[bit(e.clumsy)], [...]string{"AtLeast", "AtMost"}[bit(e.upper)], e.number)
}

func (e end) claim(g schema.Game) schema.Claim {
	if e.clumsy {
		return question.Number(e.number).Of(g, schema.Clumsy)
	}
	return question.Number(e.number).Of(g, schema.Packing)
}

// ends proves bounds, one end at a time.
func ends(c schema.Claim, prove func(end) (string, error)) (string, error) {
	var proofs []string
	for i, number := range []*int{c.Range.AtLeast, c.Range.AtMost} {
		if number == nil {
			continue
		}
		proof, err := prove(end{c.Quantity == schema.Clumsy, i == 1, *number})
		if err != nil {
			return "", err
		}
		proofs = append(proofs, proof)
	}
	switch {
	case len(proofs) == 1:
		return proofs[0], nil
	case *c.Range.AtLeast == *c.Range.AtMost:
		return both("Nat.le_antisymm ?_ ?_", proofs[1], proofs[0]), nil
	}
	return both("And.intro ?_ ?_", proofs[0], proofs[1]), nil
}

// both fills the two holes of a term. It takes tactics, since Lean 4.33 loses one of two
// uses of native_decide that stand in a single term.
func both(holes, first, second string) string {
	indent := strings.NewReplacer("\n", "\n  ").Replace // a term's later lines must lie to the right of its tactic
	return fmt.Sprintf("by\n  refine %s\n  · exact %s\n  · exact %s", holes, indent(first), indent(second))
}

func (d *draft) bound(name string, g schema.Game, e end, proof schema.BoundProof) (string, error) {
	data, err := bound(d.ctx, g, e, proof)
	return d.checked(name, "Bounds", e.String(), data), err
}

func (d *draft) parity(name string, c schema.Claim, p *schema.Parity) (string, error) {
	most, mostErr := d.bound(name, c.Game, end{upper: true, number: p.Moves}, p.Packing)
	least, leastErr := d.bound(name, c.Game, end{clumsy: true, number: p.Moves}, p.Clumsy)
	return both(fmt.Sprintf("Parity.sound %s %d ?_ ?_ (by decide)", goal(c), p.Moves), most, least), cmp.Or(mostErr, leastErr)
}

func witness(g schema.Game, packing []schema.Area) packed {
	b := strategy.NewBoard(grid.NewLayout(g))
	data := listed(b.Layout)
	data.numbers(len(packing))
	for _, move := range packing {
		data.numbers(int(b.Number(move)))
	}
	return data
}

// replyMap has 0 wherever Lean does not look.
func replyMap(g schema.Game, p *schema.ReplyMap) packed {
	b := strategy.NewBoard(grid.NewLayout(g))
	data := listed(b.Layout)
	data.numbers(max(0, int(b.Number(p.First))), b.Len())
	for _, reply := range b.Replies(p) {
		data.numbers(max(0, reply))
	}
	return data
}
