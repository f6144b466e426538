package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family/forms"
	"github.com/cramcert/cramcert/internal/rule/stretch"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// mostLemmas is how many lemmas of a formula a brief explanation lists.
const mostLemmas = 12

func (w *writer) stretch(c schema.Claim, proof *schema.Stretch) {
	if len(proof.Boards) > 0 {
		w.say("The proof stretches boards. Take a packing on one board, or windows that bound every packing there, and mark a band of" +
			" columns and one of rows. Repeating the bands a and b more times gives a packing, or windows, on a larger board. Every" +
			" check is local, so the first few of those boards stand for all, and the counts are polynomials in a and b.")
	}
	if slices.ContainsFunc(proof.Boards, func(l schema.BoardLemma) bool { _, ok := l.Bound.(*schema.Traces); return ok }) {
		w.say("%s A long window grows with the board, and its number gains the same with each repeat of the band.", tracesMethod(c.Quantity))
	}
	if len(proof.Strips) > 0 {
		w.say("Along a strip, all that matters about the pieces so far is how many they are, and which placements they have blocked. The verifier" +
			" keeps the best count for each such case, column by column, until all recur with the same gain. From there on the exact value repeats.")
	}
	if len(proof.Stacks) > 0 {
		w.say("A stack cuts the board into layers of its whole length: a first, any number of like middle ones, and a last. The verifier goes along each" +
			" layer, with pieces free to stick out of it, and finds a bound on its covered cells that holds at every length. Neighbouring" +
			" layers may share the weight of some rows. The bounds add up to one on all the covered cells.")
	}
	lines := seq.Map(proof.Stacks, stackLine)
	for _, l := range proof.Strips {
		size := fmt.Sprint("height ", l.Height)
		if l.Width > 0 {
			size = fmt.Sprint("width ", l.Width)
		}
		lines = append(lines, fmt.Sprintf("On the strip of %s, the cases at length %d recur at length %d.", size, l.From, l.From+l.Period.Period))
	}
	for _, l := range proof.Boards {
		lines = append(lines, lemmaLines(l, c.Quantity)...)
	}
	if w.options.Brief && len(lines) > mostLemmas {
		lines = append(lines[:mostLemmas], fmt.Sprintf("And %d more.", len(lines)-mostLemmas))
	}
	w.list(lines)
	classes := seq.Join(slices.Sorted(maps.Keys(proof.Classes)), " and ", func(name string) string {
		return fmt.Sprintf("%s from %d on in steps of %d", name, proof.Classes[name].From, proof.Classes[name].Period)
	})
	const turned = " Where a turn of the board keeps the game, a lemma also serves with width and height exchanged."
	if classes == "" {
		w.say("The claim's board is one of those, and one of these lemmas gives each of its ends." + turned)
		w.show(Packing, Windows)
		return
	}
	w.say("Take %s, and smaller values one by one. In each such class the claim's formula is a polynomial, and one of these lemmas gives each"+
		" of its ends, by comparing coefficients."+turned, classes)
	if lines := forms.Of(c).Lines(); len(lines) > 1 {
		w.list(lines[1:]) // without the LaTeX
	}
	w.showMember(c, Packing, Windows)
}

func stackLine(l schema.StackLemma) string {
	unit, overlap := line(l.Upright), ""
	if len(l.Overlap) > 0 {
		overlap = ", whose layers overlap by " + count(len(l.Overlap), unit)
	}
	return fmt.Sprintf("A stack has parts of %d, %d and %s%s. The cases at length %d recur at length %d.",
		l.Parts[0], l.Parts[1], count(l.Parts[2], unit), overlap, l.From, l.From+l.Period.Period)
}

