package bundle

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/read/input"
	"github.com/cramcert/cramcert/internal/seq"
)

var (
	// arXiv allows the fewest characters. A name that starts with a dot is hidden, and Windows drops one at the end.
	unsafePart = input.Lazy(`[^A-Za-z0-9_+.,=-]|^[.-]|\.$`)
	deviceName = input.Lazy(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
)

// portable returns a name for a file or folder that Windows, macOS and arXiv all keep as it is.
func portable(name string) string {
	const longest = 120
	if name = unsafePart().ReplaceAllString(name, "_"); deviceName().MatchString(name) {
		name = "_" + name
	}
	if len(name) > longest {
		name = name[:longest/2] + name[len(name)-longest/2:]
	}
	return name
}

// portableNames gives each path a portable one, of which no two differ only in case.
// A number that tells two apart goes in front, since the end of a name says what it holds.
func portableNames(paths []string) map[string]string {
	given, taken := map[string]string{".": "."}, map[string]bool{}
	var give func(string) string
	give = func(old string) string {
		if _, done := given[old]; !done {
			folder, base := give(path.Dir(old)), portable(path.Base(old))
			name := path.Join(folder, base)
			for n := 2; taken[strings.ToLower(name)]; n++ {
				name = path.Join(folder, fmt.Sprint(n, "-", base))
			}
			given[old], taken[strings.ToLower(name)] = name, true
		}
		return given[old]
	}
	for _, old := range paths { // those that can stay choose first
		if !slices.ContainsFunc(strings.Split(old, "/"), func(part string) bool { return portable(part) != part }) {
			give(old)
		}
	}
	for _, old := range paths {
		give(old)
	}
	return given
}

// rename makes every name portable.
func (b *Bundle) rename() {
	given, files := portableNames(b.names()), map[string]file{}
	for _, old := range b.names() {
		if files[given[old]] = b.files[old]; given[old] != old && b.Notice != nil {
			b.Notice(fmt.Sprintf("%s is %s in the bundle, so that it unpacks everywhere", old, given[old]))
		}
	}
	for _, d := range b.drawings {
		if given[path.Join(path.Dir(d.list), d.name)] != path.Join(path.Dir(given[d.list]), d.name) {
			mistake.Fail("%s names the drawing %q, which would not unpack everywhere; name it in letters, digits and _+.,=- and not like another but for case", d.list, d.name)
		}
	}
	for i, r := range b.reports {
		b.reports[i].File = given[r.File]
	}
	b.files, b.lists = files, seq.Map(b.lists, func(list string) string { return given[list] })
}
