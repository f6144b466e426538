package game

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"

	"github.com/cramcert/cramcert/certify/internal/game/kernel"
)

func shape(text string) schema.Shape {
	var s schema.Shape
	if _, err := fmt.Sscanf(text, "%dx%d", &s.Width, &s.Height); err == nil {
		return s
	}
	rows := strings.Split(text, "/")
	return schema.Shape{Width: len(rows[0]), Height: len(rows), Rows: rows}
}

// gameOf reads a piece, a board, and any of an orientation, a topology, "misere" and "gravity".
func gameOf(text string) schema.Game {
	words := strings.Fields(text)
	g := schema.Game{Piece: shape(words[0]), Board: shape(words[1]), Orientation: schema.Free, Topology: schema.Plane}
	for _, word := range words[2:] {
		switch word {
		case "misere":
			g.Misere = true
		case "gravity":
			g.Gravity = true
		case "fixed", "one-sided":
			g.Orientation = schema.Orientation(word)
		default:
			g.Topology = schema.Topology(word)
		}
	}
	return g
}

func quantityOf(g schema.Game) schema.Quantity {
	if g.Gravity {
		return schema.Outcome
	}
	return schema.Nimber
}

func jobs(n int) Options { return Options{Budget: work.Budget{Jobs: n, Memory: 1 << 30}} }

// proved returns a certificate that the verifier accepts, and its text.
func proved(t *testing.T, g schema.Game, quantity schema.Quantity, options Options) (*schema.Certificate, []byte) {
	t.Helper()
	c, err := Prove(t.Context(), g, quantity, options)
	if err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	var text bytes.Buffer
	if err := emit.Write(&text, c); err != nil {
		t.Fatal(err)
	}
	if _, err := verify.Check(t.Context(), bytes.NewReader(text.Bytes()), verify.Options{}); err != nil {
		t.Fatalf("%v: %v", g, err)
	}
	return c, text.Bytes()
}

// expansions counts the positions that the search for a value takes.
func expansions(t *testing.T, g schema.Game, options Options) int64 {
	t.Helper()
	q := quantityOf(g)
	if g.Misere && options.Form == Readable { // only an outcome can be written so
		q = schema.Outcome
	}
	e, err := prepare(t.Context(), g, q, options)
	if err != nil {
		t.Fatal(err)
	}
	if _, solved := e.solve(t.Context(), boundOf(q)); !solved {
		t.Fatal("not solved")
	}
	return e.expanded.Load()
}

// looks is the positions that are searched though a proof is known. A won whole position has no lemma,
// and takes one look at its moves. Under misere play there is one for each heap below the nimber.
func looks(c *schema.Certificate) int64 {
	if c.Claim.Misere {
		return int64(max(1, c.Claim.Nimber))
	}
	return 1
}

// variety has a game for each space and each kind of hash.
var variety = []string{
	"2x1 5x4", "2x1 70x1", "2x1 2x33", "2x1 xxxx..xxxxxx..xxxxx/x.xxxxx.x.xxxxx.x.x/xxx.x.x.xx.x..x.xxx", "2x1 xxxx.xxx/xxxx.xxx/xxx..xxx", "2x2 8x6", "3x3 12x8", "xx/x. 5x4 one-sided", "xxx/.x. 6x4",
	"xx./.xx 7x5 fixed", "2x1 4x4 torus", "xx/x. 5x3 mobius", "2x1 4x3 klein", "2x1 xxxxx/xx.xx/xxxxx cylinder",
	"2x1 xxx...xx....x....x...xx/.xxxxxxxxxxxxxxxxxxxxx./.x..............x....x.", "2x1 xx.../.x.../.xxx./..xx./...x./...xx/...x./..xx./..x../..x../.xxx./.x.../.x.../xxx..",
	"2x1 5x4 misere", "2x1 26x1 misere", "2x2 7x6 misere", "2x1 5x3 cylinder misere", "2x1 5x4 gravity", "xx/x. 5x5 gravity misere",
}

