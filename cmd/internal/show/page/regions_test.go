//go:build browsers

package page

// These tests hold what the page draws and says of regions against a brute force.

import (
	"fmt"
	"maps"
	"math/bits"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/play/playtest"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// set has a bit for each placement.
type set [4]uint64

func (s *set) add(i int) { s[i/64] |= 1 << (i % 64) }

func (s set) without(t set) set { return set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]} }

func (s set) first() int {
	word := slices.IndexFunc(s[:], func(w uint64) bool { return w != 0 })
	return 64*word + bits.TrailingZeros64(s[word])
}

func (s set) all(yield func(int) bool) {
	for s != (set{}) {
		i := s.first()
		if s[i/64] &^= 1 << (i % 64); !yield(i) {
			return
		}
	}
}

// bruteForce knows the definitions of a region and of a nimber, and no certificate.
type bruteForce struct {
	cells     [][]int // of each placement
	conflicts []set
	nimbers   map[set]int
}

func newBruteForce(g schema.Game) *bruteForce {
	l := grid.NewLayout(g)
	f := &bruteForce{nimbers: map[set]int{}}
	f.cells = seq.Map(l.Placements, func(cells []grid.Cell) []int { return seq.Map(cells, l.Index) })
	f.conflicts = seq.Map(f.cells, f.touching)
	return f
}

func (f *bruteForce) touching(cells []int) (s set) {
	for i, own := range f.cells {
		if slices.ContainsFunc(own, func(cell int) bool { return slices.Contains(cells, cell) }) {
			s.add(i)
		}
	}
	return s
}

func (f *bruteForce) regions(taken []int) []set {
	var live set
	for i := range f.cells {
		live.add(i)
	}
	return f.classes(live.without(f.touching(taken)))
}

func (f *bruteForce) classes(live set) (classes []set) {
	for live != (set{}) {
		rest, seen := live.without(f.conflicts[live.first()]), set{}
		for next := live.without(rest); next != (set{}) && rest != (set{}); next = live.without(rest).without(seen) {
			i := next.first()
			seen.add(i)
			rest = rest.without(f.conflicts[i])
		}
		classes, live = append(classes, live.without(rest)), rest
	}
	return classes
}

// inRange reports whether regions are small enough: none has the area of over eight pieces.
func (f *bruteForce) inRange(regions ...set) bool {
	return !slices.ContainsFunc(regions, func(region set) bool { return len(f.covered(region)) > 8*len(f.cells[0]) })
}

func (f *bruteForce) nimber(region set) int {
	if n, ok := f.nimbers[region]; ok {
		return n
	}
	var options uint64
	for i := range region.all {
		options |= 1 << f.total(f.classes(region.without(f.conflicts[i])))
	}
	f.nimbers[region] = bits.TrailingZeros64(^options)
	return f.nimbers[region]
}

func (f *bruteForce) total(regions []set) (total int) {
	for _, region := range regions {
		total ^= f.nimber(region)
	}
	return total
}

func (f *bruteForce) covered(region set) []int {
	cells := map[int]bool{}
	for i := range region.all {
		for _, cell := range f.cells[i] {
			cells[cell] = true
		}
	}
	return slices.Sorted(maps.Keys(cells))
}

// round is what the page shows after a reply. Its last picture is the board.
type round struct {
	Reason   string
	Pictures []struct {
		Taken   []int
		Heap    int
		Sum     string
		Regions []struct {
			Cells []int
			Value string
		}
	}
}

const readRound = `{
	const { played, at, rules } = table, figures = [...byId("sums").children];
	const read = (svg, position, sum) => ({
		sum, heap: position.heap, taken: [...position.free.keys()].filter((cell) => !position.free[cell]),
		regions: [...svg.querySelectorAll(".ground")].map((ground, i) => ({
			cells: [...ground.getAttribute("d").matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => rules.cell(+x, +y)).sort((a, b) => a - b),
			value: svg.querySelectorAll(".badge + text")[i].textContent,
		})),
	});
	const stages = figures.map((figure, i) =>
		read(figure.querySelector("svg"), played[played.length - figures.length + 1 + i]?.from ?? at, figure.querySelector("p").textContent));
	return { reason: byId("reason").textContent, pictures: [...stages, read(byId("board"), at, "")] };
}`

var (
	writtenTotal = regexp.MustCompile(`(?:=|total) (\d+)$`)
	movedIn      = regexp.MustCompile(`You moved in a region of nimber (\d+)\. The reply brings what is left of it back to a total of (\d+)`)
	totalWas     = regexp.MustCompile(`The total was (\d+)`)
	goesFrom     = regexp.MustCompile(`goes from nimber (\d+) to (\d+)`)
)

