// Package script runs a tool of the repository, which ends at its first error.
package script

import (
	"log"
	"os"
)

type failure struct{ error }

// Run calls a tool with a temporary folder. If the tool fails, it says why and exits with 1.
func Run(tool func(temporary string)) {
	log.SetFlags(0)
	defer func() {
		cause := recover()
		if failed, ok := cause.(failure); ok {
			log.Fatal(failed)
		} else if cause != nil {
			panic(cause)
		}
	}()
	temporary := Must(os.MkdirTemp("", "cramcert-tool"))
	defer os.RemoveAll(temporary)
	tool(temporary)
}

// Check ends the tool if there is an error.
func Check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// Must returns a value, or ends the tool if an error comes with it.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}
