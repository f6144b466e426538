package main

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/publish/kit"
	"github.com/cramcert/cramcert/internal/mistake"
)

// overlay builds what a released cramcert would otherwise need Go for. It returns a file for go build -overlay,
// which has the compiler see those files in the checkout, though they lie in a folder.
func overlay(folder string) string {
	replace := map[string]string{}
	for name, data := range mistake.Must(kit.Built(context.Background(), cramcert.VerifierSource())) {
		replace[name] = filepath.Join(folder, filepath.Base(name))
		mistake.Check(os.WriteFile(replace[name], data, 0o600))
	}
	file := filepath.Join(folder, "overlay.json")
	mistake.Check(os.WriteFile(file, mistake.Must(json.Marshal(struct{ Replace map[string]string }{replace})), 0o600))
	return file
}
