package main

import (
	"context"
	"iter"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/show/cite"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/release"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

func newCite() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cite PATH...",
		Short: "Print a sentence and a BibTeX entry for each certificate",
		Long: `Verify certificates, and print for each a sentence and a BibTeX entry with its
statement, its SHA-256 and the versions. The sentence is a comment, so the whole
output is a .bib file; --format text prints the sentence alone.`,
		Example: `  cramcert cite nine.yaml
  cramcert cite certificates/ --author 'Your Name' --url https://example.org/data -o results.bib`,
	}
	var format string
	c := cite.Citation{Version: release.Name()}
	addChoiceFlag(cmd, &format, "format", "how citations are written", "bibtex", "text")
	cmd.Flags().StringArrayVar(&c.Authors, "author", nil, "the `name` of an author of the result (repeatable; default: the cramcert project)")
	cmd.Flags().StringVar(&c.URL, "url", "", "the `address` where the certificate is published")
	cmd.Flags().IntVar(&c.Year, "year", time.Now().Year(), "the `year` of publication")
	limits, output := addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var citations []string
		seen := map[string]bool{}
		for _, c.Report = range verifiedAt(cmd.Context(), args, limits) {
			switch {
			case seen[c.SHA256]: // BibTeX refuses a key twice
			case format == "text":
				citations = append(citations, c.Sentence()+"\n")
			default:
				citations = append(citations, c.Comment()+"\n"+c.BibTeX())
			}
			seen[c.SHA256] = true
		}
		return output.print(strings.Join(citations, "\n"))
	}
	return cmd
}

// withoutProof keeps of a certificate only its claim, as a proof may be large.
func withoutProof(r verdict.Report) verdict.Report {
	if r.Certificate != nil {
		r.Certificate = &schema.Certificate{Claim: r.Certificate.Claim}
	}
	return r
}

// verifiedAt yields the certificates at some paths, each after the path that led to it. One that is not verified ends the command.
func verifiedAt(ctx context.Context, paths []string, limits *work.Limits) iter.Seq2[string, verdict.Report] {
	refuseIf(len(paths) == 0, "name a certificate, or a folder of them")
	return func(yield func(string, verdict.Report) bool) {
		_, stop := startProgress()
		defer stop()
		for _, path := range paths {
			for _, file := range shelf.Files(path) {
				setStatus("verifying " + verdict.Printable(file))
				if !yield(path, mistake.Must(shelf.Verified(ctx, file, *limits))) {
					return
				}
			}
		}
	}
}
