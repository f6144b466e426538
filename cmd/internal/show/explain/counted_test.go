package explain

import (
	"fmt"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

func TestListedPackingsAreThoseCounted(t *testing.T) {
	for _, of := range question.Kinds {
		for i := range 12 {
			g, _ := cramcert.ParseGame("domino+L3", []string{"3x3", "4x2"}[i/2%2^i%2])
			g.Topology, g.Counted = schema.Cylinder, schema.Counted{Of: of, Size: []*int{nil, new(3)}[i%2], UpTo: []schema.Group{"", schema.Symmetries}[i/2%2]}
			g.Supply = [][]schema.Stock{nil, {{Use: schema.AtMost, Copies: 1}, {}}, {{}, {Use: schema.Exactly, Copies: 1}}}[i/4]
			c, err := certify.Prove(t.Context(), g, schema.Count, certify.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if l := newLister(t.Context(), g, 1<<20); !l.search(0) || fmt.Sprint(len(l.found)) != c.Claim.Count {
				t.Errorf("%v, %v: listed %d of %s", question.CountedWords(g.Counted), g.Supply, len(l.found), c.Claim.Count)
			}
		}
	}
}
