package play

// This file plays by the rule patterns. A position does not tell which lemmas led
// to it, so the player follows the game from its start. patterns.js is the same in the page.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// patternBook plays one board by the lemmas of a theorem.
type patternBook struct {
	piece schema.Shape
	start spread              // after the first move, if there is one
	lines map[string][]string // packed lemmas, by patternKey
}

// region is a region of a position, laid as the lemma that gives its nimber.
type region struct {
	spread
	nimber  int
	answers []int // the packed numbers of the lemma; nil if all corners conflict
}

// readPatterns takes a proof whose one leaf has numbers for its sizes.
func (p *Player) readPatterns(proof *schema.Patterns) {
	b := &patternBook{piece: p.Claim.Piece, lines: map[string][]string{}}
	for _, line := range PatternLines(proof, b.piece) {
		f := strings.SplitN(line, " ", 7)
		key := patternKey(strings.Count(f[0], ",")+1, strings.Count(f[1], ",")+1, f[3]+" "+f[4]+" "+f[5])
		b.lines[key] = append(b.lines[key], line)
	}
	if leaf := proof.Boards; leaf.Across != nil {
		b.start = gridOf(leaf.Across.Gaps, leaf.Down.Gaps, schema.Shape{Width: leaf.Across.Points, Height: leaf.Down.Points})
		b.start.across, b.start.down = laid(leaf.Across), laid(leaf.Down)
		if leaf.Across.First != nil {
			var corner grid.Cell
			b.start, corner, _ = b.start.play(site{Place: schema.Place{Point: *leaf.Across.First}}, site{Place: schema.Place{Point: *leaf.Down.First}})
			p.First = b.move(corner)
		}
	}
	p.patterns = b
}

func patternKey(across, down int, shape string) string { return fmt.Sprint(across, down, " ", shape) }

// gridOf returns a pattern that is not yet laid on a board.
func gridOf(across, down []schema.Gap, points schema.Shape) spread {
	axisOf := func(gaps []schema.Gap, n int) (a axis) {
		for _, g := range gaps {
			a.gaps = append(a.gaps, gap{Gap: g})
		}
		a.at = make([]int, n)
		return a
	}
	g := spread{across: axisOf(across, points.Width), down: axisOf(down, points.Height), points: make([][]bool, points.Height)}
	for y := range g.points {
		for x := range points.Width {
			g.points[y] = append(g.points[y], points.Has(x, y))
		}
	}
	return g
}

// laid returns the axis of a leaf whose sizes are numbers.
func laid(s *schema.Span) axis {
	a := axis{at: []int{0}}
	for i, g := range s.Gaps {
		size, _ := strconv.Atoi(s.Sizes[i]) // MemberOf has worked it out
		a.gaps = append(a.gaps, gap{g, size})
	}
	for i := range s.Points - 1 {
		a.at = append(a.at, a.at[i]+1+a.gaps[i%len(a.gaps)].size)
	}
	return a
}

// Marks returns the coordinates of the columns or rows of a Member's leaf.
func Marks(s *schema.Span) []int { return laid(s).at }

func (g spread) bitmap() *grid.Bitmap {
	b := new(grid.Bitmap)
	b.Reset(len(g.across.at), len(g.down.at))
	for y, row := range g.points {
		for x, point := range row {
			if point {
				b.Set(grid.Cell{X: x, Y: y})
			}
		}
	}
	return b
}

