package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/schema"
)

const smallPieces = "monomino domino I3 L3 I4 L4 O4 S4 T4 F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5"

// formulas tabulates what the certificates claim for each small piece on large squares. One that is built in is not kept twice.
func formulas(dir, quantity string) (string, error) {
	name := map[string]string{"packing": "p", "clumsy": "cp"}[quantity]
	text := fmt.Sprintf("| Piece | %s on n x n | From n |\n|---|---|--:|\n", name)
	for piece := range strings.FieldsSeq(smallPieces) {
		c, err := shelf.Stated(os.DirFS(dir), fmt.Sprintf("formulas/%s-%s.yaml.gz", quantity, piece))
		if os.IsNotExist(err) {
			c, err = shelf.Stated(os.DirFS(filepath.Dir(dir)), fmt.Sprintf("theorems/%s-%s.yaml.gz", piece, quantity))
		}
		if err != nil {
			return "", err
		}
		value, from := largeRows(c.Family)
		text += fmt.Sprintf("| %s | %s | %d |\n", piece, value, from)
	}
	return text, nil
}

var (
	exception = regexp.MustCompile(`^n <?= (\d+)$`)
	start     = regexp.MustCompile(`^n >= (\d+)$`)
	quotient  = regexp.MustCompile(`^(.*)/(\d+)$`)
	squared   = regexp.MustCompile(`^\((.*)\)\^2$`)
	signs     = strings.NewReplacer("^2", "²", "-", "−", " = ", " ≡ ")
)

// largeRows words the rows that are about more than a few boards, and says from where they hold.
func largeRows(f *schema.Family) (text string, from int) {
	limit := func(pattern *regexp.Regexp, conditions []string, beyond int) (found bool) {
		for _, condition := range conditions {
			if match := pattern.FindStringSubmatch(condition); match != nil {
				n, _ := strconv.Atoi(match[1]) // it is digits
				from, found = max(from, n+beyond), true
			}
		}
		return found
	}
	limit(start, f.Where, 0)
	var parts []string
	for _, row := range f.Rows {
		if limit(exception, row.If, 1) {
			continue
		}
		value := floors(row.AtLeast)
		if row.AtMost != row.AtLeast {
			value += " to " + floors(row.AtMost)
		}
		if row.If != nil {
			value += " if " + strings.Join(row.If, " and ")
		}
		parts = append(parts, signs.Replace(value))
	}
	return strings.Join(parts, "; else "), from
}

// floors marks the quotient of a formula as it is found: one at the end, or one that is squared.
func floors(formula string) string {
	if match := squared.FindStringSubmatch(formula); match != nil {
		return floors(match[1]) + "^2"
	}
	return quotient.ReplaceAllString(formula, "⌊$1/$2⌋")
}
