package lean

// This file writes a proof by the rule patterns: one check of all its leaves, and
// then the cases that lead to them.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

type nodeWriter struct {
	patternWriter
	claim  *parsed
	leaves []string // each different one, as a Leaf
	starts packed   // the regions of each
}

func (d *draft) patterns(name string, f *parsed, proof *schema.Patterns) string {
	w := &nodeWriter{patternWriter: patternWriter{ctx: d.ctx, book: patterns.NewBook(patterns.Lines(proof)), written: map[int]int{}}, claim: f}
	cases := w.node(proof.Boards, "\n  ")
	var data packed
	data.items(len(w.written), w.text)
	data.items(len(w.leaves), w.starts)
	names := seq.Join(seq.Count(1, len(w.leaves)), "", func(i int) string { return fmt.Sprintf("leaf%d, ", i) })
	return fmt.Sprintf("by\n  obtain ⟨%s⟨⟩⟩ := Patterns.sound\n    [%s]\n    %s (by native_decide)\n  %s",
		names, strings.Join(w.leaves, ",\n     "), d.include(name, "lemmas", data), cases)
}

// node returns tactics, with a line end and its indentation between them.
func (w *nodeWriter) node(n *schema.Node, newLine string) string {
	if n.Never != nil {
		return "exact False.elim (by arithmetic)"
	}
	if n.If == "" {
		proof, row := w.leaf(n), max(n.Row, 1)
		if row < len(w.claim.Rows) {
			proof = "Rows.first (by arithmetic) (" + proof + ")"
		}
		return "exact " + strings.Repeat("Rows.later (by arithmetic) <| ", row-1) + proof
	}
	return "by_cases " + conditions(n.If).String() + newLine + "· " + w.node(n.Then, newLine+"  ") + newLine + w.node(n.Else, newLine)
}

func (w *nodeWriter) leaf(n *schema.Node) string {
	value := w.claim.Rows[max(n.Row, 1)-1].Then
	proof := fmt.Sprintf("Patterns.sound_empty %s (by fits)", w.claim.rectangles())
	if n.Across != nil {
		sizes := func(s *schema.Span) string {
			return list(s.Sizes, ", ", func(text string) string { return simplified(text).String() })
		}
		rule, nimber := "nimber", 0
		if value.Winner == schema.N {
			rule = "N"
		} else if value.AtLeast != nil {
			nimber = *value.AtLeast
		}
		proof = fmt.Sprintf("Patterns.sound_%s %s leaf%d %s %s (by fits)", rule, w.claim.rectangles(), w.number(n, nimber), sizes(n.Across), sizes(n.Down))
	}
	switch value.Winner {
	case schema.N:
		return w.claim.firstWins(proof, "fits")
	case schema.P:
		return "Patterns.isP (" + proof + ")"
	}
	return proof
}

// number returns that of a leaf's pattern, from 1, and writes the lemmas that it needs.
func (w *nodeWriter) number(n *schema.Node, nimber int) int {
	side := func(s *schema.Span) string {
		return fmt.Sprintf("⟨%s, %d⟩", list(s.Gaps, ", ", func(g schema.Gap) string { return fmt.Sprintf("⟨%d, %t⟩", g.Least, g.Open) }), s.Points-1)
	}
	first := "none"
	if n.Across.First != nil {
		first = fmt.Sprintf("some (%d, %d)", *n.Across.First, *n.Down.First)
	}
	leaf := fmt.Sprintf("⟨%s, %s, %s, %d⟩", side(n.Across), side(n.Down), first, nimber)
	if !slices.Contains(w.leaves, leaf) {
		w.leaves = append(w.leaves, leaf)
		w.parts(&w.starts, patterns.Start(n, [2][]int{}))
	}
	return slices.Index(w.leaves, leaf) + 1
}
