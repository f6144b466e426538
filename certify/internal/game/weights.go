package game

// An Order holds the numbers that decide which move and which question come first.
// They change the time that a search takes, and never its answer. The program in
// the folder tune fits them.
type Order [weights]int32

// The numbers of an Order.
const (
	// Weights in a move's score; see candidates.

	perSideSize      = iota // of the regions beside the largest, if several are unknown
	severalUnknown          // once, in that case
	cutting                 // once, if it leaves several regions
	perDistance             // from the centre, in half cells
	perNimber               // asked of the region: a higher one takes more options to show
	perRareNimber           // for every 4
	sizeByNimber            // for the product of the two, as far as 4
	notZero                 // once
	perOption               // for each nimber that the region is known not to have
	leastLeft               // once, if the one asked is the least of the others
	hasNext                 // once, if it is known to reach that nimber ^ 1
	perReply                // for each doubling of the times that this move has answered the last
	perServed               // likewise, that a search has found it to answer another move of the position before
	perFailed               // that a search has found it not to
	perServedEarlier        // as perServed, two moves earlier
	perAnswered             // as perServed, with the answers that were only looked up

	triesForOne // see firstTries
	triesForTwo
	triesForThree
	exactSize // a region up to this size is valued, whatever was asked

	// See hope.

	lookAheadSize // the least size of a region in which to look ahead, or 0 for none
	hopedEffort   // at that size
	hopePerSize   // above it
	severalAhead  // in place of an effort, for a move that leaves several unknown regions

	// Weights in an effort, which counts the moves of a region that is to have nimber k.

	perDoubling     // of the work on those that are open, as they may still lead to k
	workPerSize     // in 64ths of a doubling
	leastWork       // in quarters
	perMove         // of any kind
	perOpen         // move
	perKnown        // move to a known nimber
	perNext         // move to k^1, of which a region with nimber k tends to have many
	perFar          // move to k^2 or k^3
	perHigh         // move to a nimber above 3
	perLikely       // open move whose region has options, and k is the least that they leave
	perLikelyOption // for each of those options
	perLikelyNext   // move for which that least is k^1
	perOpenNext     // open move whose region is known to reach k^1
	perUnlikely     // open move whose region has options that leave a nimber below k
	perMissing      // nimber below k that no move is known to reach
	perHigher       // nimber above k that one does
	perBestCut      // of the least size to which a move brings the largest region down
	perSecondCut    // likewise for the second best move
	perMeanCut      // and for all
	perEvenCut      // move that brings it down by a third

	// These serve misere play only.

	perSpareMove // that is left, besides the one in *1
	withForms    // once, if there is any

	// The rest weigh the largest region that a move leaves; see shape.go. First for a set of placements, in normal play:

	perConflict  // pairs that conflict
	perTurn      // of a random game there, in quarters
	perDistinct  // placements whose conflicts differ
	perLoner     // placements with few conflicts: 16 for one with none
	perGap       // cells between the move and the last, by rows and columns
	perLesserGap // by the lesser of those

	// For dominoes in the narrow space:

	perExcess    // of one colour of a chessboard
	perAcross    // placements across the board
	perDown      // placements along it
	perDeadEnd   // cells with one neighbour
	perFork      // cells next to those
	perTail      // cells that are dead ends without those
	perPassage   // cells with two neighbours, in a line
	perJunction  // cells with three or more
	perInner     // cells with four
	perSquare    // 2x2 blocks
	perBlockCell // cells in those
	perRow       // of the region's box
	perBridge    // placements in no 2x2 block and at no dead end
	lyingAlong   // once, for a domino along the board
	perContact   // cells that touch the last move
	perApart     // cells from the last move
	crossing     // once, if only one of the two lies across
	byCopying    // once, if 0 is asked of it and copying the opponent shows that
	inVain       // once, if copying shows that it does not have the nimber asked

	byParity // the first of 16, for both: by half turns modulo 4, and then by the nimber asked, as far as 3

	weights = byParity + 16
)

// perSize weighs the size of the largest unknown region, and is the unit of the others.
const perSize = 64
