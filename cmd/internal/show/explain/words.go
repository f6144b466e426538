package explain

import (
	"github.com/dustin/go-humanize"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/schema"
)

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}

func statement(c schema.Claim) string { return prose.Statement(c).Sentence().String() }
