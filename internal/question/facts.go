package question

// This file decides whether a listed claim follows from verified ones. A green
// CI run rests on it, so it knows three inferences and no more:
//
//  1. a nimber gives the outcome;
//  2. board and piece may be turned together (see Question);
//  3. two bounds give a value.

import "github.com/cramcert/cramcert/schema"

// Says returns what a claim states about each question that it bears on. A
// family states nothing here.
func Says(c schema.Claim) map[Question]Value {
	if c.Family != nil {
		return nil
	}
	q := Ask(c.Game, c.Quantity)
	says := map[Question]Value{q: ValueOf(c)}
	if c.Quantity == schema.Nimber {
		says[Question{q.game, schema.Outcome}] = OutcomeOf(c.Nimber)
	}
	return says
}

// Agree reports whether two claims can both hold.
func Agree(a, b schema.Claim) bool {
	other := Says(b)
	for q, v := range Says(a) {
		if v.Contradicts(other[q]) {
			return false
		}
	}
	return true
}

// Facts holds what verified certificates state. Its zero value holds nothing.
type Facts struct{ known map[Question]Value }

// Add records a claim that the verifier has accepted.
func (f *Facts) Add(c schema.Claim) {
	if f.known == nil {
		f.known = map[Question]Value{}
	}
	for q, v := range Says(c) {
		f.known[q] = v.And(f.known[q])
	}
}

// Value returns all that follows about a question.
func (f *Facts) Value(q Question) Value { return f.known[q] }
