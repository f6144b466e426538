package main

import (
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bytes"
	"context"
	"io"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
)

// guard gives a command, and all below it, the checks that come before any work.
// A new command need do nothing to get them:
//
//   - its flag named output is a file that it writes, and any flag marked with
//     MarkFlagDirname is a folder that it writes in; both are tried first
//   - its arguments, its other string flags and whatever input.ReadText reads are
//     inputs, which nothing replaces
//   - a flag that takes one value refuses several, except that a later limit or switch replaces an earlier
//   - a mistake in its arguments, its flags or the inputs that they name ends it: see package mistake
func guard(cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		guard(sub)
	}
	run := cmd.RunE
	if run == nil {
		return
	}
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if _, several := f.Value.(pflag.SliceValue); !several {
			f.Value = &singleFlag{Value: f.Value}
		}
	})
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		defer mistake.Catch(&err)
		cmd.Flags().Visit(func(f *pflag.Flag) {
			if single, ok := f.Value.(*singleFlag); ok && f.NoOptDefVal == "" && f.Annotations[repeatable] == nil && !slices.Contains(renewable, f.Name) {
				once(f.Name, single.given)
			}
			// An empty value of these would pass for no flag at all.
			refuseIf(slices.Contains([]string{"witness", "compare", "index"}, f.Name) && f.Value.String() == "", "--%s is empty; name a file, or leave the flag out", f.Name)
		})
		inputs := args
		if _, own := cmd.Annotations[sparesOwnArguments]; own {
			inputs = nil
		}
		checkPaths(cmd.Flags(), inputs)
		return run(cmd, args)
	}
}

// refuseIf ends a command that is used wrongly.
func refuseIf(wrong bool, format string, args ...any) {
	if wrong {
		mistake.Fail(format, args...)
	}
}

// renewable are the limits, of which a later one replaces an earlier.
var renewable = []string{"timeout", "memory", "jobs", "checkpoint-every"}

// sparesOwnArguments annotates a command that may renew one of its arguments, and
// calls outfile.Spare for the others.
const sparesOwnArguments = "spares its own arguments"

// singleFlag remembers all that a flag was given, though it keeps only the last.
type singleFlag struct {
	pflag.Value
	given []string
}

func (f *singleFlag) Set(text string) error {
	f.given = append(f.given, text)
	return f.Value.Set(text)
}

// once refuses different values of a flag that takes one.
func once(flag string, given []string) {
	if values := distinct(given); len(values) > 1 {
		mistake.Fail("--%s takes one value here, and is given %q and %q; keep one, or run the command for each", flag, values[0], values[1])
	}
}

// flagTexts returns all that a flag was given.
func flagTexts(f *pflag.Flag) []string {
	if several, ok := f.Value.(pflag.SliceValue); ok {
		return several.GetSlice()
	}
	single, _ := f.Value.(*singleFlag) // guard has made it one
	return single.given
}

func checkPaths(flags *pflag.FlagSet, args []string) {
	var output string
	var folders []string
	inputs := slices.Clone(args)
	flags.Visit(func(f *pflag.Flag) {
		switch _, isFolder := f.Annotations[cobra.BashCompSubdirsInDir]; {
		case isFolder:
			folders = append(folders, f.Value.String())
		case f.Name == "output":
			output = f.Value.String()
		case slices.Contains([]string{"piece", "board", "witness"}, f.Name):
			// ".." is a drawing here, and their reader spares the files that it opens.
			if slices.Contains(flagTexts(f), "-") {
				inputs = append(inputs, "-")
			}
		case f.Value.Type() == "string" || f.Value.Type() == "stringArray":
			inputs = append(inputs, flagTexts(f)...)
		}
	})
	outfile.Guard(output)
	for _, path := range inputs {
		mistake.Check(spare(path, output))
	}
	for _, folder := range folders {
		if folder != "" && !outfile.IsStdout(folder) {
			mistake.Check(outfile.ProbeFolder(folder))
		}
	}
	if output != "" && !outfile.IsStream(output) {
		mistake.Check(outfile.Probe(output))
	}
}

// spare keeps an input from being replaced. Of the certificates in a folder it
// guards only the output, since a list may improve those that it also starts from.
func spare(path, output string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() && shelf.Holds(output) {
		files, _ := verdict.Files(path) // the command reports what cannot be read
		if i := slices.IndexFunc(files, func(file string) bool { return outfile.Same(file, output) }); i >= 0 {
			path = files[i]
		}
	}
	return outfile.Spare(path)
}

// commandLimits are what the flags give the one command that runs.
var commandLimits work.Limits

const whileReading = " while the input was being read"

// reading holds the reading of a user's input to --memory and --timeout. It may take
// a second in any case, as the time limit may be a short one for each of many claims.
func reading[T any](read func() (T, error)) T {
	limits := commandLimits
	if limits.Timeout > 0 {
		limits.Timeout = max(limits.Timeout, time.Second)
	}
	ctx, cancel := limits.Context(context.Background())
	defer cancel()
	return mistake.Must(work.Await(ctx, 0, whileReading, read))
}

// limited starts the clock: its context ends at the command's limits, counted from now, or with the command.
func limited(cmd *cobra.Command) context.Context {
	ctx, cancel := commandLimits.Context(cmd.Context())
	cobra.OnFinalize(cancel)
	return ctx
}

// rendered holds the making of a view to the limits of a context. Nothing is written unless it is whole.
func rendered(ctx context.Context, output *outputFlag, render func(io.Writer) error) error {
	view := new(bytes.Buffer)
	if _, err := work.Await(ctx, 0, "", func() (*bytes.Buffer, error) { return view, render(view) }); err != nil {
		return err
	}
	return output.write(func(w io.Writer) error { _, err := view.WriteTo(w); return err })
}
