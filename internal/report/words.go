package report

import (
	"io"
	"strings"
	"unicode"
)

// Clip cuts a text short with three dots, if it has more characters than the width.
func Clip(text string, width int) string {
	if runes := []rune(text); len(runes) > width {
		return string(runes[:width-3]) + "..."
	}
	return text
}

// Printable replaces what would move a terminal's cursor or break a line.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// WriteLines writes text that quotes a user's file, with each line made [Printable].
func WriteLines(w io.Writer, text string) error {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	_, err := io.WriteString(w, strings.Join(lines, "\n"))
	return err
}
