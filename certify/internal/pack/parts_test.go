package pack_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cramcert/cramcert/certify/internal/pack/colour"
	"github.com/cramcert/cramcert/certify/internal/pack/graph"
	"github.com/cramcert/cramcert/certify/internal/pack/local"
	"github.com/cramcert/cramcert/certify/internal/pack/sat"
	"github.com/cramcert/cramcert/certify/internal/pack/sweep"
	"github.com/cramcert/cramcert/certify/internal/pack/window"
	"github.com/cramcert/cramcert/encode"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// In a race, one method hides the faults of another, so these tests run each alone.

// question is a random board with its best score.
type problem struct {
	*graph.Graph
	best int
}

func questions(t *testing.T, seed uint64, n int) (all []problem) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	for range n {
		game := randomGame(random, 5)
		values := bruteForce(game)
		for _, q := range quantities {
			g, err := graph.New(t.Context(), grid.NewLayout(game), q == schema.Clumsy, budget.Memory)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, problem{g, g.Score(values[q])})
		}
	}
	return all
}

// claim says that the best score is between two ends, of which either may be nil.
func (q problem) claim(floor, roof *int) schema.Claim {
	if !q.Clumsy {
		return schema.Claim{Game: q.Game, Quantity: schema.Packing, Range: schema.Range{AtLeast: floor, AtMost: roof}}
	}
	c := schema.Claim{Game: q.Game, Quantity: schema.Clumsy}
	if floor != nil {
		c.Range.AtMost = new(-*floor)
	}
	if roof != nil {
		c.Range.AtLeast = new(-*roof)
	}
	return c
}

func (q problem) bound(score int, proof schema.BoundProof) *schema.Certificate {
	return &schema.Certificate{Claim: q.claim(nil, &score), Proof: &schema.Bounds{Bound: proof}}
}

// witness certifies that a packing reaches a score.
func (q problem) witness(score int, packing []int32) *schema.Certificate {
	proof := &schema.Bounds{Witness: []schema.Area{}}
	for _, i := range packing {
		proof.Witness = append(proof.Witness, q.Area(int(i)))
	}
	return &schema.Certificate{Claim: q.claim(&score, nil), Proof: proof}
}

// A refutation verifies only if the verifier's CNF has the same clauses under
// the same numbers, so this also compares the two CNFs.
func TestEachCounterIsSatisfiableExactlyUpToTheBestScore(t *testing.T) {
	for _, q := range questions(t, 1, 40) {
		for _, counter := range []schema.Counter{schema.Placements, schema.Covered, schema.Empty, schema.CoveredHalves, schema.EmptyHalves} {
			for _, roof := range []int{q.best - 1, q.best} {
				if q.Score(roof) < 0 {
					continue
				}
				cnf, err := encode.Counterexample(t.Context(), q.claim(nil, &roof), counter)
				if err != nil {
					t.Fatal(err)
				}
				switch packing, steps := solve(t, cnf); {
				case (steps != nil) != (roof == q.best):
					t.Fatalf("%v, best %d, bound %d, counter %s: %v", q.Game, q.best, roof, counter, packing)
				case roof == q.best:
					verified(t, q.bound(roof, &schema.Refutation{Counter: counter, Packed: steps}))
				default:
					verified(t, q.witness(q.best, packing))
				}
			}
		}
	}
}

// solve lets two solvers take short turns, and now and then starts them again
// from what a checkpoint would keep.
func solve(t *testing.T, cnf *encode.CNF) ([]int32, []schema.Block) {
	t.Helper()
	var lemmas []sat.Lemma
	for turns := 2; ; turns *= 2 {
		proof := sat.NewProof(cnf, lemmas)
		solvers := []*sat.Gini{must(sat.NewGini(t.Context(), proof, 0)), must(sat.NewGini(t.Context(), proof, 1))}
		for turn := range turns {
			switch packing, _, err := solvers[turn%2].Run(t.Context(), 1); {
			case err != nil:
				t.Fatal(err)
			case packing != nil:
				return packing, nil
			case proof.Refuted():
				return nil, must(proof.LRAT(t.Context(), budget.Memory, 3))
			}
		}
		lemmas = proof.Lemmas()
	}
}

