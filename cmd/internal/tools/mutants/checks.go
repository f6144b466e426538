package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
	"github.com/cramcert/cramcert/internal/seq"
)

// check is one thing to disable.
type check struct{ place, text string }

// refusing matches the functions that are called only to refuse a certificate.
var refusing = regexp.MustCompile(`(^|\.)(fail|must|atMost|presentIf|use|allow|refute|match|badDigit|check[A-Z]\w*)$`)

func isCheck(statement ast.Stmt) bool {
	if s, ok := statement.(*ast.ExprStmt); ok {
		call, ok := s.X.(*ast.CallExpr)
		return ok && refusing.MatchString(types.ExprString(call.Fun))
	}
	return false
}

func alternatives(condition ast.Expr) []ast.Expr {
	if or, ok := condition.(*ast.BinaryExpr); ok && or.Op == token.LOR {
		return append(alternatives(or.X), alternatives(or.Y)...)
	}
	return []ast.Expr{condition}
}

// addSwitches returns the text of a Go file with a switch on each of its checks.
func addSwitches(path string) (_ string, checks []check) {
	source, files := mistake.Must(os.ReadFile(path)), token.NewFileSet()
	file := mistake.Must(parser.ParseFile(files, path, source, 0))
	insertions := map[int]string{}
	add := func(n ast.Node, before, after string) {
		from, to := files.Position(n.Pos()), files.Position(n.End())
		place := fmt.Sprintf("%s:%d:%d", filepath.ToSlash(path), from.Line, from.Column)
		checks = append(checks, check{place, fmt.Sprintf("%.100s", source[from.Offset:to.Offset])})
		insertions[from.Offset], insertions[to.Offset] = fmt.Sprintf(before, place), after
	}
	guard := func(conditions []ast.Expr, body []ast.Stmt) {
		if all := slices.Concat(seq.Map(conditions, alternatives)...); len(all) > 1 && len(body) == 1 && isCheck(body[0]) {
			for _, alternative := range all {
				add(alternative, "(disabled != %q && ", ")")
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ExprStmt:
			if isCheck(n) {
				add(n, "if disabled != %q { ", " }")
			}
		case *ast.IfStmt:
			guard([]ast.Expr{n.Cond}, n.Body.List)
		case *ast.CaseClause:
			guard(n.List, n.Body)
		}
		return true
	})
	var text strings.Builder
	for offset, b := range source {
		text.WriteString(insertions[offset])
		text.WriteByte(b)
	}
	return text.String(), checks
}
