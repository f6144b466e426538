package verify

// This file makes a move in a long strip cost far less than a look at each
// placement. A chain is a run of placements, each of which conflicts with an
// earlier one of the run. While all its cells are free, all of them survive and
// lie in one region, so the chain can stand for them as if it were one placement.

import "math"

type chain struct {
	placement // with no list of cells
	length    int
}

// link finds the chains of a listed position. Each is kept at the index of its first placement.
func (w *worker) link(p *position) {
	if len(p.placements) < 128 {
		return
	}
	// A move breaks a chain or two, so this balances their number and their length.
	longest := min(64, int(math.Sqrt(float64(len(p.placements)/2))))
	p.chains = append(p.chains, make([]*chain, len(p.placements))...)
	for first := 0; first < len(p.placements); {
		c := &chain{placement: placement{box: emptyBox}}
		w.region = w.region.emptied(p.size())
		for _, m := range p.placements[first:] {
			if c.length == longest || c.length > 0 && !w.region.meets(m.mask) {
				break
			}
			w.region.addAll(m.mask)
			c.box, c.length = c.join(m.box), c.length+1
		}
		c.mask = w.region.mask()
		w.spend(len(w.region))
		p.chains[first] = c
		first += c.length
	}
}

// chainAt returns the chain that starts at the index of a placement, or nil.
func (p *position) chainAt(i int) *chain {
	if i < len(p.chains) {
		return p.chains[i]
	}
	return nil
}

// ones returns a bit for each placement of the chain.
func (c *chain) ones() uint64 { return ^uint64(0) >> (64 - c.length) }
