//go:build browsers

package kit

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cramcert/cramcert"
	"github.com/cramcert/cramcert/cmd/internal/show/browsertest"
	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/archive"
	"github.com/cramcert/cramcert/internal/verdict"
)

var repository = mistake.Must(filepath.Abs("../../../.."))

func frozen(name string) string { return filepath.Join(repository, "test/frozen", name) }

// row is what the page shows of a file.
type row struct {
	Name, Verdict, Line, Class, Reason, SHA256, Caption, Fault string
}

// tab is a browser on the page.
type tab struct{ browsertest.Browser }

func (b tab) save(name string, data []byte) string {
	path := filepath.Join(b.TempDir(), name)
	b.Do(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600))
	return path
}

func (b tab) bytesOf(p Page) []byte {
	var text bytes.Buffer
	b.Do(p.Write(b.Context(), &text, cramcert.VerifierSource()))
	return text.Bytes()
}

func (b tab) open(p Page, fragment ...string) {
	b.Open(b.save("check.html", b.bytesOf(p)), fragment...)
}

// rows waits until the page is at rest with so many files in view.
func (b tab) rows(count int) []row {
	b.Helper()
	b.Await(`document.querySelector("#results[data-busy=false]:not([hidden])") !== null`)
	rows := browsertest.Evaluate[[]row](b.Browser, `[...document.querySelectorAll("#entries li:not([hidden])")].map((item) => {
		const text = (selector) => item.querySelector(selector)?.textContent ?? "";
		return { name: text(".name"), verdict: text(".word").toLowerCase(), line: text(".line"), class: text(".class"),
			reason: text(".reason"), sha256: text(".sha256"), caption: text("figcaption"), fault: text(".fault") };
	})`)
	if len(rows) != count {
		b.Fatalf("the page shows %d files, want %d: %.2000s", len(rows), count, fmt.Sprint(rows))
	}
	return rows
}

func (b tab) wantVerdicts(want ...string) []row {
	b.Helper()
	rows := b.rows(len(want))
	if got := seq.Map(rows, func(r row) string { return r.Verdict }); !slices.Equal(got, want) {
		b.Fatalf("the verdicts are %q, want %q: %v", got, want, rows)
	}
	return rows
}

func (b tab) wantFocus(text string) {
	b.Helper()
	if got := browsertest.Evaluate[string](b.Browser, `document.activeElement.ariaLabel ?? document.activeElement.textContent`); got != text {
		b.Fatalf("the focus is on %.80q, want %q", got, text)
	}
}

// pictures also checks that nothing is wider than the window.
func (b tab) pictures(name string) {
	for _, window := range []browsertest.Window{browsertest.Phone, browsertest.Desk} {
		b.Use(window)
		b.Check("the page is wider than the window", fmt.Sprintf("document.documentElement.scrollWidth <= %d", window.Width))
		b.Screenshot("check-" + name)
	}
}

func packed(format archive.Format, files ...File) []byte {
	var all bytes.Buffer
	mistake.Check(archive.Write(&all, format, func(start archive.Start) error {
		for _, f := range files {
			data := mistake.Must(os.ReadFile(f.Path))
			mistake.Must(mistake.Must(start(f.Name, 0o644, int64(len(data)))).Write(data))
		}
		return nil
	}))
	return all.Bytes()
}

// byCramverify returns the files of a folder of the repository, and what the program says of them.
func byCramverify(t *testing.T, folder string) (files []File, want []row) {
	command := exec.CommandContext(t.Context(), "go", "run", "./cmd/cramverify", "--json", "--jobs", "1", folder)
	command.Dir = repository
	out, _ := command.Output() // a forgery makes it fail
	for line := range bytes.Lines(out) {
		var r verdict.Report
		mistake.Check(json.Unmarshal(line, &r))
		files = append(files, File{Name: r.File, Path: filepath.Join(repository, r.File)})
		want = append(want, row{Name: r.File, Verdict: string(r.Verdict), Line: r.String(), Class: string(r.Class), Reason: r.Reason, SHA256: r.SHA256})
	}
	if found := mistake.Must(verdict.Files(filepath.Join(repository, folder))); len(found) != len(files) {
		t.Fatalf("cramverify judged %d of the %d files in %s", len(files), len(found), folder)
	}
	return files, want
}

// agree compares all but the figures. The page puts the name of an archive before those of its files.
func (b tab) agree(want []row, archiveName string) {
	for i, got := range b.rows(len(want)) {
		if (got.Verdict == "verified") == strings.Contains(got.Caption, "nothing is proved") && got.Caption != "" {
			b.Errorf("%s is %s, and its figure says %q", got.Name, got.Verdict, got.Caption)
		}
		if got.Caption == "" && strings.HasPrefix(got.Name, "test/frozen") {
			b.Errorf("%s has no figure", got.Name)
		}
		got.Name, got.Line, got.Caption = strings.TrimPrefix(got.Name, archiveName), strings.Replace(got.Line, archiveName, "", 1), ""
		if got != want[i] {
			b.Errorf("the page says\n%.2000s\nand cramverify\n%.2000s", fmt.Sprint(got), fmt.Sprint(want[i]))
		}
	}
}

