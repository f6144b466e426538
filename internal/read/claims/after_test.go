package claims

import (
	"errors"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/schema"
)

func TestAfter(t *testing.T) {
	for _, c := range []struct{ game, moves, want string }{
		{"2x1 3x2", "0,0-1,0", "..x/xxx"},
		{"2x1 3x2", "1,0 - 0,0", "..x/xxx"},
		{"2x1 3x2", "(0, 0), (1, 0)", "..x/xxx"},
		{"2x1 3x2", "[[0,0],[1,0]]", "..x/xxx"},
		{"2x1 3x2", "0,0..1,0|2,0 2,1", ".../xx."},
		{"xxx/.x. 3x2", "0,0-2,0 1,1", ".../x.x"},
		{"2x2 3x3", "1,1", "xxx/x../x.."},
		{"2x1 3x2 cylinder", "2,0 0,0", ".x./xxx"},
		{"2x1 3x2 gravity", "0,1-1,1", "xxx/..x"},
		{"3x3 5x5", "centerish", "xxxxx/x...x/x...x/x...x/xxxxx"},
		{"2x2 4x4", "Centreish", "xxxx/x..x/x..x/xxxx"},
		{"2x2 5x5", "centerish", "xxxxx/x..xx/x..xx/xxxxx/xxxxx"},
		{"3x3 6x3", "centerish", "x...xx/x...xx/x...xx"},
		{"2x1 3x4", "centerish", "xxx/x.x/x.x/xxx"},

		{"2x1 3x2", "0,0-1,0|1,0-2,0", "1,0 is taken"},
		{"2x1 3x2", "2,0-3,0", "off the board"},
		{"2x1 3x2", "0,0-2,0", "has 3 cells"},
		{"2x1 3x2", "0,0 2,0", "not the piece"},
		{"2x1 3x2", "0,0 0,0", "twice"},
		{"2x1 3x2", "0,0", "how the piece lies"},
		{"2x1 3x2", "a1-b1", "cells x,y"},
		{"2x1 3x2", "", "cells x,y"},
		{"2x1 3x2 fixed", "0,0-0,1", "allowed orientation"},
		{"2x1 3x2 gravity", "0,0-1,0", "come to rest"},
		{"2x1 3x3", "centerish|centerish", "reaches the center"},
		{"2x1 1x1", "centerish", "no move left"},
		{"2x1 1000000x1000000", "centerish", "too large"},
	} {
		g, err := After(gameOf(t, c.game), strings.Split(c.moves, "|"))
		if got := names.Text(g.Board); err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s after %q: got %s, %v; want %s", c.game, c.moves, got, err, c.want)
		}
	}
}

// gameOf reads "PIECE BOARD [RULE]".
func gameOf(t *testing.T, text string) schema.Game {
	t.Helper()
	words := append(strings.Fields(text), "")
	piece, pieceErr := input.Reader{}.Piece(words[0])
	board, boardErr := input.Reader{}.Board(words[1])
	if err := errors.Join(pieceErr, boardErr); err != nil {
		t.Fatal(err)
	}
	orientation, _ := input.Choice(words[2], question.Orientations)
	topology, _ := input.Choice(words[2], question.Topologies)
	return question.WithDefaults(schema.Game{Piece: piece, Board: board, Orientation: orientation, Topology: topology, Gravity: words[2] == "gravity"})
}
