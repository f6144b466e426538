//go:build browsers

package page

// These tests use the page as a hand does.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/browsertest"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/show/play/playtest"
	"github.com/cramcert/cramcert/schema"
)

// playOn takes turns until the game ends, which the proof must win. Each turn is told a cell that a legal move covers.
func (b browser) playOn(turn func(cell int)) {
	b.Helper()
	for strings.Contains(b.Text("status"), "Your turn") {
		before := b.turns()
		if turn(evaluate[int](b, "table.hand.poses.at(-1)?.cells[0] ?? -1")); b.turns() == before {
			b.Fatalf("no move was made after %q", b.Text("log"))
		}
	}
	b.Want("status", "The proof wins.")
}

func (b browser) wantTurns(want int, after string) {
	b.Helper()
	if got := b.turns(); got != want {
		b.Fatalf("after %s there are %d turns, want %d: %s", after, got, want, b.Text("log"))
	}
}

func playByMouse(b browser) {
	b.open(searched(b.T, "domino", "4x5", schema.Game{}, schema.Nimber))
	b.Want("status", "The proof played")
	click := func(cell int) {
		if cell < 0 {
			b.Click("#heap button")
		} else {
			b.clickCell(cell)
		}
	}
	click(evaluate[int](b, "table.at.free.indexOf(0)"))
	b.Want("aim", "is not free")
	b.playOn(click)
	for range b.turns()/2 + 1 {
		b.Click("#undo")
	}
	b.wantTurns(1, "undoing all")

	b.Click("#beside")
	b.Want("heap", "Heap: 2")
	b.Check("the heap is not explained", `byId("why-heap").checkVisibility()`)
	b.Click(`#heap [aria-label="Lower the heap to 1"]`)
	b.Want("reason", "The total was 3. A region goes from nimber 2 to 1")
	b.Want("sums", "2 xor heap 1 = 3")
	b.Screenshot("heap")
	b.playOn(click)
}

func playByKeyboard(b browser) {
	b.open(searched(b.T, "L3", "5x3", schema.Game{Topology: schema.Mobius}, schema.Outcome))
	for i := 0; i < 12 && !evaluate[bool](b, `document.activeElement === byId("board")`); i++ {
		b.Do(b.TypeKeys(browsertest.Tab))
	}
	b.Do(b.TypeKeys(browsertest.Right + browsertest.Left))
	b.Want("aim", "Aiming at (0, 1) (4, 1) (4, 2) across the seam.")
	first := b.Text("aim")
	if b.Do(b.TypeKeys("r")); b.Text("aim") == first {
		b.Error("R does not turn the piece")
	}
	b.Do(b.TypeKeys(browsertest.Enter + "n"))
	b.Want("log", "Proof:")
	b.Screenshot("seam")
	b.Do(b.TypeKeys("u"))
	b.wantTurns(0, "U")
	b.playOn(func(int) { b.Do(b.TypeKeys("p ")) })
	b.Check("a button has no name", `[...document.querySelectorAll("button")].every((e) => e.textContent || e.ariaLabel)`)
}

func playByTouch(b browser) {
	b.Use(browsertest.Phone)
	b.open(searched(b.T, "L3", "4x5", schema.Game{Gravity: true, Misere: true}, schema.Outcome))
	b.playOn(func(cell int) {
		before := b.turns()
		b.Do(b.Tap(b.centre(cell)))
		b.Want("aim", "Aiming at")
		b.wantTurns(before, "the first tap")
		b.Screenshot("touch")
		b.Do(b.Tap(b.centre(evaluate[int](b, "table.hand.aimed.cells.at(-1)"))))
	})
}

func aimAtEveryMove(b browser) {
	const ring = "xxx/x.x/xxx"
	for name, s := range map[string]playtest.Sample{
		"klein":        searched(b.T, "L4", "xxxxx/xx.xx/xxxxx/xxxxx", schema.Game{Topology: schema.Klein}, schema.Outcome),
		"gravity":      searched(b.T, "T4", "5x4", schema.Game{Gravity: true}, schema.Outcome),
		"large pieces": searched(b.T, "xxx/x.x/xx.+"+ring+"+3x3", "4x3", schema.Game{Misere: true}, schema.Outcome),
		"torus":        searched(b.T, "3x3", "6x5", schema.Game{Topology: schema.Torus}, schema.Outcome),
	} {
		b.open(s)
		b.Check(name+": no pointing reaches some move", `{
			const { hand, rules, at } = table, moves = new Set(rules.moves(at));
			for (let way = 0; way < rules.orientations.length; way++) {
				hand.turn(way);
				for (const cell of at.free.keys()) hand.aimAt(cell), moves.delete(hand.aimed?.move);
			}
			return moves.size === 0;
		}`)
		b.Check(name+": two moves read alike", `new Set(table.rules.placements.map((pose) => table.story.name(pose))).size === table.rules.placements.length`)
	}
}

func byPatterns(b browser) playtest.Sample {
	frozen := playtest.Frozen(b.T)
	theorem := frozen[slices.IndexFunc(frozen, func(s playtest.Sample) bool { return s.Name == "patterns-found.yaml.gz" })]
	g := playtest.Game(b.T, "20x15", "80x30", schema.Game{Orientation: schema.Fixed})
	return playtest.Prove(b.T, g, schema.Nimber, certify.Options{Method: certify.Theorem, Theorems: []*schema.Certificate{theorem.Certificate}})
}

