package explain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/rule/patterns"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/schema"
)

func (w *writer) patterns(c schema.Claim, proof *schema.Patterns) {
	w.say("The proof is one strategy for pieces of every size. A move is named by its top left cell, its corner. Whether two moves overlap" +
		" depends only on how many whole pieces apart their corners are, and on the order of the remainders. So a pattern marks the few" +
		" remainders that matter, and says of each gap between two marks only that it holds exactly t others, or at least t, written t+." +
		" One pattern stands for positions with pieces of many sizes, its members. A move within a gap marks a new remainder.")
	w.say("A position falls into regions, and the player to move loses exactly when the exclusive or of their nimbers is 0. The certificate"+
		" has %s, each of which gives all members of one pattern the nimber k. A lemma names a move to each value below k, and shows that no"+
		" move keeps k: either other lemmas give a different value after it, or a reply leads back to k. The reply may depend on whether a"+
		" gap has its least size. Lemmas lean only on positions with fewer moves, so the argument has no circle.", count(play.Lemmas(proof), "lemma"))
	leaves, obligations := leavesOf(proof.Boards)
	w.say("The boards of the claim fall into %s, each with one pattern or with no move at all. That these miss no board, and that each board"+
		" is a member of its pattern, makes %s in linear integer arithmetic, which the certificate proves for all values of the parameters."+
		" The conditions can be met, as by %s.", count(leaves, "case"), count(obligations, "statement"), expr.Values(proof.Example).Format(c.Family.For...))
	if w.member == nil {
		return
	}
	w.showMember(c)
	if played, ok := w.member.Proof.(*schema.Patterns); ok && played.Boards.Across != nil {
		rulers := play.LeafOnBoard(played.Boards).Rulers
		w.list([]string{spanLine("Across", "x", played.Boards.Across, rulers[0]), spanLine("Down", "y", played.Boards.Down, rulers[1])})
	}
	w.show(First, Tree)
}

func spanLine(axis, letter string, s *schema.Span, r patterns.Ruler) string {
	at := seq.Join(seq.Count(0, s.Points), ", ", func(i int) string { return strconv.Itoa(r.At(i)) })
	return fmt.Sprintf("%s, the pattern has the gaps %s, here with the sizes %s. It marks the corners at %s = %s.", axis, emit.Gaps(s.Gaps), strings.Join(s.Sizes, ", "), letter, at)
}

// leavesOf counts the leaves below a node, and the obligations of all its nodes.
func leavesOf(n *schema.Node) (leaves, obligations int) {
	switch {
	case n.Never != nil:
		return 0, 1
	case n.If == "":
		return 1, len(n.Obligations)
	}
	leaves, obligations = leavesOf(n.Then)
	moreLeaves, moreObligations := leavesOf(n.Else)
	return leaves + moreLeaves, obligations + moreObligations
}
