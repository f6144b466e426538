// Command tune fits the numbers that order the game search, and prints them for orders.go.
//
//	go run ./certify/internal/game/tune [-kind dominoes|blocks|others] [-misere] [-steps N]
//
// It uses simultaneous perturbation (Spall's SPSA): it moves all numbers a little at
// random, proves one board with that change and with its opposite, and steps towards
// the cheaper. Each board is new and has had random moves played on it, so that it cannot be learnt by
// heart, and work is counted and not timed, so a run can be repeated exactly.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/certify/internal/game"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/schema"
)

var (
	named  = flag.String("kind", "dominoes", "the `games` to fit the order for: dominoes, blocks or others")
	misere = flag.Bool("misere", false, "fit the order for misere play")
	steps  = flag.Int("steps", 2000, "the `number` of boards to learn from")
	rate   = flag.Float64("rate", 1, "the `size` of the first step")
	seed   = flag.Uint64("seed", 1, "`number` from which the boards are drawn")
	extra  = flag.Int("larger", 0, "`cells` to add to each board")
	below  = flag.Int("below", 4, "the `nimber` at which a search gives up; 1 for outcomes")
)

// A sample is a piece and a frame. Pieces are played in it until no more than some cells are left, which take about a tenth of a second.
type sample struct {
	piece               string
	width, height, left int
}

const square2, square3, square4 = "xx/xx", "xxx/xxx/xxx", "xxxx/xxxx/xxxx/xxxx"

// No frame is a board of the benchmark.
var samples = [...][]sample{
	game.Dominoes: {{"xx", 3, 16, 40}, {"xx", 3, 18, 42}, {"xx", 4, 10, 36}, {"xx", 4, 12, 38}, {"xx", 5, 7, 33}, {"xx", 5, 10, 38}, {"xx", 6, 6, 34}, {"xx", 7, 7, 37}},
	game.Blocks:   {{square2, 9, 10, 82}, {square2, 10, 11, 86}, {square2, 7, 12, 80}, {square3, 13, 13, 160}, {square3, 15, 14, 174}, {square3, 11, 15, 156}, {square4, 17, 16, 256}},
	game.Others:   {{"xx/x.", 6, 7, 39}, {"xx/x.", 7, 8, 41}, {"xxx", 7, 7, 46}, {"xxx", 8, 8, 52}, {"xxx/.x.", 7, 8, 52}, {"xx./.xx", 7, 8, 52}, {"xxx/x..", 7, 7, 45}},
}

func drawn(rows []string) schema.Shape {
	return schema.Shape{Width: len(rows[0]), Height: len(rows), Rows: rows}
}

// draw returns a game of some kind, after some random moves.
func draw(kind game.Kind, random *rand.Rand) schema.Game {
	k := samples[kind][random.IntN(len(samples[kind]))]
	g := schema.Game{
		Piece: drawn(strings.Split(k.piece, "/")), Board: schema.Shape{Width: k.width, Height: k.height},
		Orientation: schema.Free, Topology: schema.Plane, Misere: *misere,
	}
	cells := grid.Cells(g.Board)
	for len(cells) == k.width*k.height || len(cells) > k.left+*extra {
		placements := grid.NewLayout(g).Placements
		played := placements[random.IntN(len(placements))]
		cells = slices.DeleteFunc(cells, func(c grid.Cell) bool { return slices.Contains(played, c) })
		g.Board = grid.Draw(k.width, k.height, cells)
	}
	return g
}

// The time that a position takes besides its moves, and that writing and verifying a lemma take, in moves listed.
const perPosition, perLemma = 15, 250

// cost is the logarithm of the work of a proof.
func cost(g schema.Game, order game.Order) float64 {
	effort, err := game.Measure(context.Background(), g, *below, &order)
	if err != nil {
		log.Fatal(err)
	}
	return math.Log(float64(effort.Moves + perPosition*effort.Positions + perLemma*effort.Lemmas))
}

// saving returns by how much the cost of a game falls from one order to another.
func saving(g schema.Game, before, after game.Order) float64 {
	first := make(chan float64)
	go func() { first <- cost(g, before) }()
	second := cost(g, after)
	return <-first - second
}

// A point is an order that has moved by some multiples of its scale.
type point [len(game.Order{})]float64

// from returns the order of a kind, moved so.
func (p point) from(kind game.Kind) game.Order {
	order := *kind.Order(*misere)
	for i, scale := range kind.Scale(*misere) {
		order[i] += int32(math.Round(p[i] * float64(scale)))
	}
	return order
}

func (p point) plus(times float64, q point) point {
	for i := range p {
		p[i] += times * q[i]
	}
	return p
}

func main() {
	flag.Parse()
	kind, known := map[string]game.Kind{"dominoes": game.Dominoes, "blocks": game.Blocks, "others": game.Others}[*named]
	if !known {
		log.Fatalf("-kind is %q, and not dominoes, blocks or others", *named)
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	var at point
	for step := range *steps {
		var change point
		for i := range change {
			change[i] = float64(2*random.IntN(2) - 1)
		}
		gain := saving(draw(kind, random), at.plus(-1, change).from(kind), at.plus(1, change).from(kind))
		const outlier = 0.4
		at = at.plus(*rate*0.25*max(-outlier, min(outlier, gain))*(1-float64(step)/float64(*steps)), change)
		if (step+1)%(1+*steps/20) == 0 {
			log.Printf("step %d: %d", step+1, at.from(kind))
		}
	}
	const trials = 100
	var saved float64
	for range trials {
		saved += saving(draw(kind, random), point{}.from(kind), at.from(kind)) / trials
	}
	fmt.Printf("%#v\nOn %d new boards, the old order takes %.3f times as much work.\n", at.from(kind), trials, math.Exp(saved))
}
