package shared

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
)

// A listed move has its index in a frame in so many bits, below the number of placements that it leaves.
const (
	indexBits = 15
	indexMask = 1<<indexBits - 1
)

// A level is the position after some number of moves.
type level struct {
	*frame
	live  arena.Set // the placements that fit, and whose pieces are left
	moves []int32   // once they are listed
	room  frame     // for a frame of its own
}

// search plays moves, and takes them back.
type search struct {
	*grid.Layout
	ctx      context.Context
	levels   []*level
	used     []int
	free     arena.Set       // kept only where placements need support
	supports []arena.Support // by placement, or nil
	table    table

	keys          [][]uint64 // by symmetry: a random number for the image of each placement, or under gravity of each item
	factors       []uint64   // by piece: what a copy that is used adds to the factor of its placements' keys
	scratch, none []uint64
	members       []int32
	nodes         int64
	reported      atomic.Int64
	known         string // what is found but not certified
}

func newSearch(ctx context.Context, l *grid.Layout, memory int64) *search {
	words := (l.Len() + 63) / 64
	s := &search{Layout: l, ctx: ctx, used: l.Used(), free: slices.Clone(l.Free), table: newTable(memory)}
	s.scratch, s.none = make([]uint64, l.Items*words), make([]uint64, words)
	s.factors = seq.Map(l.Copies, func(copies int) uint64 {
		if copies == math.MaxInt {
			return 0
		}
		return 2
	})
	if l.Support != nil {
		s.supports = seq.Map(seq.Count(0, l.Len()), l.Support)
	}
	s.keys = symmetricKeys(l)
	root := s.level(0)
	root.room.placements = seq.Filter(l.All(), func(p int32) bool { return l.IsLeft(p, s.used) })
	s.reframe(root)
	return s
}

// symmetricKeys starts with those of the identity.
func symmetricKeys(l *grid.Layout) (all [][]uint64) {
	const mostImages = 1 << 20 // beyond these, shifts cost more than they save
	random, g := rand.New(rand.NewPCG(1, 2)), l.Game
	keys, maps := make([]uint64, max(l.Len(), l.Items)), grid.KeepingEachPiece(g, grid.FrameMaps(g))
	for i := range keys {
		keys[i] = random.Uint64()
	}
	for _, m := range maps {
		if g.Gravity && m.Symmetry&^grid.FlipX != 0 || m.Shift != (grid.Cell{}) && len(maps)*len(keys) > mostImages || !l.Keeps(m) {
			continue
		}
		images := seq.Map(seq.Count[int32](0, l.Items), func(item int32) int32 { return int32(l.Index(m.Apply(g, l.Cell(item)))) })
		if !g.Gravity {
			images = l.Permutation(m)
		}
		all = append(all, seq.Map(images, func(image int32) uint64 { return keys[image] }))
	}
	return all
}

func (s *search) level(depth int) *level {
	if depth == len(s.levels) {
		s.levels = append(s.levels, &level{})
	}
	return s.levels[depth]
}

// reframe gives a level the frame of the placements in its room, all of them live.
func (s *search) reframe(lv *level) {
	lv.room.fill(s.Arena, s.scratch)
	lv.frame, lv.live = &lv.room, lv.live[:0]
	for n := len(lv.placements); n > 0; n -= 64 {
		lv.live = append(lv.live, math.MaxUint64>>max(0, 64-n))
	}
}

// spent returns the placements that a move rules out by taking the last copy of its piece.
func (s *search) spent(lv *level, move int32) arena.Set {
	if piece := lv.owners[move]; s.used[piece]+1 == s.Copies[piece] {
		return lv.set(lv.own, piece)
	}
	return s.none
}

func (s *search) play(depth int, move int32) {
	lv, next := s.levels[depth], s.level(depth+1)
	conflicts, spent := lv.set(lv.conflicts, move), s.spent(lv, move)
	next.frame, next.live = lv.frame, next.live[:0]
	for w, word := range lv.live {
		next.live = append(next.live, word&^(conflicts[w]|spent[w]))
	}
	if s.used[lv.owners[move]]++; s.supports != nil {
		s.free.Remove(s.Takes[lv.placements[move]]...)
	}
}

func (s *search) undo(depth int, move int32) {
	lv := s.levels[depth]
	if s.used[lv.owners[move]]--; s.supports != nil {
		s.free.Add(s.Takes[lv.placements[move]]...)
	}
}

