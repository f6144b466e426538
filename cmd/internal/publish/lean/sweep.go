package lean

// This file writes the data of Cram/Check/Windows.lean and Early.lean.

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/strategy"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

// backwards sorts placements against the order of a sweep, since Lean takes the highest number first.
// It returns the cells of each, turned so that the sweep goes by rows.
func backwards(l *grid.Layout, placements []int32, columns bool) (keys map[int32][]grid.Cell) {
	turn := grid.FrameMap{Symmetry: grid.Transpose * grid.Symmetry(bit(columns))}
	keys = make(map[int32][]grid.Cell, len(placements))
	for _, i := range placements {
		keys[i] = turn.Image(schema.Game{}, l.Placements[i])
	}
	slices.SortFunc(placements, func(i, j int32) int { return slices.CompareFunc(keys[j], keys[i], grid.Compare) })
	return keys
}

// swept is a board whose placements are numbered for a sweep.
type swept struct {
	*strategy.Board
	number  []int32 // of each placement
	windows []window
}

// window has its members along its longer side, and what each counts there.
type window struct {
	schema.Window
	members, numbers, counts []int32
	inside                   []int32 // the numbers of the members that lie in it
	middle                   int     // the mean of the numbers
}

// isLone reports whether the window, for cp, has one target and each member counts 1.
func (w window) isLone() bool { return len(w.inside) == 1 && slices.Max(w.counts) == 1 }

// sweep writes a sweep or, if it may not split, a proof by windows. It returns the placement that has each number.
func sweep(data *packed, l *grid.Layout, clumsy bool, proof *schema.Sweep) (order []int32) {
	order = l.All()
	backwards(l, order, proof.Columns)
	b := swept{Board: strategy.NewBoard(l), number: arena.Inverse(order)}
	b.windows = seq.Map(proof.Windows.Windows, b.window)
	// Lean adds up the lone windows at the start, and remembers the sums of consecutive ones among the rest.
	slices.SortStableFunc(b.windows, func(v, w window) int {
		return cmp.Or(bit(clumsy && w.isLone())-bit(clumsy && v.isLone()), v.middle-w.middle)
	})

	var searches, windows packed
	known := map[string]int{}
	for _, w := range b.windows {
		var asked packed
		for _, i := range w.members {
			for _, j := range w.members {
				asked.numbers(bit(b.Meeting(i).Has(j)))
			}
		}
		asked.list(w.counts)
		if _, found := known[string(asked)]; !found {
			known[string(asked)] = len(known)
			searches.listing(l, w.members)
			searches.list(w.counts)
		}
		windows.numbers(w.Weight, known[string(asked)])
		windows.pairs(w.numbers, upTo(len(w.numbers)))
		windows.list(w.inside[:len(w.inside)*bit(clumsy)]) // only a maximal packing has targets
	}
	data.numbers([...]int{byWindows, byEarly}[bit(emit.HasEarly(proof))], proof.Divisor)
	data.items(len(known), searches)
	data.items(len(b.windows), windows)
	if data.numbers(l.Len() * bit(proof.Splits > 0)); emit.HasEarly(proof) {
		b.early(data, clumsy, proof.Divisor)
	}
	return order
}

func (b swept) window(stated schema.Window) window {
	w, within := window{Window: stated}, map[int32]int{}
	columns, rows := map[int]bool{}, map[int]bool{}
	for _, c := range grid.AreaCells(w.Cells) {
		columns[c.X], rows[c.Y] = true, true
		for _, i := range b.Covering(c) {
			if within[i]++; within[i] == max(1, len(b.Takes[i])*bit(w.Inside)) {
				w.members = append(w.members, i)
			}
		}
	}
	backwards(b.Layout, w.members, len(columns) > len(rows))
	for _, i := range w.members {
		w.numbers, w.counts = append(w.numbers, b.number[i]), append(w.counts, int32(max(1, within[i]*bit(w.Covered))))
		if w.middle += int(b.number[i]); within[i] == len(b.Takes[i]) {
			w.inside = append(w.inside, b.number[i])
		}
	}
	w.middle /= max(1, len(w.members))
	return w
}

// early writes what a sweep with early weights has besides.
func (b swept) early(data *packed, clumsy bool, divisor int) {
	coefficients := make([]int, b.Len())
	data.numbers(len(b.windows))
	for _, w := range b.windows {
		data.numbers(w.Early)
		for i, n := range w.numbers {
			coefficients[n] += w.Early * int(w.counts[i])
		}
	}
	maps := b.symmetries()
	group, words := generate(maps, b.Len())
	data.numbers(len(coefficients))
	for n, own := range coefficients {
		sum, worth := new(big.Int), big.NewInt(int64(own))
		for _, images := range group { // each placement of the orbit equally often
			sum.Add(sum, big.NewInt(int64(coefficients[images[n]])))
		}
		if sum.Sign() > 0 {
			worth.Mul(worth, big.NewInt(int64(divisor))).Mul(worth, big.NewInt(int64(len(group))))
			if _, rest := worth.QuoRem(worth, sum, new(big.Int)); !clumsy && rest.Sign() > 0 {
				worth.Add(worth, big.NewInt(1))
			}
		}
		data.numbers(int(worth.Int64()))
	}
	data.numbers(len(maps))
	for _, images := range maps {
		data.pairs(upTo(len(images)), images)
	}
	data.lists(words)
}

// symmetries lists the maps of the frame that generate the group, by what they do to the numbers.
func (b swept) symmetries() [][]int32 {
	return seq.Map(b.EarlyMaps(), func(moved []int32) []int32 {
		return seq.Map(arena.Inverse(b.number), func(i int32) int32 { return b.number[moved[i]] })
	})
}

// generate lists the products of some permutations of n numbers, each with a word whose last letter is applied first.
func generate(maps [][]int32, n int) (group, words [][]int32) {
	group, words = [][]int32{upTo(n)}, [][]int32{nil}
	seen := map[string]bool{key(group[0]): true}
	for next := 0; next < len(group); next++ { // the list grows
		for letter, images := range maps {
			product := seq.Map(group[next], func(b int32) int32 { return images[b] })
			if name := key(product); !seen[name] {
				seen[name], group, words = true, append(group, product), append(words, append([]int32{int32(letter)}, words[next]...))
			}
		}
	}
	return group, words
}
