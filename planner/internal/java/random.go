package java

import (
	"math"
	"unicode/utf16"
)

// Random yields the numbers of a java.util.Random.
type Random struct{ state uint64 }

const (
	multiplier = 0x5DEECE66D
	increment  = 11
	stateMask  = 1<<48 - 1
)

// NewRandom returns a generator with the given seed.
func NewRandom(seed uint64) *Random { return &Random{(seed ^ multiplier) & stateMask} }

// Int is nextInt().
func (r *Random) Int() int32 {
	r.state = (r.state*multiplier + increment) & stateMask
	return int32(r.state >> 16)
}

// StringHash is a String's hashCode().
func StringHash(s string) int32 {
	var h int32
	for _, unit := range utf16.Encode([]rune(s)) {
		h = 31*h + int32(unit)
	}
	return h
}

// DoubleHash is a Double's hashCode().
func DoubleHash(d float64) int32 {
	bits := math.Float64bits(d)
	return int32(bits ^ bits>>32)
}
