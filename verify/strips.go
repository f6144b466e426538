package verify

// This file holds what the rules for a recurrence share: its strips, and the series that it claims.

import (
	"slices"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// isOpen reports whether the gluing keeps the two ends of a strip apart.
func isOpen(g schema.Game) bool {
	return g.Topology == schema.Plane || g.Topology == schema.Cylinder && g.Counted.Repeat == schema.Down
}

// lengthOf returns that of a part of a strip, which may be missing.
func lengthOf(part *schema.Shape, across bool) int {
	if part == nil {
		return 0
	}
	return point{part.Width, part.Height}.exchanged(!across).x
}

// strip returns the board that has n blocks. One without a part is a frame without a cell.
func (w *worker) strip(n int) schema.Shape {
	counted, block := w.claim.Counted, w.claim.Board
	parts, across := slices.Repeat([]*schema.Shape{&block}, n), counted.Repeat == schema.Across
	parts = slices.DeleteFunc(slices.Concat([]*schema.Shape{counted.Head}, parts, []*schema.Shape{counted.Tail}), func(s *schema.Shape) bool { return s == nil })
	if len(parts) == 0 {
		return schema.Shape{Width: 1, Height: 1, Rows: []string{"."}}
	}
	size := point{0, point{block.Width, block.Height}.exchanged(!across).y}
	for _, part := range parts {
		size.x += lengthOf(part, across)
	}
	size = size.exchanged(!across)
	w.frame(size.x, size.y)
	rows, at := make([][]byte, size.y), 0
	for _, part := range parts {
		for y := range part.Height {
			if part.Rows == nil {
				rows[at+y] = append(rows[at+y], strings.Repeat("x", part.Width)...)
			} else {
				rows[at+y] = append(rows[at+y], part.Rows[y]...)
			}
		}
		if !across {
			at += part.Height
		}
	}
	return schema.Shape{Width: size.x, Height: size.y, Rows: mapped(rows, func(row []byte) string { return string(row) })}
}

// checkSeries checks that the claim describes the series of a quotient.
func (w *worker) checkSeries(numerator, denominator polynomial) {
	claimed := w.claim.Sequence
	p := w.denominator(claimed.Coefficients)
	r := w.product(w.integers(claimed.Start), p)[:len(claimed.Start)]
	counted, stated := w.product(numerator, p), w.product(denominator, r)
	for n := range max(len(counted), len(stated)) {
		if coefficient(counted, n).Cmp(coefficient(stated, n)) != 0 {
			fail(schema.ClassConclusion, "the claim gives a wrong count at n = %d", n)
		}
	}
}
