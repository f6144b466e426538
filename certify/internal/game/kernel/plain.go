package kernel

import "math/bits"

// Masking a shift with 63 changes nothing here, but spares the compiler's test for
// a count beyond the word.

var plain = Path{
	Name: "plain", Flood: flood, Keys: keys, Sweep: sweep, Spread: spread, Extend: extend,
	Gather: gather, Finish: finish, AddRows: addRows, Pack: pack, Find: find,
}

// flood takes two sets at a time, since each step of one waits for the last, and
// three steps to a test, since the loop's end is hard to predict. The carry of an
// addition runs along a row.
func flood(sets, regions []uint64, stride uint) {
	count := len(sets) + len(sets)&1
	sets, regions = sets[:count], regions[:count]
	step := func(b, set uint64) uint64 {
		return (b | ((b + set) ^ set) | b>>1 | b<<(stride&63) | b>>(stride&63)) & set
	}
	for i := 0; i+1 < len(sets); i += 2 {
		s, t := sets[i], sets[i+1]
		a, b := s&-s, t&-t
		a, b = step(step(a, s), s), step(step(b, t), t)
		for grown := uint64(1); grown != 0; {
			a, b = step(step(a, s), s), step(step(b, t), t)
			nextA, nextB := step(a, s), step(b, t)
			a, b, grown = nextA, nextB, (nextA^a)|(nextB^b)
		}
		regions[i], regions[i+1] = a, b
	}
}

// Permute applies swaps to a word.
func Permute(b uint64, swaps []Swap) uint64 {
	for _, s := range swaps {
		differ := (b ^ b>>(s.Distance&63)) & s.Mask
		b ^= differ | differ<<(s.Distance&63)
	}
	return b
}

// Scramble is odd, so multiplying by it loses nothing; unscramble undoes it. Both its
// highest and its lowest 16 bits are near the golden ratio, whose multiples keep apart best.
const (
	Scramble   = 0x9e3779b97f4a9e2b
	unscramble = 0x4cc6d59be1fb3083
)

// Key is the hash that Keys gives one region. It takes the least of the region, its
// two mirror images and its half turn, each shifted to the bottom of the word, as
// signed numbers since AVX2 compares no others. The last step spreads the bits.
func Key(region uint64, mirror []Swap) uint64 {
	lower := func(b uint64) int64 { return int64(b >> (bits.TrailingZeros64(b) & 63)) }
	m := Permute(region, mirror)
	return scrambled(uint64(min(lower(region), lower(m), lower(bits.Reverse64(region)), lower(bits.Reverse64(m)))))
}

func scrambled(word uint64) uint64 { return (word ^ word>>32) * Scramble }

// NoKey turns a hash into one that is no region's Key, as a least image is odd.
func NoKey(hash uint64) uint64 { return scrambled(hash &^ 1) }

// IndexBits returns how many of a Key's highest bits, with the 48 of a slot, tell apart all regions that span some bits.
func IndexBits(span int) int { return min(max(span-48+2, 0), 16) }

// Image undoes the last step of Key, and returns that least image.
func Image(hash uint64) uint64 {
	least := hash * unscramble
	return least ^ least>>32
}

func keys(regions, hashes []uint64, mirror []Swap) {
	for i, region := range regions {
		hashes[i] = Key(region, mirror)
	}
}

func sweep(sets, regions []uint64, links []Link) {
	var near [64]uint64
	for _, l := range links {
		near[bits.TrailingZeros64(l.Bit)&63] = l.Near
	}
	for i, set := range sets {
		region := set & -set
		for done := uint64(0); region != done && region != set; {
			last := (bits.Len64(region&^done) - 1) & 63 // which tends to reach furthest
			done |= 1 << last
			region |= near[last] & set
		}
		regions[i] = region
	}
}

// eachNibble calls visit with the number and the value of each nibble of a set that is not 0.
func eachNibble(set []uint64, visit func(nibble int, subset uint64)) {
	for w, word := range set {
		for word != 0 {
			at := bits.TrailingZeros64(word) & 60
			visit(16*w+at/4, word>>at&15)
			word &^= 15 << at
		}
	}
}

func spread(rest, start *Lanes, near []Near) {
	width := len(near) / 16
	for layer, grown, left := *start, uint64(1), uint64(1); grown != 0 && left != 0; {
		var reached Lanes
		eachNibble(layer[:width], func(nibble int, subset uint64) {
			for w, word := range near[nibble][subset&15][:width] {
				reached[w&7] |= word
			}
		})
		grown, left = 0, 0
		for w, word := range reached[:width] {
			layer[w], rest[w] = word&rest[w], rest[w]&^word
			grown, left = grown|layer[w], left|rest[w]
		}
	}
}

