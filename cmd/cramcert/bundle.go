package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/publish/bundle"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/release"
	"github.com/cramcert/cramcert/internal/store/archive"
	"github.com/cramcert/cramcert/internal/verdict"
)

func newBundle() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bundle PATH...",
		Short: "Make an archive of certificates, with the verifier, for arXiv or Zenodo",
		Long: `Verify certificates, and put them in a reproducible archive with their statements,
checksums, a web page that checks them (see "cramcert export check"), the specification,
a guide for referees, their theorems in Lean (see "cramcert export lean"), the checker
in Python, and the verifier's source. All of it builds offline.

Claim lists, given by --claims or named *claims.yaml in a folder, go in too, and
every claim in them must follow from the certificates. Without --format, an output
file that ends in .zip is a zip file. A released cramcert needs nothing else for this
command. One that was built by make or go install needs Go.`,
		Example: "  cramcert bundle certificates/ --claims claims.yaml -o results.tar.gz",
	}
	var format archive.Format
	lists := cmd.Flags().StringArray("claims", nil, "include this `list`, and fail unless its claims follow from the certificates (repeatable)")
	addChoiceFlag(cmd, &format, "format", "the kind of archive", archive.TarGz, archive.Zip)
	var layout string
	addChoiceFlag(cmd, &layout, "layout", "the folder at the top, cramcert-bundle or arXiv's anc", "plain", "arxiv")
	noLean := cmd.Flags().Bool("no-lean", false, "leave out the theorems in Lean, whose data can be far larger than the certificates")
	noPage := cmd.Flags().Bool("no-page", false, "leave out check.html, which takes 2 MB and a second copy of the certificates")
	limits, output := addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		refuseIf(slices.Contains(args, "-"), "a bundle takes files and folders, not standard input; save the certificate first")
		refuseIf(len(args) > 0 && output.toTerminal(), "an archive is not for a terminal; give a file, as in -o results.tar.gz")
		if !cmd.Flags().Changed("format") && strings.EqualFold(filepath.Ext(output.path), ".zip") {
			format = archive.Zip
		}
		contents := bundle.Bundle{Root: bundle.Root, NoLean: *noLean, NoPage: *noPage, Notice: func(line string) { advise("%s", line) }}
		if layout == "arxiv" {
			contents.Root = bundle.ArXivRoot
		}
		var certificates []verdict.Report
		for arg, r := range verifiedAt(cmd.Context(), args, limits) {
			r = withoutProof(r)
			certificates = append(certificates, r)
			mistake.Check(contents.AddCertificate(bundle.Name(args, arg, r.File), r))
		}
		for _, list := range bundle.Lists(args, *lists) {
			mustFollow(list.From, certificates)
			mistake.Check(contents.AddList(list.Name, list.From))
		}
		return output.writeRaw(func(w io.Writer) error {
			return contents.Write(cmd.Context(), w, format, cramcert.VerifierSource(), release.Name())
		})
	}
	return cmd
}
