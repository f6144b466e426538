package checkpoint

import (
	"context"
	"sync"
	"time"
)

// A Saver gathers the lines that a search finds.
type Saver struct {
	folder Folder
	full   chan struct{} // asks for a save before the interval is over
	limit  int

	mutex sync.Mutex
	lines []byte
}

// Add takes whole lines, from any goroutine.
func (s *Saver) Add(lines []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.lines = append(s.lines, lines...)
	if len(s.lines) > s.limit {
		select {
		case s.full <- struct{}{}:
		default:
		}
	}
}

func (s *Saver) save() error {
	s.mutex.Lock()
	lines := s.lines
	s.lines = nil
	s.mutex.Unlock()
	if len(lines) == 0 {
		return nil
	}
	return s.folder.Save(lines)
}

// During runs a search, and saves what it finds at intervals and at its end. The search is stopped
// if a save fails, since its user counts on resuming it. Without a path, it gets no saver.
func (f Folder) During(ctx context.Context, search func(context.Context, *Saver)) error {
	if f.Path == "" {
		search(ctx, nil)
		return nil
	}
	s := &Saver{folder: f, full: make(chan struct{}, 1), limit: int(min(32<<20, f.Memory/64))}
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() { search(ctx, s); close(done) }()
	defer func() { cancel(); <-done }()

	ticker := time.NewTicker(f.interval())
	defer ticker.Stop()
	for {
		select {
		case <-done:
			return s.save()
		case <-ticker.C:
		case <-s.full:
		}
		if err := s.save(); err != nil {
			return err
		}
	}
}
