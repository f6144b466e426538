// Command cramverify checks certificates. No prover is linked into it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/cramcert/cramcert/internal/release"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/schema"
	"github.com/cramcert/cramcert/verify"
)

const usage = `Check certificates about Cram and polyomino packings.

Usage:
  cramverify PATH... [flags]

A path is a certificate, - for standard input, or a folder, in which every
.yaml, .yml and .gz file is checked, except those named *claims.yaml.

Flags:
  --json             print one JSON object a line
  --timeout TIME     give up on a certificate after a time such as 30s or 2h
  --memory SIZE      give up past a size such as 4GiB (default: half of the
                     machine's on Linux, and 8GiB elsewhere)
  --jobs N           cores to use (default: all)
  --version          print the version

Exit codes: 0 all verified, 1 rejected, 2 wrong usage or unreadable, 3 undecided.

Example:
  cramverify nine.yaml certificates/
`

type settings struct {
	verify.Options
	paths         []string
	timeout       time.Duration
	json, version bool
}

func main() { os.Exit(int(run(os.Args[1:]))) }

func run(args []string) verdict.Code {
	s, err := parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
		return 0
	case err != nil:
		return complain(fmt.Errorf("%s; see cramverify --help", verdict.Printable(err.Error())))
	case s.version:
		fmt.Printf("cramverify %s, reads certificate format %d\n", release.Name(), schema.Version)
		return 0
	}
	debug.SetGCPercent(50)
	debug.SetMemoryLimit(max(s.Memory, 64<<20))
	code := verdict.CodeVerified
	for _, path := range s.paths {
		files, err := verdict.Files(path)
		if err != nil {
			code = code.And(complain(err))
		}
		for _, file := range files {
			code = code.And(s.check(file))
		}
	}
	return code
}

func (s settings) check(file string) verdict.Code {
	ctx := context.Background()
	if s.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.timeout)
		defer cancel()
	}
	report, err := verdict.File(ctx, file, s.Options)
	if err != nil {
		return complain(err)
	}
	if err := report.Print(os.Stdout, s.json); err != nil {
		return complain(err).And(report.Code())
	}
	return report.Code()
}

func complain(err error) verdict.Code {
	fmt.Fprintln(os.Stderr, "cramverify:", err)
	return verdict.CodeUsage
}

// parse accepts flags before, between and after the paths.
func parse(args []string) (s settings, err error) {
	s.Memory = defaultMemory()
	flags := flag.NewFlagSet("cramverify", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&s.json, "json", false, "")
	flags.BoolVar(&s.version, "version", false, "")
	flags.IntVar(&s.Jobs, "jobs", runtime.GOMAXPROCS(0), "")
	flags.Func("timeout", "", func(text string) (err error) { s.timeout, err = parseTime(text); return err })
	flags.Func("memory", "", func(text string) (err error) { s.Memory, err = parseSize(text); return err })
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return s, err
		}
		paths := min(1, flags.NArg())
		if read := len(args) - flags.NArg(); read > 0 && args[read-1] == "--" {
			paths = flags.NArg()
		}
		s.paths, args = append(s.paths, flags.Args()[:paths]...), flags.Args()[paths:]
	}
	if s.Jobs < 1 {
		return s, errors.New("--jobs must be at least 1")
	}
	if len(s.paths) == 0 && !s.version {
		return s, errors.New("name a certificate, a folder, or - for standard input")
	}
	return s, nil
}

func defaultMemory() int64 {
	info, _ := os.ReadFile("/proc/meminfo") // other systems have none
	var kibibytes int64
	if _, err := fmt.Sscanf(string(info), "MemTotal: %d kB", &kibibytes); err != nil {
		return 8 << 30
	}
	return kibibytes << 10 / 2
}

// parseTime reads a bare number as seconds.
func parseTime(text string) (time.Duration, error) {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return 0, errors.New("write a time such as 30s, 10m or 2h")
	}
	return duration, nil
}

func parseSize(text string) (int64, error) {
	size := regexp.MustCompile(`^([0-9]{1,15}(?:\.[0-9]+)?) ?(?:([kmgt])(i?))?b?$`)
	bytes := 0.0
	if parts := size.FindStringSubmatch(strings.ToLower(text)); parts != nil {
		bytes, _ = strconv.ParseFloat(parts[1], 64) // the pattern admits only numbers
		unit := map[string]float64{"": 1000, "i": 1024}[parts[3]]
		for range strings.Index(" kmgt", parts[2]) {
			bytes *= unit
		}
	}
	if bytes < 1 || bytes > 1<<62 {
		return 0, errors.New("write a size such as 500MB or 4GiB")
	}
	return int64(bytes), nil
}
