// Package frontier finds p or cp on all boards of one height, or of one width, by the
// cases of a strip lemma in docs/format.md. A set of blocked placements is a
// state, and the ways to pass a column are found once for each.
package frontier

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

// ErrTooWide says that a strip has more cases than were allowed, or that they never recur.
var ErrTooWide = errors.New("the strip has too many cases")

const (
	unreached  = math.MinInt32
	maxColumns = 2000
)

// Strip is the states of a strip, and the steps between them.
type Strip struct {
	Lemma  schema.StripLemma
	Values []int // for each length from 0 to From + Period

	sign      int32         // of a count, so that more is better
	reach     int           // d, the most columns that a piece spans
	column    [][]grid.Cell // the placements of column 0
	conflicts [][]int       // for each of them, indexes into a state
	gains     []int32       // what each adds to the count
	needed    []bool        // whether it must be blocked in the end
	index     map[string]int32
	states    []string // a byte for each placement of the 2d - 1 columns round column 0: 1 if it is blocked
	steps     [][]step
	work      int
}

// step passes a column.
type step struct {
	to, gain int32
	used     []int16 // placements of the column
}

// Solve finds where the cases of a strip recur. Of the game's board, the side
// that runs along the strip is 0. The effort bounds the verifier's work, in
// cases that it looks at.
func Solve(ctx context.Context, g schema.Game, clumsy bool, effort int) (*Strip, error) {
	return solve(ctx, g, clumsy, effort, nil)
}

// solve counts pieces or, unless the weights of the rows are nil, the weights of their cells.
func solve(ctx context.Context, g schema.Game, clumsy bool, effort int, weights []int) (*Strip, error) {
	s := &Strip{Lemma: schema.StripLemma{Width: g.Board.Width, Height: g.Board.Height}, sign: 1, index: map[string]int32{}}
	if clumsy {
		s.sign = -1
	}
	if max(g.Board.Width, g.Board.Height) > 64 {
		return nil, ErrTooWide
	}
	s.state(s.list(g, weights))
	seen := map[string]int{}
	scores, spent := []int32{0}, 0
	for n := range maxColumns {
		s.Values = append(s.Values, int(s.sign*scores[s.best(scores)]))
		key := relative(scores)
		if from, ok := seen[key]; ok {
			s.Lemma.Period = schema.Period{From: from, Period: n - from}
			return s, nil
		} else if n > 0 {
			seen[key] = n
		}
		spent += len(scores) * (len(s.column) + 8)
		for len(s.steps) < len(scores) && s.work <= effort/4 && spent <= effort && ctx.Err() == nil {
			s.explore()
		}
		if len(s.steps) < len(scores) || spent > effort {
			break
		}
		scores = s.pass(scores)
	}
	return nil, ErrTooWide
}

// list finds the placements of a column with their conflicts, and returns the first state.
func (s *Strip) list(g schema.Game, weights []int) []byte {
	along := func(c grid.Cell) int { return c.X }
	if g.Board.Width > 0 {
		along = func(c grid.Cell) int { return c.Y }
	}
	span := func(cells []grid.Cell) (first, last int) {
		corner, width, height := grid.Box(cells)
		return along(corner), along(corner) + along(grid.Cell{X: width, Y: height}) - 1
	}
	for _, o := range grid.Orientations(g.Piece, g.Orientation) {
		_, last := span(o)
		s.reach = max(s.reach, last+1)
	}
	if g.Board.Width > 0 {
		g.Board.Height = s.reach
	} else {
		g.Board.Width = s.reach
	}
	for _, cells := range grid.NewLayout(g).Placements {
		gain, inside := 1, true
		if weights != nil {
			gain = 0
			for _, c := range cells {
				weight := weights[c.X+c.Y-along(c)]
				gain, inside = gain+weight, inside && weight > 0
			}
		}
		if _, last := span(cells); last == s.reach-1 && gain > 0 {
			s.column, s.gains = append(s.column, s.moved(cells, -last)), append(s.gains, s.sign*int32(gain))
			s.needed = append(s.needed, inside && s.sign < 0)
		}
	}
	s.conflicts = make([][]int, len(s.column))
	var start []byte
	for x := 1 - s.reach; x < s.reach; x++ {
		for _, cells := range s.column {
			cells = s.moved(cells, x)
			for q, other := range s.column {
				if slices.ContainsFunc(cells, func(c grid.Cell) bool { return slices.Contains(other, c) }) {
					s.conflicts[q] = append(s.conflicts[q], len(start))
				}
			}
			if first, _ := span(cells); first < 0 {
				start = append(start, 1)
			} else {
				start = append(start, 0)
			}
		}
	}
	return start
}

