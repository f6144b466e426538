package verify

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

// placement is a set of cells of a frame.
type placement struct {
	cells []int32 // rising
	mask  mask    // the same cells
	box
}

// box is the columns and rows that some cells span, ends included.
type box struct{ left, top, right, bottom int32 }

var emptyBox = box{maxFrame, maxFrame, -1, -1}

func (b box) join(c box) box {
	return box{min(b.left, c.left), min(b.top, c.top), max(b.right, c.right), max(b.bottom, c.bottom)}
}

func (b box) overlaps(c box) bool {
	return b.top <= c.bottom && c.top <= b.bottom && b.left <= c.right && c.left <= b.right
}

func (p point) box() box { return box{int32(p.x), int32(p.y), int32(p.x), int32(p.y)} }

// meets reports whether two placements conflict.
func (m *placement) meets(other *placement) bool {
	for a, b := m.mask, other.mask; len(a) > 0 && len(b) > 0; {
		switch {
		case a[0].at < b[0].at:
			a = a[1:]
		case a[0].at == b[0].at && a[0].bits&b[0].bits != 0:
			return true
		default:
			b = b[1:]
		}
	}
	return false
}

// position is a set of cells in a frame, with its placements. A move is the
// number of one of them, from 1, and 0 is no move.
type position struct {
	frame
	cells      bitset
	placements []placement // once they are listed
	chains     []*chain    // of those, if they have been linked
	cellStore  []int32     // the memory of the placements, which a new listing reuses
	maskStore  mask

	owners, used []int // under a supply: the piece of each placement, and the copies of each piece
}

func (p *position) placement(move int) *placement { return &p.placements[move-1] }

// board sets up the piece, and returns the board with its placements.
func (w *worker) board() *position {
	w.piece = newSet(w.claim.AllPieces(), w.claim.Orientation)
	return w.listed(w.claim.Board)
}

// listed returns a board with its placements.
func (w *worker) listed(shape schema.Shape) *position {
	board := w.drawn(shape)
	w.list(&board)
	for _, m := range board.placements {
		w.hold(64 + 4*len(m.cells) + 16*len(m.mask))
	}
	return &board
}

// drawn returns a position whose placements are not yet listed.
func (w *worker) drawn(shape schema.Shape) position {
	p := position{frame: w.frame(shape.Width, shape.Height)}
	p.cells = newBitset(p.size())
	for y := range p.height {
		for x := range p.width {
			if shape.Has(x, y) {
				p.cells.add(p.index(point{x, y}))
			}
		}
	}
	return p
}

// list finds the placements of a position, by trying each allowed orientation
// with its corner at each point of the frame. A corner outside it gives nothing
// new: where a seam flips the piece, the flipped piece is allowed too.
func (w *worker) list(p *position) { w.listOf(p, w.piece.orientations) }

func (w *worker) listOf(p *position, orientations []orientation) {
	p.placements = slices.Grow(p.placements[:0], min(p.cells.size()*len(orientations), maxPlacements+1))
	p.cellStore, p.maskStore, p.chains = p.cellStore[:0], p.maskStore[:0], p.chains[:0]
	for y := range p.height {
		w.spend(p.width * (len(orientations) / 16)) // a large set costs even where it does not fit
		for x := range p.width {
			for i := range orientations {
				if o := &orientations[i]; x+o.width <= p.width && y+o.height <= p.height {
					p.place(w, o, point{x, y})
				} else if !p.isPlane() {
					p.placeOverSeam(w, o, point{x, y})
				}
			}
		}
	}
	slices.SortFunc(p.placements, func(a, b placement) int { return slices.Compare(a.cells, b.cells) })
	if !p.isPlane() {
		p.placements = slices.CompactFunc(p.placements, func(a, b placement) bool { return slices.Equal(a.cells, b.cells) })
	}
}

// place adds a translate that lies within the frame, if the position has its cells.
func (p *position) place(w *worker, o *orientation, corner point) {
	cells, base := room(&p.cellStore, len(o.cells)), p.index(corner)
	for i, c := range o.cells {
		if !p.cells.has(base + p.index(c)) {
			w.spend(2 * i)
			return
		}
		cells = append(cells, int32(base+p.index(c)))
	}
	p.add(w, cells, corner.box().join(point{corner.x + o.width - 1, corner.y + o.height - 1}.box()))
}

// placeOverSeam adds a translate that needs wrapping, if it leaves the frame
// only over glued edges, and covers cells of the position, none of them twice.
func (p *position) placeOverSeam(w *worker, o *orientation, corner point) {
	if corner.y+o.height > p.height && !p.gluesY {
		return
	}
	w.spend(16 * len(o.cells))
	cells, span := room(&p.cellStore, len(o.cells)), emptyBox
	for _, c := range o.cells {
		c = p.wrap(point{corner.x + c.x, corner.y + c.y})
		if !p.cells.has(p.index(c)) {
			return
		}
		cells, span = append(cells, int32(p.index(c))), span.join(c.box())
	}
	slices.Sort(cells)
	if len(slices.Compact(cells)) == len(o.cells) {
		p.add(w, cells, span)
	}
}

// add adds a placement, whose cells lie in the room of p.cellStore.
func (p *position) add(w *worker, cells []int32, span box) {
	words := room(&p.maskStore, len(cells))
	for _, cell := range cells {
		words = words.with(int(cell))
	}
	p.cellStore, p.maskStore = p.cellStore[:len(p.cellStore)+len(cells)], p.maskStore[:len(p.maskStore)+len(words)]
	p.placements = append(p.placements, placement{cells, words, span})
	w.spend(4 * len(cells))
	if len(p.placements) > maxPlacements || len(p.placements)*w.piece.size > maxIncidence {
		fail(schema.ClassLimit, "a position has more than the limit of %d placements, or of %d cells in them", maxPlacements, maxIncidence)
	}
}

