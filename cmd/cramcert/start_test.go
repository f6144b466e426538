package main

import (
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"runtime/metrics"
	"strconv"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// Every command pays for what a package makes when it is initialised. A table or a
// regular expression that few commands need belongs in a function, or behind sync.OnceValue.
func TestPackagesMakeLittleAtTheStart(t *testing.T) {
	const mostOfOne, mostOfOurs = 48 << 10, 160 << 10
	cmd := exec.CommandContext(t.Context(), "cramcert", "--version")
	cmd.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	ours := 0
	for _, line := range regexp.MustCompile(`(?m)^init (\S+) .* (\d+) bytes`).FindAllStringSubmatch(string(trace), -1) {
		bytes, _ := strconv.Atoi(line[2])
		if bytes > mostOfOne && !strings.HasPrefix(line[1], "pgregory.net/") { // which only tests link
			t.Errorf("%s allocates %d bytes", line[1], bytes)
		}
		if strings.HasPrefix(line[1], "github.com/cramcert/") {
			ours += bytes
		}
	}
	if ours == 0 || ours > mostOfOurs {
		t.Errorf("the packages of this module allocate %d bytes", ours)
	}
}

func TestACommandIsTheSameWithoutTheOthers(t *testing.T) {
	count := func(root *cobra.Command) (n int) {
		eachCommand(root, func(*cobra.Command) { n++ })
		return n
	}
	for _, path := range []string{"verify", "prove outcome", "prove nimber", "prove count"} {
		alone := newRoot(strings.Fields(path)...)
		if count(alone) > 3 || find(alone, path).UsageString() != find(newRoot(), path).UsageString() {
			t.Errorf("%s is set up with %d commands, or with other flags", path, count(alone))
		}
	}
}

func TestOnlyTheFirstCollectionIsPutOff(t *testing.T) {
	percent := func() uint64 {
		sample := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	usual := percent()
	runtime.GC() // so that none is under way
	if collectLater(); percent() != 800 {
		t.Errorf("the heap may grow by %d%%", percent())
	}
	for ; percent() != usual; runtime.Gosched() { // without the cleanup this never ends
		runtime.GC()
	}
}
