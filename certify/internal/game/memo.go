package game

import "github.com/cramcert/cramcert/certify/internal/game/kernel"

// A memo keeps the hash of a region of a frame on a glued board. Within a frame the same regions
// come up again and again, and hashing them one placement at a time would be most
// of the work.
type memo struct {
	serial uint64
	part   // in place of its bits: the region's word, or a hash of its words
}

const memoBits = 13

// memos is a worker's cache of memos.
type memos struct {
	slots  [1 << memoBits]memo
	frames uint64 // made so far
}

// of returns a region as a part, but for its bits.
func (ms *memos) of(f *frame, region position, lv *level) part {
	key := region.bits
	for _, word := range region.words {
		key = mix(key ^ word)
	}
	// The high bits of a product depend on all bits of the key, so they pick the slot.
	m := &ms.slots[(key^key>>29+f.serial)*kernel.Scramble>>(64-memoBits)]
	if m.bits != key || m.serial != f.serial {
		lv.members = f.onBoard(region, lv.members[:0])
		m.part = widePart(f.board.glued.hash(lv.members, lv.scratch), len(lv.members))
		m.serial, m.bits = f.serial, key
	}
	return m.part
}
