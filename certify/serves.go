package certify

import (
	"context"

	"github.com/cramcert/cramcert/certify/internal/families/patterns"
	"github.com/cramcert/cramcert/certify/internal/families/stretch"
	"github.com/cramcert/cramcert/certify/internal/families/theorem"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/familyfile"
)

// ServesFamily reports whether some rule serves the text of a family file, so that ProveFamily
// is worth trying. It makes no long search, so a family that is served may still be false.
func ServesFamily(ctx context.Context, text string) bool {
	source, err := familyfile.Parse(text)
	if err != nil {
		return false
	}
	switch c := source.Claim; {
	case question.IsPacking(c.Quantity):
		return theorem.ServesGrid(c) || stretch.Serves(c) == nil
	case c.IsBoxes() && patterns.Serves(ctx, c) == nil:
		return true
	}
	_, err = proveFamily(ctx, source, Options{}) // only reply maps are left, and they are tried at once
	return err == nil
}
