package kit

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/cramcert/cramcert/internal/mistake"
)

// MostHeld is how many bytes of certificates a page holds. Browsers are slow to open a larger one.
const MostHeld = 32 << 20

// Page is check.html. The zero Page holds nothing, and its bytes are the start of every other.
type Page struct {
	Files []File // check.html#NAME checks and shows one alone
	Start bool   // it checks all of them when it is opened
	Links []Link // for the masthead of a site

	TooLarge func(name string) // is told of each file that the page does not hold; may be nil
}

// NotHeld tells the maker of a page about such a file.
func NotHeld(name string) string {
	return fmt.Sprintf("%s is not in the page, which holds up to %d MiB; the page asks its reader for the file", name, MostHeld>>20)
}

// File is a certificate for a page.
type File struct {
	Name, Path string
	SHA256     string // if not empty, the file must still have it
}

// Link leads to a page of the same site, by a relative path.
type Link struct {
	Text string `json:"text"`
	Href string `json:"href"`
}

// held is a file as the page's script reads it: its bytes, or else their hash.
type held struct {
	Name   string `json:"name"`
	Data   []byte `json:"data,omitempty"`
	SHA256 string `json:"sha256,omitempty"`
}

// Write writes the page, from source that is laid out as the repository is. The smallest
// files are held, up to MostHeld. The page names the others, and asks for them.
func (p Page) Write(ctx context.Context, w io.Writer, source fs.FS) (err error) {
	defer mistake.Catch(&err)
	files := p.hold(MostHeld)
	mistake.Must(w.Write(code(ctx, source)))
	if len(files)+len(p.Links) == 0 {
		return nil
	}
	return json.NewEncoder(w).Encode(struct {
		Start bool   `json:"start"`
		Links []Link `json:"links,omitempty"`
		Files []held `json:"files,omitempty"`
	}{p.Start, p.Links, files})
}

func (p Page) hold(room int64) []held {
	files, sizes, order := make([]held, len(p.Files)), make([]int64, len(p.Files)), make([]int, len(p.Files))
	for i, f := range p.Files {
		sizes[i], order[i] = mistake.Must(os.Stat(f.Path)).Size(), i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(sizes[i], sizes[j]) })
	for _, i := range order {
		f := p.Files[i]
		room -= sizes[i]
		if files[i] = f.read(room >= 0); room < 0 && p.TooLarge != nil {
			p.TooLarge(f.Name)
		}
	}
	return files
}

func (f File) read(whole bool) held {
	opened := mistake.Must(os.Open(f.Path))
	defer opened.Close()
	h, hash := held{Name: f.Name}, sha256.New()
	if whole {
		h.Data = mistake.Must(io.ReadAll(io.TeeReader(opened, hash)))
	} else {
		mistake.Must(io.Copy(hash, opened))
	}
	sum := fmt.Sprintf("%x", hash.Sum(nil))
	if f.SHA256 != "" && f.SHA256 != sum {
		mistake.Fail("%s has changed since it was verified; run the command again", f.Path)
	}
	if !whole {
		h.SHA256 = sum
	}
	return h
}
