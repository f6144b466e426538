package formula

import (
	"fmt"
	"slices"
	"strings"
)

// series is a polynomial in x, from its constant up.
type series []int

func oneMinusPower(k int) series {
	p := make(series, k+1)
	p[0], p[k] = 1, -1
	return p
}

// cyclotomic returns the irreducible factors of 1 - x^k.
func cyclotomic(k int) (factors []series) {
	for d := 1; d <= k; d++ {
		if k%d != 0 {
			continue
		}
		p := oneMinusPower(d)
		for _, earlier := range factors {
			if quotient, divides := p.over(earlier); divides {
				p = quotient
			}
		}
		factors = append(factors, p)
	}
	return factors
}

func (p series) times(q series) series {
	product := make(series, len(p)+len(q)-1)
	for i, a := range p {
		for j, b := range q {
			product[i+j] += a * b
		}
	}
	return product
}

func (p series) trimmed() series {
	for len(p) > 0 && p[len(p)-1] == 0 {
		p = p[:len(p)-1]
	}
	return p
}

// over divides by a polynomial whose constant is 1, and reports whether nothing is left over.
func (p series) over(q series) (series, bool) {
	rest, quotient := slices.Clone(p), make(series, max(0, len(p)-len(q)+1))
	for i := range quotient {
		quotient[i] = rest[i]
		for j, b := range q {
			rest[i+j] -= quotient[i] * b
		}
	}
	return quotient, len(rest.trimmed()) == 0
}

// sum writes the multiples of some terms that are not 0.
func sum(coefficients []int, term func(i int) string) string {
	text := ""
	for i, c := range coefficients {
		part := strings.TrimSuffix(strings.TrimPrefix(fmt.Sprint(max(c, -c), "*", term(i)), "1*"), "*")
		if part == "" {
			part = "1"
		}
		if c < 0 {
			text += " - " + part
		} else if c > 0 {
			text += " + " + part
		}
	}
	if text == "" {
		return "0"
	}
	return strings.TrimPrefix(strings.Replace("\n"+text, "\n - ", "\n + -", 1), "\n + ")
}

func (p series) String() string { return sum(p, powerOfX) }

func powerOfX(i int) string {
	if i < 2 {
		return "x"[:i]
	}
	return fmt.Sprint("x^", i)
}