// wantTheTruth checks the round that the page shows, and counts what it has seen.
func (b browser) wantTheTruth(f *bruteForce, seen map[string]int) {
	b.Helper()
	r := evaluate[round](b, readRound)
	fail := func(format string, args ...any) {
		b.Helper()
		b.Fatalf("%s, after %s", fmt.Sprintf(format, args...), b.Text("log"))
	}
	values, meanings := map[set]string{}, map[string]set{}
	var stages [][]set
	for _, p := range r.Pictures {
		regions := f.regions(p.Taken)
		if stages = append(stages, regions); len(regions) != len(p.Regions) {
			fail("%d regions are shown as %d", len(regions), len(p.Regions))
		}
		sum, lettered := p.Heap, false
		for _, shown := range p.Regions {
			i := slices.IndexFunc(regions, func(region set) bool { return slices.Equal(f.covered(region), shown.Cells) })
			if i < 0 {
				fail("%v is no region", shown.Cells)
			}
			region := regions[i]
			if earlier, ok := values[region]; ok && earlier != shown.Value {
				fail("one region is shown as %s and as %s", earlier, shown.Value)
			}
			values[region] = shown.Value
			n, err := strconv.Atoi(shown.Value)
			sum, lettered = sum^n, lettered || err != nil
			if !f.inRange(region) {
				seen["too large"]++
			} else if err == nil {
				if seen["nimbers"]++; n != f.nimber(region) {
					fail("a region of nimber %d is shown as %d", f.nimber(region), n)
				}
			} else if twin, ok := meanings[shown.Value]; ok && f.nimber(twin) != f.nimber(region) {
				fail("%s stands for two nimbers", shown.Value)
			} else {
				meanings[shown.Value] = region
				seen["letters"]++
			}
		}
		if f.inRange(regions...) {
			sum, lettered = f.total(regions)^p.Heap, false
		}
		m := writtenTotal.FindStringSubmatch(p.Sum)
		if !lettered && (m != nil && m[1] != strconv.Itoa(sum) || strings.Contains(p.Sum, "≠") && sum == 0) {
			fail("the sum %q is false", p.Sum)
		}
	}
	// changed returns the region that a turn was made in, if it was no turn on the heap.
	changed := func(stage int) set {
		i := slices.IndexFunc(stages[stage], func(region set) bool { return !slices.Contains(stages[stage+1], region) })
		if i < 0 {
			fail("the text %q speaks of a region, but none has changed", r.Reason)
		}
		return stages[stage][i]
	}
	beforeReply := len(stages) - 3
	if m := movedIn.FindStringSubmatch(r.Reason); m != nil {
		if seen["restored"]++; m[1] != values[changed(0)] || m[2] != m[1] || changed(1).without(changed(0)) != (set{}) {
			fail("the text is %q, but the region is shown as %s, or the reply is not in it", r.Reason, values[changed(0)])
		}
	}
	if m := totalWas.FindStringSubmatch(r.Reason); m != nil && !strings.HasSuffix(r.Pictures[beforeReply].Sum, " "+m[1]) {
		fail("the text is %q, but the sum is %q", r.Reason, r.Pictures[beforeReply].Sum)
	}
	if m := goesFrom.FindStringSubmatch(r.Reason); m != nil {
		region, sum := changed(beforeReply), 0
		for _, part := range stages[beforeReply+1] {
			if part.without(region) == (set{}) {
				n, err := strconv.Atoi(values[part])
				b.Do(err)
				sum ^= n
			}
		}
		if seen["balanced"]++; m[1] != values[region] || m[2] != strconv.Itoa(sum) {
			fail("the text is %q, but the region is shown as %s, and goes to %d", r.Reason, values[region], sum)
		}
	}
}

// instanceOf returns a member of a built-in theorem, which other tests verify.
func instanceOf(b browser, theorem, piece, board string, rules schema.Game) playtest.Sample {
	b.Helper()
	file, err := os.Open("../../../../certificates/theorems/" + theorem + ".yaml.gz")
	b.Do(err)
	c, err := schema.Read(file)
	b.Do(err, file.Close())
	c, ok := family.Instance([]family.Theorem{{Certificate: c}}, playtest.Game(b.T, piece, board, rules), schema.Outcome, question.Value{})
	if !ok {
		b.Fatalf("%s does not cover %s on %s", theorem, piece, board)
	}
	return playtest.Sample{Name: piece + " on " + board, Certificate: c}
}

func showTrueRegions(b browser) {
	source, seen := rand.New(rand.NewPCG(27, 6)), map[string]int{}
	for _, c := range []struct {
		playtest.Sample
		corners [][][2]int // of games that are played first
	}{
		{instanceOf(b, "rectangle-five-by-five", "square4", "19x19", schema.Game{}), [][][2]int{
			{{5, 11}, {13, 14}, {1, 15}, {13, 1}}, // leaves two regions that touch at a corner, and are one region of a pattern
			{{4, 15}, {7, 11}, {12, 10}},          // leaves a region that has a lemma only by cases
		}},
		{Sample: instanceOf(b, "square-centerish", "square3", "13x13", schema.Game{})},
		{Sample: instanceOf(b, "rectangle-centerish", "2x3", "8x12", schema.Game{Orientation: schema.Fixed})},
		{Sample: searched(b.T, "domino", "4x5", schema.Game{}, schema.Nimber)},
		{Sample: searched(b.T, "square2", "9x9", schema.Game{}, schema.Outcome)},
		{Sample: searched(b.T, "L3", "5x4", schema.Game{Topology: schema.Torus}, schema.Nimber)},
	} {
		f := newBruteForce(c.Claim.Game)
		b.open(c.Sample)
		for i, corners := range c.corners {
			b.run(fmt.Sprint("game ", i), func(b browser) {
				evaluate[any](b, "table.restart()")
				for _, at := range corners {
					evaluate[any](b, fmt.Sprintf("table.play({ move: table.hand.poses.find((p) => p.x === %d && p.y === %d).move })", at[0], at[1]))
					b.wantTheTruth(f, seen)
				}
				b.Screenshot(fmt.Sprint("regions", i))
			})
		}
		for game := range 8 {
			evaluate[any](b, fmt.Sprintf(`(byId("beside").checked = %t, table.restart())`, c.Claim.Nimber > 0 && game%2 == 1))
			for more := true; more; {
				b.wantTheTruth(f, seen)
				more = evaluate[bool](b, fmt.Sprintf(`{
					const turns = table.rules.turns(table.at);
					if (turns.length > 0) table.play(turns[%d %% turns.length]);
					return turns.length > 0;
				}`, source.Int32()))
			}
		}
	}
	if b.Log(seen); min(seen["nimbers"], seen["letters"], seen["restored"], seen["balanced"]) == 0 {
		b.Error("the games lack nimbers, letters, or a kind of reason")
	}
}
