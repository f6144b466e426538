//go:build js && wasm

// Command worker is the verifier as check.html runs it. It gives its worker the object cramverify,
// whose functions take a file's name and its Blob. No prover is linked into it.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime/debug"
	"syscall/js"

	"github.com/cramcert/cramcert/cmd/checkpage/inspect"
	"github.com/cramcert/cramcert/internal/verdict"
	"github.com/cramcert/cramcert/verify"
)

// memory is the verifier's limit: half of what WebAssembly can address.
const memory = 2 << 30

// chunk is how many bytes pass between Go and JavaScript at once.
const chunk = 1 << 20

type object = map[string]any

func main() {
	debug.SetGCPercent(50)
	debug.SetMemoryLimit(memory)
	var last verdict.Report
	js.Global().Set("cramverify", object{
		"list": js.FuncOf(func(_ js.Value, args []js.Value) any { return list(args[0].String(), args[1], args[2].Bool()) }),
		"check": js.FuncOf(func(_ js.Value, args []js.Value) any {
			last = check(args[0].String(), args[1])
			return reportOf(last)
		}),
		// A figure is asked for after its verdict, so that a failure to draw cannot lose one.
		"figure": js.FuncOf(func(js.Value, []js.Value) any {
			defer func() { last = verdict.Report{} }()
			text, _ := json.Marshal(inspect.FigureOf(context.Background(), last)) // it holds only numbers and texts
			return string(text)
		}),
	})
	select {}
}

func check(name string, file js.Value) verdict.Report {
	report, err := verdict.Read(context.Background(), name, open(file), verify.Options{Jobs: 1, Memory: memory})
	if err != nil {
		return verdict.New(name, verify.Result{}, err)
	}
	return report
}

// reportOf returns both lines that cramverify can print.
func reportOf(r verdict.Report) object {
	var text bytes.Buffer
	_ = r.Print(&text, true) // a buffer takes all
	return object{"line": r.String(), "json": text.String()}
}

// list returns the certificates that a file stands for, each with a blob or else a fault. A file
// that was not chosen itself, but lies in a folder, is passed over as cramverify passes over it.
func list(name string, file js.Value, chosen bool) (found []any) {
	if !chosen && !inspect.Wanted(name) {
		return nil
	}
	fault := func(name, text string) { found = append(found, object{"name": name, "fault": text}) }
	isArchive, err := inspect.Unpack(open(file), func(inner string, content io.Reader) error {
		if content == nil {
			fault(name+"/"+inner, "this is a link, which the page does not follow")
			return nil
		}
		blob, err := blobOf(content)
		if err == nil {
			found = append(found, object{"name": name + "/" + inner, "blob": blob})
		}
		return err
	})
	switch {
	case !isArchive:
		found = append(found, object{"name": name, "blob": file})
	case err != nil:
		fault(name, "the archive cannot be read to its end: "+verdict.Printable(err.Error()))
	case found == nil:
		fault(name, "the archive holds no certificate (.yaml, .yml or .gz)")
	}
	return found
}

var buffer = make([]byte, chunk)

func blobOf(content io.Reader) (js.Value, error) {
	var parts []any
	for {
		n, err := content.Read(buffer)
		part := js.Global().Get("Uint8Array").New(n)
		js.CopyBytesToJS(part, buffer[:n])
		if parts = append(parts, part); errors.Is(err, io.EOF) {
			return js.Global().Get("Blob").New(parts), nil
		} else if err != nil {
			return js.Value{}, err
		}
	}
}

// blob reads a Blob, a chunk at a time.
type blob struct {
	js.Value
	start int64
	held  []byte
}

func open(file js.Value) *io.SectionReader {
	return io.NewSectionReader(&blob{Value: file}, 0, int64(file.Get("size").Float()))
}

func (b *blob) ReadAt(p []byte, at int64) (n int, err error) {
	defer func() {
		if recover() != nil { // the browser threw
			err = errors.New("the browser cannot read it; if it has changed, choose it again")
		}
	}()
	if at < b.start || at+int64(len(p)) > b.start+int64(len(b.held)) {
		part := b.Call("slice", at, at+int64(max(len(p), chunk)))
		array := js.Global().Get("Uint8Array").New(js.Global().Get("FileReaderSync").New().Call("readAsArrayBuffer", part))
		b.start, b.held = at, make([]byte, array.Length())
		js.CopyBytesToGo(b.held, array)
	}
	if n = copy(p, b.held[at-b.start:]); n < len(p) {
		return n, io.ErrUnexpectedEOF
	}
	return n, nil
}
