package expr

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
)

// Sum writes a sum of multiples of things, with a dot between each number and its thing.
// An empty thing stands for 1. A number may be given in digits.
func Sum[N int | string | *big.Int](times []N, dot string, thing func(i int) string) string {
	var sum strings.Builder
	sum.Grow(8 * len(times))
	for i, n := range times {
		size, negative := strings.CutPrefix(fmt.Sprint(n), "-")
		switch {
		case size == "0":
			continue
		case negative && sum.Len() == 0:
			sum.WriteString("-")
		case negative:
			sum.WriteString(" - ")
		case sum.Len() > 0:
			sum.WriteString(" + ")
		}
		if of := thing(i); size == "1" || of == "" {
			sum.WriteString(cmp.Or(of, size))
		} else {
			sum.WriteString(size + dot + of)
		}
	}
	return cmp.Or(sum.String(), "0")
}
