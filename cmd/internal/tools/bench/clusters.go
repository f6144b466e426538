//go:build unix

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/cramcert/cramcert/internal/mistake"
)

var (
	splitBoard  = flag.String("split-board", "7x7", "the `board` of dominoes to split")
	splitCounts = flag.String("split-counts", "24", "the `numbers` of subclaims to split it into")
)

// clusters prints the CPU time that a checkpoint and a split add to a proof.
func clusters(file string) {
	folder := filepath.Dir(file)
	prove := func(flags ...string) cost {
		return mistake.Must(proving("nimber", "domino", *splitBoard, file, append(flags, "--jobs", "1")...).run())
	}
	saved := filepath.Join(folder, "saved")
	alone, saving := prove(), prove("--checkpoint", saved)
	resumed := prove("--checkpoint", saved)
	fmt.Printf("One process takes %.1f s, or %.1f s with a checkpoint of %.0f MB, and %.1f s from that checkpoint.\n\n",
		alone.cpuSeconds, saving.cpuSeconds, float64(bytesIn(saved))/1e6, resumed.cpuSeconds)

	fmt.Println("| Subclaims | Tasks run | All jobs s | Times the work | Longest task s | Assembling s |\n|--:|---|--:|--:|--:|--:|")
	list, nimber := filepath.Join(folder, "parts.claims.yaml"), fmt.Sprint(mistake.Must(alone.report()).Value)
	for count := range strings.FieldsSeq(*splitCounts) {
		mistake.Must(ours("cramcert", "split", "nimber", "--piece", "domino", "--board", *splitBoard, "--expect", nimber, "--count", count, "-o", list).run())
		for _, when := range []string{"in turn", "at once"} {
			parts := filepath.Join(folder, count+" "+when)
			total, longest := runTasks(list, mistake.Must(strconv.Atoi(count)), parts, when == "at once")
			assembling := prove("--using", parts).cpuSeconds
			row("%s | %s | %.0f | %.1f | %.1f | %.1f", count, when, total+assembling, (total+assembling)/alone.cpuSeconds, longest, assembling)
		}
	}
}

// runTasks proves the shards of a list into a folder. If they are apart, none sees what another has proved, as if all ran at once.
func runTasks(list string, shards int, folder string, apart bool) (total, longest float64) {
	mistake.Check(os.Mkdir(folder, 0o700))
	for shard := 1; shard <= shards; shard++ {
		own := folder
		if apart {
			own = folder + strconv.Itoa(shard)
		}
		c := mistake.Must(ours("cramcert", "prove", "-f", list, "-o", own, "--jobs", "1", "--shard", fmt.Sprintf("%d/%d", shard, shards)).run())
		total, longest = total+c.cpuSeconds, max(longest, c.cpuSeconds)
		for _, entry := range mistake.Must(os.ReadDir(own)) {
			mistake.Check(os.Rename(filepath.Join(own, entry.Name()), filepath.Join(folder, entry.Name())))
		}
	}
	return total, longest
}

func bytesIn(folder string) (total int64) {
	for _, entry := range mistake.Must(os.ReadDir(folder)) {
		total += mistake.Must(entry.Info()).Size()
	}
	return total
}
