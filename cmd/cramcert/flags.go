package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/internal/limit"
	"github.com/cramcert/cramcert/internal/read/claims"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/work"
)

// addParsedFlag adds a flag that parse reads into value, and that completes to the given words.
func addParsedFlag[T any](cmd *cobra.Command, value *T, name, usage string, parse func(string) (T, error), words ...string) {
	cmd.Flags().Func(name, usage, func(text string) (err error) { *value, err = parse(text); return err })
	must(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// addChoiceFlag adds a flag that takes one of some words. The first is the default.
func addChoiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices ...T) {
	*value = choices[0]
	words := input.Words(choices)
	addParsedFlag(cmd, value, name, withChoices(usage, words), func(text string) (T, error) { return input.Choice(text, choices) }, words...)
}

// repeatable annotates a flag that keeps every value that it is given.
const repeatable = "repeatable"

// addChoicesFlag is addChoiceFlag for one or more words, with commas between them or in a flag each.
func addChoicesFlag[T ~string](cmd *cobra.Command, name, usage string, choices []T, use func([]T)) {
	var given []string
	words := input.Words(choices)
	addParsedFlag(cmd, new([]T), name, withChoices(usage, words), func(text string) ([]T, error) {
		given = append(given, text)
		chosen, err := claims.Choices(strings.Join(given, ","), choices)
		use(chosen)
		return chosen, err
	}, words...)
	must(cmd.Flags().SetAnnotation(name, repeatable, []string{}))
}

func withChoices(usage string, words []string) string {
	return fmt.Sprintf("%s: %s (the default), %s", usage, words[0], strings.Join(words[1:], ", "))
}

func addLimitFlags(cmd *cobra.Command) *work.Limits {
	l := &commandLimits
	addParsedFlag(cmd, &l.Timeout, "timeout", "give up after this `time`, such as 30s, 10m or 2h (default: never)", input.Duration)
	addParsedFlag(cmd, &l.Memory, "memory", "use at most this `size`, such as 4GiB (default: half of the machine's)", parseMemory)
	addParsedFlag(cmd, &l.Jobs, "jobs", "compute on this `number` of CPUs (default: all that are available)", parseJobs)
	return l
}

func parseMemory(text string) (int64, error) {
	const least = 16 << 20
	n, err := humanize.ParseBytes(text)
	if err != nil || n < least || n > math.MaxInt64 {
		return 0, errors.New("give a size of at least 16MiB with its unit, such as 500MB or 4GiB")
	}
	return int64(n), nil
}

// between reads a number within two ends.
func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < least || n > most {
			return 0, fmt.Errorf("give a number from %d to %d", least, most)
		}
		return n, nil
	}
}

var parseJobs, parsePositive = between(1, 4096), between(1, limit.Number)

func parseCount(text string) (*int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 0 || n > limit.Number {
		return &n, errors.New("give a whole number, 0 or more")
	}
	return &n, nil
}

func addJSONFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print each verdict as one line of JSON")
}
