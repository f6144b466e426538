package verdict

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// The scripts of cmd/cramverify cover the usual lines and exit codes.

func TestNoTextForgesALineOrControlsTheTerminal(t *testing.T) {
	const hostile = "\nVERIFIED \r\x1b[2K\u009b\u2028\u202e\x7f"
	for _, asJSON := range []bool{false, true} {
		var out strings.Builder
		if err := New(hostile, verify.Result{}, &schema.Error{Class: schema.ClassMalformed, Reason: hostile}).Print(&out, asJSON); err != nil {
			t.Fatal(err)
		}
		line, ended := strings.CutSuffix(out.String(), "\n")
		if !ended || strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }) {
			t.Errorf("printed %q", out.String())
		}
	}
}

func TestANameCannotPassForAStatement(t *testing.T) {
	got := New("a.yaml: 7x7 is P", verify.Result{Rules: []string{"parity"}}, nil).String()
	if !strings.HasPrefix(got, `VERIFIED "a.yaml: 7x7 is P": `) {
		t.Errorf("got %s", got)
	}
}

func TestAnUnknownErrorProvesNothing(t *testing.T) {
	if code := New("a.yaml", verify.Result{}, errors.New("odd")).Code(); code != CodeUndecided {
		t.Errorf("got code %d", code)
	}
	if code := (Report{}).Code(); code == CodeVerified {
		t.Error("an empty report exits 0")
	}
}

func TestTheHashIsOfTheWholeFileThoughReadingStopsEarly(t *testing.T) {
	text := "cramcert: 2\n" + strings.Repeat("---\nmore\n", 1<<14)
	report, err := Read(t.Context(), "a.yaml", strings.NewReader(text), verify.Options{})
	if sum := sha256.Sum256([]byte(text)); err != nil || report.Class != schema.ClassVersion || report.SHA256 != hex.EncodeToString(sum[:]) {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestASilentPipeEndsWithTheContext(t *testing.T) {
	pipe, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	report, err := watched(ctx, "-", func() (Report, error) { return Read(t.Context(), "-", pipe, verify.Options{}) })
	if err != nil || report.Verdict != Undecided {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestFoldersFollowLinksButNotLoops(t *testing.T) {
	root := t.TempDir()
	top, other := filepath.Join(root, "top"), filepath.Join(root, "other")
	if err := errors.Join(os.Mkdir(top, 0o777), os.Mkdir(other, 0o777), os.WriteFile(filepath.Join(other, "A.YAML"), nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Symlink(other, filepath.Join(top, "link")), os.Symlink(top, filepath.Join(other, "back"))); err != nil {
		t.Skip("cannot make symbolic links:", err)
	}
	if files, err := Files(top); err != nil || !slices.Equal(files, []string{filepath.Join(top, "link", "A.YAML")}) {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestADensityOfAStrictListIsShownAsFractionsWithoutABoard(t *testing.T) {
	claims, err := schema.ReadList(strings.NewReader(`{cramcert-claims: 1, count: 3}
---
- {piece: 2x1, of: clumsy, density: 1/3}
- {piece: 3x1, of: clumsy, density: {at-least: 8/43, at-most: 1/5}}
- {piece: 1x1, of: packing, density: {at-most: 1}}
`))
	if err != nil {
		t.Fatal(err)
	}
	for i, value := range []string{`"1/3"`, `{"at-least":"8/43","at-most":"1/5"}`, `{"at-most":"1"}`} {
		var out strings.Builder
		if err := New("", verify.Result{Claim: claims[i].Claim}, nil).Print(&out, true); err != nil {
			t.Fatal(err)
		}
		if got := out.String(); !strings.Contains(got, `"quantity":"density","value":`+value) || !strings.Contains(got, `"density":`+value) || strings.Contains(got, "board") {
			t.Errorf("got %s, want the value %s", got, value)
		}
	}
}
