package scalar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hivediff/hivediff/internal/base/hiveql"
	"github.com/hivediff/hivediff/internal/base/lists"
)

// Type is Hive's name for a type, such as "decimal(10,2)".
type Type string

// The types that the planner names.
const (
	// Unknown is the type of an expression for which the model has no rule.
	Unknown   Type = ""
	Void      Type = "void"
	Boolean   Type = "boolean"
	Int       Type = "int"
	BigInt    Type = "bigint"
	Double    Type = "double"
	Decimal   Type = "decimal"
	String    Type = "string"
	Date      Type = "date"
	Timestamp Type = "timestamp"
)

// numbers are in the order in which Hive widens them.
var numbers = []Type{"tinyint", "smallint", Int, BigInt, Decimal, "float", Double}

// Base returns the type without its parameters.
func (t Type) Base() Type {
	if i := strings.IndexAny(string(t), "(<"); i >= 0 {
		return t[:i]
	}
	return t
}

// Numeric reports whether the type is a number.
func (t Type) Numeric() bool { return slices.Contains(numbers, t.Base()) }

// Integral reports whether the type is a whole number.
func (t Type) Integral() bool { return slices.Contains(numbers[:4], t) }

// Textual reports whether the type is string, varchar or char.
func (t Type) Textual() bool { return t == String || t.Base() == "varchar" || t.Base() == "char" }

// digits returns the precision and scale of a decimal, or of the decimal that holds a whole number.
func (t Type) digits() (precision, scale int) {
	if t.Integral() {
		return []int{3, 5, 10, 19}[slices.Index(numbers, t)], 0
	}
	precision = 10
	_, _ = fmt.Sscanf(string(t), "decimal(%d,%d)", &precision, &scale) // What is left out keeps its default.
	return precision, scale
}

func decimal(precision, scale int) Type {
	const most = 38
	return Type(fmt.Sprintf("decimal(%d,%d)", min(precision, most), min(scale, most)))
}

// Common returns the type in which Hive compares two types. Hive: FunctionRegistry.getCommonClassForComparison.
func Common(a, b Type) Type {
	switch {
	case a == b || b == Void:
		return a
	case a == Void:
		return b
	case a.Numeric() && b.Numeric():
		wider := numbers[max(slices.Index(numbers, a.Base()), slices.Index(numbers, b.Base()))]
		if wider != Decimal {
			return wider
		}
		p1, s1 := a.digits()
		p2, s2 := b.digits()
		return decimal(max(p1-s1, p2-s2)+max(s1, s2), max(s1, s2))
	case a.Textual() && b.Textual():
		return String
	case a.Numeric() && b.Textual(), a.Textual() && b.Numeric():
		return Double
	case a == Timestamp || b == Timestamp:
		return Timestamp
	case a == Date || b == Date:
		return Date
	}
	return Unknown
}

// As converts an expression to a type, if it has another.
func (e *Expr) As(t Type) *Expr {
	if e.Type == t || t == Unknown {
		return e
	}
	return &Expr{Op: Cast, Args: []*Expr{e}, Type: t, Pos: e.Pos}
}

// Compared returns the operands of a comparison with the conversions that the cost-based optimizer makes explicit.
func Compared(a, b *Expr) (left, right *Expr) {
	common := Common(a.Type, b.Type)
	convert := func(e, other *Expr) *Expr {
		if e.Type.Base() == common.Base() || other.Constant() && e.Type.takes(other) && common != String {
			return e
		}
		return e.As(common)
	}
	return convert(a, b), convert(b, a)
}

// Operand returns an argument of e with the conversion that Hive 4 makes explicit in arithmetic, BETWEEN and a few functions.
// Hive: HiveFunctionHelper.convertInputs and TypeCheckProcFactory.insertCast.
func (e *Expr) Operand(arg *Expr) *Expr {
	var t Type
	switch {
	case e.Op == Between:
		t = Common(e.Args[0].Type, Common(e.Args[1].Type, e.Args[2].Type))
	case (e.Op == "concat" || e.Op == "substring") && arg == e.Args[0] && !arg.Type.Textual() && arg.Type != "binary":
		t = String
	case slices.Contains([]Op{"+", "-", "*", "/", "%", "pmod"}, e.Op) && e.Type.Numeric():
		if t = e.Type; t.Base() == Decimal {
			t = decimal(arg.Type.digits())
		}
	}
	if arg.Constant() || arg.Type.Base() == t.Base() {
		return arg
	}
	return arg.As(t)
}

// Parts returns the types of an array's elements, a map's keys and values, or a struct's fields.
func (t Type) Parts() []Type {
	return lists.Map(hiveql.TypeMembers(string(t)), func(part string) Type {
		if t.Base() == "struct" {
			_, part, _ = strings.Cut(part, ":")
		}
		return Type(part)
	})
}

// Length returns the length of a varchar or char.
func (t Type) Length() (int64, bool) {
	n, err := strconv.ParseInt(strings.Trim(string(t[len(t.Base()):]), "()"), 10, 64)
	return n, err == nil && t.Textual()
}

// ElementType returns the type of an array's elements, a map's values or a struct's field.
func ElementType(t Type, field string) Type {
	for _, part := range slices.Backward(hiveql.TypeMembers(string(t))) {
		if t.Base() == "array" || t.Base() == "map" {
			return Type(part)
		}
		if typ, ok := strings.CutPrefix(part, field+":"); ok && t.Base() == "struct" {
			return Type(typ)
		}
	}
	return Unknown
}
