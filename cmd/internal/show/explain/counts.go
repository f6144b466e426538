package explain

import "github.com/cramcert/cramcert/schema"

func (w *writer) recount(proof *schema.Recount) {
	w.say("The proof is a second count, by the verifier's own code. It goes through the board %s by %[1]s, and at each cell tries each piece"+
		" that can start there. Partial packings that leave the same room are merged into one case, which keeps their number. That takes %s."+
		" Packings that differ by a symmetry count separately.", line(proof.Columns), count(proof.Splits, "case"))
	w.show(Board)
}

func (w *writer) transfer(proof *schema.Transfer) {
	w.say("The proof is by a transfer matrix. The strip is counted one block at a time, and only the free cells near the cut matter for what"+
		" can follow; that makes %s. The same linear map takes their numbers from each cut to the next. The verifier finds that they"+
		" all meet one recurrence of order %d at one cut, so they meet it at every later one. That fixes the generating function of the"+
		" counts, and it is the one that the claim describes. The empty strip has one packing.", count(proof.Cases, "case"), len(proof.Recurrence))
	w.show(Board)
}
