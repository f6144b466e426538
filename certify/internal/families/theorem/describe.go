package theorem

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/algebra/arith"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/schema"
)

// describe finds the least solution of an obligation that has one, and tells it as moves.
func (c prover) describe(ctx context.Context, p family.Plan, o obligation) (*family.Break, error) {
	values, err := arith.Least(ctx, o.clauses, slices.Concat(c.Family.For, []string{"y", "x", "Y", "X"}))
	if err != nil {
		return nil, err
	}
	member, err := c.Member(values)
	if err != nil {
		return nil, err
	}
	story, boxes := o.story, o.boxes
	if p.First != nil {
		story, boxes = "after the first move %s, "+story, append([]box{c.put(*p.First, 'F')}, boxes...)
	}
	if o.name == "first" {
		story = "the first move %s is not on the board"
	}
	picture := newPicture(member.Claim.Board)
	for _, b := range boxes {
		corner, err := family.Size{W: b.X, H: b.Y}.At(values)
		if err != nil {
			return nil, err
		}
		named := fmt.Sprintf("%c at (%d, %d)", b.label, corner.Width, corner.Height)
		piece := member.Claim.Piece
		if b.Turned {
			named += " turned"
			piece.Width, piece.Height = piece.Height, piece.Width
		}
		story = strings.Replace(story, "%s", named, 1)
		picture.draw(corner.Width, corner.Height, piece, b.label)
	}
	return &family.Break{Member: member, Strategy: p.Name, Obligation: o.name, Moves: story, Drawing: picture.rows()}, nil
}

// picture is a board in letters. It has no rows if the board is too large to draw.
type picture [][]byte

func newPicture(board schema.Shape) picture {
	const largest = 36
	if board.Width > largest || board.Height > largest {
		return nil
	}
	p := make(picture, board.Height)
	for i := range p {
		p[i] = bytes.Repeat([]byte{'.'}, board.Width)
	}
	return p
}

// draw shows the part of a piece that is on the board, with * where it overlaps another.
func (p picture) draw(left, top int, piece schema.Shape, label byte) {
	for row := range p {
		for column, old := range p[row] {
			if !piece.Has(column-left, row-top) {
				continue
			}
			if p[row][column] = label; old != '.' {
				p[row][column] = '*'
			}
		}
	}
}

func (p picture) rows() []string {
	var rows []string
	for _, row := range p {
		rows = append(rows, strings.Join(strings.Split(string(row), ""), " "))
	}
	return rows
}
