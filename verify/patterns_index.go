package verify

// This file finds a lemma that has an image which covers a region.

import (
	"math/bits"
	"slices"
	"sync"
)

// patternIndex holds all eight images of each lemma. Workers may add to it together,
// and later read it together. Hashes only say where to look: whole keys are compared.
type patternIndex [256]patternShard

// patternShard is an open-addressed table, in which finding a record costs two visits to memory.
type patternShard struct {
	sync.Mutex
	slots []patternSlot // a power of two in number, and at most three quarters used
	used  int
}

// patternSlot has the images that share a key, and so differ only in their gaps.
type patternSlot struct {
	hash uint64
	// record is the key and then each image, as its nimber and its gaps; nil in a free slot.
	// They are in order of nimber, so that which is found does not depend on which came first.
	record []uint16
}

// patternKey is a pattern written out. The key is equal for two patterns exactly when they
// have the same shape and as many gaps on each axis; it starts with what tells its length.
type patternKey struct {
	key, gaps []uint16
	hash      uint64 // of the key
}

// write replaces k by the key of a pattern. A gap is twice its least size, plus 1 if it is open.
func (k *patternKey) write(p *pattern) {
	key := k.key[:0]
	key = append(key, uint16(p.across.n<<8|p.down.n), uint16(len(p.across.gaps)<<8|len(p.down.gaps)))
	sum := uint64(key[0])<<16 | uint64(key[1])
	for from := 0; from < p.across.n; from += 16 {
		for _, row := range p.rows {
			key, sum = append(key, uint16(row>>uint(from&63))), sum*0x9e3779b97f4a7c15+row
		}
	}
	gaps := k.gaps[:0]
	for _, a := range [...][]gap{p.across.gaps, p.down.gaps} {
		for _, g := range a {
			code := 2 * uint16(g.least)
			if g.open {
				code++
			}
			gaps = append(gaps, code)
		}
	}
	k.key, k.gaps, k.hash = key, gaps, hash(0, sum)
}

// allowedBy reports whether each gap of an image allows every size that the same gap of k does.
func (k *patternKey) allowedBy(image []uint16) bool {
	for i, g := range k.gaps {
		if wider := image[i]; wider != g && (wider%2 == 0 || wider/2 > g/2) {
			return false
		}
	}
	return true
}

// slot returns the slot that has a key, or the free one where it belongs.
func (w *worker) slot(s *patternShard, hash uint64, key []uint16) *patternSlot {
	for at := hash >> 24; ; at++ {
		slot := &s.slots[at&uint64(len(s.slots)-1)]
		if slot.record == nil || slot.hash == hash && len(slot.record) >= len(key) && slices.Equal(slot.record[:len(key)], key) {
			return slot
		}
		w.spend(8)
	}
}

func (w *worker) addImages(x *patternIndex, p pattern, nimber int) {
	for range 2 {
		for range 2 {
			w.addImage(x, &p, nimber)
			p = w.drafts.upsideDown(&p)
			w.addImage(x, &p, nimber)
			p = w.drafts.mirrored(&p)
		}
		p = w.drafts.exchanged(&p)
	}
}

func (w *worker) addImage(x *patternIndex, p *pattern, nimber int) {
	k := &w.drafts.key
	k.write(p)
	s, size := &x[k.hash>>56], 1+len(k.gaps)
	s.Lock()
	defer s.Unlock()
	if 4*(s.used+1) > 3*len(s.slots) {
		w.grow(s)
	}
	slot := w.slot(s, k.hash, k.key)
	if slot.record == nil {
		w.hold(2 * len(k.key))
		s.used++
		*slot = patternSlot{k.hash, append(make([]uint16, 0, len(k.key)+size), k.key...)}
	}
	w.spend(len(slot.record))
	at := len(k.key)
	for ; at < len(slot.record) && int(slot.record[at]) <= nimber; at += size {
		if int(slot.record[at]) == nimber && slices.Equal(slot.record[at+1:at+size], k.gaps) {
			return
		}
	}
	w.hold(4 * size)
	k.gaps = slices.Insert(k.gaps, 0, uint16(nimber))
	slot.record = slices.Insert(slot.record, at, k.gaps...)
}

func (w *worker) grow(s *patternShard) {
	old := s.slots
	w.hold(32 * len(old))
	s.slots = make([]patternSlot, max(4, 2*len(old)))
	for _, kept := range old {
		if kept.record != nil {
			*w.slot(s, kept.hash, kept.record) = kept // no other has all of its record
		}
	}
}

// lemmaOn returns the nimber of a lemma that has an image which covers p, or noValue.
func (w *worker) lemmaOn(x *patternIndex, p *pattern) int {
	k := &w.drafts.key
	k.write(p)
	s := &x[k.hash>>56]
	if s.used == 0 {
		return noValue
	}
	record := w.slot(s, k.hash, k.key).record
	w.spend(len(record))
	for at := len(k.key); at < len(record); at += 1 + len(k.gaps) {
		if k.allowedBy(record[at+1:]) {
			return int(record[at])
		}
	}
	return noValue
}

// reversed sends gap i, between columns i and i+1, to that between columns n-2-i and n-1-i.
func (d *drafts) reversed(a axis) axis {
	m := len(a.gaps)
	gaps := d.gaps.take(m)
	for i, g := range a.gaps {
		gaps[(a.n-2-i+2*m)%m] = g
	}
	return axis{a.n, gaps}
}

func (d *drafts) mirrored(p *pattern) pattern {
	rows := d.words.take(len(p.rows))
	for y, row := range p.rows {
		rows[y] = bits.Reverse64(row) >> (64 - p.across.n)
	}
	return pattern{d.reversed(p.across), p.down, rows}
}

func (d *drafts) upsideDown(p *pattern) pattern {
	rows := d.words.clone(p.rows)
	slices.Reverse(rows)
	return pattern{p.across, d.reversed(p.down), rows}
}

func (d *drafts) exchanged(p *pattern) pattern {
	rows := d.words.take(p.across.n)
	clear(rows)
	for y, row := range p.rows {
		for ; row != 0; row &= row - 1 {
			rows[bits.TrailingZeros64(row)] |= 1 << y
		}
	}
	return pattern{p.down, p.across, rows}
}
