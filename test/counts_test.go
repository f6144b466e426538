package test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// The prover picks one direction for a recount, and a forger may pick the other.
func TestRecountGoesEitherWay(t *testing.T) {
	t.Parallel()
	for seed := range *seeds / 4 {
		random := rand.New(rand.NewPCG(seed, 1))
		g := randomtest.Game(random, schema.Count, 1+random.IntN(3))
		c := schema.Claim{Game: g, Quantity: schema.Count, Count: strconv.Itoa(newBruteForce(g).count(g.Counted))}
		for _, columns := range []bool{false, true} {
			certificate := &schema.Certificate{Claim: c, Proof: &schema.Recount{Columns: columns, Splits: limit.Recount}}
			if _, err := cramcert.Save(t.Context(), certificate, os.DevNull, verify.Options{Jobs: 1}); err != nil {
				t.Fatalf("seed %d: %s: %v", seed, verify.Statement(c), err)
			}
		}
	}
}

// Counts that outgrow a word, on boards with enough cases for several cores. With less and
// less memory, rows cease to share their links at some point, and then the count is undecided.
func TestPublishedCountsOnAnyCoresAndMemory(t *testing.T) {
	t.Parallel()
	for _, published := range []struct {
		piece schema.Shape
		side  int
		of    schema.Kind
		count string
	}{
		{schema.Shape{Width: 2, Height: 1}, 12, schema.All, "5270137993816086266962874395450234534887"}, // A028420
		{schema.Shape{Width: 2, Height: 1}, 13, schema.Largest, "1560858753560238398528"},               // A137308
	} {
		board := schema.Shape{Width: published.side, Height: published.side}
		g := question.WithDefaults(schema.Game{Piece: published.piece, Board: board, Counted: schema.Counted{Of: published.of}})
		certificate := &schema.Certificate{Claim: schema.Claim{Game: g, Quantity: schema.Count, Count: published.count}, Proof: &schema.Recount{Splits: limit.Recount}}
		var proved, verified int
		for i, memory := range []int64{1 << 28, 6 << 20, 3 << 20, 3 << 19, 1 << 17} {
			found, err := certify.Prove(t.Context(), g, schema.Count, certify.Options{Jobs: 1 + (i+2)%3, Memory: memory})
			if err == nil && found.Claim.Count == published.count {
				proved++
			} else if !errors.Is(err, work.ErrMemory) {
				t.Errorf("%s in %d bytes: the prover has %v, %v", verify.Statement(certificate.Claim), memory, found, err)
			}
			if _, err = cramcert.Save(t.Context(), certificate, os.DevNull, verify.Options{Jobs: 1 + (i+2)%3, Memory: memory}); err == nil {
				verified++
			} else if !strings.Contains(err.Error(), "memory") {
				t.Errorf("%s in %d bytes: %v", verify.Statement(certificate.Claim), memory, err)
			}
		}
		if min(proved, verified) < 2 || max(proved, verified) == 5 {
			t.Errorf("%s: proved %d times of 5, and verified %d", verify.Statement(certificate.Claim), proved, verified)
		}
	}
}

// member returns the strip of n blocks, as a game that can be counted.
func member(g schema.Game, n int) schema.Game {
	parts := slices.Repeat([]*schema.Shape{&g.Board}, n)
	var cells []grid.Cell
	var at, size grid.Cell
	for _, part := range slices.Concat([]*schema.Shape{g.Counted.Head}, parts, []*schema.Shape{g.Counted.Tail}) {
		if part == nil {
			continue
		}
		cells, size = append(cells, grid.Moved(grid.Cells(*part), at)...), at.Plus(grid.Cell{X: part.Width, Y: part.Height})
		if g.Counted.Repeat == schema.Across {
			at.X = size.X
		} else {
			at.Y = size.Y
		}
	}
	g.Board, g.Counted.Repeat, g.Counted.Head, g.Counted.Tail = grid.Draw(size.X, size.Y, cells), "", nil, nil
	return g
}

func terms(s schema.Sequence, count int) (all []*big.Int) {
	parse := func(text string) *big.Int {
		n, _ := new(big.Int).SetString(text, 10)
		return n
	}
	for _, text := range s.Start {
		all = append(all, parse(text))
	}
	for n := len(all); n < count; n++ {
		all = append(all, new(big.Int))
		for i, c := range s.Coefficients {
			all[n].Add(all[n], new(big.Int).Mul(parse(c), all[n-1-i]))
		}
	}
	return all
}

// TestRecurrencesAgainstCounts compares each recurrence with the brute force on short
// strips, and with a recount on one that is past its start. A changed one must be rejected.
func TestRecurrencesAgainstCounts(t *testing.T) {
	t.Parallel()
	options := certify.Options{Jobs: 1, Memory: 256 << 20}
	for seed := range *seeds / 8 {
		random := rand.New(rand.NewPCG(seed, 2))
		g := randomtest.Strip(random)
		result, err := cramcert.Prove(t.Context(), g, schema.Recurrence, os.DevNull, options)
		if err != nil {
			t.Fatalf("seed %d: %s: %v", seed, verify.Question(g, schema.Recurrence), err)
		}
		s := result.Claim.Sequence
		far := len(s.Start) + 30 + random.IntN(6)
		a := terms(s, far+1)
		if grid.GluingOf(g.Topology).Flipped && g.Counted.Repeat == schema.Down { // a recount of that grows fast with its length
			far = 12 / g.Board.Height
		}
		for n := 1; member(g, n).Board.Width*member(g, n).Board.Height <= 12; n++ {
			b := newBruteForce(member(g, n))
			if owners, _ := b.owners(); a[n].Cmp(big.NewInt(int64(b.classes(owners)))) != 0 {
				t.Fatalf("seed %d: proved that %s, and the brute force differs at n = %d", seed, result.Statement, n)
			}
		}
		long, err := cramcert.Prove(t.Context(), member(g, far), schema.Count, os.DevNull, options)
		if err != nil || long.Claim.Count != a[far].String() {
			t.Fatalf("seed %d: proved that %s, and that %s (%v)", seed, result.Statement, long.Statement, err)
		}
		wrong := seq.Map(a[:len(s.Start)+1], (*big.Int).String)
		wrong[random.IntN(len(wrong))] = "123456"
		result.Certificate.Claim.Sequence.Start = wrong
		if _, err := cramcert.Save(t.Context(), result.Certificate, os.DevNull, verify.Options{Jobs: 1}); err == nil {
			t.Fatalf("seed %d: accepted that %s", seed, verify.Statement(result.Certificate.Claim))
		}
	}
}