// list finds the moves of a level. If asked to, it stops at one that leaves nothing, and reports that.
func (s *search) list(lv *level, stop bool) (stopped bool) {
	lv.moves = lv.moves[:0]
	live := lv.live
	for w, word := range live {
		for ; word != 0; word &= word - 1 {
			move := int32(64*w + bits.TrailingZeros64(word))
			if s.supports != nil && !s.supports[lv.placements[move]].Holds(s.free) {
				continue
			}
			conflicts, spent, left := lv.set(lv.conflicts, move)[:len(live)], s.spent(lv, move)[:len(live)], 0
			for i, word := range live {
				left += bits.OnesCount64(word &^ (conflicts[i] | spent[i]))
			}
			if left == 0 && stop {
				lv.moves = append(lv.moves[:0], move)
				return true
			}
			lv.moves = append(lv.moves, int32(left)<<indexBits|move)
		}
	}
	return false
}

// arrange puts first the listed moves that leave the fewest placements, in a smaller frame if that pays.
func (s *search) arrange(lv *level) {
	if 2*((lv.live.Len()+63)/64) <= lv.words {
		old := lv.frame
		lv.room.placements = old.appendLive(lv.room.placements[:0], lv.live)
		s.reframe(lv)
		index := int32(0)
		for i, move := range lv.moves {
			for lv.placements[index] != old.placements[move&indexMask] {
				index++
			}
			lv.moves[i] = move&^indexMask | index
		}
	}
	slices.Sort(lv.moves)
}

// hash is the same for positions with the same placements, and the same copies left of their pieces.
// Near the start of the game, where that pays, it is also the same for their images.
func (s *search) hash(lv *level, heap int) uint64 {
	s.members = lv.appendLive(s.members[:0], lv.live)
	symmetries, least := s.keys, uint64(math.MaxUint64)
	if 8*len(s.members) < s.Len() {
		symmetries = symmetries[:1]
	}
	for _, keys := range symmetries {
		sum := uint64(0)
		if s.supports != nil {
			sum = s.fallingHash(keys)
		} else {
			for _, p := range s.members {
				sum += keys[p] * (1 + s.factors[s.Owner[p]]*uint64(s.used[s.Owner[p]]))
			}
		}
		least = min(least, sum)
	}
	return arena.Mix(arena.Mix(0, least), uint64(heap))
}

func (s *search) fallingHash(keys []uint64) (sum uint64) {
	for item := range int32(s.Items) {
		if s.free.Has(item) {
			sum += keys[item]
		}
	}
	for piece, used := range s.used {
		sum = arena.Mix(sum, s.factors[piece]*uint64(used))
	}
	return sum
}

// smallest is the fewest moves of a position that the table keeps.
const smallest = 6

// lost reports whether the player to move loses a level's position beside a heap.
func (s *search) lost(depth, heap int) bool {
	if s.nodes++; s.nodes%1024 == 0 {
		s.poll()
	}
	lv := s.levels[depth]
	if s.list(lv, heap == 0 && !s.Misere) {
		return false
	}
	size := len(lv.moves)
	if size == 0 || size < heap {
		return heap == 0 && !s.Misere
	}
	var hash uint64
	if size >= smallest {
		hash = s.hash(lv, heap)
		if lost, found := s.table.find(hash); found {
			return lost
		}
	}
	lost := s.lower(depth, heap) < 0
	if lost && heap > 0 { // the list is no longer fresh
		s.list(lv, false)
	}
	if lost {
		s.arrange(lv)
		lost = s.winning(depth, heap) < 0
	}
	if size >= smallest {
		s.table.add(hash, size, lost)
	}
	return lost
}

// lower returns the nimber of a level's position if it is below a heap, and else -1.
func (s *search) lower(depth, heap int) int {
	for k := range heap {
		if s.lost(depth, k) {
			return k
		}
	}
	return -1
}

// winning returns the first of the arranged moves that leaves a lost position, or -1.
func (s *search) winning(depth, heap int) int32 {
	for _, move := range s.levels[depth].moves {
		s.play(depth, move&indexMask)
		lost := s.lost(depth+1, heap)
		if s.undo(depth, move&indexMask); lost {
			return move & indexMask
		}
	}
	return -1
}

// poll gives up if the context is done.
func (s *search) poll() {
	if s.reported.Store(s.nodes); s.ctx.Err() != nil {
		mistake.Check(work.Stopped(s.ctx, cmp.Or(s.known, humanize.Comma(s.nodes)+" positions were searched")))
	}
}
