// Package shelf takes certificates from files and folders, verified or not.
package shelf

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// NotVerifiedError is the verdict on a certificate that was needed, and is rejected or undecided.
type NotVerifiedError struct{ Report verdict.Report }

func (e *NotVerifiedError) Error() string { return e.Report.String() }

// Options returns limits as the verifier takes them.
func Options(limits work.Limits) verify.Options {
	b := limits.Budget()
	return verify.Options{Jobs: b.Jobs, Memory: b.Memory}
}

// Check gives the verdict on a file, within limits of its own.
func Check(ctx context.Context, file string, limits work.Limits) (verdict.Report, error) {
	ctx, cancel := limits.Context(ctx)
	defer cancel()
	report, err := verdict.File(ctx, file, Options(limits))
	if report.Class == schema.ClassMalformed && input.IsList(file) {
		report.Reason = "this is a claim list or a family file, and no certificate; it goes after prove -f, prove family or verify --claims, and in a folder a list's name ends in claims.yaml"
	}
	return report, err
}

// Verified is Check, with a *NotVerifiedError for any verdict but verified.
func Verified(ctx context.Context, file string, limits work.Limits) (verdict.Report, error) {
	report, err := Check(ctx, file, limits)
	if err == nil && report.Verdict != verdict.Verified {
		err = &NotVerifiedError{report}
	}
	return report, err
}

// Files returns the certificate files at some paths. One that cannot be read is a mistake.
func Files(paths ...string) []string {
	return slices.Concat(seq.Map(paths, func(path string) []string { return mistake.Must(verdict.Files(path)) })...)
}

// Unverified returns the certificate in a file, or nil if it is malformed or has
// more text than maxText.
func Unverified(path string, maxText int64) *schema.Certificate {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	c, _ := schema.ReadLimited(file, maxText) // nil with an error
	return c
}

// Peek returns what a file says that it proves, without verifying it. It gives
// up on what can be read only once, and on a very large proof that is laid out unusually.
func Peek(path string) (schema.Claim, bool) {
	const mostText = 64 << 20
	if outfile.IsStream(path) {
		return schema.Claim{}, false
	}
	if stated, err := Stated(os.DirFS(filepath.Dir(path)), filepath.Base(path)); err == nil && stated.Family != nil {
		return stated, true
	}
	if c := Unverified(path, mostText); c != nil {
		return c.Claim, true
	}
	return schema.Claim{}, false
}

// Stated returns the claim of a certificate that is laid out as this program writes
// it, and reads no further than the line on which its proof starts.
func Stated(folder fs.FS, name string) (_ schema.Claim, err error) {
	defer mistake.Catch(&err)
	const longest = 1 << 20
	var head bytes.Buffer
	mistake.Check(ReadText(folder, name, func(text io.Reader) error {
		for lines := bufio.NewScanner(io.LimitReader(text, longest)); lines.Scan() && lines.Text() != "proof:"; {
			head.WriteString(lines.Text() + "\n")
		}
		return nil
	}))
	head.WriteString("proof: {rule: strategy}\n") // any proof will do, as reading does not check it
	return mistake.Must(schema.Read(&head)).Claim, nil
}
