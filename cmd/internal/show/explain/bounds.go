package explain

import (
	"math/big"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

func (w *writer) bounds(c schema.Claim, proof *schema.Bounds) {
	size, limit := len(proof.Witness), c.Range.AtMost
	if c.Quantity == schema.Clumsy {
		limit = c.Range.AtLeast
	}
	switch {
	case proof.Witness == nil:
		w.show(Board)
	case c.Quantity == schema.Packing:
		w.say("p ≥ %d, because the certificate gives a packing of %s.", size, count(size, "piece"))
	default:
		w.say("cp ≤ %d, because the certificate gives a maximal packing of %s.", size, count(size, "piece"))
	}
	w.show(Packing)
	if proof.Bound == nil {
		return
	}
	w.bound(c.Quantity, *limit, proof.Bound)
	switch proof.Bound.(type) {
	case *schema.Stocks, *schema.Search, *schema.Recount:
	case *schema.Refutation, *schema.Windows, *schema.Traces, *schema.Sweep, *schema.Colouring, *schema.Parts:
		if c.Supply != nil && c.Quantity == schema.Packing {
			w.say("That bound lets every piece repeat, so it holds all the more with the supply.")
		} else if c.Supply != nil {
			w.say("That bound lets every piece repeat. It holds with the supply too, as so few pieces use up no stock.")
		}
	}
}

// bound explains why p is at most k, or cp at least k.
func (w *writer) bound(q schema.Quantity, k int, proof schema.BoundProof) {
	claim, rival := "p ≤", "a packing of "+count(k+1, "piece")+" or more"
	if q == schema.Clumsy {
		claim, rival = "cp ≥", "a maximal packing of fewer than "+count(k, "piece")
	}
	switch proof := proof.(type) {
	case *schema.Refutation:
		counted := map[schema.Counter]string{
			schema.Placements: "the pieces", schema.Covered: "the covered cells", schema.Empty: "the empty cells",
			schema.CoveredHalves: "the covered cells, by halves of the board", schema.EmptyHalves: "the empty cells, by halves of the board",
		}
		w.say("%s %d, by a refutation. From the claim alone, the verifier writes a Boolean formula that says there is %s."+
			" It has a variable for each placement and each cell, and counts %s. In %s, the certificate derives clauses from earlier ones"+
			" until it reaches the empty clause. So the formula has no solution, and there is no such packing.",
			claim, k, rival, counted[proof.Counter], count(emit.CountLines(proof.Packed), "step"))
	case *schema.Windows:
		w.say("%s %d, by counting in windows.", claim, k)
		w.windows(bound{proof, q})
	case *schema.Traces:
		w.say("%s %d, by weighing in windows.", claim, k)
		w.traces(q, proof)
	case *schema.Sweep:
		w.say("%s %d, by a sweep, which starts from counting in windows.", claim, k)
		w.windows(bound{&proof.Windows, q})
		if proof.Splits == 0 {
			w.say("That leaves the sweep no case to split.")
			return
		}
		w.say("The sweep goes through the placements %s by %[1]s, and splits on whether each is used. In every case it works the windows' numbers"+
			" out afresh, and drops the case once their sum rules out %s. Cases that leave the same choices are merged."+
			" After at most %s, no case is left.", line(proof.Columns), rival, count(proof.Splits, "split"))
		if emit.HasEarly(proof) {
			w.say("Of the images of a packing under the board's symmetries, one does at least as well as the average where the sweep starts." +
				" The windows' early weights measure that, and a case that does worse there is dropped too.")
		}
	case *schema.Colouring:
		w.say("%s %d, by a colouring. To be %s, pieces would have to cover every cell. Each cell has a number, and those under any one piece"+
			" add up to a multiple of %d. Those of the whole board do not, so there is no such tiling.", claim, k, rival, proof.Modulus)
	case *schema.Parts:
		w.say("%s %d, by parts. In at most %s, the proof tries every way to start a packing. What is then left of the board is always"+
			" one of %s, each with a bound of its own, and those bounds rule out %s.", claim, k, count(proof.Splits, "split"), count(len(proof.Parts), "smaller board"), rival)
	case *schema.Stocks:
		if q == schema.Packing {
			w.say("%s %d, by the stocks. Even if the smallest pieces that the supply allows are taken, it runs out or the board has no cells for more.", claim, k)
		} else {
			w.say("%s %d, by the stocks. Fewer pieces cover too few cells to block every place of some pieces, so they would have to use those up,"+
				" like any of which exactly so many are asked for. The supply has too many of them for that.", claim, k)
		}
	case *schema.Search:
		w.say("%s %d, by a search. For any piece that is left and still fits, a maximal packing has a piece in its way, or uses that piece up."+
			" The verifier tries every way to do so, piece after piece. In %s, it meets no maximal packing of fewer than %s.",
			claim, k, count(proof.Splits, "split"), count(k, "piece"))
	case *schema.Recount:
		w.say("%s %d, by a recount. The verifier goes through all packings that meet the supply, %s by %[3]s. It merges those that leave the same"+
			" room and the same pieces into one case, which keeps their best size. That takes %s, and rules out %s.",
			claim, k, line(proof.Columns), count(proof.Splits, "case"), rival)
	default:
		mistake.Fail("cannot explain the bound: %T is no known rule", proof)
	}
}

func (w *writer) windows(b bound) {
	sum := new(big.Int)
	for _, window := range b.Windows.Windows {
		sum.Add(sum, new(big.Int).Mul(big.NewInt(int64(window.Weight)), big.NewInt(int64(window.Number))))
	}
	divisor, how := big.NewInt(int64(b.Divisor)), count(len(b.Windows.Windows), "window")
	if len(b.Windows.Windows) == 0 {
		w.say("It needs no windows.")
		return
	}
	method := "A window is a small set of cells, which counts " + counted(b) + ". Each has a number, which the verifier confirms by trying every way: "
	if b.quantity == schema.Packing {
		w.say(method+"no packing counts more there. Weighted and added, the numbers of %s come to %s, and any one piece adds at least %s"+
			" to that sum. So p ≤ ⌊%[2]s / %[3]s⌋ = %[4]s.", how, sum, divisor, new(big.Int).Div(sum, divisor))
	} else {
		ceiling := new(big.Int).Div(new(big.Int).Add(sum, big.NewInt(int64(b.Divisor-1))), divisor)
		w.say(method+"pieces that block every placement inside the window count at least that much. Weighted and added, the numbers"+
			" of %s come to %s, and any one piece adds at most %s to that sum. So cp ≥ ⌈%[2]s / %[3]s⌉ = %[4]s.", how, sum, divisor, ceiling)
	}
	if w.member != nil {
		w.print(Windows, func(options Options) *figure.Figure {
			f := &figure.Figure{Game: w.member.Claim.Game}
			drawWindows(f, []bound{b}, options.Boards)
			return f
		})
	}
}

// line names what a proof goes by.
func line(columns bool) string {
	if columns {
		return "column"
	}
	return "row"
}