// This takes thousands of lemmas, so the solvers exchange some, resume, and share the trimming.
func TestSeveralSolversMakeOneProof(t *testing.T) {
	q := problem{Graph: must(graph.New(t.Context(), grid.NewLayout(rectangle("xx/x.", 9, 9)), true, budget.Memory))}
	_, steps := solve(t, must(encode.Counterexample(t.Context(), q.claim(nil, new(-14)), schema.CoveredHalves)))
	verified(t, q.bound(-14, &schema.Refutation{Counter: schema.CoveredHalves, Packed: steps}))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sweepInStages pauses a run after each step, and lets another sweep take it up.
func sweepInStages(t *testing.T, fresh func() *sweep.Sweep, target, width int) *sweep.Result {
	t.Helper()
	sweeps := [2]*sweep.Sweep{fresh(), fresh()}
	sweeps[0].Start(target, width, budget.Memory)
	for i := 0; ; i ^= 1 {
		result, _, err := sweeps[i].Continue(t.Context(), 20, 1)
		if err != nil {
			t.Fatal(err)
		}
		if result != nil {
			return result
		}
		sweeps[i^1].Resume(sweeps[i].Pause(), budget.Memory)
	}
}

func TestEarlyWeightsKeepTheBestScoreAndSaveSplits(t *testing.T) {
	with, without := 0, 0
	for i, q := range questions(t, 4, 120) {
		finder := window.NewFinder(q.Graph, budget.Memory)
		windows := finder.Round(finder.Reach(t.Context(), 1, -1e9) + 0.1)
		symmetries := q.Generators()
		early := window.WithEarly(q.Graph, symmetries, windows, i%2 == 0)
		if early == nil {
			continue
		}
		run := func(sum *schema.Windows, target, width int) *sweep.Result {
			return sweepInStages(t, func() *sweep.Sweep { return sweep.New(q.Graph, window.NewSum(q.Graph, sum, 1<<16), i%2 == 0) }, target, width)
		}
		for _, width := range []int{3, 1 << 14} {
			result := run(early, q.best-1, width)
			if result.Bound < q.best || width > 3 && (result.Bound != q.best || !result.Optimal) {
				t.Fatalf("%v, best %d, width %d: bound %d", q.Game, q.best, width, result.Bound)
			}
			verified(t, q.bound(result.Bound, result.Proof))
		}
		proof := run(early, q.best+1, 1<<14).Proof
		with, without = with+proof.Splits, without+run(windows, q.best+1, 1<<14).Proof.Splits
		verified(t, q.bound(q.best, proof))
		if proof.Splits = 1 << 20; q.Score(q.best-1) >= 0 { // the false bound must fail, whatever work it may take
			mustFail(t, q.bound(q.best-1, proof), schema.ClassConclusion)
		}
	}
	if with >= without {
		t.Fatalf("%d splits with early weights, and %d without", with, without)
	}
}

func TestColouringsAreFoundOnlyWhereThereIsNoTiling(t *testing.T) {
	found := 0
	for _, q := range questions(t, 5, 300) {
		cells := len(grid.Cells(q.Game.Board))
		if q.Clumsy || cells == 0 || cells%q.Least != 0 {
			continue
		}
		if proof, _ := colour.Find(t.Context(), q.Layout); proof != nil {
			found++
			if q.best*q.Least == cells {
				t.Fatalf("%v has a tiling and a colouring", q.Game)
			}
			verified(t, q.bound(cells/q.Least-1, proof))
		}
	}
	if found < 10 {
		t.Fatalf("only %d colourings", found)
	}
	for piece, modulus := range map[string]int{"xxx/x..": 4, "xxx/.x.": 8, "xxxx": 2} {
		game := rectangle(piece, 18, 18)
		proof, _ := colour.Find(t.Context(), grid.NewLayout(game))
		if proof == nil || proof.Modulus != modulus {
			t.Fatalf("%s: want a colouring modulo %d, got %v", piece, modulus, proof)
		}
		verified(t, &schema.Certificate{
			Claim: schema.Claim{Game: game, Quantity: schema.Packing, Range: schema.Range{AtMost: new(80)}}, Proof: &schema.Bounds{Bound: proof},
		})
	}
}

func TestSweepsOfAnyWidthAndDirectionCountTheirSplitsExactly(t *testing.T) {
	counted := 0
	for i, q := range questions(t, 2, 60) {
		finder := window.NewFinder(q.Graph, budget.Memory)
		value := finder.Reach(t.Context(), 1+i/2%2, -1e9)
		windows := finder.Round(value + 0.5)
		verified(t, q.bound(window.Bound(q.Graph, windows), windows))
		s := sweep.New(q.Graph, window.NewSum(q.Graph, windows, 1<<16), i%3 == 0)
		for _, width := range []int{2, 30, 1 << 14} {
			s.Start(q.best-1, width, budget.Memory)
			result, _, err := s.Continue(t.Context(), 1<<40, 1)
			if err != nil || result.Bound < q.best || width == 1<<14 && result.Bound != q.best {
				t.Fatalf("%v, best %d, width %d: bound %d, %v", q.Game, q.best, width, result.Bound, err)
			}
			if result.Packing != nil {
				verified(t, q.witness(max(q.best-1, q.Score(len(result.Packing))), result.Packing))
			}
			verified(t, q.bound(result.Bound, result.Proof))
			if result.Proof.Splits--; result.Proof.Splits >= 0 {
				counted++
				mustFail(t, q.bound(result.Bound, result.Proof), schema.ClassConclusion)
			}
			if width == 1<<14 {
				kept := result.Packing[:len(result.Packing)/2]
				packing, _, err := s.Complete(t.Context(), slices.Clone(kept), q.best, width, budget.Memory)
				if err != nil || slices.ContainsFunc(kept, func(i int32) bool { return !slices.Contains(packing, i) }) {
					t.Fatalf("%v: %v was completed to %v, %v", q.Game, kept, packing, err)
				}
				verified(t, q.witness(q.best, packing))
			}
		}
	}
	if counted < 10 {
		t.Fatalf("only %d sweeps made a split", counted)
	}
}

func mustFail(t *testing.T, c *schema.Certificate, class schema.Class) {
	t.Helper()
	var text bytes.Buffer
	if err := emit.Write(&text, c); err != nil {
		t.Fatal(err)
	}
	_, err := verify.Check(t.Context(), &text, verify.Options{Jobs: 1})
	if failure, ok := errors.AsType[*schema.Error](err); !ok || failure.Class != class {
		t.Fatalf("%v: want a failure of class %s, got %v", c.Claim, class, err)
	}
}

func TestLocalSearchReachesTheBestScore(t *testing.T) {
	for _, q := range questions(t, 3, 60) {
		search, reached := local.New(q.Graph), false
		for attempt := 0; attempt < 100 && !reached; attempt++ {
			if packing := search.Attempt(t.Context(), 200, q.best); packing != nil {
				score := q.Score(len(packing))
				verified(t, q.witness(score, packing))
				reached = score == q.best
			}
		}
		if !reached {
			t.Errorf("%v: no attempt reached the score %d", q.Game, q.best)
		}
	}
}
