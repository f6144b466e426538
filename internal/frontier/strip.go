package frontier

// This file finds p or cp on all boards of one height, or of one width, by the cases
// of a strip lemma. The items are the placements of the 2d - 1 columns round the one that is passed.

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// ErrTooWide says that a strip has more cases than were allowed, or that they never recur.
var ErrTooWide = errors.New("the strip has too many cases")

const (
	maxColumns = 2000
	linkEffort = 4 // finding a link costs as much as looking at so many cases
)

// Strip is the cases of a strip, with its values.
type Strip struct {
	*Cycle
	Lemma  schema.StripLemma
	Values []int // for each length from 0 to From + Period

	sign   int32         // of a count, so that more is better
	along  grid.Cell     // one column on
	column [][]grid.Cell // the placements of column 0
	behind int           // the items of the columns before it
}

// Solve finds where the cases of a strip recur. Of the game's board, the side
// that runs along the strip is 0. The effort bounds the verifier's work, in
// cases that it looks at.
func Solve(ctx context.Context, g schema.Game, clumsy bool, effort int) (*Strip, error) {
	return solve(ctx, g, clumsy, effort, nil)
}

// hopeless reports whether a wide strip has far too many cases, at about the square root of the cost of finding them.
// Its halves are all but independent, so its cases at a step are about the product of theirs.
func (s Strip) hopeless(g schema.Game, effort int) bool {
	const leastRows = 10 // of a strip whose halves are not mostly edge
	rows := float64(g.Board.Width + g.Board.Height)
	if rows < leastRows {
		return false
	}
	g.Board = schema.Shape{Width: g.Board.Width / 2, Height: g.Board.Height / 2}
	steps, start := s.plan(g, nil)
	half := float64(len(steps))
	most := half * math.Pow(float64(effort/linkEffort)/rows, half/rows)
	_, err := Explore(steps, start, len(s.column), func(c *Cycle) error {
		if float64(c.Size) > most {
			return ErrTooWide
		}
		return nil
	})
	return err != nil
}

// solve counts pieces or, unless the weights of the rows are nil, the weights of their cells.
func solve(ctx context.Context, g schema.Game, clumsy bool, effort int, weights []int) (_ *Strip, err error) {
	s := &Strip{Lemma: schema.StripLemma{Width: g.Board.Width, Height: g.Board.Height}, sign: 1}
	if clumsy {
		s.sign = -1
	}
	if max(g.Board.Width, g.Board.Height) > 64 || weights == nil && s.hopeless(g, effort) {
		return nil, ErrTooWide
	}
	steps, start := s.plan(g, weights)
	cutEffort := len(s.column) + 8 // of passing a column from one cut
	if s.Cycle, err = Explore(steps, start, len(s.column), func(c *Cycle) error {
		if max(linkEffort*c.Ways, cutEffort*c.Cases[0].Len) > effort || ctx.Err() != nil {
			return ErrTooWide
		}
		return nil
	}); err != nil {
		return nil, err
	}
	seen, cuts := map[string]int{}, s.start()
	for n := 0; n < maxColumns && effort >= 0 && ctx.Err() == nil; n++ {
		s.Values = append(s.Values, int(s.sign*cuts[s.best(cuts)]))
		key, reached := relative(cuts)
		if from, ok := seen[key]; ok {
			s.Lemma.Period = schema.Period{From: from, Period: n - from}
			return s, nil
		} else if n > 0 {
			seen[key] = n
		}
		cuts, effort = s.heaviest(cuts)[len(steps)], effort-reached*cutEffort
	}
	return nil, ErrTooWide
}

