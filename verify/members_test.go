package verify_test

// This file lists the small members of a family, evaluating its expressions
// with Go's own parser.

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/cramcert/cramcert/schema"
)

var (
	implicitProduct = regexp.MustCompile(`([0-9])([a-z(])`)
	leadingMinus    = regexp.MustCompile(`(^|[(,])-`)
	power           = regexp.MustCompile(`([a-z]|\([^()]*(?:\([^()]*\)[^()]*)*\))\^([0-9]+)`)
	condition       = regexp.MustCompile(`^(.*?)(<=|>=|!=|<|>|=)(.*?)(?:\(mod([0-9]+)\))?$`)
)

func evaluate(text string, values map[string]int64) *big.Int {
	text = implicitProduct.ReplaceAllString(strings.ReplaceAll(text, " ", ""), "$1*$2")
	text = power.ReplaceAllString(text, "pow($1,$2)")
	tree, err := parser.ParseExpr(leadingMinus.ReplaceAllString(text, "${1}0-"))
	if err != nil {
		panic(err)
	}
	var value func(ast.Expr) *big.Int
	value = func(e ast.Expr) *big.Int {
		switch e := e.(type) {
		case *ast.Ident:
			return big.NewInt(values[e.Name])
		case *ast.ParenExpr:
			return value(e.X)
		case *ast.BasicLit:
			n, _ := new(big.Int).SetString(e.Value, 10)
			return n
		case *ast.CallExpr:
			a, b := value(e.Args[0]), value(e.Args[1])
			if name := types.ExprString(e.Fun); name == "pow" {
				return new(big.Int).Exp(a, b, nil)
			} else if a.Cmp(b) < 0 == (name == "min") {
				return a
			}
			return b
		case *ast.BinaryExpr:
			n := new(big.Int)
			return map[token.Token]func(a, b *big.Int) *big.Int{
				token.ADD: n.Add, token.SUB: n.Sub, token.MUL: n.Mul, token.QUO: n.Div, token.REM: n.Mod,
			}[e.Op](value(e.X), value(e.Y))
		}
		panic("not an expression: " + text)
	}
	return value(tree)
}

func holds(text string, values map[string]int64) bool {
	parts := condition.FindStringSubmatch(strings.ReplaceAll(text, " ", ""))
	d := evaluate("("+parts[1]+")-("+parts[3]+")", values)
	if parts[4] != "" {
		d.Mod(d, evaluate(parts[4], nil))
	}
	if parts[2] == "!=" {
		return d.Sign() != 0
	}
	return strings.Contains(parts[2], "<=>"[d.Sign()+1:][:1])
}

// members returns the claims of a family for small values of up to four parameters.
func members(family schema.Claim) (claims []schema.Claim) {
	f, values := family.Family, map[string]int64{}
	shape := func(text string) schema.Shape {
		var sides []int
		for side := range strings.SplitSeq(text, "x") {
			value := evaluate(side, values)
			if value.Sign() <= 0 {
				panic("a family was accepted that has a side of " + value.String())
			}
			if sides = append(sides, 99); value.BitLen() < 7 {
				sides[len(sides)-1] = int(value.Int64())
			}
		}
		return schema.Shape{Width: sides[0], Height: sides[1]}
	}
	end := func(text string) *int {
		if text == "" {
			return nil
		}
		return new(int(evaluate(text, values).Int64()))
	}
	var assign func(names []string)
	assign = func(names []string) {
		if len(names) > 0 {
			for value := range int64(12 - 2*len(f.For)) {
				values[names[0]] = value - 1
				assign(names[1:])
			}
		} else if !slices.ContainsFunc(f.Where, func(text string) bool { return !holds(text, values) }) {
			claim := family
			if claim.Family, claim.Board = nil, shape(f.Board); f.Piece != "" {
				claim.Piece = shape(f.Piece)
			}
			for _, row := range slices.Backward(f.Rows) {
				if !slices.ContainsFunc(row.If, func(text string) bool { return !holds(text, values) }) {
					switch claim.Quantity {
					case schema.Outcome:
						claim.Winner = schema.Winner(row.Then)
					case schema.Count:
						claim.Count = evaluate(row.AtMost, values).String()
					case schema.Nimber:
						claim.Nimber = *end(row.Then)
					default:
						claim.Range = schema.Range{AtLeast: end(row.AtLeast), AtMost: end(row.AtMost)}
					}
				}
			}
			claims = append(claims, claim)
		}
	}
	assign(f.For)
	return claims
}
