package explain

// This file shows windows in which each trace has a weight.

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// perBoard is how many pictures of traces count as one board.
const perBoard = 10

// weighted is a window, with the weights of its traces by their keys.
type weighted struct {
	schema.TraceWindow
	weights map[string]int
}

func weigh(window schema.TraceWindow) weighted {
	w := weighted{window, map[string]int{}}
	for _, t := range w.Traces {
		w.weights[w.key(grid.AreaCells(t.Cells))] = t.Weight
	}
	return w
}

// endless tells in which direction the window is a strip without ends, as a long one of a density is.
func (w weighted) endless() grid.Gluing {
	return grid.Gluing{Sides: w.At == nil && w.Long == schema.Across, Ends: w.At == nil && w.Long == schema.Down}
}

// along returns the part of a step that runs along an endless window.
func (w weighted) along(step grid.Cell) (part grid.Cell) {
	if w.endless().Sides {
		part.X = step.X
	} else if w.endless().Ends {
		part.Y = step.Y
	}
	return part
}

// key is equal for sets of cells that are the same trace.
func (w weighted) key(cells []grid.Cell) string {
	corner, _, _ := grid.Box(cells)
	return fmt.Sprint(slices.SortedFunc(slices.Values(grid.Moved(cells, grid.Cell{}.Minus(w.along(corner)))), grid.Compare))
}

func (w weighted) image(s grid.Symmetry, cells []grid.Cell) []grid.Cell {
	return seq.Map(cells, func(c grid.Cell) grid.Cell { return s.InFrame(c, w.Cells.Width, w.Cells.Height) })
}

// sends reports whether a symmetry sends the window to another, and each trace to one of the same weight.
func (w weighted) sends(s grid.Symmetry, to weighted) bool {
	return to.key(w.image(s, grid.Cells(w.Cells))) == to.key(grid.Cells(to.Cells)) && !slices.ContainsFunc(w.Traces, func(t schema.Trace) bool {
		weight, listed := to.weights[to.key(w.image(s, grid.AreaCells(t.Cells)))]
		return !listed || weight != t.Weight
	})
}

// symmetries lists those that keep the window and the weights of its traces.
func (w weighted) symmetries() []grid.Symmetry {
	return seq.Filter([]grid.Symmetry{0, 1, 2, 3, 4, 5, 6, 7}, func(s grid.Symmetry) bool {
		return (w.Long == "" || s&grid.Transpose == 0) && w.sends(s, w)
	})
}

// turnOf words a symmetry that exchanges the axes and makes a window of the plane, with the weights of its traces, into this one. It is empty if there is none.
func (w weighted) turnOf(other weighted) string {
	if w.At != nil || len(w.Traces) != len(other.Traces) || len(w.Gaps) != len(other.Gaps) ||
		w.endless() != (grid.Gluing{Sides: other.endless().Ends, Ends: other.endless().Sides}) {
		return ""
	}
	for _, s := range []grid.Symmetry{4, 7, 5, 6} {
		if other.sends(s, w) {
			return map[grid.Symmetry]string{5: "a quarter turn to the left", 6: "a quarter turn to the right", 4: "a flip in the main diagonal", 7: "a flip in the other diagonal"}[s]
		}
	}
	return ""
}

// classes returns one of each set of traces that some symmetries join, the heaviest first.
func (w weighted) classes(symmetries []grid.Symmetry) []schema.Trace {
	classes := seq.Distinct(w.Traces, func(t schema.Trace) string {
		return slices.Min(seq.Map(symmetries, func(s grid.Symmetry) string { return w.key(w.image(s, grid.AreaCells(t.Cells))) }))
	})
	slices.SortStableFunc(classes, func(a, b schema.Trace) int { return cmp.Compare(b.Weight, a.Weight) })
	return classes
}

// name says what the window is, without an article.
func (w weighted) name() string {
	switch b := w.Cells; {
	case w.endless().Sides:
		return "strip of " + count(b.Height, "row")
	case w.endless().Ends:
		return "strip of " + count(b.Width, "column")
	case b.Rows == nil:
		return fmt.Sprintf("%d × %d window", b.Width, b.Height)
	}
	return "window of " + count(int(grid.Size(w.Cells)), "cell")
}

