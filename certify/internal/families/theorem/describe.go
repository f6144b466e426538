package theorem

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

const largestDrawn = 36 // side of a board

// describe finds the least solution of an obligation that has one, and tells it as moves.
func (c prover) describe(ctx context.Context, p family.Plan, o obligation) family.Break {
	values := mistake.Must(arith.Least(ctx, o.clauses, slices.Concat(c.Family.For, []string{"y", "x", "Y", "X"})))
	member := mistake.Must(c.Member(values))
	story, boxes := o.story, o.boxes
	if p.First != nil {
		story, boxes = "after the first move %s, "+story, append([]box{c.put(*p.First, 'F')}, boxes...)
	}
	if o.name == "first" {
		story = "the first move %s is not on the board"
	}
	var picture [][]string // the board in letters, with * where pieces overlap
	if board := member.Claim.Board; max(board.Width, board.Height) <= largestDrawn {
		for range board.Height {
			picture = append(picture, slices.Repeat([]string{"."}, board.Width))
		}
	}
	for _, b := range boxes {
		corner := mistake.Must(family.Size{W: b.X, H: b.Y}.At(values))
		named := fmt.Sprintf("%c at (%d, %d)", b.label, corner.Width, corner.Height)
		piece := member.Claim.Piece
		if b.Turned {
			named += " turned"
			piece.Width, piece.Height = piece.Height, piece.Width
		}
		story = strings.Replace(story, "%s", named, 1)
		for y, row := range picture {
			for x, old := range row {
				if covers := piece.Has(x-corner.Width, y-corner.Height); covers && old == "." {
					row[x] = string(b.label)
				} else if covers {
					row[x] = "*"
				}
			}
		}
	}
	b := family.Break{Member: member, Strategy: p.Name, Obligation: o.name, Moves: story}
	b.Drawing = seq.Map(picture, func(row []string) string { return strings.Join(row, " ") })
	return b
}
