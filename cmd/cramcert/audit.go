package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/emit"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
)

// judge gives the verdicts on the claims of a list, from those on some certificates.
type judge func(certificates []verdict.Report) []verdict.Report

// strictStart allows comments before the first key.
var strictStart = regexp.MustCompile(`(?m)^\x{FEFF}?` + schema.ListStart)

// readJudge reads a list. A strict one is left to package schema, and no other reader sees it.
func readJudge(path string, read func(string) []claims.Claim) judge {
	if start, _ := shelf.Head(path, 64<<10); !strictStart.Match(start) {
		all := read(path)
		return func(certificates []verdict.Report) []verdict.Report { return batch.Judge(path, all, certificates) }
	}
	var list []schema.Listed
	err := shelf.ReadFile(path, func(text io.Reader) (err error) { list, err = schema.ReadList(text); return err })
	if found, ok := errors.AsType[*schema.Error](err); ok {
		err = &claims.Error{File: path, Line: found.Line, Reason: found.Reason}
	}
	mistake.Check(err)
	return func(certificates []verdict.Report) []verdict.Report { return audit.Strict(path, list, certificates) }
}

// mustFollow returns what the claims of a list come to, and fails unless all follow from some certificates.
func mustFollow(list string, certificates []verdict.Report) []schema.Claim {
	judge := readJudge(list, func(path string) []claims.Claim { return readList(path).Claims })
	return seq.Map(judge(certificates), func(r verdict.Report) schema.Claim {
		if r.Verdict != verdict.Verified {
			mistake.Check(exitRejected.because(fmt.Errorf("%s:%d: %s", list, r.Line, r.Reason)))
		}
		return r.Certificate.Claim
	})
}

func newExportClaims() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "claims LIST PATH...",
		Short: "Write a claim list in its strict form, whose check trusts less code",
		Long: `Check a claim list against certificates, and write it with every claim spelled out as a
certificate has it. A value that the list leaves open is taken from the certificates.

"cramcert verify --claims" reads the result with the verifier's own reader. There a claim
about one board needs a certificate of that board, which "cramcert prove -f" writes,
or a recurrence that gives its count.`,
		Example: "  cramcert export claims claims.yaml certificates -o strict.claims.yaml\n  cramcert verify --claims strict.claims.yaml certificates",
	}
	limits, output := addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		refuseIf(len(args) < 2, "name a claim list, and then its certificates or their folder")
		var certificates []verdict.Report
		for _, r := range verifiedAt(cmd.Context(), args[1:], limits) {
			certificates = append(certificates, withoutProof(r))
		}
		followed := mustFollow(args[0], certificates)
		return output.write(func(w io.Writer) error { return emit.WriteList(w, followed) })
	}
	return cmd
}
