package bundle

// This file says which checkers cover each certificate, and adds those that need no theorems.

import (
	"bytes"
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/cmd/internal/publish/kit"
	"github.com/cramcert/cramcert/cmd/internal/publish/lean"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
)

// addVerifier adds the source of the verifier, the docs and the checker in Python.
func (b *Bundle) addVerifier(ctx context.Context, source fs.FS) {
	b.addAll("verifier", mistake.Must(kit.Verifier(ctx, source)))
	all := map[string][]byte{}
	mistake.Check(lean.Gather(all, source, "."))
	for name, data := range all {
		if strings.HasPrefix(name, "docs/") || name == pythonChecker {
			b.add(name, file{data: data})
		}
	}
}

const pythonChecker = "checker/cramcheck.py"

// certificates returns the reports in the order of their names, each once.
func (b *Bundle) certificates() []verdict.Report {
	reports := slices.SortedFunc(slices.Values(b.reports), func(r, s verdict.Report) int { return strings.Compare(r.File, s.File) })
	return slices.CompactFunc(reports, func(r, s verdict.Report) bool { return r.File == s.File })
}

// addPage adds check.html. It returns the certificates that are too large for it to hold.
func (b *Bundle) addPage(ctx context.Context, source fs.FS) (notHeld []string) {
	if b.NoPage {
		return nil
	}
	page := kit.Page{Start: true, Files: seq.Map(b.certificates(), func(r verdict.Report) kit.File {
		return kit.File{Name: r.File, Path: b.files[r.File].path, SHA256: r.SHA256}
	})}
	page.TooLarge = func(name string) {
		if notHeld = append(notHeld, name); b.Notice != nil {
			b.Notice(kit.NotHeld(name))
		}
	}
	var text bytes.Buffer
	mistake.Check(page.Write(ctx, &text, source))
	b.add("check.html", file{data: text.Bytes()})
	return notHeld
}

// coverage is a row of the README's table.
type coverage struct{ File, Page, Lean, Python string }

func (b *Bundle) coverage(notHeld, notInLean []string) []coverage {
	word := map[bool]string{true: "yes", false: "no"}
	newer := rulesNewerThan(b.files[pythonChecker].data)
	return seq.Map(b.certificates(), func(r verdict.Report) coverage {
		c := coverage{r.File, word[!b.NoPage], word[!b.NoLean && !slices.Contains(notInLean, r.File)], word[pythonKnows(r, newer)]}
		if slices.Contains(notHeld, r.File) {
			c.Page = "drop"
		}
		return c
	})
}

// rulesNewerThan reads the rules that the checker in Python says that it does not know.
func rulesNewerThan(program []byte) []string {
	_, rest, found := strings.Cut(string(program), "\nNEWER = (")
	if !found {
		mistake.Fail("%s does not list the rules that it lacks", pythonChecker)
	}
	list, _, _ := strings.Cut(rest, ")")
	return strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune("\", \n", r) })
}

// pythonKnows reports whether cramcheck.py decides a verified certificate. checker/test_agreement.py holds it to that.
func pythonKnows(r verdict.Report, newer []string) bool {
	return r.Claim.Supply == nil && r.Claim.UpTo == "" && r.Quantity != schema.Recurrence && r.Quantity != schema.Density &&
		!slices.ContainsFunc(r.Rules, func(rule string) bool { return slices.Contains(newer, rule) })
}
