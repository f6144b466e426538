package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// drawDensity draws the packing above the weights, or the one of them that is asked for.
func drawDensity(c schema.Claim, proof *schema.DensityProof, options Options) *figure.Figure {
	var parts []*figure.Figure
	if proof.Witness != nil && options.View != Windows {
		parts = append(parts, drawPeriodic(proof.Witness, c.Counted.Of))
	}
	if proof.Bound != nil && (parts == nil || options.View == Auto && !options.Small) {
		parts = append(parts, drawTraces(c.Game, proof.Bound, options.Boards)...)
	}
	if parts == nil {
		mistake.Fail("this proof has neither a packing nor a window, so there is nothing to draw")
	}
	return stacked(statement(c), parts)
}

func (w *writer) density(c schema.Claim, proof *schema.DensityProof) {
	q := schema.Quantity(c.Counted.Of)
	w.define(schema.Claim{Quantity: q})
	w.say("The density is what %s/n² tends to on the n × n board, as n grows.", prose.Letters(q))
	if p := proof.Witness; p != nil {
		density := grid.Density(p).RatString()
		if q == schema.Packing {
			w.say("The density is at least %s, because the certificate gives a packing of the plane that %s."+
				" The n × n board holds (%[1]s)n² − O(n) of its pieces.", density, repeats(p))
		} else {
			w.say("The density is at most %s, because the certificate gives a maximal packing of the plane that %s. The n × n board holds"+
				" (%[1]s)n² − O(n) of its pieces, and O(n) more along the edges make them maximal there.", density, repeats(p))
		}
		if p.Width*p.Height <= largestDrawn {
			w.show(Packing)
		}
	}
	if proof.Bound != nil {
		w.densityBound(c.Game, q, proof.Bound)
	}
}

func (w *writer) densityBound(g schema.Game, q schema.Quantity, proof *schema.Traces) {
	windows, sum := seq.Map(proof.Windows, weigh), new(big.Int)
	limit, other, relation := "at most", "at least", "p ≤ (%s)n² + O(n)"
	if q == schema.Clumsy {
		limit, other, relation = other, limit, "cp ≥ (%s)n² − O(n)"
	}
	var lines []string
	for _, window := range windows {
		sum.Add(sum, big.NewInt(int64(window.Number+window.Gain))) // it has one of the two
		weighed := "the traces"
		if len(window.Gaps) > 0 {
			weighed += " and the empty gaps"
		}
		words := fmt.Sprintf("In each %s, %s weigh %s %d. The board has n² − O(n) such windows.", window.name(), weighed, limit, window.Number)
		if window.Long != "" {
			words = fmt.Sprintf("In each %s, %s weigh %s %d for each %s, but for a constant. The board has n − O(1) such strips.",
				window.name(), weighed, limit, window.Gain, line(window.Long == schema.Across))
		}
		lines = append(lines, words)
	}
	density := new(big.Rat).SetFrac(sum, big.NewInt(int64(proof.Divisor))).RatString()
	method, empty := tracesMethod(q), ""
	if gaps := gapsOf(proof); gaps > 0 {
		method = strings.Replace(method, "their weight", "their weight, with that of the gaps that they leave empty,", 1)
		method += fmt.Sprintf(" A gap is a set of cells of a window that has a weight when no trace meets it. This proof has %s, left out here.", count(gaps, "gap"))
		empty = fmt.Sprintf(" A set of empty cells there weighs %s 0 in all, as a gap.", other)
	}
	w.say("The density is %s %s, by weighing in windows. %s", limit, density, method)
	w.show(Windows)
	w.say("%s", strings.Join(lines, " "))
	w.say("So all windows together weigh %s %s · n², but for O(n). Now add the same weights piece by piece. Away from the edges, the traces of one piece weigh %s %d in all%s.%s",
		limit, sum, other, proof.Divisor, additions(g, windows), empty)
	w.say("Only O(n) pieces are near an edge, so dividing by %d gives "+relation+".", proof.Divisor, density)
}

// additions writes out the sums of the weights that a piece leaves, if they are few and short.
func additions(g schema.Game, windows []weighted) string {
	const mostTerms, mostSums = 8, 4
	var sums []string
	for _, piece := range grid.Allowed(g) {
		terms := slices.Concat(seq.Map(windows, func(w weighted) []int { return w.left(piece) })...)
		if len(terms) > mostTerms || len(terms) == 0 {
			return ""
		}
		slices.SortFunc(terms, func(a, b int) int { return b - a })
		sums = append(sums, strings.ReplaceAll(seq.Join(terms, " + ", strconv.Itoa), "+ -", "− "))
	}
	if sums = slices.Compact(slices.Sorted(slices.Values(sums))); len(sums) > mostSums {
		return ""
	}
	return ", namely " + strings.Join(sums, ", or ")
}

// left lists the weights, other than 0, that a piece leaves in the copies of a window of the plane.
func (w weighted) left(piece []grid.Cell) (weights []int) {
	across := func(c grid.Cell) grid.Cell { return c.Minus(w.along(c)) }
	var steps []grid.Cell
	for _, c := range grid.Cells(w.Cells) {
		steps = append(steps, seq.Map(piece, func(own grid.Cell) grid.Cell { return across(c.Minus(own)) })...)
	}
	for _, step := range seq.Distinct(steps, across) {
		trace := seq.Filter(grid.Moved(piece, step), func(c grid.Cell) bool { return w.Cells.Has(across(c).X, across(c).Y) })
		if weight := w.weights[w.key(trace)]; weight != 0 {
			weights = append(weights, weight)
		}
	}
	return weights
}
