package count

import (
	"cmp"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/seq"
)

// An orbit is the placements that a packing has together, if a map keeps it.
type orbit struct {
	size   int32
	fits   bool    // they do not overlap
	fields []field // of the supply, one for each copy that they take
}

// compare orders orbits that cover the same cells.
func (a orbit) compare(b orbit) int {
	return cmp.Or(cmp.Compare(a.size, b.size), slices.CompareFunc(a.fields, b.fields, field.compare))
}

func (f field) compare(g field) int { return cmp.Or(f.word-g.word, cmp.Compare(f.one, g.one)) }

// A folding is an order whose items and placements are the orbits of a map.
type folding struct {
	order
	orbits []orbit
}

// folded takes the map as a permutation of the items, and one of the placements.
func (o order) folded(items, placements []int32, s *supply) folding {
	itemOf, cells := arena.Orbits(o.Items, [][]int32{items})
	_, members := arena.Orbits(o.Len(), [][]int32{placements})
	f, orbits := order{line: o.line}, make([]orbit, len(members))
	f.ranks = seq.Map(cells, func(cells []int32) int32 { return arena.Image(cells, o.ranks)[0] })
	takes := seq.Map(members, func(all []int32) []int32 { return slices.Compact(arena.Image(o.Takes[all[0]], itemOf)) })
	f.Arena = arena.New(len(cells), arena.NewSet(len(cells), arena.Image(o.Free.List(), itemOf)...), takes)
	if len(cells) == o.Items && len(members) == o.Len() { // nothing moves
		f.Rim = o.Rim
	}
	for i, all := range members {
		covered := seq.Sum(takes[i], func(item int32) int { return len(cells[item]) })
		orbits[i] = orbit{size: int32(len(all)), fits: covered == len(all)*len(o.Takes[all[0]])}
		for _, p := range all {
			orbits[i].fields = append(orbits[i].fields, s.fields[p]...)
		}
		slices.SortFunc(orbits[i].fields, field.compare)
		f.starts = append(f.starts, arena.Image(takes[i], f.ranks)[0])
	}
	return folding{f, orbits}
}
