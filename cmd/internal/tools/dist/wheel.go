package main

// This file packs the Python package with the programs of one platform, as the wheel format says.

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/internal/store/archive"
)

// platformTags are the systems on which Go's static programs run, in Python's words.
var platformTags = map[string][]string{
	"linux-amd64":   {"manylinux_2_17_x86_64", "musllinux_1_1_x86_64"},
	"linux-arm64":   {"manylinux_2_17_aarch64", "musllinux_1_1_aarch64"},
	"darwin-amd64":  {"macosx_12_0_x86_64"},
	"darwin-arm64":  {"macosx_12_0_arm64"},
	"windows-amd64": {"win_amd64"},
	"windows-arm64": {"win_arm64"},
}

const metadata = `Metadata-Version: 2.1
Name: cramcert
Version: %s
Summary: Prove claims about Cram and polyomino packings, with certificates that anyone can check
Requires-Python: >=3.10
Classifier: Typing :: Typed
Description-Content-Type: text/markdown

%s`

// wheel returns the name and the bytes of a platform's wheel. Its version names the commit.
func wheel(platform string, programs, licences []entry) (string, []byte) {
	version, tags := strings.TrimSuffix("0.dev0+"+strings.ReplaceAll(*commit, "-", "."), "+"), platformTags[platform]
	info := "cramcert-" + version + ".dist-info"
	text := func(name, content string) entry { return entry{path.Join(info, name), 0o644, []byte(content)} }
	entries := append(matching(os.DirFS("python"), 0o644, "cramcert/*.py", "cramcert/py.typed"), within("cramcert/bin", programs)...)
	entries = append(append(entries, within(info, licences)...),
		text("METADATA", fmt.Sprintf(metadata, version, mistake.Must(os.ReadFile("docs/guides/python.md")))),
		text("entry_points.txt", "[console_scripts]\ncramcert = cramcert._programs:cramcert\ncramverify = cramcert._programs:cramverify\n"),
		text("WHEEL", "Wheel-Version: 1.0\nGenerator: cramcert\nRoot-Is-Purelib: false\n"+seq.Join(tags, "", func(tag string) string { return "Tag: py3-none-" + tag + "\n" })))
	record := seq.Join(entries, "", func(e entry) string {
		sum := sha256.Sum256(e.data)
		return fmt.Sprintf("%s,sha256=%s,%d\n", e.name, base64.RawURLEncoding.EncodeToString(sum[:]), len(e.data))
	})
	entries = append(entries, text("RECORD", record+info+"/RECORD,,\n"))
	return fmt.Sprintf("cramcert-%s-py3-none-%s.whl", version, strings.Join(tags, ".")), pack(archive.Zip, entries)
}
