package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/publish/lean"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/verdict"
)

func newExportLean() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lean PATH... -o DIR",
		Short: "Write certificates as theorems, for a checker that is proved right in Lean 4",
		Long: `Verify certificates, and write a Lean project in which each claim is one theorem.
"lean --run Audit.lean" in that folder checks them, with no network. A reader need
compare only Cram/Definitions.lean and Statements.txt with the paper.

Most proofs are checked by compiled code, so the audit trusts Lean's compiler as well
as its kernel. It does not trust this command. Writing into the same folder again
replaces the theorems and removes the build. It refuses to replace a file that somebody
has changed, and to leave a lakefile.lean there, which Lean would trust.

It prints the name of each theorem. A certificate by a rule that the Lean checker does
not know is refused.`,
		Example: "  cramcert export lean nine.yaml -o proofs\n  cd proofs && lean --run Audit.lean",
	}
	folder := cmd.Flags().StringP("output", "o", "", "write the project into this `folder`")
	must(cmd.MarkFlagDirname("output"))
	skip := cmd.Flags().Bool("skip-unknown", false, "leave out a certificate by a rule that the Lean checker does not know, and say so")
	keepBuild := cmd.Flags().Bool("keep-build", false, "keep the folder's .lake, if you built it yourself, so that the library is not built again")
	limits := addLimitFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		refuseIf(*folder == "" || outfile.IsStdout(*folder), "a Lean project is a folder; give one, as in -o proofs")
		mistake.Check(lean.MayWrite(*folder, *keepBuild))
		var project lean.Project
		var names []byte
		for _, r := range verifiedAt(cmd.Context(), args, limits) {
			name, err := project.Add(cmd.Context(), r.File, r.Certificate)
			switch {
			case err == nil:
				names = fmt.Appendf(names, "%s: %s\n", verdict.Printable(r.File), name)
			case mistake.Is[*lean.UncoveredError](err) && *skip:
				advise("%s is left out: %v", verdict.Printable(r.File), err)
			default:
				return fmt.Errorf("%s: %w", verdict.Printable(r.File), err)
			}
		}
		refuseIf(len(names) == 0, "no certificate is left to export")
		mistake.Check(project.Write(*folder, cramcert.VerifierSource(), *keepBuild))
		_, err := stdout.Write(names)
		return err
	}
	return cmd
}
