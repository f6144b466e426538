package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/question"
)

func TestPageIsCurrent(t *testing.T) {
	var facts question.Facts
	for _, c := range committed(t) {
		facts.Add(c.Claim)
	}
	page := readPage(t)
	want, err := fill(page, filepath.Join(root, folder), &facts)
	if err != nil || page != want {
		t.Errorf("%s is out of date (%v); run make results", pagePath, err)
	}
}

func TestPageShowsEveryList(t *testing.T) {
	lists, err := filepath.Glob(filepath.Join(root, folder, "*", "*claims.yaml"))
	if err != nil || len(lists) == 0 {
		t.Fatal(lists, err)
	}
	page := readPage(t)
	for _, list := range lists {
		name := filepath.Base(filepath.Dir(list)) + "/" + filepath.Base(list)
		if !strings.Contains(page, "<!-- table "+name+" across ") {
			t.Errorf("%s has no table of %s", pagePath, name)
		}
	}
}

func readPage(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(root, pagePath))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(page), "\r\n", "\n")
}

// rowOfTwo says that a domino on 2x1 has nimber 1.
const rowOfTwo = `cramcert: 1
claim: {piece: 2x1, board: 2x1, nimber: 1}
proof: {rule: strategy, lemmas: [{region: 2x1, nimber: 1, options: ["0,0-1,0"]}]}
`

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestFill(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "two.yaml", rowOfTwo)
	facts, err := verifiedFacts(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	const (
		asTable      = "<!-- table list across quantity -->\nstale\n<!-- end -->\nafter"
		asComparison = "<!-- compare list -->\nstale\n<!-- end -->\nafter"
		proved       = "{piece: domino, board: 2x1, nimber: 1}"
		wrong        = "{piece: domino, board: 2x1, nimber: 7}"
		unproved     = "{piece: domino, board: 3x1, nimber: 1}"
	)
	for _, c := range []struct{ name, page, list, want, wantErr string }{
		{"a value", asTable, proved, "| 2x1   |      1 |\n\n<!-- end -->\nafter", ""},
		{"a false value", asTable, wrong, "", "line 1 of the list"},
		{"no certificate", asTable, unproved, "", "line 1 of the list"},
		{"other axes", asTable, "[" + proved + ", {piece: domino, board: n x 1, for: n=2, nimber: 1}]", "", "other parameters"},
		{"agreement", asComparison, proved, "1 agree with the certificates and 0 do not", ""},
		{"disagreement", asComparison, wrong, "| nimber of domino on 2x1 | 7 | 1 |", ""},
		{"nothing to compare with", asComparison, unproved, "", "line 1 of the list"},
		{"no end", "<!-- compare list -->\n" + asTable, proved, "", "and then <!-- end -->"},
		{"a mistyped mark", "<!-- tabel list -->\n<!-- end -->", proved, "", "and then <!-- end -->"},
	} {
		t.Run(c.name, func(t *testing.T) {
			write(t, dir, "list", c.list)
			got, err := fill(c.page, dir, facts)
			if c.wantErr != "" {
				if err == nil || !strings.Contains(err.Error(), c.wantErr) {
					t.Errorf("got the error %v, want %q", err, c.wantErr)
				}
			} else if err != nil || !strings.Contains(got, c.want) || strings.Contains(got, "stale") {
				t.Errorf("got %q, %v; want %q in it", got, err, c.want)
			}
		})
	}
}

func TestForgeryGivesNoFacts(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "forged.yaml", strings.Replace(rowOfTwo, "board: 2x1", "board: 4x1", 1))
	if _, err := verifiedFacts(t.Context(), dir); err == nil || !strings.HasPrefix(err.Error(), "REJECTED") {
		t.Errorf("got %v, want a rejection", err)
	}
}
