package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
)

func newPieces() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pieces [PIECE...]",
		Short: "Draw the named pieces, or show how a piece is read",
		Long: `Draw the named pieces, or show how a piece is read.

A piece is drawn as --orientation fixed plays it.`,
		Example: "  cramcert pieces\n  cramcert pieces pentominoes square3 xxx/x..",
	}
	output := addOutputFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		drawn := func(text string) string {
			return mistake.Must(figure.Pieces(spreadSets(mistake.Must(shapes.Pieces(text)))))
		}
		page := seq.Join(args, "", drawn)
		if len(args) == 0 {
			page = drawn("monomino,domino,square2,square3")
			for _, group := range []string{"trominoes", "tetrominoes", "pentominoes"} {
				page += group + ":\n" + drawn(group)
			}
			page += "mirror images of L4 and S4, which differ from them unless pieces are free:\n" + drawn("J4,Z4")
			page += "Also Ik for a bar of any length k, squareU for any U x U square, and WxH.\n"
			page += "A set, for one game with several pieces: domino+L3, or any-tetromino and the like.\n"
		}
		return output.print(strings.TrimRight(page, "\n") + "\n")
	}
	return cmd
}

// spreadSets puts the pieces of each set in its place.
func spreadSets(pieces []input.Named) (all []input.Named) {
	for _, p := range pieces {
		if p.Set == nil {
			all = append(all, p)
		}
		for _, member := range p.Set {
			name, _ := names.PieceName(member)
			all = append(all, input.Named{Name: name, Shape: member})
		}
	}
	return all
}
