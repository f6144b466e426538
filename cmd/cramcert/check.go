package main

import (
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/publish/bundle"
	"github.com/cramcert/cramcert/cmd/internal/publish/kit"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
)

func newExportCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Write the verifier as one web page, which works offline",
		Long: `Write check.html: the verifier as one web page, on which a reader drops certificates,
folders or a bundle. It needs no network, and nothing installed but a browser.

The page holds the certificates that are named, up to 32 MiB, and checks them when it
is opened. They are not verified here. Without any, the page is the start of every
other page from the same source and release of Go, so cmp can compare their code.

A released cramcert has the page built in. Any other builds it with Go.`,
		Example: "  cramcert export check -o check.html\n  cramcert export check certificates/ -o results.html",
	}
	output := addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		refuseIf(slices.Contains(args, "-"), "a page takes files and folders, not standard input; save the certificate first")
		refuseIf(output.toTerminal(), "a page is not for a terminal; give a file, as in -o check.html")
		page := kit.Page{Start: true, TooLarge: func(name string) { advise("%s", verdict.Printable(kit.NotHeld(name))) }}
		for _, arg := range args {
			for _, file := range shelf.Files(arg) {
				f := kit.File{Name: bundle.Name(args, arg, file), Path: filepath.Clean(file)}
				if i := slices.IndexFunc(page.Files, func(g kit.File) bool { return g.Name == f.Name }); i < 0 {
					page.Files = append(page.Files, f)
				} else {
					refuseIf(page.Files[i].Path != f.Path, "two files would be %s in the page; rename one, or give the folder that holds both", verdict.Printable(f.Name))
				}
			}
		}
		return output.write(func(w io.Writer) error { return page.Write(cmd.Context(), w, cramcert.VerifierSource()) })
	}
	return cmd
}
