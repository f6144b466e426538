package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/cmd/internal/batch"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/work"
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
		certificates, err := shelf.Usable(ctx, path, untimed(*p.Limits), noticesOn("--using"))
		refuseIf(err != nil, "--using: %w", err)
		o.Using = append(o.Using, certificates...)
	}
	for _, t := range p.theorems.own(ctx, *p.Limits) {
		o.Theorems = append(o.Theorems, t.Certificate)
	}
	savesOnSignal.Store(o.Checkpoint != "")
	return o
}

// runner returns what proves claims into a folder as the flags say.
func (p *proverFlags) runner(ctx context.Context, dir string, progress func(string)) batch.Runner {
	options := p.options(ctx)
	options.Progress = progress
	return batch.Runner{Dir: dir, Options: options, Timeout: p.Timeout}
}

// untimed drops the time limit, which is for each claim and not for what they all start from.
func untimed(limits work.Limits) work.Limits {
	limits.Timeout = 0
	return limits
}

// theoremsFlag names a user's own families.
type theoremsFlag struct{ paths []string }

func (f *theoremsFlag) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.paths, "theorems", nil, "add the family certificates in this `folder` to the built-in theorems (repeatable)")
}

// own verifies the user's families, and returns them.
func (f *theoremsFlag) own(ctx context.Context, limits work.Limits) (all []cramcert.Theorem) {
	for _, path := range f.paths {
		found, err := shelf.Theorems(ctx, path, untimed(limits), noticesOn("--theorems"))
		refuseIf(err != nil, "--theorems: %w", err)
		for _, t := range found {
			all = append(all, cramcert.Theorem(t))
		}
	}
	return all
}

// all returns the user's theorems and the built-in ones.
func (f *theoremsFlag) all(ctx context.Context, limits work.Limits) []cramcert.Theorem {
	return append(f.own(ctx, limits), cramcert.TheoremClaims()...)
}
