package explain

import (
	"fmt"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

func (w *writer) recount(c schema.Claim, proof *schema.Recount) {
	w.say("The proof is a second count, by the verifier's own code. It goes through the board %s by %[1]s, and at each cell tries each piece"+
		" that can start there. Partial packings that leave the same room are merged into one case, which keeps their number. That takes %s.%s",
		line(proof.Columns), count(proof.Splits, "case"), map[bool]string{true: " Packings that differ by a symmetry count separately."}[c.Counted.UpTo == ""])
	w.limits(c)
}

func (w *writer) polynomial(c schema.Claim, proof *schema.Polynomial) {
	w.say("The proof is by interpolation. A piece meets only pieces near it, so with one side of the board fixed, the number of packings of %s is"+
		" a polynomial of degree at most %d in the other side, once that is longer than a chain of so many overlapping pieces. The verifier counts"+
		" the packings on %s itself. These fix the polynomials for all the boards, thin ones included, and it compares them with the claim.",
		count(*c.Counted.Size, "piece"), *c.Counted.Size, count(len(proof.Recounts), "small board"))
	w.say("The counts are %s.", seq.Join(proof.Recounts, ", ", func(r schema.BoardCount) string {
		return fmt.Sprintf("%s on %dx%d", r.Count, r.Board.Width, r.Board.Height)
	}))
	w.showMember(c, Board)
}

// limits says how a supply and a group change a count, and shows the board.
func (w *writer) limits(c schema.Claim) {
	if c.Supply != nil {
		w.say("A case also keeps how many copies of each piece are left. A packing is maximal if no piece that is left fits.")
	}
	if c.Counted.UpTo != "" {
		w.say("Packings count as one if they differ by a map of the named kind that keeps the board and the pieces. By Burnside's lemma, the number of" +
			" such classes is the mean number of packings that a map leaves as they are. So the verifier counts once for each map, and lays each" +
			" piece together with its images.")
	}
	w.show(Board)
}

func (w *writer) transfer(proof *schema.Transfer) {
	w.say("The proof is by a transfer matrix. The strip is counted one block at a time, and only the free cells near the cut matter for what"+
		" can follow; that makes %s. The same linear map takes their numbers from each cut to the next. The verifier finds that they"+
		" all meet one recurrence of order %d at one cut, so they meet it at every later one. That fixes the generating function of the"+
		" counts, and it is the one that the claim describes. The empty strip has one packing.", count(proof.Cases, "case"), len(proof.Recurrence))
	w.show(Board)
}

func (w *writer) layers(c schema.Claim, proof *schema.Layers) {
	w.say("The proof is by a transfer matrix. The strip is counted from its start, or from both ends inward where the gluing or a symmetry joins them."+
		" Far from the ends all layers are alike, so one linear map takes the numbers of partial packings from each layer to the next. The verifier finds"+
		" that they all meet one recurrence of order %d at one cut, so they meet it at every later one. That fixes the generating function of the"+
		" counts, and it is the one that the claim describes. Short strips are counted one by one.", len(proof.Recurrence))
	if c.Counted.Of == schema.Largest || c.Counted.Of == schema.Smallest {
		w.say("Only the partial packings of the best size are kept. Those sizes repeat every %s, but for a fixed gain.", count(proof.Period.Period, "layer"))
	}
	w.limits(c)
}
