package family_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/algebra/expr"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// randomExpression follows the grammar of docs/format.md.
func randomExpression(r *rand.Rand, depth int) string {
	pick := func(texts ...string) string { return texts[r.IntN(len(texts))] }
	text := pick("", "", "-")
	for i := range 1 + r.IntN(3) {
		primary := pick("u", "n", "e")
		if depth > 0 && r.IntN(3) == 0 {
			primary = "(" + randomExpression(r, depth-1) + ")"
		}
		number := fmt.Sprint(r.IntN(12))
		if i > 0 {
			text += pick("+", "-", " - ", " + ")
		}
		text += pick(number, primary, number+primary, number+" "+primary) + pick("", "", "/2", " / 3")
	}
	return text
}

// A board follows from a family as it is read here, so that must be how the verifier reads it.
func TestFamiliesAreReadAsTheVerifierReadsThem(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 4))
	for range 3000 {
		values := expr.Values{"u": r.IntN(9), "n": r.IntN(30), "e": r.IntN(5)}
		side, other := randomExpression(r, 2), randomExpression(r, 1)
		relation := [][2]string{{"<", ""}, {"<=", ""}, {">", ""}, {">=", ""}, {"=", ""}, {"=", " (mod 3)"}, {"!=", "(mod 2)"}}[r.IntN(7)]
		f := schema.Family{For: []string{"u", "n", "e"}, Where: []string{side + relation[0] + other + relation[1]}, Piece: "1x1", Board: side + "x" + other}
		c, err := family.ParseClaim(schema.Claim{Family: &f, Quantity: schema.Outcome})
		if err != nil {
			t.Fatalf("%+v: %v", f, err)
		}
		board := must(c.Board.At(values))
		numbers := strings.NewReplacer("u", fmt.Sprint("(", values["u"], ")"), "n", fmt.Sprint("(", values["n"], ")"), "e", fmt.Sprint("(", values["e"], ")"))
		worked := verify.Statement(schema.Claim{Family: &schema.Family{Board: numbers.Replace(f.Board)}})
		if want := fmt.Sprintf("board %dx%d ", board.Width, board.Height); !strings.Contains(strings.NewReplacer("(", "", ")", "").Replace(worked), want) {
			t.Fatalf("%s at %v is read as %s, and by the verifier as %s", f.Board, values, want, worked)
		}
		d := board.Width - board.Height
		holds := map[[2]string]bool{
			{"<", ""}: d < 0, {"<=", ""}: d <= 0, {">", ""}: d > 0, {">=", ""}: d >= 0, {"=", ""}: d == 0, {"=", " (mod 3)"}: d%3 == 0, {"!=", "(mod 2)"}: d%2 != 0,
		}
		if family.Hold(c.Where, values) != holds[relation] {
			t.Fatalf("%s at %v should be %v", f.Where, values, holds[relation])
		}
	}
}

func TestFactsGiveOnlyTheBoardsOfAFamily(t *testing.T) {
	var facts family.Facts
	facts.Add(schema.Claim{
		Game: question.WithDefaults(schema.Game{Orientation: schema.Fixed}), Quantity: schema.Nimber,
		Family: &schema.Family{
			For: []string{"u", "n"}, Where: []string{"u >= 2", "n >= u"}, Piece: "u x 2", Board: "n x 3",
			Rows: []schema.Row{{If: []string{"n < 2u"}, Then: "1"}, {If: []string{"1000000n > 0", "n > 50"}, Then: "7"}, {Then: "0"}},
		},
	})
	for _, c := range []struct {
		piece, board [2]int
		orientation  schema.Orientation
		quantity     schema.Quantity
		want         string
	}{
		{[2]int{3, 2}, [2]int{5, 3}, schema.Fixed, schema.Nimber, "1"},
		{[2]int{3, 2}, [2]int{6, 3}, schema.Fixed, schema.Outcome, "P"},
		{[2]int{2, 3}, [2]int{3, 5}, schema.Fixed, schema.Outcome, "N"},
		{[2]int{2, 2}, [2]int{3, 4}, schema.Free, schema.Nimber, "0"},
		{[2]int{2, 3}, [2]int{5, 3}, schema.Fixed, schema.Nimber, "?"}, // only the piece is turned
		{[2]int{3, 2}, [2]int{5, 3}, schema.Free, schema.Nimber, "?"},
		{[2]int{1, 2}, [2]int{5, 3}, schema.Fixed, schema.Nimber, "?"},
		{[2]int{3, 2}, [2]int{5, 3}, schema.Fixed, schema.Packing, "?"},
		{[2]int{3, 2}, [2]int{1e14, 3}, schema.Fixed, schema.Nimber, "?"}, // a row cannot be worked out, so no later one serves
	} {
		g := schema.Game{Piece: schema.Shape{Width: c.piece[0], Height: c.piece[1]}, Board: schema.Shape{Width: c.board[0], Height: c.board[1]}, Orientation: c.orientation}
		if got := facts.Value(question.WithDefaults(g), c.quantity).String(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
