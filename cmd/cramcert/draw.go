package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/show/explain"
	"github.com/cramcert/cramcert/cmd/internal/show/figure"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/cmd/internal/show/table"
	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

type drawCommand struct {
	options       *explain.Options
	format, title string
	dpi           int
	ranges        *[]string
	limits        *work.Limits
	output        *outputFlag
	code          exitCode
}

func newDraw() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "draw PATH...",
		Short: "Draw certificates, as text, SVG, TikZ, PNG or PDF",
		Long: `Verify a certificate, and draw a part of its proof.

  packing  the packing that it gives, or those that it counts
  windows  the windows of a bound, with their weights
  replies  each move of a reply map, with its reply
  first    a winning first move
  tree     the top of the strategy tree
  board    the board alone

The default is the first of these that the certificate has, and for a density the
first two. Ten small pictures of weights count as one of --boards. Several certificates,
a folder, or a theorem over a range are laid out side by side, with captions.

Without --format, the output's name decides: .svg, .png, .pdf, or .tex for TikZ.`,
		Example: `  cramcert draw nine.yaml
  cramcert draw nine.yaml --show tree --depth 2 --boards 4 -o tree.svg
  cramcert draw certificates/ -o initial-terms.png
  cramcert draw certificates/theorems/theorem-4.2-clumsy.yaml --for u=3,n=3..7 -o members.pdf`,
	}
	d := &drawCommand{options: addTreeFlags(cmd, 24), dpi: 300}
	addChoiceFlag(cmd, &d.options.View, "show", "what to draw", explain.Views...)
	addChoiceFlag(cmd, &d.format, "format", "how the figure is written", "text", "svg", "tikz", "png", "pdf")
	addParsedFlag(cmd, &d.dpi, "dpi", "the `number` of dots to an inch of a PNG (default 300)", between(30, 2400))
	cmd.Flags().StringVar(&d.title, "title", "", "the `words` above the boards; '' for none (default: what several boards share)")
	d.ranges = cmd.Flags().StringArray("for", nil, "show a theorem at these `values`, such as u=2,n=9 or u=2,n=4..9 (repeatable)")
	d.limits, d.output = addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = d.run
	return cmd
}

// mostDrawn is the most figures on a sheet.
const mostDrawn = 1000

func (d *drawCommand) run(cmd *cobra.Command, paths []string) error {
	refuseIf(len(paths) == 0, "name one certificate or several, a folder of them, or - for standard input")
	given := cmd.Flags().Changed
	if !given("format") {
		d.format = map[string]string{".svg": "svg", ".tex": "tikz", ".tikz": "tikz", ".png": "png", ".pdf": "pdf"}[filepath.Ext(d.output.name())]
	}
	refuseIf((d.format == "png" || d.format == "pdf") && d.output.toTerminal(), "a terminal cannot show that; name a file, as in -o figure.%s", d.format)
	set := prose.Plain(d.title).LaTeX()
	refuseIf(d.format == "tikz" && strings.Count(set, "[U+") > strings.Count(d.title, "[U+"),
		"LaTeX cannot set what is in brackets here: %s; change the --title, or write SVG", set)
	choices := choicesOf(*d.ranges, mostDrawn)
	files := shelf.Files(paths...)
	refuseIf(len(files)*len(choices) > mostDrawn, "that makes %d figures, and a sheet takes %d; name fewer", len(files)*len(choices), mostDrawn)
	several := len(files)*len(choices) > 1
	if several && !given("boards") {
		d.options.Boards, d.options.Small = 3, true
	}
	all := slices.Concat(seq.Map(files, func(file string) []drawing { return d.drawFile(cmd.Context(), file, choices, several) })...)
	if len(all) == 0 {
		return d.code.orNil()
	}
	var picture drawable = titled{all[0].figure}
	if several || d.title != "" {
		if !slices.Equal(files, paths) { // files that are named keep their order
			slices.SortStableFunc(all, func(a, b drawing) int { return table.Order(a.claim.Game, b.claim.Game) })
		}
		sheet := sheetOf(all, several)
		if given("title") {
			sheet.Title = prose.Plain(d.title)
		}
		picture = sheet
	}
	d.code.count(rendered(limited(cmd), d.output, func(w io.Writer) error { return d.write(w, picture, several) }))
	return d.code.orNil()
}

// drawing is a figure, with the claim that it shows.
type drawing struct {
	claim  schema.Claim
	figure *figure.Figure
}

// drawFile verifies a certificate and draws it. One among several that is too large is left out.
func (d *drawCommand) drawFile(ctx context.Context, file string, choices []expr.Values, several bool) (all []drawing) {
	ctx, cancel := d.limits.Context(ctx)
	defer cancel()
	report := mistake.Must(shelf.Verified(ctx, file, *d.limits))
	for _, values := range choices {
		one, err := work.Await(ctx, 0, "", func() (drawing, error) {
			member := subject{Report: report, values: values}.member()
			if several {
				member.Parts = nil // a sheet has no legend for the tile and the rim
			}
			f, err := explain.Draw(ctx, member, *d.options)
			return drawing{member.Claim, f}, err
		})
		switch {
		case err == nil:
			all = append(all, one)
		case !several:
			mistake.Check(err)
		case errors.Is(err, play.ErrTooLarge):
			d.code.count(fmt.Errorf("%s is left out: %w", verdict.Printable(file), err))
		default:
			mistake.Fail("%s: %w", verdict.Printable(file), err)
		}
	}
	return all
}

func sheetOf(all []drawing, captioned bool) *figure.Sheet {
	sheet := &figure.Sheet{Items: seq.Map(all, func(one drawing) figure.Item { return figure.Item{Figure: one.figure} })}
	title, captions := prose.Series(seq.Map(all, func(one drawing) schema.Claim { return one.claim }))
	for i := 0; captioned && i < len(all); i++ {
		sheet.Title, sheet.Items[i].Caption = title, captions[i]
	}
	return sheet
}

// drawable is a figure or a sheet.
type drawable interface {
	Scene() *figure.Scene
	Text(columns int) string
}

// titled is a figure whose text starts with its claim.
type titled struct{ *figure.Figure }

func (t titled) Text(columns int) string {
	return figure.Paragraph(t.Title) + "\n" + t.Figure.Text(columns)
}

func (d *drawCommand) write(w io.Writer, picture drawable, several bool) (err error) {
	if cmp.Or(d.format, "text") == "text" {
		_, err = io.WriteString(w, picture.Text(d.output.columns()))
		return err
	}
	scene := picture.Scene()
	if several && !scene.FitsPage() {
		advise("the sheet is taller than a page; for print, name fewer certificates, or give --show board")
	}
	switch d.format {
	case "png":
		return scene.PNG(w, d.dpi, d.limits.Budget().Memory-work.InUse())
	case "pdf":
		return scene.PDF(w)
	case "svg":
		_, err = io.WriteString(w, scene.SVG())
	default:
		_, err = io.WriteString(w, scene.TikZ())
	}
	return err
}