// plan returns the steps that pass a column, one for each of its cells, and the first case.
func (s *Strip) plan(g schema.Game, weights []int) (steps []Step, start arena.Set) {
	// A cell's place is its column as X, and its row as Y.
	place, length := func(c grid.Cell) grid.Cell { return c }, &g.Board.Width
	if g.Board.Width > 0 {
		place, length = func(c grid.Cell) grid.Cell { return grid.Cell{X: c.Y, Y: c.X} }, &g.Board.Height
	}
	byColumn := func(a, b grid.Cell) int { return place(a).X - place(b).X }
	rows := g.Board.Width + g.Board.Height
	d := seq.Max(grid.Orientations(g.Piece, g.Orientation), func(o []grid.Cell) int { return place(slices.MaxFunc(o, byColumn)).X + 1 })
	s.along, *length = place(grid.Cell{X: 1}), d
	var choices []Choice
	var targets []bool // for cp, a placement in the layer must be blocked in the end
	for _, cells := range grid.NewLayout(g).Placements {
		weight, inside := 1, true
		if weights != nil {
			weight = 0
			for _, c := range cells {
				weight, inside = weight+weights[place(c).Y], inside && weights[place(c).Y] > 0
			}
		}
		if place(slices.MaxFunc(cells, byColumn)).X == d-1 && weight > 0 {
			choices = append(choices, Choice{Placement: int32(len(s.column)), Weight: s.sign * int32(weight)})
			s.column, targets = append(s.column, s.moved(cells, 1-d)), append(targets, inside && s.sign < 0)
		}
	}
	k := len(s.column)
	items := (2*d - 1) * k
	s.behind, start = (d-1)*k, arena.NewSet(items)
	for q := range choices {
		choices[q].Needs, choices[q].Closes = arena.NewSet(items, int32(s.behind+q)), arena.NewSet(items)
	}
	for item := range items {
		cells := s.moved(s.column[item%k], item/k+1-d)
		if place(slices.MinFunc(cells, byColumn)).X < 0 {
			start.Add(int32(item))
		}
		for q, other := range s.column {
			if slices.ContainsFunc(cells, func(c grid.Cell) bool { return slices.Contains(other, c) }) {
				choices[q].Closes.Add(int32(item))
			}
		}
	}
	for row := range rows {
		step := Step{Choices: []Choice{{Needs: arena.NewSet(items), Closes: arena.NewSet(items), Placement: -1}}}
		for q, cells := range s.column {
			if place(slices.MaxFunc(cells, byColumn)).Y == row {
				if step.Choices = append(step.Choices, choices[q]); !targets[q] {
					step.Choices[0].Closes.Add(int32(s.behind + q)) // as any placement on this cell does
				}
			}
		}
		steps = append(steps, step)
	}
	steps[rows-1].Settle = func(closed arena.Set) bool { return closed.Missing(0) >= k }
	return steps, start
}

func (s *Strip) moved(cells []grid.Cell, columns int) []grid.Cell {
	return grid.Moved(cells, grid.Cell{X: columns * s.along.X, Y: columns * s.along.Y})
}

// start returns the weights of the cuts before the first column.
func (s *Strip) start() []int32 {
	return append([]int32{0}, slices.Repeat([]int32{unreached}, s.Cases[0].Len-1)...)
}

// Value returns that of any length.
func (s *Strip) Value(length int) int {
	p := s.Lemma.Period
	periods := max(0, length-p.From) / p.Period
	return s.Values[length-periods*p.Period] + periods*(s.Values[p.From+p.Period]-s.Values[p.From])
}

// best returns the heaviest cut at which a board may end.
func (s *Strip) best(cuts []int32) int32 {
	best := -1
	for i, weight := range cuts {
		if (best < 0 || weight > cuts[best]) && s.Cases[0].At(i).Missing(0) >= s.behind {
			best = i
		}
	}
	return int32(best)
}

// relative returns a text that is the same for weights that differ by a constant, and counts the cuts that are reached.
func relative(cuts []int32) (key string, reached int) {
	top := slices.Max(cuts)
	var text []byte
	for i, weight := range cuts {
		if weight != unreached {
			text, reached = binary.AppendUvarint(binary.AppendUvarint(text, uint64(i)), uint64(top-weight)), reached+1
		}
	}
	return string(text), reached
}

// Witness returns a best packing of the board of some length. If it has a stretch of
// columns that can be repeated any number of times at the strip's best rate, that is the band.
func (s *Strip) Witness(length int) (pieces [][]grid.Cell, band schema.Period) {
	history := [][]int32{s.start()}
	for n := range length {
		history = append(history, s.heaviest(history[n])[len(s.Steps)])
	}
	at, later := s.best(history[length]), map[int32]int{}
	gain := s.Values[len(s.Values)-1] - s.Values[s.Lemma.From]
	for n := length; n > 0; n-- {
		if m, ok := later[at]; ok && (band.Period == 0 || n > length/3) && int(s.sign*(history[m][at]-history[n][at]))*s.Lemma.Period.Period == gain*(m-n) {
			band = schema.Period{From: n, Period: m - n}
		}
		used, from := s.back(history[n-1], at)
		for _, q := range used {
			pieces = append(pieces, s.moved(s.column[q], n-1))
		}
		later[at], at = n, from
	}
	slices.Reverse(pieces)
	return pieces, band
}
