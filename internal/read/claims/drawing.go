package claims

import (
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/loose"
	"github.com/cramcert/cramcert/internal/seq"
)

// marks are the characters of a drawn row, as a class of a regular expression.
const marks = `#xXoO1*█■.0_·□,;|\t -`

var (
	rowText     = lazy(`^[` + marks + `]+$`)
	drawingText = lazy(`^[\n/` + marks + `]+$`)
	sizeText    = lazy(`^\s*\d+\s*[xX*]\s*\d+\s*$`)
	number      = lazy(`^(-?\d+|[01]\.0)$`)
	numeral     = lazy(`^[^\pL×*]*$`)
	digits      = lazy(`^\d+$`)
	pair        = lazy(`^-?\d+,-?\d+$`)
	quoted      = lazy(`"[^"]*"|'[^']*'`)
	// A YAML comment that is a row, perhaps with a real comment after it.
	rowComment = lazy(`(?:^|[\s\[,])(#[/\]` + marks + `]*$|#\S*[#.]\S*\s+#)`)
)

func isRow(text string) bool { return rowText().MatchString(text) && !sizeText().MatchString(text) }

// isPartOfDrawing reports whether a text between commas is a row, a number or half a pair, and so no shape by itself.
func isPartOfDrawing(text string) bool {
	return isRow(text) || numeral().MatchString(text) || strings.Count(text, "(") != strings.Count(text, ")")
}

// shapes returns the texts of the pieces or boards that a key gives.
func (r *reader) shapes(f loose.Field) (texts []string) {
	r.checkComments(f)
	n := f.Value
	if text, ok := drawnRows(n); ok {
		return []string{text}
	}
	for _, item := range loose.Items(n) {
		text, ok := drawnRows(item)
		switch {
		case ok:
		case item.Kind != yaml.ScalarNode || item.Value == "":
			mistake.FailOn(item.Line, "%s needs a name, a size, rows such as [xxx, .x.] or a list of these", f.Key.Value)
		case r.isFolded(item):
			mistake.FailOn(item.Line, "YAML joins these lines into one row; write \"%s: |\" above them", f.Key.Value)
		default:
			text = item.Value
		}
		texts = append(texts, text)
	}
	if len(texts) == 0 {
		mistake.FailOn(n.Line, "%s is an empty list, so nothing is claimed", f.Key.Value)
	}
	return texts
}

// drawnRows reads [xxx, .x.], the matrix [[1, 1], [0, 1]] or the coordinates [[1, 1], [1, 2]].
func drawnRows(n *yaml.Node) (string, bool) {
	if n.Kind != yaml.SequenceNode || len(n.Content) == 0 {
		return "", false
	}
	var rows []string
	if n.Style == yaml.FlowStyle && !slices.ContainsFunc(n.Content, func(item *yaml.Node) bool { return item.Style != 0 || !digits().MatchString(item.Value) }) {
		return "[" + loose.Text(n) + "]", true // as on the command line, where it may be a size or one row
	}
	for _, item := range loose.Items(n) {
		cells := seq.Map(item.Content, func(cell *yaml.Node) string { return cell.Value })
		if slices.ContainsFunc(cells, func(c string) bool {
			return len([]rune(c)) != 1 && !number().MatchString(c) || item.Kind != yaml.SequenceNode
		}) {
			return "", false
		}
		row := cmp.Or(strings.Join(cells, ","), item.Value)
		if !isRow(row) && !pair().MatchString(row) {
			return "", false
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n") + "\n", true
}

// isFolded reports whether a drawing stands on several lines that YAML has joined.
func (r *reader) isFolded(n *yaml.Node) bool {
	text := strings.TrimSpace(n.Value)
	if n.Style == yaml.LiteralStyle || !drawingText().MatchString(text) || !strings.Contains(text, " ") {
		return false
	}
	return n.Style == yaml.FoldedStyle || !strings.Contains(text, "\n") && !strings.Contains(r.line(n.Line), text)
}

// checkComments refuses a drawing of which YAML has dropped a row, or the end of one.
func (r *reader) checkComments(f loose.Field) {
	drawn, last := false, f.Key.Line
	content := map[int]bool{} // the lines of literal blocks, where # is a mark
	for n := range loose.Nodes(f.Value) {
		last = max(last, n.Line)
		if n.Kind != yaml.ScalarNode {
			continue
		}
		drawn = drawn || n.Value == "" || drawingText().MatchString(n.Value) && !sizeText().MatchString(n.Value)
		if n.Style == yaml.LiteralStyle {
			for range strings.Lines(strings.TrimRight(n.Value, "\n")) {
				last++
				content[last] = true
			}
		}
	}
	end := len(r.lines)
	if i, _ := slices.BinarySearch(r.starts, last+1); i < len(r.starts) {
		end = r.starts[i] - 1
	}
	for number := f.Key.Line; drawn && number <= end; number++ {
		line := r.line(number)
		// A rule of # between entries stands further left, after a blank line.
		if number > last && strings.TrimSpace(r.line(number-1)) == "" && strings.Index(line, "#") < f.Key.Column && strings.TrimSpace(line) != "" {
			break
		}
		if !content[number] && rowComment().MatchString(quoted().ReplaceAllString(line, "q")) {
			mistake.FailOn(number, loose.LostRow)
		}
	}
}
