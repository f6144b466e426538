// Package paper holds the ledger of Fraboni and Miller, "Cram with Square
// Polyominoes": each statement of the paper, with the status that its
// certificates give it when they are verified.
package paper

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/cramcert/cramcert/internal/seq"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

// Title names the paper.
const Title = `Fraboni and Miller, "Cram with Square Polyominoes"`

// Status is what the certificates show of a statement.
type Status string

// The statuses.
const (
	AllSizes   Status = "proved for all sizes"
	Instances  Status = "checked on these instances only"
	False      Status = "false"
	NoClaim    Status = "no checkable claim"
	Unverified Status = "not verified" // a certificate is missing, rejected or about something else
)

// Row is one statement of the paper.
type Row struct {
	Item         string     `json:"item"`
	Statement    string     `json:"statement"`
	Status       Status     `json:"status"`
	Finding      string     `json:"finding,omitempty"`
	Certificates []Evidence `json:"certificates"`
}

// Evidence is a certificate that a row rests on.
type Evidence struct {
	File      string   `json:"file"`
	SHA256    string   `json:"sha256,omitempty"`
	Statement string   `json:"statement,omitempty"`
	Rules     []string `json:"rules,omitempty"`
	Reason    string   `json:"reason,omitempty"` // why it does not count; empty if it does

	certificate *schema.Certificate
}

// Ledger verifies the certificates that the statements need, each once, and
// gives each statement the status that follows. It fails only if ctx ends.
func Ledger(ctx context.Context, files fs.FS, limits verify.Options) ([]Row, error) {
	checked := map[string]Evidence{}
	rows := audit(func(q Question) Evidence {
		if _, ok := checked[q.File]; !ok {
			checked[q.File] = examine(ctx, files, q, limits)
		}
		return checked[q.File]
	})
	return rows, context.Cause(ctx)
}

// Questions lists what the certificates of single games must answer.
func Questions() []Question {
	var questions []Question
	audit(func(q Question) Evidence {
		if q.family == nil {
			questions = append(questions, q)
		}
		return Evidence{File: q.File}
	})
	return seq.Distinct(questions, func(q Question) string { return q.File })
}

func examine(ctx context.Context, files fs.FS, q Question, limits verify.Options) Evidence {
	e := Evidence{File: q.File}
	text, err := fs.ReadFile(files, q.File)
	if err != nil {
		e.Reason = err.Error()
		return e
	}
	result, err := verify.Check(ctx, bytes.NewReader(text), limits)
	e.SHA256, e.Statement, e.Rules = fmt.Sprintf("%x", sha256.Sum256(text)), result.Statement, result.Rules
	switch {
	case err != nil:
	case !q.answeredBy(result.Certificate):
		err = errors.New("it proves something other than the ledger needs")
	case q.Rule != "" && !slices.Contains(result.Rules, q.Rule):
		err = fmt.Errorf("it does not use the rule %s", q.Rule)
	}
	if err != nil {
		e.Reason = err.Error()
	} else {
		e.certificate = result.Certificate
	}
	return e
}

func audit(ask func(Question) Evidence) []Row {
	var rows []Row
	for _, s := range statements {
		a := &auditor{ask: ask, row: Row{Item: s.item, Statement: s.says, Status: NoClaim, Certificates: []Evidence{}}}
		if s.check != nil {
			a.row.Status = Instances
			s.check(a)
		}
		if slices.ContainsFunc(a.row.Certificates, func(e Evidence) bool { return e.certificate == nil }) {
			a.row.Status, a.row.Finding = Unverified, ""
		}
		rows = append(rows, a.row)
	}
	return rows
}

// auditor gives a statement's check verified values, and notes in the row which
// certificates they came from. Where one does not count, it gives a zero value.
type auditor struct {
	ask func(Question) Evidence
	row Row
}

// expect makes the statement false unless a part of it holds.
func (a *auditor) expect(holds bool) {
	if !holds {
		a.row.Status = False
	}
}

// find adds to what the row says was found.
func (a *auditor) find(format string, args ...any) {
	if a.row.Finding != "" {
		a.row.Finding += "; "
	}
	a.row.Finding += fmt.Sprintf(format, args...)
}

func (a *auditor) certificate(q Question) *schema.Certificate {
	e := a.ask(q)
	if !slices.ContainsFunc(a.row.Certificates, func(old Evidence) bool { return old.File == e.File }) {
		a.row.Certificates = append(a.row.Certificates, e)
	}
	if e.certificate == nil {
		return &schema.Certificate{Claim: schema.Claim{Range: schema.Range{AtLeast: new(0)}}}
	}
	return e.certificate
}

func (a *auditor) number(q Question) int { return *a.certificate(q).Claim.Range.AtLeast }

func (a *auditor) p(g game) int  { return a.number(g.question(schema.Packing, "")) }
func (a *auditor) cp(g game) int { return a.number(g.question(schema.Clumsy, "")) }

// outcome comes from a plain strategy tree, so that it leans on no statement of the paper.
func (a *auditor) outcome(g game) schema.Winner {
	return a.certificate(g.question(schema.Outcome, "strategy")).Claim.Winner
}
