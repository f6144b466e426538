package game

import (
	"slices"
	"sync/atomic"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

// A position is a set of cells or placements, in the terms of its space.
type position struct {
	space space
	bits  uint64
	words []uint64 // instead of bits, in a space wider than one word
	whole bool     // it is known to be a single region
	fused *fusion  // under misere play, what it is as a part; nil for the board
}

// A space is a way to represent positions and to list their moves. Its move
// identifiers rise in the order in which docs/format.md numbers placements.
type space interface {
	// enter returns the same game in the space that is fastest for it, which
	// may use storage of lv. The result may be drawn differently.
	enter(p position, lv *level) position
	// expand lists in lv the moves of p and the parts that each one leaves, but for those that may wait for lv.complete.
	expand(p position, lv *level)
	// rate fills lv.ranks, after expand, with the distance of each move from the centre.
	rate(lv *level)
}

// A drawable space is one whose positions a proof can name.
type drawable interface {
	space
	// placements appends the identifiers of all placements of p, rising.
	placements(p position, ids []int32) []int32
	// draw puts the cells of p in d.
	draw(p position, d *drawing)
	// detach returns p in a form that does not depend on the storage of a level.
	detach(p position) position
}

// A drawing is a position as a certificate has it.
type drawing struct {
	grid.Bitmap
	ids []int32 // scratch
}

func (p position) drawable() drawable {
	d, _ := p.space.(drawable) // no proof is asked of a cornerFrame
	return d
}

// A part is a region that a move leaves. Alike regions have the same hash and check.
type part struct {
	hash  uint64
	bits  uint64 // in a wide space, an offset in the level's arena
	check uint32 // more hash, above a byte that grows with size; 0 for a narrow region
	size  int32  // grows with the work that the region may take
}

// checkOf makes the check of a part. Its low byte tells a full table which regions
// are small, and so cheap to forget.
func checkOf(hash uint64, count int) uint32 { return uint32(hash)<<8 | uint32(min(count, 255)) }

// A level holds the moves of one position on a worker's path. Its slices are
// reused, so that the search does not allocate.
type level struct {
	of    position
	moves []int32 // identifiers
	ranks []int32
	sums  []sum // by move

	// By part. The narrow space leaves checks and sizes out, as they follow from bits.
	owners       []int32 // the index of the move that leaves it
	hashes, bits []uint64
	checks       []uint32
	sizes        []int32
	values       []fact
	narrow       *narrow
	arena        []uint64

	// The parts of a move are a chain from its first, ended by -1. If the level is aligned, the first
	// has the move's own index. If not, first and next are empty until partsOf needs them.
	first, next []int32
	aligned     bool

	// Nearly all the moves that a look-up finds are cuts, as their parts are small. So the narrow space leaves
	// the others out until complete is called. Their places are the first, among moves and among parts.
	waiting int
	quiet   [2]uint64 // the first cells of those that lie across, and down

	// Under misere play, each move has one part at most.
	fusions  []fusion // by move; empty under other play
	onBoard  int      // the moves that are not in the spare
	dominoes *narrow  // the space of the position, if it is that; narrow is nil once parts are fused

	// By reply: how often it has answered a move of this level; of that, how often it took a search; and how often a search found that it does not.
	answers, served, failed tally

	playing int32   // the name of the move being tried
	wins    []int32 // the indexes of the moves last found to reach a nimber
	winsFor int     // that nimber

	reached fact     // nimbers that moves are known to reach
	queue   []uint64 // moves still to try, as score<<32 | index
	largest int32    // the size of the largest unknown part of any
	tried   []part   // the parts of the move being tried

	// The question that this level is answering, if other workers may share it,
	// and the answer that another has found.
	region *part
	asked  int
	answer fact

	halted *atomic.Bool // tells a long expand to give up; its result is then unusable

	scratch *scratch

	// Storage for frames.
	frame       frame
	cornerFrame *cornerFrame
	members     []int32
}

// scratch is storage that the levels of a worker share, as none needs it for long.
type scratch struct {
	path   *kernel.Path
	memos  memos
	groups groups
	cuts   cuts

	links       []kernel.Link
	total       kernel.Summary
	summaries   []kernel.Summary
	tokens      []kernel.Token
	totals      []kernel.Lanes
	left, start kernel.Lanes

	found []int32 // see partsOf

	// The parts that have no known nimber, and the facts on their options.
	unknown []int32
	hashes  []uint64
	checks  []uint32
	options []fact
}

func (lv *level) reset(p position) {
	lv.of, lv.narrow, lv.moves, lv.ranks, lv.arena = p, nil, lv.moves[:0], lv.ranks[:0], lv.arena[:0]
	lv.dominoes, lv.fusions = nil, lv.fusions[:0]
	lv.dropParts()
}

// zeroed returns count zeros, in the storage of s if it has room.
func zeroed[T any](s []T, count int) []T { return append(s[:0], make([]T, count)...) }

// resize returns count elements, whatever they hold, in the storage of s if it has room.
func resize[T any](s []T, count int) []T { return slices.Grow(s[:0], count)[:count] }

func (lv *level) dropParts() {
	lv.owners, lv.hashes, lv.bits = lv.owners[:0], lv.hashes[:0], lv.bits[:0]
	lv.checks, lv.sizes = lv.checks[:0], lv.sizes[:0]
	lv.first, lv.aligned, lv.waiting = lv.first[:0], false, 0
}

// complete lists the moves that wait.
func (lv *level) complete() {
	if lv.waiting > 0 {
		lv.narrow.complete(lv)
	}
}

// add lists a part that the move with an index leaves.
func (lv *level) add(move int, p part) {
	lv.owners, lv.hashes, lv.bits = append(lv.owners, int32(move)), append(lv.hashes, p.hash), append(lv.bits, p.bits)
	lv.checks, lv.sizes = append(lv.checks, p.check), append(lv.sizes, p.size)
}

func (lv *level) size(i int) int32 {
	if lv.narrow != nil {
		return lv.narrow.size(lv.bits[i])
	}
	return lv.sizes[i]
}

func (lv *level) part(i int) part {
	if lv.narrow != nil {
		return lv.narrowPart(i)
	}
	return part{hash: lv.hashes[i], bits: lv.bits[i], check: lv.checks[i], size: lv.sizes[i]}
}

func (lv *level) narrowPart(i int) part {
	return part{hash: lv.hashes[i], bits: lv.bits[i], size: lv.narrow.size(lv.bits[i])}
}

// link chains the parts of each move.
func (lv *level) link() {
	first, next := resize(lv.first, len(lv.moves)), resize(lv.next, len(lv.owners))
	for move := range first {
		first[move] = -1
	}
	for i, owner := range slices.Backward(lv.owners) {
		first[owner], next[i] = int32(i), first[owner]
	}
	lv.first, lv.next = first, next
}

func (lv *level) firstPart(move int) int32 {
	if lv.aligned {
		return int32(move)
	}
	if len(lv.first) == 0 {
		lv.link()
	}
	return lv.first[move]
}

// partsOf returns the indexes of the parts that a move leaves. They last until the next call.
func (lv *level) partsOf(move int) []int32 {
	found := lv.scratch.found[:0]
	for i := lv.firstPart(move); i >= 0; i = lv.next[i] {
		found = append(found, i)
	}
	lv.scratch.found = found
	return found
}

// after returns the parts that a move leaves. They last until the next call.
func (lv *level) after(move int) []part {
	lv.tried = lv.tried[:0]
	for i := lv.firstPart(move); i >= 0; i = lv.next[i] {
		lv.tried = append(lv.tried, lv.part(int(i)))
	}
	return lv.tried
}

func (lv *level) position(p *part) position {
	at := position{space: lv.of.space, bits: p.bits, whole: true}
	if len(lv.fusions) > 0 {
		at.fused = &lv.fusions[lv.owners[slices.Index(lv.hashes, p.hash)]]
		if at.whole = at.fused.regions == 1; at.fused.regions == 0 {
			return position{space: nowhere{}, fused: at.fused}
		}
	}
	if width := len(lv.of.words); width > 0 {
		at.bits, at.words = 0, lv.arena[p.bits:][:width:width]
	}
	return at
}

// union returns the position that some parts, at least one, form together.
func (lv *level) union(parts []part) position {
	if len(parts) == 1 {
		return lv.position(&parts[0])
	}
	var all part
	for _, p := range parts {
		lv.unite(&all, p)
	}
	p := lv.position(&all)
	p.whole = false
	return p
}

// unite adds the cells or placements of p to whole, which may be the zero part.
func (lv *level) unite(whole *part, p part) {
	width := uint64(len(lv.of.words))
	switch {
	case width == 0:
		whole.bits |= p.bits
	case whole.size == 0:
		whole.bits = uint64(len(lv.arena))
		lv.arena = append(lv.arena, lv.arena[p.bits:][:width]...)
	default:
		arena.Set(lv.arena[whole.bits:]).AddAll(lv.arena[p.bits:][:width])
	}
	whole.size += p.size
}

// mix is the finaliser of the SplitMix64 generator.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
