//go:build generator

package main

// The sizes of the types of package kernel, in bytes.
const (
	linkBytes    = 16
	extentBytes  = 16
	lanesBytes   = 64
	summaryBytes = lanesBytes + extentBytes
)

// describe writes the kernels that every machine has. kernel.Path says what each does.
func describe(m machine) {
	for _, kernel := range []func(machine){flood, sweep, spread, extend, gather, addRows, find} {
		kernel(m)
		m.finish()
	}
}

// A growth is a batch of sets, and the regions that grow in them from their lowest bits.
type growth struct {
	machine
	sets, regions []vector
}

// grow runs body on each batch of the sets, and stores the regions that it leaves.
func grow(m machine, batch int, body func(g growth)) {
	g := growth{m, vectors(m, batch), vectors(m, batch)}
	sets, regions, words := m.argument("sets"), m.argument("regions"), batch*m.words()
	loop(m, "batch", m.length("sets"), words, func() {
		loadAll(m, g.sets, at(sets, 0))
		for i, region := range g.regions {
			m.clear(region)
			m.apply(subtract, region, region, g.sets[i])
			m.apply(and, region, region, g.sets[i])
		}
		body(g)
		storeAll(m, at(regions, 0), g.regions)
	}, cursor{sets, 8 * words}, cursor{regions, 8 * words})
}

// jumpIfGrown jumps if what step adds to the regions meets a condition.
func (g growth) jumpIfGrown(label string, c condition, before []vector, step func()) {
	for i, region := range g.regions {
		g.apply(or, before[i], region, region)
	}
	step()
	for i, region := range g.regions {
		g.apply(xor, before[i], before[i], region)
		if i > 0 {
			g.apply(or, before[0], before[0], before[i])
		}
	}
	g.jumpIfVector(label, c, before[0])
}

func flood(m machine) {
	m.begin("flood", "sets []uint64, regions []uint64, stride uint", 0)
	down, up := m.shifts(m.argument("stride"))
	near, a, b, added := m.vector(), m.vector(), m.vector(), m.vector()
	grow(m, 16/m.words(), func(g growth) { // about that many moves of a position need a flood
		step := func(noted bool) {
			for i, region := range g.regions {
				m.apply(add, near, region, g.sets[i]) // the carry runs along a row
				m.shift(a, region, -1)
				down(b, region)
				m.apply(xor, near, near, g.sets[i])
				m.apply(or, a, a, b)
				up(b, region)
				m.apply(or, b, b, region)
				m.apply(or, a, a, b)
				m.apply(or, near, near, a)
				if noted {
					m.apply(andNot, a, g.sets[i], region)
					m.orAnd(added, a, near)
				}
				m.apply(and, region, near, g.sets[i])
			}
		}
		for range 4 { // nearly every batch needs more, and a test that goes either way costs as much
			step(false)
		}
		m.label("flood")
		m.clear(added)
		for i := range 4 {
			step(i == 3)
		}
		m.jumpIfVector("flood", nonZero, added)
	})
}

// sweep goes through the links upwards, and then down and up until nothing changes.
func sweep(m machine) {
	m.begin("sweep", "sets []uint64, regions []uint64, links []Link", 0)
	links, count, bit, near := m.length("links"), m.scalar(), m.vector(), m.vector()
	grow(m, m.batch(), func(g growth) {
		link, before := m.argument("links"), vectors(m, m.batch())
		// A pass upwards leaves link beyond the last, and one downwards at the first.
		pass := func(name string, offset, bytes int) {
			m.offset(count, links, 0)
			loop(m, name, count, 1, func() {
				m.broadcast(bit, at(link, offset))
				m.broadcast(near, at(link, offset+8))
				for i, region := range g.regions {
					m.orAndIf(region, near, g.sets[i], nonZero, region, bit)
				}
			}, cursor{link, bytes})
		}
		pass("first", 0, linkBytes)
		m.label("sweep")
		g.jumpIfGrown("settled", zero, before, func() { pass("down", -linkBytes, -linkBytes) })
		g.jumpIfGrown("sweep", nonZero, before, func() { pass("up", 0, linkBytes) })
		m.label("settled")
	})
}

func spread(m machine) {
	m.begin("spread", "rest *Lanes, start *Lanes, near []Near", lanesBytes)
	out, tables, layer := m.argument("rest"), m.argument("near"), m.stack()
	rest, reached, second, union := lanes(m), lanes(m), lanes(m), m.vector()
	total, word, subset := m.length("near"), m.scalar(), m.scalar()
	loadAll(m, rest, at(out, 0))
	loadAll(m, reached, at(m.argument("start"), 0))
	jumpIfNone := func(all []vector) {
		m.apply(or, union, all[0], all[0])
		for _, v := range all[1:] {
			m.apply(or, union, union, v)
		}
		m.jumpIfVector("done", zero, union)
	}

	m.label("layer")
	storeAll(m, at(layer, 0), reached)
	clearAll(m, reached)
	clearAll(m, second)
	table, next := copyOf(m, tables), copyOf(m, layer)
	loop(m, "word", copyOf(m, total), 16, func() {
		m.loadWord(word, at(next, 0))
		m.jumpIf("empty", zero, word)
		for n := range 16 {
			m.nibble(subset, word, n)
			accumulate(m, or, [2][]vector{reached, second}[n%2], m.scaled(table, subset, 16*lanesBytes*n))
		}
		m.label("empty")
	}, cursor{next, 8}, cursor{table, 16 * 16 * lanesBytes})
	for i := range rest {
		m.apply(or, second[i], second[i], reached[i])
		m.apply(and, reached[i], rest[i], second[i])
		m.apply(andNot, rest[i], rest[i], second[i])
	}
	jumpIfNone(rest)
	jumpIfNone(reached)
	m.jump("layer")

	m.label("done")
	storeAll(m, at(out, 0), rest)
}

