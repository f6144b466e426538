package paper

import (
	"fmt"
	"io"
	"strings"
)

// Write prints the ledger as text.
func Write(out io.Writer, rows []Row) error {
	var b strings.Builder
	b.WriteString(Title + "\n")
	counts, verified := map[Status]int{}, map[string]bool{}
	for _, row := range rows {
		counts[row.Status]++
		fmt.Fprintf(&b, "\n%s: %s\n  %s\n", row.Item, row.Status, row.Statement)
		if row.Finding != "" {
			fmt.Fprintf(&b, "  Found: %s.\n", row.Finding)
		}
		for _, e := range row.Certificates {
			if e.Reason != "" {
				fmt.Fprintf(&b, "    %s DOES NOT COUNT: %s\n", e.File, e.Reason)
				continue
			}
			verified[e.File] = true
			fmt.Fprintf(&b, "    %s [%s]\n", e.File, strings.Join(e.Rules, ", "))
		}
	}
	var totals []string
	for _, status := range []Status{AllSizes, Instances, False, Unverified} {
		if counts[status] > 0 {
			totals = append(totals, fmt.Sprintf("%d %s", counts[status], status))
		}
	}
	fmt.Fprintf(&b, "\n%d certificates verified. Statements: %s.\n", len(verified), strings.Join(totals, ", "))
	_, err := io.WriteString(out, b.String())
	return err
}
