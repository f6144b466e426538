// Command ledger proves afresh the certificates that the ledger needs, and
// rewrites the table in docs/results/paper.md. It runs in the root of the repository.
package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/publish/paper"
	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

const page = "docs/results/paper.md"

func main() {
	script.Run(func(string) {
		ctx, stale := context.Background(), mistake.Must(filepath.Glob(paper.Folder+"/*.yaml"))
		for _, q := range paper.Questions() {
			prove(ctx, q)
			stale = slices.DeleteFunc(stale, func(file string) bool { return filepath.ToSlash(file) == q.File })
		}
		for _, file := range stale {
			mistake.Check(os.Remove(file))
		}
		mistake.Check(os.WriteFile(page, []byte(currentPage(ctx, ".")), 0o644))
	})
}

// prove uses no theorem, and one job so that the bytes are the same each time.
func prove(ctx context.Context, q paper.Question) {
	defer mistake.In("%s", q.File)
	options := certify.Options{Jobs: 1}
	switch q.Rule {
	case "strategy":
		options.Method, options.Form = certify.Strategy, certify.Readable
	case "refutation":
		options.Method = certify.SAT
	}
	c := mistake.Must(certify.Prove(ctx, q.Game, q.Quantity, options))
	if bounds, ok := c.Proof.(*schema.Bounds); ok && q.Windows != nil {
		bounds.Bound = q.Windows
	}
	mistake.Must(cramcert.Save(ctx, c, q.File, verify.Options{}))
}

// currentPage returns the page, with the table that the certificates give.
func currentPage(ctx context.Context, root string) string {
	old := mistake.Must(os.ReadFile(filepath.Join(root, page)))
	const head = "| Item | The paper says | Status | Found | Certificates |\n|---|---|---|---|---|\n"
	before, rest, found := strings.Cut(strings.ReplaceAll(string(old), "\r\n", "\n"), head)
	if !found {
		mistake.Fail("%s has no ledger to replace", page)
	}
	for strings.HasPrefix(rest, "|") {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	var table strings.Builder
	for _, row := range mistake.Must(paper.Ledger(ctx, os.DirFS(root), verify.Options{})) {
		var links []string
		for i, e := range row.Certificates {
			links = append(links, fmt.Sprintf("[%d](../../%s)", i+1, e.File))
		}
		status := string(row.Status)
		if row.Status == paper.False || row.Status == paper.AllSizes {
			status = "**" + status + "**"
		}
		fmt.Fprintf(&table, "| %s | %s | %s | %s | %s |\n", row.Item, row.Statement, status, row.Finding, strings.Join(links, " "))
	}
	return before + head + table.String() + rest
}
