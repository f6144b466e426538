package kit

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/mistake"
)

func TestAPageHoldsTheSmallestFiles(t *testing.T) {
	var large []string
	p := Page{TooLarge: func(name string) { large = append(large, name) }}
	for _, text := range []string{"three", "a", "go"} {
		f := File{Name: text, Path: filepath.Join(t.TempDir(), text)}
		mistake.Check(os.WriteFile(f.Path, []byte(text), 0o600))
		p.Files = append(p.Files, f)
	}
	want := []held{{"three", nil, fmt.Sprintf("%x", sha256.Sum256([]byte("three")))}, {"a", []byte("a"), ""}, {"go", []byte("go"), ""}}
	if got := p.hold(7); !reflect.DeepEqual(got, want) || fmt.Sprint(large) != "[three]" {
		t.Errorf("the page holds %v, and leaves out %v", got, large)
	}
	p.Files[1].SHA256 = want[0].SHA256
	if _, err := mistake.Try(func() []held { return p.hold(7) }); err == nil || !strings.Contains(err.Error(), "has changed") {
		t.Errorf("a changed file gives %v", err)
	}
}

func TestAPageIsBuiltOnce(t *testing.T) {
	for _, name := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	want := func(key, fresh, page string) {
		t.Helper()
		if got := string(remembered([]byte(key), func() []byte { return []byte(fresh) })); got != page {
			t.Errorf("got %q, want %q", got, page)
		}
	}
	want("key", "first\npage", "first\npage")
	want("key", "second", "first\npage")
	want("other key", "third", "third")
	mistake.Check(os.Truncate(filepath.Join(mistake.Must(os.UserCacheDir()), "cramcert", "check-page"), 68))
	want("other key", "fourth", "fourth")
}
