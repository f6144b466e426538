package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/schema"
)

func TestARowHasTheBestEnds(t *testing.T) {
	claim := func(piece, board, where, value string) schema.Claim {
		return mistake.Must(familyfile.Parse(fmt.Sprintf("piece: %s\nboard: %s\nwhere: %s\nclumsy: %s", piece, board, where, value))).Claim.Claim
	}
	stated := claim("L3", "n x n", "n >= 1", "2n .. 6n if n even else n .. 9n")
	for _, c := range []struct {
		other schema.Claim
		want  string
	}{
		{claim("L3", "n x n", "n >= 5", "2n .. 7n"), "2n to 6n if n ≡ 0 (mod 2); else 2n to 7n from 5"},
		{claim("L3", "n x n", "n >= 5", "n .. 9n"), "2n to 6n if n ≡ 0 (mod 2); else n to 9n from 1"},
		{claim("L3", "n x n", "n >= 2 and n even", "3n"), "3n if n ≡ 0 (mod 2); else n to 9n from 2"},
		{claim("I3", "n x n", "n >= 1", "3n"), "2n to 6n if n ≡ 0 (mod 2); else n to 9n from 1"},
		{claim("L3", "n x m", "n, m >= 1", "3n"), "a built-in theorem says more"},
	} {
		got, err := mistake.Try(func() string {
			text, from := largeRows(best(stated, []schema.Claim{c.other}).Family)
			return fmt.Sprint(text, " from ", from)
		})
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
