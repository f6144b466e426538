package pack_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/testenv"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

var (
	budget     = work.Budget{Jobs: 1, Memory: 1 << 30}
	quantities = []schema.Quantity{schema.Packing, schema.Clumsy}
)

func shape(drawing string) schema.Shape {
	rows := strings.Split(drawing, "/")
	return schema.Shape{Width: len(rows[0]), Height: len(rows), Rows: rows}
}

func rectangle(piece string, width, height int) schema.Game {
	return schema.Game{Piece: shape(piece), Board: schema.Shape{Width: width, Height: height}, Orientation: schema.Free, Topology: schema.Plane}
}

// verified returns the text of a certificate that the verifier accepts.
func verified(t *testing.T, c *schema.Certificate) string {
	t.Helper()
	var text bytes.Buffer
	if err := emit.Write(&text, c); err != nil {
		t.Fatal(err)
	}
	if _, err := verify.Check(t.Context(), bytes.NewReader(text.Bytes()), verify.Options{Jobs: 1}); err != nil {
		t.Fatalf("%v\n%.2000s", err, text.String())
	}
	return text.String()
}

// ends writes a range as "3..4", "3.." or "..4".
func ends(r schema.Range) string {
	end := func(n *int) string {
		if n == nil {
			return ""
		}
		return fmt.Sprint(*n)
	}
	return end(r.AtLeast) + ".." + end(r.AtMost)
}

// mustProve returns the verified certificate of a range.
func mustProve(t *testing.T, g schema.Game, q schema.Quantity, o pack.Options, want string) string {
	t.Helper()
	c, err := pack.Prove(t.Context(), g, q, o)
	if err != nil {
		t.Fatalf("%s of %v by %q: %v", q, g, o.Method, err)
	}
	text := verified(t, c)
	if got := ends(c.Claim.Range); got != want {
		t.Fatalf("%s of %v by %q is %s, want %s", q, g, o.Method, got, want)
	}
	return text
}

func exactly(n int) string { return fmt.Sprintf("%d..%d", n, n) }

func randomGame(random *rand.Rand, side int) schema.Game {
	cells := []grid.Cell{{}}
	for size := 1 + random.IntN(5); len(cells) < size; {
		c, step := cells[random.IntN(len(cells))], []grid.Cell{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}[random.IntN(4)]
		if c = (grid.Cell{X: c.X + step.X, Y: c.Y + step.Y}); !slices.Contains(cells, c) {
			cells = append(cells, c)
		}
	}
	cells = grid.Normalize(cells)
	width, height := grid.Extent(cells)
	g := schema.Game{Piece: grid.Draw(width, height, cells), Orientation: schema.Free}
	g.Board = schema.Shape{Width: 1 + random.IntN(side), Height: side - random.IntN(3)}
	if random.IntN(2) == 0 {
		g.Board.Width, g.Board.Height = g.Board.Height, g.Board.Width
	}
	if random.IntN(2) == 0 {
		kept := slices.DeleteFunc(grid.Cells(g.Board), func(grid.Cell) bool { return random.IntN(7) == 0 })
		g.Board = grid.Draw(g.Board.Width, g.Board.Height, kept)
	}
	g.Topology = []schema.Topology{schema.Plane, schema.Plane, schema.Cylinder, schema.Torus, schema.Mobius, schema.Klein}[random.IntN(6)]
	if g.Topology != schema.Mobius && g.Topology != schema.Klein {
		g.Orientation = []schema.Orientation{schema.Free, schema.OneSided, schema.Fixed}[random.IntN(3)]
	}
	return g
}

