package runtime

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Shared parts can spell out an answer of any size; the judge refuses one long before this.
const maxAnswerBytes = 10 << 20

var integersType = reflect.TypeOf([]int{})

// An object is of a provided class that is no node, and is made from a plain value.
type object interface{ FloodmarkFill(plain any) }

// A reader steps through the judge's compact JSON, which is already typed and needs no checks.
type reader struct {
	text string
	at   int
}

// more steps over the bracket or comma before an element and returns true, or over the array's
// end and returns false.
func (r *reader) more() bool {
	mark := r.text[r.at]
	r.at++
	if mark == '[' && r.text[r.at] == ']' {
		r.at++
		return false
	}
	return mark != ']'
}

func (r *reader) token() string {
	start := r.at
	for r.text[r.at] != ',' && r.text[r.at] != ']' {
		r.at++
	}
	return r.text[start:r.at]
}

func (r *reader) integer() int {
	number, _ := strconv.Atoi(r.token())
	return number
}

// integers reads the usual array without reflection, which would cost more than most solutions.
func (r *reader) integers() []int {
	rest := r.text[r.at:]
	numbers := make([]int, 0, strings.Count(rest[:strings.IndexByte(rest, ']')], ",")+1)
	for r.more() {
		numbers = append(numbers, r.integer())
	}
	return slices.Clip(numbers)
}

func (r *reader) quoted() string {
	start := r.at
	for r.at++; r.text[r.at] != '"'; r.at++ {
		if r.text[r.at] == '\\' {
			r.at++
		}
	}
	r.at++
	text, _ := strconv.Unquote(r.text[start:r.at])
	return text
}

func (r *reader) skip() {
	switch r.text[r.at] {
	case '"':
		r.quoted()
	case '[':
		for r.more() {
			r.skip()
		}
	default:
		r.token()
	}
}

// nested reads an integer, or an array of such values.
func (r *reader) nested() any {
	if r.text[r.at] != '[' {
		return r.integer()
	}
	items := []any{}
	for r.more() {
		items = append(items, r.nested())
	}
	return items
}

func (r *reader) read(of reflect.Type) reflect.Value {
	value := reflect.New(of).Elem()
	r.readInto(value)
	return value
}

func (r *reader) readInto(value reflect.Value) {
	switch kind := value.Kind(); {
	case value.Type() == integersType:
		*value.Addr().Interface().(*[]int) = r.integers()
	case kind == reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 0, 0))
		for length := 0; r.more(); length++ {
			value.Grow(1)
			value.SetLen(length + 1)
			r.readInto(value.Index(length))
		}
		// With no spare capacity, slicing past the end fails as it should.
		value.SetCap(value.Len())
	case kind == reflect.Pointer:
		if _, isObject := value.Interface().(object); isObject {
			value.Set(reflect.New(value.Type().Elem()))
			value.Interface().(object).FloodmarkFill(r.nested())
		} else {
			value.Set(givenNode(value.Type(), r.integer()))
		}
	case kind == reflect.String:
		value.SetString(r.quoted())
	case kind == reflect.Bool:
		value.SetBool(r.token() == "true")
	case r.text[r.at] == '"':
		value.Set(reflect.ValueOf([]rune(r.quoted())[0]).Convert(value.Type()))
	case value.CanFloat():
		number, _ := strconv.ParseFloat(r.token(), 64)
		value.SetFloat(number)
	case value.CanUint():
		number, _ := strconv.ParseUint(r.token(), 10, 64)
		value.SetUint(number)
	default:
		number, _ := strconv.ParseInt(r.token(), 10, 64)
		value.SetInt(number)
	}
}

func elementKind(kind string) (string, bool) {
	element, isList := strings.CutPrefix(kind, "Vec<")
	return strings.TrimSuffix(element, ">"), isList
}

// fits says whether a Go type can stand for one of floodmark's.
func fits(of reflect.Type, kind string) bool {
	if element, isList := elementKind(kind); isList {
		return of.Kind() == reflect.Slice && fits(of.Elem(), element)
	}
	zero := reflect.Zero(of)
	switch kind {
	case "i32", "i64", "u32", "u64":
		return (zero.CanInt() || zero.CanUint()) && of.Bits() >= 32
	case "f64":
		return zero.CanFloat()
	case "bool":
		return of.Kind() == reflect.Bool
	case "char":
		return of.Kind() == reflect.Uint8 || of.Kind() == reflect.Int32
	case "String":
		return of.Kind() == reflect.String
	}
	return of.Kind() == reflect.Pointer && of.Elem().Name() == kind
}

func appendText(out []byte, text string) []byte {
	out = append(out, '"')
	for _, c := range []byte(text) {
		if c < ' ' || c == '"' || c == '\\' {
			out = fmt.Appendf(out, `\u%04x`, c)
		} else {
			out = append(out, c)
		}
	}
	return append(out, '"')
}

func appendValue(out []byte, value reflect.Value, kind string) []byte {
	switch {
	case value.Kind() == reflect.Slice:
		element, _ := elementKind(kind)
		out = append(out, '[')
		for index := 0; index < value.Len() && len(out) < maxAnswerBytes; index++ {
			out = append(appendValue(out, value.Index(index), element), ',')
		}
		return append(out, ']')
	case (kind == "Interval" || kind == "NestedInteger") && value.IsNil():
		return append(out, "null"...)
	case kind == "NestedInteger" && value.Elem().FieldByName("isInteger").Bool():
		return appendValue(out, value.Elem().FieldByName("value"), "i32")
	case kind == "NestedInteger":
		return appendValue(out, value.Elem().FieldByName("items"), "Vec<NestedInteger>")
	case kind == "Interval":
		return fmt.Appendf(out, "[%d,%d]", value.Elem().Field(0).Int(), value.Elem().Field(1).Int())
	case value.Kind() == reflect.Pointer:
		return appendLevelOrder(out, value)
	case value.Kind() == reflect.String:
		return appendText(out, value.String())
	case value.Kind() == reflect.Bool:
		return strconv.AppendBool(out, value.Bool())
	case kind == "char":
		return appendText(out, value.Convert(reflect.TypeOf("")).String())
	case value.CanInt():
		return strconv.AppendInt(out, value.Int(), 10)
	case value.CanUint():
		return strconv.AppendUint(out, value.Uint(), 10)
	case math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0):
		return appendText(out, fmt.Sprint(value.Float()))
	}
	return strconv.AppendFloat(out, value.Float(), 'e', -1, 64)
}
