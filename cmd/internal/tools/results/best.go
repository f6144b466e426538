package main

import (
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// compared is how many sides two claims are compared on: more than the periods and the exceptions of any that is stored.
const compared = 256

// best returns a claim about n x n with each end that another states better for all the sides of its row.
// It raises a mistake if another then still says more of some large square.
func best(stated schema.Claim, others []schema.Claim) schema.Claim {
	c := mistake.Must(family.ParseClaim(stated))
	g := mistake.Must(c.Member(expr.Values{"n": 1})).Claim.Game
	var known family.Facts
	for _, other := range others {
		if !family.SameRules(other, g, c.Quantity) {
			continue
		}
		if known.Add(other); other.Family.Board == stated.Family.Board && other.Family.Rows != nil {
			c = improved(c, mistake.Must(family.ParseClaim(other)))
		}
	}
	_, from := largeRows(c.Family)
	for _, n := range seq.Count(max(from, compared), 12) {
		if m := mistake.Must(c.Member(side(n))); !question.ValueOf(m.Claim).Implies(known.Value(m.Claim.Game, c.Quantity)) {
			mistake.Fail("a built-in theorem says more than that %s; find that formula anew", verify.Statement(m.Claim))
		}
	}
	return c.Claim
}

func side(n int) expr.Values { return expr.Values{"n": n} }

// rowAt returns the index of the row of a claim at a side, or -1 if that is no member.
func rowAt(c *family.Claim, n int) int {
	if !family.Hold(c.Where, side(n)) {
		return -1
	}
	return slices.IndexFunc(c.Rows, func(r family.Row) bool { return family.Hold(r.If, side(n)) })
}

// improved takes the better ends of another claim. If it takes one, it starts where both hold.
func improved(c, other *family.Claim) *family.Claim {
	_, own := largeRows(c.Family)
	_, from := largeRows(other.Family)
	stated, f := c.Claim, *c.Family
	stated.Family, f.Rows = &f, slices.Clone(f.Rows)
	for i := range f.Rows {
		sides := seq.Filter(seq.Count(max(own, from), compared), func(n int) bool { return rowAt(c, n) == i })
		theirs := slices.Compact(seq.Map(sides, func(n int) int { return rowAt(other, n) }))
		if len(theirs) != 1 || theirs[0] < 0 {
			continue
		}
		ours, row := c.Rows[i], other.Rows[theirs[0]]
		if beats(row.AtLeast, ours.AtLeast, sides) {
			f.Rows[i].AtLeast = other.Family.Rows[theirs[0]].AtLeast
		}
		if beats(ours.AtMost, row.AtMost, sides) {
			f.Rows[i].AtMost = other.Family.Rows[theirs[0]].AtMost
		}
	}
	if !slices.EqualFunc(f.Rows, c.Family.Rows, func(a, b schema.Row) bool { return a.AtLeast == b.AtLeast && a.AtMost == b.AtMost }) {
		f.Where = slices.Concat(f.Where, other.Family.Where)
	}
	return mistake.Must(family.ParseClaim(stated))
}

// beats reports whether a formula is never below another at some sides, and is above it at one.
func beats(a, b *expr.Expr, sides []int) bool {
	if a == nil || b == nil {
		return false
	}
	leads := seq.Map(sides, func(n int) int { return mistake.Must(a.Eval(side(n))) - mistake.Must(b.Eval(side(n))) })
	return slices.Min(leads) >= 0 && slices.Max(leads) > 0
}
