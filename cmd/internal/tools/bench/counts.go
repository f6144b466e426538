//go:build unix

package main

import (
	"flag"
	"fmt"
	"math"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

var countList = flag.String("counts", "tilings:domino:18x18 tilings:domino:22x22 all:square2:26x26 tilings:L3:18x18 tilings:any-tetromino:9x12",
	"for counts: the `boards`, as of:piece:board")

// counts times counting and verifying together. The peer's command takes {of}, {piece}, {columns} and {rows}, and prints the count first.
func counts(file string) {
	fmt.Println("| Count | Peer s | Its MiB | 1 job s | MiB | Times as fast | 2 jobs s | Times as fast as 1 |\n|---|--:|--:|--:|--:|--:|--:|--:|")
	for entry := range strings.FieldsSeq(*countList) {
		words := fields(entry, "of:piece:board")
		count := func(jobs string) command {
			return proving("count", words[1], words[2], file, "--of", words[0], "--jobs", jobs)
		}
		commands := []command{count("1"), count("2")}
		if columns, rows, _ := strings.Cut(words[2], "x"); *peer != "" {
			filled := strings.NewReplacer("{of}", words[0], "{piece}", words[1], "{columns}", columns, "{rows}", rows).Replace(*peer)
			commands = append(commands, command{"sh", "-c", filled})
		}
		costs := append(measure(commands...), cost{seconds: math.NaN()})
		one, two, other := costs[0], costs[1], costs[2]
		if ours := fmt.Sprint(mistake.Must(one.report()).Value); *peer != "" && append(strings.Fields(string(other.output)), "")[0] != ours {
			mistake.Fail("%s: the count is %s, and the peer says %s", entry, ours, other.output)
		}
		row("%s, %s, %s | %.2f | %d | %.2f | %d | %.1f | %.2f | %.2f", words[0], words[1], words[2],
			other.seconds, other.mebibytes, one.seconds, one.mebibytes, other.seconds/one.seconds, two.seconds, one.seconds/two.seconds)
	}
}
