package audit

// This file has one inference: a recurrence gives the count on each of its strips.

import (
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// The limits on working out one term.
const (
	mostBlocks = 1_000_000
	mostWork   = 1 << 30 // products of two words
)

// ErrFar says that a term lies beyond those limits.
var ErrFar = errors.New("a recurrence gives it, but the term is too far out to be worked out")

// Blocks returns the n for which the strip of a recurrence's game is a game whose count is asked.
// The whole questions are compared, so a count of anything else has no n.
func Blocks(block, asked schema.Game) (n int, ok bool) {
	length, breadth := question.Sides(&block.Board, block.Counted.Repeat)
	board, ends := asked.Board, question.EndsLength(block.Counted)
	long := board.Width + board.Height - breadth
	switch {
	case ends == 0 && board.Rows != nil && !strings.Contains(strings.Join(board.Rows, ""), "x"):
		member := question.Strip(block, 0)
		member.Board = board
		return 0, question.Ask(member, schema.Count) == question.Ask(asked, schema.Count)
	case board.Rows == nil && question.IsDrawn(block), board.Width != breadth && board.Height != breadth, long < ends || (long-ends)%length != 0:
		return 0, false
	}
	n = (long - ends) / length
	return n, question.Ask(question.Strip(block, n), schema.Count) == question.Ask(asked, schema.Count)
}

// Walk goes through the terms of a recurrence.
type Walk struct {
	start, coefficients []*big.Int
	last                []*big.Int // the terms that the next one needs, the nearest first
	product             big.Int
	n, work             int // the index of the next, and the products so far
}

// NewWalk stands before a(0).
func NewWalk(s schema.Sequence) *Walk {
	numbers := func(texts []string) (all []*big.Int) {
		for _, digits := range texts {
			n, _ := new(big.Int).SetString(digits, 10) // a certificate has only digits there
			all = append(all, n)
		}
		return all
	}
	return &Walk{start: numbers(s.Start), coefficients: numbers(s.Coefficients)}
}

// Next returns the next term, which the caller must not change.
func (w *Walk) Next() *big.Int {
	term := new(big.Int)
	if w.n < len(w.start) {
		term = w.start[w.n]
	}
	for i := 0; w.n >= len(w.start) && i < len(w.coefficients); i++ {
		term.Add(term, w.product.Mul(w.coefficients[i], w.last[i]))
		w.work += 32 + len(w.coefficients[i].Bits())*len(w.last[i].Bits())
	}
	w.n++
	w.last = slices.Insert(w.last, 0, term)[:min(w.n, len(w.coefficients)+1)]
	return term
}

// term returns a(n), or nil beyond the limits. Terms cost least in rising order.
func (w *Walk) term(n int) *big.Int {
	if n < w.n-len(w.last) {
		w.n, w.work, w.last = 0, 0, nil
	}
	for w.n <= n {
		if n > mostBlocks || w.work > mostWork {
			return nil
		}
		w.Next()
	}
	return w.last[w.n-1-n]
}

// Strips holds recurrences. Its zero value holds none.
type Strips struct {
	Claims []schema.Claim
	walks  []*Walk
}

// Add records a claim, if it is a recurrence.
func (s *Strips) Add(c schema.Claim) {
	if c.Quantity == schema.Recurrence {
		s.Claims, s.walks = append(s.Claims, c), append(s.walks, NewWalk(c.Sequence))
	}
}

// Find returns the place of the first recurrence that gives a quantity of a game, or -1, and the index of the term.
func (s *Strips) Find(g schema.Game, q schema.Quantity) (place, n int) {
	for i := 0; q == schema.Count && i < len(s.Claims); i++ {
		if n, ok := Blocks(s.Claims[i].Game, g); ok {
			return i, n
		}
	}
	return -1, 0
}

// Value returns the count that a recurrence gives, if one does, or ErrFar.
func (s *Strips) Value(g schema.Game, q schema.Quantity) (question.Value, error) {
	place, n := s.Find(g, q)
	if place < 0 {
		return question.Value{}, nil
	}
	if term := s.walks[place].term(n); term != nil {
		return question.Value{Count: term.String()}, nil
	}
	return question.Value{}, ErrFar
}