func TestProofsVerify(t *testing.T) {
	for _, text := range variety {
		g := gameOf(text)
		one, _ := proved(t, g, quantityOf(g), jobs(1))
		many, _ := proved(t, g, schema.Outcome, jobs(3))
		if lost := one.Claim.Nimber == 0 && one.Claim.Winner != schema.N; lost != (many.Claim.Winner == schema.P) {
			t.Errorf("%s: %s with one job, %s with three", text, question.ValueOf(one.Claim), question.ValueOf(many.Claim))
		}
	}
}

func TestForms(t *testing.T) {
	for _, text := range []string{"2x1 5x3", "2x1 4x3 gravity"} {
		for form, wantPacked := range map[Form]bool{Readable: false, Packed: true} {
			options := jobs(1)
			options.Form = form
			c, _ := proved(t, gameOf(text), schema.Outcome, options)
			if proof := emit.LemmasOf(c.Proof); (len(proof.Packed) > 0) != wantPacked || (len(proof.Lemmas) > 0) == wantPacked {
				t.Errorf("%s in form %d: %d readable lemmas, %d blocks", text, form, len(proof.Lemmas), len(proof.Packed))
			}
		}
	}
}

// The values are those of Lemoine and Viennot, confirmed by Beling.
func TestParallelSearch(t *testing.T) {
	for board, want := range map[string]int{"7x4": 3, "6x5": 2, "10x3": 2} {
		if c, _ := proved(t, gameOf("2x1 "+board), schema.Nimber, jobs(4)); c.Claim.Nimber != want {
			t.Errorf("%s has nimber %d, want %d", board, c.Claim.Nimber, want)
		}
	}
}

func TestOneJobWritesTheSameBytes(t *testing.T) {
	g := gameOf("2x1 6x5")
	_, first := proved(t, g, schema.Nimber, jobs(1))
	if _, second := proved(t, g, schema.Nimber, jobs(1)); !bytes.Equal(first, second) {
		t.Error("two runs differ")
	}
}

