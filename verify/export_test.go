package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// onBoard runs a function on the board of a claim, and panics if it fails.
func onBoard(claim schema.Claim, run func(*worker, *position)) {
	w := &worker{checker: &checker{ctx: context.Background(), options: Options{Jobs: 1, Memory: 1 << 40}, claim: claim}}
	must(w.try(0, func() { run(w, w.board()) }))
}

// CNF returns the clauses that a refutation of the claim's bound starts from.
func CNF(claim schema.Claim, counter schema.Counter) (clauses [][]int32, variables int) {
	onBoard(claim, func(w *worker, board *position) {
		var c counterexample
		if claim.Quantity == schema.Clumsy {
			c = counterexample{board, true, *claim.Range.AtLeast - 1}
		} else {
			c = counterexample{board, false, *claim.Range.AtMost + 1}
		}
		f := w.cnf(c, counter)
		for i := range f.clauses() {
			clauses = append(clauses, f.clause(i+1))
		}
		variables = f.variables
	})
	return clauses, variables
}

// Key returns the key of a game's board and, if its frame is small, that key as small.go finds it.
func Key(game schema.Game) (general, short []uint64) {
	onBoard(schema.Claim{Game: game}, func(w *worker, board *position) {
		if general = w.keyOf(board); w.isSmall(board.frame) && general != nil {
			s := new(small)
			s.setFrame(board.frame, &w.piece)
			width, cells := w.piece.smallKey(s, board.cells[0])
			short = []uint64{width, cells}
		}
	})
	return general, short
}

// RegionsAfter returns the sorted keys of the regions that each two moves leave of a
// game's board, with or without its chains, and how many placements those chains spare.
func RegionsAfter(game schema.Game, moves [][2]int, linked bool) (regions [][]string, spared int) {
	onBoard(schema.Claim{Game: game}, func(w *worker, board *position) {
		if linked {
			w.link(board)
		}
		for _, c := range board.chains {
			if c != nil {
				spared += c.length - 1
			}
		}
		for _, m := range moves {
			var keys []string
			count := len(board.placements) + 1
			w.eachRegion(board, w.survivors(board, m[0]%count, m[1]%count), func(k key) { keys = append(keys, fmt.Sprint(k)) })
			regions = append(regions, slices.Sorted(slices.Values(keys)))
		}
	})
	return regions, spared
}

// StripValues gives the regions that moves leave of some boards the nimbers that a function
// returns, or no lemma for a negative one. For each move it returns the value by its flanks and
// that by its regions, or -1 for none. The steps are those of the flanks, all on one worker.
func StripValues(game schema.Game, boards []schema.Shape, nimber func() int) (byFlanks, byRegions []int, steps int) {
	onBoard(schema.Claim{Game: game}, func(w *worker, _ *position) {
		lemmas, met, listed := new(index), new(index), mapped(boards, w.listed)
		for _, p := range listed {
			for i := range p.placements {
				w.eachRegion(p, w.survivors(p, i+1, 0), func(k key) {
					if n := met.add(w.checker, k, nimber()); n >= 0 {
						lemmas.add(w.checker, k, n)
					}
				})
			}
			for i := range p.placements {
				byRegions = append(byRegions, w.value(lemmas, p, w.survivors(p, i+1, 0)))
			}
		}
		w.begin(0)
		for _, p := range listed {
			strip := w.linedOf(p)
			for i := range p.placements {
				byFlanks = append(byFlanks, w.cutValue(lemmas, strip, i+1))
			}
		}
		steps = w.steps
	})
	return byFlanks, byRegions, steps
}

// Forms reads a table. It returns whether a sum of its forms is at least another, and the name of a form, if it is canonical.
func Forms(lines []string) (atLeast func(terms []int, form int) bool, name func(form int) string) {
	w := &worker{checker: &checker{ctx: context.Background(), options: Options{Jobs: 1, Memory: 1 << 40}}}
	c := &comparer{worker: w, nodes: nodes{{}}}
	table := c.readTable([]schema.Block{{Text: strings.Join(lines, "\n")}})
	atLeast = func(terms []int, form int) bool {
		total := c.plus(sum{}, c.negative(table[form].game))
		for _, i := range terms {
			total = c.plus(total, table[i].game)
		}
		return c.follows(total, 0)
	}
	return atLeast, func(form int) (name string) {
		if w.try(0, func() { c.checkCanonical(table, form) }) != nil {
			return ""
		}
		return namer{c, map[game]marks{}}.name(table[form].game)
	}
}