// bruteForce returns the sizes of the largest and the smallest maximal packing.
// Each has a piece that overlaps the first placement that is still free.
func bruteForce(g schema.Game) map[schema.Quantity]int {
	layout := grid.NewLayout(g)
	sets := make([]uint64, len(layout.Placements))
	for i, p := range layout.Placements {
		for _, c := range p {
			sets[i] |= 1 << layout.Index(c)
		}
	}
	known := map[uint64][2]int{}
	var sizes func(covered uint64) [2]int
	sizes = func(covered uint64) [2]int {
		free := slices.IndexFunc(sets, func(set uint64) bool { return set&covered == 0 })
		best, seen := known[covered]
		if free < 0 || seen {
			return best
		}
		best[1] = math.MaxInt
		for _, set := range sets {
			if set&covered == 0 && set&sets[free] != 0 {
				rest := sizes(covered | set)
				best = [2]int{max(best[0], rest[0]+1), min(best[1], rest[1]+1)}
			}
		}
		known[covered] = best
		return best
	}
	best := sizes(0)
	return map[schema.Quantity]int{schema.Packing: best[0], schema.Clumsy: best[1]}
}

func TestEveryMethodAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	rules := map[pack.Method]string{pack.Auto: "rule: bounds", pack.SAT: "rule: refutation", pack.Sweep: "rule: sweep", pack.Windows: "rule: windows"}
	for i := range 80 {
		g := randomGame(random, 5)
		for q, want := range bruteForce(g) {
			for method, rule := range rules {
				options := pack.Options{Budget: work.Budget{Jobs: 1 + i%3, Memory: 1 << 30}, Method: method}
				c, err := pack.Prove(t.Context(), g, q, options)
				_, undecided := errors.AsType[*work.UndecidedError](err)
				if err != nil && (method != pack.Windows || !undecided) {
					t.Fatalf("%s of %v by %s: %v", q, g, method, err)
				}
				r := c.Claim.Range
				if text := verified(t, c); !strings.Contains(text, rule) || *r.AtLeast > want || *r.AtMost < want || (*r.AtLeast < *r.AtMost) != undecided {
					t.Fatalf("want %d by %s, got %v and\n%.2000s", want, method, err, text)
				}
			}
		}
	}
}

func TestOneSideIsProvedOrRefuted(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for i := range 150 {
		g, q := randomGame(random, 4), quantities[i%2]
		value := bruteForce(g)[q]
		o := pack.Options{Budget: budget, Method: []pack.Method{pack.Auto, pack.SAT, pack.Sweep}[i%3]}
		low := max(0, value+random.IntN(5)-2)
		high := []int{low, low + 1, 1e17}[random.IntN(3)]
		sides := [][2]*int{{&low, nil}, {nil, &low}, {&low, &high}, {&high, nil}}[random.IntN(4)]
		o.AtLeast, o.AtMost = sides[0], sides[1]
		asked := schema.Range{AtLeast: o.AtLeast, AtMost: o.AtMost}
		tooLow, tooHigh := o.AtLeast != nil && value < *o.AtLeast, o.AtMost != nil && value > *o.AtMost
		if !tooLow && !tooHigh {
			mustProve(t, g, q, o, ends(asked))
			continue
		}
		c, err := pack.Prove(t.Context(), g, q, o)
		if _, ok := errors.AsType[*pack.FalseError](err); !ok {
			t.Fatalf("%s of %v is %d, yet %s gives %v", q, g, value, ends(asked), err)
		}
		verified(t, c)
		if r := c.Claim.Range; tooLow && *r.AtMost >= *o.AtLeast || tooHigh && *r.AtLeast <= *o.AtMost {
			t.Fatalf("%s does not refute %s", ends(r), ends(asked))
		}
	}
}