// Rubbish in every slot but one of each bucket leaves the table an eighth of its room.
func TestFullTableChangesNoAnswer(t *testing.T) {
	for text, want := range map[string]int{"2x1 6x5": 2, "2x2 10x4": 5} {
		g, options := gameOf(text), jobs(1)
		options.Budget.Memory = 1 << 20
		e, err := prepare(t.Context(), g, schema.Outcome, options)
		if err != nil {
			t.Fatal(err)
		}
		for _, table := range []*table{e.values, e.options} {
			table.allocate(table.minimum, table.checks != nil)
			for i := range table.buckets {
				for slot := range slots - 1 {
					table.buckets[i][slot].Store(mix(uint64(i*slots+slot))<<16 | uint64(exact|kept))
				}
			}
		}
		claim := schema.Claim{Game: g, Quantity: schema.Nimber}
		claim.Nimber, _ = e.solve(t.Context(), boundOf(claim.Quantity))
		blocks, err := e.extract(t.Context(), func(s *scribe) { s.root(claim) })
		if err != nil || claim.Nimber != want {
			t.Fatalf("%s: nimber %d, %v; want %d", text, claim.Nimber, err, want)
		}
		var file bytes.Buffer
		if err := emit.Write(&file, &schema.Certificate{Claim: claim, Proof: &schema.Strategy{Packed: blocks}}); err != nil {
			t.Fatal(err)
		}
		if _, err := verify.Check(t.Context(), &file, verify.Options{}); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTableKeepsItsFactsAsItGrows(t *testing.T) {
	for _, checked := range []bool{false, true} {
		table := newTable(1<<30, 0, checked)
		partAt := func(i int) *part { return &part{hash: mix(uint64(i)), check: uint32(i)} }
		count := 0
		for jobs := 1; len(table.buckets) < 2<<topBits; jobs++ {
			for ; count < len(table.buckets)/3; count++ {
				table.put(partAt(count), exact|fact(count%100))
			}
			table.grow(jobs)
			for i := range count {
				if f := table.get(partAt(i)); f != exact|fact(i%100) {
					t.Fatalf("among %d buckets, fact %d is %#x", len(table.buckets), i, f)
				}
			}
		}
		other := partAt(7)
		if other.check++; checked && table.get(other) != 0 {
			t.Error("a region with another check is found")
		}
	}
}

func TestEveryPathWritesTheSameBytes(t *testing.T) {
	for _, text := range append(variety, "2x1 6x5", "2x1 xxxxxxx/x.xxx.x/xx..xxx/.x.x..x/xx.xx.x/x...x.x/xx.xxxx", "3x3 14x9", "4x4 17x11 cylinder", "xx/x. 40x2") {
		var first []byte
		for _, path := range kernel.Paths() {
			t.Setenv(kernel.Variable, path.Name)
			g := gameOf(text)
			if _, file := proved(t, g, quantityOf(g), jobs(1)); first == nil {
				first = file
			} else if !bytes.Equal(file, first) {
				t.Errorf("%s: %s writes another certificate", text, path.Name)
			}
		}
	}
}

// The nimbers of dominoes on a strip are those of Dawson's Kayles, whose recurrence is
// the test. The search expands each length once, and writes a lemma for no more.
func TestStripsTakeThePlainRecurrence(t *testing.T) {
	const length = 300
	nimbers := make([]int, length+1)
	for n := 2; n <= length; n++ {
		reached := map[int]bool{}
		for left := range n - 1 {
			reached[nimbers[left]^nimbers[n-2-left]] = true
		}
		for reached[nimbers[n]] {
			nimbers[n]++
		}
	}
	for _, board := range []string{"300x1", "1x300"} {
		g := gameOf("2x1 " + board)
		if c, _ := proved(t, g, schema.Nimber, jobs(1)); c.Claim.Nimber != nimbers[length] {
			t.Errorf("%s has nimber %d, want %d", board, c.Claim.Nimber, nimbers[length])
		}
		if count := expansions(t, g, jobs(1)); count > 2*length {
			t.Errorf("%s: %d positions searched", board, count)
		}
	}
}

// A region known to be one takes a shortcut that looks only round each move.
func TestArcsMissNoRegion(t *testing.T) {
	random, w := rand.New(rand.NewPCG(1, 2)), (&engine{path: kernel.Paths()[0]}).newWorker()
	quick, slow := w.level(0), w.level(1)
	for trial := range 3000 {
		n := newNarrow(2+trial%6, 8+random.IntN(22))
		var cells uint64
		density := 60 + random.IntN(41)
		for y := range n.rows {
			for x := range n.columns {
				if random.IntN(100) < density {
					cells |= 1 << n.cell(x, y)
				}
			}
		}
		slow.reset(position{})
		n.split(cells, slow)
		for _, region := range slices.Clone(slow.bits) {
			n.expand(position{bits: region, whole: true}, quick)
			n.expand(position{bits: region}, slow)
			if quick.complete(); len(quick.moves) != len(slow.moves) {
				t.Fatalf("%#x has %d moves, not %d", region, len(slow.moves), len(quick.moves))
			}
			for move, id := range slow.moves {
				if !slices.Equal(quick.after(slices.Index(quick.moves, id)), slow.after(move)) {
					t.Fatalf("move %d of %#x, with %d columns", slow.moves[move], region, n.columns)
				}
			}
		}
	}
}

func TestEffortCountsTheLemmasOfAProof(t *testing.T) {
	g, options := gameOf("2x1 5x5"), jobs(1)
	options.Form = Readable
	c, _ := proved(t, g, schema.Outcome, options)
	if effort, err := Measure(t.Context(), g, 1, &dominoOrder); err != nil || effort.Lemmas != len(emit.LemmasOf(c.Proof).Lemmas) || effort.Moves < effort.Lemmas {
		t.Errorf("got %+v, %v", effort, err)
	}
}

func TestUsingLeavesNothingToSearch(t *testing.T) {
	for _, text := range variety {
		g, options := gameOf(text), jobs(1)
		c, _ := proved(t, g, quantityOf(g), options)
		options.Using = []*schema.Certificate{c}
		if count := expansions(t, g, options); count > looks(c) {
			t.Errorf("%s: %d positions searched", text, count)
		}
		proved(t, g, quantityOf(g), options)
	}
}

func TestLemmasOfAnotherGameAreNotUsed(t *testing.T) {
	options := jobs(1)
	for _, text := range []string{"2x1 5x4 misere", "2x1 5x4 fixed", "2x1 5x4 cylinder", "3x1 5x4"} {
		c, _ := proved(t, gameOf(text), schema.Outcome, jobs(1))
		options.Using = append(options.Using, c)
	}
	g, notices := gameOf("2x1 5x4"), 0
	options.Budget.Notice = func(string) { notices++ }
	if with, without := expansions(t, g, options), expansions(t, g, jobs(1)); with != without || notices != 1 {
		t.Errorf("%d positions with them, %d without, and %d notices", with, without, notices)
	}
}

func withCheckpoint(folder string, notices *[]string) Options {
	options := jobs(1)
	options.Checkpoint = folder
	options.Budget.Notice = func(line string) { *notices = append(*notices, line) }
	return options
}

func TestResume(t *testing.T) {
	for _, text := range variety {
		g, options := gameOf(text), withCheckpoint(t.TempDir(), new([]string))
		c, _ := proved(t, g, quantityOf(g), options)
		if count := expansions(t, g, options); count > looks(c) {
			t.Errorf("%s: %d positions searched after resuming", text, count)
		}
	}
}

// The search is cancelled once it reports 10,000 positions, by when it has some nimbers.
func TestStoppedSearchIsSaved(t *testing.T) {
	var notices []string
	g, options := gameOf("2x1 9x7"), withCheckpoint(t.TempDir(), &notices)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	options.Budget.Progress = func(status string) {
		if strings.HasPrefix(status, "searching") && len(status) >= len("searching: 10,000 positions") {
			cancel()
		}
	}
	if _, err := Prove(ctx, g, schema.Nimber, options); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want a cancellation", err)
	}
	if _, err := prepare(t.Context(), g, schema.Outcome, options); err != nil || len(notices) != 1 || !strings.HasPrefix(notices[0], "resuming from") {
		t.Errorf("got %v and the notices %q", err, notices)
	}
}

func TestBadCheckpointsAreNoticed(t *testing.T) {
	var notices []string
	g, options := gameOf("2x1 5x4"), withCheckpoint(t.TempDir(), &notices)
	proved(t, gameOf("3x1 5x4"), schema.Nimber, options)
	proved(t, g, schema.Nimber, options)
	if len(notices) != 1 || !strings.Contains(notices[0], "another game") {
		t.Errorf("notices on another game: %q", notices)
	}

	files, _ := filepath.Glob(filepath.Join(options.Checkpoint, "*"))
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, bytes.Replace(data, []byte("\n1 "), []byte("\n0 "), 1), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	notices = nil
	if c, _ := proved(t, g, schema.Nimber, options); c.Claim.Nimber != 2 || len(notices) != 2 || !strings.Contains(notices[0], "damaged") {
		t.Errorf("nimber %d, and notices on damage: %q", c.Claim.Nimber, notices)
	}
}

func TestFalseCheckpointProvesNothing(t *testing.T) {
	g, options := gameOf("2x1 5x1"), withCheckpoint(t.TempDir(), new([]string))
	if err := options.Folder(RulesOf(g)).Save([]byte("1 5 1 -\n")); err != nil {
		t.Fatal(err)
	}
	if _, err := Prove(t.Context(), g, schema.Nimber, options); !errors.Is(err, errFalseFact) {
		t.Errorf("got %v, want %v", err, errFalseFact)
	}
}

// This checkpoint is never rewritten: every release must resume from it.
func TestFrozenCheckpoint(t *testing.T) {
	options := withCheckpoint("testdata/checkpoint-1", new([]string))
	for _, text := range []string{"2x1 4x3", "xx/x. 4x3 mobius", "2x1 4x3 gravity misere", "2x1 4x4 misere"} {
		if count := expansions(t, gameOf(text), options); count > 1 {
			t.Errorf("%s: %d positions searched", text, count)
		}
	}
}

func TestSplit(t *testing.T) {
	for _, text := range []string{"2x1 7x3", "2x2 8x6", "2x1 4x4 torus", "2x1 5x4 misere", "2x1 5x4 gravity"} {
		g, options := gameOf(text), SplitOptions{Options: jobs(1), Count: 12}
		if g.Misere { // it is split as an outcome
			options.Form = Readable
		}
		alone := expansions(t, g, options.Options)
		for round := range 12 {
			claims, err := Split(t.Context(), g, quantityOf(g), options)
			if err != nil || len(claims) > options.Count || round == 0 && len(claims) != options.Count {
				t.Fatalf("%s, round %d: %d subclaims, %v", text, round, len(claims), err)
			}
			seen := map[string]bool{}
			for _, claim := range claims {
				if key := fmt.Sprint(claim); seen[key] {
					t.Errorf("%s: %s is listed twice", text, key)
				} else {
					seen[key] = true
				}
				c, _ := proved(t, claim.Game, claim.Quantity, options.Options)
				options.Using = append(options.Using, c)
			}
			if len(claims) == 0 || expansions(t, g, options.Options) <= alone/10 {
				break
			}
		}
		if left := expansions(t, g, options.Options); left > alone/10 {
			t.Errorf("%s: %d of %d positions are left to search", text, left, alone)
		}
	}
}

// A worker that starts after another has finished finds no parts in a long frame.
func TestAHaltedWorkerStopsAtTheRoot(t *testing.T) {
	e, err := prepare(t.Context(), gameOf("2x1 116x1"), schema.Nimber, jobs(1))
	if err != nil {
		t.Fatal(err)
	}
	e.halted.Store(true)
	w := e.newWorker()
	if w.rootNimber(maxNimber); w.cut != stopped {
		t.Error("the worker has a result")
	}
}

// The order may be wrong at no cost but time, so no other test would notice this.
func TestCopyingTellsWhoWins(t *testing.T) {
	order := &Order{byCopying: -1, inVain: 1}
	for board, want := range map[string][2]int32{
		"4x4": {-1, 1}, "xxx/x.x/xxx": {-1, 1}, "xxxx/x..x/xxxx": {-1, 1}, "4x3": {1, 0}, "3x4": {1, 0}, "xx./.x./.x./.xx": {1, 0}, "3x3": {}, "xxx/xx./x..": {},
	} {
		g := gameOf("2x1 " + board)
		var d drawing
		d.Draw(grid.Cells(g.Board), grid.Cell{}, g.Board.Width, g.Board.Height)
		b := newBoard(grid.NewLayout(gameOf("2x1 4x6")), kernel.Paths()[0])
		cells, _ := b.narrowDrawing(&d)
		if got := [2]int32{b.narrow.copyingScore(order, cells, 0), b.narrow.copyingScore(order, cells, 1)}; got != want {
			t.Errorf("%s scores %d for the nimbers 0 and 1, want %d", board, got, want)
		}
		if c, _ := proved(t, g, schema.Nimber, jobs(1)); want[0] != 0 && (c.Claim.Nimber == 0) != (want[0] < 0) {
			t.Errorf("%s has nimber %d", board, c.Claim.Nimber)
		}
	}
}

// These boards are none that the orders were fitted on.
func TestFittedOrdersBeatThePlainOne(t *testing.T) {
	for text, kind := range map[string]Kind{"2x1 11x3": Dominoes, "2x2 9x8": Blocks, "xx/x. 8x5": Others} {
		fitted, err := Measure(t.Context(), gameOf(text), 4, kind.Order(false))
		plain, plainErr := Measure(t.Context(), gameOf(text), 4, &plainOrder)
		if err != nil || plainErr != nil || fitted.Positions >= plain.Positions {
			t.Errorf("%s takes %+v, %v, and in the plain order %+v, %v", text, fitted, err, plain, plainErr)
		}
	}
}
