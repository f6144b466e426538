// Package cite writes citations of verified certificates.
package cite

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/show/prose"
	"github.com/cramcert/cramcert/cmd/internal/show/tex"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
)

// Citation is a verified certificate, and who published it where.
type Citation struct {
	verdict.Report
	Version string   // of cramcert
	Authors []string // the project, if there are none
	Year    int
	URL     string // may be empty
}

// Sentence says what was proved, by which file, and what checked it.
func (c Citation) Sentence() string { return c.sentence(c.title()) }

func (c Citation) sentence(statement prose.Text) string {
	text := fmt.Sprintf("%s, by the certificate%s with SHA-256 %s, in format %d, verified by cramcert %s",
		statement, c.file(func(name string) string { return " " + verdict.Printable(name) }), c.SHA256, schema.Version, c.Version)
	if c.URL != "" {
		text += " and available at " + c.address()
	}
	return text + "."
}

func (c Citation) title() prose.Text { return prose.Statement(c.Certificate.Claim).Capital() }

// file returns the name of the file without its folder, in some dress, or nothing for standard input.
func (c Citation) file(dress func(string) string) string {
	if c.File == "-" {
		return ""
	}
	return dress(filepath.Base(c.File))
}

// address returns the URL, with all that TeX or a terminal could act on percent-encoded.
func (c Citation) address() string {
	var out strings.Builder
	for _, b := range []byte(c.URL) {
		if b <= ' ' || b > '~' || strings.IndexByte("\\{}^`\"<>|", b) >= 0 {
			fmt.Fprintf(&out, "%%%02X", b)
		} else {
			out.WriteByte(b)
		}
	}
	return out.String()
}

// Comment returns the sentence in the verifier's own words, as a line that BibTeX, biber and LaTeX all pass over.
func (c Citation) Comment() string {
	return "% " + strings.ReplaceAll(c.sentence(prose.Plain(c.Statement).Capital()), "@", "(at)") // BibTeX starts an entry at any @
}

// BibTeX returns an entry, whose key comes from the SHA-256.
func (c Citation) BibTeX() string {
	authors := cmp.Or(seq.Join(c.Authors, " and ", tex.Escape), "{The cramcert project}")
	where := "Certificate" + c.file(func(name string) string { return ` \texttt{` + tex.Escape(name) + "}" })
	if c.URL != "" { // the standard styles do not print the field url
		where += `, \texttt{` + strings.ReplaceAll(tex.Escape(c.address()), "/", `/\allowbreak `) + "}"
	}
	return fmt.Sprintf(`@misc{cramcert-%s,
  author       = {%s},
  title        = {{%s}},
  howpublished = {%s},
  year         = {%d},
  note         = {SHA-256 \texttt{%s}. Certificate format %d, verified by cramcert %s},
}
`, c.SHA256[:12], authors, c.title().LaTeX(), where, c.Year,
		tex.Broken(c.SHA256, 8, `\allowbreak `), schema.Version, tex.Escape(c.Version))
}
