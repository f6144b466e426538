package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/read/familyfile"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
)

// proverFlags say how to prove.
type proverFlags struct {
	*work.Limits
	chosen   certify.Options
	using    []string
	theorems theoremsFlag
}

// addSearchFlags adds the limits, and the flags of any search.
func addSearchFlags(cmd *cobra.Command) *proverFlags {
	p := &proverFlags{Limits: addLimitFlags(cmd)}
	flags := cmd.Flags()
	addChoiceFlag(cmd, &p.chosen.Form, "form", "how a strategy is written", "auto", certify.Readable, certify.Packed)
	flags.StringArrayVar(&p.using, "using", nil, "start the search from the certificates at this `path`, a file or a folder (repeatable)")
	flags.StringVar(&p.chosen.Checkpoint, "checkpoint", "", "save the search in this `folder`, and resume from it")
	must(cmd.MarkFlagDirname("checkpoint"))
	addParsedFlag(cmd, &p.chosen.Interval, "checkpoint-every", "the `time` between checkpoints (default: 1m)", input.Duration)
	return p
}

// addProverFlags adds those of addSearchFlags too.
func addProverFlags(cmd *cobra.Command) *proverFlags {
	p, flags := addSearchFlags(cmd), cmd.Flags()
	addChoiceFlag(cmd, (*string)(&p.chosen.Method), "method", "force one rule", claims.Methods...)
	flags.StringVar(&p.chosen.Solver, "solver", "", "the SAT `solver`: gini (the default, built in), cadical, kissat, or the path of one of these")
	must(cmd.RegisterFlagCompletionFunc("solver", cobra.FixedCompletions([]string{"gini", "cadical", "kissat"}, cobra.ShellCompDirectiveDefault)))
	p.theorems.add(cmd)
	return p
}

// options reads and verifies the certificates that the flags name.
func (p *proverFlags) options(ctx context.Context) certify.Options {
	o, budget := p.chosen, p.Budget()
	o.Jobs, o.Memory = budget.Jobs, budget.Memory
	o.Notice = func(line string) { advise("%s", line) }
	if o.Form == "auto" {
		o.Form = ""
	}
	refuseIf(o.Interval != 0 && o.Checkpoint == "", "--checkpoint-every needs --checkpoint DIR")
	for _, path := range p.using {
		o.Using = append(o.Using, usable(ctx, path, untimed(*p.Limits))...)
	}
	o.Theorems = seq.Map(p.theorems.own(ctx, *p.Limits), func(t cramcert.Theorem) *schema.Certificate { return t.Certificate })
	savesOnSignal.Store(o.Checkpoint != "")
	return o
}

// usable returns the certificates at a path, which must all verify. A folder may
// hold none, as when every job that was to fill it was lost.
func usable(ctx context.Context, path string, limits work.Limits) []*schema.Certificate {
	defer mistake.In("--using")
	files, err := verdict.Files(path)
	if err != nil {
		_, noFolder := os.ReadDir(path)
		refuseIf(noFolder != nil, "%w", err)
		advise("--using: %v", err)
	}
	return seq.Map(files, func(file string) *schema.Certificate {
		return mistake.Must(shelf.Verified(ctx, file, limits)).Certificate
	})
}

// runner returns what proves claims into a folder as the flags say.
func (p *proverFlags) runner(ctx context.Context, dir string) batch.Runner {
	return batch.Runner{Dir: dir, Options: p.options(ctx), Timeout: p.Timeout}
}

// untimed drops the time limit, which is for each claim and not for what they all start from.
func untimed(limits work.Limits) work.Limits {
	limits.Timeout = 0
	return limits
}

// theoremsFlag names a user's own families and recurrences.
type theoremsFlag struct {
	paths       []string
	recurrences []verdict.Report // those that own has met
}

func (f *theoremsFlag) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.paths, "theorems", nil, "add the certificates of families and recurrences in this `folder` to the built-in theorems (repeatable)")
}

// own returns the user's families. It passes over certificates of single games, and the
// family files that certificates are made from. Any other file must verify.
func (f *theoremsFlag) own(ctx context.Context, limits work.Limits) (all []cramcert.Theorem) {
	defer mistake.Reword(func(err error) error {
		if mistake.Is[*shelf.NotVerifiedError](err) {
			return fmt.Errorf("--theorems: %w", err)
		}
		return fmt.Errorf("--theorems: %w; cramcert prove family writes such certificates", err)
	})
	f.recurrences = nil
	for _, path := range f.paths {
		before := len(all) + len(f.recurrences)
		for _, file := range shelf.Files(path) {
			if report, err := shelf.Verified(ctx, file, untimed(limits)); err != nil {
				source, noFamily := familyfile.Read(file)
				refuseIf(noFamily != nil || source.IsCertificate, "%w", err)
				advise("--theorems: %s is a family file and no certificate, so it is not used", file)
			} else if report.Certificate.Claim.Family != nil {
				all = append(all, cramcert.Theorem{Name: family.Name(file), Certificate: report.Certificate})
			} else if report.Certificate.Claim.Quantity == schema.Recurrence {
				f.recurrences = append(f.recurrences, report)
			}
		}
		refuseIf(len(all)+len(f.recurrences) == before, "%s holds no certificate of a family", path)
	}
	return all
}

// all returns the user's theorems and the built-in families.
func (f *theoremsFlag) all(ctx context.Context, limits work.Limits) []cramcert.Theorem {
	return append(f.own(ctx, limits), cramcert.FamilyClaims()...)
}
