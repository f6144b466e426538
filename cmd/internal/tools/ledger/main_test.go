package main

import (
	"os"
	"strings"
	"testing"
)

func TestPageIsCurrent(t *testing.T) {
	want := currentPage(t.Context(), "../../../..")
	got, err := os.ReadFile("../../../../" + page)
	if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is out of date (%v); run make paper", page, err)
	}
}