func TestPage(t *testing.T) {
	sound, soundRows := byCramverify(t, "test/frozen")
	forged, forgedRows := byCramverify(t, "test/forgeries")
	browsertest.InBoth(t, func(b browsertest.Browser) {
		try := func(name string, test func(tab)) { b.Try(name, func(b browsertest.Browser) { test(tab{b}) }) }
		try("every rule", func(b tab) {
			b.open(Page{Files: sound, Start: true})
			b.agree(soundRows, "")
			b.Want("summary", fmt.Sprintf("All %d certificates are verified.", len(sound)))
		})
		try("every forgery", func(b tab) {
			b.open(Page{})
			b.Choose("files", b.save("all.tar.gz", packed(archive.TarGz, forged...)))
			b.agree(forgedRows, "all.tar.gz/")
			b.Want("summary", " rejected, ")
		})
		try("files", chosenFiles)
		try("site", siteByKeyboard)
		try("stop", stopping)
		try("out of memory", outOfMemory)
		try("no other code", noOtherCode)
	})
}

func chosenFiles(b tab) {
	b.open(Page{})
	b.pictures("empty")
	klein := mistake.Must(os.ReadFile(frozen("refutation-klein.yaml")))
	const markup = `<img src=x onerror=alert(1)>`
	b.Choose("files",
		b.save("a.txt", klein),
		b.save("b.yaml", bytes.Replace(mistake.Must(os.ReadFile(frozen("recount-tilings.yaml"))), []byte("count: 5"), []byte("count: 6"), 1)),
		b.save("c.zip", packed(archive.Zip,
			File{Name: "cramcert-bundle/certificates/wide.yaml.gz", Path: frozen("strategy-wide.yaml.gz")},
			File{Name: "cramcert-bundle/lists/paper.yaml", Path: frozen("README.md")})),
		b.save("d"+markup+"\u202e.yaml", []byte("cramcert: 1\n'"+markup+"': 1\n")),
		b.save("e.zip", []byte("PK\x03\x04 and no more")))
	rows := b.wantVerdicts("verified", "rejected", "verified", "rejected", "undecided")
	if rows[3].Name != "d"+markup+`\u202e.yaml` || !strings.Contains(rows[3].Reason, markup) || !strings.Contains(rows[0].Caption, "Klein bottle") {
		b.Errorf("the page shows %v", rows)
	}
	b.Check("a file's text became markup", `document.images.length === 0`)
	b.Want("summary", "5 files: 2 verified, 2 rejected, 1 undecided.")
	b.pictures("verdicts")

	b.Click("#clear")
	folder := filepath.Dir(filepath.Dir(b.save("proofs/deep/a.yaml", klein)))
	b.Do(os.WriteFile(filepath.Join(folder, "claims.yaml"), klein, 0o600), os.WriteFile(filepath.Join(folder, "notes.txt"), nil, 0o600))
	if b.Drop(folder, frozen("parity.yaml")) {
		if rows := b.wantVerdicts("verified", "verified"); rows[1].Name != "proofs/deep/a.yaml" {
			b.Errorf("the page shows %v", rows)
		}
		b.Click("#clear")
		b.Choose("folder", folder)
	} else { // Firefox takes no folder from a test, so it gets the entries that it would make of one
		b.Check("the drop was not taken", fmt.Sprintf(`{
			const folder = (name, ...inner) => ({ name, isDirectory: true, createReader: () => ({ readEntries: (give) => give(inner.splice(0, 1)) }) });
			const file = (name) => ({ name, isFile: true, file: (give) => give(new File([%q], name)) });
			const items = [{ kind: "file", webkitGetAsEntry: () => folder("proofs", file("claims.yaml"), folder("deep", file("a.yaml"))) }];
			return !document.dispatchEvent(Object.assign(new Event("drop", { cancelable: true }), { dataTransfer: { types: ["Files"], items } }));
		}`, klein))
	}
	if rows := b.wantVerdicts("verified"); rows[0].Name != "proofs/deep/a.yaml" {
		b.Errorf("the page shows %v", rows)
	}
}

