package bundle

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/store/outfile"
)

// Name returns a file's path below the argument that led to it. One of
// several folders keeps its own name too.
func Name(args []string, arg, file string) string {
	name, err := filepath.Rel(arg, file)
	if err != nil || name == "." {
		return filepath.Base(file)
	}
	if folder, err := filepath.Abs(arg); err == nil && len(args) > 1 {
		name = filepath.Join(filepath.Base(folder), name)
	}
	return filepath.ToSlash(name)
}

// List is a claim list, with its name in the bundle.
type List struct{ Name, From string }

// Lists returns the lists in the folders, and then the others that were named.
func Lists(args, named []string) (lists []List) {
	for _, arg := range args {
		// What cannot be read has been reported already, and a file has nothing below it.
		_ = fs.WalkDir(os.DirFS(arg), ".", func(name string, entry fs.DirEntry, _ error) error {
			if from := filepath.Join(arg, name); IsList(name) && !entry.IsDir() && !strings.HasPrefix(entry.Name(), "._") {
				lists = append(lists, List{path.Join("certificates", Name(args, arg, from)), from})
			}
			return nil
		})
	}
	for _, from := range named {
		if !slices.ContainsFunc(lists, func(l List) bool { return outfile.Same(l.From, from) }) {
			lists = append(lists, List{path.Join("lists", filepath.Base(from)), from})
		}
	}
	return lists
}
