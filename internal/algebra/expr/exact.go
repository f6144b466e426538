package expr

// This file reads the expressions of published formulas, whose division is exact.

import (
	"fmt"
	"math/big"

	"github.com/cramcert/cramcert/internal/mistake"
)

// maxExact is the most bytes in one.
const maxExact = 1 << 17

// Algebra builds a value from those of its parts. It raises its mistakes.
type Algebra[T any] interface {
	Number(*big.Int) T
	Letter(string) T
	Term(index T) T // a(index)
	Floor(T) T
	Apply(sign string, left, right T) T // one of + - * / % ^ min max
}

// Exactly reads an expression, and works it out in an algebra. A mistake quotes the text from where it is, or the part that has it.
func Exactly[T any](text string, in Algebra[T]) (T, error) {
	return mistake.Try(func() T {
		if len(text) > maxExact {
			mistake.Fail("it is longer than %d characters", maxExact)
		}
		p := &parser{text: text, tokens: scan(text, false), exact: true}
		root := p.sum()
		if p.peek(0).kind != tokenEnd {
			p.missing("the end")
		}
		return workOutIn(root, in)
	})
}

// exactPrimary reads what differs from an integer expression, or returns nil. Digits, and the text of a term, stand in the letter.
func (p *parser) exactPrimary() *node {
	floor := func(n *node) *node { return binary(opRounded, n, &node{op: opNumber, number: 1}) }
	switch t := p.peek(0); {
	case t.kind == tokenNumber:
		return &node{op: opNumber, letter: p.take().text}
	case t.kind == tokenLetter && t.text == "a" && p.peek(1).text == "(":
		p.take()
		index := enclosed(p, "(", (*parser).sum, ")")
		return &node{op: opLetter, left: index, letter: p.text[t.start:p.tokens[p.at-1].end]}
	case p.accept("floor"):
		return floor(enclosed(p, "(", (*parser).sum, ")"))
	case p.accept("ceil"):
		return negative(floor(negative(enclosed(p, "(", (*parser).sum, ")"))))
	case p.sees("⌊"):
		return floor(enclosed(p, "⌊", (*parser).sum, "⌋"))
	case p.sees("⌈"):
		return negative(floor(negative(enclosed(p, "⌈", (*parser).sum, "⌉"))))
	}
	return nil
}

func workOutIn[T any](n *node, in Algebra[T]) T {
	switch {
	case n.op == opNumber:
		if digits, typed := new(big.Int).SetString(n.letter, 10); typed {
			return in.Number(digits)
		}
		return in.Number(big.NewInt(int64(n.number)))
	case n.op == opLetter && n.left != nil:
		defer mistake.Reword(func(err error) error { return fmt.Errorf("at %q: %w", n.letter, err) })
		return in.Term(workOutIn(n.left, in))
	case n.op == opLetter:
		return in.Letter(n.letter)
	case n.op == opRounded:
		return in.Floor(in.Apply("/", workOutIn(n.left, in), workOutIn(n.right, in)))
	}
	return in.Apply(signOf[n.op], workOutIn(n.left, in), workOutIn(n.right, in))
}
