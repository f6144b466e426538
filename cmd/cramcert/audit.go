package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/audit"
	"github.com/cramcert/cramcert/internal/read/claims"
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
func readJudge(path string, read func(string) ([]claims.Claim, error)) (judge, error) {
	if start, _ := shelf.Head(path, 64<<10); !strictStart.Match(start) {
		all, err := read(path)
		return func(certificates []verdict.Report) []verdict.Report { return batch.Judge(path, all, certificates) }, err
	}
	var list []schema.Listed
	err := shelf.ReadFile(path, func(text io.Reader) (err error) { list, err = schema.ReadList(text); return err })
	if mistake, ok := errors.AsType[*schema.Error](err); ok {
		err = &claims.Error{File: path, Line: mistake.Line, Reason: mistake.Reason}
	}
	return func(certificates []verdict.Report) []verdict.Report { return audit.Strict(path, list, certificates) }, err
}

// mustFollow returns what the claims of a list come to, and fails unless all follow from some certificates.
func mustFollow(list string, certificates []verdict.Report) (followed []schema.Claim, _ error) {
	judge, err := readJudge(list, func(path string) ([]claims.Claim, error) {
		all, err := readList(path)
		return all.Claims, err
	})
	if err != nil {
		return nil, err
	}
	for _, r := range judge(certificates) {
		if r.Verdict != verdict.Verified {
			return nil, exitRejected.because(fmt.Errorf("%s:%d: %s", list, r.Line, r.Reason))
		}
		followed = append(followed, r.Certificate.Claim)
	}
	return followed, nil
}

func newExportClaims() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "claims LIST PATH...",
		Short: "Write a claim list in its strict form, whose check trusts less code",
		Long: `Check a claim list against certificates, and write it with every claim spelled out as a
certificate has it. A value that the list leaves open is taken from the certificates.

"cramcert verify --claims" reads the result with the verifier's own reader. There a claim
about one board needs a certificate of that board, which "cramcert prove -f" writes.`,
		Example: "  cramcert export claims claims.yaml certificates -o strict.claims.yaml\n  cramcert verify --claims strict.claims.yaml certificates",
	}
	limits, output := addLimitFlags(cmd), addOutputFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) < 2 {
			return errors.New("name a claim list, and then its certificates or their folder")
		}
		var certificates []verdict.Report
		if err := eachVerified(cmd.Context(), args[1:], limits, func(_ string, r verdict.Report) error { certificates = append(certificates, r); return nil }); err != nil {
			return err
		}
		followed, err := mustFollow(args[0], certificates)
		if err != nil {
			return err
		}
		return output.write(func(w io.Writer) error { return emit.WriteList(w, followed) })
	}
	return cmd
}
