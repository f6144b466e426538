package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/table"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/claims"
)

// A generated part of the page runs from one of these lines to the line "<!-- end -->":
//
//	<!-- table LIST across AXIS -->   the values of a claim list
//	<!-- compare LIST -->             where a list of published values is false
//	<!-- formulas QUANTITY -->        the formulas for each small piece
var opening = regexp.MustCompile(`^<!-- (?:table (\S+) across (\S+)|compare (\S+)|formulas (packing|clumsy)) -->$`)

const closing = "<!-- end -->"

// fill returns the page with each generated part written anew. Lists are named from dir.
func fill(page, dir string, facts *question.Facts) (string, error) {
	lines := strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n")
	var out []string
	for i := 0; i < len(lines); i++ {
		out = append(out, lines[i])
		if !strings.HasPrefix(lines[i], "<!--") {
			continue
		}
		match := opening.FindStringSubmatch(lines[i])
		length := slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.HasPrefix(line, "<!--") })
		if match == nil || length < 0 || lines[i+1+length] != closing {
			return "", fmt.Errorf("%s:%d: write <!-- table LIST across AXIS --> or <!-- compare LIST -->, and then %s", pagePath, i+1, closing)
		}
		var list claims.List
		var text string
		var err error
		if name := match[1] + match[3]; name != "" {
			list, err = claims.ReadList(filepath.Join(dir, name))
		}
		switch {
		case match[4] != "":
			text, err = formulas(dir, match[4])
		case err != nil:
		case match[1] != "":
			text, err = values(list.Claims, match[2], facts)
		default:
			text, err = comparison(list.Claims, facts)
		}
		if err != nil {
			return "", fmt.Errorf("%s:%d: %w", pagePath, i+1, err)
		}
		out = append(out, "", text, closing)
		i += 1 + length
	}
	return strings.Join(out, "\n"), nil
}

// values tabulates a list, all of whose claims must be proved and have the same axes.
func values(list []claims.Claim, across string, facts *question.Facts) (string, error) {
	var cells []table.Cell
	for _, c := range list {
		value := facts.Value(c.Game, c.Quantity)
		if !value.Gives(c.Expect) {
			return "", fmt.Errorf("line %d of the list: %s", c.Line, c.Shortfall(value))
		}
		if !slices.EqualFunc(c.Labels, list[0].Labels, func(a, b claims.Label) bool { return a.Axis == b.Axis }) {
			return "", fmt.Errorf("line %d of the list has other parameters than its first entry; move it to a list of its own", c.Line)
		}
		cells = append(cells, table.Cell{Labels: c.Labels, Value: value})
	}
	arranged, err := table.Arrange(cells, across)
	if err != nil {
		return "", err
	}
	arranged.Title = nil // the page's own words introduce it
	var out strings.Builder
	err = arranged.Write(&out, table.Markdown)
	return out.String(), err
}

// comparison lists the published values that the certificates contradict, and counts the others.
func comparison(published []claims.Claim, facts *question.Facts) (string, error) {
	var rows []string
	for _, c := range published {
		switch value := facts.Value(c.Game, c.Quantity); {
		case value.Contradicts(c.Expect):
			rows = append(rows, fmt.Sprintf("| %s | %s | %s |\n", c, c.Expect, value))
		case !value.Gives(c.Expect):
			return "", fmt.Errorf("line %d of the list: %s", c.Line, c.Shortfall(value))
		}
	}
	return fmt.Sprintf("Of %d published values, %d agree with the certificates and %d do not.\n\n| Value | Published | Certified |\n|---|--:|--:|\n%s",
		len(published), len(published)-len(rows), len(rows), strings.Join(rows, "")), nil
}
