package batch

// This file keeps a certificate from replacing a user's file, under a name that the program chose.

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/family"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// MakeRoom fails unless the certificate of a claim may take such a name: what has it must be a
// certificate that this program wrote and nobody changed. One of another question is copied.
func MakeRoom(ctx context.Context, path string, asked schema.Claim, o certify.Options) error {
	old, err := shelf.Ours(ctx, path, verify.Options{Jobs: o.Jobs, Memory: o.Memory})
	if old == nil || family.SameQuestion(old.Claim, asked) {
		return err
	}
	return keepCopy(path, "answers another question", o, func(sum []byte) string {
		name := family.Name(path)
		return filepath.Join(filepath.Dir(path), fmt.Sprintf("%s-was-%x%s", name, sum, filepath.Base(path)[len(name):]))
	})
}

// makeRoom is MakeRoom for both files of a task. A damaged certificate is copied too, so
// that its claim can be proved again.
func (r *run) makeRoom(ctx context.Context, t *task, o certify.Options) (err error) {
	defer mistake.Catch(&err)
	const opening = "cramcert: "
	for _, path := range paths(r.Dir, t.Name) {
		if t.Family != nil && t.Family.Path != "" && outfile.Same(t.Family.Path, path) {
			return fmt.Errorf("its certificate would replace %s; give it another name with file", t.Family.Path)
		}
		if start, _ := shelf.Head(path, len(opening)); string(start) != opening || !slices.Contains(t.rejected, path) {
			mistake.Check(MakeRoom(ctx, path, Asked(t.Claim).Stated, o))
		} else {
			mistake.Check(keepCopy(path, "is damaged", o, func(sum []byte) string { return fmt.Sprintf("%s.%x.rejected", path, sum) }))
		}
	}
	return nil
}

// keepCopy copies a file to a name that is made from its hash.
func keepCopy(path, why string, o certify.Options, name func(sum []byte) string) (err error) {
	defer mistake.Catch(&err)
	data := mistake.Must(os.ReadFile(path))
	sum := sha256.Sum256(data)
	to := name(sum[:4])
	if other, _ := os.ReadFile(to); len(other) > 0 && !bytes.Equal(other, data) {
		return &outfile.NotOursError{Path: path, Why: why}
	}
	if o.Notice != nil {
		o.Notice(fmt.Sprintf("%s %s, and is kept as %s", path, why, to))
	}
	return outfile.WriteBytes(to, data)
}
