package main

// This file sets formulas with KaTeX as the site is built, so that its pages run no script for them.

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/cramcert/cramcert/internal/mistake"
)

//go:embed package.json package-lock.json formulas.js
var nodePackage embed.FS

// A typesetter returns the markup for each of some formulas in LaTeX.
type typesetter func(formulas []string) map[string]string

// addKaTeX installs it in an empty folder, and adds its style and fonts to the site.
func (s *site) addKaTeX(ctx context.Context, folder string) typesetter {
	run := func(input []byte, program string, args ...string) []byte {
		defer mistake.In("formulas need Node.js and npm: %s", program)
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir, cmd.Stdin, cmd.Stderr = folder, bytes.NewReader(input), os.Stderr
		return mistake.Must(cmd.Output())
	}
	mistake.Check(os.CopyFS(folder, nodePackage))
	run(nil, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error")
	installed := os.DirFS(filepath.Join(folder, "node_modules"))
	for _, pattern := range []string{"katex/LICENSE", "katex/dist/katex.min.css", "katex/dist/fonts/*.woff2"} {
		for _, name := range mistake.Must(fs.Glob(installed, pattern)) {
			s.write(name, mistake.Must(fs.ReadFile(installed, name)))
		}
	}
	return func(formulas []string) (set map[string]string) {
		mistake.Check(json.Unmarshal(run(mistake.Must(json.Marshal(formulas)), "node", "formulas.js"), &set))
		return set
	}
}
