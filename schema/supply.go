package schema

// This file holds the supply of a game with the bounds that serve it, and reads it.

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Stock says how often a piece is used. The zero Stock allows any number of copies.
type Stock struct {
	Use    Use
	Copies int
}

// Use says how a stock limits a piece.
type Use string

// The uses.
const (
	AnyNumber Use = ""
	AtMost    Use = "at most"
	Exactly   Use = "exactly"
)

// Limited reports whether the piece can run out.
func (s Stock) Limited() bool { return s.Use != AnyNumber }

// String writes a stock as a certificate does: "any", "2" or "exactly 2".
func (s Stock) String() string {
	if !s.Limited() {
		return "any"
	}
	return strings.TrimPrefix(string(s.Use)+" "+strconv.Itoa(s.Copies), string(AtMost)+" ")
}

// Words writes a stock as a statement does: "any number", "at most 2" or "exactly 2".
func (s Stock) Words() string {
	if !s.Limited() {
		return "any number"
	}
	return string(s.Use) + " " + strconv.Itoa(s.Copies)
}

// CommonStock returns the stock of the first piece, and whether every piece has it.
func (g Game) CommonStock() (Stock, bool) {
	if len(g.Supply) == 0 {
		return Stock{}, true
	}
	return g.Supply[0], !slices.ContainsFunc(g.Supply, func(s Stock) bool { return s != g.Supply[0] })
}

// Stocks bounds p or cp by adding up the supply.
type Stocks struct{}

// Search bounds cp under a supply by trying every way to block the board.
type Search struct{ Splits int }

func (*Stocks) boundProof()  {}
func (*Search) boundProof()  {}
func (*Recount) boundProof() {}

// supply returns nil for a missing node.
func (n node) supply(c Claim) (supply []Stock) {
	pieces := len(c.AllPieces())
	switch {
	case !n.present():
		return nil
	case n.Kind == yaml.SequenceNode:
		supply = list(n, node.stock)
	default:
		supply = slices.Repeat([]Stock{n.stock()}, pieces)
	}
	if len(supply) != pieces || !slices.ContainsFunc(supply, Stock.Limited) {
		fail(ClassMalformed, n.Line, "a supply has a stock for each piece, and limits one at least")
	}
	if (c.Quantity == Outcome || c.Quantity == Nimber) && slices.ContainsFunc(supply, func(s Stock) bool { return s.Use == Exactly }) {
		fail(ClassMalformed, n.Line, "exactly has no meaning in a game")
	}
	return supply
}

func (n node) stock() Stock {
	if copies, exact := strings.CutPrefix(n.text(), "exactly "); exact {
		return Stock{Exactly, number(copies, n.Line)}
	}
	if n.Value == "any" {
		return Stock{}
	}
	return Stock{AtMost, n.number()}
}
