package input

// This file finds the rows of a drawing in a text, for shapes and witnesses alike.

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

var errNothingDrawn = errors.New("nothing is drawn; write x for a cell and . for none")

// unquote drops a pair of quotes round a text, which cmd.exe and spreadsheets leave there.
func unquote(text string) string {
	for _, pair := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(strings.TrimSpace(text), pair[0])
		inner, closes := strings.CutSuffix(inner, pair[1])
		if opens && closes && !strings.Contains(inner, pair[0]) {
			return inner
		}
	}
	return text
}

// plainLines returns the lines of a text in plain characters, without a sep= line.
func plainLines(text string) []string {
	text = strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Zs, c) {
			return ' '
		}
		if '！' <= c && c <= '～' { // full-width forms
			return c - '！' + '!'
		}
		return c
	}, lineFeeds(text))
	first, rest, _ := strings.Cut(strings.TrimLeft(text, "\n"), "\n")
	if separator, ok := strings.CutPrefix(strings.ToLower(unquote(first)), "sep="); ok && len(separator) == 1 && rest != "" {
		text = strings.ReplaceAll(rest, separator, ";")
	}
	return strings.Split(text, "\n")
}

func isBlank(line string) bool {
	return strings.Trim(line, separators+` "`) == "" || strings.HasPrefix(line, "```")
}

// isEmptyRow reports whether a line is a sheet's row of empty cells.
func isEmptyRow(line string) bool { return isBlank(line) && strings.ContainsAny(line, separators) }

var rule = Lazy(`--|==|__|~~|—|–|\+[-=]|:-|-:|\| ?- ?\|`)

// isRule reports whether a line is drawn like a rule, such as ---- or +--+--+.
func isRule(line string) bool {
	return strings.Trim(strings.Map(plainWall, line), "-=_~—–+:\" "+separators) == "" && rule().MatchString(strings.Map(plainWall, line))
}

func isContent(line string) bool { return !isBlank(line) && !isRule(line) }

// trim drops the lines at both ends that are not wanted.
func trim(lines []string, unwanted func(string) bool) []string {
	for len(lines) > 0 && unwanted(lines[0]) {
		lines = lines[1:]
	}
	for len(lines) > 0 && unwanted(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// withoutTitles drops the titles and blank lines at both ends. Next is a line's neighbour further in.
func (r Reader) withoutTitles(lines []string, isTitle func(line, next string) bool) []string {
	lines = slices.Clone(lines)
	for range 2 {
		for i := slices.IndexFunc(lines, isContent); i >= 0; {
			next := i + 1 + slices.IndexFunc(lines[i+1:], isContent)
			if next == i || isAxes(lines[i]) || !isTitle(lines[i], lines[next]) {
				break
			}
			r.pass.titles, lines[i], i = append(r.pass.titles, lines[i]), "", next
		}
		slices.Reverse(lines)
	}
	return trim(lines, isBlank)
}

// hasWord reports whether a line has four different letters in a row, with a vowel.
func hasWord(line string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(line), func(c rune) bool { return !unicode.IsLetter(c) }), func(word string) bool {
		return strings.ContainsAny(word, "aeiou") && len(slices.Compact(slices.Sorted(slices.Values([]rune(word))))) >= 4
	})
}

// withoutRules drops the rules. Of those that could also be rows of holes, it asks areRules,
// unless other rows have holes of that kind.
func withoutRules(lines []string, areRules func() bool) (rows []string) {
	content := seq.Filter(lines, isContent)
	if len(content) == 0 {
		return lines
	}
	all, first := strings.Join(content, ""), slices.Index(lines, content[0])
	last := first + len(trim(lines, func(line string) bool { return !isContent(line) })) - 1
	for i, line := range lines {
		if isRule(line) {
			places := fields(line)
			marks := strings.Join(places, "")
			fits := len(line) == len(content[0]) && len(places) == len(fields(content[0])) && (len(places) == len(marks) || len(places) == 1)
			within := first < i && i < last && !strings.Contains(line, "|") // where a short row is filled up
			if mayBeRow := strings.Trim(marks, "-_") == "" && (fits || within); !mayBeRow || !strings.ContainsAny(all, marks) && areRules() {
				continue
			}
		}
		rows = append(rows, strings.Map(plainWall, line))
	}
	return trim(rows, isBlank)
}

func fields(line string) []string {
	return strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(separators+" \n\"()[]{}", c) })
}

var (
	decimals   = Lazy(`^(?:[^\d.]*(?:\d\.|\d+\.0+|\d\.?0*[eE][+-]?0+|\d)(?:[\s,;|"')\]}][^\d.]*|$))+$`)
	afterPoint = Lazy(`\.0*(?:[eE][+-]?0+)?|[eE][+-]?0+`)
)

// wholeNumbers rewrites a table that a program printed in numbers such as 1.0 or 1.0e+00.
func wholeNumbers(lines []string) []string {
	text := strings.Join(lines, "\n")
	if !decimals().MatchString(text) || strings.ContainsAny(text, "/#") || len(fields(text)) == len(lines) && !strings.Contains(text, ".0") && !strings.Contains(text, "[[") {
		return lines
	}
	return strings.Split(afterPoint().ReplaceAllString(text, ""), "\n")
}