func playLargePiece(b browser) {
	b.open(byPatterns(b))
	b.Check("the board does not fit the window", `byId("scroller").scrollWidth <= byId("scroller").clientWidth`)
	b.playOn(b.clickCell)
}

func moveOnce(b browser) {
	b.open(searched(b.T, "domino", "3x6", schema.Game{Gravity: true}, schema.Outcome))
	start := b.turns()
	b.Do(b.Point(b.centre(0)), b.Press(2))
	b.wantTurns(start+2, "a double click")
	b.Do(b.TypeKeys("un"), b.HoldEnter())
	b.wantTurns(start+2, "a held Enter")
	b.Want("status", "Your turn")
}

func markTheOrientation(b browser) {
	b.open(searched(b.T, "F5", "6x6", schema.Game{}, schema.Outcome))
	const marked = `[...byId("ways").children].findIndex((button) => button.ariaPressed === "true")`
	b.Check("the aimed piece is not the marked one", `{
		const { hand } = table;
		return [...new Set(hand.poses.map((pose) => pose.way))].every((way) => [0, 3, 14, 30, 35].every((cell) => {
			hand.turn(way);
			const chosen = `+marked+` === way;
			hand.aimAt(cell);
			return chosen && (!hand.aimed || hand.aimed.way === `+marked+`);
		}));
	}`)
	pose := evaluate[struct{ Way int }](b, "table.hand.poses.at(-1)")
	b.Click("#next")
	b.Click(fmt.Sprintf("#ways button:nth-child(%d)", pose.Way+1))
	b.Check("the button does not turn the aimed piece", fmt.Sprintf("table.hand.aimed.way === %d && %s === %[1]d", pose.Way, marked))
	b.Screenshot("ways")
	labels := evaluate[[]string](b, `[...byId("ways").children].map((button) => button.ariaLabel.split(": ")[1])`)
	if slices.Sort(labels); len(slices.Compact(slices.Clone(labels))) != 8 || !slices.Contains(labels, "F-pentomino, as 1 but flipped") {
		b.Errorf("the orientations are %q", labels)
	}
}

func placeWhatIsShown(b browser) {
	b.open(searched(b.T, "domino", "4x4", schema.Game{}, schema.Outcome))
	x, y := b.centre(15)
	b.Do(b.Point(x, y))
	evaluate[any](b, `byId("board").focus({ preventScroll: true })`)
	b.Do(b.TypeKeys("nnn"))
	b.Check("the keys still aim under the mouse", "!table.hand.aimed.cells.includes(15)")
	b.Do(b.Point(x+2, y), b.Press(1))
	b.wantTurns(0, "a click beside the piece that the keys aimed")

	b.Do(b.TypeKeys("nnnn"))
	shown := evaluate[struct {
		Move  int
		Cells []int
	}](b, "table.hand.aimed")
	b.clickCell(shown.Cells[1])
	b.Check("a click on the aimed piece placed another", fmt.Sprint("table.played[0].turn.move === ", shown.Move))
}

func keepQuietAfterAMove(b browser) {
	b.open(searched(b.T, "domino", "4x4", schema.Game{}, schema.Outcome))
	x, y := b.centre(3)
	b.Do(b.Point(x, y), b.Press(1))
	b.wantTurns(2, "a click")
	if b.Do(b.Point(x+2, y)); b.Text("aim") != "" {
		b.Errorf("after a move, the page says %q", b.Text("aim"))
	}
}

func byTheorem(b browser, piece, board string) playtest.Sample {
	return playtest.Prove(b.T, playtest.Game(b.T, piece, board, schema.Game{}), schema.Outcome, certify.Options{Method: certify.Theorem})
}

// inSight is a function of the page: whether an element is all within the window, and not scrolled away in the board.
const inSight = `((element) => {
	const box = element.getBoundingClientRect(), view = element.closest("#scroller")?.getBoundingClientRect() ?? box;
	return box.width > 0 && box.left >= Math.max(0, view.left) && box.right <= Math.min(innerWidth, view.right) &&
		box.top >= Math.max(0, view.top) && box.bottom <= Math.min(innerHeight, view.bottom);
})`

func keepInSight(b browser) {
	s := byTheorem(b, "square3", "41x41")
	for _, w := range []browsertest.Window{browsertest.Desk, browsertest.Phone} {
		b.Use(w)
		b.open(s)
		b.clickCell(b.cell(1, 1))
		b.Check("the move or its reply is out of sight", "table.board.latest.length === 2 && table.board.latest.every"+inSight)
		b.Screenshot("far")
		b.Click("#zoom")
		b.clickCell(b.cell(1, 38))
		b.wantTurns(5, "a move on the zoomed board")
		b.Check("zoomed, the reply is out of sight", inSight+"(table.board.latest[1])")
		b.Check("zoomed, the overview lacks the move or its reply", `[...document.querySelectorAll("#overview .latest")].filter`+inSight+".length === 2")
		b.Screenshot("zoom")
	}
	b.open(searched(b.T, "domino", "132x1", schema.Game{}, schema.Nimber))
	b.Check("the first move is out of sight", `(scrollTo(0, scrollY + byId("scroller").getBoundingClientRect().top - 9), table.board.latest.every`+inSight+")")
}
