// Package report writes verdicts for CI systems: as JUnit XML, and as GitHub annotations.
package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/cramcert/cramcert/internal/verdict"
)

// Suite is the verdicts of one kind: on certificates, or on the claims of a list.
type Suite struct {
	Name    string
	Reports []verdict.Report
}

type counts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
}

type testSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	counts
	Suites []testSuite `xml:"testsuite"`
}

type testSuite struct {
	Name string `xml:"name,attr"`
	counts
	Cases []testCase `xml:"testcase"`
}

type testCase struct {
	Name    string   `xml:"name,attr"`
	Class   string   `xml:"classname,attr"`
	File    string   `xml:"file,attr,omitempty"`
	Line    int      `xml:"line,attr,omitempty"`
	Failure *problem `xml:"failure"`
	Error   *problem `xml:"error"`
	Output  string   `xml:"system-out,omitempty"`
}

type problem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// JUnit writes a test case for each verdict. A rejection is a failure, and
// anything else that is not verified is an error: a skipped test would pass.
func JUnit(w io.Writer, suites []Suite) error {
	var all testSuites
	for _, s := range suites {
		suite := testSuite{Name: verdict.Printable(s.Name), counts: counts{Tests: len(s.Reports)}}
		for _, r := range s.Reports {
			file := verdict.Printable(r.File)
			c := testCase{Name: strings.TrimSuffix(file+": "+verdict.Printable(r.Statement), ": "), Class: suite.Name, File: file, Line: r.Line}
			p := &problem{verdict.Printable(r.Reason), string(r.Class), r.String()}
			switch r.Verdict {
			case verdict.Verified:
				c.Output = r.String()
			case verdict.Rejected:
				c.Failure = p
				suite.Failures++
			default:
				c.Error = p
				suite.Errors++
			}
			suite.Cases = append(suite.Cases, c)
		}
		all.Suites = append(all.Suites, suite)
		all.counts = counts{all.Tests + suite.Tests, all.Failures + suite.Failures, all.Errors + suite.Errors}
	}
	text, err := xml.MarshalIndent(all, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

var (
	message  = strings.NewReplacer("%", "%25")
	property = strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	// The runner also obeys ##[command], anywhere in a line.
	oldCommand = strings.NewReplacer("##[", "## [")
)

// GitHub writes a verdict as its usual line if it is verified, and otherwise as
// an error annotation at its file and line.
func GitHub(w io.Writer, r verdict.Report) error {
	line := r.String() // free of line ends, as is what Printable returns
	if r.Verdict != verdict.Verified {
		line = fmt.Sprintf("::error file=%s,line=%d,title=%s::%s",
			property.Replace(verdict.Printable(filepath.ToSlash(filepath.Clean(r.File)))), cmp.Or(r.Line, 1), r.Verdict, message.Replace(line))
	}
	_, err := fmt.Fprintln(w, oldCommand.Replace(line))
	return err
}
