package shared

import "math/bits"

// A table remembers which positions are lost, by their hashes. Once it may grow no more, it forgets the smallest.
type table struct {
	buckets      []bucket // a power of two in number
	filled, most int      // entries; buckets
}

// A bucket is one line of the processor's cache.
type bucket struct {
	hashes [7]uint64
	notes  [7]uint8 // twice the bits of the position's size, and 1 more if it is lost; 0 in a free place
}

func newTable(memory int64) table {
	return table{buckets: make([]bucket, 64), most: int(memory / 96)} // growing takes half as much again
}

func (t *table) bucket(hash uint64) *bucket { return &t.buckets[hash&uint64(len(t.buckets)-1)] }

func (t *table) find(hash uint64) (lost, found bool) {
	b := t.bucket(hash)
	for i, h := range &b.hashes {
		if h == hash && b.notes[i] != 0 {
			return b.notes[i]&1 != 0, true
		}
	}
	return false, false
}

// add notes a position of so many placements, which are at least one.
func (t *table) add(hash uint64, size int, lost bool) {
	if t.filled++; t.filled > 4*len(t.buckets) && 2*len(t.buckets) <= t.most {
		old := t.buckets
		t.buckets = make([]bucket, 2*len(old))
		for i := range old {
			for j, h := range &old[i].hashes {
				t.put(h, old[i].notes[j])
			}
		}
	}
	note := uint8(2 * bits.Len(uint(size)))
	if lost {
		note++
	}
	t.put(hash, note)
}

func (t *table) put(hash uint64, note uint8) {
	if note == 0 {
		return
	}
	b, least := t.bucket(hash), 0
	for i, other := range &b.notes {
		if other < b.notes[least] {
			least = i
		}
	}
	b.hashes[least], b.notes[least] = hash, note
}
