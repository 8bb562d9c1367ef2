package main

import (
	"github.com/spf13/cobra"

	"github.com/hivediff/hivediff/internal/report"
)

func newCasesCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cases",
		Short: "List the built-in cases, which the other commands take by name",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return report.Library(cmd.OutOrStdout()) },
	}
}
