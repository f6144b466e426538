package claims

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/schema"
)

func TestLargeListsAreRefusedUnread(t *testing.T) {
	for want, text := range map[string]string{
		":100002: the list has more than 100000 claims": strings.Repeat("- {board: [\n", 2*Most),
		":2: the list has more than 100000 claims":      strings.Repeat("- {piece: no-such, board: n x 1, for: n=1..60000, prove: nimber}\n", 2),
		"keys and values": "nimber: [" + strings.Repeat("1,", 2<<20),
		"cells in all":    "{piece: domino, board: n x n, for: n=2..700, after: centerish, prove: nimber}",
	} {
		if err := (&reader{}).parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Each text ends in what is no YAML, so the count must have come before the whole was parsed.
func TestLongListsAreCountedInParts(t *testing.T) {
	const entries, long = 2000, " # a remark that makes the text long, so that few entries serve to have it cut up into parts of its own\n"
	const entry = `{"piece": "tetrominoes", "board": "n x 3", "for": "n=1..4", "topology": ["plane", "torus"], "prove": "packing, clumsy"}`
	broken := `{"piece": "a" "b"}`
	for want, text := range map[string]string{
		":1251: ": strings.Repeat("- "+entry+long, entries) + "- " + broken,
		":1253: ": "timeout: 1s\nclaims:\n" + strings.Repeat("  - "+entry+long, entries) + "  - " + broken + "\ngzip: true\n",
		":1252: ": "[\n" + strings.Repeat(entry+","+long, entries) + broken + "]",
		":2502: ": strings.Repeat("---\n"+entry+long, entries) + "---\n" + broken,
		":1255: ": "- {piece: domino, board: 1x1, prove: nimber}\n\n\n\n- claims:\n" + strings.Repeat("  - "+entry+long, entries) + "  - " + broken,
	} {
		if err := (&reader{}).parse(text); err == nil || !strings.Contains(err.Error(), want+"the list has more than") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	// A condition after the entries leaves few enough.
	fewer := tally{pieces: map[string]int{}}
	if err := fewer.skim("claims:\n" + strings.Repeat("- "+entry+long, entries) + "where: n > 2\n"); err != nil || fewer.count > 40*entries || fewer.count < 39*entries {
		t.Errorf("counted %d, %v", fewer.count, err)
	}
}

func TestALongListOfSubclaimsOpens(t *testing.T) {
	tall := schema.Shape{Width: 2, Height: 1100, Rows: append(slices.Repeat([]string{"xx"}, 1099), ".x")}
	game := schema.Game{Piece: schema.Shape{Width: 2, Height: 1}, Board: tall, Orientation: schema.Free, Topology: schema.Plane}
	part := Claim{Game: game, Quantity: schema.Outcome}
	written := func(count int) string {
		var text strings.Builder
		if err := WriteSplit(&text, part, slices.Repeat([]Claim{part}, count)); err != nil {
			t.Fatal(err)
		}
		return text.String()
	}
	// A mistake in the first entry ends the reading, once the size has been judged.
	many := strings.Replace(written(2000), "- {prove:", "- {prov:", 1)
	if err := (&reader{}).parse(many); loose.CheckSize(many) == nil || err == nil || !strings.Contains(err.Error(), `"prov"`) {
		t.Errorf("with more rows than a list has values, got %v", err)
	}
	read := func(text string) (List, error) {
		path := filepath.Join(t.TempDir(), "claims.yaml")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return ReadList(path)
	}
	long := strings.Replace(written(2), "\n", strings.Repeat(" ", 8<<20)+"\n", 1)
	if list, err := read(long); err != nil || len(list.Claims) != 2 || !slices.Equal(list.Claims[1].Game.Board.Rows, tall.Rows) {
		t.Errorf("got %d claims and %v", len(list.Claims), err)
	}
	if _, err := read("\n" + long); err == nil || !strings.Contains(err.Error(), "larger than 8 MiB") {
		t.Errorf("without its start, got %v", err)
	}
}
