package game

// This file makes one part of all that a move leaves under misere play.

import "math/bits"

// inSpare identifies a move in a spare. Such moves follow those on the board.
const inSpare = noMove

// A blend is what a fused part has besides its cells.
type blend struct {
	spare   spare
	regions int32 // that are not small
}

// isSmall reports whether the part with an index has few enough placements to be replaced by its form.
func (e *engine) isSmall(lv *level, i int) bool {
	b := lv.bits[i]
	if f, isFrame := lv.of.space.(*frame); isFrame {
		return f.count(lv, b) <= e.small
	}
	return bits.OnesCount64(b&(b>>1))+bits.OnesCount64(b&(b>>(lv.narrow.stride&63))) <= e.small
}

// A fusion is a part as it is put together. Its hash depends only on the multiset of its regions, and on its spare.
type fusion struct {
	part
	blend
}

func (f *fusion) add(p part) {
	f.hash, f.check, f.regions = f.hash+mix(p.hash), f.check+uint32(mix(^p.hash+uint64(p.check))), f.regions+1
}

// fuse makes the parts of each move one part, beside a spare. A move that ends the game leaves none.
func (w *worker) fuse(lv *level, beside spare) {
	fused := resize(lv.fusions, len(lv.moves))
	for i := range fused {
		fused[i] = fusion{blend: blend{spare: beside}}
	}
	for i, owner := range lv.owners {
		if f := &fused[owner]; w.isSmall(lv, i) {
			f.spare = w.sum(f.spare, w.spareOf(lv, i))
		} else {
			p := lv.part(i)
			lv.unite(&f.part, p)
			f.add(p)
		}
	}
	lv.dropParts()
	lv.narrow, lv.fusions, lv.onBoard = nil, fused, len(fused)
	for move := range fused {
		if f := &fused[move]; f.blend != (blend{}) {
			lv.add(move, f.finished())
		}
	}
}

// fuseAll fuses the moves of a level's position, and adds those in its spare.
func (w *worker) fuseAll(lv *level) {
	var rest fusion
	if lv.of.fused != nil {
		rest = *lv.of.fused
	}
	at := rest.spare
	w.fuse(lv, at)
	if rest.bits = lv.of.bits; len(lv.of.words) > 0 {
		rest.bits, lv.arena = uint64(len(lv.arena)), append(lv.arena, lv.of.words...)
	}
	add := func(next spare) {
		if rest.spare = next; rest.blend != (blend{}) {
			lv.add(len(lv.moves), rest.finished())
		}
		lv.moves, lv.fusions = append(lv.moves, inSpare), append(lv.fusions, rest)
	}
	for _, next := range w.evenMoves(at) {
		add(next ^ at&1)
	}
	if at&1 != 0 {
		add(at ^ 1)
	}
	if lv.aligned = len(lv.owners) == len(lv.moves); lv.aligned {
		lv.link()
	}
}

// finished returns the part, with the spare in its hash.
func (f *fusion) finished() part {
	salt := mix(uint64(f.spare))
	return part{hash: f.hash + salt, bits: f.bits, check: checkOf(uint64(f.check)+salt>>40, 1+int(f.size)/4), size: f.size}
}

// nowhere is the space of a position that has only a spare.
type nowhere struct{}

func (nowhere) enter(p position, _ *level) position { return p }
func (nowhere) expand(p position, lv *level)        { lv.reset(p) }
func (nowhere) rate(*level)                         {}
