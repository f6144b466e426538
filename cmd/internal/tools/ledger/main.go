// Command ledger proves afresh the certificates that the ledger needs, and
// rewrites the table in docs/results/paper.md. It runs in the root of the repository.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/publish/paper"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

const page = "docs/results/paper.md"

func main() {
	log.SetFlags(0)
	ctx := context.Background()
	if err := proveAll(ctx); err != nil {
		log.Fatal(err)
	}
	text, err := currentPage(ctx, ".")
	if err == nil {
		err = os.WriteFile(page, []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func proveAll(ctx context.Context) error {
	stale, err := filepath.Glob(paper.Folder + "/*.yaml")
	if err != nil {
		return err
	}
	for _, q := range paper.Questions() {
		c, err := prove(ctx, q)
		if err == nil {
			_, err = cramcert.Save(ctx, c, q.File, verify.Options{})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", q.File, err)
		}
		stale = slices.DeleteFunc(stale, func(file string) bool { return filepath.ToSlash(file) == q.File })
	}
	for _, file := range stale {
		if err := os.Remove(file); err != nil {
			return err
		}
	}
	return nil
}

// prove uses no theorem, and one job so that the bytes are the same each time.
func prove(ctx context.Context, q paper.Question) (*schema.Certificate, error) {
	options := certify.Options{Jobs: 1}
	switch q.Rule {
	case "strategy":
		options.Method, options.Form = certify.Strategy, certify.Readable
	case "refutation":
		options.Method = certify.SAT
	}
	c, err := certify.Prove(ctx, q.Game, q.Quantity, options)
	if err != nil {
		return nil, err
	}
	if bounds, ok := c.Proof.(*schema.Bounds); ok && q.Windows != nil {
		bounds.Bound = q.Windows
	}
	return c, nil
}

// currentPage returns the page, with the table that the certificates give.
func currentPage(ctx context.Context, root string) (string, error) {
	rows, err := paper.Ledger(ctx, os.DirFS(root), verify.Options{})
	if err != nil {
		return "", err
	}
	old, err := os.ReadFile(filepath.Join(root, page))
	if err != nil {
		return "", err
	}
	const head = "| Item | The paper says | Status | Found | Certificates |\n|---|---|---|---|---|\n"
	before, rest, found := strings.Cut(strings.ReplaceAll(string(old), "\r\n", "\n"), head)
	if !found {
		return "", errors.New(page + " has no ledger to replace")
	}
	for strings.HasPrefix(rest, "|") {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	var table strings.Builder
	for _, row := range rows {
		var links []string
		for i, e := range row.Certificates {
			links = append(links, fmt.Sprintf("[%d](%s)", i+1, path.Join("../..", e.File)))
		}
		status := string(row.Status)
		if row.Status == paper.False || row.Status == paper.AllSizes {
			status = "**" + status + "**"
		}
		fmt.Fprintf(&table, "| %s | %s | %s | %s | %s |\n", row.Item, row.Statement, status, row.Finding, strings.Join(links, " "))
	}
	return before + head + table.String() + rest, nil
}
