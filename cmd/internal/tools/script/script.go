// Package script runs a tool of the repository, which ends at its first mistake. It also has what the tools that publish programs share.
package script

import (
	"log"
	"os"

	"github.com/cramcert/cramcert/internal/mistake"
)

// Run calls a tool with a temporary folder. If the tool fails, it says why and exits with 1.
func Run(tool func(temporary string)) {
	log.SetFlags(0)
	if err := inFolder(tool); err != nil {
		log.Fatal(err)
	}
}

func inFolder(tool func(string)) (err error) {
	defer mistake.Catch(&err)
	temporary := mistake.Must(os.MkdirTemp("", "cramcert-tool"))
	defer os.RemoveAll(temporary)
	tool(temporary)
	return nil
}
