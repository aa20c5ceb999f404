package runtime

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"reflect"
)

// The stages of a round trip.
const (
	whole = iota
	encode
	decode
)

// The field that a provided function knows.
var hidden int

// Guess is LeetCode's `guess`.
func Guess(num int) int { return cmp.Compare(hidden, num) }

// IsBadVersion is LeetCode's `isBadVersion`.
func IsBadVersion(version int) bool { return version >= hidden }

// Tables has a nil pointer to the class of each table of nodes that opens a request.
type Tables []any

// A Description says how the problem calls a solution. description.rs explains its fields.
type Description struct {
	Calls, Reading, API string
	Subject             int
	Tables              Tables
	Functions           []*Function
}

// A Function is one that the problem calls, and the code that stands for it.
type Function struct {
	Name    string
	Returns string
	Params  []string
	code    reflect.Value
	// How many of the code's parameters come before the problem's: 1 for a method's receiver.
	skipped int
}

func (f *Function) param(position int) reflect.Type {
	return f.code.Type().In(f.skipped + position)
}

func (f *Function) readArguments(from *reader) []reflect.Value {
	arguments := make([]reflect.Value, len(f.Params))
	for position := range arguments {
		from.more()
		arguments[position] = from.read(f.param(position))
	}
	return arguments
}

func (f *Function) fits(isConstructor bool) bool {
	of := f.code.Type()
	if of.NumIn() != f.skipped+len(f.Params) {
		return false
	}
	for position, kind := range f.Params {
		if !fits(f.param(position), kind) {
			return false
		}
	}
	if isConstructor || f.Returns == "void" {
		return true
	}
	return of.NumOut() == 1 && fits(of.Out(0), f.Returns)
}

// A job is a call whose arguments are built, so that running it is all that gets timed.
type job struct {
	run   func()
	write func(out []byte) []byte
}

// A solution is the user's code, and how the problem calls it.
type solution struct {
	Description
	// For a round trip, makes the object that a method is called on.
	newCodec reflect.Value
}

func newSolution(description Description, code []any) *solution {
	s := &solution{description, reflect.ValueOf(code[len(code)-1])}
	for position, f := range s.Functions {
		isConstructor := s.Calls == "sequence" && position == 0
		f.code = reflect.ValueOf(code[position])
		if s.Calls != "one" && !isConstructor {
			f.skipped = 1
		}
		if !f.fits(isConstructor) {
			panic(refuse("signature", "`"+f.Name+"` does not have this problem's types"))
		}
	}
	return s
}

func (s *solution) answersWithNodes() bool {
	return s.Reading == "nodes"
}

func (s *solution) prepare(stage int, from reader) job {
	for _, class := range s.Tables {
		from.more()
		readTable(&from, reflect.TypeOf(class))
	}
	if s.Reading == "iterated" {
		return s.prepareIteration(from)
	}
	switch s.Calls {
	case "sequence":
		from.more()
		names := from
		from.skip()
		from.more()
		return s.prepareSequence(names, from)
	case "round_trip":
		from.more()
		return s.prepareRoundTrip(stage, from)
	}
	return s.prepareCall(from)
}

func (s *solution) prepareCall(from reader) job {
	f := s.Functions[0]
	arguments := f.readArguments(&from)
	// The value that the answer is read from, or whose nodes are listed, and its type.
	watched, kind := reflect.Value{}, "ListNode"
	if s.Subject == len(arguments) {
		from.more()
		watched = from.read(reflect.TypeOf(s.Tables[0]))
	} else if s.Subject >= 0 {
		watched, kind = arguments[s.Subject], f.Params[s.Subject]
	}
	if s.API != "" {
		from.more()
		hidden = from.integer()
	}
	var results []reflect.Value
	run := func() { results = f.code.Call(arguments) }
	switch s.Reading {
	case "returned":
		return job{run, func(out []byte) []byte { return appendValue(out, results[0], f.Returns) }}
	case "in_place":
		return job{run, func(out []byte) []byte { return appendValue(out, watched, kind) }}
	case "prefix":
		return job{run, func(out []byte) []byte { return appendValue(out, prefix(watched, int(results[0].Int())), kind) }}
	case "own_node":
		own := given[f.code.Type().Out(0)]
		return job{run, func(out []byte) []byte { return own.appendOwnValue(out, results[0]) }}
	}
	nodes := table{numbers: map[any]int{}}
	if watched.IsValid() {
		nodes.number(watched)
	}
	original := nodes.rows()
	return job{run, func(out []byte) []byte {
		return fmt.Appendf(out, "[%s,%s,%s]", original, nodes.number(results[0]), nodes.rows())
	}}
}

