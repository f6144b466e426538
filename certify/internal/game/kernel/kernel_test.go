package kernel

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// agree runs a trial with the same seeds on each vector path and in plain Go.
func agree[T comparable](t *testing.T, trial func(p *Path, random *rand.Rand) []T) {
	if len(vectorPaths()) == 0 {
		t.Skip("this build has only the plain path")
	}
	for _, p := range vectorPaths() {
		for seed := range uint64(300) {
			got, want := trial(p, rand.New(rand.NewPCG(seed, 1))), trial(&plain, rand.New(rand.NewPCG(seed, 1)))
			if !slices.Equal(got, want) {
				t.Fatalf("%s, seed %d:\n%v, want\n%v", p.Name, seed, got, want)
			}
		}
	}
}

// word has each bit with a chance that is itself random.
func word(random *rand.Rand) uint64 {
	w := random.Uint64()
	for range random.IntN(3) {
		w &= random.Uint64()
	}
	if random.IntN(2) == 0 {
		return ^w
	}
	return w
}

// words returns some that are not 0, with rubbish in the overhang, and room for as many.
func words(random *rand.Rand) (in, out []uint64) {
	count := 1 + random.IntN(40)
	for range count + Overhang {
		in = append(in, word(random)>>random.IntN(64)|1<<random.IntN(64))
	}
	return in[:count], make([]uint64, count, count+Overhang)
}

func someLanes(random *rand.Rand) (l Lanes) {
	for i := range l {
		l[i] = word(random)
	}
	return l
}

func TestFlood(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []uint64 {
		sets, regions := words(random)
		p.Flood(sets, regions, 2+random.UintN(7))
		return regions
	})
}

func TestKeys(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []uint64 {
		regions, hashes := words(random)
		p.Keys(regions, hashes, []Swap{{0x0101010101010101, 6}, {0x0202020202020202, 4}, {0x0404040404040404, 2}}[random.IntN(3):])
		for i, hash := range hashes {
			if bits.OnesCount64(Image(hash)) != bits.OnesCount64(regions[i]) {
				t.Errorf("%s: %#x has the image %#x", p.Name, regions[i], Image(hash))
			}
		}
		return hashes
	})
}

func TestSweep(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []uint64 {
		links := make([]Link, 64)
		for range 40 + random.IntN(200) {
			i, j := random.IntN(64), random.IntN(64)
			links[i].Near, links[j].Near = links[i].Near|1<<j, links[j].Near|1<<i
		}
		for i := range links {
			links[i].Bit = 1 << i
		}
		sets, regions := words(random)
		p.Sweep(sets, regions, links)
		return regions
	})
}

// tables makes those of some random placements, each in conflict with a few others.
func tables(p *Path, random *rand.Rand) (width int, sums []Sums, extents []Extents, near []Near) {
	width = 1 + random.IntN(8)
	sums, extents, near = make([]Sums, 16*width), make([]Extents, 16*width), make([]Near, 16*width)
	for i := range 64 * width {
		s := Summary{someLanes(random), Extent{random.Uint32(), random.Uint32(), random.Uint32(), random.Uint32()}}
		var conflicts Lanes
		for range 3 {
			conflicts[random.IntN(width)] |= 1 << random.IntN(64)
		}
		p.Extend(&sums[i/4], &extents[i/4], &near[i/4], 1<<(i%4), &s, &conflicts)
	}
	return width, sums, extents, near
}

func TestSpread(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []uint64 {
		width, _, _, near := tables(p, random)
		rest, start := someLanes(random), Lanes{}
		clear(rest[width:])
		start[random.IntN(width)] = 1 << random.IntN(64)
		p.Spread(&rest, &start, near)
		return rest[:]
	})
}

func TestGather(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []Summary {
		width, sums, extents, _ := tables(p, random)
		summaries := make([]Summary, 1+random.IntN(4))
		var sets []uint64
		for range len(summaries) * width {
			sets = append(sets, word(random))
		}
		p.Gather(summaries, sets, sums, extents)
		return summaries
	})
}

func TestAddRows(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []Lanes {
		total, table := make([]Lanes, 1+random.IntN(5)), make([]Lanes, 100)
		for i := range table {
			table[i] = someLanes(random)
		}
		total[0] = table[0]
		p.AddRows(total, table, []int32{19, 0, 7, random.Int32N(20)}[random.IntN(4):])
		return total
	})
}

func TestPack(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []uint64 { return []uint64{p.Pack(word(random), word(random))} })
}

func TestFind(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []Fact {
		buckets, hashes := make([]Bucket, 4), make([]uint64, 1+random.IntN(30))
		for i := range hashes {
			hashes[i] = random.Uint64()
			buckets[hashes[i]>>62][random.IntN(8)].Store(hashes[i]<<16 | uint64(random.IntN(1<<16)))
		}
		facts := make([]Fact, len(hashes))
		p.Find(facts, hashes, buckets, 62)
		return facts
	})
}

func TestSelected(t *testing.T) {
	for _, want := range Paths() {
		t.Setenv(Variable, want.Name)
		if got, err := Selected(); got != want || err != nil {
			t.Errorf("%s selects %s, %v", want.Name, got.Name, err)
		}
	}
	t.Setenv(Variable, "mmx")
	if got, err := Selected(); got != Paths()[0] || err == nil {
		t.Errorf("an unknown name selects %s, %v", got.Name, err)
	}
}

func TestFinish(t *testing.T) {
	agree(t, func(p *Path, random *rand.Rand) []Token {
		factors, summaries := make([]Lanes, 20), make([]Summary, 1+random.IntN(4))
		for i := range factors {
			factors[i] = someLanes(random)
		}
		for i := range summaries {
			summaries[i] = Summary{someLanes(random), Extent{random.Uint32N(10), random.Uint32N(10), Far - random.Uint32N(10), Far - random.Uint32N(10)}}
		}
		tokens := make([]Token, len(summaries))
		p.Finish(tokens, summaries, factors[:10], factors[10:])
		return tokens
	})
}

// Two keys with the same low 48 bits are of images that differ in their higher bits and in those 32 below.
func TestIndexBitsTellRegionsApart(t *testing.T) {
	for span := 49; span <= 64; span++ {
		for high := uint64(1); high < 1<<(span-48); high++ {
			if apart := high << 48 * Scramble; min(apart, -apart)>>(64-IndexBits(span)) == 0 {
				t.Fatalf("in a span of %d, regions whose high bits are %d apart may share a bucket", span, high)
			}
		}
	}
}