func TestParityHoldsExactlyWhereAllGamesAreEquallyLong(t *testing.T) {
	random, proved := rand.New(rand.NewPCG(7, 7)), 0
	for range 100 {
		g := randomGame(random, 4)
		values := bruteForce(g)
		parity, err := pack.Parity(t.Context(), g, pack.Options{Budget: budget})
		if values[schema.Packing] != values[schema.Clumsy] {
			if !errors.Is(err, pack.ErrUneven) {
				t.Fatalf("%v has %v, yet parity gives %v", g, values, err)
			}
			continue
		}
		if err != nil {
			t.Fatalf("%v: %v", g, err)
		}
		verified(t, &schema.Certificate{Claim: schema.Claim{Game: g, Quantity: schema.Nimber, Nimber: values[schema.Packing] % 2}, Proof: parity})
		proved++
	}
	if proved < 10 || proved > 90 {
		t.Fatalf("%d of 100 games were even, which tests too little", proved)
	}
}

// The values are from the OEIS: A280984 (Blomberg), A238381 (Cernenoks), A075561
// (Sloane, Kotesovec), A256535 (Grahl), A085577 (Pratt), A233036 (Ngaokrajang,
// Israel) and A279409 (Zabolotskiy).
func TestPublishedValues(t *testing.T) {
	torus := rectangle("xx/xx", 11, 11)
	torus.Topology = schema.Torus
	for _, c := range []struct {
		game     schema.Game
		quantity schema.Quantity
		method   pack.Method
		value    int
		shows    string
	}{
		{rectangle("xx", 12, 12), schema.Clumsy, pack.Auto, 48, "rule: windows"},
		{rectangle("xx", 13, 13), schema.Clumsy, pack.Sweep, 57, "rule: sweep"},
		{rectangle("xx/x.", 9, 9), schema.Clumsy, pack.Auto, 14, "rule: refutation"},
		{rectangle("xx/x.", 9, 9), schema.Clumsy, pack.Windows, 14, "covered: true"},
		{rectangle("xx/xx", 16, 16), schema.Clumsy, pack.Auto, 25, "divisor: 1\n"},
		{rectangle("xxx/.x.", 14, 14), schema.Packing, pack.Auto, 48, "rule: sweep"},
		{rectangle(".x./xxx/.x.", 18, 18), schema.Packing, pack.Sweep, 52, "rule: sweep"},
		{rectangle("xxxx", 14, 14), schema.Packing, pack.Auto, 48, "rule: windows"},
		{rectangle("xxxx", 16, 16), schema.Packing, pack.Auto, 64, "counter: empty"},
		{torus, schema.Packing, pack.Windows, 27, "rule: windows"},
	} {
		text := mustProve(t, c.game, c.quantity, pack.Options{Budget: budget, Method: c.method}, exactly(c.value))
		if !strings.Contains(text, c.shows) {
			t.Errorf("the proof by %s of %s %d lacks %q", c.method, c.quantity, c.value, c.shows)
		}
	}
}

func TestMutilatedBoard(t *testing.T) {
	g := rectangle("xx", 30, 30)
	g.Board = grid.Without(g.Board, []grid.Cell{{}, {X: 29, Y: 29}})
	mustProve(t, g, schema.Packing, pack.Options{Budget: budget}, exactly(448))
}

func TestOneJobGivesTheSameBytes(t *testing.T) {
	for _, method := range []pack.Method{pack.Auto, pack.SAT, pack.Sweep} {
		g, o := rectangle("xx/x.", 8, 8), pack.Options{Budget: budget, Method: method}
		if first := mustProve(t, g, schema.Clumsy, o, exactly(11)); first != mustProve(t, g, schema.Clumsy, o, exactly(11)) {
			t.Errorf("two runs of %s differ", method)
		}
	}
}

func TestStoppingGivesTheBoundsReached(t *testing.T) {
	for turns := 1; turns < 30; turns *= 3 {
		ctx, cancel := context.WithCancel(t.Context())
		o, left := pack.Options{Budget: budget}, turns
		o.Progress = func(string) {
			if left--; left == 0 {
				cancel()
			}
		}
		c, err := pack.Prove(ctx, rectangle("xxx", 14, 14), schema.Clumsy, o)
		cancel()
		stopped, ok := errors.AsType[*work.UndecidedError](err)
		if !ok || !errors.Is(err, context.Canceled) || !strings.HasSuffix(stopped.Known, fmt.Sprint("cp <= ", *c.Claim.Range.AtMost)) {
			t.Fatalf("after %d turns: %v", turns, err)
		}
		verified(t, c)
		if turns > 9 && c.Claim.Range.AtLeast == nil {
			t.Errorf("after %d turns there is no lower bound", turns)
		}
	}
}

