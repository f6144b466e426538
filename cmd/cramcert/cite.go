package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/show/cite"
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
		err := eachVerified(cmd.Context(), args, limits, func(_ string, r verdict.Report) error {
			c.Report = r
			switch {
			case seen[r.SHA256]: // BibTeX refuses a key twice
			case format == "text":
				citations = append(citations, c.Sentence()+"\n")
			default:
				citations = append(citations, c.Comment()+"\n"+c.BibTeX())
			}
			seen[r.SHA256] = true
			return nil
		})
		if err != nil {
			return err
		}
		return output.print(strings.Join(citations, "\n"))
	}
	return cmd
}

// eachVerified visits the certificates at some paths, and stops at one that is not verified.
// The reports have claims without proofs, which may be large.
func eachVerified(ctx context.Context, paths []string, limits *work.Limits, visit func(path string, r verdict.Report) error) error {
	return eachProof(ctx, paths, limits, func(path string, r verdict.Report) error { return visit(path, withoutProof(r)) })
}

func withoutProof(r verdict.Report) verdict.Report {
	if r.Certificate != nil {
		r.Certificate = &schema.Certificate{Claim: r.Certificate.Claim}
	}
	return r
}

// eachProof is eachVerified with the proofs.
func eachProof(ctx context.Context, paths []string, limits *work.Limits, visit func(path string, r verdict.Report) error) error {
	if len(paths) == 0 {
		return errors.New("name a certificate, or a folder of them")
	}
	progress, stop := startProgress()
	defer stop()
	return shelf.Each(paths, func(path, file string) error {
		if progress != nil {
			progress("verifying " + verdict.Printable(file))
		}
		r, err := shelf.Verified(ctx, file, *limits)
		if err != nil {
			return err
		}
		return visit(path, r)
	})
}
