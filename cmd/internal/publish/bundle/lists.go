package bundle

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/read/claims"
)

// IsList reports whether a file in a folder of certificates is a claim list.
func IsList(name string) bool { return strings.HasSuffix(strings.ToLower(name), "claims.yaml") }

// AddList adds a claim list under a name within the bundle, and beside it the
// drawings that it names.
func (b *Bundle) AddList(name, from string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	list, err := claims.ReadList(from)
	if err != nil {
		return err
	}
	b.lists = append(b.lists, name)
	for _, shape := range slices.Compact(slices.Sorted(slices.Values(list.Drawings))) {
		if !filepath.IsLocal(shape) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(filepath.Dir(from), shape))
		if err != nil {
			return err
		}
		b.drawings = append(b.drawings, drawing{name, filepath.ToSlash(shape)})
		if err := b.add(path.Join(path.Dir(name), filepath.ToSlash(shape)), file{data: text}); err != nil {
			return err
		}
	}
	return b.add(name, file{data: data})
}