// room returns an empty slice with room for n items, just after those of a
// store. A store that lacks the room is replaced, and its items stay where they are.
func room[S ~[]T, T any](store *S, n int) S {
	if cap(*store)-len(*store) < n {
		*store = make(S, 0, n+min(2*cap(*store), 1<<16))
	}
	return (*store)[len(*store):]
}

// after returns the position after a move.
func (p *position) after(move int) *position {
	next := &position{frame: p.frame, cells: p.cells.without(p.placement(move).mask)}
	for _, m := range p.placements {
		if next.cells.hasAll(m.mask) {
			next.placements = append(next.placements, m)
		}
	}
	return next
}

// find returns the move with these cells, in rising order.
func (p *position) find(cells []int32) (move int, found bool) {
	i, found := slices.BinarySearchFunc(p.placements, cells, func(m placement, cells []int32) int {
		return slices.Compare(m.cells, cells)
	})
	return i + 1, found
}

// cellsOf returns the cells of an area in rising order, or nil if it leaves the
// frame. It stops after limit+1 cells.
func (f *frame) cellsOf(area schema.Area, limit int) (cells []int32) {
	for _, r := range area {
		if r.X1 >= f.width || r.Y1 >= f.height {
			return nil
		}
		for y := r.Y0; y <= r.Y1 && len(cells) <= limit; y++ {
			for x := r.X0; x <= r.X1 && len(cells) <= limit; x++ {
				cells = append(cells, int32(f.index(point{x, y})))
			}
		}
	}
	slices.Sort(cells)
	return cells
}

// move returns the move that an area names.
func (w *worker) move(p *position, area schema.Area) int {
	w.spend(w.piece.size)
	move, found := p.find(p.cellsOf(area, w.piece.size))
	if !found {
		fail(schema.ClassIllegalMove, "%s is no placement of %s", areaText(area), p)
	}
	return move
}

// namedReplies returns the reply to each placement in turn, or 0.
func (w *worker) namedReplies(p *position, named []schema.Reply) []int {
	replies, line := make([]int, len(p.placements)), w.line
	for _, r := range named {
		w.line = r.Line
		move := w.move(p, r.Move)
		if replies[move-1] != 0 {
			fail(schema.ClassIllegalMove, "in %s, the move %s is named twice", p, p.name(move))
		}
		replies[move-1] = w.move(p, r.Reply)
	}
	w.line = line
	return replies
}

// checkNumbers checks that packed numbers are moves of the position, or 0.
func (p *position) checkNumbers(moves []int) {
	for _, move := range moves {
		if move > len(p.placements) {
			fail(schema.ClassIllegalMove, "%s has no placement number %d", p, move)
		}
	}
}

// checkApart checks that a reply does not conflict with its move.
func (p *position) checkApart(move, reply int) {
	if p.placement(move).meets(p.placement(reply)) {
		fail(schema.ClassIllegalMove, "in %s, the reply %s overlaps the move %s", p, p.name(reply), p.name(move))
	}
}

// covering returns, for each cell of the frame, the indexes of those of the
// given placements that cover it.
func (w *worker) covering(f frame, placements []placement) []mask {
	w.hold(24*f.size() + 16*w.piece.size*len(placements))
	covering := make([]mask, f.size())
	for i, m := range placements {
		for _, cell := range m.cells {
			covering[cell] = covering[cell].with(i)
		}
	}
	return covering
}

// String draws the position in one line.
func (p *position) String() string {
	if slices.Equal(p.cells, fullBitset(p.size())) {
		return fmt.Sprintf("%dx%d", p.width, p.height)
	}
	var text []byte
	for i := range p.size() {
		switch {
		case len(text) > 2000:
			return fmt.Sprintf("%s (cut short; %dx%d)", text, p.width, p.height)
		case i > 0 && i%p.width == 0:
			text = append(text, '/')
		}
		text = append(text, ".x"[p.cells[i/64]>>(i%64)&1])
	}
	return string(text)
}

// name writes a move as an area.
func (p *position) name(move int) string {
	return cellsText(mapped(p.placement(move).cells, func(cell int32) point { return p.point(int(cell)) }))
}

// cellsText writes some cells, which are in reading order, as an area.
func cellsText(cells []point) string {
	var area schema.Area
	for _, c := range cells {
		if n := len(area) - 1; n >= 0 && area[n].Y0 == c.y && area[n].X1 == c.x-1 {
			area[n].X1 = c.x
		} else {
			area = append(area, c.rect())
		}
	}
	if first, last := area[0], area[len(area)-1]; last.Y0-first.Y0+1 == len(area) &&
		!slices.ContainsFunc(area, func(r schema.Rect) bool { return r.X0 != first.X0 || r.X1 != first.X1 }) {
		area = schema.Area{{X0: first.X0, Y0: first.Y0, X1: last.X1, Y1: last.Y1}}
	}
	return areaText(area)
}

func areaText(area schema.Area) string {
	parts := make([]string, len(area))
	for i, r := range area {
		parts[i] = fmt.Sprintf("%d,%d", r.X0, r.Y0)
		if r.X0 != r.X1 || r.Y0 != r.Y1 {
			parts[i] += fmt.Sprintf("-%d,%d", r.X1, r.Y1)
		}
	}
	return fmt.Sprintf("%.2000s", strings.Join(parts, " "))
}
