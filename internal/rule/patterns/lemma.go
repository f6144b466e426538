package patterns

// This file reads and writes lemmas.

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Of returns the pattern that a certificate states. It fails only where the verifier would.
func Of(across, down []schema.Gap, points schema.Shape) (*Pattern, bool) {
	return stated(across, down, points.Width, points.Height, points.Has)
}

func stated(across, down []schema.Gap, width, height int, has func(x, y int) bool) (*Pattern, bool) {
	const mostWritten = 255
	p := &Pattern{Marks: [2]int{len(across), len(down)}, Size: [2]int{width, height}}
	if max(len(across), len(down), width, height) > corners.Most {
		return nil, false
	}
	for axis, list := range [2][]schema.Gap{across, down} {
		for i, g := range list {
			if g.Least > mostWritten {
				return nil, false
			}
			if p.Gaps[axis][i] = Exactly(g.Least); g.Open {
				p.Gaps[axis][i] = AtLeast(g.Least)
			}
		}
	}
	for i := range width * height {
		if has(i%width, i/width) {
			p.Rows[i/width] |= 1 << (i % width)
		}
	}
	return p, true
}

// Stated returns the gaps of an axis as a certificate has them.
func (p *Pattern) Stated(axis int) []schema.Gap {
	return seq.Map(p.Axis(axis), func(g Gap) schema.Gap { return schema.Gap{Least: g.Least(), Open: g.Open()} })
}

func (p *Pattern) bitmap() *grid.Bitmap {
	points := new(grid.Bitmap)
	points.Reset(p.Size[0], p.Size[1])
	for y, row := range p.Points() {
		for ; row != 0; row &= row - 1 {
			points.Set(grid.Cell{X: bits.TrailingZeros64(row), Y: y})
		}
	}
	return points
}

// Line returns a packed lemma on the pattern.
func (p *Pattern) Line(nimber int, answers []int32) []byte {
	return emit.AppendLemma([]byte(emit.Gaps(p.Stated(0))+" "+emit.Gaps(p.Stated(1))+" "), nimber, p.bitmap(), answers)
}

// Statement returns what a packed lemma says, if it can be read.
func Statement(line string) (p *Pattern, nimber int, ok bool) {
	var l schema.PackedPattern
	if l.Decode(line, 0) != nil {
		return nil, 0, false
	}
	points := emit.Position(&l.Lemma)
	p, ok = stated(l.Across, l.Down, points.Width, points.Height, func(x, y int) bool { return points.Has(grid.Cell{X: x, Y: y}) })
	return p, l.Lemma.Nimber, ok
}

// The first packed number of an answer. That of a pair is higher by its place across.
const (
	packedNone = iota
	packedCases
	packedPair
)

// AppendCases appends the start of cases on a gap. The answers exact and more must follow.
func (p *Pattern) AppendCases(numbers []int32, axis, gap int) []int32 {
	return append(numbers, packedCases, int32(axis*p.Marks[0]+gap))
}

// AppendAnswer appends the packed numbers of an answer that is given in p.
func (p *Pattern) AppendAnswer(numbers []int32, a schema.Answer) []int32 {
	number := func(axis int, at schema.Place) int32 {
		return int32(at.Point + max(2*at.Offset-1, -2*at.Offset)*p.Size[axis])
	}
	switch {
	case a.Reply != nil:
		return append(numbers, packedPair+number(0, a.Reply.X), number(1, a.Reply.Y))
	case a.Cases == nil:
		return append(numbers, packedNone)
	}
	axis, _, _ := p.Cases(a.Cases)
	return p.AppendAnswer(p.AppendAnswer(p.AppendCases(numbers, axis, a.Cases.Gap), a.Cases.Exact), a.Cases.More)
}

// TakeAnswer is the inverse of AppendAnswer. It also returns the numbers that follow.
func (p *Pattern) TakeAnswer(numbers []int32) (schema.Answer, []int32) {
	switch numbers[0] {
	case packedNone:
		return schema.Answer{}, numbers[1:]
	case packedCases:
		c := &schema.GapCases{Gap: int(numbers[1])}
		if c.Gap >= p.Marks[0] {
			c.Down, c.Gap = true, c.Gap-p.Marks[0]
		}
		c.Exact, numbers = p.TakeAnswer(numbers[2:])
		c.More, numbers = p.TakeAnswer(numbers)
		return schema.Answer{Cases: c}, numbers
	}
	place := func(axis int, number int32) schema.Place {
		at, turns := schema.Place{Point: int(number) % p.Size[axis]}, int(number)/p.Size[axis]
		if at.Offset = (turns + 1) / 2; turns%2 == 0 {
			at.Offset = -at.Offset
		}
		return at
	}
	return schema.Answer{Reply: &schema.Corner{X: place(0, numbers[0]-packedPair), Y: place(1, numbers[1])}}, numbers[2:]
}

// After returns the pattern after one of its moves.
func (p *Pattern) After(move schema.Corner) (after Pattern) {
	after.Set(p)
	after.Play(move, false)
	return after
}

// pack returns the line of a readable lemma of a valid proof.
func pack(l schema.PatternLemma) string {
	p, _ := Of(l.Across, l.Down, l.Points)
	var numbers []int32
	for _, option := range l.Options {
		numbers = p.AppendAnswer(numbers, option)
	}
	answers := map[schema.Corner]schema.Answer{}
	for _, r := range l.Replies {
		answers[r.Move] = r.Answer
	}
	for _, move := range p.Moves() {
		after := p.After(move)
		numbers = after.AppendAnswer(numbers, answers[move])
	}
	return string(p.Line(l.Nimber, numbers))
}

// Lemma is a lemma with an answer for each move, in order.
type Lemma struct {
	*Pattern
	Options []schema.Answer // as many as its nimber
	Replies []schema.PatternReply
}

// unpack reads a line of a valid proof.
func unpack(line string) Lemma {
	p, nimber, _ := Statement(line)
	numbers := emit.Numbers(line[strings.LastIndexByte(line, ' ')+1:])
	l := Lemma{Pattern: p, Options: make([]schema.Answer, nimber)}
	for j := range l.Options {
		l.Options[j], numbers = p.TakeAnswer(numbers)
	}
	for _, move := range p.Moves() {
		after, reply := p.After(move), schema.PatternReply{Move: move}
		reply.Answer, numbers = after.TakeAnswer(numbers)
		l.Replies = append(l.Replies, reply)
	}
	return l
}

// Readable returns the packed lemmas of a valid proof in readable form.
func Readable(blocks []schema.Block) (lemmas []schema.PatternLemma) {
	for line := range emit.Lines(blocks) {
		l := unpack(line)
		named := slices.DeleteFunc(l.Replies, func(r schema.PatternReply) bool { return r.Answer == schema.Answer{} })
		lemmas = append(lemmas, schema.PatternLemma{
			Across: l.Stated(0), Down: l.Stated(1), Points: l.bitmap().Shape(), Nimber: len(l.Options), Options: l.Options, Replies: named,
		})
	}
	return lemmas
}
