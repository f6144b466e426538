package patterns

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify/internal/families/theorem"
	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/grid/corners"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	rule "github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

func options(jobs int) game.Options {
	return game.Options{Budget: work.Budget{Jobs: jobs, Memory: 64 << 20}, Form: game.Packed}
}

func attempt(t *testing.T, text string, o game.Options) (*schema.Certificate, error) {
	t.Helper()
	source, err := familyfile.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	example, err := theorem.Example(t.Context(), source.Claim)
	if err = errors.Join(err, Serves(t.Context(), source.Claim)); err != nil {
		t.Fatal(err)
	}
	return Prove(t.Context(), source.Claim, example, o)
}

// proved returns a theorem as the verifier has read it, and its text.
func proved(t *testing.T, text string, o game.Options) (*schema.Certificate, string) {
	t.Helper()
	c, err := attempt(t, text, o)
	var file bytes.Buffer
	if err == nil {
		err = emit.Write(&file, c)
	}
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	result, err := verify.Check(t.Context(), bytes.NewReader(file.Bytes()), verify.Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return result.Certificate, file.String()
}

// searched returns a value by the ordinary search of cells, which knows nothing of corners.
func searched(t *testing.T, g schema.Game, q schema.Quantity) question.Value {
	t.Helper()
	c, err := game.Prove(t.Context(), g, q, options(1))
	if err != nil {
		t.Fatal(err)
	}
	return question.ValueOf(c.Claim)
}

// gameOf draws some corners as a board. That may have room for more pieces, so it fails if it does.
func gameOf(p game.Position) (schema.Game, bool) {
	var cells []grid.Cell
	count := 0
	for y, row := range p.Rows {
		for x := range corners.Most {
			if row>>x&1 != 0 {
				count++
				cells = append(cells, grid.AreaCells(schema.Area{{X0: x, Y0: y, X1: x + p.Width - 1, Y1: y + p.Height - 1}})...)
			}
		}
	}
	if count == 0 {
		return schema.Game{}, false
	}
	cells = slices.Compact(grid.Normalize(cells))
	width, height := grid.Extent(cells)
	g := schema.Game{Piece: schema.Shape{Width: p.Width, Height: p.Height}, Board: grid.Draw(width, height, cells), Orientation: schema.Fixed, Topology: schema.Plane}
	return g, len(grid.NewLayout(g).Placements) == count
}

func TestGridsAgreeWithTheSearchOfCells(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 1))
	solver, compared := game.NewRectangles(t.Context(), 64<<20).Solver(), 0
	for range 150 {
		p := game.Position{Width: 1 + random.IntN(4), Height: 1 + random.IntN(4)}
		across, down := 1+random.IntN(3*p.Width), 1+random.IntN(2*p.Height+1)
		p.Rows = slices.Repeat([]uint64{corners.Run(0, across-1)}, down)
		for range random.IntN(3) {
			corners.Remove(p.Rows, p.Rows, corners.Within(p.Width-1), corners.Within(p.Height-1), random.IntN(across), random.IntN(down))
		}
		if g, ok := gameOf(p); ok {
			compared++
			k := *searched(t, g, schema.Nimber).AtLeast
			if solver.Has(p, k^1) || !solver.Has(p, k) || solver.Nimber(p) != k {
				t.Errorf("%v has nimber %d, not %d", p, k, solver.Nimber(p))
			}
		}
	}
	if compared < 80 {
		t.Errorf("only %d positions were compared", compared)
	}
}

const strip = "where: u, v >= 2 and v <= m < 3v\npiece: u x v\norientation: fixed\nboard: (5u - 1) x m\noutcome: P"

