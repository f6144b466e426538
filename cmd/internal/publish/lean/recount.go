package lean

// This file states a count, and proves it by the rule recount.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

var counted = map[schema.Kind]string{
	schema.Tilings: ".any .tilings", schema.Maximal: ".any .maximal", schema.All: ".any .all",
	schema.Largest: ".best false", schema.Smallest: ".best true",
}

var stocks = map[schema.Use]string{schema.AtMost: ".atMost", schema.Exactly: ".exactly"}

func stock(s schema.Stock) string {
	if !s.Limited() {
		return ".any"
	}
	return fmt.Sprint(stocks[s.Use], " ", s.Copies)
}

// supplyOf gives each of some pieces its stock.
func supplyOf(c schema.Claim, pieces string) string {
	if s, common := c.CommonStock(); common {
		return pieces + ".map fun piece => (piece, " + stock(s) + ")"
	}
	return pieces + ".zip [" + seq.Join(c.Supply, ", ", stock) + "]"
}

func letSupply(c schema.Claim, pieces string) string {
	return "let supply : Supply := " + supplyOf(c, pieces) + "\n    "
}

// countOf returns the count on a game, and the line that names the supply of some pieces if that needs it.
func countOf(c schema.Claim, game, pieces string) (let, count string) {
	kind, count := strings.Replace(kinds[c.Counted.Of], "game", game, 1), "count"
	if c.Supply != nil || c.Counted.UpTo != "" {
		let, kind = letSupply(c, pieces), fmt.Sprintf("(%s.Sought supply .%s)", game, c.Counted.Of)
	}
	if c.Counted.UpTo != "" {
		count = fmt.Sprintf("countClasses (%s.Joins supply .%s)", game, c.Counted.UpTo)
	}
	if size := c.Counted.Size; size != nil {
		kind = ofSize(kind, *size)
	}
	return let, count + " " + kind
}

// countStatement returns what follows the game in the statement of a count.
func countStatement(c schema.Claim) string {
	let, count := countOf(c, "game", "game.pieces")
	return let + count + " = " + c.Count
}

// optional writes an Option.
func optional[T any](value *T, write func(T) string) string {
	if value == nil {
		return "none"
	}
	return "(some <| " + write(*value) + ")"
}

func ofSize(kind string, size int) string {
	return fmt.Sprintf("(fun packing => %s packing ∧ packing.length = %d)", kind, size)
}

func (d *draft) recount(name string, c schema.Claim, proof *schema.Recount) string {
	size := optional(c.Counted.Size, strconv.Itoa)
	if rest := fmt.Sprintf(".%s %s %t %s (by native_decide)", c.Counted.Of, size, proof.Columns, c.Count); c.Counted.UpTo != "" {
		return fmt.Sprintf("Kept.sound_classes _ .%s %s", c.Counted.UpTo, rest)
	} else if c.Supply != nil {
		return "Kept.sound _ " + rest
	}
	data := d.include(name, "count", recounted(c.Game, proof.Columns))
	return fmt.Sprintf("Recount.sound (%s) %s %s %s (by native_decide)", counted[c.Counted.Of], size, c.Count, data)
}

// recounted returns the data of a Recount.Proof.
func recounted(g schema.Game, columns bool) (data packed) {
	l := grid.NewLayout(g)
	order := l.All()
	cells := backwards(l, order, columns)
	slices.Reverse(order)
	var breaks []int
	for n, i := range order {
		if n+1 == len(order) || cells[i][0] != cells[order[n+1]][0] {
			breaks = append(breaks, n)
		}
	}
	data.listing(l, order)
	listOf(&data, breaks)
	return data
}