// splitRows returns the rows that some lines hold, without the indentation that they share.
func (r Reader) splitRows(rows []string) []string {
	if list := strings.TrimSpace(strings.Join(rows, "\n")); bracketed().MatchString(list) {
		rows = r.bracketedRows(list)
	} else if len(rows) == 1 {
		rows = r.inlineRows(unquote(rows[0]))
	}
	if rows = slices.Clone(trim(rows, isBlank)); len(rows) == 0 {
		mistake.Check(errNothingDrawn)
	}
	walled := len(seq.Filter(rows, sideWalls().MatchString)) == len(rows) // a | at the left alone follows an empty cell
	for y, row := range rows {
		switch {
		case strings.Trim(row, " ") == "":
			mistake.Fail("row %d is blank, which may be a gap or a row without cells; remove it, or fill it with dots", y+1)
		case walled:
			rows[y] = sideWalls().FindStringSubmatch(row)[1]
		case strings.Contains(row, `" "`) && !strings.ContainsAny(row, separators): // as R prints it
			rows[y] = strings.ReplaceAll(row, `" "`, `","`)
		case !strings.Contains(row, "\t"):
			rows[y] = unquote(row)
		}
	}
	if separatorOf(rows) == "\t" && !slices.ContainsFunc(rows, func(row string) bool {
		return isSeveralMarks(unquote(strings.TrimSpace(row))) && !strings.Contains(strings.TrimSpace(row), "\t")
	}) {
		return rows // a sheet, whose tabs indent nothing
	}
	shared := rows[0][:indentation(rows[0])]
	for _, row := range rows {
		for !strings.HasPrefix(row, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	for y, row := range rows {
		rows[y] = strings.TrimRight(row[len(shared):], " \t")
	}
	return rows
}

func indentation(row string) int { return len(row) - len(strings.TrimLeft(row, " \t")) }

var (
	bracketed = Lazy(`(?s)^(?:\[.*\]|\{.*\})$`)
	sideWalls = Lazy(`^\s*\|(.*)\|\s*$`)
)

// bracketedRows reads [xxx, .x.], as in a certificate, and the matrices
// [[1, 1], [0, 1]], {{1, 1}, {0, 1}} and [1 1; 0 1].
func (r Reader) bracketedRows(list string) []string {
	list = strings.NewReplacer("{", "[", "}", "]").Replace(list)
	end := "\n"
	switch inner := strings.TrimSpace(list[1 : len(list)-1]); {
	case strings.ContainsAny(inner, "[]"):
		end, list = "]", strings.ReplaceAll(list, "\n", "")
	case strings.Contains(inner, ";"):
		end = ";"
	case strings.Contains(inner, ",\n"), strings.Contains(inner, ",") && !strings.Contains(inner, "\n") && r.either("as a list of rows", "as one row"):
		end = ","
	}
	rows := strings.Split(list, end)
	for y, row := range rows {
		if end == "]" { // what follows the bracket is the row's own, even an empty cell
			row = strings.TrimLeft(row, ", \t")
		}
		rows[y] = strings.Trim(row, "[] \t\n")
	}
	return rows
}

// inlineRows splits one line at its slashes or, as MCGS and CGSuite write it, at its bars.
func (r Reader) inlineRows(line string) []string {
	switch slashes := strings.Count(line, "/"); {
	case slashes == 0 && strings.Contains(strings.Trim(line, "| "), "|") && r.either("with | between rows", "with | between cells"):
		return r.inlineRows(strings.ReplaceAll(strings.Trim(line, "| "), "|", "/"))
	case strings.Count(line, " / ") == slashes:
		return strings.Split(line, " / ")
	case strings.Count(line, "/ ") == slashes && (strings.ContainsAny(line, emptyMarks) || r.either("without the space after each /", "with that space as a hole")):
		return strings.Split(line, "/ ")
	}
	return strings.Split(line, "/")
}

// separatorOf returns what stands between the cells of some rows, or "".
func separatorOf(rows []string) string {
	for _, c := range ";|,\t" {
		if slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsRune(row, c) }) {
			return string(c)
		}
	}
	return ""
}

func isSeveralMarks(text string) bool { return utf8.RuneCountInString(text) > 1 }

// split cuts rows at a separator, or into characters if that is "". A blank place is "".
func split(rows []string, separator string) [][]string {
	return seq.Map(rows, func(row string) []string {
		marks := strings.Split(row, separator)
		for x, mark := range marks {
			if separator != "" {
				mark = unquote(mark)
			}
			marks[x] = strings.TrimSpace(mark)
		}
		return marks
	})
}

// widthOf counts the columns of a grid, up to the last that has a mark.
func widthOf(marks [][]string) (width int) {
	for _, row := range marks {
		for x, mark := range row {
			if mark != "" {
				width = max(width, x+1)
			}
		}
	}
	return width
}
