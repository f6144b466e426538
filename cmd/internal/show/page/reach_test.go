//go:build browsers

package page

// These tests go back and forth between the board and the controls.

import (
	"fmt"

	"github.com/cramcert/cramcert/cmd/internal/show/browsertest"
	"github.com/cramcert/cramcert/schema"
)

// aimed returns the corner of the aimed piece.
func (b browser) aimed() [2]int {
	return evaluate[[2]int](b, "[table.hand.aimed.x, table.hand.aimed.y]")
}

// crossTheBoard sweeps the mouse along the top row and off the board, in one script so that it never rests.
const crossTheBoard = `{
	const svg = byId("board"), send = (type, { x, y }) =>
		svg.dispatchEvent(new PointerEvent(type, { pointerType: "mouse", clientX: x, clientY: y, screenX: x, screenY: y }));
	for (let x = 0; x <= table.rules.width; x++) {
		send(x < table.rules.width ? "pointermove" : "pointerleave", new DOMPoint(x + 0.5, 0.5).matrixTransform(svg.getScreenCTM()));
	}
}`

func placeWhatWasAimedAt(b browser) {
	b.open(searched(b.T, "domino", "4x4", schema.Game{}, schema.Outcome))
	evaluate[any](b, crossTheBoard)
	b.Click("#place")
	b.wantTurns(0, "Place, with nothing aimed at")

	b.Click("#next")
	want := evaluate[int](b, "table.hand.aimed.move")
	b.Do(b.Point(b.centre(13)), b.Point(b.centre(15)))
	b.Click("#place")
	b.Check("Place did not play the move that Next had shown", fmt.Sprint("table.played[0].turn.move === ", want))

	b.Click("#restart")
	b.Do(b.Point(b.centre(12)))
	b.Await("table.hand.kept.pose?.cells.includes(12) === true")
	evaluate[any](b, crossTheBoard)
	b.Click("#place")
	b.Check("Place did not play where the mouse had rested", "!table.played[1].from.free[12]")
}

func keepTheOrientation(b browser) {
	// After an upright domino and its reply, only flat ones fit.
	b.open(searched(b.T, "domino", "x.x.xx.xx/x.x......", schema.Game{}, schema.Outcome))
	upright := fmt.Sprintf("#ways button:nth-child(%d)", 1+evaluate[int](b, "table.hand.posesAt(0)[0].way"))
	b.Click(upright)
	b.clickCell(0)
	b.wantTurns(2, "a click")
	b.Click("#undo")
	b.Check("Undo forgot the orientation", fmt.Sprintf(`document.querySelector(%q).ariaPressed === "true"`, upright))
}

func keepTheKeys(b browser) {
	b.open(searched(b.T, "domino", "4x4", schema.Game{}, schema.Outcome))
	for _, button := range []string{"#restart", "#undo", "#next", "#ways button"} {
		b.Click(button)
		b.Do(b.TypeKeys(browsertest.Down + "n" + browsertest.Enter))
		b.wantTurns(2, "keys after "+button)
		b.Click("#next")
		b.Do(b.TypeKeys("u"))
		b.wantTurns(0, "U on a button")
	}
	for _, key := range []string{browsertest.Enter, " "} {
		b.Click("#next")
		before := b.Text("aim")
		if b.Do(b.TypeKeys(key)); b.Text("aim") == before {
			b.Errorf("%q does not press the button", key)
		}
		b.wantTurns(0, "a key on Next move")
	}
	b.Click("#place")
	b.Do(b.TypeKeys(browsertest.Enter))
	b.wantTurns(2, "Place, and Enter on it with nothing aimed at")

	b.open(searched(b.T, "domino", "4x1", schema.Game{}, schema.Nimber))
	b.Click("#beside")
	b.Await(`document.activeElement === byId("board")`)
	b.Do(b.TypeKeys(browsertest.Left))
	b.Want("aim", "Aiming at")
	b.Want("heap", "Heap: 2")
}

// inReach is a function of the page: whether a finger can press an element without scrolling.
const inReach = `((element) => {
	const box = element.getBoundingClientRect();
	return ` + inSight + `(element) && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
})`

