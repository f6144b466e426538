package verify

// This file holds the ways of the cases of a recount. Those at one stop lie end to end, in the order
// of its ledger: digits of 64 bits, the lowest first. If only the best k counts, a score comes before
// them, which is greater for a better k. A case that is all zeros does not wait there.

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
)

// noPlacement is the score for k = 0.
const noPlacement = 1 << 40

// carry is a case whose ways have outgrown their digits.
type carry struct {
	stop, number int
	score        uint64 // that they had
}

// present returns a bit for each of up to 64 cases, which says whether it waits.
func present(ways []uint64, stride int) (all uint64) {
	for at := len(ways) - stride; at >= 0; at -= stride {
		word := ways[at]
		for i := 1; word == 0 && i < stride; i++ {
			word = ways[at+i]
		}
		all = all<<1 | (word|-word)>>63
	}
	return all
}

// grown returns the ways of the shard at a stop, with a place for each case of its ledger.
func (s *caseShard) grown(index int) []uint64 {
	ways, size := s.ways[index], s.ledger(index).cases*s.stride
	if size > cap(ways) {
		room := size + len(ways)/2
		s.hold(8 * (room - cap(ways)))
		ways = append(make([]uint64, 0, room), ways...)
	}
	s.ways[index] = ways[:size]
	return s.ways[index]
}

func (s *caseShard) dropWays(index int) {
	s.hold(-8 * cap(s.ways[index]))
	s.ways[index] = nil
}

// pass adds the ways at a stop along the links that lead into the shard.
func (s *caseShard) pass(w *worker, index int) {
	stride, scores := s.stride, s.gain*s.gain
	for _, b := range s.routes[s.stops[index].links].bundles {
		from, to := s.shards[b.source].ways[index], s.grown(index+b.ahead)
		for edges := range slices.Chunk(b.edges, 1<<12) {
			if w.begin(w.line); scores > 0 {
				s.kept = best(to, from, edges, stride, uint64(s.gain*b.size), s.kept[:0])
				edges = s.kept
			}
			for len(edges) > 0 {
				if edges = edges[addUntilCarry(to[scores:], from[scores:], edges, stride, stride-scores):]; len(edges) > 0 {
					number := int(edges[0].to)
					s.carries, edges = append(s.carries, carry{index + b.ahead, number, to[number*stride]}), edges[1:]
				}
			}
		}
	}
}

// best appends the links that give their cases the best score so far. Ways that have a worse one are dropped.
func best(to, from []uint64, edges []edge, stride int, gain uint64, kept []edge) []edge {
	for _, e := range edges {
		if score, sum := from[int(e.from)*stride], to[int(e.to)*stride:]; score != 0 && score+gain > sum[0] {
			clear(sum[:stride])
			sum[0] = score + gain
		}
	}
	for _, e := range edges {
		if score := from[int(e.from)*stride]; score != 0 && score+gain == to[int(e.to)*stride] {
			kept = append(kept, e)
		}
	}
	return kept
}

// addUntilCarry adds so many digits along some links. It stops after a link at which they overflow, and returns its place.
func addUntilCarry(to, from []uint64, edges []edge, stride, digits int) int {
	for i, e := range edges {
		a, b := int(e.to)*stride, int(e.from)*stride
		var over uint64
		to[a], over = bits.Add64(to[a], from[b], 0)
		for d := 1; d < digits; d++ {
			to[a+d], over = bits.Add64(to[a+d], from[b+d], over)
		}
		if over != 0 {
			return i
		}
	}
	return len(edges)
}

// carry gives all cases another digit, if some need it after a stop.
func (r *recounter) carry(index int) {
	if !slices.ContainsFunc(r.shards, func(s *caseShard) bool { return s.carries != nil }) {
		return
	}
	r.widen(index+1, r.stops[index].reach)
	for _, s := range r.shards {
		for _, c := range s.carries {
			if sum := s.ways[c.stop][c.number*r.stride:][:r.stride]; r.gain == 0 || sum[0] == c.score {
				sum[r.stride-1]++
			}
		}
		s.carries = nil
	}
}

// widen adds a digit. All cases wait at the stops from first to last.
func (r *recounter) widen(first, last int) {
	for _, s := range r.shards {
		for index := first; index <= last; index++ {
			r.begin(r.line)
			old := s.ways[index]
			size := len(old) / r.stride * (r.stride + 1)
			r.hold(8 * size)
			wider := make([]uint64, 0, size)
			for ways := range slices.Chunk(old, r.stride) {
				wider = append(append(wider, ways...), 0)
			}
			s.dropWays(index)
			s.ways[index] = wider
		}
	}
	r.stride++
}

// waiting is a case with its k and its ways. Its k is 0 if it does not matter.
type waiting struct {
	key  bitset
	k    int
	ways *big.Int
}

// put lets different cases wait at a stop, when no others wait anywhere.
func (r *recounter) put(index int, cases []waiting) {
	digits, score := 1, r.gain*r.gain
	for _, c := range cases {
		digits = max(digits, (c.ways.BitLen()+63)/64)
	}
	r.stride = score + digits
	text := make([]byte, 8*digits)
	for _, c := range cases {
		r.begin(r.line)
		s := r.shards[shardOf(c.key, r.marks(index))]
		number := s.ledger(index).find(c.key)
		words := s.grown(index)[number*r.stride:][:r.stride]
		words[0] = uint64(noPlacement + r.gain*c.k)
		c.ways.FillBytes(text)
		for i := range digits {
			words[r.stride-1-i] = binary.BigEndian.Uint64(text[8*i:])
		}
	}
}

// take takes away the cases that wait at a stop.
func (r *recounter) take(index int) (cases []waiting) {
	var text []byte
	r.rehold(&r.taken, 0)
	for _, s := range r.shards {
		for number := range len(s.ways[index]) / r.stride {
			r.begin(r.line)
			words := s.ways[index][number*r.stride:][:r.stride]
			if present(words, r.stride) == 0 {
				continue
			}
			r.rehold(&r.taken, r.taken+128+8*r.stride)
			c := waiting{key: s.ledger(index).key(number)}
			if r.gain != 0 {
				c.k, words = r.gain*int(words[0]-noPlacement), words[1:]
			} else if r.bySize {
				c.k = int(c.key[r.extra-1])
			}
			text = text[:0]
			for _, digit := range slices.Backward(words) {
				text = binary.BigEndian.AppendUint64(text, digit)
			}
			c.ways = new(big.Int).SetBytes(text)
			cases = append(cases, c)
		}
		s.dropWays(index)
	}
	return cases
}