// The loops over lanes are spelled out, which the compiler would not do.

func (l *Lanes) add(m *Lanes) {
	l[0], l[1], l[2], l[3] = l[0]+m[0], l[1]+m[1], l[2]+m[2], l[3]+m[3]
	l[4], l[5], l[6], l[7] = l[4]+m[4], l[5]+m[5], l[6]+m[6], l[7]+m[7]
}

func (e *Extent) add(f *Extent) {
	e[0], e[1], e[2], e[3] = max(e[0], f[0]), max(e[1], f[1]), max(e[2], f[2]), max(e[3], f[3])
}

// Add makes s the summary of its placements together with others.
func (s *Summary) Add(t *Summary) {
	s.Sums.add(&t.Sums)
	s.Extent.add(&t.Extent)
}

func extend(sums *Sums, extents *Extents, near *Near, before int, s *Summary, conflicts *Lanes) {
	for i := range before {
		sums[before+i], extents[before+i] = sums[i], extents[i]
		sums[before+i].add(&s.Sums)
		extents[before+i].add(&s.Extent)
		for w, word := range conflicts {
			near[before+i][w] = near[i][w] | word
		}
	}
}

func gather(summaries []Summary, sets []uint64, sums []Sums, extents []Extents) {
	width := len(sums) / 16
	for i := range summaries {
		s := &summaries[i]
		*s = Summary{}
		eachNibble(sets[i*width:][:width], func(nibble int, subset uint64) {
			s.Sums.add(&sums[nibble][subset&15])
			s.Extent.add(&extents[nibble][subset&15])
		})
	}
}

// Hash takes the sums as those of eight images of a region, of which the odd ones are
// mirrored in x, and those with the bit 2 in y. It multiplies each by the factors at the
// corner that its mirrors bring to the origin, and adds the images up.
func (s *Summary) Hash(across, down []Lanes) (t Token) {
	left, right, top, bottom := &across[Far-s.Extent[2]], &across[s.Extent[0]], &down[Far-s.Extent[3]], &down[s.Extent[1]]
	t = t.With(s.Sums[0] * left[0] * top[0]).With(s.Sums[1] * right[1] * top[1])
	t = t.With(s.Sums[2] * left[2] * bottom[2]).With(s.Sums[3] * right[3] * bottom[3])
	t = t.With(s.Sums[4] * left[4] * top[4]).With(s.Sums[5] * right[5] * top[5])
	return t.With(s.Sums[6] * left[6] * bottom[6]).With(s.Sums[7] * right[7] * bottom[7])
}

// With adds one more image to a token. It is scrambled first, since plain sums of
// images would cancel between regions.
func (t Token) With(image uint64) Token {
	image = (image ^ image>>32) * Scramble
	image ^= image >> 29
	return Token{t.Hash + image, t.More + image>>32*uint64(uint32(image))}
}

func finish(tokens []Token, summaries []Summary, across, down []Lanes) {
	for i := range summaries {
		tokens[i] = summaries[i].Hash(across, down)
	}
}

func addRows(total, table []Lanes, rows []int32) {
	clear(total)
	for _, r := range rows {
		row := table[int(r)*len(total):][:len(total)]
		for i := range total {
			total[i].add(&row[i])
		}
	}
}

func pack(word, mask uint64) (packed uint64) {
	for word &= mask; word != 0; word &= word - 1 {
		// The lowest bit of word goes to the place that counts the bits of mask below it.
		packed |= 1 << (bits.OnesCount64(mask&(word&-word-1)) & 63)
	}
	return packed
}

// Find returns the fact under a hash, without a branch that could be mispredicted.
// The exclusive or clears the high bits of just the slot that has the hash, so that
// slot is the least, and what is left of it is the fact. If several slots have the
// hash, a vector path may return another fact, but not 0.
func (b *Bucket) Find(hash uint64) Fact {
	tag := hash << 16
	word := min(min(b[0].Load()^tag, b[1].Load()^tag), min(b[2].Load()^tag, b[3].Load()^tag),
		min(b[4].Load()^tag, b[5].Load()^tag), min(b[6].Load()^tag, b[7].Load()^tag))
	if word >= 1<<16 {
		word = 0
	}
	return Fact(word)
}

func find(facts []Fact, hashes []uint64, buckets []Bucket, shift uint) {
	for _, hash := range hashes { // a prefetch: the compiler keeps an atomic load
		buckets[hash>>(shift&63)][0].Load()
	}
	for i, hash := range hashes {
		facts[i] = buckets[hash>>(shift&63)].Find(hash)
	}
}