// images words some symmetries, other than the identity, that form a group.
func images(symmetries []grid.Symmetry) string {
	switch {
	case len(symmetries) == 8:
		return "turned or flipped"
	case slices.Contains(symmetries, grid.FlipX) && slices.Contains(symmetries, grid.FlipY):
		return "mirrored either way"
	}
	ways := []string{1: "mirrored left to right", "mirrored top to bottom", "given a half turn",
		"mirrored in the main diagonal", "given a quarter turn", "given a quarter turn", "mirrored in the other diagonal"}
	return strings.Join(slices.Compact(seq.Map(symmetries[1:], func(s grid.Symmetry) string { return ways[s] })), " or ")
}

// draw pictures at most so many classes of traces, each above its weight.
func (w weighted) draw(most int) *figure.Figure {
	const few = 12 // classes, among which there is room for those of no weight
	f, symmetries := &figure.Figure{Game: schema.Game{Board: w.Cells}, Endless: w.endless()}, w.symmetries()
	if f.Caption = "Weights in the " + w.name(); len(w.Gaps) > 0 {
		f.Caption = "Weights of the traces in the " + w.name()
	}
	var same []string
	if w.endless() != (grid.Gluing{}) {
		same = append(same, "moved along it")
	}
	if len(symmetries) > 1 {
		same = append(same, images(symmetries))
	}
	if same != nil {
		f.Caption += ", the same when " + strings.Join(same, " or ")
	}
	f.Caption += "."
	classes := w.classes(symmetries)
	if weighty := seq.Filter(classes, func(t schema.Trace) bool { return t.Weight != 0 }); len(classes) > min(few, most) && len(weighty) < len(classes) {
		classes, f.Caption = weighty, f.Caption+" Traces of weight 0 are left out."
	}
	if len(classes) > most {
		classes, f.Caption = classes[:most], f.Caption+fmt.Sprintf(" Shown are the %d heaviest of %d; --boards shows more.", most, len(classes))
	}
	margin := w.along(grid.Cell{X: 1, Y: 1})
	for _, t := range classes {
		cells := grid.Moved(grid.AreaCells(t.Cells), margin)
		corner, width, height := grid.Box(cells)
		reach := w.along(corner.Plus(grid.Cell{X: width + 1, Y: height + 1}))
		f.Game.Board.Width, f.Game.Board.Height = max(f.Game.Board.Width, reach.X), max(f.Game.Board.Height, reach.Y)
		f.Panels = append(f.Panels, figure.Panel{Pieces: []figure.Piece{{Cells: cells}}, Caption: []string{strconv.Itoa(t.Weight)}})
	}
	if f.Panels == nil {
		f.Panels = []figure.Panel{{}}
	}
	return f
}

// place shows the copies of the window on the board of a game.
func (w weighted) place(g schema.Game) *figure.Figure {
	anchors := grid.AreaCells(w.At)
	panel := figure.Panel{
		Pieces: []figure.Piece{{Cells: grid.FrameMap{Shift: anchors[0]}.Image(g, grid.Cells(w.Cells)), Style: figure.Window}},
		Notes:  seq.Map(anchors, func(anchor grid.Cell) figure.Note { return figure.Note{Cell: anchor} }),
	}
	caption := fmt.Sprintf("The %s, with the number %d. Each dot is the top left corner of a copy's frame.", w.name(), w.Number)
	if w.Long != "" {
		caption += fmt.Sprintf(" It grows %s with the board, and gains %d with each repeat of the band.", w.Long, w.Gain)
	}
	return &figure.Figure{Game: g, Panels: []figure.Panel{panel}, Caption: caption}
}

// tracesOf returns a bound of one board that has windows with traces, or nil.
func tracesOf(m *play.Member) *schema.Traces {
	var all []schema.BoundProof
	if m.Lemma != nil {
		all = append(all, m.Lemma.Bound)
	} else if proof, ok := m.Proof.(*schema.Bounds); ok {
		all = append(all, proof.Bound)
	} else if proof, ok := m.Proof.(*schema.Parity); ok {
		all = append(all, proof.Packing, proof.Clumsy)
	}
	for _, bound := range all {
		if traces, ok := bound.(*schema.Traces); ok && len(traces.Windows) > 0 {
			return traces
		}
	}
	return nil
}

