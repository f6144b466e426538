package batch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/question/names"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/certify"
	"github.com/cramcert/cramcert/internal/question"
	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/internal/work"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// largestPlain is the size above which a certificate is compressed, unless its claim says otherwise.
const largestPlain = 64 << 10

// paths returns the two files that a certificate may be in: plain and compressed.
func paths(dir, name string) [2]string {
	path := filepath.Join(dir, name+".yaml")
	return [2]string{path, path + ".gz"}
}

// firstPath returns the file that a proof is first written to. Its size is not
// known yet, and a small one is cheap to unpack. New bounds go where the old
// ones are, so that the stronger stay.
func firstPath(dir string, t *task) string {
	both := paths(dir, t.Name)
	if t.Gzip != nil && !*t.Gzip {
		return cmp.Or(t.old, both[0])
	}
	return cmp.Or(t.old, both[1])
}

// settleForm is moveToForm for a folder in which another run may be moving the same
// claim's files. Each run looks for its file last, so one of them leaves a certificate.
func settleForm(ctx context.Context, dir string, t *task, path string, saved cramcert.Result, limits verify.Options) (string, cramcert.Result, error) {
	moved, result, err := moveToForm(ctx, dir, t, path, saved, limits)
	if err == nil {
		_, err = os.Stat(moved)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return moved, result, err
	}
	ctx = context.WithoutCancel(ctx) // bounds are saved after the time is up
	for _, file := range paths(dir, t.Name) {
		if r, err := verdict.File(ctx, file, limits); err == nil && r.Verdict == verdict.Verified && t.Family == nil &&
			question.Says(r.Certificate.Claim)[t.Question()].Implies(question.ValueOf(saved.Claim)) {
			theirs := verify.Result{Certificate: r.Certificate, Claim: r.Certificate.Claim, Statement: r.Statement, Rules: r.Rules}
			return file, cramcert.Result{Result: theirs, SHA256: r.SHA256}, nil
		}
	}
	result, err = cramcert.Save(ctx, saved.Certificate, path, limits)
	return path, result, err
}

// moveToForm moves a saved certificate to the file that suits its size, and
// removes the other one.
func moveToForm(ctx context.Context, dir string, t *task, path string, saved cramcert.Result, limits verify.Options) (_ string, _ cramcert.Result, err error) {
	defer mistake.Catch(&err)
	both := paths(dir, t.Name)
	plain, compressed := both[0], both[1]
	text := mistake.Must(shelf.Head(path, largestPlain+1))
	small := len(text) <= largestPlain
	switch compress := *cmp.Or(t.Gzip, new(!small)); {
	case path == compressed && !compress && small:
		mistake.Check(outfile.WriteBytes(plain, text))
		path, saved.SHA256 = plain, fmt.Sprintf("%x", sha256.Sum256(text))
	case compress != (path == compressed):
		other := both[1-slices.Index(both[:], path)]
		if again, err := cramcert.Save(ctx, saved.Certificate, other, limits); err == nil { // or it stays where it is
			path, saved = other, again
		}
	}
	return path, saved, outfile.Remove(both[1-slices.Index(both[:], path)])
}

// otherFiles tells what the files in a folder say they are about, except the files
// of the tasks themselves.
func otherFiles(dir string, tasks []*task) func() map[question.Question][]string {
	return sync.OnceValue(func() map[question.Question][]string {
		own := map[string]bool{}
		for _, t := range tasks {
			both := paths(dir, t.Name)
			own[both[0]], own[both[1]] = true, true
		}
		index := map[question.Question][]string{}
		entries, _ := os.ReadDir(dir) // what cannot be read is proved again
		for _, entry := range entries {
			file, name := filepath.Join(dir, entry.Name()), strings.ToLower(entry.Name())
			if own[file] || !slices.Contains([]string{".yaml", ".yml", ".gz"}, filepath.Ext(name)) || strings.HasSuffix(name, "claims.yaml") {
				continue
			}
			if c, ok := shelf.Peek(file); ok {
				for q := range question.Says(c) {
					index[q] = append(index[q], file)
				}
			}
		}
		return index
	})
}

// FileName adds to the name of a question the bounds that are asked for.
func FileName(g schema.Game, q schema.Quantity, o certify.Options) string {
	name := names.Stem(g, q)
	atLeast, atMost := question.Value{Range: schema.Range{AtLeast: o.AtLeast, AtMost: o.AtMost}, Density: o.Density}.Ends()
	if atLeast != "" {
		name += "-at-least-" + atLeast
	}
	if atMost != "" {
		name += "-at-most-" + atMost
	}
	if o.Witness != nil {
		name += fmt.Sprint("-witness-", len(o.Witness))
	}
	return strings.ReplaceAll(name, "/", "_") + ".yaml"
}

// ProvesMore reports whether a file certifies a bound on the same number that a claim does not give.
func ProvesMore(ctx context.Context, path string, c schema.Claim, limits work.Limits) bool {
	if outfile.IsStream(path) {
		return false
	}
	old, err := shelf.Verified(ctx, path, limits)
	return err == nil && !question.ValueOf(c).Implies(question.Says(old.Certificate.Claim)[question.Ask(c.Game, c.Quantity)])
}
