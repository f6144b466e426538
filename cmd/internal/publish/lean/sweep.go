package lean

// This file writes the data of Cram/Check/Windows.lean and Early.lean.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/rule/strategy"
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
	order, number []int32 // the placement with each number, and the reverse
}

func newSwept(l *grid.Layout, columns bool) swept {
	order := l.All()
	backwards(l, order, columns)
	return swept{strategy.NewBoard(l), order, arena.Inverse(order)}
}

// sorted puts the windows in the order of the sweep, since Lean remembers the sums of consecutive ones.
func (b swept) sorted(proof *schema.Sweep) *schema.Sweep {
	windows := proof.Windows.Windows
	order, middles := upTo(len(windows)), make([]int, len(windows))
	for n, w := range windows {
		members, _ := b.members(w)
		for _, i := range members {
			middles[n] += int(b.number[i])
		}
		middles[n] /= max(1, len(members))
	}
	slices.SortStableFunc(order, func(m, n int32) int { return middles[m] - middles[n] })
	sorted := *proof
	sorted.Windows.Windows = make([]schema.Window, len(windows))
	for to, from := range order {
		sorted.Windows.Windows[to] = windows[from]
	}
	return &sorted
}

// sweep writes a sweep or, if it may not split, a proof by windows.
func (b swept) sweep(data *packed, clumsy bool, proof *schema.Sweep) {
	var searches, windows packed
	known := map[string]int{}
	for _, w := range proof.Windows.Windows {
		members, within := b.members(w)
		var numbers, counts, targets []int32
		var asked packed
		for _, i := range members {
			numbers, counts = append(numbers, b.number[i]), append(counts, int32(max(1, within[i]*bit(w.Covered))))
			if clumsy && within[i] == len(b.Placements[i]) {
				targets = append(targets, b.number[i])
			}
			for _, j := range members {
				asked.numbers(bit(b.Meeting(i).Has(j)))
			}
		}
		asked.list(counts)
		if _, found := known[string(asked)]; !found {
			known[string(asked)] = len(known)
			searches.listing(b.Layout, members)
			searches.list(counts)
		}
		windows.numbers(w.Weight, known[string(asked)])
		windows.pairs(numbers, upTo(len(members)))
		windows.list(targets)
	}
	data.numbers(proof.Divisor)
	data.items(len(known), searches)
	data.items(len(proof.Windows.Windows), windows)
	data.numbers(len(b.order) * bit(proof.Splits > 0))
}

// members returns those of a window, along its longer side, and how many cells each has in it.
func (b swept) members(w schema.Window) (members []int32, within map[int32]int) {
	within = map[int32]int{}
	columns, rows := map[int]bool{}, map[int]bool{}
	for _, c := range grid.AreaCells(w.Cells) {
		columns[c.X], rows[c.Y] = true, true
		for _, i := range b.Covering(c) {
			within[i]++
		}
	}
	for i, cells := range within {
		if !w.Inside || cells == len(b.Placements[i]) {
			members = append(members, i)
		}
	}
	backwards(b.Layout, members, len(columns) > len(rows))
	return members, within
}

// early writes what a sweep with early weights has besides.
func (b swept) early(data *packed, clumsy bool, proof *schema.Sweep) {
	coefficients := make([]int, len(b.order))
	data.numbers(len(proof.Windows.Windows))
	for _, w := range proof.Windows.Windows {
		data.numbers(w.Early)
		members, within := b.members(w)
		for _, i := range members {
			coefficients[b.number[i]] += w.Early * max(1, within[i]*bit(w.Covered))
		}
	}
	maps := b.symmetries()
	group, words := generate(maps, len(b.order))
	data.numbers(len(coefficients))
	for n, own := range coefficients {
		sum, worth := new(big.Int), big.NewInt(int64(own))
		for _, images := range group { // each placement of the orbit equally often
			sum.Add(sum, big.NewInt(int64(coefficients[images[n]])))
		}
		if sum.Sign() > 0 {
			worth.Mul(worth, big.NewInt(int64(proof.Divisor))).Mul(worth, big.NewInt(int64(len(group))))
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
	data.numbers(len(words))
	for _, word := range words {
		data.list(word)
	}
}

// symmetries lists the maps of the frame that generate the group, by what they do to the numbers.
func (b swept) symmetries() (maps [][]int32) {
	var candidates []grid.FrameMap
	for s := range grid.Symmetry(8) {
		if s&grid.Transpose == 0 || b.Game.Board.Width == b.Game.Board.Height {
			candidates = append(candidates, grid.FrameMap{Symmetry: s})
		}
	}
	if grid.Glued(b.Game) {
		candidates = append(candidates, grid.FrameMap{Shift: grid.Cell{X: 1}})
	}
	if b.Game.Topology == schema.Torus {
		candidates = append(candidates, grid.FrameMap{Shift: grid.Cell{Y: 1}})
	}
	for _, m := range candidates {
		if moved := b.Permutation(m); !slices.Contains(moved, -1) {
			images := make([]int32, len(moved))
			for i, j := range moved {
				images[b.number[i]] = b.number[j]
			}
			maps = append(maps, images)
		}
	}
	return maps
}

// generate lists the products of some permutations of n numbers, each with a word whose last letter is applied first.
func generate(maps [][]int32, n int) (group, words [][]int32) {
	group, words = [][]int32{upTo(n)}, [][]int32{nil}
	seen := map[string]bool{key(group[0]): true}
	for next := 0; next < len(group); next++ { // the list grows
		for letter, images := range maps {
			product := make([]int32, n)
			for a, b := range group[next] {
				product[a] = images[b]
			}
			if name := key(product); !seen[name] {
				seen[name], group, words = true, append(group, product), append(words, append([]int32{int32(letter)}, words[next]...))
			}
		}
	}
	return group, words
}
