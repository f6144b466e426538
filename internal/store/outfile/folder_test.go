package outfile_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/cramcert/cramcert/internal/store/outfile"
)

func TestWriteFolderTouchesOnlyItsOwn(t *testing.T) {
	dir := t.TempDir()
	write := func(files map[string]string) error {
		data := map[string][]byte{}
		for name, text := range files {
			data[name] = []byte(text)
		}
		return outfile.WriteFolder(dir, data)
	}
	edit := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	holds := func(want map[string]string) {
		t.Helper()
		got := map[string]string{}
		_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
			if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil && name != outfile.Record {
				got[name] = string(data)
			}
			return nil
		})
		if !maps.Equal(got, want) {
			t.Fatalf("the folder holds %v, want %v", got, want)
		}
	}
	edit("mine", "a user's")
	if err := write(map[string]string{"a": "1", "data/b": "2", "c": "3"}); err != nil {
		t.Fatal(err)
	}
	edit("c", "edited")
	if err := write(map[string]string{"a": "4"}); err != nil {
		t.Fatal(err)
	}
	holds(map[string]string{"a": "4", "c": "edited", "mine": "a user's"})

	edit("a", "edited")
	for _, name := range []string{"a", "c", "mine"} {
		if _, refused := errors.AsType[*outfile.NotOursError](write(map[string]string{"0": "5", name: "6"})); !refused {
			t.Errorf("%s is not refused", name)
		}
	}
	holds(map[string]string{"a": "edited", "c": "edited", "mine": "a user's"})
}
