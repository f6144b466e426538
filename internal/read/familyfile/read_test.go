package familyfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/schema"
)

// A family's certificate is a family file with the same parameters and conditions.
func TestCertificatesAreRead(t *testing.T) {
	paths, _ := filepath.Glob("../../../test/frozen/*.yaml")
	read := 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		certificate, err := schema.Read(strings.NewReader(string(text)))
		if err != nil {
			t.Fatal(err)
		}
		want := certificate.Claim.Family
		if want == nil {
			continue
		}
		read++
		source, err := Parse(string(text))
		if err != nil {
			t.Errorf("%s: %v", path, err)
		} else if got := source.Claim.Family; !slices.Equal(got.For, want.For) || len(got.Where) != len(want.Where) || got.Centerish != want.Centerish {
			t.Errorf("%s states %+v, and is read as %+v", path, want, got)
		}
	}
	if read < 20 {
		t.Errorf("only %d were read", read)
	}
}

func TestMistakesHaveLines(t *testing.T) {
	const start = "piece: u x u\nboard: n x n\n"
	for text, want := range map[string]string{
		"outcome: P\n---\noutcome: N":                              "line 4: a second document",
		"outcome: P\nfor: u, y":                                    "line 4: y is taken",
		"outcome: P\nfor: u, n\nwhere:\n- u > 1\n- n >":            "line 7: cannot read",
		"outcome: P\ntopology: ball":                               "line 4: \"ball\" is not one of",
		"outcome: N\nfirst: 0, 0\nstrategy: centerish then mirror": "line 5: first is given twice",
		"outcome: P\nreplies:\n- reply: x, y\n- if: x > 0":         "line 6: a case needs a reply",
		"outcome: P\nreplies:\n- reply: x, y\n  turned: yes":       "line 6: this piece is a square",
		"packing: 2\nwitness:\n- 0, 0\n- k, 0":                     "line 6: k is no parameter",
		"packing:\n- {if: n > u, then: 1}\n- else: n^u":            "line 5: in \"n^u\"",
	} {
		if _, err := Parse(start + text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v; want %s", text, err, want)
		}
	}
}
