package play

// This file plays by the rule patterns. A position does not tell which lemmas led
// to it, so the player follows the game from its start. patterns.js is the same in the page.

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// patternBook plays one board by the lemmas of a theorem.
type patternBook struct {
	*patterns.Book
	piece schema.Shape
	start []patterns.Part // after the first move, if there is one
}

// readPatterns takes a proof whose one leaf has numbers for its sizes.
func (p *Player) readPatterns(proof *schema.Patterns) {
	b, leaf := &patternBook{Book: patterns.NewBook(patterns.Serving(patterns.Lines(proof), p.Claim.Piece)), piece: p.Claim.Piece}, proof.Boards
	if p.patterns = b; leaf.Across == nil {
		return
	}
	start := LeafOnBoard(leaf)
	if leaf.Across.First != nil {
		p.First = box(start.Rulers[0].At(*leaf.Across.First), start.Rulers[1].At(*leaf.Down.First), b.piece)
	}
	b.start = b.Parts(&start, nil)
}

// LeafOnBoard lays the pattern of a Member's leaf, after its first move.
func LeafOnBoard(leaf *schema.Node) patterns.Laid {
	var sizes [2][]int
	for axis, span := range []*schema.Span{leaf.Across, leaf.Down} {
		for _, text := range span.Sizes {
			size, _ := strconv.Atoi(text) // MemberOf has worked it out
			sizes[axis] = append(sizes[axis], size)
		}
	}
	return patterns.Start(leaf, sizes)
}

// regionsAt follows the game up to a position that the doubter is to move in.
func (b *patternBook) regionsAt(at Position) []patterns.Part {
	regions := b.start
	for i := 0; i < len(at.played); i += 2 {
		regions, _ = b.answer(regions, at.played[i]) // as it did before
	}
	return regions
}

// replace puts what is left of a region in its place.
func (b *patternBook) replace(regions []patterns.Part, i int, left *patterns.Laid) []patterns.Part {
	return b.Parts(left, slices.Concat(regions[:i], regions[i+1:]))
}

// answer returns the reply to a turn, which has the heap after it, and the regions after both.
func (b *patternBook) answer(regions []patterns.Part, t Turn) ([]patterns.Part, Turn) {
	for i := 0; t.Move != nil && i < len(regions); i++ {
		r := regions[i]
		move, inside := r.Move([2]int{t.Move[0].X, t.Move[0].Y})
		if !inside {
			continue
		}
		var answer schema.Answer
		if r.Lemma != patterns.Small {
			replies := b.Lemma(r.Lemma).Replies
			answer = replies[slices.IndexFunc(replies, func(r schema.PatternReply) bool { return r.Move == move })].Answer
		}
		corner, named := r.Answer(answer)
		if regions = b.replace(regions, i, &r.Laid); named {
			return regions, Turn{Move: box(corner[0], corner[1], b.piece)}
		}
		break
	}
	i, target := nimMove(nimbersOf(regions), t.Heap)
	if i < 0 {
		return regions, Turn{Heap: target}
	}
	r := regions[i]
	option := schema.Answer{Reply: &schema.Corner{X: schema.Place{Point: bits.TrailingZeros64(r.Rows[0])}}} // where all corners conflict, any point
	if r.Lemma != patterns.Small {
		option = b.Lemma(r.Lemma).Options[target]
	}
	corner, _ := r.Answer(option)
	return b.replace(regions, i, &r.Laid), Turn{Move: box(corner[0], corner[1], b.piece)}
}

func nimbersOf(regions []patterns.Part) []int {
	return seq.Map(regions, func(r patterns.Part) int { return r.Nimber })
}
