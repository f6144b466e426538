package grid

import (
	"slices"
	"testing"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

func TestConflictsAreSharedCells(t *testing.T) {
	ring := schema.Shape{Width: 4, Height: 4, Rows: []string{"xxxx", "xxxx", "xx.x", "xxxx"}}
	for _, piece := range []schema.Shape{{Width: 2, Height: 1}, {Width: 3, Height: 4}, ring} {
		for _, topology := range []schema.Topology{schema.Plane, schema.Cylinder, schema.Mobius, schema.Torus, schema.Klein} {
			l := NewLayout(schema.Game{Piece: piece, Board: schema.Shape{Width: 4, Height: 9}, Orientation: schema.Free, Topology: topology})
			for i, p := range l.Placements {
				var want []int32
				for j, q := range l.Placements {
					if slices.ContainsFunc(p, func(c Cell) bool { return slices.Contains(q, c) }) {
						want = append(want, int32(j))
					}
				}
				if got := l.Conflicts(i); !slices.Equal(got, want) {
					t.Fatalf("%v on a %s: %v conflicts with %v, want %v", piece, topology, p, got, want)
				}
			}
		}
	}
}

func TestEachTopologyHasItsOwnGluing(t *testing.T) {
	seen := map[Gluing]schema.Topology{}
	for _, topology := range question.Topologies {
		if other, twice := seen[GluingOf(topology)]; twice {
			t.Errorf("a %s is glued as a %s", topology, other)
		}
		seen[GluingOf(topology)] = topology
	}
}

func TestComponentsJoinAcrossSeams(t *testing.T) {
	corners := []Cell{{0, 0}, {2, 0}, {0, 2}}
	for topology, want := range map[schema.Topology]int{schema.Plane: 3, schema.Cylinder: 2, schema.Mobius: 2, schema.Torus: 1, schema.Klein: 1} {
		if got := Components(schema.Game{Board: schema.Shape{Width: 3, Height: 3}, Topology: topology}, corners); len(got) != want {
			t.Errorf("on a %s: got %v, want %d parts", topology, got, want)
		}
	}
}

func TestAreaHoldsItsCells(t *testing.T) {
	cells := Cells(schema.Shape{Width: 4, Height: 3, Rows: []string{"xx.x", "xx.x", "xxxx"}})
	if area := Area(cells); len(area) != 3 || !slices.Equal(AreaCells(area), cells) {
		t.Errorf("got %v", area)
	}
}