// lemmaLines says what a board lemma gives.
func lemmaLines(l schema.BoardLemma, q schema.Quantity) (lines []string) {
	clumsy, name := q == schema.Clumsy, prose.Letters(q)
	for _, f := range stretch.BoardFacts(l, clumsy) {
		width, height := expr.Monomial(f.Width.Step, "a").Shift(f.Width.Base), expr.Monomial(f.Height.Step, "b").Shift(f.Height.Base)
		bound, _ := f.On(width, height) // these are its own boards
		value, relation, by := bound.String(), "≥", "a witness"
		if bound.Divisor > 1 {
			value = fmt.Sprintf("⌊(%s)/%d⌋", value, bound.Divisor)
		}
		if f.AtMost {
			relation = "≤"
		}
		if windows, ok := l.Bound.(*schema.Windows); ok && f.AtMost != clumsy {
			by = count(len(windows.Windows), "window")
		} else if traces, ok := l.Bound.(*schema.Traces); ok && f.AtMost != clumsy {
			by = count(len(traces.Windows), "window") + " with weights"
		} else if f.AtMost != clumsy {
			by = "a search of that board"
		}
		lines = append(lines, fmt.Sprintf("On (%s) x (%s), %s %s %s, by %s.", width, height, name, relation, value, by))
	}
	return lines
}

func (w *writer) grid(c schema.Claim, proof *schema.Grid) {
	step := "the piece's side"
	if c.Quantity == schema.Clumsy {
		step = "one less than twice the piece's side"
	}
	w.say("The proof is a grid. Along each side of the board, the witness and the marks are progressions whose step is %s."+
		" Each has as many terms as whole steps fit into a length.", step)
	line := func(name string, p schema.Progressions) string {
		return fmt.Sprintf("%s, that length is %s. The witness starts at %s, and the marks at %s.", name, p.Length, p.Witness, p.Marks)
	}
	w.list([]string{line("Across", proof.Across), line("Down", proof.Down)})
	if c.Quantity == schema.Packing {
		w.say("The pieces of the witness do not overlap, and every placement covers a marked cell. So p is the product of the two numbers of terms.")
	} else {
		w.say("The witness leaves no gap that a piece fits into, once a last piece that sticks out is moved back. Each marked placement must be" +
			" blocked, and no piece blocks two. So cp is the product of the two numbers of terms.")
	}
	w.sayObligations(c, proof.Obligations, proof.Example)
	w.showMember(c, Packing, Windows)
}

func (w *writer) symmetry(c schema.Claim, proof *schema.Symmetry) {
	w.replyMap(c)
	var steps []string
	for axis, motion := range map[string]schema.Motion{"left to right": proof.Across, "top to bottom": proof.Down} {
		if words, moves := map[schema.Motion]string{schema.Mirror: "mirrored from ", schema.Shift: "moved half way round from "}[motion]; moves {
			steps = append(steps, words+axis)
		}
	}
	slices.Sort(steps)
	if proof.First != "" {
		w.say("The first player opens in the centre, with the piece %s.", proof.First)
	}
	if steps == nil {
		w.say("No move is left to answer.")
	} else {
		w.say("The reply to a move is that move, %s. This map is its own inverse and keeps the game, so it is enough that no move overlaps its image.",
			strings.Join(steps, " and "))
	}
	w.sayObligations(c, proof.Obligations, proof.Example)
	w.showMember(c, Replies)
}

// markParts tells the tile of a stretched witness from its rim, and returns the words for that.
func markParts(pieces []figure.Piece, parts []stretch.Part) string {
	if !slices.Contains(parts, stretch.Tile) {
		return ""
	}
	for i, part := range parts {
		switch part {
		case stretch.Tile:
			pieces[i].Style, pieces[i].Label = figure.Dark, cmp.Or(pieces[i].Label, "*")
		case stretch.Repeat:
			pieces[i].Style, pieces[i].Label = figure.Packed, cmp.Or(pieces[i].Label, "+")
		case stretch.Rim:
			pieces[i].Style = figure.Light
		}
	}
	if slices.Contains(parts, stretch.Repeat) {
		return " The pieces marked * are the tile that repeats as the board grows, and those marked + are its copies. The others are the rim."
	}
	return " The pieces marked * are a tile that can be repeated to make the board longer. The others are the rim."
}
