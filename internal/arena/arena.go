// Package arena is a game with no geometry: placements that take items, of which none can be taken twice.
// Package grid builds one for a question, and searches, counts, the player and the export to Lean work on it.
// The verifier has its own, and never imports this one.
package arena

import (
	"context"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
)

// Arena numbers its items and its placements from 0. A position is a list of placements that can still be played or,
// where the order of play matters, the set of the items that are free.
type Arena struct {
	Items int
	Free  Set       // the items at the start
	Takes [][]int32 // the items of each placement, rising

	Misere bool // the player who cannot move wins

	// Under a supply, each placement also uses a copy of a piece.
	Owner  []int32 // the piece of each placement
	Copies []int   // of each piece; math.MaxInt for any number, and nil without a supply

	// Support, unless nil, says what else a placement needs in order to be a move.
	Support func(p int) Support
	// Rim, unless nil, returns some of a placement's items, of which every placement that meets it takes one.
	Rim func(p int) []int32
	// Symmetries returns permutations of the placements that keep the game. If the context ends, it returns the first few.
	Symmetries func(context.Context) [][]int32

	taking [][]int32
}

// Support is what makes a placement a move.
type Support struct {
	Clear []int32 // all of these must be free
	Rest  []int32 // one of these must not be, unless there are none
}

// Holds reports whether the placement is a move while some items are free.
func (s Support) Holds(free Set) bool {
	return free.HasAll(s.Clear) && (s.Rest == nil || !free.HasAll(s.Rest))
}

// New returns the arena of some placements, in normal play.
func New(items int, free Set, takes [][]int32) *Arena {
	a := &Arena{Items: items, Free: free, Takes: takes, taking: make([][]int32, items)}
	for p, taken := range takes {
		for _, item := range taken {
			a.taking[item] = append(a.taking[item], int32(p))
		}
	}
	return a
}

// Len returns the number of placements.
func (a *Arena) Len() int { return len(a.Takes) }

// Splits reports whether a position is the sum of its regions, each with a nimber of its own.
func (a *Arena) Splits() bool { return !a.Misere && a.Support == nil && a.Copies == nil }

// IsLeft reports whether the piece of a placement is, once so many copies of each are used.
func (a *Arena) IsLeft(p int32, used []int) bool {
	return a.Copies == nil || used[a.Owner[p]] < a.Copies[a.Owner[p]]
}

// Used counts the copies of each piece among some placements. It is nil without a supply.
func (a *Arena) Used(placements ...int32) (used []int) {
	if a.Copies != nil {
		used = make([]int, len(a.Copies))
		for _, p := range placements {
			used[a.Owner[p]]++
		}
	}
	return used
}

// All lists all placements, rising.
func (a *Arena) All() []int32 { return seq.Count[int32](0, a.Len()) }

// Moves lists the placements that are moves at the start, rising.
func (a *Arena) Moves() []int {
	used := a.Used()
	return seq.Filter(seq.Count(0, a.Len()), func(p int) bool {
		return a.IsLeft(int32(p), used) && (a.Support == nil || a.Support(p).Holds(a.Free))
	})
}

// Taking lists the placements that take an item, rising.
func (a *Arena) Taking(item int) []int32 { return a.taking[item] }

// Conflicts lists the placements that share an item with one, itself included, rising.
func (a *Arena) Conflicts(p int) []int32 {
	rim, low, high := a.Takes[p], int32(p), int32(p)
	if a.Rim != nil {
		rim = a.Rim(p)
	}
	for _, item := range rim {
		low, high = min(low, a.taking[item][0]), max(high, a.taking[item][len(a.taking[item])-1])
	}
	// A set drops repeats and gives the order, without a sort.
	met := NewSet(int(high-low) + 1)
	for _, item := range rim {
		for _, q := range a.taking[item] {
			met.Add(q - low)
		}
	}
	all := met.List()
	for i := range all {
		all[i] += low
	}
	return all
}

// Regions splits a position into the classes that chains of conflicts join, in the order of their first placements.
func (a *Arena) Regions(position []int32) (regions [][]int32) {
	left, seen := NewSet(a.Len(), position...), NewSet(a.Items)
	found := make([]int32, 0, len(position))
	for _, first := range position {
		if !left.Has(first) {
			continue
		}
		start := len(found)
		left.Remove(first)
		found = append(found, first)
		for next := start; next < len(found); next++ {
			for _, item := range a.Takes[found[next]] {
				if seen.Has(item) {
					continue
				}
				seen.Add(item)
				for _, q := range a.taking[item] {
					if left.Has(q) {
						left.Remove(q)
						found = append(found, q)
					}
				}
			}
		}
		regions = append(regions, slices.Clip(found[start:]))
	}
	return regions
}

// Taken returns the items that some placements take.
func (a *Arena) Taken(placements ...int32) Set {
	taken := NewSet(a.Items)
	for _, p := range placements {
		taken.Add(a.Takes[p]...)
	}
	return taken
}

// Orbits numbers the orbits of n points under some permutations, in the order
// of their least points, and returns each point's orbit and each orbit's points.
func Orbits(n int, permutations [][]int32) (orbit []int32, points [][]int32) {
	orbit = slices.Repeat([]int32{-1}, n)
	for first := range orbit {
		if orbit[first] >= 0 {
			continue
		}
		orbit[first] = int32(len(points))
		found := []int32{int32(first)}
		for i := 0; i < len(found); i++ { // the list grows
			for _, images := range permutations {
				if j := images[found[i]]; orbit[j] < 0 {
					orbit[j] = orbit[first]
					found = append(found, j)
				}
			}
		}
		points = append(points, found)
	}
	return orbit, points
}

// Inverse returns the inverse of a permutation.
func Inverse(images []int32) []int32 {
	inverse := make([]int32, len(images))
	for i, image := range images {
		inverse[image] = int32(i)
	}
	return inverse
}

// Image returns the images of some numbers, rising.
func Image(numbers, images []int32) []int32 {
	all := make([]int32, len(numbers))
	for i, n := range numbers {
		all[i] = images[n]
	}
	slices.Sort(all)
	return all
}
