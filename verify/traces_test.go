package verify_test

// These tests hold the rules traces and density to a brute force, and a stretched lemma
// with traces to the boards that were not checked.

import (
	"fmt"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

func moved(cells []cell, by cell) []cell {
	return mapped(cells, func(c cell) cell { return cell{c.x + by.x, c.y + by.y} })
}

func areaOf(cells []cell) (a schema.Area) {
	for _, c := range cells {
		a = append(a, schema.Rect{X0: c.x, Y0: c.y, X1: c.x, Y1: c.y})
	}
	return a
}

// cellsIn undoes areaOf.
func cellsIn(a schema.Area) (cells []cell) {
	for _, r := range a {
		cells = append(cells, cell{r.X0, r.Y0})
	}
	return cells
}

func least(cells []cell) cell {
	return cell{cells[0].x - cornered(cells)[0].x, cells[0].y - cornered(cells)[0].y}
}

// clips returns what the translates of the orientations have within a shape.
func clips(g schema.Game, s schema.Shape) (all [][]cell) {
	for _, o := range orientations(g) {
		for _, at := range cellsOf(schema.Shape{Width: s.Width + 4, Height: s.Height + 4}) {
			all = append(all, slices.DeleteFunc(moved(o, cell{at.x - 4, at.y - 4}), func(c cell) bool { return !s.Has(c.x, c.y) }))
		}
	}
	return all
}

// weighed gives a random weight to each of the sets that has a cell.
func weighed(r *rand.Rand, sets [][]cell) (traces []schema.Trace) {
	seen := map[string]bool{"[]": true}
	for _, cells := range sets {
		if !seen[fmt.Sprint(cells)] {
			seen[fmt.Sprint(cells)], traces = true, append(traces, schema.Trace{Cells: areaOf(cells), Weight: r.IntN(7) - 2})
		}
	}
	return traces
}

// bestFilling takes or skips each trace in turn, in a frame of at most 64 cells. It looks at a
// target or a gap once no later trace meets it, and remembers only the covered cells that it will still look at.
func bestFilling(g schema.Game, clumsy bool, v schema.TraceWindow) int {
	type trace struct {
		set         uint64
		weight      int
		target, gap bool
	}
	var traces []trace
	for i, t := range slices.Concat(v.Traces, v.Gaps) {
		next, cells := trace{weight: t.Weight, gap: i >= len(v.Traces)}, cellsIn(t.Cells)
		for _, c := range cells {
			next.set |= 1 << map[bool]int{true: c.x*v.Cells.Height + c.y, false: c.y*v.Cells.Width + c.x}[v.Cells.Width > v.Cells.Height]
		}
		if clumsy {
			next.weight = -t.Weight
			next.target = !next.gap && slices.ContainsFunc(orientations(g), func(o []cell) bool { return slices.Equal(o, cornered(cells)) })
		}
		traces = append(traces, next)
	}
	turn := func(t trace) int { // that of a gap comes after each trace that can meet it
		return map[bool]int{false: 2 * bits.TrailingZeros64(t.set), true: 2*bits.Len64(t.set) - 1}[t.gap]
	}
	slices.SortFunc(traces, func(a, b trace) int { return turn(a) - turn(b) })
	best := map[uint64]int{0: 0}
	for i, t := range traces {
		for covered, weight := range maps.Clone(best) {
			if t.gap && covered&t.set == 0 {
				best[covered] += t.weight
			} else if old, known := best[covered|t.set]; covered&t.set == 0 && (!known || weight+t.weight > old) {
				best[covered|t.set] = weight + t.weight
			}
		}
		var later, kept uint64
		var due []uint64
		for _, u := range traces[i+1:] {
			later |= u.set
		}
		for _, u := range traces {
			if u.target && u.set&later != 0 {
				kept |= u.set
			} else if u.target && u.set&t.set != 0 {
				due = append(due, u.set)
			}
		}
		next := map[uint64]int{}
		for covered, weight := range best {
			old, known := next[covered&(later|kept)]
			if (!known || weight > old) && !slices.ContainsFunc(due, func(set uint64) bool { return set&covered == 0 }) {
				next[covered&(later|kept)] = weight
			}
		}
		best = next
	}
	return sign(clumsy) * best[0]
}

func sign(clumsy bool) int { return map[bool]int{false: 1, true: -1}[clumsy] }

func written(t *testing.T, claim schema.Claim, proof schema.Proof) string {
	t.Helper()
	var text strings.Builder
	if err := emit.Write(&text, &schema.Certificate{Claim: claim, Proof: proof}); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// leaves returns what each placement leaves in a copy, or nil if that does not lie on different cells of the board.
func (b *brute) leaves(s schema.Shape, at cell) [][]cell {
	left, taken := make([][]cell, len(b.placements)+1), uint64(0)
	for _, c := range cellsOf(s) {
		image := wrap(b.Game, cell{at.x + c.x, at.y + c.y})
		if !b.Board.Has(image.x, image.y) || taken&b.bit(image) != 0 {
			return nil
		}
		taken |= b.bit(image)
		for i, m := range b.placements {
			if m&b.bit(image) != 0 {
				left[i] = append(left[i], c)
			}
		}
	}
	return left
}

func TestTracesProveExactlyTheirSum(t *testing.T) {
	r, proved := rand.New(rand.NewPCG(16, 1)), 0
	for range 250 {
		b, clumsy := newBrute(smallGame(r)), r.IntN(2) == 0
		proof, sum, coefficients := &schema.Traces{Divisor: 1}, 0, make([]int, len(b.placements))
		for range 4 {
			frame := cellsOf(schema.Shape{Width: 1 + r.IntN(4), Height: 1 + r.IntN(3)})
			v := schema.TraceWindow{Cells: drawing(slices.DeleteFunc(frame, func(cell) bool { return r.IntN(8) == 0 }), 1, 1)}
			var copies [][][]cell
			for _, at := range cellsOf(schema.Shape{Width: b.Board.Width, Height: b.Board.Height}) {
				if left := b.leaves(v.Cells, at); left != nil {
					v.At, copies = append(v.At, areaOf([]cell{at})...), append(copies, left)
				} else if r.IntN(60) == 0 {
					outside := &schema.Traces{Divisor: 1, Windows: []schema.TraceWindow{{Cells: v.Cells, At: areaOf([]cell{at})}}}
					expect(t, schema.ClassFrame, written(t, boundClaim(b.Game, clumsy, 0), &schema.Bounds{Bound: outside}))
				}
			}
			if v.At == nil {
				continue
			}
			v.Traces = weighed(r, slices.Concat(copies...))
			v.Number = bestFilling(b.Game, clumsy, v)
			if r.IntN(40) == 0 { // in a large frame, a case has many words
				v.Cells = drawing(cellsOf(v.Cells), 33+r.IntN(4), 33+r.IntN(4))
			}
			for _, left := range copies {
				for i := range coefficients {
					if k := slices.IndexFunc(v.Traces, func(t schema.Trace) bool { return slices.Equal(cellsIn(t.Cells), left[i]) }); k >= 0 {
						coefficients[i] += v.Traces[k].Weight
					}
				}
			}
			proof.Windows, sum = append(proof.Windows, v), sum+len(copies)*v.Number
		}
		check := func(class schema.Class, k int) {
			t.Helper()
			expect(t, class, written(t, boundClaim(b.Game, clumsy, k), &schema.Bounds{Bound: proof}))
		}
		if len(coefficients) == 0 || len(proof.Windows) == 0 {
			continue
		}
		divisor := map[bool]int{false: slices.Min(coefficients), true: slices.Max(coefficients)}[clumsy]
		if proof.Divisor = divisor + sign(clumsy); proof.Divisor > 0 {
			check(schema.ClassCoefficient, 0)
		}
		if proof.Divisor = divisor; divisor < 1 {
			continue
		}
		k := sign(clumsy) * int(math.Floor(float64(sign(clumsy)*sum)/float64(divisor)))
		if k > 0 {
			proved++
			check(accepted, k)
			check(schema.ClassConclusion, k-sign(clumsy))
			if isFalse(boundClaim(b.Game, clumsy, k)) {
				t.Fatalf("the bound %d is false in %v", k, b.Game)
			}
		}
		check(map[bool]schema.Class{true: accepted, false: schema.ClassConclusion}[k >= 0], max(k, 0))
		proof.Windows[r.IntN(len(proof.Windows))].Number -= sign(clumsy)
		check(schema.ClassWindow, max(k, 0))
	}
	if proved < 40 {
		t.Errorf("only %d bounds were proved", proved)
	}
}

// occurrences returns some cells as often as they occur, and where, once the bands are stretched.
func occurrences(cells []cell, columns, rows schema.Period, by cell) (all [][]cell) {
	occurs := func(band schema.Period, at, k, last int) bool {
		return (at >= band.From || k == 0) && (at < band.From+band.Period || k == last) && (band.Period > 0 || k == last || at < band.From)
	}
	for _, k := range cellsOf(schema.Shape{Width: by.x + 1, Height: by.y + 1}) {
		if at := least(cells); occurs(columns, at.x, k.x, by.x) && occurs(rows, at.y, k.y, by.y) {
			all = append(all, moved(cells, cell{k.x * columns.Period, k.y * rows.Period}))
		}
	}
	return all
}

// stretchedWindow returns a window of a lemma as an ordinary one of a stretched board.
func stretchedWindow(l schema.BoardLemma, v schema.TraceWindow, by cell) schema.TraceWindow {
	next, columns, rows := schema.TraceWindow{Cells: v.Cells, Number: v.Number}, l.Columns, l.Rows
	var loopColumns, loopRows schema.Period
	switch v.Long {
	case schema.Across:
		loopColumns, columns = schema.Period{From: columns.From - v.At[0].X0, Period: columns.Period}, loopColumns
		next.Cells.Width, next.Number = v.Cells.Width+by.x*l.Columns.Period, v.Number+by.x*v.Gain
	case schema.Down:
		loopRows, rows = schema.Period{From: rows.From - v.At[0].Y0, Period: rows.Period}, loopRows
		next.Cells.Height, next.Number = v.Cells.Height+by.y*l.Rows.Period, v.Number+by.y*v.Gain
	}
	for _, at := range cellsIn(v.At) {
		next.At = append(next.At, areaOf(slices.Concat(occurrences([]cell{at}, columns, rows, by)...))...)
	}
	for _, trace := range v.Traces {
		for _, cells := range occurrences(cellsIn(trace.Cells), loopColumns, loopRows, by) {
			next.Traces = append(next.Traces, schema.Trace{Cells: areaOf(cells), Weight: trace.Weight})
		}
	}
	return next
}

func smallPiece(r *rand.Rand) schema.Game {
	for {
		if g := randomGame(r, 1, 1, 1); len(cellsOf(g.Piece)) <= 3 {
			g.Topology = schema.Plane
			return g
		}
	}
}

// randomTracedLemma has single cells that make most coefficients right, and one other window whose number and gain may be.
func randomTracedLemma(r *rand.Rand, g schema.Game, clumsy bool) (schema.BoardLemma, []schema.TraceWindow) {
	band := func(length int) schema.Period {
		period := 1 + r.IntN(2)
		return schema.Period{From: r.IntN(length - period + 1), Period: period}
	}
	l := schema.BoardLemma{Board: schema.Shape{Width: 2 + r.IntN(4), Height: 2 + r.IntN(4)}}
	l.Columns, l.Rows = band(l.Board.Width), band(l.Board.Height)
	each := sign(clumsy) * (2 + r.IntN(6))
	single := schema.TraceWindow{
		Cells: schema.Shape{Width: 1, Height: 1}, At: areaOf(cellsOf(l.Board)), Number: each,
		Traces: []schema.Trace{{Cells: areaOf([]cell{{}}), Weight: each}},
	}
	v, step := schema.TraceWindow{Cells: schema.Shape{Width: 1 + r.IntN(2), Height: 1 + r.IntN(2)}}, cell{}
	at := cell{r.IntN(l.Board.Width), r.IntN(l.Board.Height - 1)}
	if kind := r.IntN(5); kind < 2 && g.Topology == schema.Plane {
		at.x = r.IntN(l.Columns.From + 1)
		v.Long, v.Cells.Width, step = schema.Across, max(l.Board.Width-r.IntN(2), l.Columns.From+l.Columns.Period)-at.x, cell{1, 0}
	} else if kind < 4 && g.Topology != schema.Torus {
		at.y = r.IntN(l.Rows.From + 1)
		v.Long, v.Cells.Height, step = schema.Down, max(l.Board.Height-r.IntN(2), l.Rows.From+l.Rows.Period)-at.y, cell{0, 1}
	}
	v.At, v.Traces = areaOf([]cell{at}), weighed(r, clips(g, v.Cells))
	best := func(k int) int { return bestFilling(g, clumsy, stretchedWindow(l, v, cell{k * step.x, k * step.y})) }
	v.Number, v.Gain = best(0)+sign(clumsy)*r.IntN(3), best(2)-best(1)+sign(clumsy)*r.IntN(2)*(step.x+step.y)
	windows := []schema.TraceWindow{single, v}
	l.Bound = &schema.Traces{Divisor: 1, Windows: windows}
	return l, windows
}

func TestAStretchedLemmaWithTracesHoldsOnEveryBoard(t *testing.T) {
	r, sound, late := rand.New(rand.NewPCG(16, 2)), 0, 0
	for range 120 {
		g, clumsy := smallPiece(r), r.IntN(2) == 0
		g.Topology = pick(r, schema.Plane, schema.Plane, schema.Plane, schema.Cylinder, schema.Torus)
		l, windows := randomTracedLemma(r, g, clumsy)
		member := func(by cell) (proof *schema.Traces, sum int) {
			proof = &schema.Traces{Divisor: 1}
			for _, v := range windows {
				v = stretchedWindow(l, v, by)
				proof.Windows, sum = append(proof.Windows, v), sum+len(v.At)*v.Number
			}
			return proof, sum
		}
		failsAt := slices.IndexFunc([]cell{{0, 0}, {1, 0}, {0, 1}, {2, 3}, {3, 2}, {6, 6}, {20, 0}, {0, 20}}, func(by cell) bool {
			g.Board = schema.Shape{Width: l.Board.Width + by.x*l.Columns.Period, Height: l.Board.Height + by.y*l.Rows.Period}
			proof, _ := member(by)
			_, class, _ := judge(t, written(t, boundClaim(g, clumsy, 0), &schema.Bounds{Bound: proof}))
			return class != accepted && class != schema.ClassConclusion
		})
		// The sum is its value at a = b = 0 and three differences. A claim that is 1 better in any term must fail.
		sum := func(a, b int) int { _, sum := member(cell{a, b}); return sum }
		terms := []int{sum(0, 0), sum(1, 0) - sum(0, 0), sum(0, 1) - sum(0, 0), sum(1, 1) - sum(1, 0) - sum(0, 1) + sum(0, 0)}
		theorem := func() string {
			claim, formula := boundClaim(g, clumsy, 0), fmt.Sprintf("(%d) + (%d)*a + (%d)*b + (%d)*a*b", terms[0], terms[1], terms[2], terms[3])
			claim.Family = &schema.Family{
				For: []string{"a", "b"}, Where: []string{"a >= 0", "b >= 0"}, Rows: []schema.Row{map[bool]schema.Row{false: {AtMost: formula}, true: {AtLeast: formula}}[clumsy]},
				Board: fmt.Sprintf("(%d + %da) x (%d + %db)", l.Board.Width, l.Columns.Period, l.Board.Height, l.Rows.Period),
			}
			return written(t, claim, &schema.Stretch{
				Example: map[string]int{"a": 0, "b": 0}, Classes: map[string]schema.Period{"a": {Period: 1}, "b": {Period: 1}}, Boards: []schema.BoardLemma{l},
			})
		}
		if _, class, err := judge(t, theorem()); (class == accepted) != (failsAt < 0) || class == schema.ClassConclusion || class == schema.ClassMalformed {
			t.Fatalf("the lemma gets %v, and fails on board %d\n%s", err, failsAt, theorem())
		}
		if failsAt < 0 {
			sound++
			terms[r.IntN(4)] -= sign(clumsy)
			expect(t, schema.ClassConclusion, theorem())
		} else if failsAt > 0 {
			late++
		}
	}
	if sound < 30 || late < 15 {
		t.Errorf("only %d lemmas were sound, and %d failed only when stretched", sound, late)
	}
}
