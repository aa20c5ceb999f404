// Package runtime calls a Go solution by reflection, and answers the judge's requests.
// docs/architecture.md has the protocol.
package runtime

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

const (
	stackBytes  = 256 << 20
	framesShown = 6
	// The status with which a worker says that it could not start.
	setupFailure = 70
)

// A refusal is a reply of its own kind, in place of a panic's trace.
type refusal string

func refuse(kind, message string) refusal {
	return refusal(appendText([]byte(kind+" "), message))
}

// explain gives the reply for a panic, with the user's frames only. It must be called while panicking.
func explain(thrown any) []byte {
	if reply, ok := thrown.(refusal); ok {
		return []byte(reply)
	}
	lines := []string{fmt.Sprint("panic: ", thrown)}
	counters := make([]uintptr, 100)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more := true; more && len(lines) <= framesShown; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if strings.HasPrefix(frame.Function, "main.") && frame.Function != "main.main" {
			lines = slices.Compact(append(lines, fmt.Sprintf("  at solution.go:%d", frame.Line)))
		}
	}
	return []byte(refuse("error", strings.Join(lines, "\n")))
}

// guarded returns what `work` does, or the reply for its panic.
func guarded(work func() []byte) (reply []byte) {
	defer func() {
		if thrown := recover(); thrown != nil {
			reply = explain(thrown)
		}
	}()
	return work()
}

func (s *solution) answer(request string) []byte {
	head := reader{text: request}
	head.more()
	stage := head.integer()
	head.more()
	copies := head.integer()
	head.more()
	jobs := make([]job, copies)
	for index := range jobs {
		jobs[index] = s.prepare(stage, head)
	}
	bytesBefore := largeBlockBytes()
	start := now()
	for _, each := range jobs {
		each.run()
	}
	nanos := now() - start
	bytes := largeBlockBytes() - bytesBefore
	kind := "ok"
	if s.answersWithNodes() {
		kind = "nodes"
	}
	return jobs[0].write(fmt.Appendf(nil, "%s %d %d ", kind, nanos, bytes))
}

var countsArrays = os.Getenv("FLOODMARK_ARRAYS") != ""

// largeBlockBytes gives the bytes allocated so far in large blocks, or zero unless the driver asked for them.
func largeBlockBytes() uint64 {
	if !countsArrays {
		return 0
	}
	const leastLargeBlock = 256
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	bytes := stats.TotalAlloc
	for _, class := range stats.BySize {
		if class.Size < leastLargeBlock {
			bytes -= uint64(class.Size) * class.Mallocs
		}
	}
	return bytes
}

// counts has how often each probe of a probed solution has been passed since the last reply.
var counts []int64

// Count is called by each probe.
func Count(probe int) {
	for len(counts) <= probe {
		counts = append(counts, 0)
	}
	counts[probe]++
}

func withCounts(reply []byte) []byte {
	if len(counts) == 0 {
		return reply
	}
	line := []byte("counts ")
	for probe, count := range counts {
		if count > 0 {
			line = fmt.Appendf(line, "%d,%d,", probe, count)
		}
	}
	counts = counts[:0]
	return append(append(line, ' '), reply...)
}

func open(variable string, flag int) *os.File {
	file, err := os.OpenFile(os.Getenv(variable), flag, 0)
	if err != nil {
		fmt.Println(err)
		os.Exit(setupFailure)
	}
	// Asking for the descriptor makes reads block, which wakes sooner than the poller does.
	file.Fd()
	return file
}

// Serve answers requests until there are no more. `code` has the described functions in order, with
// each method as a method expression, and for a round trip then the constructor.
func Serve(description Description, code ...any) {
	debug.SetMaxStack(stackBytes)
	if os.Getenv("FLOODMARK_PROBE") != "" {
		// At SIGQUIT, Go then prints the stacks of running goroutines too, whichever thread they are on.
		debug.SetTraceback("crash")
	}
	requests := bufio.NewReaderSize(open("FLOODMARK_REQUESTS", os.O_RDONLY), 1<<16)
	replies := open("FLOODMARK_REPLIES", os.O_WRONLY)
	send := func(line []byte) bool {
		_, err := replies.Write(append(line, '\n'))
		return err == nil
	}
	var s *solution
	isOpen := send(guarded(func() []byte {
		s = newSolution(description, code)
		return []byte("ready")
	}))
	for isOpen && s != nil {
		request, err := requests.ReadString('\n')
		isOpen = err == nil && send(withCounts(guarded(func() []byte { return s.answer(request) })))
	}
}
