package count

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/frontier"
	"github.com/cramcert/cramcert/internal/limit"
)

// A table holds the cases that wait at a step, with their ways.
type table struct {
	frontier.Cases
	limbs  int    // words in a sum
	memory *int64 // bytes that are left, for all tables

	sums   []uint64 // the lowest limb first
	pieces []int32
}

func (t *table) sum(i int) []uint64 { return t.sums[i*t.limbs:][:t.limbs] }

// bytes is what the table takes with room for so many cases.
func (t *table) bytes(room int) int64 { return int64(room * (8*(t.Words+t.limbs) + 12)) }

// ways returns a case's sum, without the limbs that it does not need.
func (t *table) ways(i int) []uint64 {
	sum := t.sum(i)
	for len(sum) > 1 && sum[len(sum)-1] == 0 {
		sum = sum[:len(sum)-1]
	}
	return sum
}

func (t *table) number(i int) *big.Int {
	var text []byte
	for _, limb := range slices.Backward(t.sum(i)) {
		text = binary.BigEndian.AppendUint64(text, limb)
	}
	return new(big.Int).SetBytes(text)
}

// entry returns the number of a case, which is added with a sum of 0 if it is new.
// It fails, and leaves the memory below 0, if there is no room.
func (t *table) entry(closed arena.Set, pieces int32) (int, bool) {
	if t.Len == len(t.pieces) {
		room := max(8, 2*t.Len)
		if *t.memory -= t.bytes(room); *t.memory < 0 || room > limit.Waiting {
			*t.memory = -1
			return 0, false
		}
		t.sums, t.pieces, *t.memory = longer(t.sums, room*t.limbs), longer(t.pieces, room), *t.memory+t.bytes(t.Len)
	}
	t.pieces[t.Len] = pieces // in case it is new
	return t.Number(closed), true
}

func longer[T any](items []T, length int) []T {
	more := make([]T, length)
	copy(more, items)
	return more
}

func (t *table) add(i int, ways []uint64) {
	for t.limbs < len(ways) {
		t.widen()
	}
	sum, carry := t.sum(i), uint64(0)
	for j, limb := range ways {
		sum[j], carry = bits.Add64(sum[j], limb, carry)
	}
	for j := len(ways); j < len(sum); j++ {
		sum[j], carry = bits.Add64(sum[j], 0, carry)
	}
	if carry != 0 {
		t.widen()
		t.sum(i)[t.limbs-1] = carry
	}
}

// widen gives every sum one more limb.
func (t *table) widen() {
	wider := make([]uint64, len(t.pieces)*(t.limbs+1))
	for i := range t.Len {
		copy(wider[i*(t.limbs+1):], t.sum(i))
	}
	*t.memory -= int64(8 * len(t.pieces))
	t.sums, t.limbs = wider, t.limbs+1
}
