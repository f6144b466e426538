package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/schema"
)

func (f *gameFlags) addSupplyAndGroup(cmd *cobra.Command) {
	addParsedFlag(cmd, &f.upTo, "up-to", "count as one the packings that a `group` joins: symmetry, rotation or rectangle (the half turn and two mirrors)",
		func(text string) (schema.Group, error) { return input.Choice(text, question.Groups) }, input.Words(question.Groups)...)
	addParsedFlag(cmd, &f.supply, "supply", "use each piece at most so often: a `supply` such as 1, 'exactly 1' or L3=2,I3=1",
		func(text string) (string, error) {
			if strings.TrimSpace(text) == "" {
				return "", errors.New("give a number of copies, or leave the flag out")
			}
			return text, nil
		})
	must(cmd.Flags().MarkHidden("up-to")) // only counts take it, and other commands refuse it with the reason
}
