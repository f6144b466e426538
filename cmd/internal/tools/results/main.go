// Command results rewrites the tables in docs/results.md from the certificates
// under certificates/results and certificates/densities, which it verifies first. It
// runs in the root of the repository.
package main

import (
	"context"
	"os"

	"github.com/cramcert/cramcert/cmd/internal/tools/script"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/work"
)

const (
	pagePath  = "docs/results.md"
	folder    = "certificates/results"
	densities = "certificates/densities"
)

func main() {
	script.Run(func(string) {
		facts, old := mistake.Must(verifiedFacts(context.Background(), folder, densities)), mistake.Must(os.ReadFile(pagePath))
		mistake.Check(os.WriteFile(pagePath, []byte(mistake.Must(fill(string(old), folder, facts))), 0o644))
	})
}

// verifiedFacts returns what the certificates in some folders prove. All must verify.
func verifiedFacts(ctx context.Context, dirs ...string) (_ *question.Facts, err error) {
	defer mistake.Catch(&err)
	facts := new(question.Facts)
	for _, file := range shelf.Files(dirs...) {
		facts.Add(mistake.Must(shelf.Verified(ctx, file, work.Limits{})).Certificate.Claim)
	}
	return facts, nil
}
