package checkpoint

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"time"

	"github.com/cramcert/cramcert/internal/mistake"
)

// A search whose knowledge does not come as lines saves its whole state, in one
// file for each game, which every save replaces.

// Resume makes the folder if need be, and gives the state of the game to restore if there is one, which reports
// whether that makes sense. The function that it returns saves the state when that is due, or at the end.
func Resume[State any](f Folder, restore func(State) bool, state func() State) (save func(end bool) error, err error) {
	defer mistake.Catch(&err)
	name := sha256.Sum256([]byte(f.Game))
	file, due := f.file(name[:], ".state"), time.Now().Add(f.interval())
	f.make()
	f.read(file, func(data []byte) bool {
		var saved State
		return gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) == nil && restore(saved)
	})
	return func(end bool) error {
		start := time.Now()
		if !end && start.Before(due) {
			return nil
		}
		var data bytes.Buffer
		if err := gob.NewEncoder(&data).Encode(state()); err != nil {
			return fmt.Errorf("cannot save the checkpoint: %w", err)
		}
		err := f.write(data.Bytes(), func([]byte) string { return file })
		due = time.Now().Add(max(f.interval(), 10*time.Since(start))) // a large state must not take over the run
		return err
	}, nil
}
