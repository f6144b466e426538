package table

// This file gives each cell its index in a b-file, by one rule for writing and comparing.

import (
	"fmt"
	"maps"
	"slices"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// The orders in which cells may be counted.
const (
	InOrder       = "in-order"
	Antidiagonals = "antidiagonals"
)

// Indexing is what the user said about indexes.
type Indexing struct {
	Index  string // an order, an expression in the parameters, or nothing
	Offset *int   // the first index
	Ranged bool   // ranges gave the cells; otherwise Label has placed them, and some may be missing
}

// Indexes returns the index of each cell, or asks for what it takes to know them.
func (x Indexing) Indexes(cells []Cell) (indexes []int, err error) {
	defer mistake.Catch(&err)
	axes := varying(cells)
	if i := slices.IndexFunc(axes, func(axis string) bool { return !isParameter(axis) }); i >= 0 {
		return nil, fmt.Errorf("a b-file is one sequence, and here the %s varies; choose one, with ranges such as --board 'n x 3' --for n=1..9", axes[i])
	}
	switch counted := x.Index == InOrder || x.Index == Antidiagonals; {
	case x.Index == "":
		indexes = x.evident(cells, axes)
	case counted && x.Offset == nil:
		mistake.Fail("--index %s counts the terms; give the first index, as in --offset 1", x.Index)
	case x.Index == InOrder:
		indexes = seq.Count(*x.Offset, len(cells))
	case x.Index == Antidiagonals:
		indexes = antidiagonals(cells, axes, *x.Offset)
	case x.Offset != nil:
		mistake.Fail("an expression after --index gives every index; leave out --offset")
	default:
		indexes = workOut(x.Index, cells)
	}
	sorted := slices.Sorted(slices.Values(indexes))
	for i := 1; i < len(sorted); i++ {
		if sorted[i] == sorted[i-1] {
			return nil, fmt.Errorf("two values would have the index %d; give each its own with --index", sorted[i])
		}
	}
	return indexes, nil
}

// evident returns the indexes that no user could mean otherwise.
func (x Indexing) evident(cells []Cell, axes []string) []int {
	if len(axes) == 0 {
		return slices.Repeat([]int{x.single(cells[0])}, len(cells))
	}
	byOnes := slices.DeleteFunc(slices.Clone(axes), func(axis string) bool { return !rises(along(cells, axis), 1) })
	if len(byOnes) == 1 {
		axes = byOnes // the others depend on it
	}
	values, counted := along(cells, axes[0]), x.Offset != nil && x.Ranged
	switch step := stride(values); {
	case counted && (len(axes) == 1 && rises(values, step) || len(byOnes) > 1 || isTriangle(cells, axes)):
		return seq.Count(*x.Offset, len(cells))
	case len(axes) > 1:
		mistake.Fail("%s and %s both vary, so the index is not evident; give --index %s or --index %s, each with --offset, or an expression", axes[0], axes[1], InOrder, Antidiagonals)
	case counted || step != 1:
		mistake.Fail("%s does not go up by ones, so the index is not evident; give --index %[1]s or another expression, or count the terms with --index %s --offset 1", axes[0], InOrder)
	case x.Offset != nil:
		return seq.Map(values, func(value int) int { return value - values[0] + *x.Offset })
	}
	return values
}

// single is evident for cells that are all in one place.
func (x Indexing) single(c Cell) int {
	values, board := slices.Collect(maps.Values(c.parameters())), c.Game.Board
	switch {
	case x.Offset != nil:
		return *x.Offset
	case len(values) == 1:
		return values[0]
	case x.Ranged || board.Width != board.Height || board.Rows != nil:
		mistake.Fail("one board does not tell its index in a b-file; give it with --offset")
	}
	return board.Width // as among other squares
}

func (c Cell) parameters() expr.Values {
	values := expr.Values{}
	for _, l := range c.Labels {
		if isParameter(l.Axis) {
			values[l.Axis] = number(l.Value)
		}
	}
	return values
}

func along(cells []Cell, axis string) []int {
	return seq.Map(cells, func(c Cell) int { return number(c.on(axis)) })
}

// stride is the longest step that leads from one of some values to all the others.
func stride(values []int) (step int) {
	for _, value := range values {
		step = expr.GCD(step, value-values[0])
	}
	return step
}

func rises(values []int, step int) bool {
	return slices.EqualFunc(values, seq.Count(0, len(values)), func(value, i int) bool { return value == values[0]+i*step })
}

// isTriangle reports whether each row is longer than the last. The OEIS reads such a table by rows only.
func isTriangle(cells []Cell, axes []string) bool {
	lengths := seq.Map(byAxes(cells, axes[0]), func(row []Cell) int { return len(row) })
	return len(axes) == 2 && slices.IsSorted(lengths) && len(slices.Compact(lengths)) == len(lengths)
}

// antidiagonals counts an array from its corner. Along each antidiagonal the first parameter rises.
func antidiagonals(cells []Cell, axes []string, first int) []int {
	if len(axes) != 2 {
		mistake.Fail("--index %s is for two parameters that vary, and here %d do", Antidiagonals, len(axes))
	}
	place := func(axis string) string {
		values := along(cells, axis)
		return fmt.Sprintf("((%s - (%d))/%d)", axis, slices.Min(values), stride(values))
	}
	return workOut(fmt.Sprintf("(%s + %s)*(%[1]s + %[2]s + 1)/2 + %[1]s + (%[3]d)", place(axes[0]), place(axes[1]), first), cells)
}

func workOut(text string, cells []Cell) []int {
	e, err := expr.Parse(text)
	if err != nil {
		mistake.Fail("--index takes %s, %s or an expression: %w", InOrder, Antidiagonals, err)
	}
	defer mistake.In("--index")
	return seq.Map(cells, func(c Cell) int { return mistake.Must(e.Meant(c.parameters())) })
}
