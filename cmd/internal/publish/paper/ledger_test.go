package paper

import (
	"bytes"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cramcert/cramcert/verify"
)

func certificates(t *testing.T) fstest.MapFS {
	t.Helper()
	root, files := os.DirFS("../../../.."), fstest.MapFS{}
	for _, pattern := range []string{"certificates/theorems/*.yaml*", Folder + "/*"} {
		names, _ := fs.Glob(root, pattern)
		for _, name := range names {
			data, err := fs.ReadFile(root, name)
			if err != nil {
				t.Fatal(err)
			}
			files[name] = &fstest.MapFile{Data: data}
		}
	}
	return files
}

func itemsBy(t *testing.T, files fs.FS) map[Status][]string {
	t.Helper()
	rows, err := Ledger(t.Context(), files, verify.Options{})
	if err != nil {
		t.Fatal(err)
	}
	items := map[Status][]string{}
	for _, row := range rows {
		items[row.Status] = append(items[row.Status], row.Item)
		if (row.Status == NoClaim) != (len(row.Certificates) == 0) {
			t.Errorf("%s is %q with %d certificates", row.Item, row.Status, len(row.Certificates))
		}
	}
	return items
}

func TestLedger(t *testing.T) {
	files := certificates(t)
	items := itemsBy(t, files)
	for status, want := range map[Status]string{
		False:      "Figure 4; Observation 2.4",
		Unverified: "",
		AllSizes: "Observation 2.4, fixed pieces; Observation 2.4, squares; Theorem 4.2; Theorem 4.2, proof; Theorem 4.3; Theorem 4.3, proof; Corollary 4.4; Corollary 4.4, proof; " +
			"Theorem 4.5; Theorem 4.6; Open case, n <= 5u - 2; Open case, n = 5u - 1; " +
			"Other boards, centerish; Other boards, 5u - 1 wide; Other boards, up to 5u - 2",
	} {
		if got := strings.Join(items[status], "; "); got != want {
			t.Errorf("%s: got %s, want %s", status, got, want)
		}
	}
	for name := range files {
		if strings.HasPrefix(name, Folder) && !slices.ContainsFunc(Questions(), func(q Question) bool { return q.File == name }) {
			t.Errorf("the ledger does not use %s", name)
		}
	}
}

func TestStatusComesFromTheCertificates(t *testing.T) {
	files := certificates(t)
	replace := func(name, old, text string) {
		files[name].Data = bytes.Replace(files[name].Data, []byte(old), []byte(text), 1)
	}
	replace(Folder+"/2x1-on-3x3-packing.yaml", "packing: 4", "packing: 3")                                    // forged
	replace(Folder+"/2x1-on-2x2-packing.yaml", "packing: 2", "packing: {at-least: 1, at-most: 2}")            // valid, but weaker
	replace("certificates/theorems/theorem-4.6.yaml", "- u <= n", "- u <= n\n    - n < 9")                    // valid, but narrower
	files[Folder+"/3x3-on-8x8-clumsy-windows.yaml"] = files[Folder+"/3x3-on-8x8-clumsy-refutation.yaml"]      // another argument
	files[Folder+"/4x4-on-11x11-clumsy-refutation.yaml"] = files[Folder+"/3x3-on-8x8-clumsy-refutation.yaml"] // another board
	delete(files, "certificates/theorems/theorem-4.5.yaml")
	delete(files, "certificates/theorems/rectangle-five-by-five.yaml.gz")
	want := "Example 2x2; Observation 2.4; Corollary 3.3; Corollary 4.4, proof; Figure 8; Theorem 4.5; Theorem 4.6; Open case, n = 5u - 1"
	if got := strings.Join(itemsBy(t, files)[Unverified], "; "); got != want {
		t.Errorf("not verified: got %s, want %s", got, want)
	}
}
