package page

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/show/play"
	"github.com/cramcert/cramcert/cmd/internal/show/play/playtest"
	"github.com/cramcert/cramcert/schema"
)

func searched(t *testing.T, piece, board string, rules schema.Game, q schema.Quantity) playtest.Sample {
	t.Helper()
	return playtest.Prove(t, playtest.Game(t, piece, board, rules), q, certify.Options{Method: certify.Strategy})
}

func TestTooManyLemmas(t *testing.T) {
	s := searched(t, "domino", "2x1", schema.Game{}, schema.Nimber)
	s.Proof = &schema.Strategy{Packed: []schema.Block{{Text: strings.Repeat("1 2 1 w BA\n", MaxLemmas+1)}}}
	err := Write(t.Context(), io.Discard, &play.Member{Certificate: *s.Certificate}, Source{}, 1)
	if !errors.Is(err, play.ErrTooLarge) || !strings.Contains(err.Error(), "250,001 lemmas") {
		t.Errorf("got %v", err)
	}
}
