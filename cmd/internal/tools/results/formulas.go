package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/schema"
)

const smallPieces = "monomino domino I3 L3 I4 L4 O4 S4 T4 F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5"

// formulas tabulates the best that the certificates claim for each small piece on large squares. One that is built in is not kept twice.
func formulas(dir string, quantity schema.Quantity) string {
	theorems := os.DirFS(filepath.Join(filepath.Dir(dir), "theorems"))
	builtIn := seq.Map(mistake.Must(fs.Glob(theorems, "*.yaml*")), func(file string) schema.Claim { return mistake.Must(shelf.Stated(theorems, file)) })
	text := fmt.Sprintf("| Piece | %s on n x n | From n |\n|---|---|--:|\n", prose.Letters(quantity))
	for piece := range strings.FieldsSeq(smallPieces) {
		c, err := shelf.Stated(os.DirFS(dir), fmt.Sprintf("formulas/%s-%s.yaml.gz", quantity, piece))
		if os.IsNotExist(err) {
			c, err = shelf.Stated(theorems, fmt.Sprintf("%s-%s.yaml.gz", piece, quantity))
		}
		mistake.Check(err)
		value, from := largeRows(best(c, builtIn).Family)
		text += fmt.Sprintf("| %s | %s | %d |\n", piece, value, from)
	}
	return text
}

var (
	exception = regexp.MustCompile(`^n <?= (\d+)$`)
	start     = regexp.MustCompile(`^n >= (\d+)$`)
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
		ends := seq.Map(slices.Compact([]string{row.AtLeast, row.AtMost}), prose.Formula)
		parts = append(parts, prose.Join(" if ", prose.Join(" to ", ends...), prose.Conditions(row.If)).String())
	}
	return strings.Join(parts, "; else "), from
}
