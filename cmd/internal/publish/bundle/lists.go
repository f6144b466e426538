package bundle

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/claims"
)

// IsList reports whether a file in a folder of certificates is a claim list.
func IsList(name string) bool { return strings.HasSuffix(strings.ToLower(name), "claims.yaml") }

// AddList adds a claim list under a name within the bundle, and beside it the
// drawings that it names.
func (b *Bundle) AddList(name, from string) (err error) {
	defer mistake.Catch(&err)
	data, list := mistake.Must(os.ReadFile(from)), mistake.Must(claims.ReadList(from))
	b.lists = append(b.lists, name)
	for _, shape := range slices.Compact(slices.Sorted(slices.Values(list.Drawings))) {
		if filepath.IsLocal(shape) {
			b.drawings = append(b.drawings, drawing{name, filepath.ToSlash(shape)})
			b.add(path.Join(path.Dir(name), filepath.ToSlash(shape)), file{data: mistake.Must(os.ReadFile(filepath.Join(filepath.Dir(from), shape)))})
		}
	}
	b.add(name, file{data: data})
	return nil
}