func extend(m machine) {
	m.begin("extend", "sums *Sums, extents *Extents, near *Near, before int, s *Summary, conflicts *Lanes", 0)
	sums, extents, near, s := m.argument("sums"), m.argument("extents"), m.argument("near"), m.argument("s")
	sum, extent, conflicts, result, pair := lanes(m), m.pair(), lanes(m), m.vector(), m.pair()
	loadAll(m, sum, at(s, 0))
	m.load(extent, at(s, lanesBytes))
	loadAll(m, conflicts, at(m.argument("conflicts"), 0))
	before := m.argument("before")
	short, long := copyOf(m, before), copyOf(m, before) // the distance to the new entries
	m.shiftLeft(short, 4)
	m.shiftLeft(long, 6)
	combine := func(op operation, table scalar, with []vector) {
		each(m, with, at(table, 0), func(i int, a address) {
			m.applyFrom(op, result, with[i], a)
			m.store(address{table, long, a.offset}, result)
		})
	}
	loop(m, "entry", before, 1, func() {
		combine(add, sums, sum)
		combine(or, near, conflicts)
		m.applyFrom(maxHalves, pair, extent, at(extents, 0))
		m.store(address{extents, short, 0}, pair)
	}, cursor{sums, lanesBytes}, cursor{near, lanesBytes}, cursor{extents, extentBytes})
}

func gather(m machine) {
	m.begin("gather", "summaries []Summary, sets []uint64, sums []Sums, extents []Extents", 0)
	out, sets, word, subset := m.argument("summaries"), m.argument("sets"), m.scalar(), m.scalar()
	// Two of each, so that an addition need not wait for the last.
	sum, extent := [2][]vector{lanes(m), lanes(m)}, [2]vector{m.pair(), m.pair()}
	loop(m, "set", m.length("summaries"), 1, func() {
		sums, extents := m.argument("sums"), m.argument("extents")
		for i := range 2 {
			clearAll(m, sum[i])
			m.clear(extent[i])
		}
		loop(m, "word", m.length("sums"), 16, func() {
			m.loadWord(word, at(sets, 0))
			for n := range 16 {
				m.nibble(subset, word, n)
				accumulate(m, add, sum[n%2], m.scaled(sums, subset, 16*lanesBytes*n))
				m.applyFrom(maxHalves, extent[n%2], extent[n%2], address{extents, subset, 16 * extentBytes * n})
			}
		}, cursor{sets, 8}, cursor{sums, 16 * 16 * lanesBytes}, cursor{extents, 16 * 16 * extentBytes})
		for i, v := range sum[0] {
			m.apply(add, v, v, sum[1][i])
		}
		m.apply(maxHalves, extent[0], extent[0], extent[1])
		storeAll(m, at(out, 0), sum[0])
		m.store(at(out, lanesBytes), extent[0])
	}, cursor{out, summaryBytes})
}

func addRows(m machine) {
	m.begin("addRows", "total []Lanes, table []Lanes, rows []int32", 0)
	out, column, rowBytes, row, sum := m.argument("total"), m.argument("table"), m.length("total"), m.scalar(), lanes(m)
	m.shiftLeft(rowBytes, 6)
	loop(m, "column", m.length("total"), 1, func() {
		clearAll(m, sum)
		rows := m.argument("rows")
		loop(m, "row", m.length("rows"), 1, func() {
			m.loadHalf(row, at(rows, 0))
			m.multiply(row, rowBytes)
			accumulate(m, add, sum, address{column, row, 0})
		}, cursor{rows, 4})
		storeAll(m, at(out, 0), sum)
	}, cursor{out, lanesBytes}, cursor{column, lanesBytes})
}

// find asks for all the buckets before it reads any, so that their cache misses overlap.
func find(m machine) {
	m.begin("find", "facts []Fact, hashes []uint64, buckets []Bucket, shift uint", 0)
	facts, buckets, shift, index := m.argument("facts"), m.argument("buckets"), m.argument("shift"), m.scalar()
	high, tag, slots, fact := m.vector(), m.vector(), lanes(m), m.vector()
	m.set(index, 1<<64-1<<16)
	m.fill(high, index)
	eachBucket := func(name string, do func(hash, bucket address), cursors ...cursor) {
		hashes := m.argument("hashes")
		loop(m, name, m.length("hashes"), 1, func() {
			m.loadWord(index, at(hashes, 0))
			m.shiftRight(index, shift)
			m.shiftLeft(index, 6)
			do(at(hashes, 0), address{buckets, index, 0})
		}, append(cursors, cursor{hashes, 8})...)
	}
	eachBucket("prefetch", func(_, bucket address) { m.prefetch(bucket) })
	eachBucket("find", func(hash, bucket address) {
		m.broadcast(tag, hash)
		m.shift(tag, tag, 16)
		m.clear(fact)
		each(m, slots, bucket, func(i int, a address) {
			m.applyFrom(xor, slots[i], tag, a)
			m.orAndIf(fact, slots[i], slots[i], zero, slots[i], high)
		})
		m.storeFact(at(facts, 0), fact)
	}, cursor{facts, 2})
}