func (b browser) tapButton(id string) {
	b.Helper()
	b.Check(id+" is out of reach", fmt.Sprintf("byId(%q) !== null && %s(byId(%[1]q))", id, inReach))
	at := evaluate[[2]float64](b, fmt.Sprintf("{ const box = byId(%q).getBoundingClientRect(); return [box.x + box.width / 2, box.y + box.height / 2]; }", id))
	b.Do(b.Tap(at[0], at[1]))
}

func keepControlsInReach(b browser) {
	s := searched(b.T, "L4", "5x6", schema.Game{}, schema.Nimber)
	for _, height := range []int{660, browsertest.Phone.Height} { // with the browser's own bars, and without
		b.Use(browsertest.Window{Width: browsertest.Phone.Width, Height: height})
		b.open(s)
		b.playOn(func(cell int) {
			b.Do(b.Tap(b.centre(cell)))
			b.Do(b.Tap(b.centre(evaluate[int](b, "table.hand.aimed.cells.find((cell) => cell !== table.hand.cursor)"))))
			b.Check("a control is out of reach", `[byId("place"), byId("undo"), ...byId("ways").children].every`+inReach)
			b.Check("the board or the reply is hidden", `[byId("board"), byId("status")].every`+inReach)
			b.Screenshot(fmt.Sprint("reach", height))
		})
	}
}

func nudgeByOneCell(b browser) {
	b.Use(browsertest.Phone)
	b.open(byPatterns(b))
	corner := evaluate[[2]int](b, `{
		const { poses } = table.hand, has = (x, y) => poses.some((p) => p.x === x && p.y === y);
		const { x, y } = poses.find(({ x, y }) => has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1));
		return [x, y];
	}`)
	b.Do(b.Tap(b.centre(b.cell(corner[0]+2, corner[1]+2))))
	for _, step := range []struct {
		button string
		x, y   int
	}{{"left", 0, 0}, {"right", 1, 0}, {"down", 1, 1}, {"left", 0, 1}, {"up", 0, 0}} {
		if b.tapButton(step.button); b.aimed() != [2]int{corner[0] + step.x, corner[1] + step.y} {
			b.Fatalf("from %v, %s leads to %v", corner, step.button, b.aimed())
		}
	}
	b.Check("the aimed piece is hidden", inReach+`(document.querySelector(".aimed"))`)
	b.Screenshot("nudge")
	if b.Do(b.TypeKeys(browsertest.Right)); b.aimed() != [2]int{corner[0] + 1, corner[1]} {
		b.Errorf("from %v, the right arrow leads to %v", corner, b.aimed())
	}
}

// zoomedFarIn scrolls a zoomed board away from all its edges.
func (b browser) zoomedFarIn() {
	b.Use(browsertest.Phone)
	b.open(byTheorem(b, "square3", "41x41"))
	b.Click("#zoom")
	evaluate[any](b, `(byId("table").scrollIntoView(), byId("scroller").scrollTo(400, 560))`)
}

func keepTheCoordinates(b browser) {
	b.zoomedFarIn()
	b.Check("a cell in view lacks its column or its row", `{
		const labels = [...byId("scroller").querySelectorAll("text")].filter`+inReach+`;
		const cell = new DOMPoint(20.5, 25.5).matrixTransform(byId("board").getScreenCTM());
		const has = (text, axis, size) => labels.some((label) => {
			const box = label.getBoundingClientRect();
			return label.textContent === text && Math.abs(box[axis] + box[size] / 2 - cell[axis]) < 3;
		});
		return has("20", "x", "width") && has("25", "y", "height");
	}`)
}

func frameTheView(b browser) {
	b.zoomedFarIn()
	b.Check("the overview has no frame", `document.querySelector("#overview .view") !== null`)
	framed := func(x, y int) string {
		return fmt.Sprintf(`{
			const { x, y, width, height } = document.querySelector("#overview .view").getBBox();
			return x < %d && %[1]d < x + width && y < %d && %[2]d < y + height && Math.abs(width * table.board.scale - byId("scroller").clientWidth) < 30;
		}`, x, y)
	}
	b.Await(framed(20, 25))
	b.Screenshot("frame")
	at := evaluate[[2]float64](b, `{ const { x, y } = new DOMPoint(35, 5).matrixTransform(byId("overview").getScreenCTM()); return [x, y]; }`)
	b.Do(b.Tap(at[0], at[1]))
	b.Check("a tap on the overview does not move the view there", framed(35, 5))
}
