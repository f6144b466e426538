package pack

import (
	"fmt"
	"slices"

	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// greedy returns the maximal packing that takes each placement in turn if it fits.
func greedy(a *arena.Arena, order []int32) []int32 {
	free, packing := slices.Clone(a.Free), []int32{}
	for _, p := range order {
		if free.HasAll(a.Takes[p]) {
			free.Remove(a.Takes[p]...)
			packing = append(packing, p)
		}
	}
	return packing
}

// findAll finds the placements that some areas are.
func findAll(g *graph.Graph, witness []schema.Area) ([]int32, error) {
	packing := make([]int32, len(witness))
	for k, area := range witness {
		i, ok := g.Find(grid.AreaCells(area))
		if !ok {
			return nil, fmt.Errorf("in the witness, the cells %s are not one piece on the board in an allowed orientation", emit.Area(area))
		}
		packing[k] = int32(i)
	}
	return packing, nil
}

// checkWitness says why some placements are no packing, or for cp no maximal one.
func checkWitness(g *graph.Graph, packing []int32) error {
	blocked := make([]bool, g.Len())
	for _, i := range packing {
		if blocked[i] {
			return overlapError(g.Layout, i)
		}
		for _, j := range g.Neighbors[i] {
			blocked[j] = true
		}
	}
	if free := slices.Index(blocked, false); g.Clumsy && free >= 0 {
		return roomError(g.Layout, int32(free))
	}
	return nil
}

func overlapError(l *grid.Layout, p int32) error {
	return fmt.Errorf("the piece at %s overlaps another", emit.Area(l.Area(int(p))))
}

func roomError(l *grid.Layout, p int32) error {
	return fmt.Errorf("a further piece fits at %s, and a clumsy packing must leave no room for one", emit.Area(l.Area(int(p))))
}
