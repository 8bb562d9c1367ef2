package hiveql

import (
	"strconv"
	"strings"
	"time"
)

// value works out a constant expression: a literal, simple sums, or the date arithmetic that filters are made of.
func (s Span) value() (string, bool) {
	for i := len(s) - 2; i > 0; i-- {
		if s[i].Is("+", "-") {
			return sum(s[:i], s[i].Is("-"), s[i+1:])
		}
	}
	switch {
	case len(s) == 1 && s.starts("("):
		return s[0].Inner.value()
	case s.Last().isString() && (len(s) == 1 || len(s) == 2 && s[0].Is("date", "timestamp")):
		return s.Last().Value(), true
	case s.Last().Kind == TokenNumber && (len(s) == 1 || len(s) == 2 && s[0].Is("-")):
		return strings.TrimRight(strings.ToLower(s.constant()), "lsybdf"), true
	case len(s) == 1 && s[0].Is("true", "false"):
		return s[0].Value(), true
	case len(s) == 2 && s[0].IsName() && s[1].Is("("):
		return call(s[0].Value(), s[1].Inner.Until("as").Items())
	}
	return "", false
}

// sum adds whole numbers, or days, months or years to a date.
func sum(left Span, subtract bool, right Span) (string, bool) {
	a, ok := left.value()
	right = right.skip("interval")
	amount, _ := right[:min(len(right), 1)].value()
	n, err := strconv.Atoi(amount)
	if !ok || err != nil {
		return "", false
	}
	if subtract {
		n = -n
	}
	switch unit := right.At(1); {
	case unit.Is("day", "days"):
		return shiftDate(a, 0, n)
	case unit.Is("month", "months"):
		return shiftDate(a, n, 0)
	case unit.Is("year", "years"):
		return shiftDate(a, 12*n, 0)
	}
	m, err := strconv.Atoi(a)
	return strconv.Itoa(m + n), err == nil && len(right) == 1
}

func call(function string, arguments []Span) (string, bool) {
	values := make([]string, max(len(arguments), 3))
	for i, argument := range arguments {
		var ok bool
		if values[i], ok = argument.value(); !ok {
			return "", false
		}
	}
	n, _ := strconv.Atoi(values[1])
	switch function {
	case "cast", "trim", "lower", "upper":
		return values[0], len(arguments) == 1
	case "concat":
		return strings.Join(values, ""), true
	case "replace", "regexp_replace":
		return strings.ReplaceAll(values[0], values[1], values[2]), values[1] == "-"
	case "to_date", "date", "date_add":
		return shiftDate(values[0], 0, n)
	case "date_sub":
		return shiftDate(values[0], 0, -n)
	case "add_months":
		return shiftDate(values[0], n, 0)
	case "year":
		return formatDate(values[0], "2006")
	case "month":
		return formatDate(values[0], "1")
	case "trunc":
		month, ok := formatDate(values[0], "2006-01")
		return month + "-01", ok
	case "date_format":
		return formatDate(values[0], dateLayout(values[1]))
	case "to_unix_timestamp", "unix_timestamp":
		t, ok := parseDate(values[0])
		return strconv.FormatInt(t.Unix(), 10), ok
	case "from_unixtime":
		seconds, err := strconv.ParseInt(values[0], 10, 64)
		if len(arguments) == 1 {
			values[1] = "yyyy-MM-dd HH:mm:ss"
		}
		return time.Unix(seconds, 0).UTC().Format(dateLayout(values[1])), err == nil
	}
	return "", false
}

func parseDate(text string) (time.Time, bool) {
	t, err := time.Parse(time.DateTime, text)
	if err != nil {
		t, err = time.Parse(time.DateOnly, text)
	}
	return t, err == nil
}

func formatDate(text, layout string) (string, bool) {
	t, ok := parseDate(text)
	return t.Format(layout), ok
}

func shiftDate(text string, months, days int) (string, bool) {
	t, ok := parseDate(text)
	return t.AddDate(0, months, days).Format(time.DateOnly), ok
}

var javaLayout = strings.NewReplacer("yyyy", "2006", "yy", "06", "MMM", "Jan", "MM", "01", "dd", "02", "HH", "15", "mm", "04", "ss", "05", "SSS", "000", "'", "")

// dateLayout turns a pattern of Java's SimpleDateFormat into a layout of package time.
func dateLayout(pattern string) string { return javaLayout.Replace(pattern) }
