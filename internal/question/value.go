package question

import (
	"fmt"

	"github.com/cramcert/cramcert/schema"
)

// Value is what is known or expected of a quantity: a winner, bounds on a
// number, or a count. The zero Value says nothing.
type Value struct {
	Winner schema.Winner
	schema.Range
	Count string // in digits, without a leading zero
}

// Number returns the value that is exactly n.
func Number(n int) Value { return Between(&n, &n) }

// Between returns bounds, of which either may be nil.
func Between(atLeast, atMost *int) Value {
	return Value{Range: schema.Range{AtLeast: atLeast, AtMost: atMost}}
}

// OutcomeOf returns the outcome, in normal play, of a game with some nimber.
func OutcomeOf(nimber int) Value {
	if nimber == 0 {
		return Value{Winner: schema.P}
	}
	return Value{Winner: schema.N}
}

// ValueOf returns the value that a claim states.
func ValueOf(c schema.Claim) Value {
	switch c.Quantity {
	case schema.Outcome:
		return Value{Winner: c.Winner}
	case schema.Nimber:
		return Number(c.Nimber)
	case schema.Count:
		return Value{Count: c.Count}
	}
	return Value{Range: c.Range}
}

// Of returns the claim that a quantity of a game has this value. A nimber must be exact.
func (v Value) Of(g schema.Game, q schema.Quantity) schema.Claim {
	if q == schema.Nimber {
		return schema.Claim{Game: g, Quantity: q, Nimber: *v.AtLeast}
	}
	return schema.Claim{Game: g, Quantity: q, Winner: v.Winner, Range: v.Range, Count: v.Count}
}

// IsZero reports whether the value says nothing.
func (v Value) IsZero() bool { return v == Value{} }

// Exact reports whether the value is a winner or one number.
func (v Value) Exact() bool {
	return v.Winner != "" || v.Count != "" || v.AtLeast != nil && v.AtMost != nil && *v.AtLeast == *v.AtMost
}

// Contradicts reports whether two values cannot both hold.
func (v Value) Contradicts(w Value) bool {
	above := func(a, b Value) bool { return a.AtLeast != nil && b.AtMost != nil && *a.AtLeast > *b.AtMost }
	return v.Winner != "" && w.Winner != "" && v.Winner != w.Winner || v.Count != "" && w.Count != "" && v.Count != w.Count ||
		above(v, w) || above(w, v)
}

// Implies reports whether w holds wherever v does. A value that cannot hold implies nothing.
func (v Value) Implies(w Value) bool {
	return !v.Contradicts(v) && (w.Winner == "" || v.Winner == w.Winner) && (w.Count == "" || v.Count == w.Count) &&
		(w.AtLeast == nil || v.AtLeast != nil && *v.AtLeast >= *w.AtLeast) &&
		(w.AtMost == nil || v.AtMost != nil && *v.AtMost <= *w.AtMost)
}

// Gives reports whether knowing v settles a claim that expects want. A claim
// that expects nothing asks for the exact value.
func (v Value) Gives(want Value) bool { return v.Implies(want) && (v.Exact() || !want.IsZero()) }

// And returns v with the better of each end of v and w.
func (v Value) And(w Value) Value {
	if w.AtLeast != nil && (v.AtLeast == nil || *w.AtLeast > *v.AtLeast) {
		v.AtLeast = w.AtLeast
	}
	if w.AtMost != nil && (v.AtMost == nil || *w.AtMost < *v.AtMost) {
		v.AtMost = w.AtMost
	}
	return v
}

// String writes the value as a list may: P, 7, 5..7, >=5, <=7 or ?.
func (v Value) String() string {
	switch {
	case v.IsZero():
		return "?"
	case v.Winner != "":
		return string(v.Winner)
	case v.Count != "":
		return v.Count
	case v.Exact():
		return fmt.Sprint(*v.AtLeast)
	case v.AtMost == nil:
		return fmt.Sprint(">=", *v.AtLeast)
	case v.AtLeast == nil:
		return fmt.Sprint("<=", *v.AtMost)
	}
	return fmt.Sprint(*v.AtLeast, "..", *v.AtMost)
}
