//go:build generator

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAssemblyIsUpToDate(t *testing.T) {
	files, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join("..", name)); err != nil || string(got) != want {
			t.Errorf("%s is not what the generator writes; run go generate (%v)", name, err)
		}
	}
}
