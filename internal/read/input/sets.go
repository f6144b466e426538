package input

// This file reads and names sets of pieces, such as domino+L3.

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/grid"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
)

// Set reads one piece, or a set: pieces and groups with + between them, or a name
// such as any-tetromino. The result is in the order of Sorted.
func (r Reader) Set(text string) (_ []schema.Shape, err error) {
	defer mistake.Catch(&err)
	members, isSet := r.members(text)
	if !isSet {
		members = []string{text}
	}
	var pieces []schema.Shape
	for _, member := range members {
		piece := mistake.Must(r.Piece(member))
		if slices.ContainsFunc(pieces, func(other schema.Shape) bool { return names.SameShape(other, piece) }) {
			name, _ := names.PieceName(piece)
			return nil, Twice(text, name)
		}
		pieces = append(pieces, piece)
	}
	if r.unoriented && isSet && orientationWasMeant(pieces) {
		return nil, fmt.Errorf("piece %s: free pieces may be turned and flipped, so two of these are one; name it once, or give the orientation: fixed, one-sided or free", quote(text))
	}
	return names.Sorted(pieces), nil
}

// Twice is the refusal of a set that has a piece twice.
func Twice(set, piece string) error {
	return fmt.Errorf("piece %s: it has %s twice, but every piece of a set may be used any number of times; name it once, and limit it with a supply", quote(set), piece)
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
		each := seq.Sum(pieces, func(piece schema.Shape) int { return allowed(o, piece) })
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
		word, isAny := strings.CutPrefix(fold(part), "any")
		names := groupOf(word, "", "s", "es")
		isGroup := isAny && names != nil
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
