package main

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/cmd/internal/show/table"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/read/input"
)

// valueSource gives table and moves their values.
type valueSource struct {
	batch.Values
	prover *proverFlags
	save   *string
	code   exitCode
}

func addSaveFlag(cmd *cobra.Command, otherwise string) *string {
	dir := cmd.Flags().String("save", "", "keep the certificates in this `folder`, and skip those that are there (default: "+otherwise+")")
	must(cmd.MarkFlagDirname("save"))
	return dir
}

func addValueSource(cmd *cobra.Command) *valueSource {
	s := &valueSource{save: addSaveFlag(cmd, "keep none"), prover: addProverFlags(cmd)}
	s.Values = batch.Values{Limits: s.prover.Limits, Problem: s.code.count, Notice: func(line string) { advise("%s", line) }}
	return s
}

// prove finds out about claims by proving them.
func (s *valueSource) prove(ctx context.Context, all []claims.Claim, inOrder bool) error {
	progress, stop := startProgress()
	defer stop()
	runner := s.prover.runner(ctx, *s.save)
	for _, r := range s.prover.theorems.recurrences {
		s.Add(r.Certificate.Claim)
	}
	runner.InOrder, runner.Options.Progress = inOrder, progress
	return s.Prove(ctx, runner, all)
}

// tableOutput says where a table goes, and in which format.
type tableOutput struct {
	*outputFlag
	formats     []table.Format
	chosen      table.Format
	json, float bool
}

func addTableOutput(cmd *cobra.Command, more ...table.Format) *tableOutput {
	o := &tableOutput{outputFlag: addOutputFlag(cmd), formats: append([]table.Format{table.Text, table.Markdown, table.CSV, table.LaTeX, table.JSON}, more...)}
	words := input.Words(o.formats)
	addParsedFlag(cmd, &o.chosen, "format", strings.Join(words, ", ")+" (default: by the name of the file, or text)", func(text string) (table.Format, error) {
		if format, ok := shortFormats[strings.ToLower(text)]; ok {
			text = string(format)
		}
		return input.Choice(text, o.formats)
	}, words...)
	cmd.Flags().BoolVar(&o.json, "json", false, "the same as --format json")
	cmd.Flags().BoolVar(&o.float, "float", false, "write LaTeX, with each table in a table environment under its caption")
	cmd.MarkFlagsMutuallyExclusive("json", "format")
	cmd.MarkFlagsMutuallyExclusive("json", "float")
	return o
}

// check refuses --float with a format that has no floats.
func (o *tableOutput) check() {
	refuseIf(o.float && o.format() != table.LaTeX, "--float is for LaTeX; leave it out to write %s", o.format())
}

// show writes a document.
func (o *tableOutput) show(d *table.Document) error {
	d.Float = o.float
	return o.write(func(w io.Writer) error { return d.Write(w, o.format()) })
}

var shortFormats = map[string]table.Format{"md": table.Markdown, "csv": table.CSV, "tex": table.LaTeX, "json": table.JSON, "oeis": table.BFile}

// isBFile reports whether the output has the name of a b-file.
func (o *outputFlag) isBFile() bool {
	is, _ := filepath.Match("b"+strings.Repeat("[0-9]", 6)+".txt", o.name())
	return is
}

func (o *tableOutput) format() table.Format {
	name := o.name()
	byName := shortFormats[strings.TrimPrefix(filepath.Ext(name), ".")]
	if o.isBFile() {
		byName = table.BFile
	}
	switch {
	case o.chosen != "":
		return o.chosen
	case o.json:
		return table.JSON
	case o.float:
		return table.LaTeX
	case slices.Contains(o.formats, byName):
		return byName
	}
	return table.Text
}
