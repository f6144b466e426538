package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/cramcert/cramcert/internal/store/outfile"
	"github.com/cramcert/cramcert/internal/store/shelf"
)

// outputFlag says where a command's result goes.
type outputFlag struct{ path string }

// addOutputFlag adds -o to a command that prints its result unless told otherwise.
func addOutputFlag(cmd *cobra.Command) *outputFlag {
	o := new(outputFlag)
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write to this `file` (default: standard output)")
	return o
}

// addCertificateFlag adds -o to a command that writes a certificate.
func addCertificateFlag(cmd *cobra.Command, path *string, otherwise string) {
	cmd.Flags().StringVarP(path, "output", "o", "", "write the certificate to this `file`; .gz compresses, - is standard output (default: "+otherwise+")")
}

// name returns the file's own name, in lower case and without .gz.
func (o *outputFlag) name() string {
	return strings.TrimSuffix(strings.ToLower(filepath.Base(o.path)), ".gz")
}

// write is writeRaw, compressed if the file's name ends in .gz.
func (o *outputFlag) write(write func(io.Writer) error) error {
	return o.writeRaw(func(w io.Writer) error { return outfile.Compress(o.path, w, write) })
}

// writeRaw sends what write writes to standard output, or puts it in place as a
// file if write succeeds. What an interrupted command has replaces nothing.
func (o *outputFlag) writeRaw(write func(io.Writer) error) error {
	if interrupted.Load() && shelf.Holds(o.path) {
		return exitUndecided.because(fmt.Errorf("%s is kept as it was, since this run did not finish", o.path))
	}
	if o.path != "" && !outfile.IsStdout(o.path) {
		return outfile.Write(o.path, write)
	}
	out := bufio.NewWriter(stdout)
	if err := write(out); err != nil {
		return err
	}
	return out.Flush()
}

// toTerminal reports whether the output goes to a terminal.
func (o *outputFlag) toTerminal() bool {
	return (o.path == "" || o.path == "-") && term.IsTerminal(int(os.Stdout.Fd()))
}

// print writes a text.
func (o *outputFlag) print(text string) error {
	return o.write(func(w io.Writer) error { _, err := io.WriteString(w, text); return err })
}

// verdictStream is standard output, unless the certificate goes there.
func verdictStream(path string) io.Writer {
	if outfile.IsStdout(path) {
		return stderr
	}
	return stdout
}
