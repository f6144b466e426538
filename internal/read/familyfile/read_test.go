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
