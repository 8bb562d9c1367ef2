package impala

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	plan "github.com/hivediff/hivediff/plan/impala"
)

// Variant is the planner's behaviour at one time.
type Variant string

// The variants. The first two are the planner of March 2016, just before and just after IMPALA-2502.
const (
	// Before2502 shuffles for every aggregation.
	Before2502 Variant = "before-2502"
	// After2502 aggregates in place where the input is hashed on equal keys.
	After2502 Variant = "after-2502"
	// Impala4 is release 4.5.0. It also inverts joins by their hosts, transfers values one way across outer
	// joins, and shuffles twice for a grouped DISTINCT.
	Impala4 Variant = "4"
)

// Variants returns the variants from oldest to newest.
func Variants() []Variant { return []Variant{Before2502, After2502, Impala4} }

// VariantFor returns the variant that suits the way in which a single-node plan is printed: Impala4, or After2502
// for a plan from before PLAN-ROOT SINK. Nothing in a single-node plan shows Before2502.
func VariantFor(single *plan.Plan) Variant {
	if single.Sink == nil || single.Sink.Writes() && single.Root.Estimate == nil && !single.Root.Is(plan.EmptySet) {
		return After2502
	}
	return Impala4
}

// DefaultExecutors is the size of the cluster in Impala's planner tests.
const DefaultExecutors = 3

// Input is all that the model knows.
type Input struct {
	Query string
	// Plan is the plan under NUM_NODES=1. It is not changed.
	Plan *plan.Plan
	// Options are Impala's query options, with names in lower case. Those that the model does not read are ignored.
	Options map[string]string
	// Variant defaults to VariantFor(Plan), and Executors to DefaultExecutors.
	Variant   Variant
	Executors int
}

// Validate checks the variant, the executors and the values of the options.
func (in Input) Validate() error {
	if in.Variant != "" && !slices.Contains(Variants(), in.Variant) {
		return fmt.Errorf("there is no variant %q; give %s, %s or %s", in.Variant, Impala4, After2502, Before2502)
	}
	if in.Executors < 0 {
		return fmt.Errorf("a cluster cannot have %d executors; give 1 or more", in.Executors)
	}
	_, err := readOptions(in.Options, Impala4)
	if _, declined := errors.AsType[*NotModelledError](err); declined {
		return nil
	}
	return err
}

// NotModelledError says that the model declines a plan.
type NotModelledError struct {
	// Line is the line of the node at fault, or 0.
	Line   int
	Reason string
}

func (e *NotModelledError) Error() string { return "not modelled: " + e.Reason }

func decline(n *plan.Node, format string, args ...any) error {
	return &NotModelledError{Line: n.Line, Reason: n.Name() + " " + fmt.Sprintf(format, args...)}
}

// model holds what the passes share.
type model struct {
	variant   Variant
	executors int
	options   options
	query     *query
	columns   *columns
	offsets   map[*plan.Node]int64

	nextNode, nextFragment int
}

// Predict returns the distributed plan. Its error is a *NotModelledError, unless the input is at fault.
// The nodes that it adds have no estimates and no lines.
func Predict(in Input) (*plan.Plan, error) {
	if err := in.Validate(); err != nil {
		return nil, err
	}
	if in.Plan == nil || in.Plan.Root == nil {
		return nil, errors.New("the input has no plan; give the query's plan under NUM_NODES=1")
	}
	m := model{variant: cmp.Or(in.Variant, VariantFor(in.Plan)), executors: cmp.Or(in.Executors, DefaultExecutors)}
	var err error
	if m.options, err = readOptions(in.Options, m.variant); err != nil {
		return nil, err
	}
	if m.options.singleNode {
		return in.Plan, nil
	}
	if m.query, err = readQuery(in.Query); err != nil {
		return nil, err
	}
	root := in.Plan.Root
	if in.Plan.SinkSort() != nil {
		root = root.Input()
	}
	for n := range root.All() {
		if err := covered(n); err != nil {
			return nil, err
		}
		m.nextNode = max(m.nextNode, n.ID+1)
	}
	m.columns = bind(in.Plan, binding{aliases: m.query.aliases, symmetric: m.variant != Impala4})
	m.offsets = sortOffsets(root, m.query.offsets())
	tree := m.newOperator(root, 0)
	m.placeHints(tree)
	m.invertJoins(tree)
	f, err := m.fragment(tree)
	if err != nil {
		return nil, err
	}
	if f, err = m.feedSink(f, tree, in.Plan); err != nil {
		return nil, err
	}
	return &plan.Plan{Sink: in.Plan.Sink, Root: f.close()}, nil
}

func covered(n *plan.Node) error {
	switch {
	case n.Is(plan.Other):
		return decline(n, "is a kind of node that the model does not know")
	case n.Is(plan.ExchangeNode):
		return decline(n, "shows that this is no single-node plan; explain the query under NUM_NODES=1")
	case n.Is(plan.AggregateNode) && len(n.Aggregate.Classes) == 0 && n.Estimate == nil,
		n.Is(plan.HashJoin) && len(n.Join.Keys) == 0,
		n.Is(plan.Sort, plan.TopN) && len(n.OrderBy) == 0 && n.Estimate == nil:
		return decline(n, "is printed without its keys; explain the query at EXPLAIN_LEVEL=1 or above")
	case n.Join != nil && mirrored[n.Join.Type] == "" && !n.Is(plan.IcebergDelete):
		return decline(n, "has the unknown type %q", n.Join.Type)
	}
	return nil
}
