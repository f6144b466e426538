// Package verdict turns the verifier's results into lines, JSON and exit codes.
// cramverify links it, so it is trusted.
package verdict

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Verdict is the answer for one certificate.
type Verdict string

// The verdicts.
const (
	Verified  Verdict = "verified"
	Rejected  Verdict = "rejected"
	Undecided Verdict = "undecided"
)

// Code is an exit code.
type Code int

// The exit codes.
const (
	CodeVerified  Code = 0
	CodeRejected  Code = 1
	CodeUsage     Code = 2 // also for a path that cannot be read
	CodeUndecided Code = 3
)

// And returns the code for two results together: the lowest that is not 0.
func (c Code) And(other Code) Code {
	if c == CodeVerified || other == CodeVerified {
		return max(c, other)
	}
	return min(c, other)
}

// Report is what is said about one certificate. As JSON, it is the object of --json.
type Report struct {
	Verdict   Verdict         `json:"verdict"`
	File      string          `json:"file,omitempty"`
	SHA256    string          `json:"sha256,omitempty"`
	Statement string          `json:"statement,omitempty"`
	Claim     *Claim          `json:"claim,omitempty"`
	Rules     []string        `json:"rules"`
	Quantity  schema.Quantity `json:"quantity,omitempty"`
	Value     Value           `json:"value,omitempty"`
	Reason    string          `json:"reason,omitempty"`
	Class     schema.Class    `json:"class,omitempty"`
	Line      int             `json:"line,omitempty"`
	Theorems  []string        `json:"theorems,omitzero"` // left to the caller

	Certificate *schema.Certificate `json:"-"` // nil if there is none, or it could not be read
}

// New reports what verify.Check returned for a file. An error that is not a
// *schema.Error leaves the claim undecided.
func New(file string, result verify.Result, err error) Report {
	r := Report{Verdict: Verified, File: file, Rules: append([]string{}, result.Rules...), Certificate: result.Certificate}
	if c := result.Claim; c.Quantity != "" {
		r.Statement, r.Claim, r.Quantity, r.Value = result.Statement, newClaim(c), c.Quantity, newValue(c)
	}
	if err != nil {
		r.Verdict, r.Reason, r.Class = Undecided, err.Error(), schema.ClassLimit
	}
	var failure *schema.Error
	if errors.As(err, &failure) {
		r.Reason, r.Class, r.Line = failure.Reason, failure.Class, failure.Line
		if failure.Class != schema.ClassLimit {
			r.Verdict = Rejected
		}
	}
	return r
}

// Code returns the exit code for the verdict.
func (r Report) Code() Code {
	switch r.Verdict {
	case Verified:
		return CodeVerified
	case Undecided:
		return CodeUndecided
	default:
		return CodeRejected
	}
}

// String returns the report as one line, without its line feed.
func (r Report) String() string {
	var parts []string
	if strings.Contains(r.File, ": ") { // such a name could pass for a statement
		r.File = strconv.Quote(r.File)
	}
	if r.File != "" && r.Line > 0 {
		parts = append(parts, r.File+":"+strconv.Itoa(r.Line))
	} else if r.File != "" {
		parts = append(parts, r.File)
	}
	switch {
	case r.Verdict == Verified:
		parts = append(parts, r.Statement+" ["+strings.Join(r.Rules, ", ")+"]")
	case r.Statement == "":
		parts = append(parts, r.Reason)
	case r.Value == nil:
		parts = append(parts, r.Statement, r.Reason)
	default:
		parts = append(parts, r.Reason+" (the claim was: "+r.Statement+")")
	}
	return strings.ToUpper(string(r.Verdict)) + " " + Printable(strings.Join(parts, ": "))
}

// Print writes the report as one line, of words or of JSON.
func (r Report) Print(out io.Writer, asJSON bool) error {
	if !asJSON {
		_, err := fmt.Fprintln(out, r.String())
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	r.File, r.Reason = Printable(r.File), Printable(r.Reason)
	return encoder.Encode(r)
}

// Printable escapes all that could start a line or control a terminal.
func Printable(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if strconv.IsGraphic(r) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}