func TestMemoryLimitEndsTheRace(t *testing.T) {
	for _, memory := range []int64{1 << 10, 1 << 20} {
		c, err := pack.Prove(t.Context(), rectangle("xxx", 14, 14), schema.Clumsy, pack.Options{Budget: work.Budget{Memory: memory}})
		if _, ok := errors.AsType[*work.UndecidedError](err); !ok || !errors.Is(err, work.ErrMemory) {
			t.Fatalf("with %d bytes: %v", memory, err)
		}
		if memory > 1<<10 {
			verified(t, c)
		}
	}
}

func TestOwnWitness(t *testing.T) {
	g := rectangle("xx", 4, 1)
	domino := func(x int) schema.Area { return schema.Area{{X0: x, X1: x + 1}} }
	middle := pack.Options{Budget: budget, Witness: []schema.Area{domino(1)}}
	if text := mustProve(t, g, schema.Packing, middle, "1.."); !strings.Contains(text, "- 1,0-2,0") {
		t.Errorf("the witness was replaced:\n%s", text)
	}
	middle.AtLeast = new(1)
	mustProve(t, g, schema.Clumsy, middle, "1..1")
	for want, o := range map[string]pack.Options{
		"not one piece":       {Witness: []schema.Area{domino(3)}},
		"overlaps":            {Witness: []schema.Area{domino(0), domino(1)}},
		"further piece fits":  {Witness: []schema.Area{domino(0)}},
		"not show cp <= 1":    {Witness: []schema.Area{domino(0), domino(2)}, AtMost: new(1)},
		"exchange the bounds": {AtLeast: new(2), AtMost: new(1)},
		"0 or more":           {AtLeast: new(-1)},
		"no method":           {Method: "guess"},
		"is not installed":    {Solver: "no-such-solver"},
		"uses no SAT solver":  {Solver: "cadical", Method: pack.Sweep},
	} {
		o.Budget = budget
		if c, err := pack.Prove(t.Context(), g, schema.Clumsy, o); c != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}

func TestCadicalAgreesWithBruteForce(t *testing.T) {
	o := pack.Options{Budget: budget, Solver: testenv.Program(t, "cadical")}
	random := rand.New(rand.NewPCG(8, 8))
	for range 12 {
		g := randomGame(random, 5)
		for q, want := range bruteForce(g) {
			if text := mustProve(t, g, q, o, exactly(want)); !strings.Contains(text, "rule: refutation") {
				t.Fatalf("no refutation:\n%s", text)
			}
		}
	}
	mustProve(t, rectangle("xx/x.", 8, 8), schema.Clumsy, o, exactly(11))
}

func TestARaceEndsAtItsEffortOrAtABoundFromElsewhere(t *testing.T) {
	g := rectangle("xxx/.x.", 11, 11) // no race settles its cp in a first turn
	first, err := pack.Prove(t.Context(), g, schema.Clumsy, pack.Options{Budget: budget, Effort: 1})
	if !errors.As(err, new(*work.UndecidedError)) || first == nil {
		t.Fatalf("got %v", err)
	}
	c, err := pack.Prove(t.Context(), g, schema.Clumsy, pack.Options{Budget: budget, Elsewhere: new(20)})
	if err != nil || *c.Claim.Range.AtMost > 20 || *c.Claim.Range.AtLeast >= *c.Claim.Range.AtMost {
		t.Errorf("got %s, %v", ends(c.Claim.Range), err)
	}
}
