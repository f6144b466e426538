package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/store/shelf"
	"github.com/cramcert/cramcert/schema"
)

const root = "../../../.."

var readAll = sync.OnceValues(func() (map[string]*schema.Certificate, error) {
	files, err := mistake.Try(func() []string { return shelf.Files(filepath.Join(root, folder), filepath.Join(root, densities)) })
	if err != nil {
		return nil, err
	}
	all := map[string]*schema.Certificate{}
	for _, path := range files {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		all[path], err = schema.Read(file)
		file.Close()
		if err != nil {
			return nil, &fs.PathError{Op: "read", Path: path, Err: err}
		}
	}
	return all, nil
})

// committed returns the certificates behind the page, by their paths. They are
// only read here, since `make check-certificates` verifies them.
func committed(t *testing.T) map[string]*schema.Certificate {
	t.Helper()
	all, err := readAll()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// The claim "N" does not say which move wins, so the page's "by a centerish move"
// rests on the first moves of the proofs.
func TestOpenSquaresAreWonByACenterishMove(t *testing.T) {
	type board struct{ u, n int }
	seen := map[board]bool{}
	for path, c := range committed(t) {
		if filepath.Base(filepath.Dir(path)) != "squares" || c.Claim.Winner != schema.N {
			continue
		}
		u, n := c.Claim.Piece.Width, c.Claim.Board.Width
		proof, ok := c.Proof.(*schema.Strategy)
		if !ok || len(proof.First) != 1 {
			t.Errorf("%s is no strategy that opens with one rectangle", path)
			continue
		}
		// With n - u odd, a square is centerish when its opposite margins differ by 1.
		first := proof.First[0]
		across, down := first.X0-(n-1-first.X1), first.Y0-(n-1-first.Y1)
		if across*across != 1 || down*down != 1 {
			t.Errorf("%s opens with %v, which is not centerish", path, first)
		}
		seen[board{u, n}] = true
	}
	for u := 2; u <= 8; u++ {
		for n := 3*u + 1; n <= 5*u-2; n += 2 {
			if !seen[board{u, n}] {
				t.Errorf("no certificate says that square%d on %dx%d is N", u, n, n)
			}
		}
	}
}

func TestCertificatesStaySmall(t *testing.T) {
	const (
		mostInFile   = 2_000_000
		mostInFolder = 15_000_000
		block        = 4096 // what the smallest file takes on disk
	)
	var total int64
	err := filepath.WalkDir(filepath.Join(root, "certificates"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if info.Size() > mostInFile {
			t.Errorf("%s has %d bytes, above %d; list it in %s with its command instead", path, info.Size(), mostInFile, pagePath)
		}
		total += (info.Size() + block - 1) / block * block
		return nil
	})
	if err != nil || total > mostInFolder {
		t.Errorf("certificates/ takes %d bytes on disk, and may take %d (%v)", total, mostInFolder, err)
	}
}
