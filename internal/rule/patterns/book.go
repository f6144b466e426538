package patterns

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Book finds the lemmas of a valid proof. It numbers them from 0.
type Book struct {
	lines   []string
	stated  map[string][]statement // by the key of their pattern
	regions []Region               // storage that no call keeps
}

type statement struct {
	lemma, nimber int
	gaps          [2][]Gap
}

// Lines returns the lemmas of a valid proof in packed form.
func Lines(proof *schema.Patterns) []string {
	return slices.AppendSeq(seq.Map(proof.Lemmas, pack), emit.Lines(proof.Packed))
}

// Serving keeps those of some packed lemmas that have a member with a piece.
func Serving(lines []string, piece schema.Shape) []string {
	allows := func(gaps []schema.Gap, side int) bool {
		side -= seq.Sum(gaps, func(g schema.Gap) int { return 1 + g.Least })
		return side == 0 || side > 0 && slices.ContainsFunc(gaps, func(g schema.Gap) bool { return g.Open })
	}
	var l schema.PackedPattern
	return seq.Filter(lines, func(line string) bool {
		_ = l.Decode(line, 0) // the proof is valid
		return allows(l.Across, piece.Width) && allows(l.Down, piece.Height) || allows(l.Across, piece.Height) && allows(l.Down, piece.Width)
	})
}

// NewBook returns the book of some packed lemmas.
func NewBook(lines []string) *Book {
	b := &Book{lines: lines, stated: map[string][]statement{}}
	for i, line := range lines {
		p, nimber, _ := Statement(line)
		key := string(p.key(nil))
		b.stated[key] = append(b.stated[key], statement{i, nimber, [2][]Gap{slices.Clone(p.Axis(0)), slices.Clone(p.Axis(1))}})
	}
	return b
}

// Axis returns the gaps of an axis.
func (p *Pattern) Axis(axis int) []Gap { return p.Gaps[axis][:p.Marks[axis]] }

// key appends what is equal for patterns that differ only in the sizes of their gaps.
func (p *Pattern) key(key []byte) []byte {
	key = append(key, byte(p.Marks[0]), byte(p.Marks[1]), byte(p.Size[0]))
	for _, row := range p.Points() {
		key = binary.AppendUvarint(key, row)
	}
	return key
}

// Lemma reads a lemma.
func (b *Book) Lemma(number int) Lemma { return unpack(b.lines[number]) }

// Small is the lemma of a region in which all corners conflict.
const Small = -1

// A Part is a region, laid as the lemma that gives its nimber.
type Part struct {
	Laid
	Lemma, Nimber int
}

// Parts empties a pattern, and appends its regions to a list. It leaves out any that no lemma covers, which no valid proof meets.
func (b *Book) Parts(l *Laid, list []Part) []Part {
	b.regions = b.regions[:0]
	l.Split(func(bool) *Region {
		b.regions = slices.Grow(b.regions, 1)[:len(b.regions)+1]
		return &b.regions[len(b.regions)-1]
	})
	for i := range b.regions {
		list = slices.Grow(list, 1)[:len(list)+1]
		r, part := &b.regions[i], &list[len(list)-1]
		part.Set(&r.Pattern)
		part.Exchanged = l.Exchanged
		for axis, ruler := range l.Rulers {
			part.Rulers[axis] = make(Ruler, 0, r.Marks[axis]+1)
			for kept := r.kept[axis]; kept != 0; kept &= kept - 1 {
				part.Rulers[axis] = append(part.Rulers[axis], ruler.At(r.offset[axis]+bits.TrailingZeros64(kept)))
			}
			part.Rulers[axis] = append(part.Rulers[axis], ruler.At(r.offset[axis]+r.from[axis]))
		}
		if !b.cover(part) {
			list = list[:len(list)-1]
		}
	}
	return list
}

// cover turns a region until a lemma covers it, and gives it the gaps of that. The page's script tries the images in the same order.
func (b *Book) cover(part *Part) bool {
	if part.Size[0] <= part.Marks[0] && part.Size[1] <= part.Marks[1] {
		part.Lemma, part.Nimber = Small, 1
		return true
	}
	var storage [128]byte
	for image := range 8 {
		for _, s := range b.stated[string(part.key(storage[:0]))] {
			if slices.EqualFunc(s.gaps[0], part.Axis(0), Gap.Allows) && slices.EqualFunc(s.gaps[1], part.Axis(1), Gap.Allows) {
				copy(part.Axis(0), s.gaps[0])
				copy(part.Axis(1), s.gaps[1])
				part.Lemma, part.Nimber = s.lemma, s.nimber
				return true
			}
		}
		if image%2 == 0 { // two mirrors in turn give all eight
			part.exchange()
		} else {
			part.upsideDown()
		}
	}
	return false
}
