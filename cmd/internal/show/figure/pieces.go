package figure

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/read/input"
)

// Pieces draws pieces side by side, under their names.
func Pieces(page *strings.Builder, pieces []input.Named) error {
	const perLine, largest = 6, 200
	for row := range slices.Chunk(pieces, perLine) {
		height := 0
		for _, p := range row {
			if p.Shape.Width > largest || p.Shape.Height > largest {
				return fmt.Errorf("a piece of %dx%d is too large to draw; the most is %dx%[3]d", p.Shape.Width, p.Shape.Height, largest)
			}
			height = max(height, p.Shape.Height)
		}
		lines := make([]string, 1+height)
		for _, p := range row {
			rows := p.Shape.Rows
			if rows == nil {
				rows = slices.Repeat([]string{strings.Repeat("x", p.Shape.Width)}, p.Shape.Height)
			}
			column := slices.Concat([]string{p.Name}, rows, make([]string, height-len(rows)))
			for y, text := range column {
				lines[y] += fmt.Sprintf("  %-*s", max(8, len(p.Name), p.Shape.Width), text)
			}
		}
		for _, line := range lines {
			page.WriteString(strings.TrimRight(line, " ") + "\n")
		}
		page.WriteString("\n")
	}
	return nil
}