func (s *Strip) moved(cells []grid.Cell, columns int) []grid.Cell {
	by := grid.Cell{X: columns}
	if s.Lemma.Width > 0 {
		by = grid.Cell{Y: columns}
	}
	moved := make([]grid.Cell, len(cells))
	for i, c := range cells {
		moved[i] = c.Plus(by)
	}
	return moved
}

func (s *Strip) state(blocked []byte) int32 {
	i, known := s.index[string(blocked)]
	if !known {
		i = int32(len(s.states))
		s.states = append(s.states, string(blocked))
		s.index[s.states[i]] = i
		s.work += 16
	}
	return i
}

// explore finds the steps from the first state that has none yet.
func (s *Strip) explore() {
	k := len(s.column)
	var steps []step
	var extend func(blocked []byte, from int, used []int16)
	extend = func(blocked []byte, from int, used []int16) {
		s.work++
		next, gain := append(slices.Clone(blocked), make([]byte, k)...), int32(0)
		for q, needed := range s.needed {
			if !needed {
				next[(s.reach-1)*k+q] = 1
			}
		}
		for _, q := range used {
			gain += s.gains[q]
		}
		if !slices.Contains(next[:k], 0) {
			steps = append(steps, step{s.state(next[k:]), gain, slices.Clone(used)})
		}
		for q := from; q < k && len(steps) < 1<<18; q++ {
			if blocked[(s.reach-1)*k+q] == 0 {
				after := slices.Clone(blocked)
				for _, i := range s.conflicts[q] {
					after[i] = 1
				}
				extend(after, q+1, append(used, int16(q)))
			}
		}
	}
	extend([]byte(s.states[len(s.steps)]), 0, nil)
	if len(steps) >= 1<<18 { // some are missing, so no effort is enough
		s.work = math.MaxInt / 2
		return
	}
	s.steps = append(s.steps, steps)
}

// Value returns that of any length.
func (s *Strip) Value(length int) int {
	p := s.Lemma.Period
	periods := max(0, length-p.From) / p.Period
	return s.Values[length-periods*p.Period] + periods*(s.Values[p.From+p.Period]-s.Values[p.From])
}

// pass returns the best score of each state, one column on.
func (s *Strip) pass(scores []int32) []int32 {
	next := slices.Repeat([]int32{unreached}, len(s.states))
	for i, score := range scores {
		for _, step := range s.steps[i] {
			if score != unreached {
				next[step.to] = max(next[step.to], score+step.gain)
			}
		}
	}
	return next
}

// best returns the state with the best score, among those in which a board may end.
func (s *Strip) best(scores []int32) int {
	best := -1
	for i, score := range scores {
		if (best < 0 || score > scores[best]) && !slices.Contains([]byte(s.states[i][:(s.reach-1)*len(s.column)]), 0) {
			best = i
		}
	}
	return best
}

// relative returns a text that is the same for scores that differ by a constant.
func relative(scores []int32) string {
	top := slices.Max(scores)
	var text []byte
	for i, score := range scores {
		if score != unreached {
			text = binary.AppendUvarint(binary.AppendUvarint(text, uint64(i)), uint64(top-score))
		}
	}
	return string(text)
}

// Witness returns a best packing of the board of some length. If it has a stretch of
// columns that can be repeated any number of times at the strip's best rate, that is the band.
func (s *Strip) Witness(length int) (pieces [][]grid.Cell, band schema.Period) {
	history := [][]int32{{0}}
	for n := range length {
		for len(s.steps) < len(history[n]) {
			s.explore()
		}
		history = append(history, s.pass(history[n]))
	}
	at, later := s.best(history[length]), map[int]int{}
	gain := s.Values[len(s.Values)-1] - s.Values[s.Lemma.From]
	for n := length; n > 0; n-- {
		if m, ok := later[at]; ok && (band.Period == 0 || n > length/3) && int(s.sign*(history[m][at]-history[n][at]))*s.Lemma.Period.Period == gain*(m-n) {
			band = schema.Period{From: n, Period: m - n}
		}
		later[at] = n
		for i, score := range history[n-1] {
			leads := func(step step) bool {
				return int(step.to) == at && score != unreached && score+step.gain == history[n][at]
			}
			if k := slices.IndexFunc(s.steps[i], leads); k >= 0 {
				for _, q := range s.steps[i][k].used {
					pieces = append(pieces, s.moved(s.column[q], n-1))
				}
				at = i
				break
			}
		}
	}
	slices.Reverse(pieces)
	return pieces, band
}