// drawTraced draws that bound. One of a lemma stays on the lemma's own board.
func drawTraced(m *play.Member, boards int) *figure.Figure {
	g, start := m.Claim.Game, ""
	if l := m.Lemma; l != nil {
		g.Board, start = l.Board, fmt.Sprintf("On the %d × %d board of a lemma, which is stretched from there. ", l.Board.Width, l.Board.Height)
	}
	f := stacked(statement(m.Claim), drawTraces(g, tracesOf(m), boards))
	f.Caption = start + f.Caption
	return f
}

// drawTraces draws each window where it lies, unless that is everywhere, and then its weights. It takes the room of so many boards.
func drawTraces(g schema.Game, proof *schema.Traces, boards int) (parts []*figure.Figure) {
	room := boards * perBoard
	var last weighted
	for i, window := range proof.Windows {
		w := weigh(window)
		if turn := w.turnOf(last); turn != "" && parts != nil {
			parts[len(parts)-1].Caption += fmt.Sprintf(" Those in the %s follow by %s.", w.name(), turn)
			continue
		}
		if last = w; room <= 0 {
			parts[len(parts)-1].Caption += fmt.Sprintf(" Shown are %d of the %d windows; --boards shows more.", i, len(proof.Windows))
			break
		}
		weights := w.draw(room)
		if room -= len(weights.Panels); w.At != nil {
			parts, room = append(parts, w.place(g)), room-perBoard
		}
		parts = append(parts, weights)
	}
	if parts != nil {
		parts[0].Legend = "Each small picture is a window with a trace in it, the cells that one piece has there. Below it is its weight."
		if gaps := gapsOf(proof); gaps > 0 {
			parts[0].Legend += fmt.Sprintf(" Left out: %s. A gap is a set of cells of a window that has a weight when no piece meets it.", count(gaps, "gap"))
		}
	}
	return parts
}

// gapsOf counts the gaps of all windows.
func gapsOf(proof *schema.Traces) int {
	return seq.Sum(proof.Windows, func(window schema.TraceWindow) int { return len(window.Gaps) })
}

// stacked sets figures below each other.
func stacked(title string, parts []*figure.Figure) *figure.Figure {
	for i, part := range parts[1:] {
		parts[i].Below, parts[0].Legend = part, strings.TrimSpace(parts[0].Legend+" "+part.Legend)
	}
	parts[0].Title = title
	return parts[0]
}

// tracesMethod says what windows with traces are.
func tracesMethod(q schema.Quantity) string {
	method := "A window is a set of cells. The cells that a piece has in it are its trace there, and each trace has a weight. The traces of a"
	if q == schema.Clumsy {
		return method + " maximal packing do not overlap, and they meet every placement that lies within the window." +
			" The verifier tries all such sets of traces, and finds a number below which their weight never falls."
	}
	return method + " packing do not overlap. The verifier tries all such sets of traces, and finds a number that their weight never exceeds."
}

// traces explains a bound on one board.
func (w *writer) traces(q schema.Quantity, proof *schema.Traces) {
	sum, divisor, copies := new(big.Int), big.NewInt(int64(proof.Divisor)), 0
	for _, window := range proof.Windows {
		anchors := len(grid.AreaCells(window.At))
		sum, copies = sum.Add(sum, new(big.Int).Mul(big.NewInt(int64(anchors)), big.NewInt(int64(window.Number)))), copies+anchors
	}
	w.say("%s", tracesMethod(q))
	const total = "The board has %s. Their numbers come to %s, and the traces of any one piece weigh at "
	if q == schema.Packing {
		w.say(total+"least %s in all. So p ≤ ⌊%[2]s / %[3]s⌋ = %[4]s.", count(copies, "window"), sum, divisor, new(big.Int).Div(sum, divisor))
	} else {
		ceiling := new(big.Int).Div(new(big.Int).Add(sum, big.NewInt(int64(proof.Divisor-1))), divisor)
		w.say(total+"most %s in all. So cp ≥ ⌈%[2]s / %[3]s⌉ = %[4]s.", count(copies, "window"), sum, divisor, ceiling)
	}
	if w.member != nil && copies > 0 {
		w.print(Windows, func(options Options) *figure.Figure {
			return stacked("", drawTraces(w.member.Claim.Game, proof, options.Boards))
		})
	}
}
