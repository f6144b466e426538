// Command cramcert proves claims about Cram with polyominoes and about
// polyomino packings, and checks the certificates.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/release"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/checkpoint"
	"github.com/cramcert/cramcert/schema"
)

func main() {
	if os.Getenv("GOGC") == "" {
		collectLater()
	}
	os.Exit(run(os.Args[1:]))
}

// collectLater puts off the first garbage collection from a heap of 4 MB to one of 32, unless
// a memory limit is near. Setting up the collector takes longer than a small proof does.
func collectLater() {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func run(args []string) int {
	ctx, stop := watchSignals(context.Background())
	defer stop()
	root := newRoot(args...)
	root.SetArgs(args)
	return finish(root.ExecuteContext(ctx))
}

// group makes a command ask for one of its subcommands.
func group(cmd *cobra.Command) *cobra.Command {
	cmd.Args, cmd.RunE = noSubcommand, needSubcommand
	return cmd
}

// newRoot returns the commands, or only the one that some arguments start with.
func newRoot(args ...string) *cobra.Command {
	cobra.EnableCaseInsensitive = true
	root := &cobra.Command{
		Use:   "cramcert",
		Short: "Prove claims about Cram and polyomino packings, as certificates that anyone can check",
		Example: `  cramcert prove outcome --piece square2 --board 9x9 -o nine.yaml
  cramcert verify nine.yaml`,
		Version:       fmt.Sprintf("cramcert %s, certificate format %d, checkpoint format %d", release.Name(), schema.Version, checkpoint.Version),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("{{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok && slices.Contains([]string{"piece", "left", "right", "board"}, bare.GetSpecifiedName()) {
			return fmt.Errorf("%w; put quotes around a drawing, as a shell takes # for a comment", err)
		}
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && slices.Contains([]string{"piece", "left", "right", "game", "board"}, unknown.GetSpecifiedName()) {
			switch {
			case cmd.Name() == "prove":
				return errors.New("say what to prove: outcome, nimber, packing or clumsy, as in cramcert prove outcome --piece domino --board 5x7")
			case strings.HasSuffix(cmd.Use, "CERT") || strings.HasSuffix(cmd.Use, "PATH..."):
				return fmt.Errorf("%s takes a certificate, not a piece and a board; cramcert prove writes one", cmd.CommandPath())
			}
		}
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	// Setting up the flags of every command takes longer than a small proof does.
	switch {
	case slices.Equal(args, []string{"--version"}):
	case len(args) > 0 && args[0] == "verify":
		root.AddCommand(newVerify())
	case len(args) > 1 && args[0] == "prove" && slices.Contains(quantities, schema.Quantity(args[1])):
		prove := &cobra.Command{Use: "prove"}
		prove.AddCommand(newProve(schema.Quantity(args[1])))
		root.AddCommand(prove)
	default:
		addCommands(root)
		return group(root)
	}
	guard(root)
	return group(root)
}

var quantities = []schema.Quantity{schema.Outcome, schema.Nimber, schema.Packing, schema.Clumsy, schema.Count, schema.Density, schema.Value}

func addCommands(root *cobra.Command) {
	prove := newProveList()
	prove.AddCommand(append(seq.Map(quantities, newProve), newProveRecurrence(), newProveFamily())...)
	export := group(&cobra.Command{
		Use:     "export",
		Short:   "Write a claim or a proof for other programs",
		Example: "  cramcert export html nine.yaml -o nine.html",
	})
	export.AddCommand(newExportHTML(), newExportCheck(), newExportDIMACS(), newExportLRAT(), newExportLP(), newExportSMTLIB(), newExportLean(), newExportClaims(), newExportOEIS())
	root.AddCommand(prove, newVerify(), newTable(), newMoves(), newDraw(), newExplain(), newPaper(), newPieces(),
		newCite(), newBundle(), newSplit(), newSlurm(), newImport(), newForm(), export)
	guard(root)
	addCompletion(root)
}

func find(root *cobra.Command, path string) *cobra.Command {
	cmd, _, err := root.Find(strings.Fields(path))
	must(err)
	return cmd
}

// must stops at a mistake in how the commands are put together.
func must(err error) {
	if err != nil {
		panic(err)
	}
}

// noSubcommand refuses a word that is no subcommand of a group.
func noSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if cmd.Name() == "prove" && input.IsFile(args[0]) {
		return fmt.Errorf("%s is a file; write prove -f LIST -o DIR for a claim list, or prove family FILE for a family", args[0])
	}
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("%s has no command %q; did you mean %s?", cmd.CommandPath(), args[0], near[0])
	}
	return fmt.Errorf("%s has no command %q; use one of %s", cmd.CommandPath(), args[0], subcommands(cmd))
}

// needSubcommand runs a group that was given nothing to do.
func needSubcommand(cmd *cobra.Command, _ []string) error {
	if !cmd.HasParent() {
		cmd.SetOut(cmd.ErrOrStderr())
		return cmp.Or(cmd.Help(), error(exitUsage))
	}
	return fmt.Errorf("%s needs one of %s; see %[1]s --help", cmd.CommandPath(), subcommands(cmd))
}

func subcommands(cmd *cobra.Command) string {
	return seq.Join(seq.Filter(cmd.Commands(), (*cobra.Command).IsAvailableCommand), ", ", (*cobra.Command).Name)
}

// addCompletion gives cobra's own commands the examples that they lack.
func addCompletion(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	find(root, "help").Example = "  cramcert help prove nimber"
	root.InitDefaultCompletionCmd()
	group(find(root, "completion"))
	for path, example := range map[string]string{
		"completion":            "source <(cramcert completion bash)",
		"completion bash":       "source <(cramcert completion bash)",
		"completion zsh":        "source <(cramcert completion zsh)",
		"completion fish":       "cramcert completion fish | source",
		"completion powershell": "cramcert completion powershell | Out-String | Invoke-Expression",
	} {
		find(root, path).Example = "  " + example
	}
}
