package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
)

// inputs are the files that a command reads, and so must not replace.
var inputs struct {
	sync.Mutex
	guarded bool
	output  string
	files   []input
}

type input struct {
	name string
	info fs.FileInfo
}

// Guard makes Spare count, for the rest of the process. A command calls it with
// the file that it is going to write, or "". The library never does, as a program
// may well read a file and later replace it.
func Guard(output string) {
	inputs.Lock()
	defer inputs.Unlock()
	inputs.guarded, inputs.output = true, output
}

// Spare says that a file, or standard input for "-", is an input. Create and Remove
// then refuse it under any name, and Spare fails at once if it is the output.
func Spare(path string) error {
	info, err := os.Stat(path)
	if path == "-" {
		path = "the file on standard input"
		info, err = os.Stdin.Stat()
	}
	inputs.Lock()
	output, counts := inputs.output, inputs.guarded && err == nil && info.Mode().IsRegular()
	if counts && inputNamed(info) == "" {
		inputs.files = append(inputs.files, input{path, info})
	}
	inputs.Unlock()
	if !counts || output == Stdout {
		return nil
	}
	return Replaceable(output)
}

// inputNamed returns the name under which a file is an input, or "".
func inputNamed(info fs.FileInfo) string {
	for _, in := range inputs.files {
		if os.SameFile(in.info, info) {
			return in.name
		}
	}
	return ""
}

// Replaceable fails if a path leads to an input.
func Replaceable(path string) error {
	inputs.Lock()
	defer inputs.Unlock()
	if info, err := os.Stat(path); err == nil && inputNamed(info) != "" {
		return fmt.Errorf("the output would replace %s, which this command reads; give another name", inputNamed(info))
	}
	return nil
}

// Remove removes a file if it is there, unless it is an input.
func Remove(path string) error {
	if err := Replaceable(path); err != nil {
		return err
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
