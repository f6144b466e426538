package table

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
)

// randomCells has some of the places of a small array, each with a value of its own.
func randomCells(r *rand.Rand) (cells []Cell) {
	first, step, columns, kept := r.IntN(5)-1, []int{1, 1, 2, -1}[r.IntN(4)], 1+r.IntN(2)*r.IntN(4), 2+r.IntN(3)
	for i := range 1 + r.IntN(6) {
		for m := range columns {
			if n := first + i*step; cells == nil || r.IntN(4) < kept {
				labels := []claims.Label{{Axis: "n", Value: strconv.Itoa(n)}, {Axis: "m", Value: strconv.Itoa(m)}}
				cells = append(cells, Cell{Labels: labels, Value: question.Number(1000 + 10*n + m)})
			}
		}
	}
	return cells
}

func TestAWrittenBFileAgreesWithItsCells(t *testing.T) {
	r, written := rand.New(rand.NewPCG(5, 6)), 0
	for range 1500 {
		cells := randomCells(r)
		x := Indexing{[]string{"", "", InOrder, Antidiagonals, "4n + m"}[r.IntN(5)], []*int{nil, new(r.IntN(4) - 1)}[r.IntN(2)], r.IntN(3) > 0}
		if !x.Ranged && len(cells) == 1 {
			continue // its board would be asked for
		}
		indexes, err := x.Indexes(cells)
		if err != nil {
			continue
		}
		s := x.Sequence(cells, indexes)
		written++
		terms, err := ParseBFile("b.txt", s.String())
		if c := Compare(cells, indexes, terms); err != nil || c.Differ != nil || c.Agree != len(terms) || (c.New == 0) != (s.Unproved == nil) {
			t.Fatalf("%+v on %v wrote\n%sand got %+v, %v", x, cells, s, c, err)
		}
		// With nothing said, a term stands at a parameter's value, and never at its place in a count.
		for index, term := range terms {
			if value := int(term.Value.Int64()); x.Index == "" && x.Offset == nil && index != value/10-100 && index != value%10 {
				t.Fatalf("%v wrote\n%s", cells, s)
			}
		}
	}
	if written < 500 {
		t.Errorf("only %d were written", written)
	}
}
