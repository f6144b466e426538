package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/publish/paper"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/shelf"
)

func newPaper() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "paper",
		Short: "Verify the built-in certificates, and print the status of each statement of the paper",
		Long: fmt.Sprintf(`Verify the built-in certificates, and print a ledger of
%s:
which statements are proved for all sizes, which are checked on instances only,
and which are false. The exit code is 0 if every certificate verifies.`, paper.Title),
		Example:           "  cramcert paper\n  cramcert paper --json",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	limits, json, output := addLimitFlags(cmd), addJSONFlag(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		rows := mistake.Must(paper.Ledger(limited(cmd), cramcert.Certificates(), shelf.Options(*limits)))
		mistake.Check(output.write(func(out io.Writer) error {
			if !*json {
				return paper.Write(out, rows)
			}
			for _, row := range rows {
				mistake.Check(printJSON(out, row))
			}
			return nil
		}))
		if slices.ContainsFunc(rows, func(r paper.Row) bool { return r.Status == paper.Unverified }) {
			return exitRejected
		}
		return nil
	}
	return cmd
}
