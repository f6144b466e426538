// Package corners holds the moves of a rectangle that is never turned, as a bit
// for each top left corner and a word for each row. Two corners conflict when
// they are near on both axes, which makes regions quick to find.
package corners

import "math/bits"

// Most is the most columns, and the most rows.
const Most = 64

// Axis gives for each coordinate the run of those that are near it, itself included.
type Axis [Most]uint64

var uniform = func() (all [Most]Axis) {
	for reach := range all {
		for i := range Most {
			all[reach][i] = Run(max(0, i-reach), min(Most-1, i+reach))
		}
	}
	return all
}()

// Within returns the axis on which coordinates are near if they are at most reach apart.
func Within(reach int) *Axis { return &uniform[min(reach, Most-1)] }

// Run returns the bits from first to last.
func Run(first, last int) uint64 { return 2<<(last&63) - 1<<(first&63) }

// Ends returns the first and the last bit of each run of a row.
func Ends(row uint64) (firsts, lasts uint64) { return row &^ (row << 1), row &^ (row >> 1) }

// around returns all that is near some coordinate of a set.
func (a *Axis) around(set uint64) uint64 {
	firsts, lasts := Ends(set)
	for ends := firsts | lasts; ends != 0; ends &= ends - 1 {
		set |= a[bits.TrailingZeros64(ends)&63]
	}
	return set
}

// Remove copies rows, without the corners that conflict with one.
func Remove(to, from []uint64, across, down *Axis, x, y int) {
	copy(to, from)
	for rows := down[y&63] & Run(0, len(from)-1); rows != 0; rows &= rows - 1 {
		to[bits.TrailingZeros64(rows)] &^= across[x&63]
	}
}

// Used returns the columns and the rows that have a corner.
func Used(rows []uint64) (columns, used uint64) {
	for y, row := range rows {
		columns |= row
		used |= (row | -row) >> 63 << (y & 63) // the top bit is set unless the row is 0
	}
	return columns, used
}

// Take moves the first region of rest into region. It takes the rows of rest that
// have a corner, of which there must be one, and returns those that still do.
func Take(region, rest []uint64, used uint64, across, down *Axis) uint64 {
	clear(region)
	var reached [Most]uint64 // by row: what is near the region so far
	top := bits.TrailingZeros64(used) & 63
	reached[top] = rest[top] & -rest[top]
	var lastNear, lastRows uint64
	for pending := used & -used; pending != 0; {
		y := bits.TrailingZeros64(pending) & 63
		pending &= pending - 1
		row := rest[y]
		found := row & reached[y]
		if found == 0 {
			continue
		}
		near := across.around(found)
		for row&near != found {
			found = row & near
			near = across.around(found)
		}
		region[y] |= found
		if rest[y] = row &^ found; rest[y] == 0 {
			used &^= 1 << y
		}
		// Most rows are like the one before, which has then told most of its neighbours.
		rows := down[y] & used
		if near&^lastNear == 0 {
			rows &^= lastRows
		}
		lastNear, lastRows = near, down[y]
		for pending |= rows; rows != 0; rows &= rows - 1 {
			reached[bits.TrailingZeros64(rows)&63] |= near
		}
	}
	return used
}

// Squeeze renumbers the columns of a row. Each goes to the number of kept ones up
// to it, less 1, so the first column that is in use must be kept.
func Squeeze(row, kept uint64) (squeezed uint64) {
	firsts, lasts := Ends(row)
	for ; firsts != 0; firsts, lasts = firsts&(firsts-1), lasts&(lasts-1) {
		// x ^ (x-1) has the lowest bit of x and all below it.
		squeezed |= Run(bits.OnesCount64(kept&(firsts^(firsts-1)))-1, bits.OnesCount64(kept&(lasts^(lasts-1)))-1)
	}
	return squeezed
}
