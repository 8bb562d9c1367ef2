package report

import (
	"fmt"
	"io"
	"io/fs"
	"strings"
	"text/tabwriter"

	"go.yaml.in/yaml/v3"

	"github.com/hivediff/hivediff/cases"
)

// Library lists the built-in cases, each with the first sentence about it. It does not load them by name, as a
// folder of the user's with such a name would go before them.
func Library(w io.Writer) error {
	// A folder or file that starts with an underscore holds what cases share.
	files, err := fs.Glob(cases.Library(), "[^_]*/[^_]*.yaml")
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, file := range files {
		text, err := fs.ReadFile(cases.Library(), file)
		if err != nil {
			return err
		}
		var c struct{ About string }
		if err := yaml.Unmarshal(text, &c); err != nil {
			return fmt.Errorf("reading the built-in case %s: %w", file, err)
		}
		about, _, _ := strings.Cut(strings.Join(strings.Fields(c.About), " "), ". ")
		fmt.Fprintf(table, "%s\t%s\n", strings.TrimSuffix(file, ".yaml"), strings.TrimSuffix(about, "."))
	}
	return table.Flush()
}
