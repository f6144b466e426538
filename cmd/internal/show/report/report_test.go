package report

import (
	"encoding/xml"
	"strings"
	"testing"

	"github.com/cramcert/cramcert/internal/verdict"
)

const name = "a,b:c 100%\n::warning::<x>&\"\x00##[error].yaml"

func TestJUnit(t *testing.T) {
	var out strings.Builder
	err := JUnit(&out, []Suite{{"certificates", []verdict.Report{
		{Verdict: verdict.Verified, File: "good.yaml"},
		{Verdict: verdict.Rejected, File: name, Line: 7, Reason: "]]></failure>"},
		{Verdict: verdict.Undecided, File: "slow.yaml"},
	}}})
	var read testSuites
	if err == nil {
		err = xml.Unmarshal([]byte(out.String()), &read)
	}
	if err != nil || read.counts != (counts{3, 1, 1}) {
		t.Fatalf("%v\n%s", err, &out)
	}
	if c := read.Suites[0].Cases[1]; c.File != verdict.Printable(name) || c.Line != 7 || c.Failure.Message != "]]></failure>" {
		t.Errorf("got %+v", c)
	}
}

func TestGitHub(t *testing.T) {
	var out strings.Builder
	if err := GitHub(&out, verdict.Report{Verdict: verdict.Rejected, File: "./" + name, Line: 7, Reason: "%0A"}); err != nil {
		t.Fatal(err)
	}
	const start = `::error file=a%2Cb%3Ac 100%25\n%3A%3Awarning%3A%3A<x>&"\x00## [error].yaml,line=7,title=rejected::REJECTED `
	if got := out.String(); !strings.HasPrefix(got, start) || !strings.HasSuffix(got, "%250A\n") || strings.Count(got, "\n") != 1 {
		t.Errorf("got %q", got)
	}
}
