package bundle

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/cramcert/cramcert/cmd/internal/publish/lean"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/schema"
)

// addLean adds the project that has each certificate as a theorem. It returns those that it must leave out.
func (b *Bundle) addLean(ctx context.Context, source fs.FS) (leftOut []string) {
	if b.NoLean {
		return nil
	}
	reports := b.certificates()
	var project lean.Project
	for _, r := range reports {
		_, err := project.Add(ctx, r.File, b.files[r.File].certificate())
		if _, unknown := errors.AsType[*lean.UncoveredError](err); unknown {
			if leftOut = append(leftOut, r.File); b.Notice != nil {
				b.Notice(fmt.Sprintf("%s has no theorem in the bundle: %v", r.File, err))
			}
		} else if err != nil {
			mistake.Fail("%s: %w", r.File, err)
		}
	}
	if len(leftOut) == len(reports) { // the audit fails on a project with no theorem
		return leftOut
	}
	b.addAll("lean", mistake.Must(project.Files(source)))
	return leftOut
}

// certificate reads a verified file again, since a bundle keeps no proofs in memory.
func (f file) certificate() *schema.Certificate {
	var text bytes.Buffer
	f.copyTo(func(int64) io.Writer { return &text })
	return mistake.Must(schema.Read(&text))
}
