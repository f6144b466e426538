package main

import (
	"os"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/testenv"
)

func TestPageIsCurrent(t *testing.T) {
	testenv.Slow(t)
	want := currentPage(t.Context(), "../../../..")
	got, err := os.ReadFile("../../../../" + page)
	if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is out of date (%v); run make paper", page, err)
	}
}