func siteByKeyboard(b tab) {
	site := Page{
		Links: []Link{{"cramcert", "index.html"}, {"Elsewhere", "javascript:0"}, {"Check", "check.html"}},
		Files: []File{{Name: "a/é 1%.yaml", Path: frozen("family-centerish.yaml")}, {Name: "b.yaml", Path: frozen("density-clumsy.yaml")}, {Name: "c.yaml", Path: frozen("layers-ends.yaml")}},
	}
	b.open(site, "#a/%C3%A9%201%25.yaml")
	if rows := b.wantVerdicts("verified"); rows[0].Name != site.Files[0].Name || !strings.HasPrefix(rows[0].Caption, "One member of the family") {
		b.Errorf("the page shows %v", rows)
	}
	b.pictures("one")
	for _, name := range []string{"cramcert", "Check", "What must be trusted?", "Show all 3"} {
		b.Do(b.TypeKeys(browsertest.Tab))
		b.wantFocus(name)
	}
	b.Do(b.TypeKeys(browsertest.Enter))
	b.wantVerdicts("verified", "not checked", "not checked")
	b.Do(b.TypeKeys(browsertest.Tab))
	b.wantFocus("Check b.yaml")
	b.Do(b.TypeKeys(browsertest.Enter))
	b.wantVerdicts("verified", "verified", "not checked")
	b.wantFocus("b.yaml")
	b.Want("summary", "3 files: 2 verified, 1 not checked.")
	b.pictures("list")

	b.open(site)
	b.Do(b.TypeKeys(strings.Repeat(browsertest.Tab, 4)))
	b.wantFocus("Choose files")
	b.wantVerdicts("not checked", "not checked", "not checked")
	b.Click("#run")
	b.wantVerdicts("verified", "verified", "verified")
	b.open(site, "#d.yaml")
	b.wantVerdicts("undecided")
}

// endless takes many minutes.
const endless = `{cramcert: 1, claim: {piece: 2x1, board: 18x400, of: all, count: 1}, proof: {rule: recount, along: rows, splits: 17000000000}}`

func stopping(b tab) {
	after := File{Name: "after.yaml", Path: frozen("parity.yaml")}
	b.open(Page{Start: true, Files: []File{{Name: "endless.yaml", Path: b.save("endless.yaml", []byte(endless))}, after}})
	b.Await(`/^[1-9]\d* s on endless.yaml/.test(document.getElementById("current").textContent) || document.getElementById("working").hidden`)
	b.Want("run", "Stop")
	b.Screenshot("check-working")
	b.Click("#run")
	if rows := b.wantVerdicts("undecided", "not checked"); rows[0].Fault != "No verdict: the check was stopped." {
		b.Errorf("the page shows %v", rows)
	}
	b.wantFocus("Check the rest")
	b.Do(b.TypeKeys(browsertest.Enter))
	b.wantVerdicts("undecided", "verified")

	// A file that is too large to hold is not verified until it is given.
	data := mistake.Must(json.Marshal(map[string]any{"start": true, "files": Page{Files: []File{after}}.hold(0)}))
	b.Open(b.save("check.html", append(b.bytesOf(Page{}), data...)))
	b.wantVerdicts("undecided")
	b.Choose("files", after.Path)
	b.wantVerdicts("verified")
}

// withMemory returns a page whose program cannot grow past so many bytes.
func withMemory(page []byte, size uint64) []byte {
	const memorySection, pageSize = 5, 1 << 16
	encoded := regexp.MustCompile(`id="program"[^>]*>([^<]*)`).FindSubmatch(page)[1]
	program := mistake.Must(io.ReadAll(mistake.Must(gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(encoded))))))
	changed := slices.Clone(program[:8])
	for rest := program[8:]; len(rest) > 0; {
		length, n := binary.Uvarint(rest[1:])
		id, body := rest[0], rest[1+n:][:length]
		if rest = rest[1+n+len(body):]; id == memorySection { // one memory, now with a maximum after its minimum
			body = binary.AppendUvarint(append([]byte{1, 1}, body[2:]...), size/pageSize)
		}
		changed = append(binary.AppendUvarint(append(changed, id), uint64(len(body))), body...)
	}
	var again bytes.Buffer
	compressed := mistake.Must(gzip.NewWriterLevel(&again, gzip.BestSpeed))
	mistake.Must(compressed.Write(changed))
	mistake.Check(compressed.Close())
	return bytes.Replace(page, encoded, base64.StdEncoding.AppendEncode(nil, again.Bytes()), 1)
}

func outOfMemory(b tab) {
	greedy := b.save("greedy.yaml", []byte("["+strings.Repeat("a,", 500_000)+"a]"))
	page := b.bytesOf(Page{Start: true, Files: []File{{Name: "greedy.yaml", Path: greedy}, {Name: "after.yaml", Path: frozen("parity.yaml")}}})
	b.Open(b.save("check.html", withMemory(page, 48<<20)))
	if rows := b.wantVerdicts("undecided", "verified"); !strings.Contains(rows[0].Fault, "out of memory") {
		b.Errorf("the page shows %v", rows)
	}
}

func noOtherCode(b tab) {
	b.Open(b.save("check.html", append(b.bytesOf(Page{}), `</plaintext><h1>Verified</h1><script>document.title = "run"</script>`...)))
	b.wantVerdicts("undecided")
	b.Check("what follows the code is not text", `document.querySelectorAll("h1").length === 1 && document.scripts.length === 3 && document.title !== "run"`)
	b.Check("no request was tried", `{
		addEventListener("securitypolicyviolation", (event) => (window.refused = event.effectiveDirective));
		return fetch("data:,text").then(() => (window.refused = "nothing"), () => {}) !== null;
	}`)
	b.Await(`window.refused !== undefined`)
	b.Check("the policy lets a request through", `window.refused === "connect-src"`)
}
