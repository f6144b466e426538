package names

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/schema"
)

// Stem returns the name of a question's certificate, without an extension.
func Stem(g schema.Game, q schema.Quantity) string {
	parts := slices.Concat([]string{string(q)}, question.CountedWords(g.Counted), []string{setStem(g)})
	if q != schema.Density {
		parts = append(parts, shapeName(g.Board, BoardName))
	}
	return strings.Join(append(parts, question.RuleWords(g)...), "-")
}

// FamilyStem is Stem for a family, whose value may be open.
func FamilyStem(c schema.Claim, open bool) string {
	whole, _ := json.Marshal(c) // it is plain data
	return fmt.Sprintf("%s-family-%.6x", c.Quantity, sha256.Sum256(fmt.Append(whole, open)))
}

func shapeName(s schema.Shape, name func(schema.Shape) (string, bool)) string {
	text, named := name(s)
	if named {
		return text
	}
	return fmt.Sprintf("%dx%d_%.6x", s.Width, s.Height, sha256.Sum256([]byte(text)))
}

// setStem names the piece or the set of a game in the name of a file.
func setStem(g schema.Game) string {
	const longest = 60
	stem := joined(g, func(s schema.Shape) string { return shapeName(s, PieceName) })
	if len(stem) > longest && g.Pieces != nil {
		return fmt.Sprintf("%d_pieces_%.6x", len(g.Pieces), sha256.Sum256([]byte(stem)))
	}
	return stem
}
