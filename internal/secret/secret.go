// Package secret keeps passwords in settings and SQL out of reports and goldens.
package secret

import (
	"regexp"
	"slices"
	"strings"
)

// Hidden stands in for a secret.
const Hidden = "(hidden)"

const words = `password|passwd|pwd|secret|credential|token|(?:access|account|private|api)[._-]?key`

var (
	secretName = regexp.MustCompile(`(?i)` + words)
	// property matches 'a.password'='value' in SQL, and planLine the same property as EXPLAIN prints it.
	property = regexp.MustCompile(`(?i)(['"][\w.-]*(?:` + words + `)[\w.-]*['"]\s*=\s*)(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`)
	planLine = regexp.MustCompile(`(?im)^(\s*(?:[\w-]+\.)+[\w-]*(?:` + words + `)[\w.-]* )\S.*$`)
	// parameter and userInfo match the two places of a password in a URL.
	parameter = regexp.MustCompile(`(?i)([;?&]\w*(?:` + words + `)=)[^;&'"\s]+`)
	userInfo  = regexp.MustCompile(`(://[^/:@\s]+:)[^@/\s]+@`)
)

// Name reports whether a setting or property of this name is likely to hold a secret.
func Name(name string) bool { return mayHaveWords(name) && secretName.MatchString(name) }

// HideSettings returns a copy, never nil, in which the values of secret settings are hidden.
func HideSettings(settings map[string]string) map[string]string {
	hidden := make(map[string]string, len(settings))
	for name, value := range settings {
		if Name(name) && value != "true" && value != "false" {
			value = Hidden
		}
		hidden[name] = HideSQL(value)
	}
	return hidden
}

// HideSQL hides the values of secret properties, and passwords in URLs, in a statement or in what Hive said of one.
func HideSQL(text string) string {
	if mayHaveWords(text) {
		text = property.ReplaceAllString(text, "$1'"+Hidden+"'")
		text = planLine.ReplaceAllString(text, "${1}"+Hidden)
		text = parameter.ReplaceAllString(text, "${1}"+Hidden)
	}
	return userInfo.ReplaceAllString(text, "${1}"+Hidden+"@")
}

// beginnings are those of the words. Most plans have none, and the patterns are slow.
var beginnings = regexp.MustCompile(`[a-z]+`).FindAllString(strings.TrimSuffix(words, "key"), -1)

func mayHaveWords(text string) bool {
	text = strings.ReplaceAll(strings.ToLower(text), "\u017f", "s") // The patterns take a long s for an s.
	return slices.ContainsFunc(beginnings, func(beginning string) bool { return strings.Contains(text, beginning) })
}

// HideArgument hides the secret in a flag's value: a URL, or NAME=VALUE.
func HideArgument(argument string) string {
	if name, value, ok := strings.Cut(argument, "="); ok && !strings.Contains(name, "/") {
		return name + "=" + HideSettings(map[string]string{name: value})[name]
	}
	return HideSQL(argument)
}
