// Command results rewrites the tables in docs/results.md from the certificates
// under certificates/results, which it verifies first. It runs in the root of
// the repository.
package main

import (
	"context"
	"log"
	"os"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/work"
)

const (
	pagePath = "docs/results.md"
	folder   = "certificates/results"
)

func main() {
	log.SetFlags(0)
	if err := rewrite(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func rewrite(ctx context.Context) error {
	facts, err := verifiedFacts(ctx, folder)
	if err != nil {
		return err
	}
	old, err := os.ReadFile(pagePath)
	if err != nil {
		return err
	}
	page, err := fill(string(old), folder, facts)
	if err != nil {
		return err
	}
	return os.WriteFile(pagePath, []byte(page), 0o644)
}

// verifiedFacts returns what the certificates in a folder prove. All must verify.
func verifiedFacts(ctx context.Context, dir string) (*question.Facts, error) {
	facts := new(question.Facts)
	return facts, shelf.Each([]string{dir}, func(_, file string) error {
		report, err := shelf.Verified(ctx, file, work.Limits{})
		if err == nil {
			facts.Add(report.Certificate.Claim)
		}
		return err
	})
}
