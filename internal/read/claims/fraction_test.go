package claims_test

import (
	"testing"

	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/schema"
)

func TestDensitiesAreReadExactlyOrRefused(t *testing.T) {
	for text, want := range map[string]string{
		"2/11": "2/11", " 4 / 22 ": "2/11", "0.25": "1/4", ".2": "1/5", "1": "1", "0": "0", "1/3^2": "1/9", "2/(4+7)": "2/11",
		"0.1..1/8": "1/10..1/8", ">= 1/9": ">=1/9", "at most 0.5": "<=1/2", "?": "?",
		"1/0": "", "-1/2": "", "11/2": "", "1+1/4": "", "1/2/3": "", "1/(5/2)": "", "1e-1": "", "0,25": "", "1/8..1/9": "", "1/n": "",
	} {
		if got, err := claims.ParseValue(text, schema.Density); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q: got %v, %v; want %q", text, got, err, want)
		}
	}
}
