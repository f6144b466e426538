// Package polynomial finds and proves the number of packings of k pieces on rectangles of
// every size, by the rule polynomial of docs/format.md.
package polynomial

// This file counts on small boards, and interpolates.

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/count"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/algebra/rational"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// counts has the packings of a game on any rectangle. Its methods raise their mistakes.
type counts struct {
	ctx          context.Context
	budget       work.Budget
	game         schema.Game
	k            int
	orientations [][]grid.Cell
	reach, from  grid.Cell // the d and the threshold of each axis
	symmetric    bool      // a board has the count of its transpose
	known        map[grid.Cell]schema.BoardCount
}

func newCounts(ctx context.Context, g schema.Game, budget work.Budget) *counts {
	c := &counts{ctx: ctx, budget: budget, game: g, k: *g.Counted.Size, orientations: grid.Allowed(g), known: map[grid.Cell]schema.BoardCount{}}
	c.reach = grid.Reach(c.orientations)
	threshold := func(d int, glued bool) int {
		if glued {
			return max(c.k, 2)*d + 1
		}
		return max(c.k*d, 1)
	}
	glue := grid.GluingOf(g.Topology)
	c.from = grid.Cell{X: threshold(c.reach.X, glue.Sides), Y: threshold(c.reach.Y, glue.Ends)}
	c.symmetric = glue.Sides == glue.Ends && slices.ContainsFunc(grid.Keeping(c.orientations), func(s grid.Symmetry) bool { return s&grid.Transpose != 0 })
	return c
}

// lengths returns those at which a side is sampled, the longest first. It raises expr.ErrUnordered if the side has no samples.
func (c *counts) lengths(side expr.Polynomial, from int) []int {
	if side.IsNumber() && side[""] >= 1 && side[""] <= from+c.k {
		return []int{side[""]}
	}
	if !side.Shift(-from).Plain() {
		mistake.Check(expr.ErrUnordered)
	}
	return seq.Map(seq.Count(0, c.k+1), func(i int) int { return from + c.k - i })
}

// boards returns the samples of a rectangle.
func (c *counts) boards(width, height expr.Polynomial) (columns, rows []int) {
	return c.lengths(width, c.from.X), c.lengths(height, c.from.Y)
}

// on returns the count on a rectangle, in the unknowns of its sides.
func (c *counts) on(width, height expr.Polynomial) rational.Polynomial {
	columns, rows := c.boards(width, height)
	if c.effort(columns, rows) > limit.Recount {
		mistake.Fail("the formula needs the packings of %d pieces on boards up to %dx%d, which take too long to count", c.k, columns[0], rows[0])
	}
	return rational.Interpolate(rational.Of(width), columns, func(x int) rational.Polynomial {
		return rational.Interpolate(rational.Of(height), rows, func(y int) rational.Polynomial { return c.recount(x, y) })
	})
}

func (c *counts) recount(width, height int) rational.Polynomial {
	if c.symmetric && width > height {
		width, height = height, width
	}
	size, g := grid.Cell{X: width, Y: height}, c.game
	if _, known := c.known[size]; !known {
		if g.Board = (schema.Shape{Width: width, Height: height}); !grid.Listable(g) {
			mistake.Fail("the formula needs the board %dx%d, which has too many placements to list", width, height)
		}
		budget := c.budget
		budget.Progress = func(status string) { c.budget.Report(fmt.Sprintf("board %dx%d: %s", width, height, status)) }
		proved := mistake.Must(count.Prove(c.ctx, g, budget))
		recount, _ := proved.Proof.(*schema.Recount)
		c.known[size] = schema.BoardCount{Board: g.Board, Count: proved.Claim.Count, Recount: *recount}
	}
	number, _ := new(big.Rat).SetString(c.known[size].Count)
	return rational.Fraction(number)
}

// recounts lists those that were made.
func (c *counts) recounts() []schema.BoardCount {
	return slices.SortedFunc(maps.Values(c.known), func(a, b schema.BoardCount) int {
		return cmp.Or(a.Board.Width-b.Board.Width, a.Board.Height-b.Board.Height)
	})
}

// effort estimates the splits of the recounts of some boards. At each cell, a case has up to k of the
// placements that reach over it, which cover some of the cells ahead.
func (c *counts) effort(columns, rows []int) (splits float64) {
	glue := grid.GluingOf(c.game.Topology)
	along := func(breadth, reach int, glued bool) float64 {
		ahead, cases, ways := float64(breadth)*float64(reach), 1.0, 1.0
		if glued {
			ahead *= 2
		}
		_, size := grid.Sizes(c.orientations)
		for j := range c.k { // each piece rules out the placements on about half its cells
			ways *= max(0, ahead-float64(j*size)/2) * max(1, float64(len(c.orientations))/2) / float64(j+1)
			cases += ways
		}
		return min(cases, float64(c.k+1)*math.Exp2(ahead))
	}
	for _, x := range columns {
		for _, y := range rows {
			splits += float64(x) * float64(y) * min(along(x, c.reach.Y, glue.Ends), along(y, c.reach.X, glue.Sides))
		}
	}
	return splits
}