func TestMembersOfLemmasAgreeWithTheSearch(t *testing.T) {
	c, _ := proved(t, strip, options(2))
	proof, _ := c.Proof.(*schema.Patterns)
	lemmas, random, compared := rule.Readable(proof.Packed), rand.New(rand.NewPCG(14, 2)), 0
	for range 120 {
		lemma := lemmas[random.IntN(len(lemmas))]
		p, _ := rule.Of(lemma.Across, lemma.Down, lemma.Points)
		sizes := p.Gaps.Least()
		for axis := range sizes {
			for i := range p.Marks[axis] {
				if p.Gaps[axis][i].Open() {
					sizes[axis][i] += rule.Exactly(random.IntN(5) / 2)
				}
			}
		}
		member, fits := memberOf(p, &sizes, new([corners.Most]uint64))
		if g, ok := gameOf(member); fits && ok && len(grid.NewLayout(g).Placements) <= 150 {
			compared++
			if got := searched(t, g, schema.Nimber); !got.Implies(question.Number(lemma.Nimber)) {
				t.Errorf("%s has the member %v with nimber %s", p.Line(lemma.Nimber, nil), member, got)
			}
		}
	}
	if compared < 60 {
		t.Errorf("only %d members were compared", compared)
	}
}

// Each random family has its values found. The theorem must verify and agree with the
// search, and the same claim with any one value must be proved or refuted to match.
func TestRandomFamilies(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 3))
	for i := range 14 {
		quantity := []string{"outcome", "nimber"}[i%2]
		low, high, tall := random.IntN(3), 3+random.IntN(2)-i%2, 1+random.IntN(2)
		text := fmt.Sprintf("where: u >= %d and v >= %d and n >= 1 and %du + %d <= n <= %du + %d and v <= m <= %dv\npiece: u x v\norientation: fixed\nboard: n x m\n%s: ",
			1+random.IntN(3), 1+random.IntN(2), low, random.IntN(2), high, random.IntN(3)-1, tall, quantity)
		o := options(1 + i%2)
		o.Form = []game.Form{game.Packed, game.Readable, game.Auto}[i%3]
		c, _ := proved(t, text+"?", o)
		found, err := family.ParseClaim(c.Claim)
		if err != nil {
			t.Fatal(err)
		}
		members := found.SmallMembers(40)
		for range 12 {
			m := members[random.IntN(len(members))]
			if got := searched(t, m.Claim.Game, m.Claim.Quantity); !got.Implies(question.ValueOf(m.Claim)) {
				t.Errorf("%s: the search gives %s at %s", verify.Statement(c.Claim), got, m.Place)
			}
		}
		first := question.ValueOf(members[0].Claim)
		_, err = attempt(t, text+first.String(), o)
		refuted, ok := errors.AsType[*FalseError](err)
		if ok != (len(found.Rows) > 1) || !ok && err != nil {
			t.Fatalf("%s: claiming %s gives %v", verify.Statement(c.Claim), first, err)
		}
		least := slices.IndexFunc(members, func(m family.Member) bool { return question.ValueOf(m.Claim).Contradicts(first) })
		if ok && least >= 0 && refuted.Member.Place != members[least].Place {
			t.Errorf("%s is refuted at %s, not at %s", text, refuted.Member.Place, members[least].Place)
		}
	}
}

func TestOneJobWritesTheSameBytes(t *testing.T) {
	_, first := proved(t, strip, options(1))
	if _, second := proved(t, strip, options(1)); first != second {
		t.Error("two runs differ")
	}
}

func TestFalseCheckpointProvesNothing(t *testing.T) {
	o := options(1)
	o.Checkpoint = t.TempDir()
	// This says that 4u corners in a row have nimber 0 whatever the gaps, which holds only if one is empty.
	if err := o.Folder(checkpointName).Save([]byte("0+,0+ 0+ 0 8 1 _w\nno lemma\n")); err != nil {
		t.Fatal(err)
	}
	if _, err := attempt(t, strings.Replace(strip, "v <= m < 3v", "m = v", 1), o); !errors.Is(err, errFalseLemma) {
		t.Errorf("got %v, want %v", err, errFalseLemma)
	}
}