func prefix(items reflect.Value, k int) reflect.Value {
	if k < 0 || k > items.Len() {
		panic(refuse("error", fmt.Sprintf("it returned k = %d, but the array has %d elements", k, items.Len())))
	}
	return items.Slice(0, k)
}

// receiver points at what a constructor returned, unless that is a pointer already.
func receiver(made reflect.Value) reflect.Value {
	if made.Kind() == reflect.Pointer {
		return made
	}
	pointer := reflect.New(made.Type())
	pointer.Elem().Set(made)
	return pointer
}

func (s *solution) prepareRoundTrip(stage int, field reader) job {
	encoder, decoder := s.Functions[0], s.Functions[1]
	var value reflect.Value
	if stage == decode {
		text, _ := hex.DecodeString(field.quoted())
		value = reflect.ValueOf(string(text))
	} else {
		value = field.read(encoder.param(0))
	}
	var codec reflect.Value
	apply := func(f *Function) {
		if !codec.IsValid() || s.Reading != "one_object" {
			codec = receiver(s.newCodec.Call(nil)[0])
		}
		value = f.code.Call([]reflect.Value{codec, value})[0]
	}
	run := func() {
		if stage != decode {
			apply(encoder)
		}
		if stage != encode {
			apply(decoder)
		}
	}
	return job{run, func(out []byte) []byte {
		if stage == encode {
			// In hexadecimal, the string survives the trip whatever it holds.
			return fmt.Appendf(out, `"%x"`, value.String())
		}
		return appendValue(out, value, decoder.Returns)
	}}
}

func (s *solution) prepareIteration(from reader) job {
	constructor, step, test := s.Functions[0], s.Functions[1], s.Functions[2]
	arguments := constructor.readArguments(&from)
	items := []byte("[")
	run := func() {
		target := []reflect.Value{receiver(constructor.code.Call(arguments)[0])}
		for test.code.Call(target)[0].Bool() && len(items) < maxAnswerBytes {
			items = append(appendValue(items, step.code.Call(target)[0], step.Returns), ',')
		}
	}
	return job{run, func(out []byte) []byte { return append(append(out, items...), ']') }}
}

func (s *solution) prepareSequence(names, lists reader) job {
	byName := map[string]*Function{}
	for _, f := range s.Functions[1:] {
		byName[f.Name] = f
	}
	var calls []*Function
	var arguments [][]reflect.Value
	for names.more() && lists.more() {
		f := byName[names.quoted()]
		if len(calls) == 0 {
			f = s.Functions[0]
		}
		values := make([]reflect.Value, f.skipped, f.skipped+len(f.Params))
		for lists.more() {
			values = append(values, lists.read(f.param(len(values)-f.skipped)))
		}
		calls, arguments = append(calls, f), append(arguments, values)
	}
	answers := []byte("[null")
	run := func() {
		target := receiver(calls[0].code.Call(arguments[0])[0])
		for index := 1; index < len(calls); index++ {
			arguments[index][0] = target
			results := calls[index].code.Call(arguments[index])
			// Each result is written at once, as a later call may change a slice that this one returned.
			if returns := calls[index].Returns; returns == "void" {
				answers = append(answers, ",null"...)
			} else {
				answers = appendValue(append(answers, ','), results[0], returns)
			}
		}
	}
	return job{run, func(out []byte) []byte { return append(append(out, answers...), ']') }}
}
