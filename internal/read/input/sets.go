package input

// This file reads and names sets of pieces, such as domino+L3.

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/schema"
)

// Set reads one piece, or a set: pieces and groups with + between them, or a name
// such as any-tetromino. The result is in the order of Sorted.
func (r Reader) Set(text string) ([]schema.Shape, error) {
	members, isSet := r.members(text)
	if !isSet {
		members = []string{text}
	}
	var pieces []schema.Shape
	for _, member := range members {
		piece, err := r.Piece(member)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(pieces, func(other schema.Shape) bool { return SameShape(other, piece) }) {
			name, _ := PieceName(piece)
			return nil, Twice(text, name)
		}
		pieces = append(pieces, piece)
	}
	if r.unoriented && isSet && orientationWasMeant(pieces) {
		return nil, fmt.Errorf("piece %s: free pieces may be turned and flipped, so two of these are one; name it once, or give the orientation: fixed, one-sided or free", quote(text))
	}
	return Sorted(pieces), nil
}

// Twice is the refusal of a set that has a piece twice.
func Twice(set, piece string) error {
	return fmt.Errorf("piece %s: it has %s twice, but every piece of a set may be used any number of times; name it once", quote(set), piece)
}

// orientationWasMeant reports whether the freest orientation that tells some pieces apart makes another game than free.
func orientationWasMeant(pieces []schema.Shape) bool {
	if slices.ContainsFunc(pieces, func(s schema.Shape) bool { return grid.Size(s) > limit.Piece }) {
		return false
	}
	allowed := func(o schema.Orientation, pieces ...schema.Shape) int {
		return len(grid.Allowed(schema.Game{Pieces: pieces, Orientation: o}))
	}
	for _, o := range []schema.Orientation{schema.Free, schema.OneSided} {
		each := 0
		for _, piece := range pieces {
			each += allowed(o, piece)
		}
		if each == allowed(o, pieces...) {
			return each < allowed(schema.Free, pieces...)
		}
	}
	return len(pieces) < allowed(schema.Free, pieces...)
}

// members returns the texts of the pieces of a set, and whether the text is one.
func (r Reader) members(text string) (members []string, isSet bool) {
	parts := strings.Split(unquote(text), "+")
	if IsFile(text) || IsFile(filepath.Join(r.Dir, text)) || strings.Contains(text, "\n") ||
		slices.ContainsFunc(parts, func(part string) bool { return strings.Trim(part, " -=|/") == "" }) { // as in a drawing of walls
		return nil, false
	}
	for _, part := range parts {
		names, isGroup := anyOf(part)
		if !isGroup && len(parts) > 1 {
			names, isGroup = group(part)
		}
		if !isGroup {
			names = []string{strings.TrimSpace(part)}
		}
		members, isSet = append(members, names...), isGroup || len(parts) > 1
	}
	return members, isSet
}

// anyOf returns the names in a set such as any-tetromino.
func anyOf(text string) ([]string, bool) {
	name, ok := strings.CutPrefix(strings.Replace(fold(text), "triomino", "tromino", 1), "any")
	for _, g := range Groups() {
		if one := strings.TrimSuffix(g.Name, "es"); ok && (name == one || name == one+"s" || name == g.Name) {
			return g.Pieces, true
		}
	}
	return nil, false
}

// Sorted puts pieces in order by their cells and then their names, each once.
func Sorted(pieces []schema.Shape) []schema.Shape {
	return slices.CompactFunc(slices.SortedFunc(slices.Values(pieces), func(a, b schema.Shape) int {
		first, _ := PieceName(a)
		second, _ := PieceName(b)
		return cmp.Or(cmp.Compare(grid.Size(a), grid.Size(b)), cmp.Compare(first, second))
	}), SameShape)
}

// SetName returns a text that reads as exactly the piece or the set of a game.
func SetName(g schema.Game) string {
	return joined(g, func(s schema.Shape) string {
		name, _ := PieceName(s)
		return name
	})
}

// SetText is like SetName, but has sizes and drawings for names.
func SetText(g schema.Game) string {
	var texts []string
	for _, piece := range g.AllPieces() {
		texts = append(texts, Text(piece))
	}
	return strings.Join(texts, "+")
}

// joined names the pieces of a game, and each whole group among them as one.
func joined(g schema.Game, name func(schema.Shape) string) string {
	if g.Pieces == nil {
		return name(g.Piece)
	}
	var names []string
	for _, piece := range Sorted(g.Pieces) {
		names = append(names, name(piece))
	}
	for _, group := range Groups() {
		isMember := func(name string) bool {
			return slices.Contains(group.Pieces, strings.Replace(name, "square2", "O4", 1))
		}
		if others := slices.DeleteFunc(slices.Clone(names), isMember); len(group.Pieces) > 1 && len(names)-len(others) == len(group.Pieces) {
			names = slices.Insert(others, slices.IndexFunc(names, isMember), "any-"+strings.TrimSuffix(group.Name, "es"))
		}
	}
	return strings.Join(names, "+")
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
