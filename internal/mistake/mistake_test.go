package mistake

import (
	"errors"
	"io"
	"testing"
)

func TestAMistakeIsToldWhereItWasMade(t *testing.T) {
	_, err := Try(func() int {
		defer On(1)
		defer On(2)
		defer In("key %q", "for")
		return Must(0, io.EOF)
	})
	if located, ok := errors.AsType[*Error](err); !ok || *located != (Error{2, `key "for": EOF`}) {
		t.Errorf("got %v", err)
	}
}

func TestOtherPanicsPassThrough(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a bug" {
			t.Errorf("recovered %v", cause)
		}
	}()
	_, err := Try(func() int {
		defer On(1)
		defer In("a text")
		defer Reword(errors.Unwrap)
		panic("a bug")
	})
	t.Errorf("the panic became %v", err)
}
