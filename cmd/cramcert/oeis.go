package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/show/entry"
	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/oeis"
	"github.com/cramcert/cramcert/internal/store/shelf"
)

func newExportOEIS() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "oeis CERT",
		Short: "Write a recurrence or a formula as the lines of an OEIS entry, or as its b-file",
		Long: `Verify the certificate of a recurrence, or of a formula for p, cp or a count in one
parameter, and write its data, name, offset, signature, recurrence and generating function in
the internal format of the OEIS.

A b-file goes to a(1000), or ends before the first term of over 1,000 digits.
Without --format, an output named like b001835.txt is a b-file.`,
		Example: `  cramcert export oeis three.yaml --id A001835
  cramcert export oeis three.yaml --offset 1 -o b001835.txt`,
	}
	var format string
	var offset *int
	id, terms, shift := "A000000", 0, 0
	addChoiceFlag(cmd, &format, "format", "what is written", "entry", "bfile")
	addOffsetFlag(cmd, &offset, "leave out the terms before this `index` (default: none)")
	addParsedFlag(cmd, &shift, "shift", "for a recurrence: make a(n) the count on n plus this `number` of blocks", between(-limit.Order, limit.Order))
	addParsedFlag(cmd, &terms, "terms", "write a b-file with this `number` of terms", between(1, 20_000))
	addParsedFlag(cmd, &id, "id", "the entry's `A-number` (default A000000)", func(text string) (string, error) {
		if text = strings.ToUpper(text); !regexp.MustCompile(`^A\d{6}$`).MatchString(text) {
			return "", errors.New("give an A and six digits, as in A001835")
		}
		return text, nil
	})
	limits, output := addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		refuseIf(len(args) != 1, "name one certificate, or - for standard input; see %s --help", cmd.CommandPath())
		if !cmd.Flags().Changed("format") && (terms > 0 || output.isBFile()) {
			format = "bfile"
		}
		refuseIf(format == "entry" && terms > 0, "--terms is for a b-file; the data of an entry fill three lines")
		report := mistake.Must(shelf.Verified(limited(cmd), args[0], *limits))
		e := mistake.Must(entry.Of(report.Certificate.Claim, shift, offset))
		if format == "entry" {
			e.Comments = append(e.Comments, fmt.Sprintf("Proved by the cramcert certificate with SHA-256 %s: %s.", report.SHA256, report.Statement))
			return output.print(e.Lines(id))
		}
		text, long := e.BFile(terms)
		if long != nil && terms > 0 {
			adviseLong(*long)
		} else if long != nil {
			advise("the b-file ends before a(%d), which has over %d digits; --terms goes further", *long, oeis.LongestTerm)
		}
		return output.print(text)
	}
	return cmd
}

// addOffsetFlag adds the first index of an entry.
func addOffsetFlag(cmd *cobra.Command, offset **int, usage string) {
	addParsedFlag(cmd, offset, "offset", usage, func(text string) (*int, error) {
		n, err := between(0, limit.Order)(text)
		return &n, err
	})
}

func adviseLong(index int) {
	advise("a(%d) is the first term of over %d digits, and the OEIS takes none so long in a b-file", index, oeis.LongestTerm)
}