// PatternLines returns, in packed form, those lemmas of a proof that have a member with some piece.
func PatternLines(proof *schema.Patterns, piece schema.Shape) (lines []string) {
	allows := func(gaps []schema.Gap, side int) bool {
		for _, g := range gaps {
			side -= 1 + g.Least
		}
		return side == 0 || side > 0 && slices.ContainsFunc(gaps, func(g schema.Gap) bool { return g.Open })
	}
	serves := func(across, down []schema.Gap) bool {
		return allows(across, piece.Width) && allows(down, piece.Height) || allows(across, piece.Height) && allows(down, piece.Width)
	}
	for _, l := range proof.Lemmas {
		if serves(l.Across, l.Down) {
			lines = append(lines, packedPattern(l))
		}
	}
	var l schema.PackedPattern
	for _, block := range proof.Packed {
		for _, line := range block.Lines() {
			if l.Decode(line, 0) == nil && serves(l.Across, l.Down) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func packedPattern(l schema.PatternLemma) string {
	whole := gridOf(l.Across, l.Down, l.Points)
	var numbers []int32
	for _, option := range l.Options {
		numbers = whole.appendAnswer(numbers, option)
	}
	answers := map[schema.Corner]schema.Answer{}
	for _, r := range l.Replies {
		answers[r.Move] = r.Answer
	}
	for _, move := range whole.moves() {
		after, _, _ := whole.play(site{Place: move.X}, site{Place: move.Y}) // for its numbers of columns and gaps
		numbers = after.appendAnswer(numbers, answers[move])
	}
	return string(emit.AppendLemma([]byte(emit.Gaps(l.Across)+" "+emit.Gaps(l.Down)+" "), l.Nimber, whole.bitmap(), numbers))
}

func (g spread) appendAnswer(numbers []int32, a schema.Answer) []int32 {
	number := func(p schema.Place, a axis) int32 { return int32(p.Point + max(2*p.Offset-1, -2*p.Offset)*len(a.at)) }
	switch c := a.Cases; {
	case a.Reply != nil:
		return append(numbers, 2+number(a.Reply.X, g.across), number(a.Reply.Y, g.down))
	case c == nil:
		return append(numbers, 0)
	case c.Down:
		numbers = append(numbers, 1, int32(len(g.across.gaps)+c.Gap))
	default:
		numbers = append(numbers, 1, int32(c.Gap))
	}
	return g.appendAnswer(g.appendAnswer(numbers, a.Cases.Exact), a.Cases.More)
}

// skip returns packed numbers without their first answers.
func skip(numbers []int, answers int) []int {
	for ; answers > 0; answers-- {
		if numbers[0] == 1 {
			answers += 2
		}
		numbers = numbers[1+min(numbers[0], 1):]
	}
	return numbers
}

// follow plays the answer that some packed numbers start with, by the cases that hold
// on the board. It returns the corner, or nil for none.
func (g spread) follow(numbers []int) (spread, *grid.Cell) {
	for numbers[0] == 1 {
		gaps, m := slices.Concat(g.across.gaps, g.down.gaps), len(g.across.gaps)
		divided := &gaps[numbers[1]]
		if numbers = numbers[2:]; divided.size == divided.Least {
			divided.Open = false
		} else {
			divided.Least, numbers = divided.Least+1, skip(numbers, 1)
		}
		g.across.gaps, g.down.gaps = gaps[:m:m], gaps[m:]
	}
	if numbers[0] == 0 {
		return g, nil
	}
	siteOf := func(number int, a axis) site {
		turns := number / len(a.at)
		p := schema.Place{Point: number % len(a.at), Offset: (turns + 1) / 2}
		if turns%2 == 0 {
			p.Offset = -p.Offset
		}
		return a.sure(p)
	}
	after, corner, _ := g.play(siteOf(numbers[0]-2, g.across), siteOf(numbers[1], g.down))
	return after, &corner
}

// valued returns the regions of a grid, each with its lemma.
func (b *patternBook) valued(g spread) (regions []region, err error) {
	for _, part := range g.regions() {
		r, found := region{spread: part, nimber: 1}, part.isSmall()
		for image := 0; image < 8 && !found; image++ {
			r, found = b.lemmaOn(part)
			if image%2 == 0 { // two mirrors in turn give all eight
				part = part.transposed()
			} else {
				part = part.upsideDown()
			}
		}
		if !found {
			return nil, errSilent
		}
		regions = append(regions, r)
	}
	return regions, nil
}

// lemmaOn finds a lemma that covers a region as it lies.
func (b *patternBook) lemmaOn(g spread) (region, bool) {
	shape := emit.AppendCells(fmt.Appendf(nil, "%d %d ", len(g.across.at), len(g.down.at)), g.bitmap())
	for _, line := range b.lines[patternKey(len(g.across.gaps), len(g.down.gaps), string(shape))] {
		var l schema.PackedPattern
		_ = l.Decode(line, 0) // the verifier has read it before
		across, coversAcross := g.across.as(l.Across)
		if down, coversDown := g.down.as(l.Down); coversAcross && coversDown {
			g.across, g.down = across, down
			return region{g, l.Lemma.Nimber, emit.Numbers(l.Lemma.Moves)}, true
		}
	}
	return region{}, false
}

func (b *patternBook) move(corner grid.Cell) Move {
	return grid.AreaCells(schema.Area{{X0: corner.X, Y0: corner.Y, X1: corner.X + b.piece.Width - 1, Y1: corner.Y + b.piece.Height - 1}})
}

// replace puts what is left of a region in its place.
func (b *patternBook) replace(regions []region, i int, left spread) ([]region, error) {
	parts, err := b.valued(left)
	return slices.Concat(regions[:i], regions[i+1:], parts), err
}

// regionsAt follows the game up to a position that the doubter is to move in.
func (b *patternBook) regionsAt(at Position) ([]region, error) {
	regions, err := b.valued(b.start)
	for i := 0; i < len(at.played) && err == nil; i += 2 {
		regions, _, err = b.answer(regions, at.played[i])
	}
	return regions, err
}

// answer returns the reply to a turn, which has the heap after it, and the regions after both.
func (b *patternBook) answer(regions []region, t Turn) (_ []region, _ Turn, err error) {
	for i := 0; t.Move != nil && i < len(regions); i++ {
		left, reply, inside := regions[i].after(t.Move[0])
		if !inside {
			continue
		}
		if regions, err = b.replace(regions, i, left); err != nil {
			return nil, Turn{}, err
		} else if reply != nil {
			return regions, Turn{Move: b.move(*reply)}, nil
		}
		break
	}
	return b.balance(regions, t.Heap)
}

// after returns what is left of a region after a move and its reply, if its lemma names one.
// It reports whether the move is in the region.
func (r region) after(corner grid.Cell) (left spread, reply *grid.Cell, inside bool) {
	if r.exchanged {
		corner.X, corner.Y = corner.Y, corner.X
	}
	x, onAcross := r.across.find(corner.X)
	y, onDown := r.down.find(corner.Y)
	if !onAcross || !onDown {
		return spread{}, nil, false
	}
	if left, _, inside = r.play(x, y); inside && r.answers != nil {
		left, reply = left.follow(skip(r.answers, r.nimber+slices.Index(r.moves(), schema.Corner{X: x.Place, Y: y.Place})))
	}
	return left, reply, inside
}

// balance brings the exclusive or of the nimbers to 0, as in Nim.
func (b *patternBook) balance(regions []region, heap int) ([]region, Turn, error) {
	total := heap
	for _, r := range regions {
		total ^= r.nimber
	}
	if heap^total < heap {
		return regions, Turn{Heap: heap ^ total}, nil
	}
	for i, r := range regions {
		if r.nimber^total >= r.nimber {
			continue
		}
		option := []int{2 + slices.Index(r.points[0], true), 0} // where all corners conflict, any point
		if r.answers != nil {
			option = skip(r.answers, r.nimber^total)
		}
		left, corner := r.follow(option)
		regions, err := b.replace(regions, i, left)
		return regions, Turn{Move: b.move(*corner)}, err
	}
	return nil, Turn{}, errSilent
}
