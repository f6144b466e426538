package verify

// The rule layers. A strip is recounted from its start, or from both ends inward if the gluing or a map joins
// them. Far from the ends and the middle all layers are alike, so one linear map takes the ways from each cut
// to the next, and another from a cut to the count. If the ways meet the proof's recurrence at one cut, they
// do at all later ones, and the series of the counts is a quotient of polynomials, as under transfer.

import (
	"math/big"
	"slices"

	"github.com/cramcert/cramcert/schema"
)

// layered is what the recounts of all maps share.
type layered struct {
	*worker
	proof  *schema.Layers
	q      polynomial
	across bool
	splits int
	ends   int // the length of the head or the tail, whichever is greater
	reach  int // the greatest length of a piece

	boards   [3]*position // strip t, and the next two
	supplies [3]*supply
	means    []mean // for the strips from t on
}

func (w *worker) layers(proof *schema.Layers) {
	atMost(proof.Splits, maxRecount, "the splits of a recount")
	counted := w.claim.Counted
	l := &layered{worker: w, proof: proof, q: w.denominator(proof.Recurrence), across: counted.Repeat == schema.Across, splits: proof.Splits}
	w.piece = newSet(w.claim.AllPieces(), w.claim.Orientation)
	head, tail := lengthOf(counted.Head, l.across), lengthOf(counted.Tail, l.across)
	l.ends, l.reach = max(head, tail), w.piece.extent().exchanged(!l.across).x
	block := point{w.claim.Board.Width, w.claim.Board.Height}.exchanged(!l.across)
	atMost(max(block.x, block.y, l.ends), maxFrame, "the cells of a frame")
	short := max(2*l.ends+6*l.reach-2, block.y+1) - head - tail
	t := (max(0, short) + block.x - 1) / block.x
	cuts := min(proof.From, maxTerms) + len(l.q)*min(proof.Period.Period, maxTerms)
	atMost(t+2*cuts, maxTerms, "the terms of a recurrence that are counted")

	var groups [3][][]int32
	for i := range l.boards {
		l.boards[i] = w.listed(w.strip(t + i))
		l.supplies[i] = w.newSupply(l.boards[i])
		for images := range w.group(l.boards[i], l.supplies[i]) {
			w.hold(4 * len(images))
			groups[i] = append(groups[i], images)
		}
	}
	l.means = make([]mean, 2*cuts)
	held := w.memory.Load()
	for i, images := range groups[0] {
		l.follow([3][]int32{images, groups[1][i], groups[2][i]})
		w.memory.Store(held) // only the sums outlast a map
		for j := range l.means {
			w.hold(8 * cap(l.means[j].sum.Bits()))
		}
	}
	terms := make(polynomial, t+len(l.means))
	for n := range t {
		count, _ := w.tally(w.strip(n), l.across, &l.splits)
		w.increase(&terms[n], count)
	}
	for i := range l.means {
		terms[t+i] = *l.means[i].count()
	}
	spread := make(polynomial, 2*proof.Period.Period*len(l.q))
	for i := range l.q {
		spread[2*proof.Period.Period*i].Set(&l.q[i])
	}
	w.checkSeries(w.product(spread, terms)[:len(terms)], spread)
}

// recounters returns those of one map: on strips t and t + 1 with cut 0, and on strip t + 2 with cuts 0 and 1.
func (l *layered) recounters(images [3][]int32) (all [3]*recounter) {
	block := point{l.claim.Board.Width, l.claim.Board.Height}.exchanged(!l.across)
	reverses := l.boards[0].point(int(images[0][0])).exchanged(!l.across).x > 0
	folded, first := reverses || !isOpen(l.claim.Game), l.ends+4*l.reach // in lines across the strip
	if folded {
		first = 2 * (l.ends + l.reach)
	}
	cuts := []int{first * block.y, (first + 2*block.x) * block.y}
	for i, board := range l.boards {
		length := point{board.width, board.height}.exchanged(!l.across).x
		rank := func(cell int) int {
			switch p := board.point(cell).exchanged(!l.across); {
			case !folded:
				return p.x*block.y + p.y
			case 2*p.x+1 == length:
				return 2*p.x*block.y + p.y
			case 2*p.x < length:
				return 2 * (p.x*block.y + p.y)
			default:
				return 2*((length-1-p.x)*block.y+p.y) + 1
			}
		}
		all[i] = l.newRecounter(board, images[i], l.supplies[i], order{rank, 2 * block.y, cuts[:1+i/2]})
	}
	window := func(r *recounter, cut int) [2]int {
		at := &r.stops[r.cuts[cut]]
		return [2]int{at.first - at.base, at.top - at.base}
	}
	if same := window(all[2], 1); window(all[0], 0) != same || window(all[1], 0) != same || window(all[2], 0) != same {
		panic("the cuts are not alike")
	}
	return all
}

// follow takes the cases of one map from cut to cut. It adds to the means, and checks that they recur.
func (l *layered) follow(images [3][]int32) {
	r, from, period := l.recounters(images), l.proof.From, l.proof.Period.Period
	cases := r[2].advance(0, r[2].cuts[0], r[2].first(), &l.splits)
	var first []waiting
	rest := map[string]*big.Int{} // by case: what the recurrence leaves
	for cut := range len(l.means) / 2 {
		if cut > 0 {
			cases = r[2].advance(r[2].cuts[0], r[2].cuts[1], cases, &l.splits)
		}
		for odd := range 2 {
			r[odd].finish(r[odd].cuts[0], cases, &l.splits, &l.means[2*cut+odd])
		}
		if cut < from || (cut-from)%period != 0 {
			continue
		}
		switch {
		case cut == from:
			first = cases
		case cut == from+period && r[2].gain != 0:
			l.checkGain(first, cases)
		}
		times := &l.q[len(l.q)-1-(cut-from)/period]
		for _, c := range cases {
			l.begin(l.line)
			key := string(c.key.appendTo(nil))
			if rest[key] == nil {
				l.hold(256 + len(key))
				rest[key] = new(big.Int)
			}
			l.increase(rest[key], new(big.Int).Mul(times, c.ways))
		}
	}
	for _, ways := range rest {
		if ways.Sign() != 0 {
			fail(schema.ClassConclusion, "the ways of the cases do not follow the recurrence of the proof")
		}
	}
}

// checkGain checks that the cases after a period are those before it, and that k has grown alike in all.
func (l *layered) checkGain(before, after []waiting) {
	was, gains := map[string]int{}, map[int]bool{}
	for _, c := range before {
		was[string(c.key.appendTo(nil))] = c.k
	}
	same := len(before) == len(after)
	for _, c := range after {
		k, known := was[string(c.key.appendTo(nil))]
		gains[c.k-k], same = true, same && known
	}
	if !same || len(gains) > 1 {
		fail(schema.ClassConclusion, "the best sizes of the cases do not repeat with the period of the proof")
	}
	if size := l.claim.Counted.Size; size != nil && !gains[0] && slices.ContainsFunc(before, func(c waiting) bool { return c.k <= *size }) {
		fail(schema.ClassConclusion, "a strip beyond the period of the proof may have the best size %d", *size)
	}
}
