package main

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/cramcert/cramcert/internal/work"
)

// statusLine is the one line of a terminal that shows how long work is going.
var statusLine struct {
	sync.Mutex
	status string
	shown  bool
}

// startProgress returns a function that takes the latest status, and one that
// ends the display. Nothing shows during the first second. If standard error is
// no terminal, report is nil and nothing shows at all.
func startProgress() (report func(string), stop func()) {
	if runtime.GOOS == "js" { // for the workbench; a write to os.Stderr would wait until the search pauses
		return func(status string) { print("\r" + status) }, func() {}
	}
	terminal := int(os.Stderr.Fd())
	if !term.IsTerminal(terminal) || os.Getenv("TERM") == "dumb" || !enableCodes(terminal) {
		return nil, func() {}
	}
	start := time.Now()
	stopDrawing := work.Every(time.Second/4, func() {
		if elapsed := time.Since(start); elapsed >= time.Second {
			drawProgress(terminal, elapsed)
		}
	})
	return setStatus, sync.OnceFunc(func() {
		stopDrawing()
		setStatus("")
		clearProgress()
	})
}

func setStatus(status string) {
	statusLine.Lock()
	defer statusLine.Unlock()
	statusLine.status = status
}

func drawProgress(terminal int, elapsed time.Duration) {
	statusLine.Lock()
	defer statusLine.Unlock()
	width, _, err := term.GetSize(terminal)
	if err != nil || width < 2 {
		width = 80
	}
	fmt.Fprintf(os.Stderr, "\r%.*s\x1b[K", width-1, fmt.Sprint(elapsed.Truncate(time.Second), "  ", statusLine.status))
	statusLine.shown = true
}

// clearProgress makes room for a line of output.
func clearProgress() {
	statusLine.Lock()
	defer statusLine.Unlock()
	if statusLine.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		statusLine.shown = false
	}
}

// stream writes to a file after taking away the status line.
type stream struct{ file *os.File }

var stdout, stderr = stream{os.Stdout}, stream{os.Stderr}

func (s stream) Write(p []byte) (int, error) {
	clearProgress()
	return s.file.Write(p)
}
