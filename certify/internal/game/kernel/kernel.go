// Package kernel holds the innermost loops of the game search, once in plain Go
// (plain.go) and once for each set of vector instructions. All give the same
// results, so a certificate does not depend on the processor.
//
// The assembly is written by the program in gen, which is the place to change it.
package kernel

//go:generate go run -tags generator ./gen

import (
	"fmt"
	"os"
	"strings"
	"sync/atomic"
)

// Overhang is the room that a slice of words must have beyond its length, in a
// kernel that says so, since a vector takes several words at once.
const Overhang = 32

// A Path is one way to run the kernels. No slice that they take may be empty.
type Path struct {
	Name string

	// Flood sets each region to the cells of a set that steps of 1 and of stride join
	// to its lowest. Both slices need the overhang.
	Flood func(sets, regions []uint64, stride uint)
	// Keys hashes regions of cells, one to one but for translations, the mirror and
	// the half turn. Both slices need the overhang.
	Keys func(regions, hashes []uint64, mirror []Swap)

	// Sweep sets each region to the members of a set that links join to its lowest.
	// There is a link for each member of any set, in rising order. Both slices of
	// words need the overhang.
	Sweep func(sets, regions []uint64, links []Link)
	// Spread takes out of rest all that conflicts join to start. There are 16 tables
	// in near for each word in use.
	Spread func(rest, start *Lanes, near []Near)
	// Extend enters one more placement in the tables of a nibble: it sets each entry
	// before+i, for i < before, to entry i together with that placement.
	Extend func(sums *Sums, extents *Extents, near *Near, before int, s *Summary, conflicts *Lanes)
	// Gather sums up each set of placements. A set has a word for every 16 tables.
	Gather func(summaries []Summary, sets []uint64, sums []Sums, extents []Extents)
	// Finish hashes each summary, as Summary.Hash does.
	Finish func(tokens []Token, summaries []Summary, across, down []Lanes)
	// AddRows sets total to the sum of some rows, each as long as itself, of a table.
	AddRows func(total, table []Lanes, rows []int32)
	// Pack packs together the bits of a word that a mask picks.
	Pack func(word, mask uint64) uint64

	// Find looks each hash up, as Bucket.Find does, in the bucket hash>>shift.
	Find func(facts []Fact, hashes []uint64, buckets []Bucket, shift uint)
}

// A Swap exchanges the bits of a mask with those some way above them.
type Swap struct{ Mask, Distance uint64 }

// A Link is the bit of a placement, and those of all that conflict with it.
type Link struct{ Bit, Near uint64 }

// Lanes are eight words: a set of placements, or a number for each of eight maps.
type Lanes [8]uint64

// An Extent is combined with another by taking the greater of each number.
type Extent [4]uint32

// A Summary describes a set of placements. That of a union follows from those of its parts.
type Summary struct {
	Sums   Lanes
	Extent Extent
}

// Far is beyond any board. On the plane, an Extent has the greatest x, y, Far - x and Far - y of some points.
const Far = 1 << 31

// A Token is a hash of more than one word.
type Token struct{ Hash, More uint64 }

// These tables describe each subset of four placements, so that a set can be taken
// a nibble at a time.
type (
	// Sums are those of the subsets' summaries.
	Sums [16]Lanes
	// Extents are those of the subsets' summaries.
	Extents [16]Extent
	// Near is what conflicts with each subset.
	Near [16]Lanes
)

// A Fact is what a table knows under a hash, or else 0.
type Fact uint16

// A Bucket is a cache line of slots, each with the low 48 bits of a hash above a Fact.
type Bucket [8]atomic.Uint64

// Paths lists those that this processor can run, the fastest first.
func Paths() []*Path { return append(vectorPaths(), &plain) }

// Variable is the environment variable that selects a path by name.
const Variable = "CRAMCERT_KERNEL"

// Selected returns the path that Variable names, or else the fastest. If it names
// none of Paths, that comes with an error.
func Selected() (*Path, error) {
	paths, name := Paths(), os.Getenv(Variable)
	var names []string
	for _, p := range paths {
		if name == "" || strings.EqualFold(name, p.Name) {
			return p, nil
		}
		names = append(names, p.Name)
	}
	return paths[0], fmt.Errorf("%s is %q, but this processor has only %s", Variable, name, strings.Join(names, ", "))
}
