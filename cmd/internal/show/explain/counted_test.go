package explain

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/arena"
	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

func TestListedPackingsAreThoseCounted(t *testing.T) {
	for _, of := range question.Kinds {
		for _, size := range []*int{nil, new(3)} {
			g, _ := cramcert.ParseGame("domino+L3", "xxx./xxxx/.xxx")
			g.Topology, g.Counted = schema.Cylinder, schema.Counted{Of: of, Size: size}
			result, err := cramcert.Prove(t.Context(), g, schema.Count, filepath.Join(t.TempDir(), "count.yaml"), certify.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if result.Claim.Count == "0" { // then nothing is listed
				continue
			}
			layout := grid.NewLayout(g)
			l := &lister{Arena: layout.Arena, Counted: g.Counted, ctx: t.Context(), most: 1 << 20, taken: arena.NewSet(layout.Items)}
			if !l.search(0) || strconv.Itoa(len(l.found)) != result.Claim.Count {
				t.Errorf("%v: listed %d of %s", question.CountedWords(g.Counted), len(l.found), result.Claim.Count)
			}
		}
	}
}
