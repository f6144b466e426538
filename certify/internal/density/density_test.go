package density

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify/internal/pack"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/randomtest"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func gameOf(t *testing.T, set string, of schema.Kind) schema.Game {
	t.Helper()
	pieces, err := input.Reader{}.Set(set)
	if err != nil {
		t.Fatal(err)
	}
	return question.WithDefaults(question.WithPieces(schema.Game{Counted: schema.Counted{Of: of}}, pieces))
}

// within plays so many rounds, and returns the verified value with the rounds that were started.
func within(t *testing.T, g schema.Game, rounds int, o Options) (value string, started int, failure error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Jobs, o.Memory, o.Progress = max(1, o.Jobs), 256<<20, func(string) {
		if started++; started > rounds {
			cancel()
		}
	}
	c, failure := Prove(ctx, g, o)
	if c == nil {
		t.Fatalf("%+v: %v", g, failure)
	}
	var text bytes.Buffer
	err := emit.Write(&text, c)
	if err == nil {
		_, err = verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
	}
	if err != nil {
		t.Fatalf("%+v: %v", g, err)
	}
	return question.ValueOf(c.Claim).String(), started, failure
}

func TestDensitiesAreFoundWithinTheirRounds(t *testing.T) {
	for _, c := range []struct {
		set    string
		of     schema.Kind
		want   string
		rounds int
	}{
		{"L3", schema.OfClumsy, "2/11", 2}, {"S4", schema.OfClumsy, "1/9", 3}, {"T4", schema.OfClumsy, "1/9", 4},
		{"P5", schema.OfClumsy, "1/11", 4}, {"U5", schema.OfClumsy, "2/23", 4}, {"V5", schema.OfClumsy, "1/13", 4},
		{"7x7", schema.OfClumsy, "1/169", 1}, {"monomino+domino", schema.OfClumsy, "1/2", 2},
		{"F5", schema.OfPacking, "1/5", 1}, {"xxx/x.x/xx.", schema.OfPacking, "1/8", 2},
	} {
		if got, _, err := within(t, gameOf(t, c.set, c.of), c.rounds, Options{}); got != c.want || err != nil {
			t.Errorf("%s of %s is %s, want %s: %v", c.of, c.set, got, c.want, err)
		}
	}
}

func TestBoundsOfRandomPiecesVerifyAndIgnoreTheJobs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 8 {
		g := randomtest.Game(random, schema.Packing, 1+random.IntN(2))
		g.Board, g.Topology, g.Counted.Of = schema.Shape{}, schema.Plane, randomtest.Pick(random, schema.OfClumsy, schema.OfClumsy, schema.OfPacking)
		one, _, _ := within(t, g, 2, Options{})
		if two, _, _ := within(t, g, 2, Options{Budget: work.Budget{Jobs: 2}}); one != two {
			t.Errorf("%+v: one job gives %s, and two give %s", g, one, two)
		}
	}
}

func TestAskedEndsAreProvedOrRefuted(t *testing.T) {
	for _, c := range []struct {
		asked   schema.Fractions
		want    string
		refuted bool
	}{
		{schema.Fractions{AtLeast: big.NewRat(1, 6)}, ">=1/6", false}, {schema.Fractions{AtMost: big.NewRat(1, 5)}, "<=1/5", false},
		{schema.Fractions{AtLeast: big.NewRat(183, 1000)}, "<=2/11", true}, {schema.Fractions{AtMost: big.NewRat(18, 100)}, ">=2/11", true},
	} {
		got, _, err := within(t, gameOf(t, "L3", schema.OfClumsy), 3, Options{Asked: c.asked})
		if _, refuted := errors.AsType[*pack.FalseError](err); got != c.want || refuted != c.refuted || !refuted && err != nil {
			t.Errorf("asked %v: got %s, want %s: %v", c.asked, got, c.want, err)
		}
	}
}

func TestAHugePieceIsRefusedBeforeAnyRound(t *testing.T) {
	o := Options{Budget: work.Budget{Jobs: 1, Memory: 256 << 20, Progress: func(s string) { t.Error(s) }}}
	if c, err := Prove(t.Context(), gameOf(t, "1000x1", schema.OfClumsy), o); c != nil || !errors.Is(err, errTooLarge) {
		t.Error(err)
	}
}

func TestACheckpointKeepsTheRounds(t *testing.T) {
	g, o := gameOf(t, "S4", schema.OfClumsy), Options{Checkpoint: t.TempDir()}
	if got, _, err := within(t, g, 2, o); !strings.Contains(got, "..") || err == nil {
		t.Fatalf("two rounds give %s: %v", got, err)
	}
	if got, started, err := within(t, g, 1, o); got != "1/9" || started != 1 || err != nil {
		t.Errorf("%d more give %s: %v", started, got, err)
	}
}
