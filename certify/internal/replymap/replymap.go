// Package replymap proves outcomes without search, by a fixed answer to each move.
package replymap

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// Prove tries the symmetries of the board and shifts by the piece's size, alone or
// after one first move. It reports false if none is a reply map. It can prove
// outcomes and the nimber 0. The play must be normal, without gravity.
func Prove(ctx context.Context, g schema.Game, quantity schema.Quantity) (*schema.Certificate, bool) {
	l := grid.NewLayout(g)
	for replies := range candidates(l) {
		if ctx.Err() != nil {
			return nil, false
		}
		c := &checker{Arena: l.Arena, replies: replies, marks: make([]int32, l.Items)}
		bad := c.unanswerable()
		if len(bad) == 0 && c.holds(nil) {
			lost := question.Number(0)
			if quantity == schema.Outcome {
				lost = question.OutcomeOf(0)
			}
			return &schema.Certificate{Claim: lost.Of(g, quantity), Proof: c.proof(l)}, true
		}
		if quantity != schema.Outcome || len(bad) == 0 {
			continue
		}
		// A first move has to block every move that has no answer.
		for _, first := range l.Conflicts(int(bad[0])) {
			c.cover(first)
			if ctx.Err() == nil && !slices.ContainsFunc(bad, c.isFree) && c.holds(l.Conflicts(int(first))) {
				proof := c.proof(l)
				proof.First = l.Area(int(first))
				return &schema.Certificate{Claim: question.OutcomeOf(1).Of(g, quantity), Proof: proof}, true
			}
		}
	}
	return nil, false
}

// A checker tests one candidate map.
type checker struct {
	*arena.Arena
	replies []int32 // by placement; -1 for none
	live    []bool  // by placement: the first move leaves it
	marks   []int32 // by item: the stamp of the last placements to cover it
	stamp   int32
}

// cover marks the items of some placements, and forgets earlier marks.
func (c *checker) cover(placements ...int32) {
	c.stamp++
	for _, p := range placements {
		for _, item := range c.Takes[p] {
			c.marks[item] = c.stamp
		}
	}
}

func (c *checker) isFree(p int32) bool {
	return !slices.ContainsFunc(c.Takes[p], func(item int32) bool { return c.marks[item] == c.stamp })
}

// unanswerable lists the moves whose reply is missing or in their way.
func (c *checker) unanswerable() []int32 {
	return slices.DeleteFunc(c.All(), func(a int32) bool {
		c.cover(a)
		return c.replies[a] >= 0 && c.isFree(c.replies[a])
	})
}

// holds reports whether, without some moves that are blocked, the replies are live and keep each other free.
// It asks for a map that is its own inverse, so the b whose replies meet an item are the
// replies of the placements that cover it.
func (c *checker) holds(blocked []int32) bool {
	c.live = slices.Repeat([]bool{true}, len(c.replies))
	for _, p := range blocked {
		c.live[p] = false
	}
	for a, r := range c.replies {
		if c.live[a] && (!c.live[r] || c.replies[r] != int32(a)) {
			return false
		}
	}
	seen := make([]int32, len(c.live))
	for a, r := range c.replies {
		if !c.live[a] {
			continue
		}
		c.cover(int32(a), r)
		for _, item := range c.Takes[a] {
			for _, p := range c.Taking(int(item)) {
				if c.live[p] && seen[p] != c.stamp && c.isFree(c.replies[p]) {
					return false
				}
				seen[p] = c.stamp
			}
		}
	}
	return true
}

// readableLimit is the most replies that are written out by name.
const readableLimit = 400

func (c *checker) proof(l *grid.Layout) *schema.ReplyMap {
	var moves []int
	number := make([]int, len(c.replies))
	for a, isLive := range c.live {
		if isLive {
			moves = append(moves, a)
			number[a] = len(moves)
		}
	}
	proof := &schema.ReplyMap{}
	if len(moves) <= readableLimit {
		proof.Replies = seq.Map(moves, func(a int) schema.Reply { return schema.Reply{Move: l.Area(a), Reply: l.Area(int(c.replies[a]))} })
		return proof
	}
	var blocks emit.Blocks
	for run := range slices.Chunk(moves, 32) {
		var line []byte
		for _, a := range run {
			line = emit.AppendNumber(line, number[c.replies[a]])
		}
		blocks.Add(line)
	}
	proof.Packed = blocks.Finish()
	return proof
}
