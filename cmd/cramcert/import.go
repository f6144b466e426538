package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

func newImport() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import PROOF [packing|clumsy] [CERTIFICATE]",
		Short: "Turn a SAT solver's DRAT or LRAT proof into a verified certificate",
		Long: `Turn a SAT solver's DRAT or LRAT proof into a verified certificate. It may be text or
binary, and compressed with gzip or bzip2.

After the proof, give the arguments that export dimacs had. A certificate's
witness is kept, and its bound gets the new proof.`,
		Example: `  cramcert export dimacs clumsy --piece L3 --board 9x9 --at-least 14 -o nine.cnf
  CADICAL_FACTOR=0 cadical nine.cnf nine.drat
  cramcert import nine.drat clumsy --piece L3 --board 9x9 --at-least 14 -o nine.yaml`,
		Annotations: map[string]string{sparesOwnArguments: ""},
	}
	flags, asJSON := addBoundFlags(cmd), addJSONFlag(cmd)
	path := new(string)
	addCertificateFlag(cmd, path, "a name made from the claim")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		refuseIf(len(args) == 0, "give a DRAT proof and its question, as in cramcert import nine.drat nine.yaml")
		mistake.Check(outfile.Spare(args[0]))
		for _, path := range args[1:] {
			// A certificate of the same number may get its new proof in place.
			if c, ok := shelf.Peek(path); !ok || c.Family != nil || !question.IsPacking(c.Quantity) {
				mistake.Check(outfile.Spare(path))
			}
		}
		ctx := limited(cmd)
		b := flags.question(ctx, cmd, args[1:])
		b.needEnd()
		read := func() (*schema.Certificate, error) { return importProof(ctx, args[0], b, flags.limits.Memory) }
		certificate := mistake.Must(work.Await(ctx, time.Second/4, whileReading, read))
		if *path == "" {
			*path = cramcert.FileName(certificate.Claim.Game, certificate.Claim.Quantity)
			if c := certificate.Claim; !question.ValueOf(c).Exact() { // as prove names the same claim
				*path = batch.FileName(c.Game, c.Quantity, certify.Options{AtLeast: c.Range.AtLeast, AtMost: c.Range.AtMost})
			}
			mistake.Check(batch.MakeRoom(ctx, *path, certificate.Claim, certify.Options{Memory: flags.limits.Memory}))
		}
		refuseIf(batch.ProvesMore(ctx, *path, certificate.Claim, *flags.limits), "%s proves more than this proof does; give another -o", *path)
		result := mistake.Must(cramcert.Save(ctx, certificate, *path, shelf.Options(*flags.limits)))
		return batch.Saved(*path, result).Print(verdictStream(*path), *asJSON)
	}
	return cmd
}

func importProof(ctx context.Context, path string, b bound, memory int64) (*schema.Certificate, error) {
	var proof io.Reader = os.Stdin
	if path != "-" {
		file, err := os.Open(path)
		refuseIf(err != nil, "cannot read the proof: %w", err)
		defer file.Close()
		proof = file
	}
	certificate, err := certify.Import(ctx, b.Claim, b.Counter, proof, certify.Options{Memory: memory, Witness: b.Witness})
	if errors.Is(err, certify.ErrInvalidProof) {
		return nil, exitRejected.because(fmt.Errorf("%s: %w", path, err))
	}
	return certificate, err
}
